package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/formats"
)

// exportFlags choose one of the forms that can be read back.
type exportFlags struct {
	form    string
	baseURL string
}

func (f *exportFlags) register(cmd *cobra.Command, defaultForm string) {
	cmd.Flags().StringVar(&f.form, "to", defaultForm, "write each puzzle in this `FORM`: line, grid or link")
	cmd.Flags().StringVar(&f.baseURL, "base-url", "http://127.0.0.1:8080", "the tutor's `URL`, for links")
	cmd.MarkFlagsMutuallyExclusive("to", "json")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.form != defaultForm && f.form != "line" && f.form != "grid" && f.form != "link" {
			return fmt.Errorf("--to %q is not line, grid or link", f.form)
		}
		return nil
	}
}

func (f *exportFlags) write(out *printer, t task) error {
	if t.Alphabet != "" {
		t.Alphabet = t.alphabet()
	}
	if f.form == "grid" {
		text, err := formats.Grid(t.Puzzle)
		if t.number > 1 {
			out.line("")
		}
		if t.Title != "" {
			out.line("# " + t.Title)
		}
		out.text.WriteString(text)
		return err
	}
	text := formats.Line(t.Puzzle)
	if f.form == "link" {
		text = formats.Link(f.baseURL, t.Puzzle)
	}
	out.line(text)
	return nil
}

func newConvertCommand() *cobra.Command {
	var o options
	var export exportFlags
	cmd := &cobra.Command{
		Use:   "convert",
		Short: "Write puzzles as lines, grids or links",
		Example: `  sudoku-tutor convert week1.opensudoku > week1.txt
  sudoku-tutor convert puzzle.csv --to grid
  sudoku-tutor convert puzzle.sdk --to link --base-url https://sudoku.school.example`,
	}
	o.addOutputFlags(cmd)
	o.addAlphabetFlag(cmd)
	export.register(cmd, "line")
	return o.forEachPuzzle(cmd, func(_ context.Context, out *printer, t task) error {
		if o.json {
			return out.encode(api.Describe(t.Puzzle))
		}
		return export.write(out, t)
	})
}
