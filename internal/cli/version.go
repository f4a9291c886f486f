package cli

import "runtime/debug"

// release is set with -ldflags "-X sudoku-tutor/internal/cli.release=v1.2.3".
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
