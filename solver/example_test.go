package solver_test

import (
	"context"
	"fmt"
	"log"

	"sudoku-tutor/grid"
	"sudoku-tutor/solver"
)

// Asking for two solutions and getting one proves that it is the only one.
func ExampleSolve() {
	puzzle, err := grid.Parse("1..4.4....434.2.")
	if err != nil {
		log.Fatal(err)
	}
	solutions, err := solver.Solve(context.Background(), puzzle, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(solutions), grid.FormatCells(solutions[0]))
	// Output: 1 1234341221434321
}
