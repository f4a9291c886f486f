package phrases

import (
	"slices"
	"strconv"
	"strings"

	"sudoku-tutor/grid"
)

// Ref is an argument that stands for the text of another phrase, given by its id.
type Ref string

// TechniqueName refers to a technique's name.
func TechniqueName(id string) Ref { return Ref("technique." + id + ".name") }

// noun wraps a phrase's argument in a type whose methods a template can call.
func (b *Book) noun(value any, brief bool) any {
	switch v := value.(type) {
	case grid.Cell:
		return cellsNoun{b, []grid.Cell{v}, brief}
	case []grid.Cell:
		return cellsNoun{b, v, brief}
	case grid.House:
		return housesNoun{b, []grid.House{v}}
	case []grid.House:
		return housesNoun{b, v}
	case grid.Digit:
		return digitsNoun{b, grid.DigitsOf(v)}
	case grid.Digits:
		return digitsNoun{b, v}
	case []grid.Candidate:
		return candidatesNoun{b, v}
	case Ref:
		return b.Say(string(v), nil)
	}
	return value
}

type nounKey struct{ id, form, first, second string }

// decline words a noun of nouns.LANG.toml, in the nominative if the language lacks the form.
func (b *Book) decline(id, form, first, second string) string {
	key := nounKey{id, form, first, second}
	words, known := b.nouns[key]
	if !known {
		if !b.Has("noun." + id + "." + form) {
			form = "nom"
		}
		words = b.Say("noun."+id+"."+form, Args{"First": first, "Second": second})
		if b.nouns == nil {
			b.nouns = map[nounKey]string{}
		}
		b.nouns[key] = words
	}
	return words
}

// list joins words with commas and a last "and" or "or".
func (b *Book) list(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + b.decline(conjunction, "nom", "", "") + " " + words[last]
}

// cellsNoun is one cell or several: "row 3, column 5".
type cellsNoun struct {
	book  *Book
	cells []grid.Cell
	brief bool
}

func (n cellsNoun) words(form, conjunction string) string {
	names := make([]string, len(n.cells))
	for i, c := range n.cells {
		row, column := n.book.geometry.Coordinates(c)
		name := n.book.decline("cell", form, strconv.Itoa(row+1), strconv.Itoa(column+1))
		names[i] = n.book.mention(name, n.cells[i:i+1], nil)
	}
	return n.book.list(names, conjunction)
}

func (n cellsNoun) String() string { return n.words("nom", "and") }

// In is "in row 3, column 5", or in a brief phrase the same as InShort.
func (n cellsNoun) In() string {
	if n.brief {
		return n.InShort()
	}
	return n.words("in", "and")
}

// Which follows the word for a cell: "in row 3, column 5", or in a brief phrase just "r3c5".
func (n cellsNoun) Which() string {
	if n.brief {
		return n.Short()
	}
	return n.In()
}

// InShort is "in r3c5 and r3c6", "w polach w3k5 i w3k6".
func (n cellsNoun) InShort() string {
	noun := "named-cell"
	if len(n.cells) > 1 {
		noun += "s"
	}
	return n.book.decline(noun, "in", "", "") + " " + n.Short()
}

// Short is "r3c5 and r3c6". It is not for beginners.
func (n cellsNoun) Short() string { return n.words("short", "and") }

// ShortOr is "r3c5 or r3c6".
func (n cellsNoun) ShortOr() string { return n.words("short", "or") }

// As lets the template's own words stand for the cells.
func (n cellsNoun) As(words string) string { return n.book.mention(words, n.cells, nil) }

// housesNoun is one house or several: "row 3", "columns 2 and 5", "the top left region".
type housesNoun struct {
	book   *Book
	houses []grid.House
}

var houseNouns = [...]string{grid.Row: "row", grid.Column: "column", grid.Region: "region"}

func (n housesNoun) words(form string) string {
	g := n.book.geometry
	houses := slices.Clone(n.houses)
	slices.Sort(houses)
	houses = slices.Compact(houses)
	var names []string
	for kind, id := range houseNouns {
		var group []grid.House
		var numbers []string
		for _, h := range houses {
			if g.Kind(h) != grid.HouseKind(kind) {
				continue
			}
			if place, named := regionPlace(g, h); named {
				names = append(names, n.book.mention(n.book.decline(place, form, "", ""), nil, []grid.House{h}))
				continue
			}
			group, numbers = append(group, h), append(numbers, strconv.Itoa(g.Index(h)+1))
		}
		if len(group) > 1 {
			id += "s"
		}
		if len(group) > 0 {
			names = append(names, n.book.mention(n.book.decline(id, form, n.book.list(numbers, "and"), ""), nil, group))
		}
	}
	return n.book.list(names, "and-also")
}

