package techniques

import (
	"slices"

	"sudoku-tutor/grid"
)

// conclusion words what a step places or rules out, naming cells in the short form.
func conclusion(s Step) Beat {
	if len(s.Place) > 0 {
		k := s.Place[0]
		return Beat{"conclusion.place", Args{"Cell": k.Cell, "Digit": k.Digit}, []Shape{placeShape(k)}}
	}
	return Beat{"conclusion.eliminate", Args{"Candidates": s.Eliminate}, eliminationShapes(s)}
}

func digitsOf(candidates []grid.Candidate) grid.Digits {
	var digits grid.Digits
	for _, k := range candidates {
		digits = digits.With(k.Digit)
	}
	return digits
}

// cellsOf lists the candidates' cells once each, in reading order.
func cellsOf(candidates []grid.Candidate) []grid.Cell {
	cells := make([]grid.Cell, len(candidates))
	for i, k := range candidates {
		cells[i] = k.Cell
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}
