package server

import (
	"runtime"
	"strings"
	"sync"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/server/internal/throttle"
)

// largestSmallBoard counts the cells of 9x9. Work on larger boards can cost a thousand times more.
const largestSmallBoard = 81

// lanes keep kinds of work apart, so that cheap work never queues behind costly work.
type lanes struct {
	quick *throttle.Lane // one answer about a small board
	slow  *throttle.Lane // whole puzzles: grading, generating, reading collections
	// The same two for large boards.
	largeQuick, largeSlow *throttle.Lane

	// Walkthroughs take turns, a step at a time.
	smallWalks, largeWalks *throttle.Lane
}

// longLanes counts the lanes whose jobs may run for seconds.
const longLanes = 5

// longSlots is at least two, so that one long job does not close its lane.
func longSlots(cores int) int { return max(2, cores/2) }

// claimCores returns how many cores the process has, and gives every slot for
// long work a thread beyond them. When long jobs hold all of Go's threads, a
// request waits 10 ms or more at each hand-over between goroutines; the
// operating system, given the choice, runs a thread that has just woken at once.
var claimCores = sync.OnceValue(func() int {
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + longLanes*longSlots(cores))
	return cores
})

func newLanes(l limits) lanes {
	slots := longSlots(l.cores)
	return lanes{
		quick:      throttle.NewLane(2*l.cores, l.quickQueue, l.queueWait),
		slow:       throttle.NewLane(slots, l.slowQueue, l.queueWait),
		largeQuick: throttle.NewLane(slots, l.slowQueue, l.queueWait),
		largeSlow:  throttle.NewLane(slots, l.slowQueue, l.queueWait),
		smallWalks: throttle.NewLane(slots, 0, 0),
		largeWalks: throttle.NewLane(slots, 0, 0),
	}
}

func (l lanes) forMove(puzzle string) *throttle.Lane  { return bySize(puzzle, l.quick, l.largeQuick) }
func (l lanes) forWhole(puzzle string) *throttle.Lane { return bySize(puzzle, l.slow, l.largeSlow) }
func (l lanes) forWalk(puzzle string) *throttle.Lane {
	return bySize(puzzle, l.smallWalks, l.largeWalks)
}

func (l lanes) forMaking(board string) *throttle.Lane {
	if board == "16x16" || board == "25x25" {
		return l.largeSlow
	}
	return l.slow
}

func (l lanes) forWorksheet(request api.WorksheetRequest) *throttle.Lane {
	for _, task := range request.Kept {
		if lane := l.forWhole(task.Board.Puzzle); lane == l.largeSlow {
			return lane
		}
	}
	if request.Puzzle != "" {
		return l.forWhole(request.Puzzle)
	}
	return l.forMaking(request.Board)
}

func bySize(puzzle string, small, large *throttle.Lane) *throttle.Lane {
	if cells, _, _ := strings.Cut(puzzle, "/"); len(strings.TrimSpace(cells)) > largestSmallBoard {
		return large
	}
	return small
}
