package api

import (
	"context"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/internal/tutor"
)

// diagnosedVerdict is wordedVerdict with what is wrong with a bad board.
func diagnosedVerdict(ctx context.Context, book *phrases.Book, p *grid.Position, judged tutor.Verdict) Verdict {
	verdict := wordedVerdict(book, p, judged)
	switch judged.Status {
	case tutor.StatusMultiple:
		verdict.addDifferences(book, p.Geometry(), judged)
	case tutor.StatusNone, tutor.StatusConflict:
		verdict.addDiagnosis(book, p, tutor.Diagnose(ctx, p))
	}
	return verdict
}

func (v *Verdict) addDifferences(book *phrases.Book, g *grid.Geometry, judged tutor.Verdict) {
	for c := range g.CellCount() {
		one, other := judged.Solution[c], judged.Second[c]
		if one == other {
			continue
		}
		if v.Differences == nil {
			v.Message = book.Sentence("verdict.differences", phrases.Args{"Cell": c, "Digits": grid.DigitsOf(one, other)})
		}
		v.Differences = append(v.Differences, Difference{Cell: g.CellName(c), Digits: [2]int{int(one), int(other)}})
	}
}

func (v *Verdict) addDiagnosis(book *phrases.Book, p *grid.Position, diagnosis tutor.Diagnosis) {
	g := p.Geometry()
	for _, s := range diagnosis.Suspects {
		suspect := Suspect{Cell: g.CellName(s.Cell), Digit: int(p.Digit(s.Cell)), Replacement: int(s.Replacement), Unique: s.Unique}
		if s.Misplaced {
			suspect.MoveTo = g.CellName(s.Neighbour)
		}
		v.Suspects = append(v.Suspects, suspect)
	}
	v.ImpossibleLayout = diagnosis.ImpossibleLayout
	if v.ImpossibleLayout {
		v.Message = book.Say("verdict.impossible-layout", nil)
	} else if id, args := advice(p, diagnosis, len(v.Conflicts) > 0); id != "" {
		v.Message += " " + book.Sentence(id, args)
	}
}

// advice picks the phrase that says where to look, if there is one. Digits that
// clash are in plain view, so one is singled out only on strong evidence.
func advice(p *grid.Position, diagnosis tutor.Diagnosis, clash bool) (id string, args phrases.Args) {
	if len(diagnosis.Suspects) == 0 {
		if diagnosis.Complete && !clash {
			return "verdict.several-typos", nil
		}
		return "", nil
	}
	first := diagnosis.Suspects[0]
	args = phrases.Args{"Cell": first.Cell, "Digit": p.Digit(first.Cell), "Replacement": first.Replacement, "Neighbour": first.Neighbour}
	switch {
	case first.Misplaced:
		return "verdict.misplaced", args
	case first.Unique:
		return "verdict.likely-typo", args
	case clash:
		return "", nil
	}
	return "verdict.possible-typo", args
}
