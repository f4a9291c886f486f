package techniques

import (
	"slices"

	"sudoku-tutor/grid"
)

// linkGroups adds a strong link for each way in which two other houses share out a digit's places in a house.
func (g *chainGraph) linkGroups(fact int32) {
	options := g.options(fact)
	var tried []int32
	for _, k := range options {
		for _, crossing := range g.factsOf[k][1:] {
			if crossing == fact || slices.Contains(tried, crossing) {
				continue
			}
			tried = append(tried, crossing)
			var buffers [2][grid.MaxSize]int32
			inside, outside := buffers[0][:0], buffers[1][:0]
			for _, option := range options {
				if slices.Contains(g.factsOf[option][1:], crossing) {
					inside = append(inside, option)
				} else {
					outside = append(outside, option)
				}
			}
			if len(inside) > 1 && len(outside) > 0 && g.shareAnotherHouse(outside, fact) {
				g.join(g.node(slices.Clone(inside)), g.node(slices.Clone(outside)), fact)
			}
		}
	}
}

func (g *chainGraph) shareAnotherHouse(group []int32, except int32) bool {
	for slot, fact := range g.factsOf[group[0]] {
		elsewhere := func(k int32) bool { return g.factsOf[k][slot] != fact }
		if fact != except && !slices.ContainsFunc(group, elsewhere) {
			return true
		}
	}
	return false
}

// linkSets adds the links of a house's almost locked sets: without one of its digits, a set holds all the others.
func (g *chainGraph) linkSets(a *Analysis, h grid.House, work *budget) {
	// A set that leaves out one cell of the house says no more than a weak link in that cell.
	largest := min(largestChainSet, a.missing(h).Len()-2)
	var grow func(cells []grid.Cell, digits grid.Digits, rest []grid.Cell)
	grow = func(cells []grid.Cell, digits grid.Digits, rest []grid.Cell) {
		if len(cells) > 1 && digits.Len() == len(cells)+1 {
			if first, _ := a.sharedHouse(cells...); first == h {
				g.linkSet(a, chainSet{house: h, cells: slices.Clone(cells)}, digits)
			}
		}
		if len(cells) >= largest || !work.spend(len(rest)) {
			return
		}
		for i, c := range rest {
			if more := a.pos.Candidates(c); more != 0 && (digits|more).Len() <= largest+1 {
				grow(append(cells, c), digits|more, rest[i+1:])
			}
		}
	}
	grow(make([]grid.Cell, 0, largestChainSet), 0, a.geo.Cells(h))
}

func (g *chainGraph) linkSet(a *Analysis, set chainSet, digits grid.Digits) {
	for d := range digits.All() {
		var members []int32
		for _, c := range set.cells {
			if a.pos.Candidates(c).Has(d) {
				members = append(members, g.number(a, c, d))
			}
		}
		set.nodes = append(set.nodes, g.node(members))
	}
	for _, from := range set.nodes {
		for _, to := range set.nodes {
			if from != to {
				g.links = append(g.links, strongLink{from, to, int32(len(g.sets)), int32(len(set.cells))})
			}
		}
	}
	g.sets = append(g.sets, set)
	g.heaviest = max(g.heaviest, len(set.cells))
}
