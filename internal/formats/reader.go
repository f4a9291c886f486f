package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"

	"sudoku-tutor/grid"
	"sudoku-tutor/internal/phrases"
)

// lookahead is how many lines are kept while a grid's end is unknown. It is
// enough for the largest board written one cell a line, with brackets between.
const lookahead = 700

// Read yields the puzzles of a text in order, in constant memory. It ends at the
// first error, and a text without a puzzle is an error. The preferred alphabet
// settles a grid whose symbols fit several; the line form always reads as itself.
func Read(in io.Reader, preferred grid.Alphabet) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		r := &reader{preferred: preferred, yield: yield}
		err := r.readAll(in)
		r.release()
		if err == nil && !r.found {
			err = cmp.Or(r.nearMiss, phrases.Refuse("no-puzzle", nil))
		}
		if err != nil && !r.stopped {
			yield(Puzzle{}, err)
		}
	}
}

type reader struct {
	preferred grid.Alphabet
	yield     func(Puzzle, error) bool

	// rows are the lines that are not yet part of a puzzle.
	rows    []row
	heading heading
	// held are the latest puzzles, which a layout or pencil marks may still follow.
	held []Puzzle
	// heldLine says that the held puzzle stood on one line, so that a pause releases it.
	heldLine bool

	// nearMiss explains the first line that was passed over, should no puzzle turn up.
	nearMiss       error
	found, stopped bool
}

func (r *reader) readAll(in io.Reader) error {
	scanner := scanLines(in, func() {
		if r.heldLine && len(r.rows) == 0 {
			r.release()
		}
	})
	number := 1
	for ; !r.stopped && scanner.Scan(); number++ {
		if err := r.readLine(scanner.Bytes(), number); err != nil {
			return err
		}
	}
	err := scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = onLine(number, phrases.Refuse("line-too-long", phrases.Args{"Megabytes": MaxLineBytes >> 20}))
	}
	if err != nil {
		return err
	}
	return r.cutRows(0)
}

func (r *reader) readLine(raw []byte, number int) error {
	if givens, ok := plainLine(raw); ok {
		return r.addLine(Puzzle{Givens: givens}, number)
	}
	if bytes.IndexByte(raw, 0) >= 0 {
		return phrases.Refuse("not-text", nil)
	}
	line := normalise(string(raw))
	puzzles, err := puzzlesOnLine(line)
	if err != nil {
		return cmp.Or(r.cutRows(0), onLine(number, err))
	}
	for _, p := range puzzles {
		if err := r.addLine(p, number); err != nil {
			return err
		}
	}
	if len(puzzles) > 0 {
		return nil
	}
	if r.nearMiss == nil && findLink(line) != "" {
		r.nearMiss = onLine(number, phrases.Refuse("link-without-puzzle", nil))
	}
	r.rows = append(r.rows, parseRow(line, number))
	return r.cutRows(lookahead)
}

func (r *reader) addLine(p Puzzle, number int) error {
	if err := r.cutRows(0); err != nil {
		return err
	}
	r.release()
	p.Line, p.Title = number, cmp.Or(p.Title, r.heading.title)
	r.held, r.heldLine, r.heading = append(r.held, p), true, heading{}
	return nil
}

// cutRows turns the waiting rows into puzzles and titles until at most keep are left.
func (r *reader) cutRows(keep int) error {
	for len(r.rows) > keep && !r.stopped {
		head := r.rows[0]
		b, used, err := cutBlock(r.rows)
		if err != nil {
			return err
		}
		r.rows = r.rows[used:]
		if b.cells == nil {
			r.passOver(head)
		} else if err := r.addBlock(b); err != nil {
			return onLine(b.line, err)
		}
	}
	return nil
}

func (r *reader) passOver(skipped row) {
	if !isHeader(skipped) {
		r.heading.add(skipped)
	}
	if r.nearMiss == nil && skipped.kind == cellRow && !skipped.lettered {
		r.nearMiss = onLine(skipped.line, wrongLength(len(skipped.cells)))
	}
}

func (r *reader) addBlock(b block) error {
	above := r.heading
	r.heading = heading{}
	if isLayout(b.cells) {
		if len(r.held) > 0 {
			return r.addLayout(b.cells)
		}
		if sizeOf(len(b.cells)) <= largestPlain && allLetters(b.cells) {
			return phrases.Refuse("layout-alone", nil)
		}
	}
	p, err := b.puzzle(r.preferred)
	if err != nil {
		return err
	}
	p.Line, p.Title = b.line, above.title
	r.hold(p, above.savedState, b.hasMarks())
	return nil
}

func (r *reader) addLayout(labels []string) error {
	last := len(r.held) - 1
	p, err := withLayout(r.held[last], labels)
	// Without its layout the puzzle would be another one, so it goes with the error.
	r.held = r.held[:last]
	if err == nil {
		r.held = append(r.held, p)
	}
	return err
}

// hold keeps a grid back for what may follow. Some programs save one game as
// several grids: the givens, the digits so far, and the pencil marks.
func (r *reader) hold(p Puzzle, savedState, hasMarks bool) {
	r.heldLine = false
	continues := len(r.held) > 0 && p.Title == "" && extends(p.cells(), r.held[len(r.held)-1].cells())
	switch {
	case continues && (savedState || hasMarks) && r.held[0].Eliminated == nil:
		game := r.held[0]
		game.setEntries(p.cells())
		game.Eliminated, game.Notes = p.Eliminated, append(game.Notes, noteSameGame)
		r.held = append(r.held[:0], game)
	case continues && len(r.held) == 1:
		r.held = append(r.held, p)
	default:
		r.release()
		r.held = append(r.held, p)
	}
}

func (r *reader) release() {
	for _, p := range r.held {
		r.found = true
		r.stopped = r.stopped || !r.yield(p, nil)
	}
	r.held = r.held[:0]
}
