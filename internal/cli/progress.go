package cli

import (
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"
)

const (
	redrawEvery = 200 * time.Millisecond
	barWidth    = 30
)

// progress draws a bar on a terminal. With no tick it draws nothing.
type progress struct {
	out  io.Writer
	tick <-chan time.Time
	// queued counts the items read so far; share says what part of the input that is, or 0 if it is not known.
	queued atomic.Int64
	share  func(queued int64) float64
	// sharesScreen says that the answers go to the terminal too, so the bar must make way for them.
	sharesScreen bool

	done  int64
	drawn int
}

func newProgress(answers, messages io.Writer, share func(queued int64) float64) *progress {
	p := &progress{out: messages, share: share, sharesScreen: isTerminal(answers)}
	if isTerminal(messages) {
		p.tick = time.Tick(redrawEvery)
	}
	return p
}

func (p *progress) advance(items int) {
	p.done += int64(items)
	if p.sharesScreen {
		p.clear()
	}
}

func (p *progress) draw() {
	queued := p.queued.Load()
	if queued < 2 || queued == p.done {
		return
	}
	text := fmt.Sprint(p.done)
	if share := min(p.share(queued), 1); share > 0 {
		part := share * float64(p.done) / float64(queued)
		filled := int(part * barWidth)
		text = fmt.Sprintf("[%s%s] %3d%%  %d", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled), int(100*part), p.done)
	}
	fmt.Fprint(p.out, "\r", text)
	p.drawn = len(text)
}

func (p *progress) clear() {
	if p.drawn > 0 {
		fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.drawn), "\r")
		p.drawn = 0
	}
}
