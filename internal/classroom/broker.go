package classroom

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	startWait     = 30 * time.Second
	reconnectWait = 500 * time.Millisecond
	pingInterval  = 5 * time.Second
	// syncInterval bounds what a power cut loses. A killed process loses
	// nothing: NATS hands a record to the system before it acknowledges it.
	syncInterval = 2 * time.Second
)

// broker is a connection to NATS. Whether NATS is embedded is known to this file alone.
type broker struct {
	conn    *nats.Conn
	storage jetstream.StorageType
	undo    []func()
}

func (b *broker) onClose(undo func()) { b.undo = append(b.undo, undo) }

func (b *broker) close() {
	for _, undo := range slices.Backward(b.undo) {
		undo()
	}
	b.undo = nil
}

func openBroker(options Options) (*broker, error) {
	if options.NATSURL != "" {
		return dial(options.NATSURL, options.Log)
	}
	if options.DataDir != "" {
		b, err := embedOnDisk(options.DataDir, options.Log)
		if err == nil {
			return b, nil
		}
		options.Log.Warn("live classes are kept in memory and will not survive a restart; choose another folder with --data",
			"folder", options.DataDir, "reason", err)
	}
	return embedInMemory(options.Log)
}

// dial succeeds even if the cluster is down, and keeps trying for as long as the server runs.
func dial(url string, log *slog.Logger) (*broker, error) {
	conn, err := nats.Connect(url,
		nats.Name("sudoku-tutor"),
		nats.RetryOnFailedConnect(true),
		nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(reconnectWait),
		nats.PingInterval(pingInterval),
		// By default writes are held back during an outage, and would be stored after they had been refused.
		nats.ReconnectBufSize(-1),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reports a problem", "error", err) }),
	)
	if err != nil {
		// The cause would quote the URL, password included.
		return nil, errors.New("the NATS address cannot be used; it should look like nats://HOST:4222")
	}
	return &broker{conn: conn, storage: jetstream.FileStorage, undo: []func(){conn.Close}}, nil
}

func embedOnDisk(folder string, log *slog.Logger) (*broker, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	// NATS does not lock its folder, and two servers would corrupt it.
	lock := flock.New(filepath.Join(folder, "lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, errors.New("another Sudoku Tutor is using it")
	}
	return embed(folder, jetstream.FileStorage, log, func() { _ = lock.Unlock() })
}

func embedInMemory(log *slog.Logger) (*broker, error) {
	// NATS insists on a folder even when it stores nothing there.
	folder, err := os.MkdirTemp("", "sudoku-tutor-")
	if err != nil {
		return nil, err
	}
	return embed(folder, jetstream.MemoryStorage, log, func() { _ = os.RemoveAll(folder) })
}

// embed runs NATS inside this process, with no port. It calls release when it is done with the folder.
func embed(folder string, storage jetstream.StorageType, log *slog.Logger, release func()) (_ *broker, err error) {
	b := &broker{storage: storage, undo: []func(){release}}
	defer func() {
		if err != nil {
			b.close()
		}
	}()
	embedded, err := natsserver.NewServer(&natsserver.Options{DontListen: true, NoSigs: true, SyncInterval: syncInterval})
	if err != nil {
		return nil, err
	}
	embedded.SetLogger(natsLog{log}, false, false)
	embedded.Start()
	b.onClose(embedded.WaitForShutdown)
	b.onClose(embedded.Shutdown)
	if !embedded.ReadyForConnections(startWait) {
		return nil, errors.New("the embedded NATS server did not start")
	}
	// Enabled here and not in the options, where a failure would be logged but not returned.
	room := &natsserver.JetStreamConfig{StoreDir: folder, MaxMemory: 2 * maxStreamBytes, MaxStore: 2 * maxStreamBytes, SyncInterval: syncInterval}
	if err := embedded.EnableJetStream(room); err != nil {
		return nil, err
	}
	if b.conn, err = nats.Connect("", nats.InProcessServer(embedded)); err != nil {
		return nil, err
	}
	b.onClose(b.conn.Close)
	return b, nil
}

// natsLog passes on the embedded server's complaints, and drops its chatter.
type natsLog struct{ log *slog.Logger }

func (natsLog) Noticef(string, ...any) {}
func (natsLog) Debugf(string, ...any)  {}
func (natsLog) Tracef(string, ...any)  {}

func (l natsLog) Errorf(format string, args ...any) { l.Warnf(format, args...) }
func (l natsLog) Fatalf(format string, args ...any) { l.Warnf(format, args...) }
func (l natsLog) Warnf(format string, args ...any) {
	l.log.Warn("the embedded NATS server reports a problem", "error", fmt.Sprintf(format, args...))
}
