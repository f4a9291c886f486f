package worksheet_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/worksheet"
)

var update = flag.Bool("update", false, "record what the fixture's requests print now")

// printed is a request that a link makes, with each item's board, key technique and conclusions.
type printed struct {
	Request api.WorksheetRequest `json:"request"`
	Items   []string             `json:"items"`
}

const changedLinks = `Links that teachers have kept would now print something else. Undo the change, or raise
worksheet.Version and the links' v, rename the fixture and run: go test ./internal/worksheet -update`

func TestALinkPrintsWhatItAlwaysDid(t *testing.T) {
	t.Parallel()
	path := fmt.Sprintf("testdata/links-v%d.json", worksheet.Version)
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var fixture []printed
	require.NoError(t, json.Unmarshal(data, &fixture))
	require.NotEmpty(t, fixture)

	for i, recorded := range fixture {
		made, err := api.MakeWorksheet(t.Context(), recorded.Request)
		require.NoError(t, err)
		fixture[i].Items = nil
		for _, item := range made.Items {
			step := item.Key.Step
			fixture[i].Items = append(fixture[i].Items, fmt.Sprintf("%s%d %s %s %v",
				item.Sheet, item.Number, item.Board.Puzzle, step.Technique, slices.Concat(step.Place, step.Eliminate, step.Dots)))
		}
		if !*update {
			assert.Equal(t, recorded, fixture[i], changedLinks)
		}
	}
	if *update {
		data, err = json.MarshalIndent(fixture, "", "  ")
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, append(data, '\n'), 0o600))
	}
}
