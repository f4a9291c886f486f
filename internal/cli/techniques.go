package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"sudoku-tutor/internal/api"
)

func newTechniquesCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:     "techniques",
		Short:   "List the techniques and their ids, easiest first",
		Example: "  sudoku-tutor techniques --ideas --lang pl",
		Args:    cobra.NoArgs,
	}
	o.addOutputFlags(cmd)
	ideas := cmd.Flags().Bool("ideas", false, "explain each technique in a few sentences")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		catalogue, err := api.ListTechniques(cmd.Context(), o.wording)
		if err != nil {
			return err
		}
		out := newScreen(cmd.OutOrStdout(), &o).newPrinter()
		if !o.json {
			out.catalogue(catalogue, *ideas)
		} else if err := out.encode(catalogue); err != nil {
			return err
		}
		return out.flush(cmd.OutOrStdout())
	}
	return cmd
}

func (p *printer) catalogue(catalogue api.Catalogue, ideas bool) {
	for i, level := range catalogue.Levels {
		if i > 0 {
			p.line("")
		}
		p.line(p.bold(level.Name) + " (" + level.ID + ")")
		for _, technique := range catalogue.Techniques {
			if technique.Level != level.ID {
				continue
			}
			if p.line(fmt.Sprintf("  %-24s %s", technique.ID, technique.Name)); ideas {
				p.paragraph("      ", technique.Idea)
			}
		}
	}
}
