package classroom

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"sudoku-tutor/internal/phrases"
)

const (
	patience = 30 * time.Second
	puzzle   = "1..4.4....4.4..1"
	solution = "1234341221434321"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func startHub(t *testing.T, options Options) *Hub {
	t.Helper()
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	h := Start(options)
	t.Cleanup(h.Stop)
	select {
	case <-h.ready:
	case <-time.After(patience):
		require.Fail(t, "the hub did not reach NATS")
	}
	return h
}

// lesson is a room, used through one hub.
type lesson struct {
	t       *testing.T
	hub     *Hub
	teacher Ticket
}

func openLesson(t *testing.T, h *Hub) lesson {
	t.Helper()
	teacher, err := h.Open(t.Context())
	require.NoError(t, err)
	return lesson{t, h, teacher}
}

func (l lesson) through(h *Hub) lesson { return lesson{l.t, h, l.teacher} }

func (l lesson) join() Ticket {
	l.t.Helper()
	student, err := l.hub.Join(l.t.Context(), l.teacher.Code)
	require.NoError(l.t, err)
	return student
}

func (l lesson) tryMove(move Move) (Receipt, error) {
	return l.hub.Move(l.t.Context(), l.teacher.Code, l.teacher.Key, move)
}

func (l lesson) move(move Move) Receipt {
	l.t.Helper()
	receipt, err := l.tryMove(move)
	require.NoError(l.t, err)
	return receipt
}

// askWhereOneGoes has the right answer r2c3.
func askWhereOneGoes() Move {
	return Move{Action: Ask, View: &View{Puzzle: puzzle}, Question: &Question{Kind: "cell", Digit: 1, Right: []Choice{{Cell: "r2c3", Digit: 1}}}}
}

func (l lesson) answer(student Ticket, round int, cell string) error {
	return l.hub.Answer(l.t.Context(), student.Code, student.Key, Answer{round, Choice{Cell: cell}})
}

// screen is a running Watch. It takes a state only when the test asks for one, like the slowest of phones.
type screen struct {
	t      *testing.T
	states chan State
	ended  chan error
	close  func()
}

func (l lesson) watch(who Ticket) *screen {
	ctx, cancel := context.WithCancel(l.t.Context())
	s := &screen{t: l.t, states: make(chan State), ended: make(chan error, 1)}
	var running sync.WaitGroup
	running.Go(func() {
		s.ended <- l.hub.Watch(ctx, who.Code, who.Key, func(state State) error {
			select {
			case s.states <- state:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	})
	s.close = func() { cancel(); running.Wait() }
	l.t.Cleanup(s.close)
	return s
}

// until returns the first state that matches, or the error that ended the watch before one did.
func (s *screen) until(match func(State) bool) (State, error) {
	timeout := time.After(patience)
	for {
		select {
		case state := <-s.states:
			if match(state) {
				return state, nil
			}
		case err := <-s.ended:
			return State{}, err
		case <-timeout:
			return State{}, context.DeadlineExceeded
		}
	}
}

func (s *screen) await(match func(State) bool) State {
	s.t.Helper()
	state, err := s.until(match)
	require.NoError(s.t, err)
	return state
}

func (s *screen) next() State {
	s.t.Helper()
	return s.await(func(State) bool { return true })
}

func (s *screen) ending() error {
	_, err := s.until(func(State) bool { return false })
	return err
}

func atRevision(receipt Receipt) func(State) bool {
	return func(state State) bool { return state.Revision == receipt.Revision }
}

// refusalOf returns the code of a refusal, followed by the field that it names, if any.
func refusalOf(err error) string {
	refusal, ok := phrases.AsRefusal(err)
	if !ok {
		return "no refusal"
	}
	if field, named := refusal.Args["Field"].(string); named {
		return refusal.Code + " " + field
	}
	return refusal.Code
}
