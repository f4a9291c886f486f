package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sudoku-tutor/internal/notices"
)

func TestEveryPartOfTheProgramHasItsNotice(t *testing.T) {
	parts, err := listParts("../..")
	require.NoError(t, err)
	require.Greater(t, len(parts), 10)
	lines := strings.Split(strings.ReplaceAll(notices.Text, "\r", ""), "\n")
	for _, p := range parts {
		assert.True(t, slices.Contains(lines, p.name), "%s has no notice: run `go run ./tools/notices`", p.name)
	}
}

func TestASharedTextIsPrintedOnceAndAMissingOneIsAnError(t *testing.T) {
	licensed := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(licensed, "LICENSE.md"), []byte("Be kind.\r\n"), 0o600))
	text, err := render([]part{{"one", licensed}, {"two", licensed}})
	require.NoError(t, err)
	assert.Contains(t, text, "\none\ntwo\n")
	assert.Equal(t, 1, strings.Count(text, "Be kind.\n"))

	_, err = render([]part{{"three", t.TempDir()}})
	assert.ErrorContains(t, err, "three has no licence")
}
