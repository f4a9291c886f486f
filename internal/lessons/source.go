package lessons

import (
	"context"

	"sudoku-tutor/internal/generator"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// Practice describes a whole puzzle to play after a lesson: one that needs the
// technique or, where none can be had at once, one of the technique's level.
func Practice(ctx context.Context, technique techniques.Technique) generator.Request {
	needing := generator.Request{Board: usualBoard(technique), Technique: technique.ID}
	if _, stocked := generator.Stocked(ctx, needing, 0); stocked || technique.Level == techniques.Basic || technique.ID == techniques.Backtracking {
		return needing
	}
	return generator.Request{Board: needing.Board, Level: technique.Level.String()}
}

// puzzleFor returns a puzzle in which to look for the technique, from the bank where it can, so that nobody waits.
func puzzleFor(ctx context.Context, technique techniques.Technique, board string, seed int64) (tutor.Puzzle, error) {
	needing := generator.Request{Board: board, Technique: technique.ID}
	if technique.Level == techniques.Basic {
		return beginnersPuzzle(ctx, needing, seed)
	}
	if err := needing.Check(); err != nil {
		return tutor.Puzzle{}, err
	}
	if puzzle, stocked := generator.Stocked(ctx, needing, seed); stocked {
		return puzzle, nil
	}
	if puzzle, stocked := harderPuzzle(ctx, technique, board, seed); stocked {
		return puzzle, nil
	}
	puzzle, err := generator.New(ctx, needing, seed)
	return puzzle.Puzzle, err
}

// harderPuzzle takes a banked puzzle that needs a harder technique, as an easier one often turns up along the way.
func harderPuzzle(ctx context.Context, technique techniques.Technique, board string, seed int64) (tutor.Puzzle, bool) {
	var stock []tutor.Puzzle
	for _, other := range techniques.Catalogue() {
		if other.Level == techniques.Basic || triedBefore(other, technique) {
			continue
		}
		if puzzle, stocked := generator.Stocked(ctx, generator.Request{Board: board, Technique: other.ID}, seed); stocked {
			stock = append(stock, puzzle)
		}
	}
	if len(stock) == 0 {
		return tutor.Puzzle{}, false
	}
	return stock[seed%int64(len(stock))], true
}

// beginnersPuzzle takes turns between puzzles that need the technique and
// any easy ones, which are quick to make and often show it more plainly.
func beginnersPuzzle(ctx context.Context, needing generator.Request, seed int64) (tutor.Puzzle, error) {
	if seed%2 == 0 {
		if puzzle, stocked := generator.Stocked(ctx, needing, seed/2); stocked {
			return puzzle, nil
		}
	}
	puzzle, err := generator.New(ctx, generator.Request{Board: needing.Board, Level: techniques.Basic.String()}, seed)
	return puzzle.Puzzle, err
}
