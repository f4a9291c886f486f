package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// patience is how many changes without progress end a climb. A small board soon runs out of them, and slow walks make them dear.
func patience(b board, g goal) int {
	if b.size == plainSize && g.level < techniques.Expert {
		return 250
	}
	return 30
}

// climb moves a few givens at a time, and keeps each change that is no further from needing the technique.
func (s *Stockroom) climb(ctx context.Context, b board, g goal, technique techniques.Technique) (Puzzle, bool) {
	current, best := s.foothold(ctx, b, g), 0.0
	for idle := 0; idle < patience(b, g) && ctx.Err() == nil; idle++ {
		next := s.neighbour(ctx, current, b.deadEnds[g.level])
		nearness, used := g.nearness(ctx, next.puzzle(), technique)
		if used {
			next.soften(ctx, g)
			if p, found := g.verify(ctx, next.puzzle()); found {
				return p, true
			}
		}
		if nearness > best {
			idle = 0
		}
		if nearness >= best {
			current, best = next, nearness
		}
	}
	return Puzzle{}, false
}

// foothold is where a climb starts. Hard puzzles are rare, so one for a hard technique starts from those in the bank.
func (s *Stockroom) foothold(ctx context.Context, b board, g goal) *draft {
	var hard []string
	for _, other := range bankedGoals(b) {
		if g.level >= techniques.Expert && other.ceiling > g.ceiling {
			hard = append(hard, s.bank[shelf{b.name, other.name}]...)
		}
	}
	if len(hard) > 0 {
		if p, ok := unpack(ctx, hard[s.random.IntN(len(hard))]); ok {
			return draftOf(p)
		}
	}
	d := b.newDraft(s.random)
	if g.name == "hidden-quad" {
		d.plantHiddenQuad(ctx, s.random)
	}
	return d
}

// plantHiddenQuad sets up what chance almost never does: an empty region, crossed by a row
// and a column whose givens leave the digits of its other four cells nowhere else to go.
func (d *draft) plantHiddenQuad(ctx context.Context, random *rand.Rand) {
	g := d.geometry
	crossing := grid.Cell(random.IntN(len(d.solution)))
	houses := g.Houses(crossing)
	lines := slices.Concat(g.Cells(houses[grid.Row]), g.Cells(houses[grid.Column]))
	var quad grid.Digits
	for _, c := range g.Cells(houses[grid.Region]) {
		if d.digAt(ctx, c, thorough[0]); !slices.Contains(lines, c) {
			quad = quad.With(d.solution[c])
		}
	}
	d.kept = slices.DeleteFunc(lines, func(c grid.Cell) bool { return !quad.Has(d.solution[c]) })
}

func draftOf(p tutor.Puzzle) *draft {
	d := &draft{geometry: p.Position.Geometry(), solution: p.Solution}
	for c := grid.Cell(0); c <= d.opposite(c); c++ {
		if !p.Position.Given(c) {
			d.holes = append(d.holes, c)
		}
	}
	return d
}

// neighbour fills a few holes in and digs anew. Half the time it then fills one
// more, since many patterns need a given that uniqueness does not.
func (s *Stockroom) neighbour(ctx context.Context, d *draft, deadEnds int) *draft {
	next := &draft{geometry: d.geometry, solution: d.solution, holes: slices.Clone(d.holes), kept: d.kept}
	fillSome := func(count int) {
		s.random.Shuffle(len(next.holes), func(i, j int) { next.holes[i], next.holes[j] = next.holes[j], next.holes[i] })
		next.holes = next.holes[min(count, len(next.holes)):]
	}
	fillSome(1 + s.random.IntN(3))
	next.dig(ctx, s.random, deadEnds)
	fillSome(s.random.IntN(2))
	return next
}

// nearness is chiefly the difficulty of the hardest step beside which the technique has a use of its own.
func (g goal) nearness(ctx context.Context, p tutor.Puzzle, target techniques.Technique) (nearness float64, used bool) {
	position := p.Position.Clone()
	var beside, hardest float64
	for step, technique := range walk(ctx, p, tutor.Toolbox{Level: g.level}) {
		if g.wanted(technique) {
			return 2 * g.ceiling, true
		}
		difficulty := min(technique.Difficulty, g.ceiling)
		if (hardest == 0 || len(step.Eliminate) > 0) && difficulty > beside && hasOwnUse(ctx, position, target) {
			beside = difficulty
		}
		if hardest = max(hardest, difficulty); technique.Difficulty > g.ceiling {
			break
		}
		position.Apply(step.Deduction)
	}
	return beside + hardest/10, false
}

// hasOwnUse reports whether the technique concludes something that no easier one does. A large
// pattern is mostly the mere complement of a small one, and such a use leads a climb astray.
func hasOwnUse(ctx context.Context, position *grid.Position, target techniques.Technique) bool {
	analysis := techniques.Analyse(ctx, position, true)
	own := map[grid.Candidate]bool{}
	for step := range target.Find(analysis) {
		for _, k := range slices.Concat(step.Eliminate, step.Place) {
			own[k] = true
		}
	}
	for _, easier := range techniques.Catalogue() {
		if len(own) == 0 || easier.Difficulty >= target.Difficulty {
			break
		}
		for step := range easier.Find(analysis) {
			for _, k := range slices.Concat(step.Eliminate, step.Place) {
				delete(own, k)
			}
		}
	}
	return len(own) > 0
}

// soften fills in a hole, if there is one that leaves the wanted step and takes all harder ones away.
func (d *draft) soften(ctx context.Context, g goal) {
	if g.probe(ctx, d.puzzle()) == met {
		return
	}
	for i := range d.holes {
		if fewer := slices.Delete(slices.Clone(d.holes), i, i+1); g.probe(ctx, d.with(fewer)) == met {
			d.holes = fewer
			return
		}
	}
}
