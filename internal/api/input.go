package api

import (
	"strings"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/phrases"
)

// largestPlainSize is the largest board that is always written in the digits 1 to 9.
const largestPlainSize = 9

// quotedLength caps how much of a bad value a message repeats.
const quotedLength = 40

// book checks the wording and returns its phrase book. The geometry may be nil.
func (w Wording) book(g *grid.Geometry) (*phrases.Book, error) {
	if !phrases.Supported(w.Lang) {
		return nil, unknown("language", w.Lang)
	}
	alphabet := grid.Alphabet(w.Alphabet)
	if !alphabet.Valid() {
		return nil, unknown("alphabet", w.Alphabet)
	}
	if g == nil || g.Size() <= largestPlainSize {
		alphabet = grid.Mixed
	}
	return phrases.New(w.Lang, g, alphabet), nil
}

// unknown refuses a value that names nothing, with the phrase "error.unknown-KIND".
func unknown(kind, value string) error {
	if len(value) > quotedLength {
		value = strings.ToValidUTF8(value[:quotedLength], "") + "…"
	}
	return phrases.Refuse("unknown-"+kind, phrases.Args{"Value": value})
}

// negative refuses a field that is below zero.
func negative(field string) error {
	return phrases.Refuse("negative-number", phrases.Args{"Field": field})
}
