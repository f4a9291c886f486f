package socket

import (
	"bytes"
	"context"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// Pings and pongs never reach the handler, so they have a rate limit of their own.
const (
	controlFramesPerSecond = 10
	controlFrameBurst      = 100
)

func (c *Conn) read(ctx context.Context, handle func(context.Context, []byte) error) error {
	extend := func(string) error { return c.ws.SetReadDeadline(time.Now().Add(c.limits.PongWait)) }
	frames := rate.NewLimiter(controlFramesPerSecond, controlFrameBurst)
	c.ws.SetPongHandler(limited(frames, extend))
	c.ws.SetPingHandler(limited(frames, c.ws.PingHandler()))

	err := extend("")
	for err == nil {
		err = c.readMessage(ctx, handle)
	}
	return err
}

func limited(frames *rate.Limiter, handle func(string) error) func(string) error {
	return func(data string) error {
		if !frames.Allow() {
			return ErrFlood
		}
		return handle(data)
	}
}

func (c *Conn) readMessage(ctx context.Context, handle func(context.Context, []byte) error) error {
	_, reader, err := c.ws.NextReader()
	if err != nil {
		return err
	}
	var message bytes.Buffer
	length, err := message.ReadFrom(io.LimitReader(reader, c.limits.SmallBytes+1))
	if err != nil {
		return err
	}
	if length > c.limits.SmallBytes {
		// Without this, thousands of half-sent messages could fill the memory.
		release, err := c.reserve()
		if err != nil {
			return errNoRoom
		}
		defer release()
		if _, err := message.ReadFrom(reader); err != nil {
			return err
		}
	}
	return handle(ctx, message.Bytes())
}
