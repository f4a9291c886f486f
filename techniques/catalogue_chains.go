package techniques

var chainTechniques = []Technique{}
