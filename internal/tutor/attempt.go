package tutor

import (
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/techniques"
)

// Outcome is how a learner's move turns out.
type Outcome string

// The outcomes of an attempt.
const (
	Right Outcome = "right"
	Wrong Outcome = "wrong"
	// Unproved is a move that a solution agrees with, but that the techniques asked for do not show.
	Unproved Outcome = "unproved"
)

// Judgement is the answer to an attempt: the outcome in the first beat, then why.
type Judgement struct {
	Outcome Outcome
	Reason
	// Steps prove a right move.
	Steps []techniques.Step
}

// Try judges a move, which is one placement, one elimination or one pair of dots.
// It is judged on the work that is right; mistakes elsewhere are left to Hint.
func (c *Coach) Try(move grid.Deduction) Judgement {
	if judgement, settled := c.screen(move); settled {
		return judgement
	}
	kind, k := describe(move)
	var steps []techniques.Step
	switch {
	case len(move.Place) > 0:
		if way, found := c.planFor(exactly(k)); found {
			steps = way
		}
	case len(move.Eliminate) > 0:
		if step, found := c.kit.eliminationOf(c.analysis, k); found {
			steps = []techniques.Step{step}
		}
	default:
		dots, _ := techniques.Lookup("dots")
		return c.TryWith(dots, move)
	}
	if steps == nil {
		return Judgement{Outcome: Unproved, Reason: say("try.unproved-"+kind, techniques.Args{"Digit": k.Digit, "Cell": k.Cell})}
	}
	return right(steps...)
}

// TryWith judges a move in an exercise, where it must follow from one use of a technique.
func (c *Coach) TryWith(technique techniques.Technique, move grid.Deduction) Judgement {
	if judgement, settled := c.screen(move); settled {
		return judgement
	}
	if technique.ID == techniques.Backtracking && len(move.Place) > 0 {
		return right(techniques.FromSearch(c.analysis, move.Place[0]))
	}
	if step, found := useOf(c.analysis, technique, move); found {
		return right(step)
	}
	return Judgement{Outcome: Unproved, Reason: say("try.other-technique", techniques.Args{"Technique": phrases.TechniqueName(technique.ID)})}
}

// screen settles the moves that are wrong, or that change nothing.
func (c *Coach) screen(move grid.Deduction) (Judgement, bool) {
	position := c.review.Position
	_, k := describe(move)
	var why Reason
	switch {
	case len(move.Dots) > 0 && (move.Dots[1] == k || c.regionOf(move.Dots[1].Cell) != c.regionOf(k.Cell)):
		why = say("why.dots-apart", nil)
	case len(move.Dots) > 0 && !c.areOnlyPlaces(move.Dots):
		why = c.whyNotDots(move.Dots)
	case position.Digit(k.Cell) == k.Digit,
		len(move.Eliminate) > 0 && !isOpen(position, k),
		len(move.Dots) > 0 && position.Dots(k.Cell).Has(k.Digit):
		return Judgement{Outcome: Unproved, Reason: say("try.known", nil, onCells(techniques.RoleTarget, cellsOfChange(move)...))}, true
	case !c.permits(move):
		why = c.whyWrong(move)
	default:
		return Judgement{}, false
	}
	return Judgement{Outcome: Wrong, Reason: say("try.wrong", nil).then(why)}, true
}

func (c *Coach) areOnlyPlaces(dots []grid.Candidate) bool {
	places := c.placesOf(dots[0].Digit, c.review.Position.Geometry().Cells(c.regionOf(dots[0].Cell)))
	return len(places) == len(dots) && slices.Contains(places, dots[0].Cell) && slices.Contains(places, dots[1].Cell)
}

func right(steps ...techniques.Step) Judgement {
	reason := say("try.right", nil)
	for _, step := range steps {
		reason = reason.then(told(step))
	}
	return Judgement{Outcome: Right, Reason: reason, Steps: steps}
}
