package classroom

import (
	"context"
	"reflect"
)

// Watch delivers the room's state at once and after every change, until ctx or
// the room ends or deliver fails. States that arise while deliver is busy are skipped but for the last.
func (h *Hub) Watch(ctx context.Context, code, key string, deliver func(State) error) error {
	w, err := h.enter(ctx, code, key)
	if err != nil {
		return err
	}
	defer h.leave(w)

	var delivered *State
	for {
		select {
		case <-w.changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		state, err := h.mirror.stateFor(w, h.now())
		if err != nil {
			return err
		}
		if state == nil || reflect.DeepEqual(state, delivered) {
			continue
		}
		if err := deliver(*state); err != nil {
			return err
		}
		delivered = state
	}
}

func (h *Hub) enter(ctx context.Context, code, key string) (*watcher, error) {
	var w *watcher
	err := h.transact(ctx, func(ctx context.Context, s *store) error {
		v, err := h.admit(ctx, s, code, key)
		if err != nil {
			return err
		}
		_, since, err := s.latest(ctx, anywhereIn(v.code))
		if err != nil {
			return err
		}
		w = h.mirror.watch(v.member, since)
		signal(h.comings)
		return nil
	})
	return w, err
}

func (h *Hub) leave(w *watcher) {
	h.mirror.unwatch(w)
	signal(h.comings)
}

// signal leaves a mark in a channel of capacity one, unless one is there already.
func signal(marks chan<- struct{}) {
	select {
	case marks <- struct{}{}:
	default:
	}
}
