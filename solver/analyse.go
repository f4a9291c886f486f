package solver

// analysis is the working space of learnFrom.
type analysis struct {
	met     []bool // by variable
	touched []int  // the variables for which met is set
	clause  []literal
	pair    [2]literal
}

// learnFrom traces a dead end back to the nearest literal that alone, given the
// earlier guesses, leads to it. It learns a clause against that literal and
// jumps to the first level at which the clause applies.
func (s *learner) learnFrom(broken []literal) {
	a := &s.scratch
	a.clause, a.touched = append(a.clause[:0], 0), a.touched[:0]
	at := len(s.trail)
	for pending := s.meet(broken); ; pending += s.meet(s.causes(s.trail[at])) {
		for at--; !a.met[s.trail[at].variable()]; {
			at--
		}
		if pending--; pending == 0 {
			break
		}
	}
	a.clause[0] = s.trail[at].not()
	for _, variable := range a.touched {
		a.met[variable] = false
	}
	s.chooser.reward(a.touched)
	level, spread := s.arrange(a.clause)
	s.backjump(level)
	s.assert(a.clause, spread)
}

// meet takes in false literals. Those of earlier levels join the clause; it
// returns how many new ones are of this level, and so have yet to be traced.
func (s *learner) meet(literals []literal) (current int) {
	a := &s.scratch
	for _, l := range literals {
		variable := l.variable()
		level := int(s.origins[variable].level)
		if a.met[variable] || level == 0 {
			continue
		}
		a.met[variable], a.touched = true, append(a.touched, variable)
		if level == s.level() {
			current++
		} else {
			a.clause = append(a.clause, l)
		}
	}
	return current
}

// causes returns the false literals that forced l, perhaps with l among them.
func (s *learner) causes(l literal) []literal {
	switch why := s.origins[l.variable()].reason; why.kind() {
	case byRival:
		s.scratch.pair[0] = literal(why.subject())
		return s.scratch.pair[:1]
	case byGroup:
		return s.membersOf(why.subject())
	default:
		s.clauses.words[why.subject()+idleWord] = 0
		return s.clauses.literals(why.subject())
	}
}

// arrange moves the latest of a new clause's earlier literals to second place.
// It returns that literal's level and the number of levels in the clause.
func (s *learner) arrange(clause []literal) (latest, spread int) {
	var present [maxCells + 1]bool
	spread = 1
	for i := 1; i < len(clause); i++ {
		level := int(s.origins[clause[i].variable()].level)
		if !present[level] {
			present[level] = true
			spread++
		}
		if level > latest {
			latest, clause[1], clause[i] = level, clause[i], clause[1]
		}
	}
	return latest, spread
}
