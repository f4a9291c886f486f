package tutor

import (
	"cmp"
	"context"
	"slices"

	"sudoku-tutor/grid"
)

// mend looks, for each suspect, for a slip that would have made it out of a
// proper puzzle: a wrong digit, or the right digit in the cell next door.
func mend(ctx context.Context, p *grid.Position, suspects []Suspect) {
	var trials []*trial
	for _, suspect := range suspects {
		for _, to := range slips(p, suspect.Cell) {
			trials = append(trials, &trial{from: suspect.Cell, to: to})
		}
	}
	runTrials(ctx, p, trials, 2, mendingAllowance)
	for _, t := range trials {
		if !t.settled || len(t.solutions) != 1 {
			continue
		}
		suspect := &suspects[slices.IndexFunc(suspects, func(s Suspect) bool { return s.Cell == t.from })]
		mended, moved := suspect.Unique || suspect.Misplaced, t.to.Cell != t.from
		switch {
		case !moved && !mended:
			suspect.Unique, suspect.Replacement = true, t.to.Digit
		case moved && (!mended || symmetric(t.position(p))):
			suspect.Misplaced, suspect.Neighbour = true, t.to.Cell
		}
	}
}

// slips lists what may have been meant by the given in a cell, without a clash:
// other digits first, then other cells.
func slips(p *grid.Position, cell grid.Cell) (meant []grid.Candidate) {
	g := p.Geometry()
	without := removal(cell).position(p)
	for d := range without.Candidates(cell).All() {
		meant = append(meant, grid.Candidate{Cell: cell, Digit: d})
	}
	row, column := g.Coordinates(cell)
	for _, peer := range g.Peers(cell) {
		r, c := g.Coordinates(peer)
		if (r-row)*(r-row)+(c-column)*(c-column) == 1 && without.Candidates(peer).Has(p.Digit(cell)) {
			meant = append(meant, grid.Candidate{Cell: peer, Digit: p.Digit(cell)})
		}
	}
	return meant
}

// rank puts first the suspects whose mended puzzle is most like a published one.
func rank(ctx context.Context, p *grid.Position, suspects []Suspect) {
	doubts := make(map[grid.Cell]int, len(suspects))
	for _, s := range suspects {
		doubts[s.Cell] = s.doubt(ctx, p)
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return cmp.Compare(doubts[a.Cell], doubts[b.Cell]) })
}

// doubt is lower for a likelier typo. A published puzzle has one solution and
// few givens that could be spared, and its givens are often symmetric.
func (s Suspect) doubt(ctx context.Context, p *grid.Position) int {
	cells := int(p.Geometry().CellCount())
	moved := trial{from: s.Cell, to: grid.Candidate{Cell: s.Neighbour, Digit: p.Digit(s.Cell)}}
	changed := trial{from: s.Cell, to: grid.Candidate{Cell: s.Cell, Digit: s.Replacement}}
	switch {
	case s.Misplaced && symmetric(moved.position(p)):
		return -1
	case s.Unique:
		return spareGivens(ctx, changed.position(p))
	case s.Misplaced:
		return cells
	}
	return cells + 1
}

// spareGivens counts the givens that a proper puzzle could do without. On big
// boards, where that takes long, it returns zero.
func spareGivens(ctx context.Context, p *grid.Position) (spare int) {
	const largestSize = 9
	if p.Geometry().Size() > largestSize {
		return 0
	}
	removals := everyRemoval(p)
	runTrials(ctx, p, removals, 1, mendingAllowance/largestSize)
	for _, t := range removals {
		if t.settled && len(t.solutions) == 0 {
			spare++
		}
	}
	return spare
}

func symmetric(p *grid.Position) bool {
	last := p.Geometry().CellCount() - 1
	for c := range last {
		if p.Given(c) != p.Given(last-c) {
			return false
		}
	}
	return true
}
