package tutor

import (
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/techniques"
)

// ledger remembers which steps crossed out which candidates since a starting
// position, and so which earlier steps a later one rests on.
type ledger struct {
	start     *grid.Position
	entries   int
	removedBy map[grid.Candidate][]*entry
}

type entry struct {
	step  techniques.Step
	order int
	// seen is the position in which the step was found.
	seen *grid.Position

	// needs and route are worked out when first asked for.
	needs []grid.Candidate
	route route
}

// route is an entry, last, and before it all that it rests on, in the order found.
type route []*entry

func newLedger(start *grid.Position) *ledger {
	return &ledger{start: start, removedBy: map[grid.Candidate][]*entry{}}
}

func (l *ledger) newEntry(step techniques.Step, seen *grid.Position) *entry {
	l.entries++
	return &entry{step: step, order: l.entries, seen: seen}
}

// record notes steps that were all found in the same position.
func (l *ledger) record(steps []techniques.Step, seen *grid.Position) {
	for _, step := range steps {
		e := l.newEntry(step, seen)
		for _, k := range step.Eliminate {
			l.removedBy[k] = append(l.removedBy[k], e)
		}
	}
}

func (l *ledger) routeTo(step techniques.Step, seen *grid.Position) route {
	return l.routeOf(l.newEntry(step, seen))
}

func (l *ledger) routeOf(e *entry) route {
	if e.route != nil {
		return e.route
	}
	e.needs = l.goneFromFacts(e)
	r := route{e}
	for _, k := range e.needs {
		if r.removes(k) {
			continue
		}
		var best route
		for _, provider := range l.removedBy[k] {
			if wider := r.merged(l.routeOf(provider)); best == nil || wider.unmet(e)+len(wider) < best.unmet(e)+len(best) {
				best = wider
			}
		}
		r = best
	}
	e.route = r.withoutSpares()
	return e.route
}

// goneFromFacts lists the candidates that would have served the entry's facts but had been crossed out.
func (l *ledger) goneFromFacts(e *entry) []grid.Candidate {
	var gone []grid.Candidate
	lost := func(c grid.Cell) grid.Digits { return l.start.Candidates(c) &^ e.seen.Candidates(c) }
	for _, fact := range e.step.Facts {
		if fact.IsCell() {
			for d := range lost(fact.Cell).All() {
				gone = append(gone, grid.Candidate{Cell: fact.Cell, Digit: d})
			}
			continue
		}
		for _, c := range l.start.Geometry().Cells(fact.House) {
			if lost(c).Has(fact.Digit) {
				gone = append(gone, grid.Candidate{Cell: c, Digit: fact.Digit})
			}
		}
	}
	return gone
}

func (r route) removes(k grid.Candidate) bool {
	return slices.ContainsFunc(r, func(e *entry) bool { return slices.Contains(e.step.Eliminate, k) })
}

// unmet counts the needs of an entry that the route does not see to.
func (r route) unmet(e *entry) int {
	count := 0
	for _, k := range e.needs {
		if !r.removes(k) {
			count++
		}
	}
	return count
}

func (r route) merged(other route) route {
	all := slices.Concat(r, other)
	slices.SortFunc(all, func(a, b *entry) int { return a.order - b.order })
	return slices.Compact(all)
}

// withoutSpares drops the entries whose work others in the route do too.
func (r route) withoutSpares() route {
	for i := len(r) - 2; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(r), i, i+1)
		if !slices.ContainsFunc(fewer[i:], func(e *entry) bool { return fewer.unmet(e) > 0 }) {
			r = fewer
		}
	}
	return r
}

// stepCost is what one more step weighs against the facts within steps.
const stepCost = 6

func (r route) cost() int {
	cost := 0
	for _, e := range r {
		cost += len(e.step.Facts)
		if len(e.step.Eliminate) > 0 {
			cost += stepCost
		}
	}
	return cost
}

// shorter returns the route that is easier to follow. best may be nil.
func shorter(best, other route) route {
	if best == nil || other.cost() < best.cost() {
		return other
	}
	return best
}
