package generator

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/tutor"
)

// variations is how many looks are tried. The tutor breaks ties in reading
// order, so now and then a new look gets a different walkthrough.
const variations = 12

// Lookalike returns the same puzzle in a different look: its digits renamed and
// its lines moved. Of several looks it takes the one that is graded most alike.
func Lookalike(ctx context.Context, p Puzzle, seed int64) (Puzzle, error) {
	random := newRandom(seed)
	var best Puzzle
	least := math.Inf(1)
	for range variations {
		look, _, err := grade(ctx, vary(p.Puzzle, random))
		if err != nil {
			return Puzzle{}, err
		}
		distance := math.Abs(look.Grade.Score()-p.Grade.Score()) + math.Abs(look.Grade.Hardest.Difficulty-p.Grade.Hardest.Difficulty)
		if distance < least {
			best, least = look, distance
		}
		if least == 0 {
			break
		}
	}
	return best, nil
}

// vary applies a random symmetry of the board that keeps opposite cells opposite.
func vary(p tutor.Puzzle, random *rand.Rand) tutor.Puzzle {
	g := p.Position.Geometry()
	size := g.Size()
	height, width, regular := g.RegionShape()
	rows, columns := lineOrder(size, height, random), lineOrder(size, width, random)
	transposed := height == width && random.IntN(2) == 0
	names := random.Perm(size)

	givens, solution, regions := make([]grid.Digit, size*size), make([]grid.Digit, size*size), make([]int, size*size)
	for c := range g.CellCount() {
		row, column := g.Coordinates(c)
		if transposed {
			row, column = column, row
		}
		from := g.CellAt(rows[row], columns[column])
		solution[c], regions[c] = grid.Digit(names[p.Solution[from]-1]+1), int(g.Houses(from)[grid.Region])
		if p.Position.Given(from) {
			givens[c] = solution[c]
		}
	}
	if !regular {
		g = must(grid.WithRegions(regions))
	}
	return tutor.Puzzle{Position: must(grid.NewPosition(g, givens)), Solution: solution, Unique: p.Unique}
}

// lineOrder shuffles groups of lines and the lines in each, mirrored about the
// middle. Without groups, as on an irregular board, it can only turn the order round.
func lineOrder(size, group int, random *rand.Rand) []int {
	order := make([]int, size)
	if group == 0 {
		for i := range order {
			order[i] = i
		}
		if random.IntN(2) == 0 {
			slices.Reverse(order)
		}
		return order
	}
	groups := mirroredShuffle(size/group, random)
	for place := range (len(groups) + 1) / 2 {
		lines := random.Perm(group)
		if 2*place+1 == len(groups) {
			lines = mirroredShuffle(group, random)
		}
		for i, line := range lines {
			to, from := place*group+i, groups[place]*group+line
			order[to], order[size-1-to] = from, size-1-from
		}
	}
	return order
}

// mirroredShuffle returns a permutation that sends opposite places to opposite places.
func mirroredShuffle(n int, random *rand.Rand) []int {
	order := slices.Repeat([]int{n / 2}, n)
	for to, from := range random.Perm(n / 2) {
		if random.IntN(2) == 0 {
			from = n - 1 - from
		}
		order[to], order[n-1-to] = from, n-1-from
	}
	return order
}

// must is for boards that are rearranged from a valid one, and so cannot be refused.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
