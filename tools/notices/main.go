// Command notices gathers the licences of everything in the program into
// internal/notices/NOTICES.txt. Run it from the repository's root, with the
// front end's packages installed, whenever a dependency comes or goes.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const output = "internal/notices/NOTICES.txt"

var (
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|ofl|patents)([-.](md|txt|mit|apache.*))?$`)
	rule        = strings.Repeat("=", 78)
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	parts, err := listParts(".")
	if err != nil {
		return err
	}
	text, err := render(parts)
	if err != nil {
		return err
	}
	return os.WriteFile(output, []byte(text), 0o644)
}

// render prints each distinct text once, under the names of all the parts that carry it.
func render(parts []part) (string, error) {
	var texts []string
	names := map[string][]string{}
	for _, p := range parts {
		found, err := readLicences(p)
		if err != nil {
			return "", err
		}
		for _, text := range found {
			if names[text] == nil {
				texts = append(texts, text)
			}
			names[text] = append(names[text], p.name)
		}
	}
	var out strings.Builder
	out.WriteString("The licence of Sudoku Tutor, then those of the libraries and fonts built into it.\n")
	out.WriteString("Each is unmodified. Its source is the Go module or the npm package of that name.\n")
	for _, text := range texts {
		fmt.Fprintf(&out, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(names[text], "\n"), rule, text)
	}
	return out.String(), nil
}

func readLicences(p part) ([]string, error) {
	entries, err := os.ReadDir(p.folder)
	if err != nil {
		return nil, fmt.Errorf("%s is not installed: %w", p.name, err)
	}
	var texts []string
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(p.folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, strings.Trim(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n"))
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", p.name, p.folder)
	}
	return texts, nil
}
