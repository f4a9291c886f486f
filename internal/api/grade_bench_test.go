package api

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/internal/puzzletest"
)

// BenchmarkRatings reports the rank correlation of our scores with the published
// ratings that follow a tab on each line of 9x9-diabolical.txt.
func BenchmarkRatings(b *testing.B) {
	folder := os.Getenv(puzzletest.CorpusVariable)
	if folder == "" {
		b.Skip("needs rated puzzles in $" + puzzletest.CorpusVariable)
	}
	text, err := os.ReadFile(filepath.Join(folder, "9x9-diabolical.txt"))
	require.NoError(b, err)
	for b.Loop() {
		var ours, published []float64
		for line := range strings.Lines(string(text)) {
			fields := strings.Fields(line)
			rating, err := strconv.ParseFloat(fields[1], 64)
			require.NoError(b, err)
			grade, err := GradePuzzle(b.Context(), GradeRequest{Puzzle: fields[0]})
			require.NoError(b, err)
			ours, published = append(ours, grade.Score), append(published, rating)
		}
		b.ReportMetric(spearman(ours, published), "spearman")
	}
}

func TestSpearman(t *testing.T) {
	assert.InDelta(t, -1, spearman([]float64{1, 5, 90}, []float64{3, 2, 1}), 1e-9)
	assert.InDelta(t, math.Sqrt(0.75), spearman([]float64{1, 1, 2}, []float64{1, 2, 3}), 1e-9)
}

func spearman(xs, ys []float64) float64 {
	var xy, xx, yy float64
	for i := range xs {
		x, y := centredRank(xs, xs[i]), centredRank(ys, ys[i])
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRank is twice a value's distance from the middle rank; ties share their average.
func centredRank(values []float64, value float64) float64 {
	rank := 0.0
	for _, other := range values {
		if other < value {
			rank++
		} else if other > value {
			rank--
		}
	}
	return rank
}
