package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/server/internal/throttle"
)

// retryAfterSeconds is when a client that was turned away should try again.
const retryAfterSeconds = "1"

var (
	errBusy          = phrases.Refuse("busy", nil)
	errRateLimited   = phrases.Refuse("rate-limited", nil)
	errOutOfTime     = phrases.Refuse("out-of-time", nil)
	errForeignOrigin = phrases.Refuse("foreign-origin", nil)
	errNotASocket    = phrases.Refuse("not-a-websocket", nil)
	errNotFound      = phrases.Refuse("not-found", nil)
)

const (
	tooLargeCode    = "request-too-large"
	textTooLongCode = "text-too-long"
)

func tooLarge(limitBytes int64) error {
	return phrases.Refuse(tooLargeCode, phrases.Args{"Kilobytes": limitBytes >> 10})
}

// statuses lists the refusals that are not a plain 400.
var statuses = map[string]int{
	"foreign-origin":    http.StatusForbidden,
	"not-found":         http.StatusNotFound,
	"wrong-method":      http.StatusMethodNotAllowed,
	tooLargeCode:        http.StatusRequestEntityTooLarge,
	textTooLongCode:     http.StatusRequestEntityTooLarge,
	"out-of-time":       http.StatusUnprocessableEntity,
	"rate-limited":      http.StatusTooManyRequests,
	"wrong-key":         http.StatusForbidden,
	"room-not-found":    http.StatusNotFound,
	"room-full":         http.StatusConflict,
	"round-over":        http.StatusConflict,
	"already-answered":  http.StatusConflict,
	"no-question":       http.StatusConflict,
	"room-closed":       http.StatusGone,
	"too-many-rooms":    http.StatusServiceUnavailable,
	"rooms-unavailable": http.StatusServiceUnavailable,
	"internal":          http.StatusInternalServerError,
	"busy":              http.StatusServiceUnavailable,
}

// problem is an error as clients see it.
type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

type errorReply struct {
	Error problem `json:"error"`
}

func (p problem) status() int {
	if status, ok := statuses[p.Code]; ok {
		return status
	}
	return http.StatusBadRequest
}

// describe words err for a client. The cause of an unforeseen error goes to the log alone.
func (s *server) describe(err error, lang string) problem {
	refusal, ok := phrases.AsRefusal(asRefusal(err))
	if !ok {
		s.log.Error("request failed", "error", err)
		refusal = &phrases.Error{Code: "internal"}
	}
	return problem{Code: refusal.Code, Message: refusal.In(lang)}
}

// asRefusal translates the errors of libraries and lower layers, and returns others as they are.
func asRefusal(err error) error {
	switch {
	case errors.Is(err, throttle.ErrBusy), errors.Is(err, context.Canceled):
		return errBusy
	case errors.Is(err, context.DeadlineExceeded):
		return errOutOfTime
	case errors.Is(err, echo.ErrNotFound):
		return errNotFound
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return phrases.Refuse("wrong-method", nil)
	}
	return err
}

func (s *server) replyWithError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	p := s.describe(err, languageOf(c))
	status := p.status()
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		c.Response().Header().Set(echo.HeaderRetryAfter, retryAfterSeconds)
	}
	_ = c.JSON(status, errorReply{Error: p}) // nobody is left to tell if this fails
}
