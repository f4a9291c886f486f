// Command dist builds the program for every supported system into dist/, as
// static files with a list of their checksums. Run it from the repository's root.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const checksumFile = "SHA256SUMS"

type target struct{ system, processor string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"},
}

func main() {
	log.SetFlags(0)
	folder := flag.String("out", "dist", "the `folder` to write to")
	version := flag.String("version", describeCommit(), "the version to build in")
	flag.Parse()
	if err := release(*folder, *version, compile); err != nil {
		log.Fatal(err)
	}
}

// describeCommit returns the nearest tag and the distance from it, or "dev" outside a clone.
func describeCommit() string {
	out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(out))
}

func release(folder, version string, build func(t target, version, path string) error) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, t := range targets {
		name := t.fileName(version)
		path := filepath.Join(folder, name)
		log.Println(path)
		if err := build(t, version, path); err != nil {
			return fmt.Errorf("building %s: %w", name, err)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(folder, checksumFile), checksums, 0o644)
}

func (t target) fileName(version string) string {
	system, extension := t.system, ""
	switch system {
	case "darwin":
		system = "macos"
	case "windows":
		extension = ".exe"
	}
	return fmt.Sprintf("sudoku-tutor-%s-%s-%s%s", version, system, t.processor, extension)
}

func compile(t target, version, path string) error {
	command := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X sudoku-tutor/internal/cli.release="+version, "-o", path, ".")
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}
