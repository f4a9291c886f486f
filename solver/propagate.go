package solver

// truth is what is known about a literal.
type truth int8

const (
	isFalse truth = iota - 1
	unknown
	isTrue
)

// reason says why a literal is true. Its low bits give the kind, and the rest
// the false literal, group or clause of that kind.
type reason int32

const (
	noReason  reason = iota // a guess, or a fact that needs none
	byRival                 // another member of one of its groups is true
	byGroup                 // the other members of a group are false
	byClause                // the other literals of a clause are false
	kindBits  = 2
	kindField = 1<<kindBits - 1
)

func (r reason) of(subject int32) reason { return r | reason(subject<<kindBits) }

func (r reason) kind() reason { return r & kindField }

func (r reason) subject() int32 { return int32(r >> kindBits) }

// origin tells how a variable got its value.
type origin struct {
	level  int32 // the number of guesses in force
	reason reason
}

// assignment is what the guesses so far have been found to imply.
type assignment struct {
	values     []truth   // by literal
	origins    []origin  // by variable
	trail      []literal // the true literals, oldest first
	guesses    []int     // where each guess stands in trail
	propagated int       // how much of trail the groups have been told
}

func newAssignment(variables int) assignment {
	return assignment{
		values:  make([]truth, 2*variables),
		origins: make([]origin, variables),
		trail:   make([]literal, 0, variables),
	}
}

func (a *assignment) level() int { return len(a.guesses) }

func (a *assignment) assign(l literal, why reason) {
	a.values[l], a.values[l.not()] = isTrue, isFalse
	a.origins[l.variable()] = origin{int32(len(a.guesses)), why}
	a.trail = append(a.trail, l)
}

// backjump undoes all but the first level guesses, and what followed from them.
func (s *learner) backjump(level int) {
	if level == s.level() {
		return
	}
	kept := s.guesses[level]
	values, groups := s.values, s.groups
	for _, l := range s.trail[kept:] {
		values[l], values[l.not()] = unknown, unknown
	}
	for _, l := range s.trail[kept:min(s.propagated+1, len(s.trail))] {
		for _, at := range s.seatsOf(l.not()) {
			groups[at.group].live |= at.bit
		}
	}
	s.trail, s.guesses, s.propagated = s.trail[:kept], s.guesses[:level], kept
}

// propagate draws every forced conclusion. At a dead end it returns literals
// that are all false though one must be true. Groups go before clauses: they
// are cheaper, and their reasons are shorter.
func (s *learner) propagate() (broken []literal) {
	for next := s.propagated; next < len(s.trail) && broken == nil; next++ {
		if broken = s.propagateGroups(); broken == nil && len(s.clauses.watches[s.trail[next].not()]) > 0 {
			broken = s.visitWatches(s.trail[next].not())
		}
	}
	return broken
}

func (s *learner) propagateGroups() (broken []literal) {
	values, groups := s.values, s.groups
	for ; s.propagated < len(s.trail); s.propagated++ {
		l := s.trail[s.propagated]
		for _, at := range s.seatsOf(l.not()) {
			g := &groups[at.group]
			if g.live &^= at.bit; g.live&(g.live-1) != 0 {
				continue
			}
			if g.live == 0 {
				return s.membersOf(at.group)
			}
			switch last := s.member(*g, g.live); values[last] {
			case unknown:
				s.assign(last, byGroup.of(at.group))
			case isFalse:
				return s.membersOf(at.group)
			}
		}
		for _, at := range s.seatsOf(l) {
			g := groups[at.group]
			for rivals := g.live &^ at.bit; rivals != 0; rivals &= rivals - 1 {
				switch rival := s.member(g, rivals); values[rival] {
				case unknown:
					s.assign(rival.not(), byRival.of(int32(l.not())))
				case isTrue:
					s.scratch.pair = [2]literal{l.not(), rival.not()}
					return s.scratch.pair[:]
				}
			}
		}
	}
	return nil
}
