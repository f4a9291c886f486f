package puzzletest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sudoku-tutor/grid"
)

// CorpusVariable names the environment variable that holds the folder of puzzle sets.
const CorpusVariable = "SUDOKU_CORPUS"

// Corpus returns the puzzles of NAME.txt in the folder $SUDOKU_CORPUS. Without
// that variable it returns count puzzles of Unique on the given board.
func Corpus(tb testing.TB, name, board string, count int) []*grid.Position {
	tb.Helper()
	puzzles, err := ReadCorpus(name)
	if err != nil {
		tb.Fatal(err)
	}
	if puzzles == nil {
		for seed := range uint64(count) {
			puzzle, _ := Unique(board, seed)
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles
}

// ReadCorpus returns the puzzles of NAME.txt in the folder $SUDOKU_CORPUS, or
// nil without that variable. Each line starts with a puzzle in the line form.
func ReadCorpus(name string) ([]*grid.Position, error) {
	folder := os.Getenv(CorpusVariable)
	if folder == "" {
		return nil, nil
	}
	text, err := os.ReadFile(filepath.Join(folder, name+".txt"))
	if err != nil {
		return nil, err
	}
	var puzzles []*grid.Position
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 {
			puzzle, err := grid.Parse(fields[0])
			if err != nil {
				return nil, err
			}
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles, nil
}
