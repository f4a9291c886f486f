package solver

import (
	"math/bits"
	"slices"
)

const (
	// activityDecay is what a dead end counts for beside the next one.
	activityDecay = 0.99
	// Activities stay between these. The floor keeps an open cell from scoring zero.
	activityFloor   = 1e-100
	activityCeiling = 1e100
)

// chooser picks the learner's guesses. A guess always places a digit, since
// denying one settles too little.
type chooser struct {
	*formula
	// A candidate's activity grows with each dead end in which it has a part.
	activity []float64
	peak     []float64 // the highest activity in each cell's group
	bonus    float64
	// wanted holds, for each cell's group, the bit it had on the fullest board
	// reached lately. Steering back there keeps a restart from losing ground.
	wanted []uint32
	record int
}

// urgency weighs a cell by its number of options; a filled cell has none.
var urgency = func() (weights [33]float64) {
	for options := 2; options < len(weights); options++ {
		weights[options] = 1 / float64(options)
	}
	return weights
}()

func newChooser(f *formula) chooser {
	return chooser{
		formula:  f,
		activity: slices.Repeat([]float64{activityFloor}, len(f.candidates)),
		peak:     slices.Repeat([]float64{activityFloor}, f.openCells),
		bonus:    1,
		wanted:   make([]uint32, f.openCells),
	}
}

// choose returns a guess in the cell that has the most active candidate for
// the fewest options, or false when every cell is filled.
func (c *chooser) choose() (guess literal, ok bool) {
	chosen, best := 0, 0.0
	for cell, g := range c.groups[:len(c.peak)] {
		weight := urgency[bits.OnesCount32(g.live)]
		if c.peak[cell]*weight <= best {
			continue
		}
		for rest := g.live; rest != 0; rest &= rest - 1 {
			if l := c.member(g, rest); c.activity[l.variable()]*weight > best {
				chosen, guess, best = cell, l, c.activity[l.variable()]*weight
			}
		}
	}
	if best == 0 {
		return 0, false
	}
	if g := c.groups[chosen]; g.live&c.wanted[chosen] != 0 {
		guess = c.member(g, g.live&c.wanted[chosen])
	}
	return guess, true
}

// reward raises the activity of the candidates among the variables behind a dead end.
func (c *chooser) reward(variables []int) {
	for _, variable := range variables {
		if variable < len(c.activity) {
			c.activity[variable] += c.bonus
			if peak := &c.peak[c.groupOf[variable]]; c.activity[variable] > *peak {
				*peak = c.activity[variable]
			}
		}
	}
	if c.bonus /= activityDecay; c.bonus > activityCeiling {
		c.bonus /= activityCeiling
		for _, activities := range [...][]float64{c.activity, c.peak} {
			for i, activity := range activities {
				activities[i] = max(activity/activityCeiling, activityFloor)
			}
		}
	}
}

// remember keeps a trail that has no dead end if it is the longest lately.
func (c *chooser) remember(trail []literal) {
	if len(trail) <= c.record {
		return
	}
	c.record = len(trail)
	for _, l := range trail {
		if l.variable() < len(c.candidates) && l == literalOf(l.variable()) {
			cell := c.groupOf[l.variable()]
			c.wanted[cell] = c.groups[cell].live
		}
	}
}

// lowerRecord lets a somewhat shorter trail take over as the one to steer by.
func (c *chooser) lowerRecord() { c.record -= c.record / 10 }
