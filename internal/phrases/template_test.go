package phrases

import (
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/grid"
)

func TestPlainTemplatesReadAsTextTemplateDoes(t *testing.T) {
	data := &filling{book(t, Polish, 9, ""), Args{
		"Cell": grid.Cell(10), "House": grid.House(20), "Digit": grid.Digit(8), "Digits": grid.DigitsOf(1, 2, 3), "Count": 3,
	}}
	for source, isPlain := range map[string]bool{
		"Only words.": true,
		"{{.Cell}}, {{.Cell.In}}, {{.Cell.Short}} {{- .Count}}":          true,
		"{{.House.In}} {{.House.InThis}} {{.Digit.A}} or {{.Digits.Or}}": true,
		`{{.Cell.As "here"}}`:                 true,
		`{{.Cell.As .Digit.A}}`:               false,
		"{{.House.Gen}}":                      false,
		"{{if eq .Count 3}}three{{end}}":      false,
		`{{.Count | printf "%02d"}} at {{.}}`: false,
	} {
		plain, ok := parsePlain(source)
		require.Equal(t, isPlain, ok, source)
		if !ok {
			continue
		}
		general, err := new(template.TextParser).Parse(source, "", "")
		require.NoError(t, err)
		want, err := generalTemplate{general}.Execute(data)
		require.NoError(t, err)
		got, err := plain.Execute(data)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestAMissingArgumentIsMarked(t *testing.T) {
	assert.Contains(t, book(t, English, 9, "").Say("conclusion.place", Args{"Cell": grid.Cell(0)}), "<conclusion.place: the argument Digit")
}
