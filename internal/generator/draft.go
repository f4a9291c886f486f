package generator

import (
	"context"
	"math/rand/v2"
	"slices"
	"sort"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/solver"
)

// draft is a full board with holes dug in it. It has one solution, and keeps it when any holes are filled in again.
type draft struct {
	geometry *grid.Geometry
	solution []grid.Digit
	// holes are cells of the upper half. Each also empties the cell opposite.
	holes []grid.Cell
}

func (d *draft) opposite(c grid.Cell) grid.Cell { return d.geometry.CellCount() - 1 - c }

func (d *draft) with(holes []grid.Cell) tutor.Puzzle {
	givens := slices.Clone(d.solution)
	for _, c := range holes {
		givens[c], givens[d.opposite(c)] = 0, 0
	}
	return tutor.Puzzle{Position: must(grid.NewPosition(d.geometry, givens)), Solution: d.solution, Unique: true}
}

func (d *draft) puzzle() tutor.Puzzle { return d.with(d.holes) }

// dig adds, in a random order, every hole that provably leaves one solution.
func (d *draft) dig(ctx context.Context, random *rand.Rand, deadEnds int) {
	for _, index := range random.Perm((len(d.solution) + 1) / 2) {
		if c := grid.Cell(index); !slices.Contains(d.holes, c) && d.canSpare(ctx, c, deadEnds) {
			d.holes = append(d.holes, c)
		}
	}
}

// canSpare looks for a second solution, which would have to differ in one of the two new holes.
func (d *draft) canSpare(ctx context.Context, hole grid.Cell, deadEnds int) bool {
	position := d.with(append(d.holes, hole)).Position
	for _, c := range slices.Compact([]grid.Cell{hole, d.opposite(hole)}) {
		if position.Candidates(c).Len() > 1 {
			other := position.Clone()
			other.Eliminate(c, d.solution[c])
			if solutions, err := solver.SolveWithin(ctx, other, 1, deadEnds); err != nil || len(solutions) > 0 {
				return false
			}
		}
		position.Place(c, d.solution[c])
	}
	return true
}

// ease fills holes in again until the draft is not too hard, and reports whether it then meets the goal.
func (d *draft) ease(ctx context.Context, g goal, probes int) bool {
	if whole := g.probe(ctx, d.puzzle()); whole != tooHard {
		return whole == met
	}
	// Deeper is harder as a rule, so bisection finds where the draft turns too hard.
	outcome := tooEasy
	depth := sort.Search(len(d.holes)-1, func(last int) bool {
		probed := g.probe(ctx, d.with(d.holes[:last+1]))
		if probed != tooHard {
			outcome = probed
		}
		return probed == tooHard
	})
	// One hole can add a lot, so the later ones are tried without it.
	later := slices.Clone(d.holes[depth+1:])
	d.holes = d.holes[:depth]
	for _, c := range later[:min(len(later), probes)] {
		if probed := g.probe(ctx, d.with(append(d.holes, c))); probed == met || probed == outcome {
			d.holes, outcome = append(d.holes, c), probed
		}
	}
	return outcome == met
}
