// Command techniquedoc prints docs/techniques.md from the catalogue.
package main

import (
	"context"
	_ "embed"
	"io"
	"log"
	"os"
	"text/template"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/phrases"
)

//go:embed techniques.md.tmpl
var page string

func main() {
	if err := write(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func write(ctx context.Context, out io.Writer) error {
	catalogues := map[string]api.Catalogue{}
	for _, lang := range phrases.Languages() {
		catalogue, err := api.ListTechniques(ctx, api.Wording{Lang: lang})
		if err != nil {
			return err
		}
		catalogues[lang] = catalogue
	}
	return template.Must(template.New("page").Parse(page)).Execute(out, catalogues)
}
