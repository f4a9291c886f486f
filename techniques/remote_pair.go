package techniques

import (
	"iter"

	"sudoku-tutor/grid"
)

// remotePair is a path of cells with the same two candidates, each seeing the next.
// It has an even number of them, so its ends hold different digits.
type remotePair struct {
	digits grid.Digits
	path   cluster
}

func findRemotePairs(a *Analysis) iter.Seq[Step] {
	return shortestSteps(a, func() []Step {
		var steps []Step
		var alike []grid.Cell
		grower := clusterer{linked: func(cells []grid.Cell, c grid.Cell) []grid.Cell {
			for _, other := range alike {
				if a.layout.peers[c].has(other) {
					cells = append(cells, other)
				}
			}
			return cells
		}}
		pairs := bivalues.of(a)
		for _, root := range pairs {
			digits := a.pos.Candidates(root)
			alike = alike[:0]
			for _, c := range pairs {
				if a.pos.Candidates(c) == digits {
					alike = append(alike, c)
				}
			}
			if len(alike) > fewestLinks {
				steps = a.appendRemotePairs(steps, digits, grower.from(root))
			}
		}
		return steps
	})
}

func (a *Analysis) appendRemotePairs(steps []Step, digits grid.Digits, tree cluster) []Step {
	root, low := tree[0].cell, digits.First()
	for _, end := range tree {
		if end.cell > root && end.opposesRoot() &&
			(a.anySeesAll(low, root, end.cell) || a.anySeesAll(digits.Without(low).First(), root, end.cell)) {
			steps = append(steps, stepOf(a, remotePair{digits, tree.path(end)}))
		}
	}
	return steps
}

func (r remotePair) ends() []grid.Cell {
	return []grid.Cell{r.path[0].cell, r.path[len(r.path)-1].cell}
}

func (r remotePair) deduction(a *Analysis) grid.Deduction {
	d := grid.Deduction{Facts: factsOfCells(r.path.cells()...)}
	for digit := range r.digits.All() {
		d.Eliminate = append(d.Eliminate, a.seeingAll(digit, r.ends()...)...)
	}
	return d
}

func (r remotePair) beats(_ *Analysis, s Step) []Beat {
	cells, colours := r.path.cells(), r.path.colours()
	low := r.digits.First()
	high := r.digits.Without(low).First()
	args := withTargets(s, Args{"Cells": cells, "Digits": r.digits, "First": colours[0], "Second": colours[1], "Ends": r.ends()})
	links := []Shape{markShape(RoleMark, r.digits, cells...)}
	for i, c := range cells[1:] {
		links = append(links, digitLink(RoleWeakLink, [...]grid.Digit{low, high}[i%2], cells[i], c))
	}
	return []Beat{
		{"remote-pair.path", args, links},
		{"remote-pair.turns", args, []Shape{cellShape(RolePivot, colours[0]...), cellShape(RoleWing, colours[1]...)}},
		{"remote-pair.ends", args, []Shape{markShape(RoleOn, r.digits, r.ends()...)}},
		{"remote-pair.sees", args, []Shape{targetShape(s)}},
		conclusion(s),
	}
}
