package classroom

import (
	"context"
	"crypto/rand"
	"slices"
	"time"
)

const (
	// choreInterval is how often presence is renewed and expired rooms are swept.
	choreInterval = 15 * time.Second
	// presenceLife is how long the students of a server that died still count as online.
	presenceLife = 40 * time.Second
	// gatherWait lets a class that arrives together be reported in one write.
	gatherWait = 200 * time.Millisecond
)

// roll reports to the store which students are connected to this server.
type roll struct {
	hub      *Hub
	server   string
	reported map[string][]string // by room code
}

// keepHouse does the timed chores until ctx ends.
func (h *Hub) keepHouse(ctx context.Context) {
	r := roll{hub: h, server: rand.Text(), reported: map[string][]string{}}
	ticker := time.NewTicker(choreInterval)
	defer ticker.Stop()
	var gathered <-chan time.Time
	for {
		select {
		case <-h.comings:
			if gathered == nil {
				gathered = time.After(gatherWait)
			}
		case <-gathered:
			gathered = nil
			r.report(ctx, false)
		case <-ticker.C:
			h.mirror.sweep(h.now())
			r.report(ctx, true)
		case <-ctx.Done():
			return
		}
	}
}

// report writes the rooms whose students have changed, or all if renew is set.
// It gives up at the first failure, which the next report makes good.
func (r *roll) report(ctx context.Context, renew bool) {
	connected := r.hub.mirror.connected()
	for code := range r.reported {
		if connected[code] == nil {
			connected[code] = []string{}
		}
	}
	for code, students := range connected {
		slices.Sort(students)
		students = slices.Compact(students)
		if !renew && slices.Equal(students, r.reported[code]) {
			continue
		}
		record := presenceRecord{Students: students, Until: r.hub.now().Add(presenceLife)}
		err := r.hub.transact(ctx, func(ctx context.Context, s *store) error {
			return s.put(ctx, address{code, presenceKind, r.server}, record)
		})
		if err != nil {
			return
		}
		if r.reported[code] = students; len(students) == 0 {
			delete(r.reported, code)
		}
	}
}
