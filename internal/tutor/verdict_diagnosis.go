package tutor

import (
	"context"

	"sudoku-tutor/grid"
	"sudoku-tutor/solver"
)

// Diagnosis says what is wrong with a board that has no solution.
type Diagnosis struct {
	// ImpossibleLayout says that the regions have no solution even when empty.
	ImpossibleLayout bool
	// Suspects are the givens without any one of which there is a solution,
	// likeliest typo first.
	Suspects []Suspect
	// Complete says that no other given is such a suspect.
	Complete bool
}

// Suspect is a given that may be a typo, with the best ways found to mend it.
type Suspect struct {
	Cell grid.Cell
	// Replacement is a digit with which there is a solution, and with Unique only one.
	Replacement grid.Digit
	Unique      bool
	// Misplaced says that the best mend is to move the given to Neighbour, an
	// empty cell beside it, which leaves exactly one solution.
	Misplaced bool
	Neighbour grid.Cell
}

// A diagnosis is bounded in dead ends, so that it is the same on every machine.
// The allowances are divided by the number of cells, as a dead end costs more
// on a bigger board; on 25x25 they come to a second or two.
const (
	findingAllowance = 20_000_000
	mendingAllowance = 8_000_000
)

// Diagnose examines a puzzle that Judge found to have a conflict or no
// solution. If work or time runs out, it returns what it has.
func Diagnose(ctx context.Context, p *grid.Position) Diagnosis {
	g := p.Geometry()
	if _, _, regular := g.RegionShape(); !regular && impossibleLayout(ctx, g) {
		return Diagnosis{ImpossibleLayout: true, Complete: true}
	}
	removals := everyRemoval(p)
	diagnosis := Diagnosis{Complete: runTrials(ctx, p, removals, 1, findingAllowance)}
	for _, t := range removals {
		if len(t.solutions) > 0 {
			diagnosis.Suspects = append(diagnosis.Suspects, Suspect{Cell: t.from, Replacement: t.solutions[0][t.from]})
		}
	}
	mend(ctx, p, diagnosis.Suspects)
	rank(ctx, p, diagnosis.Suspects)
	return diagnosis
}

func impossibleLayout(ctx context.Context, g *grid.Geometry) bool {
	empty, _ := grid.NewPosition(g, make([]grid.Digit, g.CellCount())) // the length is right and there are no digits
	solutions, err := solver.SolveWithin(ctx, empty, 1, findingAllowance/int(g.CellCount()))
	return err == nil && len(solutions) == 0
}
