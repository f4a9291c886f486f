package lessons

import (
	"context"

	"sudoku-tutor/internal/generator"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// puzzleFor makes a puzzle in which to look for the technique. A beginner's technique turns
// up in nearly any puzzle, needed or not; the others have to be asked for by name.
func puzzleFor(ctx context.Context, technique techniques.Technique, board string, seed int64) (tutor.Puzzle, error) {
	request := generator.Request{Board: board, Technique: technique.ID}
	if technique.Level == techniques.Basic {
		request = generator.Request{Board: board, Level: technique.Level.String()}
	}
	puzzle, err := generator.New(ctx, request, seed)
	return puzzle.Puzzle, err
}
