package filler_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/filler"
)

type fill func(size int, random *rand.Rand) (*grid.Geometry, []grid.Digit, error)

var fills = map[string]fill{"standard": filler.Standard, "irregular": filler.Irregular}

func (f fill) board(t *testing.T, size int, seed uint64) *grid.Position {
	t.Helper()
	g, digits, err := f(size, rand.New(rand.NewPCG(seed, 0)))
	require.NoError(t, err)
	p, err := grid.NewPosition(g, digits)
	require.NoError(t, err)
	return p
}

func TestBoardsAreFullValidAndRepeatable(t *testing.T) {
	for name, f := range fills {
		for _, size := range []int{4, 6, 9, 16, 25} {
			p := f.board(t, size, 1)
			assert.True(t, p.Full(), "%s %d", name, size)
			assert.Empty(t, p.Conflicts(), "%s %d", name, size)
			assert.Equal(t, name == "standard", p.Geometry().Layout() == "")
			assert.Equal(t, p.String(), f.board(t, size, 1).String())
			assert.NotEqual(t, p.String(), f.board(t, size, 2).String())
		}
		_, _, err := f(7, rand.New(rand.NewPCG(1, 0)))
		require.Error(t, err)
	}
}

// The starting pattern alone, however it is shuffled, misses some.
func TestEveryBoardOfSizeFourComesUp(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(2500) {
		seen[fills["standard"].board(t, 4, seed).String()] = true
	}
	assert.Len(t, seen, 288)
}

func TestIrregularLayoutsAreFreshAndConnected(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(30) {
		layout := fills["irregular"].board(t, 9, seed).Geometry().Layout()
		assert.False(t, seen[layout])
		seen[layout] = true
		assert.Equal(t, 9, pieces([]byte(layout), 9), layout)
	}
}

// pieces counts the connected patches of one letter, wiping each as it goes.
func pieces(layout []byte, size int) (count int) {
	var wipe func(row, column int, letter byte)
	wipe = func(row, column int, letter byte) {
		if min(row, column) >= 0 && max(row, column) < size && layout[row*size+column] == letter {
			layout[row*size+column] = 0
			wipe(row-1, column, letter)
			wipe(row+1, column, letter)
			wipe(row, column-1, letter)
			wipe(row, column+1, letter)
		}
	}
	for cell, letter := range layout {
		if letter != 0 {
			count++
			wipe(cell/size, cell%size, letter)
		}
	}
	return count
}
