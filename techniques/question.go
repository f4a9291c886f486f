package techniques

import (
	"slices"

	"sudoku-tutor/grid"
)

// Question asks for the step's move, showing where to look and no more.
func (s Step) Question() Beat {
	houses, cells, digits := s.Subject()
	args := Args{"Houses": houses, "Cells": cells, "Digits": digits}
	shapes := shapesOfHouses(RoleHouse, houses...)
	switch {
	case len(s.Dots) > 0:
		return Beat{"question.dots", args, shapes}
	case s.Technique == lastCellID:
		return Beat{"question.last-cell", args, shapes}
	case len(s.Place) > 0 && len(houses) > 0 && len(cells) == 0 && len(s.Facts) <= 2 && digits.Len() == 1:
		args["Houses"] = houses[:1]
		return Beat{"question.where", args, shapes[:1]}
	case len(s.Place) > 0:
		args["Cells"] = s.Place[0].Cell
		return Beat{"question.which-digit", args, []Shape{cellShape(RoleTarget, s.Place[0].Cell)}}
	case len(cells) == 0 && len(houses) <= maxHousesNamed:
		return Beat{"question.cross-out-houses", args, shapes}
	}
	involved := s.involvedCells()
	return Beat{"question.cross-out-cells", Args{"Cells": involved}, []Shape{cellShape(RolePivot, involved...)}}
}

const maxHousesNamed = 3

// Subject returns the houses, cells and digits that the step's facts are about, in the order of the facts.
func (s Step) Subject() (houses []grid.House, cells []grid.Cell, digits grid.Digits) {
	for _, fact := range s.Facts {
		if fact.IsCell() {
			cells = append(cells, fact.Cell)
			continue
		}
		digits = digits.With(fact.Digit)
		if !slices.Contains(houses, fact.House) {
			houses = append(houses, fact.House)
		}
	}
	return houses, cells, digits
}

func (s Step) involvedCells() []grid.Cell {
	var involved cellSet
	for _, fact := range s.Facts {
		if fact.IsCell() {
			involved.add(fact.Cell)
			continue
		}
		for _, c := range s.analysis.placeCells(fact.House, fact.Digit) {
			involved.add(c)
		}
	}
	return slices.Collect(involved.all())
}
