package server

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/puzzletest"
)

// The benchmarks run the server in a process of its own, so that its memory and its scheduler are its own.

// latencies collects times from any goroutine.
type latencies struct {
	mu    sync.Mutex
	times []time.Duration
}

func (l *latencies) add(took time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.times = append(l.times, took)
}

func (l *latencies) report(b *testing.B, name string) {
	b.Helper()
	require.NotEmpty(b, l.times, name)
	slices.Sort(l.times)
	for _, percent := range []int{50, 99} {
		took := l.times[(len(l.times)-1)*percent/100]
		b.ReportMetric(took.Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, percent))
	}
}

// reportMemory reports the server's peak resident memory, on Linux.
func (p *process) reportMemory(b *testing.B) {
	b.Helper()
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, err := fmt.Sscan(peak, &kilobytes); err == nil {
		b.ReportMetric(kilobytes/1024, "peak-MB")
	}
}

func corpusLines(b *testing.B, name, board string, count int) []string {
	b.Helper()
	var lines []string
	for _, puzzle := range puzzletest.Corpus(b, name, board, count) {
		lines = append(lines, puzzle.String())
	}
	return lines
}

// readUntil reads without decoding, to leave the processor to the server.
func (s *testSocket) readUntil(kind string) error {
	for {
		data, err := s.read()
		switch {
		case err != nil || bytes.HasPrefix(data, []byte(`{"type":"`+kind+`"`)):
			return err
		case bytes.HasPrefix(data, []byte(`{"type":"error"`)):
			return fmt.Errorf("refused: %s", data)
		}
	}
}

func BenchmarkThousandWalkthroughs(b *testing.B) {
	for _, set := range [][2]string{{"9x9-diabolical", "9x9"}, {"25x25", "25x25"}} {
		b.Run(set[1], func(b *testing.B) {
			puzzles := corpusLines(b, set[0], set[1], 10)
			server := startProcess(b, nil)
			sockets := make([]*testSocket, 1000)
			for i := range sockets {
				sockets[i] = server.dial()
			}
			var firstStep latencies
			for b.Loop() {
				var walking sync.WaitGroup
				for i, socket := range sockets {
					began := time.Now()
					socket.send(object{"type": "explain", "puzzle": puzzles[i%len(puzzles)]})
					walking.Go(func() {
						if assert.NoError(b, socket.readUntil("step")) {
							firstStep.add(time.Since(began))
							assert.NoError(b, socket.readUntil("done"))
						}
					})
				}
				walking.Wait()
			}
			firstStep.report(b, "first-step")
			server.reportMemory(b)
		})
	}
}

func BenchmarkFirstStep(b *testing.B) {
	puzzles := corpusLines(b, "9x9-diabolical", "9x9", 100)
	server := startProcess(b, nil)
	var firstStep latencies
	for i := 0; b.Loop(); i++ {
		socket := server.dial()
		began := time.Now()
		socket.send(object{"type": "explain", "puzzle": puzzles[i%len(puzzles)]})
		require.NoError(b, socket.readUntil("step"))
		firstStep.add(time.Since(began))
		socket.Close()
	}
	firstStep.report(b, "first-step")
}

// costlyPuzzle is a 25x25 board filled to 45%, where both search and logic are at their slowest.
func costlyPuzzle(seed uint64) string {
	_, digits := puzzletest.Full("25x25", seed)
	random := rand.New(rand.NewPCG(seed, 0))
	for _, cell := range random.Perm(len(digits))[:len(digits)*55/100] {
		digits[cell] = 0
	}
	return grid.FormatCells(digits)
}

// keepBusy fills every lane for large work until the benchmark ends, and counts the refusals.
func keepBusy(b *testing.B, server *process) *atomic.Int64 {
	b.Helper()
	const clientsOfEachKind = 8
	ctx, stop := context.WithCancel(b.Context())
	var clients sync.WaitGroup
	var refusals atomic.Int64
	b.Cleanup(func() { stop(); clients.Wait() })
	for seed := range uint64(clientsOfEachKind) {
		request := object{"type": "explain", "puzzle": costlyPuzzle(seed), "diagnose": true, "board": "25x25", "count": 5}
		for _, route := range []string{"/solve", "/hint", "/steps", "/grade", "/generate"} {
			clients.Go(func() {
				for ctx.Err() == nil {
					if r, _ := server.try(ctx, http.MethodPost, apiPrefix+route, request); r.status != http.StatusOK {
						refusals.Add(1)
						time.Sleep(100 * time.Millisecond)
					}
				}
			})
		}
		socket := server.dial()
		context.AfterFunc(ctx, func() { socket.Close() })
		clients.Go(func() {
			for socket.WriteJSON(request) == nil {
				_ = socket.readUntil("done") // whatever the outcome, ask again
			}
		})
	}
	return &refusals
}

func BenchmarkHintUnderLoad(b *testing.B) {
	puzzles := corpusLines(b, "9x9-diabolical", "9x9", 100)
	server := startProcess(b, nil)
	refusals := keepBusy(b, server)
	var hints latencies
	for i := 0; b.Loop(); i++ {
		time.Sleep(20 * time.Millisecond) // the server must be woken for each, as by a learner
		began := time.Now()
		r := server.post("/hint", object{"puzzle": puzzles[i%len(puzzles)]})
		hints.add(time.Since(began))
		require.Equal(b, "step", decoded[api.Help](b, r).Kind)
	}
	hints.report(b, "hint")
	b.ReportMetric(float64(refusals.Load()), "costly-refused")
	server.reportMemory(b)
}

// BenchmarkInputSize shows whether ten times the input costs more than ten times as much.
func BenchmarkInputSize(b *testing.B) {
	server := startProcess(b, nil)
	marks := func(count int) []api.Candidate {
		return slices.Repeat([]api.Candidate{{Cell: "r1c3", Digit: 1}}, count)
	}
	inputs := []struct {
		name, route string
		status      int
		body        func(size int) any
	}{
		{"collection", "/parse", http.StatusOK, func(size int) any { return object{"text": strings.Repeat(classicPuzzle+"\n", size)} }},
		{"marks", "/hint", http.StatusOK, func(size int) any {
			return object{"puzzle": "1" + longPuzzle[1:], "level": "basic", "eliminated": marks(size)}
		}},
		{"nonsense", "/solve", http.StatusBadRequest, func(size int) any { return object{"puzzle": strings.Repeat("x", 30*size)} }},
	}
	for _, input := range inputs {
		for _, size := range []int{1000, 10_000} {
			body := encoded(input.body(size))
			b.Run(fmt.Sprintf("%s/%dkB", input.name, len(body)/1000), func(b *testing.B) {
				for b.Loop() {
					r, err := server.try(b.Context(), http.MethodPost, apiPrefix+input.route, body)
					require.NoError(b, err)
					require.Equal(b, input.status, r.status)
				}
			})
		}
	}
}
