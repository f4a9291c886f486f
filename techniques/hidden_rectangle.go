package techniques

import (
	"iter"

	"sudoku-tutor/grid"
)

// hiddenRectangle has a corner with only its two digits. The row and the column of the
// opposite corner confine one digit to the rectangle, so that corner cannot hold the other.
type hiddenRectangle struct {
	rectangle
	anchor int // the index of the corner with two candidates
	digit  grid.Digit
}

func findHiddenRectangles(a *Analysis) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, r := range rectangles.of(a) {
			for anchor, c := range r.corners {
				if a.pos.Candidates(c) != r.digits {
					continue
				}
				for d := range r.digits.All() {
					if h := (hiddenRectangle{r, anchor, d}); h.holds(a) && !yield(stepOf(a, h)) {
						return
					}
				}
			}
		}
	}
}

// corner counts round from the anchor.
func (r hiddenRectangle) corner(turns int) grid.Cell {
	return r.corners[(r.anchor+turns)%len(r.corners)]
}

func (r hiddenRectangle) holds(a *Analysis) bool {
	houses := a.geo.Houses(r.corner(2))
	return a.pos.Candidates(r.corner(2)).Has(r.other(r.digit)) &&
		r.confines(a, houses[grid.Row], r.digit) && r.confines(a, houses[grid.Column], r.digit)
}

func (r hiddenRectangle) deduction(a *Analysis) grid.Deduction {
	houses := a.geo.Houses(r.corner(2))
	return grid.Deduction{
		Eliminate: []grid.Candidate{{Cell: r.corner(2), Digit: r.other(r.digit)}},
		Facts:     append(factsOfCells(r.corner(0)), factsOfHouses(r.digit, houses[:grid.Region]...)...),
	}
}

func (r hiddenRectangle) beats(a *Analysis, s Step) []Beat {
	anchor, target, sides := r.corner(0), r.corner(2), []grid.Cell{r.corner(1), r.corner(3)}
	houses, other := a.geo.Houses(target), r.other(r.digit)
	args := Args{
		"Anchor": anchor, "Target": target, "Sides": sides, "Row": houses[grid.Row], "Column": houses[grid.Column],
		"Digits": r.digits, "Digit": r.digit, "Other": other,
	}
	return r.opening(a,
		Beat{"hidden-rectangle.confined", args, a.confinedShapes(r.digit, houses[:grid.Region]...)},
		Beat{"hidden-rectangle.suppose", args, []Shape{targetShape(s), digitShape(RoleOn, other, target), digitShape(RoleOn, r.digit, sides...)}},
		Beat{"hidden-rectangle.clash", args, []Shape{cellShape(RoleClash, anchor), digitShape(RoleOn, other, anchor)}},
		conclusion(s))
}
