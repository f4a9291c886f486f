// Command bench compares the CPU time of `sudoku-tutor solve` with that of
// CaDiCaL and QQWing, and prints a Markdown table. Run it from the root of the
// repository; docs/performance.md describes the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sudoku-tutor/grid"
)

func main() {
	runs := flag.Int("runs", 3, "how often to time each program; the quickest run counts")
	flag.Parse()
	if err := run(max(*runs, 1)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(runs int) error {
	folder, err := os.MkdirTemp("", "sudoku-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "sudoku-tutor.exe") // Windows needs the suffix; others ignore it
	if output, err := exec.Command("go", "build", "-o", program, "sudoku-tutor").CombinedOutput(); err != nil {
		return fmt.Errorf("building the program: %w\n%s", err, output)
	}
	sets, err := loadSets(os.Stderr)
	if err != nil {
		return err
	}
	return compare(os.Stdout, tutorAt(program), sets, runs)
}

// compare prints a row for each set, and below the table which peers are
// missing and who ran out of time.
func compare(out io.Writer, own contender, sets []set, runs int) error {
	fmt.Fprintln(out, "| Set | Puzzles | Sudoku Tutor | Peer | Peer's time | Speed-up |")
	fmt.Fprintln(out, "|---|--:|--:|---|--:|--:|")
	var notes []string
	for _, s := range sets {
		ours, err := own.quickest(s.puzzles, runs)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Fprintf(out, "| %s | %d | %d ms | %s | ", s.name, len(s.puzzles), ours.cpu.Milliseconds(), s.peer.name)
		theirs, err := s.peer.quickest(s.puzzles, runs)
		switch {
		case errors.Is(err, exec.ErrNotFound):
			fmt.Fprintln(out, "not installed | |")
			notes = append(notes, fmt.Sprintf("\n%s is not on the PATH. On Debian or Ubuntu: apt install %s\n", s.peer.name, s.peer.debianPackage))
		case err != nil:
			return fmt.Errorf("%s: %w", s.name, err)
		case theirs.undecided == 0 && ours.undecided == 0 && theirs.solved != ours.solved:
			return fmt.Errorf("%s: %s solved %d puzzles and %s %d", s.name, own.name, ours.solved, s.peer.name, theirs.solved)
		default:
			fmt.Fprintf(out, "%d ms | %.1fx |\n", theirs.cpu.Milliseconds(), theirs.cpu.Seconds()/ours.cpu.Seconds())
		}
		notes = append(notes, ours.timeoutNote(own.name, s.name), theirs.timeoutNote(s.peer.name, s.name))
	}
	slices.Sort(notes)
	fmt.Fprint(out, strings.Join(slices.Compact(notes), ""))
	return nil
}

// outcome is what a program made of a set.
type outcome struct {
	cpu               time.Duration
	solved, undecided int
}

func (o outcome) timeoutNote(program, set string) string {
	if o.undecided == 0 {
		return ""
	}
	return fmt.Sprintf("\n%s ran out of time on %d of %s.\n", program, o.undecided, set)
}

// contender is a program that solves puzzles.
type contender struct {
	name          string
	debianPackage string
	solve         func([]*grid.Position) (outcome, error)
}

func (c contender) quickest(puzzles []*grid.Position, runs int) (best outcome, err error) {
	for i := range runs {
		result, err := c.solve(puzzles)
		if err != nil {
			return outcome{}, fmt.Errorf("%s: %w", c.name, err)
		}
		if i == 0 || result.cpu < best.cpu {
			best = result
		}
	}
	return best, nil
}
