package grid

import (
	"strings"
	"unicode/utf8"
)

const symbols = ".123456789ABCDEFGHIJKLMNOP"

// Parse reads the line form: one character a cell in reading order ('.', '1'-'9',
// then 'A'-'P'), and for an irregular board a slash and one region letter a cell.
// Every digit becomes a given. Digits that clash are accepted; see Position.Conflicts.
func Parse(line string) (*Position, error) {
	cells, layout, hasLayout := strings.Cut(line, "/")
	count := utf8.RuneCountInString(cells)
	size, ok := sizeOf(count)
	if !ok {
		return nil, &Error{Problem: WrongLength, Got: count}
	}
	var buffer [MaxSize * MaxSize]Digit
	givens := buffer[:0]
	for _, symbol := range cells {
		digit, ok := digitOf(symbol)
		if !ok || int(digit) > size {
			return nil, symbolError(UnknownSymbol, size, len(givens), string(symbol))
		}
		givens = append(givens, digit)
	}
	geometry, err := Standard(size)
	if hasLayout {
		geometry, err = parseLayout(layout, size)
	}
	if err != nil {
		return nil, err
	}
	return NewPosition(geometry, givens)
}

func digitOf(symbol rune) (Digit, bool) {
	switch {
	case symbol == '.':
		return 0, true
	case '1' <= symbol && symbol <= '9':
		return Digit(symbol - '0'), true
	case 'A' <= symbol && symbol <= 'P':
		return Digit(symbol-'A') + 10, true
	}
	return 0, false
}

func parseLayout(layout string, size int) (*Geometry, error) {
	if count := utf8.RuneCountInString(layout); count != size*size {
		return nil, &Error{Problem: WrongLayoutLength, Size: size, Got: count}
	}
	labels := make([]int, 0, size*size)
	for _, letter := range layout {
		if letter < 'a' || letter > 'z' {
			return nil, symbolError(UnknownRegion, size, len(labels), string(letter))
		}
		labels = append(labels, int(letter))
	}
	return WithRegions(labels)
}

// FormatCells writes digits, such as a solution, as the part of a line before the slash.
func FormatCells(digits []Digit) string {
	var text strings.Builder
	text.Grow(len(digits))
	for _, d := range digits {
		text.WriteByte(symbols[d])
	}
	return text.String()
}

// Layout returns the part of a line after the slash, or "" for a standard board.
func (g *Geometry) Layout() string {
	if g.regular {
		return ""
	}
	letters := make([]byte, g.CellCount())
	for cell, houses := range g.housesOf {
		letters[cell] = byte('a' + g.Index(houses[Region]))
	}
	return string(letters)
}

// String returns the line form of every digit on the board, given or not.
func (p *Position) String() string {
	cells := FormatCells(p.Digits())
	if layout := p.geometry.Layout(); layout != "" {
		return cells + "/" + layout
	}
	return cells
}
