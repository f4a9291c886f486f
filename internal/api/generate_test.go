package api

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGeneratedPuzzlesDifferAndComeAgainFromTheirSeeds(t *testing.T) {
	made, err := Generate(t.Context(), GenerateRequest{Board: "4x4", Count: 40})
	require.NoError(t, err)
	different := map[string]bool{}
	for _, p := range made.Puzzles {
		different[p.Puzzle] = true
		again, err := Generate(t.Context(), GenerateRequest{Board: "4x4", Seed: &p.Seed})
		require.NoError(t, err)
		assert.Equal(t, []GeneratedPuzzle{p}, again.Puzzles)
	}
	assert.Len(t, different, 40)
}

func TestGenerateStatesItsLimits(t *testing.T) {
	for message, req := range map[string]GenerateRequest{
		"cannot be negative":      {Count: -1},
		"At most 6 puzzles":       {Board: "25x25", Count: 7},
		"A seed must lie between": {Seed: new(int64(1) << 53)},
	} {
		_, err := Generate(t.Context(), req)
		assert.ErrorContains(t, err, message)
	}
}
