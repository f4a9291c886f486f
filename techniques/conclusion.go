package techniques

import (
	"slices"

	"sudoku-tutor/grid"
)

// eliminationShapes draws what a step rules out, one shape for each digit.
func eliminationShapes(s Step) []Shape {
	var shapes []Shape
	for d := range digitsOf(s.Eliminate).All() {
		shape := markShape(RoleEliminate, grid.DigitsOf(d))
		for _, k := range s.Eliminate {
			if k.Digit == d {
				shape.Cells = append(shape.Cells, k.Cell)
			}
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

// conclusion words what a step places or rules out, naming cells in the short form.
func conclusion(s Step) Beat {
	if len(s.Place) > 0 {
		k := s.Place[0]
		return Beat{"conclusion.place", Args{"Cell": k.Cell, "Digit": k.Digit}, []Shape{placeShape(k)}}
	}
	return Beat{"conclusion.eliminate", Args{"Candidates": s.Eliminate}, eliminationShapes(s)}
}

func placeShape(k grid.Candidate) Shape { return markShape(RolePlace, grid.DigitsOf(k.Digit), k.Cell) }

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
