// Package solver finds the solutions of a position by search. It knows no
// technique and gives no reasons.
package solver

import (
	"context"
	"errors"
	"math"

	"sudoku-tutor/grid"
)

// ErrOutOfWork reports that SolveWithin stopped before it had an answer.
var ErrOutOfWork = errors.New("solver: out of work")

// Solve returns up to limit solutions of p, each with a digit for every cell.
// They keep to p's candidates, and a position with a conflict has none.
//
// With a nil error, fewer than limit solutions means that there are no more.
// If ctx ends first, Solve returns those it has found and ctx's error.
// The solutions and their order depend on p alone.
func Solve(ctx context.Context, p *grid.Position, limit int) ([][]grid.Digit, error) {
	return SolveWithin(ctx, p, limit, math.MaxInt)
}

// SolveWithin is Solve with a bound that is the same on every machine: it gives
// up with ErrOutOfWork rather than back out of more than deadEnds wrong guesses.
func SolveWithin(ctx context.Context, p *grid.Position, limit, deadEnds int) ([][]grid.Digit, error) {
	q := quest{ctx: ctx, limit: limit, deadEndsLeft: deadEnds, err: ctx.Err()}
	if q.open() {
		backtrack(&q, p)
	}
	return q.solutions, q.err
}

// quest is what a caller asked for and what has been found so far.
type quest struct {
	ctx          context.Context
	limit        int
	deadEndsLeft int
	solutions    [][]grid.Digit
	err          error
}

func (q *quest) open() bool { return q.err == nil && len(q.solutions) < q.limit }

func (q *quest) deadEnd() bool {
	if q.deadEndsLeft--; q.deadEndsLeft < 0 {
		q.err = ErrOutOfWork
	} else if q.deadEndsLeft%64 == 0 {
		q.err = q.ctx.Err()
	}
	return q.err == nil
}
