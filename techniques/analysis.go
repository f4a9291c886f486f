package techniques

import (
	"context"
	"iter"
	"math/bits"

	"sudoku-tutor/grid"
)

// Analysis is a fixed position with the indexes that finders share, each built
// on first use. It and the analyses derived from it belong to one goroutine.
type Analysis struct {
	ctx    context.Context //nolint:containedctx // finders are lazy, so they outlive the call that made them
	pos    *grid.Position
	geo    *grid.Geometry
	layout *layout
	unique bool

	// placeMasks has, for each house and digit, a bit for each of the house's cells that can take it.
	placeMasks [][grid.MaxSize + 1]uint32
	indexes    []builtIndex
}

// Analyse takes a copy of the position. unique says that it is proven to have exactly one solution.
func Analyse(ctx context.Context, p *grid.Position, unique bool) *Analysis {
	return &Analysis{ctx: ctx, pos: p.Clone(), geo: p.Geometry(), layout: newLayout(p.Geometry()), unique: unique}
}

// After returns the analysis of the position that the steps lead to.
func (a *Analysis) After(steps ...Step) *Analysis {
	next := &Analysis{ctx: a.ctx, pos: a.pos.Clone(), geo: a.geo, layout: a.layout, unique: a.unique}
	for i := range steps {
		next.pos.Apply(steps[i].Deduction)
	}
	return next
}

// Position returns the position analysed, which must not be changed.
func (a *Analysis) Position() *grid.Position { return a.pos }

// places returns where a house can take a digit: bit i stands for its i-th cell.
// It is zero when the house has the digit already.
func (a *Analysis) places(h grid.House, d grid.Digit) uint32 {
	if a.placeMasks == nil {
		a.buildPlaces()
	}
	return a.placeMasks[h][d]
}

func (a *Analysis) buildPlaces() {
	a.placeMasks = make([][grid.MaxSize + 1]uint32, a.geo.HouseCount())
	for h := range a.geo.HouseCount() {
		masks := &a.placeMasks[h]
		for i, c := range a.geo.Cells(h) {
			for rest := a.pos.Candidates(c); rest != 0; rest &= rest - 1 {
				masks[rest.First()] |= 1 << i
			}
		}
	}
}

func (a *Analysis) placeCount(h grid.House, d grid.Digit) int {
	return bits.OnesCount32(a.places(h, d))
}

// placeCells lists where a house can take a digit, in reading order.
func (a *Analysis) placeCells(h grid.House, d grid.Digit) []grid.Cell {
	return a.cellsAt(h, a.places(h, d))
}

// cellsAt lists the cells of a house that a mask of places stands for.
func (a *Analysis) cellsAt(h grid.House, mask uint32) []grid.Cell {
	cells := make([]grid.Cell, 0, bits.OnesCount32(mask))
	for ; mask != 0; mask &= mask - 1 {
		cells = append(cells, a.geo.Cells(h)[bits.TrailingZeros32(mask)])
	}
	return cells
}

// missing returns the digits that a house lacks.
func (a *Analysis) missing(h grid.House) grid.Digits {
	lacking := a.geo.AllDigits()
	for _, c := range a.geo.Cells(h) {
		lacking = lacking.Without(a.pos.Digit(c))
	}
	return lacking
}

// houses yields the houses of one kind.
func (a *Analysis) houses(kind grid.HouseKind) iter.Seq[grid.House] {
	return func(yield func(grid.House) bool) {
		for i := range a.geo.Size() {
			if !yield(a.geo.House(kind, i)) {
				return
			}
		}
	}
}

// index is something derived from a position that several finders want.
// Declare one as a package variable and read it with of.
type index[T any] struct{ build func(*Analysis) T }

type builtIndex struct{ key, value any }

func (ix *index[T]) of(a *Analysis) T {
	for _, built := range a.indexes {
		if built.key == any(ix) {
			value, _ := built.value.(T)
			return value
		}
	}
	value := ix.build(a)
	a.indexes = append(a.indexes, builtIndex{ix, value})
	return value
}

// holders gives, for each digit, the cells that have it as a candidate.
var holders = index[[]cellSet]{func(a *Analysis) []cellSet {
	sets := make([]cellSet, a.geo.Size()+1)
	for c := range a.geo.CellCount() {
		for rest := a.pos.Candidates(c); rest != 0; rest &= rest - 1 {
			sets[rest.First()].add(c)
		}
	}
	return sets
}}
