package techniques

import (
	"iter"
	"slices"

	"sudoku-tutor/grid"
)

// findHiddenSingles finds a digit with one place in a house once crossed-out marks are counted.
func findHiddenSingles(a *Analysis) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, kind := range [...]grid.HouseKind{grid.Region, grid.Row, grid.Column} {
			for h := range a.houses(kind) {
				var seen, again grid.Digits
				for _, c := range a.geo.Cells(h) {
					again |= seen & a.pos.Candidates(c)
					seen |= a.pos.Candidates(c)
				}
				for d := range (seen &^ again).All() {
					k := grid.Candidate{Cell: a.placeCells(h, d)[0], Digit: d}
					if !yield(placement(k, nil, explainOnePlaceLeft, grid.HouseFact(h, d))) {
						return
					}
				}
			}
		}
	}
}

// findNakedSingles finds a cell with one digit left once crossed-out marks are counted.
func findNakedSingles(a *Analysis) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for c := range a.geo.CellCount() {
			left := a.pos.Candidates(c)
			if left.Len() == 1 && !yield(placement(grid.Candidate{Cell: c, Digit: left.First()}, nil, explainNakedSingle, grid.CellFact(c))) {
				return
			}
		}
	}
}

func explainNakedSingle(step Step) []Beat {
	a, k := step.analysis, step.Place[0]
	s := plainSight.of(a)
	crossed := s.fits[k.Cell].Without(k.Digit)
	if crossed == 0 {
		return explainOnlyDigit(step)
	}
	args := Args{"Cell": k.Cell, "Fits": s.fits[k.Cell], "Digits": crossed, "Count": crossed.Len()}
	blockers := cellShape(RoleWitness, s.digitBlockers(k.Cell, a.geo.AllDigits()&^s.fits[k.Cell])...)
	shapes := []Shape{cellShape(RoleTarget, k.Cell), markShape(RoleMark, s.fits[k.Cell], k.Cell), blockers}
	return []Beat{
		{"method3.cell-allows", args, slices.DeleteFunc(shapes, func(s Shape) bool { return len(s.Cells) == 0 })},
		{"method3.digits-crossed-out", args, []Shape{markShape(RoleEliminate, crossed, k.Cell)}},
		placeBeat("method2.one-digit-left", step),
	}
}
