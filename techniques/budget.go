package techniques

import "context"

// cancelCheckInterval keeps the look at the context out of the finders' inner loops.
const cancelCheckInterval = 4096

// budget ends a costly search after a fixed amount of work, never after a time,
// so that the same position always gives the same steps.
type budget struct {
	ctx       context.Context //nolint:containedctx // see Analysis
	left      int
	nextCheck int
}

func (a *Analysis) newBudget(work int) *budget {
	return &budget{ctx: a.ctx, left: work, nextCheck: work - cancelCheckInterval}
}

// spend uses up some work and reports whether the search may go on.
func (b *budget) spend(work int) bool {
	b.left -= work
	if b.left < b.nextCheck {
		b.nextCheck = b.left - cancelCheckInterval
		if b.ctx.Err() != nil {
			b.left = -1
		}
	}
	return b.left >= 0
}
