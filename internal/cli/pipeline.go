package cli

import (
	"context"
	"io"
	"iter"
	"runtime"
	"time"
)

const (
	// readAhead and the batches in flight are all the memory that a collection takes.
	readAhead    = 1024
	largestBatch = 256
	// A batch should take about batchTime: long enough to hide the cost of handing
	// it over, and short enough to keep every core busy.
	batchTime = 2 * time.Millisecond
)

// pipeline answers items on all cores and prints the answers in the items' order.
type pipeline[Item any] struct {
	answer func(context.Context, *printer, Item) error
	// timeout limits each answer, unless it is zero.
	timeout    time.Duration
	newPrinter func() *printer
	out        io.Writer
	progress   *progress
}

type batch[Item any] struct {
	items   []Item
	printer *printer
	// err ends the run once the answers before it are printed.
	err  error
	took time.Duration
	done chan struct{}
}

// run returns the first error of the items or of their answers.
func (p pipeline[Item]) run(ctx context.Context, items iter.Seq2[Item, error]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	queue := make(chan Item, readAhead)
	var readErr error
	go func() {
		defer close(queue)
		readErr = p.read(ctx, items, queue)
	}()
	if err := p.answerAll(ctx, queue); err != nil {
		return err
	}
	return readErr
}

func (p pipeline[Item]) read(ctx context.Context, items iter.Seq2[Item, error], queue chan<- Item) error {
	for item, err := range items {
		if err != nil {
			return err
		}
		p.progress.queued.Add(1)
		select {
		case queue <- item:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// answerAll keeps a few batches a core in flight, and prints the oldest when it is done.
func (p pipeline[Item]) answerAll(ctx context.Context, queue <-chan Item) error {
	defer p.progress.clear()
	var flying []*batch[Item]
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	size := 1
	for queue != nil || len(flying) > 0 {
		next, oldest := queue, (<-chan struct{})(nil)
		if len(flying) >= 4*cap(cores) {
			next = nil
		}
		if len(flying) > 0 {
			oldest = flying[0].done
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-p.progress.tick:
			p.progress.draw()
		case item, open := <-next:
			if !open {
				queue = nil
				continue
			}
			b := &batch[Item]{items: takeWaiting(queue, item, size), printer: p.newPrinter(), done: make(chan struct{})}
			flying = append(flying, b)
			go p.work(ctx, b, cores)
		case <-oldest:
			if err := p.print(ctx, flying[0]); err != nil {
				return err
			}
			size, flying = flying[0].nextSize(), flying[1:]
		}
	}
	return nil
}

// takeWaiting never waits, so that a puzzle that is typed in is answered at once.
func takeWaiting[Item any](queue <-chan Item, first Item, most int) []Item {
	count := min(most, 1+len(queue))
	items := append(make([]Item, 0, count), first)
	for len(items) < count {
		items = append(items, <-queue)
	}
	return items
}

func (p pipeline[Item]) work(ctx context.Context, b *batch[Item], cores chan struct{}) {
	defer close(b.done)
	// A puzzle's time limit must not run while it waits for a core.
	cores <- struct{}{}
	defer func() { <-cores }()
	start := time.Now()
	for rest := b.items; len(rest) > 0 && b.err == nil; {
		rest, b.err = p.answerSome(ctx, b.printer, rest)
	}
	b.took = time.Since(start)
}

// answerSome answers the items that start within a moment under one time
// limit, since setting a timer takes as long as a quarter of an easy puzzle.
func (p pipeline[Item]) answerSome(ctx context.Context, out *printer, items []Item) (rest []Item, err error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if p.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, p.timeout)
		defer cancel()
	}
	start := time.Now()
	for i, item := range items {
		if err := p.answer(ctx, out, item); err != nil || time.Since(start) > min(batchTime, p.timeout/100) {
			return items[i+1:], err
		}
	}
	return nil, nil
}

func (p pipeline[Item]) print(ctx context.Context, b *batch[Item]) error {
	// After Ctrl-C a search that was cut short would be printed as a timeout.
	if ctx.Err() != nil {
		return ctx.Err()
	}
	p.progress.advance(len(b.items))
	if err := b.printer.flush(p.out); err != nil {
		return err
	}
	return b.err
}

func (b *batch[Item]) nextSize() int {
	if b.took > batchTime {
		return max(1, int(time.Duration(len(b.items))*batchTime/b.took))
	}
	return min(4*len(b.items), largestBatch)
}
