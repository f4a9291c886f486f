package server

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/server/internal/throttle"
)

type verdictMessage struct {
	envelope
	api.Verdict
}

type stepMessage struct {
	envelope
	Index int      `json:"index"`
	Step  api.Step `json:"step"`
}

type doneMessage struct {
	envelope
	Status   string     `json:"status"`
	Solution string     `json:"solution,omitempty"`
	Count    int        `json:"count"`
	Grade    *api.Grade `json:"grade,omitempty"`
}

func (s *session) explain(ctx context.Context, cmd command, message []byte) error {
	var request api.ExplainRequest
	if err := decode(message, &request); err != nil {
		return err
	}
	quota := s.server.walkthroughs
	if int64(len(message)) > s.server.limits.smallBodyBytes {
		quota = s.server.bulky // the request stays in memory for as long as its walkthrough
	}
	return s.start(ctx, cmd, func(ctx context.Context) (any, error) {
		release, err := reserve(quota, s.client)
		if err != nil {
			return nil, err
		}
		defer release()
		return s.walk(ctx, cmd.ID, request)
	})
}

// walk sends the verdict and each step as it is found, and returns the "done" message.
func (s *session) walk(ctx context.Context, id json.RawMessage, request api.ExplainRequest) (any, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	outOfTime := func() { cancel(errOutOfTime) }
	turns := throttle.NewTurns(s.server.lanes.forWalk(request.Puzzle), s.server.limits.walkthroughTime, outOfTime)
	defer turns.Yield()
	// No slot is held while a message waits for the client, who may never read it.
	deliver := func(message any) error {
		turns.Yield()
		if err := s.send(ctx, message); err != nil {
			return err
		}
		return turns.Take(ctx)
	}

	// Once it has begun, a walkthrough waits for its turns however long they take.
	unbegun, stopWaiting := context.WithTimeoutCause(ctx, s.server.limits.firstTurnWait, errBusy)
	defer stopWaiting()
	if err := turns.Take(unbegun); err != nil {
		return nil, err
	}
	verdictAlarm := time.AfterFunc(s.server.limits.workTime, outOfTime)
	walkthrough, err := api.Explain(ctx, request)
	verdictAlarm.Stop()
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	if err := deliver(verdictMessage{envelope{"verdict", id}, walkthrough.Verdict}); err != nil {
		return nil, err
	}
	for index, step := range walkthrough.Steps() {
		if err := deliver(stepMessage{envelope{"step", id}, index, step}); err != nil {
			return nil, err
		}
	}
	if err := walkthrough.Err(); err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return summarise(id, walkthrough), nil
}

// summarise counts the steps from the grade, which also knows those that a resumed stream left out.
func summarise(id json.RawMessage, walkthrough *api.Walkthrough) doneMessage {
	verdict := walkthrough.Verdict
	done := doneMessage{envelope: envelope{"done", id}, Status: verdict.Status, Solution: verdict.Solution, Grade: walkthrough.Grade()}
	if done.Grade != nil {
		for _, use := range done.Grade.Techniques {
			done.Count += use.Count
		}
	}
	return done
}
