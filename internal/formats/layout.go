package formats

import (
	"slices"
	"strings"

	"sudoku-tutor/grid"
)

// isLayout reports whether a board of symbols names regions rather than digits.
// In a layout neighbours mostly agree, which in a puzzle only empty cells do.
func isLayout(cells []string) bool {
	size := sizeOf(len(cells))
	if size == 0 || slices.ContainsFunc(cells, isEmptyMark) {
		return false
	}
	counts := map[string]int{}
	agreeing := 0
	for i, label := range cells {
		if counts[label]++; counts[label] > size+size/2 {
			return false
		}
		if i%size > 0 && label == cells[i-1] {
			agreeing++
		}
		if i >= size && label == cells[i-size] {
			agreeing++
		}
	}
	// Connected regions have at least size*(size-1) such pairs; the margin allows for typos.
	return 4*agreeing >= 3*size*(size-1) || size <= largestPlain && len(counts) == size && allLetters(cells)
}

// withLayout gives a puzzle the regions that the labels name, one label a cell.
func withLayout(p Puzzle, labels []string) (Puzzle, error) {
	cells := p.givenCells()
	if len(labels) != len(cells) {
		return p, &grid.Error{Problem: grid.WrongLayoutLength, Size: p.Size(), Got: len(labels)}
	}
	firstCell := make([]int, len(labels))
	for i, label := range labels {
		firstCell[i] = slices.IndexFunc(labels, func(other string) bool { return strings.EqualFold(label, other) })
	}
	geometry, err := grid.WithRegions(firstCell)
	if err != nil {
		return p, err
	}
	p.Givens = strings.TrimSuffix(cells+"/"+geometry.Layout(), "/")
	return p, nil
}
