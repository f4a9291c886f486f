package cli

import (
	"io/fs"
	"net/http"

	"github.com/spf13/cobra"
)

func newServeCommand(assets fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Serve the app", Args: cobra.NoArgs}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", "address to listen on")
	cmd.RunE = func(*cobra.Command, []string) error {
		return http.ListenAndServe(*addr, http.FileServerFS(assets))
	}
	return cmd
}
