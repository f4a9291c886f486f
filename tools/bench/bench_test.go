package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
)

// fixed is a contender whose runs take the given milliseconds in turn.
func fixed(name string, solved int, milliseconds ...int) contender {
	return contender{name: name, solve: func([]*grid.Position) (outcome, error) {
		cpu := time.Duration(milliseconds[0]) * time.Millisecond
		milliseconds = milliseconds[1:]
		return outcome{cpu: cpu, solved: solved}, nil
	}}
}

func TestTheQuickestRunsAreCompared(t *testing.T) {
	var out strings.Builder
	sets := []set{{"easy", fixed("Peer", 2, 50, 90), collect(2, minimal)}}
	require.NoError(t, compare(&out, fixed("Own", 2, 30, 20), sets, 2))
	assert.Contains(t, out.String(), "| easy | 2 | 20 ms | Peer | 50 ms | 2.5x |\n")
}

func TestDisagreeingAnswersAreAnError(t *testing.T) {
	sets := []set{{"easy", fixed("Peer", 1, 50), collect(2, minimal)}}
	require.ErrorContains(t, compare(&strings.Builder{}, fixed("Own", 2, 20), sets, 1), "Own solved 2 puzzles and Peer 1")
}

func TestAMissingPeerIsExplained(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var out strings.Builder
	require.NoError(t, compare(&out, fixed("Own", 1, 20), []set{{"easy", qqwing, collect(1, minimal)}}, 1))
	assert.Contains(t, out.String(), "| easy | 1 | 20 ms | QQWing | not installed | |\n")
	assert.Contains(t, out.String(), "apt install qqwing")
}

func TestTheFormulaHoldsEachRuleOnce(t *testing.T) {
	p, err := grid.Parse(".2.4.4.221434321")
	require.NoError(t, err)
	// Four cells with two candidates each make 4 cell groups and 12 house
	// groups. The columns repeat the rivals of the regions.
	formula := dimacs(p)
	assert.True(t, strings.HasPrefix(formula, "p cnf 8 28\n-1 -2 0\n1 2 0\n"), formula)
	assert.Equal(t, 1+28, strings.Count(formula, "\n"))
}
