package techniques_test

import (
	"context"
	"fmt"
	"log"

	"sudoku-tutor/grid"
	"sudoku-tutor/techniques"
)

// This finds the easiest move in a position.
func Example() {
	position, err := grid.Parse("1..4.4....434.2.")
	if err != nil {
		log.Fatal(err)
	}
	g := position.Geometry()
	analysis := techniques.Analyse(context.Background(), position, false)
	for _, technique := range techniques.Catalogue() {
		for step := range technique.Find(analysis) {
			k := step.Place[0]
			fmt.Println(step.Technique, "puts", k.Digit, "in", g.CellName(k.Cell), "by looking at", g.HouseName(step.Facts[0].House))
			return
		}
	}
	// Output: last-cell puts 1 in r4c4 by looking at region4
}
