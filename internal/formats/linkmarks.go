package formats

import (
	"fmt"
	"strconv"
	"strings"

	"sudoku-tutor/grid"
)

// A link's marks are VERSION.DOTS.ELIMINATED.NOTES, as frontend/src/sudoku/link.ts writes
// them. Each list is a run of records in base 32: a cell's index, then a mask of its digits.
const (
	marksVersion = "1"
	marksRadix   = 32
	indexWidth   = 2
)

func maskWidth(size int) int {
	const bitsPerSymbol = 5
	return (size + bitsPerSymbol - 1) / bitsPerSymbol
}

// readLinkMarks leaves out the notes, which are a player's jottings and claim nothing.
func (p *Puzzle) readLinkMarks(text string) bool {
	lists := append(strings.Split(text, "."), "", "")
	var dotsRead, eliminatedRead bool
	p.Dots, dotsRead = decodeMarks(lists[1], p.Size())
	p.Eliminated, eliminatedRead = decodeMarks(lists[2], p.Size())
	return lists[0] == marksVersion && dotsRead && eliminatedRead
}

func decodeMarks(text string, size int) (marks []grid.Candidate, ok bool) {
	width := indexWidth + maskWidth(size)
	if len(text)%width != 0 || len(text) > width*size*size {
		return nil, false
	}
	for ; text != ""; text = text[width:] {
		cell, cellErr := strconv.ParseUint(text[:indexWidth], marksRadix, 16)
		mask, maskErr := strconv.ParseUint(text[indexWidth:width], marksRadix, size)
		if cellErr != nil || maskErr != nil || int(cell) >= size*size {
			return nil, false
		}
		for d := range grid.Digits(mask << 1).All() {
			marks = append(marks, grid.Candidate{Cell: grid.Cell(cell), Digit: d})
		}
	}
	return marks, true
}

func (p Puzzle) linkMarks() string {
	return strings.Join([]string{marksVersion, encodeMarks(p.Dots, p.Size()), encodeMarks(p.Eliminated, p.Size()), ""}, ".")
}

func encodeMarks(marks []grid.Candidate, size int) string {
	masks := make([]int64, size*size)
	for _, k := range marks {
		masks[k.Cell] |= 1 << (k.Digit - 1)
	}
	var text strings.Builder
	for cell, mask := range masks {
		if mask != 0 {
			fmt.Fprintf(&text, "%0*s%0*s", indexWidth, strconv.FormatInt(int64(cell), marksRadix), maskWidth(size), strconv.FormatInt(mask, marksRadix))
		}
	}
	return text.String()
}
