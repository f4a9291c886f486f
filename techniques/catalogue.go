package techniques

import (
	"cmp"
	"slices"
)

var catalogue = slices.SortedStableFunc(
	slices.Values(slices.Concat(methodTechniques, patternTechniques, chainTechniques)),
	func(a, b Technique) int { return cmp.Compare(a.Difficulty, b.Difficulty) },
)

// Catalogue returns every technique, easiest first.
func Catalogue() []Technique { return slices.Clone(catalogue) }

// Lookup returns the technique with an id.
func Lookup(id string) (Technique, bool) {
	for _, t := range catalogue {
		if t.ID == id {
			return t, true
		}
	}
	return Technique{}, false
}
