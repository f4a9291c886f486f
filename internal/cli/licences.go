package cli

import (
	"io"

	"github.com/spf13/cobra"

	"sudoku-tutor/internal/notices"
)

func newLicencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licences",
		Aliases: []string{"licenses"},
		Short:   "Print the licences of this program and of its libraries and fonts",
		Example: "  sudoku-tutor licences > NOTICES.txt",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), notices.Text)
			return err
		},
	}
}
