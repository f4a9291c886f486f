package classroom

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName      = "SUDOKU_ROOMS"
	clusterReplicas = 3
)

var errRaced = errors.New("the record changed since it was read")

// store reads and writes records. It is a plain stream and not a key-value
// bucket, whose reads any replica may answer, with a value that is out of date.
type store struct {
	js     jetstream.JetStream
	stream jetstream.Stream
}

// openStore leaves an existing stream's settings alone, so that an operator may change them.
func openStore(ctx context.Context, b *broker) (*store, error) {
	js, err := jetstream.New(b.conn)
	if err != nil {
		return nil, err
	}
	stream, err := js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = createStream(ctx, js, b.storage)
	}
	if err != nil {
		return nil, err
	}
	return &store{js: js, stream: stream}, nil
}

func createStream(ctx context.Context, js jetstream.JetStream, storage jetstream.StorageType) (jetstream.Stream, error) {
	config := jetstream.StreamConfig{
		Name:              streamName,
		Subjects:          []string{subjectPrefix + ">"},
		Storage:           storage,
		MaxMsgsPerSubject: 1,
		MaxAge:            lifetime,
		MaxBytes:          maxStreamBytes,
		Discard:           jetstream.DiscardNew, // a full stream must not push out a running class
		Replicas:          clusterReplicas,
	}
	stream, err := js.CreateStream(ctx, config)
	if _, refused := errors.AsType[*jetstream.APIError](err); refused {
		// There are not that many servers. With no replica to lag behind, the cheaper direct reads are safe.
		config.Replicas, config.AllowDirect = 1, true
		return js.CreateStream(ctx, config)
	}
	return stream, err
}

// latest returns the last record at an address with its sequence, which is zero if there is none.
func (s *store) latest(ctx context.Context, at address) ([]byte, uint64, error) {
	message, err := s.stream.GetLastMsgForSubject(ctx, at.subject())
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, 0, nil
	}
	if err != nil {
		return nil, 0, fmt.Errorf("reading a %s record: %w", at.kind, err)
	}
	return message.Data, message.Sequence, nil
}

// load returns a nil record if there is none.
func load[Record any](ctx context.Context, s *store, at address) (*Record, uint64, error) {
	data, sequence, err := s.latest(ctx, at)
	if sequence == 0 {
		return nil, 0, err
	}
	record, err := decode[Record](data)
	return record, sequence, err
}

// put returns once the record is stored.
func (s *store) put(ctx context.Context, at address, record any, options ...jetstream.PublishOpt) error {
	data, err := encode(record)
	if err != nil {
		return err
	}
	if _, err := s.js.Publish(ctx, at.subject(), data, options...); err != nil {
		return fmt.Errorf("writing a %s record: %w", at.kind, err)
	}
	return nil
}

// replace is put, if the record at the address still has that sequence, and otherwise returns errRaced.
func (s *store) replace(ctx context.Context, at address, sequence uint64, record any) error {
	err := s.put(ctx, at, record, jetstream.WithExpectLastSequencePerSubject(sequence))
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		// A replicated stream reports the same thing under a code of its own.
		if code := refusal.ErrorCode; code == jetstream.JSErrCodeStreamWrongLastSequence || code == jetstream.JSErrCodeStreamWrongLastSequenceConstant {
			return errRaced
		}
	}
	return err
}
