package techniques

var chainTechniques = []Technique{
	{ID: "x-chain", Level: Expert, Difficulty: 6.0, find: findChains(chainRules{inHouses: true, oneDigit: true, fewestFacts: 2})},
	{ID: "xy-chain", Level: Expert, Difficulty: 6.2, find: findChains(chainRules{inCells: true, fewestFacts: 3})},
	{ID: "aic", Level: Expert, Difficulty: 6.5, find: findChains(chainRules{inCells: true, inHouses: true, fewestFacts: 2})},
	{ID: "grouped-aic", Level: Expert, Difficulty: 6.7, find: findChains(chainRules{inCells: true, inHouses: true, grouped: true, fewestFacts: 2})},
	{ID: forcingChainID, Level: Master, Difficulty: 8.0, find: findForcingChains},
	{ID: forcingNetID, Level: Master, Difficulty: 9.0, find: findForcingNets},
}
