package solver

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
)

// If activities overflowed or vanished, an open board would pass for a full one.
func TestGuessesFollowActivityHoweverLongTheSearch(t *testing.T) {
	p, err := grid.Parse(strings.Repeat(".", 16))
	require.NoError(t, err)
	s := newLearner(marksOf(p))
	busy := s.candidate(5, 3)
	for range 200_000 {
		s.chooser.reward([]int{busy.variable()})
	}
	guess, _ := s.chooser.choose()
	assert.Equal(t, busy, guess)

	s.assign(busy, noReason)
	require.Nil(t, s.propagate())
	_, open := s.chooser.choose()
	assert.True(t, open)
}

func TestRestartSchedule(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		assert.Equal(t, want, luby(i+1))
	}
}
