package lessons

import (
	"sudoku-tutor/techniques"
)

const (
	tiny      = "4x4"
	small     = "6x6"
	standard  = "9x9"
	irregular = "irregular"
)

// syllabus says how one technique is taught.
type syllabus struct {
	stage stager
	// examples and rounds name the board of each worked example and of each exercise.
	examples, rounds []string
}

var syllabuses = map[string]syllabus{
	"region-elimination":     {unmarked, []string{tiny, small, standard}, []string{tiny, small, standard}},
	"two-region-elimination": {unmarked, []string{small, standard}, []string{small, standard}},
	"last-cell":              {unmarked, []string{tiny, standard}, []string{small, standard}},
	"only-place":             {unmarked, []string{small, standard}, []string{small, standard}},
	"only-digit":             {unmarked, []string{tiny, standard}, []string{small, standard}},
	"dots":                   {onePairOfDots, []string{small, standard}, []string{small, standard}},
	"dot-follow-up":          {afterLosingADot, []string{small, standard}, []string{small, standard}},
	"dot-line":               {dotted, []string{small, standard}, []string{small, standard}},
	"line-pair":              {unmarked, []string{small, standard}, []string{small, standard}},
	"dot-pair":               {dotted, []string{small, standard}, []string{small, standard}},
	"cell-pair":              {unmarked, []string{small, standard}, []string{small, standard}},
	"hidden-single":          {afterCrossingOut, []string{small, standard}, []string{small, standard}},
	"naked-single":           {afterCrossingOut, []string{small, standard}, []string{small, standard}},
	"law-of-leftovers":       {withCandidates, []string{irregular, irregular}, []string{irregular, irregular}},
	techniques.Backtracking:  {whenStuck, []string{standard}, []string{standard, standard}},
}

func syllabusOf(technique techniques.Technique) syllabus {
	if s, listed := syllabuses[technique.ID]; listed {
		return s
	}
	return syllabus{withCandidates, []string{standard, standard}, []string{standard, standard}}
}

// Rounds returns the number of exercises that finish a technique's lesson.
func Rounds(technique techniques.Technique) int { return len(syllabusOf(technique).rounds) }

// BoardFor returns the board for a round of a lesson. Rounds after the last stay on its board.
func BoardFor(technique techniques.Technique, round int) string {
	boards := syllabusOf(technique).rounds
	return boards[min(round, len(boards)-1)]
}

// usualBoard returns the full-sized board on which a technique is practised.
func usualBoard(technique techniques.Technique) string { return BoardFor(technique, Rounds(technique)) }
