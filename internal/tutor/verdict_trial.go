package tutor

import (
	"context"
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/solver"
)

// The dead ends allowed in the first attempt at a trial, and their growth. The
// first is just long enough for the solver to reach its matching check.
const (
	firstAttempt  = 64
	attemptGrowth = 8
)

// trial is a puzzle with one given taken away and another, or none, put in.
type trial struct {
	from      grid.Cell
	to        grid.Candidate
	solutions [][]grid.Digit
	settled   bool
}

func removal(c grid.Cell) *trial { return &trial{from: c, to: grid.Candidate{Cell: c}} }

func everyRemoval(p *grid.Position) (trials []*trial) {
	for c := range p.Geometry().CellCount() {
		if p.Digit(c) != 0 {
			trials = append(trials, removal(c))
		}
	}
	return trials
}

// position returns the changed puzzle, in which the given cannot come back.
func (t *trial) position(p *grid.Position) *grid.Position {
	givens := p.Digits()
	givens[t.from] = 0
	givens[t.to.Cell] = t.to.Digit
	changed, _ := grid.NewPosition(p.Geometry(), givens) // the length and the digits are p's own
	changed.Eliminate(t.from, p.Digit(t.from))
	return changed
}

// runTrials looks for up to limit solutions of each trial, and reports whether
// it settled them all. Each gets a short attempt before any gets a longer one,
// so that a hard trial cannot starve the easy ones.
func runTrials(ctx context.Context, p *grid.Position, trials []*trial, limit, allowance int) bool {
	deadEndsLeft := allowance / int(p.Geometry().CellCount())
	open := slices.Clone(trials)
	for attempt := firstAttempt; len(open) > 0; attempt *= attemptGrowth {
		for _, t := range open {
			if deadEndsLeft -= attempt; deadEndsLeft < 0 || ctx.Err() != nil {
				return false
			}
			var err error
			t.solutions, err = solver.SolveWithin(ctx, t.position(p), limit, attempt)
			t.settled = err == nil
		}
		open = slices.DeleteFunc(open, func(t *trial) bool { return t.settled })
	}
	return true
}
