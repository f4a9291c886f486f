package server

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"sudoku-tutor/internal/api"
	"sudoku-tutor/internal/phrases"
	"sudoku-tutor/server/internal/throttle"
)

func (s *server) puzzleRoutes() []route {
	return []route{
		{http.MethodPost, "/parse", s.parse},
		{http.MethodPost, "/solve", answer(s, api.Solve, func(r api.SolveRequest) *throttle.Lane { return s.lanes.forMove(r.Puzzle) })},
		{http.MethodPost, "/hint", answer(s, api.Hint, func(r api.HintRequest) *throttle.Lane { return s.lanes.forMove(r.Puzzle) })},
		{http.MethodPost, "/try", answer(s, api.Try, func(r api.TryRequest) *throttle.Lane { return s.lanes.forMove(r.Puzzle) })},
		{http.MethodPost, "/steps", answer(s, api.Steps, func(r api.StepsRequest) *throttle.Lane { return s.lanes.forWhole(r.Puzzle) })},
		{http.MethodPost, "/grade", answer(s, api.GradePuzzle, func(r api.GradeRequest) *throttle.Lane { return s.lanes.forWhole(r.Puzzle) })},
		{http.MethodGet, "/techniques", list(s, api.ListTechniques)},
	}
}

// parse takes JSON, or a file's bytes as they are.
func (s *server) parse(c echo.Context) error {
	request := api.ParseRequest{Wording: queryWording(c)}
	var err error
	if strings.HasPrefix(c.Request().Header.Get(echo.HeaderContentType), echo.MIMEOctetStream) {
		request.Data, err = readBody(c, api.MaxTextBytes)
	} else {
		err = readJSON(c, s.limits.parseBodyBytes, &request)
	}
	if refusal, ok := phrases.AsRefusal(err); ok && refusal.Code == tooLargeCode {
		// The limit that the user can keep to is that of the text, not of its JSON.
		return phrases.Refuse(textTooLongCode, phrases.Args{"Megabytes": api.MaxTextBytes >> 20})
	}
	if err != nil {
		return err
	}
	lane := s.lanes.quick
	if int64(len(request.Text)+len(request.Data)) > s.limits.smallBodyBytes {
		lane = s.lanes.slow
	}
	return s.work(c, lane, func(ctx context.Context) (any, error) { return api.Parse(ctx, request) })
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

// work runs a job in a lane and replies with its result. The slot is given back
// before the reply is written, so a client that does not read holds none.
func (s *server) work(c echo.Context, lane *throttle.Lane, job func(context.Context) (any, error)) error {
	reply, err := s.runIn(c.Request().Context(), lane, job)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, reply)
}

func (s *server) runIn(ctx context.Context, lane *throttle.Lane, job func(context.Context) (any, error)) (any, error) {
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
	return reply, nil
}
