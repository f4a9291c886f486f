package server

import (
	"compress/gzip"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"sudoku-tutor/internal/notices"
	"sudoku-tutor/server/internal/site"
)

// smallestCompressed is the size below which a reply fits one packet anyway.
const smallestCompressed = 1400

func (s *server) routes() *echo.Echo {
	e := echo.New()
	e.HTTPErrorHandler = s.replyWithError
	e.IPExtractor = addressReader(s.config.TrustedProxies)
	e.Use(s.logRequests, s.setSecurityHeaders, s.fallBackToPages)

	compress := middleware.GzipWithConfig(middleware.GzipConfig{
		Level:     gzip.BestSpeed,
		MinLength: smallestCompressed,
		Skipper:   func(c echo.Context) bool { return !site.AcceptsGzip(c.Request()) },
	})
	for _, route := range append(s.puzzleRoutes(), s.roomRoutes()...) {
		e.Add(route.method, apiPrefix+route.path, route.handle, s.admit, compress)
	}
	e.GET(apiPrefix+"/ws", s.serveSocket, s.admit)
	e.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", func(c echo.Context) error {
		return c.JSON(http.StatusOK, map[string]string{"app": "sudoku-tutor", "status": "ok"})
	})
	e.GET("/licences.txt", func(c echo.Context) error { return c.String(http.StatusOK, notices.Text) }, compress)
	return e
}

const apiPrefix = "/api/v1"

type route struct {
	method, path string
	handle       echo.HandlerFunc
}
