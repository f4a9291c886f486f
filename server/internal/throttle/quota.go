package throttle

import "sync"

// Quota limits how many of something are open at once, in all and for each client.
type Quota struct {
	total, each int

	mu       sync.Mutex
	open     int
	byClient map[string]int
}

// NewQuota returns a quota with nothing open.
func NewQuota(total, each int) *Quota {
	return &Quota{total: total, each: each, byClient: map[string]int{}}
}

// Take opens one for the client, or reports false if a limit is reached.
func (q *Quota) Take(client string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.open >= q.total || q.byClient[client] >= q.each {
		return false
	}
	q.open++
	q.byClient[client]++
	return true
}

// Return closes one that Take opened.
func (q *Quota) Return(client string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.open--
	if q.byClient[client]--; q.byClient[client] == 0 {
		delete(q.byClient, client)
	}
}
