package techniques

var chainTechniques = []Technique{
	{ID: forcingChainID, Level: Master, Difficulty: 8.0, find: findForcingChains},
	{ID: forcingNetID, Level: Master, Difficulty: 9.0, find: findForcingNets},
}
