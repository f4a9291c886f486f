package lessons

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/techniques"
)

const (
	// An exercise is the clearest in a few puzzles, so that it varies; an example in more.
	puzzlesPerExercise, puzzlesPerExample = 2, 5
	// smallBoardFactor is how many more puzzles a small board gets, as they cost next to nothing.
	smallBoardFactor = 5
	// patienceFactor is how many more puzzles are tried while none has had the technique.
	patienceFactor = 10
)

// Pick returns a clear position on a board in which a technique applies and, as far as
// possible, nothing easier does. The same seed gives the same exercise. An empty board
// name stands for the technique's usual one. Its error is a refusal or that of ctx.
func Pick(ctx context.Context, technique techniques.Technique, board string, seed int64) (Exercise, error) {
	return search{technique, cmp.Or(board, UsualBoard(technique)), puzzlesPerExercise}.clearest(ctx, seed)
}

// Examples returns a lesson's worked examples, smallest board first and always the same.
func Examples(ctx context.Context, technique techniques.Technique) ([]Exercise, error) {
	var examples []Exercise
	for i, board := range syllabusOf(technique).examples {
		// Negative seeds keep the examples apart from the exercises.
		example, err := search{technique, board, puzzlesPerExample}.clearest(ctx, int64(-1-i))
		if err != nil {
			return nil, err
		}
		examples = append(examples, example)
	}
	return examples, nil
}

type search struct {
	technique techniques.Technique
	board     string
	puzzles   int
}

func (s search) clearest(ctx context.Context, seed int64) (Exercise, error) {
	if s.board == tiny || s.board == small {
		s.puzzles *= smallBoardFactor
	}
	seeds := rand.New(rand.NewPCG(uint64(seed), 0))
	var best Exercise
	least := math.MaxInt
	for tried := 0; tried < s.puzzles || best.Position == nil && tried < s.puzzles*patienceFactor; tried++ {
		puzzle, err := puzzleFor(ctx, s.technique, s.board, seeds.Int64())
		if err != nil {
			return Exercise{}, err
		}
		for exercise := range syllabusOf(s.technique).stage(ctx, puzzle, s.technique) {
			weight := clutter(exercise, s.technique)
			if weight >= least {
				continue
			}
			if weight += distraction(ctx, exercise, s.technique); weight < least {
				best, least = exercise, weight
			}
		}
	}
	if best.Position == nil && ctx.Err() == nil {
		return best, phrases.Refuse("no-exercise", phrases.Args{"Technique": phrases.TechniqueName(s.technique.ID)})
	}
	return best, ctx.Err()
}
