package server

import (
	"strings"

	"sudoku-tutor/server/internal/throttle"
)

// largestSmallBoard counts the cells of 9x9. Work on larger boards can cost a thousand times more.
const largestSmallBoard = 81

// lanes keep kinds of work apart, so that cheap work never queues behind costly work.
type lanes struct {
	quick *throttle.Lane // one answer about a small board
	slow  *throttle.Lane // whole puzzles: grading, generating, reading collections
	large *throttle.Lane // any answer about a large board

	// Walkthroughs take turns, a step at a time.
	smallWalks, largeWalks *throttle.Lane
}

func newLanes(l limits) lanes {
	// With two slots or more, one long job does not close its lane.
	half := max(2, l.cores/2)
	return lanes{
		quick:      throttle.NewLane(2*l.cores, l.quickQueue, l.queueWait),
		slow:       throttle.NewLane(half, l.slowQueue, l.queueWait),
		large:      throttle.NewLane(half, l.slowQueue, l.queueWait),
		smallWalks: throttle.NewLane(half, 0, 0),
		largeWalks: throttle.NewLane(half, 0, 0),
	}
}

func (l lanes) forMove(puzzle string) *throttle.Lane  { return bySize(puzzle, l.quick, l.large) }
func (l lanes) forWhole(puzzle string) *throttle.Lane { return bySize(puzzle, l.slow, l.large) }
func (l lanes) forWalk(puzzle string) *throttle.Lane {
	return bySize(puzzle, l.smallWalks, l.largeWalks)
}

func bySize(puzzle string, small, large *throttle.Lane) *throttle.Lane {
	if cells, _, _ := strings.Cut(puzzle, "/"); len(strings.TrimSpace(cells)) > largestSmallBoard {
		return large
	}
	return small
}
