package techniques

var patternTechniques = []Technique{
	{ID: "pointing", Level: Intermediate, Difficulty: 3.0, find: findPointing},
	{ID: "claiming", Level: Intermediate, Difficulty: 3.1, find: findClaiming},
	{ID: "naked-pair", Level: Intermediate, Difficulty: 3.2, find: findNakedSubsets(2)},
	{ID: "hidden-pair", Level: Intermediate, Difficulty: 3.4, find: findHiddenSubsets(2)},
	{ID: "naked-triple", Level: Intermediate, Difficulty: 3.6, find: findNakedSubsets(3)},
	{ID: "hidden-triple", Level: Intermediate, Difficulty: 3.9, find: findHiddenSubsets(3)},
	{ID: "naked-quad", Level: Intermediate, Difficulty: 4.0, find: findNakedSubsets(4)},
	{ID: "hidden-quad", Level: Intermediate, Difficulty: 4.1, find: findHiddenSubsets(4)},
}
