// Package notices holds the licence of the program and those of everything built into it.
package notices

import _ "embed" // for Text

// Text is written by `go run ./tools/notices`.
//
//go:embed NOTICES.txt
var Text string
