package tutor

import (
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/techniques"
)

// shortRefutation is the most facts in a line to a contradiction that needs no simpler rival.
const shortRefutation = 3

// whyNot explains why a candidate that is in no solution is false.
func (c *Coach) whyNot(k grid.Candidate) Reason {
	position := c.review.Position
	if filled := position.Digit(k.Cell); filled != 0 {
		return say("why.filled", techniques.Args{"Cell": k.Cell, "Digit": filled}, onCells(techniques.RoleWitness, k.Cell))
	}
	if clash, found := c.clash(k, position.Digits()); found {
		return clash
	}
	a := c.analysis
	if !isOpen(position, k) {
		a = c.unmarked()
	}
	refutation, refuted := techniques.Refute(a, k)
	// A refutation of one fact is a single told backwards, and is plainer told forwards.
	if refuted && len(refutation.Facts) > 1 && len(refutation.Facts) <= shortRefutation {
		return Reason{Beats: refutation.Beats()}
	}
	args := techniques.Args{"Cell": k.Cell, "Digit": k.Digit}
	crossed := onMarks(techniques.RoleEliminate, grid.DigitsOf(k.Digit), k.Cell)
	displaces := func(other grid.Candidate) bool {
		return other.Cell == k.Cell || other.Digit == k.Digit && position.Geometry().Sees(other.Cell, k.Cell)
	}
	if step, found := c.kit.easiestPlacement(a, displaces, techniques.Step{}); found {
		return told(step).then(say("why.displaced", args, crossed))
	}
	if refuted && len(refutation.Facts) == 1 {
		return Reason{Beats: refutation.Beats()}
	}
	if step, found := c.kit.upTo(techniques.Advanced).eliminationOf(a, k); found {
		return told(step)
	}
	if refuted {
		return told(refutation)
	}
	return say("why.search", args, crossed)
}

// clash shows a peer that holds the candidate's digit on a board.
func (c *Coach) clash(k grid.Candidate, board []grid.Digit) (Reason, bool) {
	g := c.review.Position.Geometry()
	for _, h := range g.Houses(k.Cell) {
		for _, peer := range g.Cells(h) {
			if peer == k.Cell || board[peer] != k.Digit {
				continue
			}
			ray := techniques.Shape{Role: techniques.RoleRay, House: h, Cells: []grid.Cell{peer}, Digits: grid.DigitsOf(k.Digit), To: []grid.Cell{k.Cell}}
			args := techniques.Args{"House": h, "Cell": k.Cell, "Peer": peer, "Digit": k.Digit}
			return say("why.clash", args, onCells(techniques.RoleWitness, peer), onCells(techniques.RoleClash, k.Cell), ray), true
		}
	}
	return Reason{}, false
}

// eliminationOf returns the easiest single step that crosses out a candidate.
func (k *kit) eliminationOf(a *techniques.Analysis, candidate grid.Candidate) (techniques.Step, bool) {
	for _, technique := range k.eliminators {
		if step, found := useOf(a, technique, grid.Deduction{Eliminate: []grid.Candidate{candidate}}); found {
			return step, true
		}
	}
	return techniques.Step{}, false
}

// useOf returns a use of a technique whose conclusions include those of a move.
func useOf(a *techniques.Analysis, technique techniques.Technique, move grid.Deduction) (techniques.Step, bool) {
	for step := range technique.Find(a) {
		if includes(step.Place, move.Place) && includes(step.Eliminate, move.Eliminate) && includes(step.Dots, move.Dots) {
			return step, true
		}
	}
	return techniques.Step{}, false
}

func includes(whole, part []grid.Candidate) bool {
	return !slices.ContainsFunc(part, func(k grid.Candidate) bool { return !slices.Contains(whole, k) })
}

// maxRivals is the most candidates worth refuting one by one.
const maxRivals = 2

// whyKeep explains why a cell's true digit must not be crossed out.
func (c *Coach) whyKeep(k grid.Candidate) Reason {
	digit := grid.DigitsOf(k.Digit)
	args := techniques.Args{"Cell": k.Cell, "Digit": k.Digit}
	keep := say("why.keep", args, onMarks(techniques.RoleMark, digit, k.Cell))
	if step, found := c.kit.easiestPlacement(c.analysis, exactly(k), techniques.Step{}); found {
		return told(step).then(keep)
	}
	reason, rivals := c.fewestRivals(k)
	if len(rivals) == 0 || len(rivals) > maxRivals {
		return say("why.nothing-against", args, onCells(techniques.RoleTarget, k.Cell)).then(say("why.need-a-reason", args))
	}
	for _, rival := range rivals {
		reason = reason.then(c.whyNot(rival))
	}
	return reason.then(keep)
}

// fewestRivals tells what would have to be true without a candidate: another digit
// in its cell, or its digit elsewhere in one of its houses, whichever leaves least choice.
func (c *Coach) fewestRivals(k grid.Candidate) (Reason, []grid.Candidate) {
	position := c.review.Position
	digits := position.Candidates(k.Cell).Without(k.Digit)
	reason := say("why.rivals", techniques.Args{"Cell": k.Cell, "Digit": k.Digit, "Rivals": digits},
		onCells(techniques.RoleTarget, k.Cell), onMarks(techniques.RoleMark, digits, k.Cell))
	var rivals []grid.Candidate
	for d := range digits.All() {
		rivals = append(rivals, grid.Candidate{Cell: k.Cell, Digit: d})
	}
	for _, h := range position.Geometry().Houses(k.Cell) {
		cells := slices.DeleteFunc(c.placesOf(k.Digit, position.Geometry().Cells(h)), func(cell grid.Cell) bool { return cell == k.Cell })
		if len(cells) >= len(rivals) {
			continue
		}
		reason = say("why.rival-places", techniques.Args{"House": h, "Cell": k.Cell, "Digit": k.Digit, "Cells": cells, "Count": len(cells)},
			append(onHouses(h), onMarks(techniques.RoleMark, grid.DigitsOf(k.Digit), cells...))...)
		rivals = rivals[:0]
		for _, cell := range cells {
			rivals = append(rivals, grid.Candidate{Cell: cell, Digit: k.Digit})
		}
	}
	return reason, rivals
}

// whyNotDots explains why two cells are not a digit's only places in their region.
func (c *Coach) whyNotDots(dots []grid.Candidate) Reason {
	position, d := c.review.Position, dots[0].Digit
	region := c.regionOf(dots[0].Cell)
	others := slices.DeleteFunc(c.placesOf(d, position.Geometry().Cells(region)), func(cell grid.Cell) bool {
		return slices.Contains(dots, grid.Candidate{Cell: cell, Digit: d})
	})
	var reason Reason
	for _, dot := range dots {
		if !isOpen(position, dot) {
			reason = reason.then(c.whyNot(dot))
		}
	}
	if len(others) == 0 {
		return reason
	}
	args := techniques.Args{"House": region, "Digit": d, "Cells": others, "Count": len(others)}
	return reason.then(say("why.more-places", args, append(onHouses(region), onMarks(techniques.RoleMark, grid.DigitsOf(d), others...))...))
}

// placesOf returns those of the cells that can still take a digit.
func (c *Coach) placesOf(d grid.Digit, cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell grid.Cell) bool { return !c.review.Position.Candidates(cell).Has(d) })
}
