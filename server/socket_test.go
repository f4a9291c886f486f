package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/server/internal/throttle"
)

func longWalk(id any) object {
	return object{"type": "explain", "id": id, "puzzle": longPuzzle, "level": "basic"}
}

func TestAWalkthroughStreamsAndResumes(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	steps, done := s.dial().explain(object{"id": "a", "puzzle": classicPuzzle})
	require.Equal(t, "done", done.Type)
	assert.Equal(t, "unique", done.Status)
	assert.NotContains(t, done.Solution, ".")
	assert.Len(t, steps, done.Count)
	assert.NotNil(t, done.Grade)
	for i, m := range steps {
		require.Equal(t, i, m.Index)
	}

	for _, from := range []int{5, len(steps)} {
		rest, end := s.dial().explain(object{"id": "a", "puzzle": classicPuzzle, "from": from})
		assert.Equal(t, steps[from:], append([]message{}, rest...))
		assert.Equal(t, done, end)
	}
}

func TestABoardWithNoSolutionGetsItsVerdictAndNoSteps(t *testing.T) {
	t.Parallel()
	socket := startServer(t).dial()
	socket.send(object{"type": "explain", "id": 7, "puzzle": "11.............."})
	assert.Equal(t, message{Type: "verdict", ID: 7.0, Status: "conflict"}, socket.next())
	assert.Equal(t, message{Type: "done", ID: 7.0, Status: "conflict"}, socket.next())
}

func TestBadMessagesLeaveTheSocketUsable(t *testing.T) {
	t.Parallel()
	socket := startServer(t).dial()
	cases := []struct {
		sent, code string
		id         any
	}{
		{`{"type":`, "bad-json", nil},
		{`"explain"`, "not-an-object", nil},
		{`{"type":"dance","id":1}`, "unknown-type", 1.0},
		{`{"type":3,"id":"t"}`, "bad-field", "t"},
		{`{"type":"explain","id":"f","from":"x"}`, "bad-field", "f"},
		{`{"type":"explain","id":"p","puzzle":"12345"}`, "wrong-length", "p"},
		{`{"type":"watch","id":"w","code":"*.>"}`, "wrong-key", "w"},
		{`{"type":"ping","id":"` + strings.Repeat("x", maxIDBytes) + `"}`, "bad-id", nil},
		{"{\"type\":\"ping\",\"id\":\"\xff\"}", "bad-id", nil},
	}
	for _, c := range cases {
		socket.send(c.sent)
		m := socket.next()
		assert.Equal(t, c.code, m.Error.Code, c.sent)
		assert.Equal(t, c.id, m.ID, c.sent)
	}
	_, refusal := socket.explain(object{"puzzle": "12345", "lang": "pl"})
	assert.Contains(t, refusal.Error.Message, "5 pól")
	_, done := socket.explain(object{"puzzle": smallPuzzle})
	assert.Equal(t, "done", done.Type)
}

func TestCancelSilencesOneStreamAndFreesItsID(t *testing.T) {
	t.Parallel()
	socket := startServer(t).dial()
	socket.send(longWalk("long"))
	socket.await(ofType("step"))
	socket.send(longWalk("long"))
	assert.Equal(t, "id-in-use", socket.await(ofType("error")).Error.Code)

	socket.send(object{"type": "explain", "id": "short", "puzzle": smallPuzzle})
	assert.Equal(t, "short", socket.await(ofType("done")).ID, "the short walkthrough overtakes the long one")

	socket.send(object{"type": "cancel", "id": "long"})
	assert.Equal(t, "long", socket.await(ofType("cancelled")).ID)
	socket.send(object{"type": "ping"})
	assert.Equal(t, "pong", socket.next().Type)
	_, done := socket.explain(object{"id": "long", "puzzle": smallPuzzle})
	assert.Equal(t, "done", done.Type)
}

func TestWalkthroughsAreLimitedInNumber(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(_ *Config, l *limits) {
		l.streamsPerSocket, l.walkthroughs = 1, share{total: 2, perAddress: 2}
	})
	first, second := s.dial(), s.dial()
	first.send(longWalk(1))
	first.send(longWalk(2))
	assert.Equal(t, "busy", first.await(ofType("error")).Error.Code)

	second.send(longWalk(1))
	second.await(ofType("step"))
	first.await(ofType("step"))
	_, refusal := s.dial().explain(object{"puzzle": smallPuzzle})
	assert.Equal(t, "busy", refusal.Error.Code)
}

func TestAWalkthroughThatCannotBeginIsBusy(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(_ *Config, l *limits) { l.firstTurnWait = time.Millisecond })
	s.occupy(s.inside.lanes.largeWalks)
	_, end := s.dial().explain(longWalk(1))
	assert.Equal(t, "busy", end.Error.Code)
}

