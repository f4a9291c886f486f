package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

const (
	healthWait       = 3 * time.Second
	healthReplyBytes = 1 << 10
)

// checkHealth returns nil if a Sudoku Tutor answers on addr.
func checkHealth(ctx context.Context, addr string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(addr)+"/healthz", http.NoBody)
	if err != nil {
		return err
	}
	// A transport of its own ignores the environment's proxy.
	client := http.Client{Timeout: healthWait, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("no server answers: %w", err)
	}
	defer response.Body.Close()
	var health struct {
		App string `json:"app"`
	}
	if json.NewDecoder(io.LimitReader(response.Body, healthReplyBytes)).Decode(&health) != nil || health.App != "sudoku-tutor" {
		return fmt.Errorf("what answers on %s is not Sudoku Tutor", addr)
	}
	return nil
}
