package techniques

import "slices"

var chainTechniques, patternTechniques = families()

// families splits the techniques above the three methods into chains and nets, and fixed patterns.
func families() (chains, patterns []Technique) {
	chainIDs := []string{"x-chain", "xy-chain", "aic", "grouped-aic", forcingChainID, forcingNetID}
	for _, technique := range Catalogue() {
		switch {
		case slices.Contains(chainIDs, technique.ID):
			chains = append(chains, technique)
		case technique.Method == 0 && technique.ID != Backtracking:
			patterns = append(patterns, technique)
		}
	}
	return chains, patterns
}
