// Sudoku Tutor teaches Sudoku step by step, in the browser and on the command line.
package main

import (
	"os"

	"sudoku-tutor/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.DirFS("static")))
}
