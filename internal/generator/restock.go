package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/tutor"
	"sudoku-tutor/techniques"
)

// Stockroom repairs and fills a bank.
type Stockroom struct {
	bank   bank
	random *rand.Rand
}

// NewStockroom starts from the text of a bank, which may be empty.
func NewStockroom(text string, seed int64) *Stockroom {
	return &Stockroom{bank: parseBank(text), random: newRandom(seed)}
}

// String returns the text of the bank.
func (s *Stockroom) String() string { return s.bank.String() }

// bankedGoals lists what is worth banking for a board: everything possible that is not found at once.
func bankedGoals(b board) []goal {
	var goals []goal
	for level := techniques.Intermediate; level <= techniques.Master; level++ {
		goals = append(goals, levelGoal(level))
	}
	for _, technique := range techniques.Catalogue() {
		if technique.ID != techniques.Backtracking && !slices.Contains(onSmallestBoard, technique.ID) {
			goals = append(goals, techniqueGoal(technique))
		}
	}
	return slices.DeleteFunc(goals, func(g goal) bool { return impossible(b, g) != nil })
}

// shelfSize is smaller for big boards, whose puzzles are slow to check.
func (b board) shelfSize() int {
	switch {
	case b.name == defaultBoard:
		return 6
	case b.size <= plainSize:
		return 3
	}
	return 1
}

// Repair gives each puzzle that no longer meets its goal a look in which it does, or else drops it.
func (s *Stockroom) Repair(ctx context.Context) (dropped int) {
	old := s.bank
	s.bank = bank{}
	for _, b := range boards {
		for _, g := range bankedGoals(b) {
			at := shelf{b.name, g.name}
			for _, line := range old[at] {
				if repaired, ok := s.repaired(ctx, g, line); ok {
					s.bank[at] = append(s.bank[at], repaired)
				} else {
					dropped++
				}
			}
		}
	}
	return dropped
}

func (s *Stockroom) repaired(ctx context.Context, g goal, line string) (string, bool) {
	p, ok := unpack(ctx, line)
	if !ok {
		return "", false
	}
	look, ok := g.verify(ctx, p)
	if !ok {
		if look, ok = g.someLook(ctx, p, s.random); !ok {
			return "", false
		}
	}
	return look.Position.String(), true
}

// Fill looks for puzzles for the named goals, or for all, until ctx ends or their shelves are full.
// It returns the goals that still have no puzzle.
func (s *Stockroom) Fill(ctx context.Context, boardName string, only []string) (missing []string, err error) {
	b, _, err := Request{Board: boardName}.resolve()
	if err != nil {
		return nil, err
	}
	goals := slices.DeleteFunc(bankedGoals(b), func(g goal) bool { return len(only) > 0 && !slices.Contains(only, g.name) })
	for len(goals) > 0 && ctx.Err() == nil {
		for s.harvest(ctx, b, goals) {
			goals = slices.DeleteFunc(goals, func(g goal) bool { return s.full(b, g) })
		}
		s.hunt(ctx, b, goals)
		goals = slices.DeleteFunc(goals, func(g goal) bool { return s.full(b, g) })
	}
	for _, g := range goals {
		if len(s.bank[shelf{b.name, g.name}]) == 0 {
			missing = append(missing, g.name)
		}
	}
	return missing, nil
}

func (s *Stockroom) full(b board, g goal) bool {
	return len(s.bank[shelf{b.name, g.name}]) >= b.shelfSize()
}

func (s *Stockroom) add(b board, g goal, p Puzzle) {
	at := shelf{b.name, g.name}
	s.bank[at] = append(s.bank[at], p.Position.String())
}

// harvest grades random drafts until one fits a shelf, and reports whether one did.
func (s *Stockroom) harvest(ctx context.Context, b board, goals []goal) (found bool) {
	level := techniques.Basic
	for _, g := range goals {
		level = max(level, g.level)
	}
	for i := 0; i < b.drafts && !found && ctx.Err() == nil; i++ {
		d := b.newDraft(s.random)
		d.dig(ctx, s.random, b.deadEnds[s.random.IntN(int(level)+1)])
		p, used, err := grade(ctx, d.puzzle())
		for _, g := range goals {
			if err == nil && !s.full(b, g) && g.metBy(used) && g.staysWithin(used) {
				s.add(b, g, p)
				found = true
			}
		}
	}
	return found
}

