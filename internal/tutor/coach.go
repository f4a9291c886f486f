package tutor

import (
	"context"
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/proof"
	"sudoku-tutor/techniques"
)

// Coach helps one learner with the board as they have it. It belongs to one goroutine,
// and its answers are worth nothing once the context it was made with has ended.
type Coach struct {
	review   *Review
	kit      *kit
	analysis *techniques.Analysis
	// unmarked is the position without the learner's marks, made when first needed.
	unmarked func() *techniques.Analysis
	permits  func(grid.Deduction) bool
}

// NewCoach returns a coach for reviewed work.
func NewCoach(ctx context.Context, review *Review, toolbox Toolbox) *Coach {
	return &Coach{
		review:   review,
		kit:      toolbox.kit(),
		analysis: techniques.Analyse(ctx, review.Position, review.Unique),
		unmarked: func() *techniques.Analysis { return techniques.Analyse(ctx, review.withoutMarks(), review.Unique) },
		permits: func(change grid.Deduction) bool {
			puzzle := review.Puzzle
			right, _ := puzzle.permits(ctx, change)
			return right
		},
	}
}

// nextPlan returns the way to the easiest placement, or to one from search if logic has stalled.
func (c *Coach) nextPlan() plan {
	if steps, found := c.tightPlan(c.kit.planner()); found {
		return steps
	}
	return plan{searchStep(c.analysis, c.review.Solution)}
}

const (
	// A placement that the learner asks for may take this much more than the easiest one.
	detourSteps, detourRounds = 2, 8
	// replans bounds the search for a plan that has no loose step.
	replans = 4
)

// planFor returns the way to a wanted placement if it is about as easy as the easiest.
// Otherwise it returns the way to the easiest, and false.
func (c *Coach) planFor(wanted goal) (plan, bool) {
	if step, found := c.kit.easiestPlacement(c.analysis, wanted, techniques.Step{}); found {
		return plan{step}, true
	}
	easiest := c.nextPlan()
	if easiest.placement().Technique == techniques.Backtracking {
		return easiest, false
	}
	if wanted(easiest.placement().Place[0]) {
		return easiest, true
	}
	detour, found := c.tightPlan(planner{kit: c.kit.upTo(easiest.hardest().Level), wanted: wanted, rounds: detourRounds})
	if found && len(detour) <= len(easiest)+detourSteps {
		return detour, true
	}
	return easiest, false
}

// tightPlan prefers a plan in which every step is needed by proof, and not just by the way the next is told.
func (c *Coach) tightPlan(p planner) (plan, bool) {
	if step, found := p.kit.easiestPlacement(c.analysis, p.wanted, techniques.Step{}); found {
		return plan{step}, true
	}
	first, found := p.plan(c.analysis)
	for steps, ok := first, found; ok && len(p.banned) < replans; steps, ok = p.plan(c.analysis) {
		loose, isLoose := looseStep(c.review.Position, steps)
		if !isLoose {
			return steps, true
		}
		p.banned = append(p.banned, loose)
	}
	return first, found
}

// looseStep returns a step that speaks of an earlier step's work but would hold without it.
func looseStep(start *grid.Position, steps plan) (techniques.Step, bool) {
	g := start.Geometry()
next:
	for i, dropped := range steps[:len(steps)-1] {
		position := start.Clone()
		var user techniques.Step
		for j, step := range steps {
			if j == i {
				continue
			}
			if j > i && slices.ContainsFunc(dropped.Eliminate, func(k grid.Candidate) bool { return reads(g, step, k) }) {
				if step.AssumesUnique || !proof.Follows(position, step.Deduction) {
					continue next
				}
				user = step
			}
			position.Apply(step.Deduction)
		}
		return user, true
	}
	return techniques.Step{}, false
}

func reads(g *grid.Geometry, step techniques.Step, k grid.Candidate) bool {
	return slices.ContainsFunc(step.Facts, func(fact grid.Fact) bool { return fact.Covers(g, k) })
}
