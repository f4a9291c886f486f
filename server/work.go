package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/server/internal/throttle"
)

// answer makes the handler of an api function whose request is the JSON body.
func answer[Request, Reply any](s *server, call func(context.Context, Request) (Reply, error), lane func(Request) *throttle.Lane) echo.HandlerFunc {
	return func(c echo.Context) error {
		var request Request
		if err := readJSON(c, s.limits.bodyBytes, &request); err != nil {
			return err
		}
		return s.work(c, lane(request), func(ctx context.Context) (any, error) { return call(ctx, request) })
	}
}

// list makes the handler of an api function whose only input is the query's wording.
func list[Reply any](s *server, call func(context.Context, api.Wording) (Reply, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		return s.work(c, s.lanes.quick, func(ctx context.Context) (any, error) { return call(ctx, queryWording(c)) })
	}
}

func queryWording(c echo.Context) api.Wording {
	return api.Wording{Lang: c.QueryParam("lang"), Alphabet: c.QueryParam("alphabet")}
}

// work runs a job in a lane and replies with its result. The slot is given back
// before the reply is written, so a client that does not read holds none.
func (s *server) work(c echo.Context, lane *throttle.Lane, job func(context.Context) (any, error)) error {
	reply, err := s.runIn(c.Request().Context(), lane, job)
	if err != nil {
		return err
	}
	if len(reply) > s.limits.smallReplyBytes {
		release, err := reserve(s.bulky, clientOf(c))
		if err != nil {
			return err
		}
		defer release()
	}
	return c.JSONBlob(http.StatusOK, reply)
}

func (s *server) runIn(ctx context.Context, lane *throttle.Lane, job func(context.Context) (any, error)) ([]byte, error) {
	if err := lane.Enter(ctx); err != nil {
		return nil, err
	}
	defer lane.Leave()
	ctx, cancel := context.WithTimeout(ctx, s.limits.workTime)
	defer cancel()
	reply, err := job(ctx)
	if err != nil {
		// A job that was stopped has not found fault with the request, whatever it says.
		return nil, cmp.Or(ctx.Err(), err)
	}
	data, err := json.Marshal(reply)
	return append(data, '\n'), err
}
