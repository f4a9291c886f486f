package solver

import (
	"math/bits"

	"sudoku-tutor/grid"
)

// pairing says, for each of n things, which of n others it may be paired with:
// cells with digits in a house, or houses with crossing houses for a digit.
type pairing []uint32

// narrow drops the pairs that are part of no perfect matching. It reports false
// when there is no such matching, as when k digits have fewer than k places.
func (p pairing) narrow() bool {
	m := matcher{options: p}
	for thing := range p {
		if m.visited = 0; !m.augment(thing) {
			return false
		}
	}
	// A thing can switch partners exactly when the partners thus displaced
	// can move on in a cycle that ends at the one it gave up.
	var reaches [32]uint32
	for partner := range p {
		reaches[partner] = p[m.owners[partner]]
	}
	for via := range p {
		for partner := range p {
			reaches[partner] |= reaches[via] & -(reaches[partner] >> via & 1)
		}
	}
	for partner := range p {
		options := &p[m.owners[partner]]
		for rest := *options; rest != 0; rest &= rest - 1 {
			if other := bits.TrailingZeros32(rest); reaches[other]>>partner&1 == 0 {
				*options &^= 1 << other
			}
		}
	}
	return true
}

// matcher grows a matching by augmenting paths.
type matcher struct {
	options        pairing
	owners         [32]int
	taken, visited uint32
}

func (m *matcher) augment(thing int) bool {
	if free := m.options[thing] &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.owners[bits.TrailingZeros32(free)] = thing
		return true
	}
	for m.options[thing]&^m.visited != 0 {
		partner := bits.TrailingZeros32(m.options[thing] &^ m.visited)
		m.visited |= 1 << partner
		if m.augment(m.owners[partner]) {
			m.owners[partner] = thing
			return true
		}
	}
	return false
}

// marks holds the digits that each cell may have; a filled cell has just its own.
type marks struct {
	geometry *grid.Geometry
	options  []grid.Digits
	changed  bool
}

func marksOf(p *grid.Position) *marks {
	m := &marks{geometry: p.Geometry(), options: make([]grid.Digits, p.Geometry().CellCount())}
	for c := range m.geometry.CellCount() {
		m.options[c] = p.Candidates(c).With(p.Digit(c)).Without(0)
	}
	return m
}

// narrow applies the matching check to every house and digit until it removes
// nothing more, and reports false if one fails. Clause learning needs
// exponential time to see what this sees at once.
func (m *marks) narrow() bool {
	for m.changed = true; m.changed; {
		m.changed = false
		for h := range m.geometry.HouseCount() {
			if !m.narrowHouse(h) {
				return false
			}
		}
		for d := range m.geometry.AllDigits().All() {
			if !m.narrowDigit(d) {
				return false
			}
		}
	}
	return true
}

func (m *marks) narrowHouse(h grid.House) bool {
	cells := m.geometry.Cells(h)
	p := make(pairing, 0, grid.MaxSize)
	for _, c := range cells {
		p = append(p, uint32(m.options[c]>>1))
	}
	if !p.narrow() {
		return false
	}
	for i, c := range cells {
		m.keep(c, grid.Digits(p[i]<<1))
	}
	return true
}

// narrowDigit pairs rows with columns, columns with regions and regions with rows.
func (m *marks) narrowDigit(d grid.Digit) bool {
	g := m.geometry
	places := make([]grid.Cell, 0, maxCells)
	for c := range g.CellCount() {
		if m.options[c].Has(d) {
			places = append(places, c)
		}
	}
	for kind := range 3 {
		pair := func(c grid.Cell) (thing int, partner uint32) {
			houses, next := g.Houses(c), (kind+1)%3
			return int(houses[kind]) - kind*g.Size(), 1 << (int(houses[next]) - next*g.Size())
		}
		p := make(pairing, grid.MaxSize)[:g.Size()]
		for _, c := range places {
			thing, partner := pair(c)
			p[thing] |= partner
		}
		if !p.narrow() {
			return false
		}
		for _, c := range places {
			if thing, partner := pair(c); p[thing]&partner == 0 {
				m.keep(c, m.options[c].Without(d))
			}
		}
	}
	return true
}

func (m *marks) keep(c grid.Cell, options grid.Digits) {
	m.changed = m.changed || options != m.options[c]
	m.options[c] = options
}
