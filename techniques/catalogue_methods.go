package techniques

// The ids that this package's own code refers to.
const (
	lastCellID          = "last-cell"
	regionEliminationID = "region-elimination"
	onlyDigitID         = "only-digit"
	onlyPlaceID         = "only-place"
)

var methodTechniques = []Technique{
	{ID: lastCellID, Method: 2, Difficulty: 1.0, find: findLastCells},
	{ID: regionEliminationID, Method: 1, Difficulty: 1.2, find: findRegionEliminations},
	{ID: onlyPlaceID, Method: 2, Difficulty: 1.5, find: findOnlyPlaces},
	{ID: onlyDigitID, Method: 2, Difficulty: 1.6, find: findOnlyDigits},
	{ID: "two-region-elimination", Method: 1, Difficulty: 1.8, find: findTwoRegionEliminations},
	{ID: "dots", Method: 3, Difficulty: 2.0, find: findDots},
	{ID: "dot-follow-up", Method: 3, Difficulty: 2.05, find: findDotFollowUps},
	{ID: "hidden-single", Method: 3, Difficulty: 2.1, find: findHiddenSingles},
	{ID: "naked-single", Method: 3, Difficulty: 2.2, find: findNakedSingles},
	{ID: "dot-line", Method: 3, Difficulty: 2.3, find: findDotLines},
	{ID: "line-pair", Method: 3, Difficulty: 2.4, find: findLinePairs},
	{ID: "dot-pair", Method: 3, Difficulty: 2.5, find: findDotPairs},
	{ID: "cell-pair", Method: 3, Difficulty: 2.6, find: findCellPairs},
	{ID: Backtracking, Level: Master, Difficulty: 10},
}
