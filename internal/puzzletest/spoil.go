package puzzletest

import (
	"math/rand/v2"

	"sudoku-tutor/grid"
)

// ImpossibleLayout is an empty board that has no solution, for no obvious reason.
const ImpossibleLayout = "................................................................................./" +
	"abbbbbcddaabbabccdaaaaabcddeeecccccdefffffdddeeeggffhheeggggffhgggiiiiihiiiihhhhh"

// Sample returns the solution of Full with a random percentage of its cells
// kept as givens, and that solution, which need not be the only one. A 25x25
// board is hardest to search at about 45%.
func Sample(board string, seed uint64, percent int) (puzzle *grid.Position, solution []grid.Digit) {
	g, solution := Full(board, seed)
	givens := make([]grid.Digit, len(solution))
	for _, cell := range rand.New(rand.NewPCG(seed, 3)).Perm(len(givens))[:len(givens)*percent/100] {
		givens[cell] = solution[cell]
	}
	return must(grid.NewPosition(g, givens)), solution
}

// Mistype returns the puzzle with one given changed to a digit that clashes
// with nothing, and the cell of that given.
func Mistype(puzzle *grid.Position, seed uint64) (*grid.Position, grid.Cell) {
	g, givens, random := puzzle.Geometry(), puzzle.Digits(), rand.New(rand.NewPCG(seed, 4))
	for _, i := range random.Perm(len(givens) * g.Size()) {
		cell, digit := i/g.Size(), grid.Digit(i%g.Size()+1)
		if right := givens[cell]; right != 0 && right != digit {
			givens[cell] = digit
			if p := must(grid.NewPosition(g, givens)); p.Conflicts() == nil {
				return p, grid.Cell(cell)
			}
			givens[cell] = right
		}
	}
	panic("puzzletest: every change to a given clashes")
}

// RoughLayout returns an empty 9x9 board whose connected regions were drawn
// with no solution in mind. A few such layouts have none.
func RoughLayout(seed uint64) *grid.Position {
	const size, trades = 9, 300
	random := rand.New(rand.NewPCG(seed, 5))
	regions := make([]int, size*size)
	for cell := range regions {
		regions[cell] = cell / size
	}
	for done := 0; done < trades; {
		a, b := random.IntN(len(regions)), random.IntN(len(regions))
		if regions[a] == regions[b] {
			continue
		}
		regions[a], regions[b] = regions[b], regions[a]
		if pieceSize(regions, size, a) == size && pieceSize(regions, size, b) == size {
			done++
		} else {
			regions[a], regions[b] = regions[b], regions[a]
		}
	}
	return must(grid.NewPosition(must(grid.WithRegions(regions)), make([]grid.Digit, len(regions))))
}

// pieceSize counts the cells that can be reached from start within its region.
func pieceSize(regions []int, size, start int) int {
	var seen [grid.MaxSize][grid.MaxSize]bool
	var visit func(row, column int) int
	visit = func(row, column int) int {
		if min(row, column) < 0 || max(row, column) >= size || seen[row][column] || regions[row*size+column] != regions[start] {
			return 0
		}
		seen[row][column] = true
		return 1 + visit(row-1, column) + visit(row+1, column) + visit(row, column-1) + visit(row, column+1)
	}
	return visit(start/size, start%size)
}
