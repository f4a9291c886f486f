package phrases

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"sudoku-tutor/grid"
)

// Args fills a phrase. Cells, houses, digits and candidates become nouns (see
// nouns.go); anything else is printed as it is. The int named Count picks the plural
// form, and the presence of Brief shortens the names of cells.
type Args = map[string]any

// Book words phrases about one board in one language. It belongs to one goroutine.
type Book struct {
	lang     string
	geometry *grid.Geometry
	alphabet grid.Alphabet

	nouns map[nounKey]string
	// mentions collects what the nouns of the current phrase stand for; nil unless Parts is running.
	mentions []Part
}

// Part is a run of a sentence. Words that name cells or houses carry them.
type Part struct {
	Text   string
	Cells  []grid.Cell
	Houses []grid.House
}

// New returns a book in lang, or in English if lang is not supported.
// The geometry may be nil if no phrase will name a cell or a house.
func New(lang string, g *grid.Geometry, alphabet grid.Alphabet) *Book {
	if catalogues[lang] == nil {
		lang = English
	}
	return &Book{lang: lang, geometry: g, alphabet: alphabet}
}

// Has reports whether the book knows a phrase.
func (b *Book) Has(id string) bool { return catalogues[b.lang]().messages[id] != nil }

// Say words a phrase as plain text, exactly as its template has it.
func (b *Book) Say(id string, args Args) string {
	loaded := catalogues[b.lang]()
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: &filling{b, args}, TemplateParser: parser{}}
	if message := loaded.messages[id]; message != nil && message.One != "" {
		config.PluralCount = args["Count"]
	}
	text, err := loaded.localizer.Localize(config)
	if err != nil {
		// A broken phrase must not end a lesson; the tests look for this mark.
		return "<" + id + ": " + err.Error() + ">"
	}
	return text
}

// While Parts runs, a noun is written as start, its index in mentions, middle, its words, end.
const (
	mentionStart  = "\x01"
	mentionMiddle = "\x02"
	mentionEnd    = "\x03"
)

// Parts words a phrase, split where it names cells or houses. A noun that
// begins a sentence gets its capital here. The args must hold no user's text.
func (b *Book) Parts(id string, args Args) []Part {
	b.mentions = make([]Part, 0, 4)
	rest := b.Say(id, args)
	mentions := b.mentions
	b.mentions = nil

	parts := make([]Part, 0, 2*len(mentions)+1)
	atSentenceStart := true
	add := func(part Part) {
		if part.Text == "" {
			return
		}
		if atSentenceStart {
			part.Text = capitalise(part.Text)
		}
		atSentenceStart = strings.HasSuffix(part.Text, ". ") || strings.HasSuffix(part.Text, "? ") || strings.HasSuffix(part.Text, "! ")
		parts = append(parts, part)
	}
	for {
		plain, mention, found := strings.Cut(rest, mentionStart)
		add(Part{Text: plain})
		if !found {
			return parts
		}
		number, mention, _ := strings.Cut(mention, mentionMiddle)
		index, _ := strconv.Atoi(number)
		mentions[index].Text, rest, _ = strings.Cut(mention, mentionEnd)
		add(mentions[index])
	}
}

// Sentence is Parts joined into plain text.
func (b *Book) Sentence(id string, args Args) string {
	var text strings.Builder
	for _, part := range b.Parts(id, args) {
		text.WriteString(part.Text)
	}
	return text.String()
}

func (b *Book) mention(words string, cells []grid.Cell, houses []grid.House) string {
	if b.mentions == nil {
		return words
	}
	b.mentions = append(b.mentions, Part{Cells: cells, Houses: houses})
	return mentionStart + strconv.Itoa(len(b.mentions)-1) + mentionMiddle + words + mentionEnd
}

// capitalise leaves short cell names such as r3c5 alone.
func capitalise(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[width:]); unicode.IsUpper(first) || unicode.IsDigit(second) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[width:]
}