// hunt climbs towards each technique in turn, more often the emptier its shelf.
func (s *Stockroom) hunt(ctx context.Context, b board, goals []goal) {
	for _, i := range s.random.Perm(len(goals)) {
		g := goals[i]
		stocked := len(s.bank[shelf{b.name, g.name}])
		if technique, ok := techniques.Lookup(g.name); ok && !s.full(b, g) && s.random.IntN(1+stocked*stocked) == 0 {
			if p, found := s.climb(ctx, b, g, technique); found {
				s.add(b, g, p)
			}
		}
	}
}

// patience is how many changes without progress end a climb. A small board soon runs out of them, and a big one's are slow.
func (b board) patience() int {
	if b.size == plainSize {
		return 250
	}
	return 30
}

// climb moves a few givens at a time, and keeps each change that is no further from needing the technique.
func (s *Stockroom) climb(ctx context.Context, b board, g goal, technique techniques.Technique) (Puzzle, bool) {
	current, best := b.newDraft(s.random), 0.0
	for idle := 0; idle < b.patience() && ctx.Err() == nil; idle++ {
		next := s.neighbour(ctx, current, b.deadEnds[g.level])
		nearness, used := g.nearness(ctx, next.puzzle(), technique)
		if used {
			next.soften(ctx, g)
			if p, found := g.verify(ctx, next.puzzle()); found {
				return p, true
			}
		}
		if nearness > best {
			idle = 0
		}
		if nearness >= best {
			current, best = next, nearness
		}
	}
	return Puzzle{}, false
}

// neighbour fills a few holes in and digs anew. Half the time it then fills one
// more, since many patterns need a given that uniqueness does not.
func (s *Stockroom) neighbour(ctx context.Context, d *draft, deadEnds int) *draft {
	next := &draft{geometry: d.geometry, solution: d.solution, holes: slices.Clone(d.holes)}
	fillSome := func(count int) {
		s.random.Shuffle(len(next.holes), func(i, j int) { next.holes[i], next.holes[j] = next.holes[j], next.holes[i] })
		next.holes = next.holes[min(count, len(next.holes)):]
	}
	fillSome(1 + s.random.IntN(3))
	next.dig(ctx, s.random, deadEnds)
	fillSome(s.random.IntN(2))
	return next
}

// nearness is the difficulty of the hardest step that the technique could have stood in for.
func (g goal) nearness(ctx context.Context, p tutor.Puzzle, target techniques.Technique) (nearness float64, used bool) {
	const unrelated = 0.1 // a hard puzzle is a better start than an easy one
	position := p.Position.Clone()
	for step, technique := range walk(ctx, p, tutor.Toolbox{Level: g.level}) {
		if g.wanted(technique) {
			return g.ceiling + 1, true
		}
		difficulty := min(technique.Difficulty, g.ceiling)
		nearness = max(nearness, unrelated*difficulty)
		if difficulty > nearness && len(step.Witnesses)+len(step.Dots) == 0 && hasUse(ctx, position, target) {
			nearness = difficulty
		}
		if technique.Difficulty > g.ceiling {
			break
		}
		position.Apply(step.Deduction)
	}
	return nearness, false
}

func hasUse(ctx context.Context, position *grid.Position, technique techniques.Technique) bool {
	for range technique.Find(techniques.Analyse(ctx, position, true)) {
		return true
	}
	return false
}

// soften fills in a hole, if there is one that leaves the wanted step and takes all harder ones away.
func (d *draft) soften(ctx context.Context, g goal) {
	if g.probe(ctx, d.puzzle()) == met {
		return
	}
	for i := range d.holes {
		if fewer := slices.Delete(slices.Clone(d.holes), i, i+1); g.probe(ctx, d.with(fewer)) == met {
			d.holes = fewer
			return
		}
	}
}
