package solver

import (
	"slices"

	"sudoku-tutor/grid"
)

// twins returns the largest set of digits that have exactly the same places,
// as unused digits do. Relabelling them turns one solution into another.
func (m *marks) twins() grid.Digits {
	var largest grid.Digits
	for d := range m.geometry.AllDigits().All() {
		alike := m.geometry.AllDigits()
		for _, options := range m.options {
			if !options.Has(d) {
				options = ^options
			}
			alike &= options
		}
		if alike.Len() > largest.Len() {
			largest = alike
		}
	}
	return largest
}

// tightestPlaces returns a digit's places in the house where it has fewest.
// A tie goes to a region, which makes for shorter proofs on irregular boards.
func (m *marks) tightestPlaces(d grid.Digit) []grid.Cell {
	var tightest []grid.Cell
	for h := range m.geometry.HouseCount() {
		places := slices.DeleteFunc(slices.Clone(m.geometry.Cells(h)), func(c grid.Cell) bool { return !m.options[c].Has(d) })
		if tightest == nil || len(places) <= len(tightest) {
			tightest = places
		}
	}
	return tightest
}

// putInOrder makes the twins stand in rising order in one house, so that the
// search meets just one of the solutions that differ only by their labels.
func (s *learner) putInOrder(twins grid.Digits) {
	if twins.Len() < 2 {
		return
	}
	places, digits := s.marks.tightestPlaces(twins.First()), slices.Collect(twins.All())
	for rank, d := range digits {
		for i, c := range places {
			notHere := s.candidate(c, d).not()
			if i < rank || len(places)-i < len(digits)-rank {
				s.assign(notHere, noReason)
			} else if rank > 0 {
				clause := []literal{notHere}
				for _, earlier := range places[:i] {
					clause = append(clause, s.candidate(earlier, digits[rank-1]))
				}
				s.clauses.add(clause, permanent)
			}
		}
	}
}

// relabel calls visit with the solution under every permutation of the digits,
// starting with the solution itself, until visit returns false.
func relabel(solution []grid.Digit, digits grid.Digits, visit func([]grid.Digit) bool) bool {
	if digits.Len() < 2 {
		return visit(solution)
	}
	first := digits.First()
	for other := range digits.All() {
		swapped := slices.Clone(solution)
		for c, d := range swapped {
			if d == first || d == other {
				swapped[c] = first + other - d
			}
		}
		if !relabel(swapped, digits.Without(first), visit) {
			return false
		}
	}
	return true
}
