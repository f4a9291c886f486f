package techniques

import (
	"iter"

	"sudoku-tutor/grid"
)

// pattern is what a search finds: a small value that can say what follows from it, and why.
type pattern interface {
	deduction(a *Analysis) grid.Deduction
	beats(a *Analysis, s Step) []Beat
}

func stepOf[P pattern](a *Analysis, p P) Step {
	return Step{Deduction: p.deduction(a), explain: func(s Step) []Beat { return p.beats(a, s) }}
}

func stepsOf[P pattern](a *Analysis, patterns iter.Seq[P]) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		patterns(func(p P) bool { return yield(stepOf(a, p)) })
	}
}

// appendMarks adds a digit's mark in each of the cells.
func appendMarks(marks []grid.Candidate, d grid.Digit, cells *cellSet) []grid.Candidate {
	for c := range cells.all() {
		marks = append(marks, grid.Candidate{Cell: c, Digit: d})
	}
	return marks
}

// appendCellMarks adds those of the digits that are candidates of the cell.
func (a *Analysis) appendCellMarks(marks []grid.Candidate, c grid.Cell, digits grid.Digits) []grid.Candidate {
	for d := range (a.pos.Candidates(c) & digits).All() {
		marks = append(marks, grid.Candidate{Cell: c, Digit: d})
	}
	return marks
}

func factsOfCells(cells ...grid.Cell) []grid.Fact {
	facts := make([]grid.Fact, len(cells))
	for i, c := range cells {
		facts[i] = grid.CellFact(c)
	}
	return facts
}

// withTargets adds what a step rules out to a phrase's arguments:
// the Targets, their Count, and the digits that they have Lost.
func withTargets(s Step, args Args) Args {
	targets := cellsOf(s.Eliminate)
	args["Targets"], args["Count"], args["Lost"] = targets, len(targets), digitsOf(s.Eliminate)
	return args
}

func digitShape(role Role, d grid.Digit, cells ...grid.Cell) Shape {
	return markShape(role, grid.DigitsOf(d), cells...)
}

func shapesOfHouses(role Role, houses ...grid.House) []Shape {
	shapes := make([]Shape, len(houses))
	for i, h := range houses {
		shapes[i] = houseShape(role, h)
	}
	return shapes
}

// candidateShapes draws those of the digits that each cell really has, after any other shapes.
func (a *Analysis) candidateShapes(digits grid.Digits, cells []grid.Cell, shapes ...Shape) []Shape {
	for _, c := range cells {
		if present := a.pos.Candidates(c) & digits; present != 0 {
			shapes = append(shapes, markShape(RoleMark, present, c))
		}
	}
	return shapes
}