var (
	bands  = map[int][]string{2: {"top", "bottom"}, 3: {"top", "middle", "bottom"}}
	stacks = map[int][]string{2: {"left", "right"}, 3: {"left", "middle", "right"}}
)

// regionPlace names a region by where it lies, on boards small enough for that.
func regionPlace(g *grid.Geometry, h grid.House) (string, bool) {
	// A board has as many stacks as a region has rows, and as many bands as it has columns.
	across, down, _ := g.RegionShape()
	if g.Kind(h) != grid.Region || bands[down] == nil {
		return "", false
	}
	return bands[down][g.Index(h)/across] + "-" + stacks[across][g.Index(h)%across], true
}

func (n housesNoun) String() string { return n.words("nom") }

// In is "in row 3", "w wierszu 3".
func (n housesNoun) In() string { return n.words("in") }

// Gen is the genitive: "wiersza 3".
func (n housesNoun) Gen() string { return n.words("gen") }

// Acc is the accusative: "kolumnę 5".
func (n housesNoun) Acc() string { return n.words("acc") }

// Kind is "row", "column" or "region" in every language, for a template to choose a gender by.
func (n housesNoun) Kind() string { return houseNouns[n.book.geometry.Kind(n.houses[0])] }

// This is "this row".
func (n housesNoun) This() string { return n.As(n.book.decline("this-"+n.Kind(), "nom", "", "")) }

// InThis is "in this row".
func (n housesNoun) InThis() string { return n.As(n.book.decline("this-"+n.Kind(), "in", "", "")) }

// GenThis is the genitive of This: "tego wiersza".
func (n housesNoun) GenThis() string { return n.As(n.book.decline("this-"+n.Kind(), "gen", "", "")) }

// As lets the template's own words stand for the houses.
func (n housesNoun) As(words string) string { return n.book.mention(words, nil, n.houses) }

// digitsNoun is one digit or several, in the reader's alphabet: "1, 4 and 7".
type digitsNoun struct {
	book   *Book
	digits grid.Digits
}

func (n digitsNoun) words(conjunction string) string {
	var symbols []string
	for d := range n.digits.All() {
		symbols = append(symbols, n.book.alphabet.Symbol(d))
	}
	return n.book.list(symbols, conjunction)
}

func (n digitsNoun) String() string { return n.words("and") }

// Or is "1, 4 or 7".
func (n digitsNoun) Or() string { return n.words("or") }

// A is English for one digit: "a 4", "an 8".
func (n digitsNoun) A() string {
	symbol := n.String()
	if slices.Contains([]string{"8", "11", "18", "A", "E", "F", "H", "I", "L", "M", "N", "O", "R", "S", "X"}, symbol) {
		return "an " + symbol
	}
	return "a " + symbol
}

// candidatesNoun is marks, with the digits that share their cells named together: "4 and 7 in r1c2; 9 in r1c3".
type candidatesNoun struct {
	book       *Book
	candidates []grid.Candidate
}

func (n candidatesNoun) String() string {
	var cellsOf [grid.MaxSize + 1][]grid.Cell
	for _, k := range n.candidates {
		cellsOf[k.Digit] = append(cellsOf[k.Digit], k.Cell)
		slices.Sort(cellsOf[k.Digit])
	}
	var groups []string
	for d, cells := range cellsOf {
		if cells == nil {
			continue
		}
		var digits grid.Digits
		for other := d; other < len(cellsOf); other++ {
			if slices.Equal(cellsOf[other], cells) {
				digits = digits.With(grid.Digit(other))
			}
		}
		// The group is named at its first digit.
		if !slices.ContainsFunc(cellsOf[:d], func(earlier []grid.Cell) bool { return slices.Equal(earlier, cells) }) {
			groups = append(groups, digitsNoun{n.book, digits}.String()+" "+cellsNoun{book: n.book, cells: cells}.InShort())
		}
	}
	return strings.Join(groups, "; ")
}
