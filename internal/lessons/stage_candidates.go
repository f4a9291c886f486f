package lessons

import (
	"context"
	"iter"
	"slices"

	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// withCandidates goes as far as easier techniques can, and takes the last position on
// the way in which the technique applies. So the learner finds nothing simpler to do.
func withCandidates(ctx context.Context, puzzle tutor.Puzzle, technique techniques.Technique) iter.Seq[Exercise] {
	easier := easierThan(technique)
	trail := []*techniques.Analysis{techniques.Analyse(ctx, puzzle.Position, puzzle.Unique)}
	for {
		a := trail[len(trail)-1]
		steps := easiestUses(a, easier)
		if len(steps) == 0 {
			break
		}
		trail = append(trail, a.After(steps...))
	}
	for _, a := range slices.Backward(trail) {
		if exercises := exercisesAfter(a, nil, technique.ID, anyUse); len(exercises) > 0 {
			return slices.Values(exercises)
		}
	}
	return slices.Values([]Exercise(nil))
}

// setPatterns stand beside the chains rather than above them: a long enough chain can redo nearly any of them.
var setPatterns = []string{"sue-de-coq", "als-xz", "als-xy-wing"}

// easierThan returns the techniques that a learner would try first.
func easierThan(technique techniques.Technique) []techniques.Technique {
	return slices.DeleteFunc(techniques.Catalogue(), func(other techniques.Technique) bool { return !triedBefore(other, technique) })
}

func triedBefore(other, technique techniques.Technique) bool {
	switch {
	case other.Difficulty >= technique.Difficulty:
		return false
	case technique.Level == techniques.Basic:
		return isScan(other)
	case other.Level == techniques.Basic:
		// With candidates on the board, the rest of the three methods is said again by other techniques.
		return slices.Contains(uncovered, other.ID)
	case other.Level == techniques.Expert && slices.Contains(setPatterns, technique.ID):
		return slices.Contains(setPatterns, other.ID)
	}
	return true
}

// easiestUses returns a few uses of the first technique that has any.
func easiestUses(a *techniques.Analysis, list []techniques.Technique) []techniques.Step {
	for _, technique := range list {
		if steps := uses(a, technique.ID); len(steps) > 0 {
			return steps
		}
	}
	return nil
}
