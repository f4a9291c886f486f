package solver_test

import (
	"testing"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/puzzletest"
	"sudoku-tutor/solver"
)

func benchmark(b *testing.B, puzzles []*grid.Position, limit int) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		for _, p := range puzzles {
			if _, err := solver.Solve(b.Context(), p, limit); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(puzzles)), "µs/puzzle")
}

func BenchmarkProveUnique(b *testing.B) {
	for _, set := range []struct{ name, board string }{
		{"9x9-17clue", "9x9"}, {"9x9-top1465", "9x9"}, {"9x9-hardest", "9x9"},
		{"irregular", "irregular"}, {"16x16", "16x16"}, {"25x25", "25x25"},
	} {
		b.Run(set.name, func(b *testing.B) { benchmark(b, puzzletest.Corpus(b, set.name, set.board, 20), 2) })
	}
}

func BenchmarkEmpty25x25(b *testing.B) { benchmark(b, []*grid.Position{empty25(b)}, 2) }

func BenchmarkPeak25x25WithATypo(b *testing.B) {
	var puzzles []*grid.Position
	for seed := range uint64(40) {
		p, _ := puzzletest.Sample("25x25", seed, 42+int(seed%8))
		p, _ = puzzletest.Mistype(p, seed)
		puzzles = append(puzzles, p)
	}
	benchmark(b, puzzles, 2)
}
