package throttle

import (
	"context"
	"time"
)

// Turns runs one long job through a lane a piece at a time. Only the time for
// which the job holds a slot counts against its allowance, so neither a long
// queue nor a slow client makes it fail. It belongs to one goroutine.
type Turns struct {
	lane      *Lane
	allowance time.Duration
	onSpent   func()

	began time.Time
	alarm *time.Timer // nil between turns
}

// NewTurns returns a job's turns in a lane. onSpent should stop the job: it is
// called, on another goroutine, when the allowance runs out.
func NewTurns(lane *Lane, allowance time.Duration, onSpent func()) *Turns {
	return &Turns{lane: lane, allowance: allowance, onSpent: onSpent}
}

// Take waits for the job's next turn.
func (t *Turns) Take(ctx context.Context) error {
	if err := t.lane.Await(ctx); err != nil {
		return err
	}
	t.began, t.alarm = time.Now(), time.AfterFunc(t.allowance, t.onSpent)
	return nil
}

// Yield ends the current turn, if there is one.
func (t *Turns) Yield() {
	if t.alarm == nil {
		return
	}
	t.alarm.Stop()
	t.alarm = nil
	t.allowance -= time.Since(t.began)
	t.lane.Leave()
}
