package throttle

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALaneRefusesAtOnceWhenFullAndLaterWhenSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lane := NewLane(1, 1, time.Second)
		require.NoError(t, lane.Enter(t.Context()))
		began := time.Now()
		queued := make(chan error)
		go func() { queued <- lane.Enter(t.Context()) }()
		synctest.Wait()

		require.ErrorIs(t, lane.Enter(t.Context()), ErrBusy)
		assert.Zero(t, time.Since(began))
		require.ErrorIs(t, <-queued, ErrBusy)
		assert.Equal(t, time.Second, time.Since(began))

		lane.Leave()
		assert.NoError(t, lane.Enter(t.Context()))
	})
}

func TestALaneServesInOrderAndSkipsThoseWhoLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lane := NewLane(1, 0, 0)
		require.NoError(t, lane.Await(t.Context()))
		gone, leave := context.WithCancel(t.Context())
		var served []int
		for i, ctx := range []context.Context{t.Context(), gone, t.Context()} {
			go func() {
				if lane.Await(ctx) == nil {
					served = append(served, i)
					lane.Leave()
				}
			}()
			synctest.Wait()
		}
		leave()
		synctest.Wait()
		lane.Leave()
		synctest.Wait()
		assert.Equal(t, []int{0, 2}, served)
	})
}

func TestOnlyTurnsCountAgainstTheAllowance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job, stop := context.WithCancel(t.Context())
		turns := NewTurns(NewLane(1, 0, 0), 3*time.Second, stop)
		require.NoError(t, turns.Take(job))
		time.Sleep(2 * time.Second)
		turns.Yield()
		turns.Yield()
		time.Sleep(time.Hour)

		require.NoError(t, turns.Take(job))
		began := time.Now()
		<-job.Done()
		assert.Equal(t, time.Second, time.Since(began))
	})
}

func TestAQuotaHasALimitInAllAndForEach(t *testing.T) {
	quota := NewQuota(3, 2)
	var taken []bool
	for _, client := range []string{"a", "a", "a", "b", "c"} {
		taken = append(taken, quota.Take(client))
	}
	assert.Equal(t, []bool{true, true, false, true, false}, taken)
	quota.Return("b")
	assert.NotContains(t, quota.byClient, "b")
	assert.True(t, quota.Take("c"))
}

func TestAFineMustBeWorkedOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rate := NewRate(Pace{PerSecond: 1, Burst: 5})
		require.True(t, rate.Allow("a"))
		rate.Fine("a", 5)
		assert.True(t, rate.Allow("b"))
		time.Sleep(time.Second)
		assert.False(t, rate.Allow("a"))
		time.Sleep(time.Second)
		assert.True(t, rate.Allow("a"))
	})
}

func TestARateRemembersOnlySoManyClients(t *testing.T) {
	rate := NewRate(Pace{Burst: 1})
	for client := range rememberedClients + 10 {
		rate.Allow(fmt.Sprint(client))
	}
	assert.Equal(t, rememberedClients, rate.buckets.Len())
}
