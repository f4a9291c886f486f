package classroom

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

// Not parallel: another test's NATS server would hide a store that was left open.
func TestStoppingDuringStartUpLeavesNoStoreOpen(t *testing.T) {
	before := goleak.IgnoreCurrent()
	began := time.Now()
	h := startHub(t, Options{DataDir: t.TempDir()})
	startUp := time.Since(began)
	h.Stop()

	const moments = 40
	for moment := range moments {
		h := Start(Options{DataDir: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
		time.Sleep(startUp / moments * time.Duration(moment))
		h.Stop()
	}
	require.NoError(t, goleak.Find(before))
}
