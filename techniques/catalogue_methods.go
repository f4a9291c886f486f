package techniques

var methodTechniques = []Technique{}
