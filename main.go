// Sudoku Tutor teaches Sudoku step by step, in the browser and on the command line.
package main

import (
	"embed"
	"io/fs"
	"os"

	"sudoku-tutor/internal/cli"
)

//go:embed all:static
var embedded embed.FS

func main() {
	assets, err := fs.Sub(embedded, "static")
	if err != nil {
		panic(err)
	}
	os.Exit(cli.Main(assets))
}
