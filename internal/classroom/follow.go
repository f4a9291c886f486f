package classroom

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// heartbeat is how a consumer that was lost with a cluster's node is noticed.
	heartbeat = time.Second
	// consumerLinger is how long NATS keeps the consumer of a server that died.
	consumerLinger = time.Minute
)

var errReconnected = errors.New("the connection to NATS was renewed")

// keepFollowing feeds the mirror until ctx ends, through every outage.
func (h *Hub) keepFollowing(ctx context.Context, b *broker) {
	healthy := true
	for {
		err := h.follow(ctx, b, func() {
			if !healthy {
				h.log.Info("NATS is available, and live classes with it")
			}
			healthy = true
		})
		if healthy && ctx.Err() == nil {
			h.log.Warn("live classes wait for NATS", "error", err)
		}
		healthy = false
		select {
		case <-time.After(reconnectWait):
		case <-ctx.Done():
			return
		}
	}
}

// follow applies the stream's records to the mirror until something goes wrong.
func (h *Hub) follow(ctx context.Context, b *broker, onAttached func()) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	// NATS may have come back without its data, which a consumer that resumed by itself would not notice.
	b.conn.SetReconnectHandler(func(*nats.Conn) { cancel(errReconnected) })
	if !b.conn.IsConnected() {
		return errors.Join(nats.ErrDisconnected, b.conn.LastError())
	}

	records, err := h.attach(ctx, b)
	if err != nil {
		return err
	}
	defer records.Stop()
	onAttached()
	for {
		message, err := records.Next(jetstream.NextContext(ctx))
		if err != nil {
			return errors.Join(context.Cause(ctx), err)
		}
		meta, err := message.Metadata()
		if err != nil {
			return err
		}
		if err := h.mirror.apply(addressOf(message.Subject()), meta.Sequence.Stream, meta.Timestamp, message.Data()); err != nil {
			h.log.Warn("a stored record was passed over", "error", err)
		}
	}
}

// attach opens the store, and its records from where the mirror left off.
func (h *Hub) attach(ctx context.Context, b *broker) (jetstream.MessagesContext, error) {
	// Stopping waits for this: NATS, shut down while it creates a stream, leaves that stream's files open.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeWait)
	defer cancel()
	s, err := openStore(ctx, b)
	if err != nil {
		return nil, err
	}
	info := s.stream.CachedInfo()
	last := info.State.LastSeq
	if info.State.Msgs == 0 {
		last = 0 // it has expired, and would never arrive
	}
	consumer, err := s.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{
		DeliverPolicy:     jetstream.DeliverByStartSequencePolicy,
		OptStartSeq:       h.mirror.resume(info.Created, last),
		InactiveThreshold: consumerLinger,
		MaxResetAttempts:  1,
	})
	if err != nil {
		return nil, err
	}
	if h.store.Swap(s) == nil {
		close(h.ready)
	}
	return consumer.Messages(jetstream.PullHeartbeat(heartbeat))
}
