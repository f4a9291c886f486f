package puzzletest

import (
	"slices"
	"strings"
)

// gaps are what a broken template or an empty argument leaves in a sentence.
var gaps = []string{"<", "  ", " .", " ,", " ?"}

// HasGap reports whether something is missing from a worded phrase.
func HasGap(text string) bool {
	return text == "" || slices.ContainsFunc(gaps, func(gap string) bool { return strings.Contains(text, gap) })
}
