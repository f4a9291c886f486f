package api

import (
	"context"
	"iter"

	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// Walkthrough is a puzzle's verdict and, if it has a solution, the steps to it.
type Walkthrough struct {
	Verdict Verdict

	walk   iter.Seq[techniques.Step]
	cause  func() error
	from   int
	writer Writer
	grade  *tutor.Grade
}

// Explain checks the board and prepares its walkthrough. The steps are found as they are read, under ctx.
func Explain(ctx context.Context, req ExplainRequest) (*Walkthrough, error) {
	r, err := read(req.Board, req.Toolbox, req.Wording)
	if err != nil {
		return nil, err
	}
	if req.From < 0 {
		return nil, phrases.Refuse("negative-number", phrases.Args{"Field": "from"})
	}
	verdict := tutor.Judge(ctx, r.work.Givens, false)
	w := &Walkthrough{cause: ctx.Err, from: req.From, writer: r.writer}
	if verdict.Solution != nil {
		review, err := r.work.Review(ctx, verdict)
		if err != nil {
			return nil, err
		}
		if review.HasMistakes() {
			return nil, phrases.Refuse("position-has-mistake", nil)
		}
		verdict.Solution = review.Solution
		w.walk = tutor.Walk(ctx, review.Puzzle, tutor.Options{Toolbox: r.toolbox, DotsAsIGo: req.DotsAsIGo})
	}
	w.Verdict = wordedVerdict(r.writer.book, r.work.Givens, verdict)
	return w, nil
}

// Steps yields the steps from the request's From on, each with its index.
func (w *Walkthrough) Steps() iter.Seq2[int, Step] {
	return func(yield func(int, Step) bool) {
		if w.walk == nil {
			return
		}
		var grade tutor.Grade
		index := 0
		for step := range w.walk {
			grade.Add(step)
			if index >= w.from && !yield(index, w.writer.Step(step)) {
				return
			}
			index++
		}
		if w.cause() == nil {
			w.grade = &grade
		}
	}
}

// Err returns the context's error if that cut Steps short.
func (w *Walkthrough) Err() error {
	if w.walk == nil || w.grade != nil {
		return nil
	}
	return w.cause()
}

// Grade returns the grade of all the steps, those before From too, or nil until Steps has run to its end.
func (w *Walkthrough) Grade() *Grade {
	if w.grade == nil {
		return nil
	}
	return new(writeGrade(w.writer.book, *w.grade))
}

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

// review refuses a puzzle that has no solution.
func (r *reading) review(ctx context.Context) (*tutor.Review, error) {
	verdict := tutor.Judge(ctx, r.work.Givens, false)
	if err := refuseUnsolvable(verdict); err != nil {
		return nil, err
	}
	return r.work.Review(ctx, verdict)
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
