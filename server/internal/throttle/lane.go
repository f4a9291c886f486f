// Package throttle shares a server fairly: lanes limit the work that runs at
// once, quotas the things that are open at once, and rates how often a client asks.
package throttle

import (
	"context"
	"errors"
	"time"
)

// ErrBusy means that a lane is too crowded to take more work.
var ErrBusy = errors.New("the lane is full")

// Lane lets a fixed number of jobs run at once, in the order of their arrival.
type Lane struct {
	slots    chan struct{}
	queue    chan struct{}
	patience time.Duration
}

// NewLane returns a lane in which up to queue callers of Enter wait, each for at most patience.
func NewLane(slots, queue int, patience time.Duration) *Lane {
	return &Lane{slots: make(chan struct{}, slots), queue: make(chan struct{}, queue), patience: patience}
}

// Enter takes a slot. It returns ErrBusy at once if the queue is full, or when patience runs out.
func (l *Lane) Enter(ctx context.Context) error {
	select {
	case l.queue <- struct{}{}:
		defer func() { <-l.queue }()
	default:
		return ErrBusy
	}
	ctx, cancel := context.WithTimeoutCause(ctx, l.patience, ErrBusy)
	defer cancel()
	return l.Await(ctx)
}

// Await takes a slot however long that takes. It is for work that was admitted in some other way.
func (l *Lane) Await(ctx context.Context) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	select {
	case l.slots <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Leave gives back the slot that Enter or Await took.
func (l *Lane) Leave() { <-l.slots }
