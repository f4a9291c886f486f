package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/puzzletest"
	"sudoku-tutor/solver"
)

// set is some puzzles and the peer that suits them.
type set struct {
	name    string
	peer    contender
	puzzles []*grid.Position
}

// loadSets reads the public sets, or makes others if their folder is not named.
func loadSets(progress io.Writer) ([]set, error) {
	if os.Getenv(puzzletest.CorpusVariable) == "" {
		fmt.Fprintf(progress, "$%s names no folder of puzzle sets, so these are generated.\n\n", puzzletest.CorpusVariable)
		return generatedSets(), nil
	}
	sets := []set{
		{name: "9x9-17clue", peer: qqwing},
		{name: "9x9-top1465", peer: qqwing},
		{name: "9x9-hardest", peer: qqwing},
		{name: "25x25-sparse", peer: cadical},
		{name: "25x25-peak", peer: cadical},
		{name: "irregular-impossible", peer: cadical},
	}
	for i := range sets {
		var err error
		if sets[i].puzzles, err = puzzletest.ReadCorpus(sets[i].name); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

func generatedSets() []set {
	return []set{
		{"9x9, minimal", qqwing, collect(3000, minimal)},
		{"25x25, 5-30% filled", cadical, collect(13, sampled(5, 30))},
		{"25x25, 40-50% filled", cadical, collect(44, sampled(40, 50))},
		{"irregular, impossible", cadical, collect(12, impossibleLayout)},
	}
}

// collect tries seed after seed; a maker returns nil for one that is no good.
func collect(count int, maker func(seed uint64) *grid.Position) (puzzles []*grid.Position) {
	for seed := uint64(0); len(puzzles) < count; seed++ {
		if p := maker(seed); p != nil {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

func minimal(seed uint64) *grid.Position {
	p, _ := puzzletest.Unique("9x9", seed)
	return p
}

// sampled makes 25x25 boards whose filled share runs through a range of percentages.
func sampled(lowest, highest int) func(seed uint64) *grid.Position {
	return func(seed uint64) *grid.Position {
		p, _ := puzzletest.Sample("25x25", seed, lowest+2*int(seed)%(highest-lowest+1))
		return p
	}
}

func impossibleLayout(seed uint64) *grid.Position {
	p := puzzletest.RoughLayout(seed)
	if solutions, err := solver.Solve(context.Background(), p, 1); err != nil || len(solutions) > 0 {
		return nil
	}
	return p
}
