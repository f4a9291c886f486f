package throttle

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// rememberedClients bounds a Rate's memory. The client seen longest ago is forgotten first.
const rememberedClients = 10_000

// Pace is a token bucket: Burst at once, then PerSecond.
type Pace struct {
	PerSecond float64
	Burst     int
}

// Limiter returns a full bucket.
func (p Pace) Limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(p.PerSecond), p.Burst) }

// Rate keeps a bucket for each client.
type Rate struct {
	pace    Pace
	buckets *lru.Cache[string, *rate.Limiter]
}

// NewRate returns a rate at which every client starts with a full bucket.
func NewRate(pace Pace) *Rate {
	buckets, _ := lru.New[string, *rate.Limiter](rememberedClients) // fails only for a size below one
	return &Rate{pace: pace, buckets: buckets}
}

// Allow takes one of the client's tokens, or reports false if there is none.
func (r *Rate) Allow(client string) bool { return r.bucket(client).Allow() }

// Fine takes tokens from the client, who may be left in debt.
func (r *Rate) Fine(client string, tokens int) { r.bucket(client).ReserveN(time.Now(), tokens) }

func (r *Rate) bucket(client string) *rate.Limiter {
	if bucket, ok := r.buckets.Get(client); ok {
		return bucket
	}
	bucket := r.pace.Limiter()
	if earlier, ok, _ := r.buckets.PeekOrAdd(client, bucket); ok {
		return earlier
	}
	return bucket
}
