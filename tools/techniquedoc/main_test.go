package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCommittedPageIsCurrent(t *testing.T) {
	var fresh strings.Builder
	require.NoError(t, write(t.Context(), &fresh))
	committed, err := os.ReadFile("../../docs/techniques.md")
	require.NoError(t, err)
	require.Equal(t, fresh.String(), string(committed), "run: go run ./tools/techniquedoc > docs/techniques.md")
}
