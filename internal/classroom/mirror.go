package classroom

import (
	"sync"
	"time"
)

// mirror is this server's copy of the stream, and the watchers to wake when it changes.
type mirror struct {
	mu       sync.Mutex
	rooms    map[string]*room
	watchers map[string]map[*watcher]bool // by room code
	ahead    map[*watcher]bool            // those that wait for the mirror to catch up
	// origin tells one stream from another of the same name, whose sequence starts afresh.
	origin  time.Time
	applied uint64
}

// watcher is woken through a channel that holds one signal, and then reads the
// latest state itself. A slow one therefore skips states and holds up nobody.
type watcher struct {
	member
	// since is the sequence that the mirror must reach first, so that a
	// watcher who comes over from another server is never shown an older state.
	since   uint64
	changed chan struct{}
}

func (w *watcher) wake() { signal(w.changed) }

func newMirror() *mirror {
	return &mirror{rooms: map[string]*room{}, watchers: map[string]map[*watcher]bool{}, ahead: map[*watcher]bool{}}
}

// resume returns the first sequence that the mirror lacks of the stream created at origin.
// For a stream that is new to it the mirror starts over, and its watchers wait until it has reached last.
func (m *mirror) resume(origin time.Time, last uint64) uint64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.origin.Equal(origin) {
		m.origin, m.applied, m.rooms = origin, 0, map[string]*room{}
		for _, watchers := range m.watchers {
			for w := range watchers {
				w.since = last
				w.wake()
			}
		}
	}
	return m.applied + 1
}

// apply takes in the next record of the stream. One that cannot be read is passed over.
func (m *mirror) apply(at address, sequence uint64, written time.Time, data []byte) error {
	change, err := changeFor(at, data)

	m.mu.Lock()
	defer m.mu.Unlock()
	m.applied = sequence
	r := m.rooms[at.code]
	if r == nil {
		r = newRoom()
		m.rooms[at.code] = r
	}
	r.written = written
	if err == nil {
		change(r)
	}
	// An answer that was on its way during the reveal changes everyone's heat map.
	forAll := at.kind == roomKind || at.kind == studentKind && r.record != nil && r.record.Phase == Revealed
	for w := range m.watchers[at.code] {
		if forAll || w.isTeacher() || w.student == at.name {
			w.wake()
		}
	}
	for w := range m.ahead {
		if w.since <= sequence {
			delete(m.ahead, w)
			w.wake()
		}
	}
	return err
}

func changeFor(at address, data []byte) (func(*room), error) {
	switch at.kind {
	case roomKind:
		record, err := decode[roomRecord](data)
		return func(r *room) { r.record = record }, err
	case studentKind:
		record, err := decode[studentRecord](data)
		return func(r *room) { r.students[at.name] = record }, err
	case presenceKind:
		record, err := decode[presenceRecord](data)
		return func(r *room) { r.presence[at.name] = record }, err
	}
	return func(*room) {}, nil
}

// sweep forgets what the stream has dropped by now, and wakes the watchers for whom time alone changes things.
func (m *mirror) sweep(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for code, r := range m.rooms {
		over := r.record != nil && !r.record.isOpen(now)
		if over || now.Sub(r.written) > lifetime {
			delete(m.rooms, code)
		}
	}
	for code, watchers := range m.watchers {
		for w := range watchers {
			if w.isTeacher() || m.rooms[code] == nil {
				w.wake()
			}
		}
	}
}

func (m *mirror) watch(who member, since uint64) *watcher {
	m.mu.Lock()
	defer m.mu.Unlock()
	w := &watcher{member: who, since: since, changed: make(chan struct{}, 1)}
	if m.watchers[who.code] == nil {
		m.watchers[who.code] = map[*watcher]bool{}
	}
	m.watchers[who.code][w] = true
	w.wake()
	return w
}

func (m *mirror) unwatch(w *watcher) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.ahead, w)
	delete(m.watchers[w.code], w)
	if len(m.watchers[w.code]) == 0 {
		delete(m.watchers, w.code)
	}
}

// stateFor returns nil while the mirror is behind the watcher.
func (m *mirror) stateFor(w *watcher, now time.Time) (*State, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if w.since > m.applied {
		m.ahead[w] = true
		return nil, nil
	}
	r := m.rooms[w.code]
	if r == nil || r.record == nil || !r.record.isOpen(now) {
		return nil, errClosed
	}
	return new(r.stateFor(w.member, now)), nil
}

// connected lists, for every room with any, the students who watch it through this server.
func (m *mirror) connected() map[string][]string {
	m.mu.Lock()
	defer m.mu.Unlock()
	students := map[string][]string{}
	for code, watchers := range m.watchers {
		for w := range watchers {
			if !w.isTeacher() {
				students[code] = append(students[code], w.student)
			}
		}
	}
	return students
}

func (m *mirror) openRooms(now time.Time) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := 0
	for _, r := range m.rooms {
		if r.record != nil && r.record.isOpen(now) {
			count++
		}
	}
	return count
}

func (m *mirror) studentsIn(code string) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r := m.rooms[code]; r != nil {
		return len(r.students)
	}
	return 0
}