func TestAWalkthroughPastItsAllowanceSaysSo(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(_ *Config, l *limits) { l.walkthroughTime = time.Millisecond })
	_, end := s.dial().explain(longWalk(1))
	assert.Equal(t, "out-of-time", end.Error.Code)
}

func TestClientsThatDoNotReadHoldNoSlot(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(_ *Config, l *limits) { l.cores, l.socket.WriteWait = 1, time.Hour })
	for range longSlots(1) {
		deaf := s.dial()
		deaf.send(longWalk(1))
		deaf.await(ofType("step"))
	}
	// Turns go round, so the others' buffers are full long before this one ends.
	reader := s.dial()
	reader.send(longWalk(1))
	assert.NoError(t, reader.readUntil("done"))
}

// requireSoleSocketDropped waits for the place of a server that has one, which is free only when the socket's work has stopped.
func requireSoleSocketDropped(t *testing.T, s *testServer) {
	t.Helper()
	require.Eventually(t, func() bool { return s.inside.sockets.Take("the next client") }, patience, 10*time.Millisecond)
	s.inside.sockets.Return("the next client")
}

func oneSocket(_ *Config, l *limits) { l.sockets = share{total: 1, perAddress: 1} }

func TestLostClientsAreDropped(t *testing.T) {
	t.Parallel()
	t.Run("vanished", func(t *testing.T) {
		s := startServer(t, oneSocket)
		socket := s.dial()
		_, status := s.tryDial()
		assert.Equal(t, http.StatusServiceUnavailable, status)
		socket.send(longWalk(1))
		require.NoError(t, socket.Close())
		requireSoleSocketDropped(t, s)
	})
	t.Run("never reads", func(t *testing.T) {
		s := startServer(t, oneSocket, func(_ *Config, l *limits) { l.socket.WriteWait = 50 * time.Millisecond })
		socket := s.dial()
		socket.send(longWalk(1))
		socket.send(longWalk(2))
		requireSoleSocketDropped(t, s)
	})
	t.Run("answers no ping", func(t *testing.T) {
		s := startServer(t, oneSocket, func(_ *Config, l *limits) { l.socket.PongWait = 50 * time.Millisecond })
		s.dial()
		requireSoleSocketDropped(t, s)
	})
}

func TestPongsKeepAnIdleSocketOpen(t *testing.T) {
	t.Parallel()
	const pings = 25 // together longer than PongWait
	socket := startServer(t, func(_ *Config, l *limits) {
		l.socket.PingEvery, l.socket.PongWait = 100*time.Millisecond, 2*time.Second
	}).dial()
	seen := 0
	socket.SetPingHandler(func(string) error {
		if seen++; seen == pings {
			socket.send(object{"type": "ping"})
		}
		return socket.WriteMessage(websocket.PongMessage, nil)
	})
	assert.Equal(t, "pong", socket.next().Type)
}

func TestAnOversizedMessageClosesTheSocket(t *testing.T) {
	t.Parallel()
	socket := startServer(t).dial()
	socket.send(strings.Repeat(" ", 2*maxMessageBytes))
	assert.True(t, websocket.IsCloseError(socket.ending(), websocket.CloseMessageTooBig))
}

func TestRapidMessagesAreRefusedAndThenCutOff(t *testing.T) {
	t.Parallel()
	socket := startServer(t, func(_ *Config, l *limits) { l.messages = throttle.Pace{Burst: 1} }).dial()
	socket.send(object{"type": "ping"})
	assert.Equal(t, "pong", socket.next().Type)
	socket.send(object{"type": "ping", "id": 2})
	refusal := socket.next()
	assert.Equal(t, "rate-limited", refusal.Error.Code)
	assert.EqualValues(t, 2, refusal.ID)
	socket.send(object{"type": "ping"})
	assert.True(t, websocket.IsCloseError(socket.ending(), websocket.ClosePolicyViolation))
}

func TestAFloodOfPingsIsCutOff(t *testing.T) {
	t.Parallel()
	socket := startServer(t).dial()
	for range 1000 {
		require.NoError(t, socket.WriteMessage(websocket.PingMessage, nil))
	}
	assert.True(t, websocket.IsCloseError(socket.ending(), websocket.ClosePolicyViolation))
}

func TestShutdownTellsSocketsAndWaitsForNoDeafOne(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(_ *Config, l *limits) { l.socket.WriteWait = time.Hour })
	idle, deaf := s.dial(), s.dial()
	deaf.send(longWalk(1))
	deaf.await(ofType("step"))
	s.stop()
	assert.True(t, websocket.IsCloseError(idle.ending(), websocket.CloseGoingAway))
}
