// Package cli is the command line: it reads flags and files, calls package api,
// and prints the replies for people or as JSON.
package cli

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Main runs the program with the process's arguments and returns its exit
// status. The assets are the built pages, with index.html at their root.
func Main(assets fs.FS) int {
	// By default cobra refuses to run after a double-click on Windows, which is how teachers start the app.
	cobra.MousetrapHelpText = ""

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first Ctrl-C, a second one ends the process at once.
	context.AfterFunc(ctx, stop)

	if err := newRootCommand(assets).ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "sudoku-tutor:", err)
		return 2
	}
	return 0
}

func newRootCommand(assets fs.FS) *cobra.Command {
	serve := newServeCommand(assets)
	root := &cobra.Command{
		Use:           "sudoku-tutor",
		Short:         "Learn Sudoku step by step",
		PreRunE:       serve.PreRunE,
		RunE:          serve.RunE,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().AddFlagSet(serve.Flags())
	root.AddCommand(serve)
	return root
}
