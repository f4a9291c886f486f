package techniques

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/internal/puzzletest"
)

// linkedBoard is an empty 9x9 board narrowed by rules. "r1c2=47" leaves a cell
// two candidates, and "row1:4=r1c2,r1c8" leaves a digit two places in a house.
func linkedBoard(t *testing.T, rules string) *grid.Position {
	t.Helper()
	p, err := grid.Parse(strings.Repeat(".", 81))
	require.NoError(t, err)
	g := p.Geometry()
	for rule := range strings.FieldsSeq(rules) {
		subject, kept, _ := strings.Cut(rule, "=")
		if c, isCell := g.ParseCell(subject); isCell {
			for d := range g.AllDigits().All() {
				if !strings.Contains(kept, fmt.Sprint(d)) {
					p.Eliminate(c, d)
				}
			}
			continue
		}
		name, digit, _ := strings.Cut(subject, ":")
		h, ok := g.ParseHouse(name)
		require.True(t, ok, rule)
		for _, c := range g.Cells(h) {
			if !strings.Contains(kept, g.CellName(c)) {
				p.Eliminate(c, grid.Digit(digit[0]-'0'))
			}
		}
	}
	return p
}

// outcome writes what a step concludes, such as "r1c2=4" or "r1c2-4 r1c3-4".
func outcome(g *grid.Geometry, s Step) string {
	var words []string
	for _, k := range s.Place {
		words = append(words, fmt.Sprint(g.CellName(k.Cell), "=", k.Digit))
	}
	for _, k := range s.Eliminate {
		words = append(words, fmt.Sprint(g.CellName(k.Cell), "-", k.Digit))
	}
	return strings.Join(words, " ")
}

func usesOf(id string, a *Analysis) []Step {
	technique, _ := Lookup(id)
	return slices.Collect(technique.Find(a))
}

func useWithOutcome(t *testing.T, id string, a *Analysis, want string) Step {
	t.Helper()
	var got []string
	for _, step := range usesOf(id, a) {
		if got = append(got, outcome(a.geo, step)); got[len(got)-1] == want {
			return step
		}
	}
	require.Failf(t, "no such step", "%s gives %q, not %q", id, got, want)
	return Step{}
}

func toldIn(lang string, g *grid.Geometry, s Step) []string {
	var sentences []string
	book := phrases.New(lang, g, "")
	for _, beat := range s.Beats() {
		sentences = append(sentences, book.Sentence(beat.Phrase, beat.Args))
	}
	return sentences
}

func phrasesOf(s Step) []string {
	var ids []string
	for _, beat := range s.Beats() {
		ids = append(ids, beat.Phrase)
	}
	return ids
}

// afterSingles returns the puzzle with every single placed.
func afterSingles(a *Analysis) *Analysis {
	for {
		singles := append(usesOf("hidden-single", a), usesOf("naked-single", a)...)
		if len(singles) == 0 {
			return a
		}
		a = a.After(singles...)
	}
}

type stalledPuzzle struct {
	*Analysis
	solution []grid.Digit
}

// stalledPuzzles returns positions of one kind of board in which singles have run out.
func stalledPuzzles(tb testing.TB, board string, count int) []stalledPuzzle {
	tb.Helper()
	var stalled []stalledPuzzle
	for seed := uint64(0); len(stalled) < count; seed++ {
		puzzle, solution := puzzletest.Unique(board, seed)
		if a := afterSingles(Analyse(tb.Context(), puzzle, true)); !a.pos.Full() {
			stalled = append(stalled, stalledPuzzle{a, solution})
		}
	}
	return stalled
}
