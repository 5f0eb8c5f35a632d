package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A reply is what a request gets.
type reply struct {
	document []byte // a JSON object, or nil
	err      error
	notices  app.Notices
}

func failure(err error) reply { return reply{err: err} }

// answer checks a request to the API, waits for its turn, and does its work.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, name string) reply {
	command, known := s.commands[name]
	switch {
	case !s.hasToken(r):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return failure(refuse(http.StatusUnauthorized, "the request needs the header Authorization: Bearer TOKEN, with what follows # in the address that the server has printed"))
	case !known:
		return failure(refuse(http.StatusNotFound, "there is no command %.80q; the commands are %s", name, strings.Join(slices.Sorted(maps.Keys(s.commands)), ", ")))
	case r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		return failure(refuse(http.StatusMethodNotAllowed, "a command is sent with POST"))
	}
	leave, err := command.gate.admit()
	if err != nil {
		return failure(err)
	}
	defer leave()
	given, err := readFields(w, r)
	if err != nil {
		return failure(err)
	}
	done, err := command.gate.await(r.Context())
	if err != nil {
		return failure(err)
	}
	defer done()
	return s.work(r, command.run, given)
}

// work runs a handler until it ends, its client goes, or memory runs out.
func (s *Server) work(r *http.Request, run handler, given fields) (out reply) {
	defer func() {
		if panicked := recover(); panicked != nil {
			out = failure(fmt.Errorf("%w: %v\n%s", app.ErrFault, panicked, debug.Stack()))
		}
	}()
	ctx, cancel := app.Confine(r.Context(), s.memory)
	defer cancel()
	c := &call{app: s.app, fields: given, memory: s.memory}
	c.app.Notify = func(event app.Event) { out.notices.Add(event) }
	document, err := run(ctx, c)
	if _, exceeded := errors.AsType[memory.Exceeded](context.Cause(ctx)); exceeded { // a command without a limit of its own only knows that it was interrupted
		c.app.Notify(app.Notice{Text: "the request was interrupted at the server's memory limit of " + s.memory.String()})
	}
	out.document, out.err = document, err
	return out
}

// send writes the document, with the errors and the notices as its last members.
func (r reply) send(w http.ResponseWriter) {
	body := r.notices.InJSON(r.document, r.err)
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(statusOf(r.err))
	// A client that has gone needs no answer, so neither error matters.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	_, _ = w.Write(body)
}

// A refusal is an error that has a status of its own.
type refusal struct {
	status int
	cause  *source.Error
}

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

func refuse(status int, format string, args ...any) error {
	code := source.Invalid
	if status == http.StatusRequestEntityTooLarge || status == http.StatusTooManyRequests {
		code = source.Limit
	}
	return refusal{status, source.NewError(code, source.Pos{}, format, args...)}
}

func statusOf(err error) int {
	switch refused, isRefusal := errors.AsType[refusal](err); {
	case err == nil:
		return http.StatusOK
	case isRefusal:
		return refused.status
	case errors.Is(err, app.ErrFault):
		return http.StatusInternalServerError
	}
	return http.StatusBadRequest
}
