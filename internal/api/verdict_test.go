package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/internal/puzzletest"
)

func diagnosed(t *testing.T, puzzle, lang string) Verdict {
	t.Helper()
	verdict, err := Solve(t.Context(), SolveRequest{Puzzle: puzzle, Wording: Wording{Lang: lang}, Diagnose: true})
	require.NoError(t, err)
	return verdict
}

func TestEachKindOfRepeatHasItsOwnMessage(t *testing.T) {
	for puzzle, want := range map[string]struct {
		conflict Conflict
		polish   string
	}{
		"3..3............": {
			Conflict{"row1", 3, []string{"r1c1", "r1c4"}, "Row 1 has the digit 3 twice: in columns 1 and 4."},
			"W wierszu 1 cyfra 3 stoi dwa razy: w kolumnach 1 i 4.",
		},
		".2.......2......": {
			Conflict{"col2", 2, []string{"r1c2", "r3c2"}, "Column 2 has the digit 2 twice: in rows 1 and 3."},
			"W kolumnie 2 cyfra 2 stoi dwa razy: w wierszach 1 i 3.",
		},
		"1....1..........": {
			Conflict{"region1", 1, []string{"r1c1", "r2c2"}, "The top left region has the digit 1 twice: in row 1, column 1 and in row 2, column 2."},
			"W lewym górnym bloku cyfra 1 stoi dwa razy: w wierszu 1, kolumnie 1 i w wierszu 2, kolumnie 2.",
		},
		"7..7..7" + strings.Repeat(".", 74): {
			Conflict{"row1", 7, []string{"r1c1", "r1c4", "r1c7"}, "Row 1 has the digit 7 in 3 cells: in columns 1, 4 and 7."},
			"W wierszu 1 cyfra 7 stoi 3 razy: w kolumnach 1, 4 i 7.",
		},
	} {
		assert.Equal(t, []Conflict{want.conflict}, diagnosed(t, puzzle, "en").Conflicts)
		assert.Equal(t, want.polish, diagnosed(t, puzzle, "pl").Conflicts[0].Message)
	}
}

const mistyped = "....41..2...2...5......464....5..3.."

func TestADiagnosisSaysWhereToLook(t *testing.T) {
	for puzzle, want := range map[string][2]string{
		mistyped:                               {"typo is the 4 in row 1, column 5: with a 2 there", "po zamianie na 2"},
		"....4..65....26........1...3..1..2.5": {"if it stands in row 6, column 2 instead", "gdy stoi w wierszu 6, kolumnie 2"},
		"4....6.3........6..6....2..3..6....5": {"The 6 in row 1, column 6 may be a typo", "może być pomyłką"},
		"....41...6..6.5.......1..4.1.6.23...": {"at least two are wrong", "co najmniej dwie"},
		".1.4...2.4......13....4..5...26.....": {"repeat. The likeliest typo is the 4 in row 2, column 4", "po zamianie na 5"},
		".15.4........4..53........23...3.2..": {"row 5, column 1 can hold 4 or 5", "może stać 4 lub 5"},
		puzzletest.ImpossibleLayout:            {"even on an empty board", "nawet pustej planszy"},
	} {
		assert.Contains(t, diagnosed(t, puzzle, "en").Message, want[0])
		assert.Contains(t, diagnosed(t, puzzle, "pl").Message, want[1])
	}
}

func TestADiagnosisNamesItsCells(t *testing.T) {
	assert.Equal(t, Suspect{Cell: "r1c5", Digit: 4, Replacement: 2, Unique: true}, diagnosed(t, mistyped, "").Suspects[0])
	assert.Equal(t, "r6c2", diagnosed(t, "....4..65....26........1...3..1..2.5", "").Suspects[0].MoveTo)
	assert.True(t, diagnosed(t, puzzletest.ImpossibleLayout, "").ImpossibleLayout)

	several := diagnosed(t, ".2.4.4.221434321", "")
	require.Len(t, several.Differences, 4)
	assert.Equal(t, "r1c1", several.Differences[0].Cell)
	assert.ElementsMatch(t, []int{1, 3}, several.Differences[0].Digits)
}

func TestSolveDiagnosesOnlyWhenAsked(t *testing.T) {
	verdict, err := Solve(t.Context(), SolveRequest{Puzzle: mistyped})
	require.NoError(t, err)
	assert.Equal(t, Verdict{Puzzle: mistyped, Status: "none"}, verdict)
}

func TestSolveRefusesBadInput(t *testing.T) {
	for code, req := range map[string]SolveRequest{
		"wrong-length":     {Puzzle: "123"},
		"unknown-language": {Puzzle: mistyped, Wording: Wording{Lang: "xx"}},
	} {
		_, err := Solve(t.Context(), req)
		refusal, ok := phrases.AsRefusal(err)
		require.True(t, ok)
		assert.Equal(t, code, refusal.Code)
	}
}

func BenchmarkSolve(b *testing.B) {
	var lines []string
	for _, p := range puzzletest.Corpus(b, "9x9-17clue", "9x9", 100) {
		lines = append(lines, p.String())
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := Solve(b.Context(), SolveRequest{Puzzle: lines[i%len(lines)], First: true}); err != nil {
			b.Fatal(err)
		}
	}
}
