package main

import (
	"fmt"
	"slices"
	"strings"

	"sudoku-tutor/grid"
)

// withFirstRow fills the first row of an empty board. That loses no generality,
// and spares a peer the symmetry that our own search breaks for itself.
func withFirstRow(p *grid.Position) *grid.Position {
	if slices.Max(p.Digits()) != 0 {
		return p
	}
	p = p.Clone()
	for i, c := range p.Geometry().Cells(0) {
		p.Place(c, grid.Digit(i+1))
	}
	return p
}

// dimacs writes a position as a formula with a variable for each candidate: at
// least one, and no two, for each empty cell and each digit that a house lacks.
func dimacs(p *grid.Position) string {
	variables := map[grid.Candidate]int{}
	rivals := map[[2]int]bool{}
	var clauses strings.Builder
	count := 0
	for _, group := range groups(p) {
		numbers := make([]int, len(group))
		for i, k := range group {
			if variables[k] == 0 {
				variables[k] = len(variables) + 1
			}
			numbers[i] = variables[k]
			for _, other := range numbers[:i] {
				if pair := [2]int{other, numbers[i]}; !rivals[pair] {
					rivals[pair] = true
					fmt.Fprintln(&clauses, -other, -numbers[i], 0)
				}
			}
		}
		for _, number := range numbers {
			fmt.Fprint(&clauses, number, " ")
		}
		clauses.WriteString("0\n")
		count++
	}
	return fmt.Sprintf("p cnf %d %d\n%s", len(variables), count+len(rivals), &clauses)
}

// groups lists the sets of candidates of which exactly one is true.
func groups(p *grid.Position) (all [][]grid.Candidate) {
	g := p.Geometry()
	open := func(cells []grid.Cell, digits grid.Digits) (group []grid.Candidate) {
		for _, c := range cells {
			for d := range (p.Candidates(c) & digits).All() {
				group = append(group, grid.Candidate{Cell: c, Digit: d})
			}
		}
		return group
	}
	for c := range g.CellCount() {
		if p.Digit(c) == 0 {
			all = append(all, open([]grid.Cell{c}, g.AllDigits()))
		}
	}
	for h := range g.HouseCount() {
		lacking := g.AllDigits()
		for _, c := range g.Cells(h) {
			lacking = lacking.Without(p.Digit(c))
		}
		for d := range lacking.All() {
			all = append(all, open(g.Cells(h), grid.DigitsOf(d)))
		}
	}
	return all
}
