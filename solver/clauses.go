package solver

import "slices"

// clauseStore holds clauses: lists of literals of which at least one is true.
// They lie end to end in one array, each after a header, and are known by where
// they start. A clause is looked at only when one of its first two literals,
// which watch it, becomes false.
type clauseStore struct {
	words   []literal
	watches [][]watch // by literal
}

type watch struct {
	clause  int32
	blocker literal // a literal of the clause; while it is true there is nothing to do
}

// The words of a clause's header.
const (
	sizeWord   = iota
	spreadWord // how many levels its literals had; the fewer, the more useful it tends to be
	idleWord   // 1 if it has taken part in no dead end since the last purge
	headerSize
)

// permanent is the spread of a clause that does not follow from the groups.
const permanent = 0

func (c *clauseStore) literals(clause int32) []literal {
	start := clause + headerSize
	return c.words[start : start+int32(c.words[clause+sizeWord])]
}

func (c *clauseStore) after(clause int32) int32 {
	return clause + headerSize + int32(c.words[clause+sizeWord])
}

// cost ranks a clause for the purge.
func (c *clauseStore) cost(clause int32) int {
	return int(c.words[clause+spreadWord] << c.words[clause+idleWord])
}

func (c *clauseStore) add(literals []literal, spread int) int32 {
	clause := int32(len(c.words))
	c.words = append(append(c.words, literal(len(literals)), literal(spread), 0), literals...)
	c.watch(clause)
	return clause
}

func (c *clauseStore) watch(clause int32) {
	literals := c.literals(clause)
	c.watches[literals[0]] = append(c.watches[literals[0]], watch{clause, literals[1]})
	c.watches[literals[1]] = append(c.watches[literals[1]], watch{clause, literals[0]})
}

// assert adds a clause whose first literal is the only one that is not false,
// and whose second was the last to become so.
func (s *learner) assert(clause []literal, spread int) {
	if len(clause) == 1 {
		s.assign(clause[0], noReason)
	} else {
		s.assign(clause[0], byClause.of(s.clauses.add(clause, spread)))
	}
}

// visitWatches deals with the clauses watched by a literal that has become
// false, and returns one that is broken, if any.
func (s *learner) visitWatches(lost literal) (broken []literal) {
	values, watches := s.values, s.clauses.watches[lost]
	kept := 0
	for _, w := range watches {
		if values[w.blocker] != isTrue && broken == nil {
			literals := s.clauses.literals(w.clause)
			other := literals[0] ^ literals[1] ^ lost
			w.blocker = other
			if values[other] != isTrue {
				switch spare := firstNotFalse(literals, values); {
				case spare > 0 && values[literals[spare]] == isTrue:
					w.blocker = literals[spare]
				case spare > 0:
					literals[0], literals[1], literals[spare] = other, literals[spare], lost
					s.clauses.watches[literals[1]] = append(s.clauses.watches[literals[1]], w)
					continue
				case values[other] == unknown:
					literals[0], literals[1] = other, lost
					s.assign(other, byClause.of(w.clause))
				default:
					s.clauses.words[w.clause+idleWord] = 0
					broken = literals
				}
			}
		}
		watches[kept] = w
		kept++
	}
	s.clauses.watches[lost] = watches[:kept]
	return broken
}

// firstNotFalse finds a literal to take over a watch, or returns 0.
func firstNotFalse(literals []literal, values []truth) int {
	for i := 2; i < len(literals); i++ {
		if values[literals[i]] != isFalse {
			return i
		}
	}
	return 0
}

// purge forgets the costlier half of the learnt clauses, except those that are
// now a reason. This bounds both memory and the time that a step takes.
func (s *learner) purge() {
	c := &s.clauses
	costs := []int{permanent + 1}
	for clause := int32(0); int(clause) < len(c.words); clause = c.after(clause) {
		costs = append(costs, c.cost(clause))
		for _, l := range c.literals(clause)[:2] {
			c.watches[l] = c.watches[l][:0]
		}
	}
	slices.Sort(costs)
	median := max(costs[len(costs)/2], permanent+1)

	var end, next int32
	for clause := int32(0); int(clause) < len(c.words); clause = next {
		next = c.after(clause)
		first := c.literals(clause)[0]
		why := &s.origins[first.variable()].reason
		if s.values[first] == isTrue && *why == byClause.of(clause) {
			*why = byClause.of(end)
		} else if c.cost(clause) >= median {
			continue
		}
		copy(c.words[end:], c.words[clause:next])
		c.words[end+idleWord] = 1
		c.watch(end)
		end += next - clause
	}
	c.words = c.words[:end]
}
