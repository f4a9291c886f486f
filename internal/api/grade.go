package api

import (
	"context"

	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// GradePuzzle says how hard a puzzle is and which techniques it takes.
func GradePuzzle(ctx context.Context, req GradeRequest) (Grade, error) {
	r, err := read(Board{Puzzle: req.Puzzle}, req.Toolbox, req.Wording)
	if err != nil {
		return Grade{}, err
	}
	review, err := r.review(ctx)
	if err != nil {
		return Grade{}, err
	}
	grade, err := tutor.GradeOf(ctx, review.Puzzle, r.toolbox)
	return writeGrade(r.writer.book, grade), err
}

func writeGrade(book *phrases.Book, grade tutor.Grade) Grade {
	written := Grade{
		Level: grade.Hardest.Level.String(), Hardest: grade.Hardest.ID, Score: grade.Score(),
		NeedsSearch: grade.NeedsSearch(), Techniques: []TechniqueUse{},
	}
	for _, technique := range techniques.Catalogue() {
		if count := grade.Uses[technique.ID]; count > 0 {
			written.Techniques = append(written.Techniques, TechniqueUse{technique.ID, techniqueName(book, technique.ID), count})
		}
	}
	return written
}
