package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"sudoku-tutor/grid"
)

// secondsEach is how long a program may spend on one puzzle.
const secondsEach = "30"

// timed runs a command on some input. An exit status that is not among the
// accepted ones is an error.
func timed(command *exec.Cmd, input string, accepted ...int) (output []byte, cpu time.Duration, err error) {
	command.Stdin = strings.NewReader(input)
	output, err = command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		if !slices.Contains(accepted, exit.ExitCode()) {
			return nil, 0, fmt.Errorf("%w: %s", err, exit.Stderr)
		}
	} else if err != nil {
		return nil, 0, err
	}
	return output, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

func lines(puzzles []*grid.Position) string {
	var text strings.Builder
	for _, p := range puzzles {
		fmt.Fprintln(&text, p)
	}
	return text.String()
}

func tutorAt(program string) contender {
	const someUnsolved = 1
	return contender{name: "Sudoku Tutor", solve: func(puzzles []*grid.Position) (outcome, error) {
		command := exec.Command(program, "solve", "--json", "--first", "--timeout", secondsEach+"s", "-")
		output, cpu, err := timed(command, lines(puzzles), someUnsolved)
		return outcome{cpu, bytes.Count(output, []byte(`"solved"`)), bytes.Count(output, []byte(`"timeout"`))}, err
	}}
}

var fullBoard = regexp.MustCompile(`[1-9]{81}`)

var qqwing = contender{name: "QQWing", debianPackage: "qqwing", solve: func(puzzles []*grid.Position) (outcome, error) {
	output, cpu, err := timed(exec.Command("qqwing", "--solve", "--one-line"), lines(puzzles))
	return outcome{cpu: cpu, solved: len(fullBoard.FindAll(output, -1))}, err
}}

// CaDiCaL takes one formula for each run. The time to write them is not counted.
var cadical = contender{name: "CaDiCaL", debianPackage: "cadical", solve: func(puzzles []*grid.Position) (total outcome, err error) {
	const satisfiable, unsatisfiable = 10, 20
	for _, p := range puzzles {
		command := exec.Command("cadical", "-q", "-n", "-t", secondsEach)
		_, cpu, err := timed(command, dimacs(withFirstRow(p)), satisfiable, unsatisfiable)
		if err != nil {
			return outcome{}, err
		}
		total.cpu += cpu
		if status := command.ProcessState.ExitCode(); status == satisfiable {
			total.solved++
		} else if status != unsatisfiable {
			total.undecided++
		}
	}
	return total, nil
}}
