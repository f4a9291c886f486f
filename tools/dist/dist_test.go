package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryTargetIsListedAsSha256sumReadsIt(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, release(folder, "v1.2.0", func(_ target, _, path string) error { return os.WriteFile(path, []byte("abc"), 0o600) }))
	list, err := os.ReadFile(filepath.Join(folder, checksumFile))
	require.NoError(t, err)
	const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	assert.Equal(t, len(targets), strings.Count(string(list), "\n"))
	assert.Contains(t, string(list), abc+"  sudoku-tutor-v1.2.0-windows-amd64.exe\n")
	assert.Contains(t, string(list), abc+"  sudoku-tutor-v1.2.0-macos-arm64\n")
}

func TestAFailedBuildWritesNoChecksums(t *testing.T) {
	folder := t.TempDir()
	err := release(folder, "v1", func(target, string, string) error { return errors.New("no compiler") })
	require.ErrorContains(t, err, "linux-amd64")
	assert.NoFileExists(t, filepath.Join(folder, checksumFile))
}
