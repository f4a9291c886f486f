package techniques

var patternTechniques = []Technique{}
