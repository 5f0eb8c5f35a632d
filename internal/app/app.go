// Package app is the application layer: one method for each command, with a request of
// plain data and a response that is the command's JSON document. The command line and the
// exported Go API are its clients. It prints nothing, and names no flag.
//
// A field with the JSON name "-" is for clients in Go. In a request it is something that has
// been loaded already. In a response it is what a report in text needs beyond the document.
package app

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"sync"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
)

// An App answers the requests of one client. It keeps nothing between them but its Cache, and any field may be nil.
type App struct {
	// Files is what requests read, in place of the operating system's files. Output always goes to the operating system.
	Files fs.FS
	// Confined is for requests that come from elsewhere than the user's shell. They write no file, and name no program.
	Confined bool
	// Cache keeps the models that have been loaded.
	Cache *Cache
	// Witness is the snapshot, as JSON, that a request gives by WitnessName in place of a file.
	Witness []byte
	// Examples holds NAME.yaml for each built-in model, and other files in the folder samples.
	Examples fs.FS
	// Notify is told what happens during a request. Only a Progress or a Stuck may come from another goroutine.
	Notify func(Event)
	// Yield is given each snapshot of a list as it is found, and the response then keeps none. An error ends the list.
	Yield func(*Listed) error
	// Advise says what the client's user can do about a remark or an error.
	Advise remark.Advisor
	// Spell returns what that user calls a field of a request, given its name in JSON.
	Spell func(field string) string
	// Saving is held while a file is saved, so that a client can exit between two files and not in the middle of one.
	Saving sync.Locker
}

// An Event is a Started, Progress, Stuck, Stopped, Warning, Notice or Failure.
type Event interface{ event() }

type (
	// Started begins work that ends with the request's context, and has an answer even then.
	Started struct{}
	// Progress says what that work has turned to.
	Progress struct{ Doing string }
	// Stuck says that a search without a time limit has run for long, and what would help.
	Stuck struct{ Text string }
	// Stopped ends that work.
	Stopped struct{}
	// A Warning tells of something in the input or the output that may not be meant. It may come more than once.
	Warning struct{ *source.Error }
	// A Notice tells of a file that is passed over or out of date.
	Notice struct{ Text string }
	// A Failure is an error that costs only one result of several. The response has it too.
	Failure struct{ Err error }
)

func (Started) event()  {}
func (Progress) event() {}
func (Stuck) event()    {}
func (Stopped) event()  {}
func (Warning) event()  {}
func (Notice) event()   {}
func (Failure) event()  {}

// A run is the work on one request.
type run struct {
	*App
	files   *source.Files // does all reading and writing, so that no output replaces an input
	skipped []string
	// alsoTakes is the kind of model that the command takes beside plain ones.
	alsoTakes modelKind
}

// begin starts the work on a request. The caller defers end, which makes its error an [*Error] or, even after a panic, an [ErrFault].
func (a *App) begin(err *error) (r *run, end func()) {
	r = a.newRun()
	return r, func() { r.end(recover(), err) }
}

func (a *App) newRun() *run {
	return &run{App: a, files: &source.Files{FS: a.Files, ReadOnly: a.Confined}}
}

func (r *run) end(panicked any, err *error) {
	if panicked != nil {
		*err = fmt.Errorf("%w: %v\n%s", ErrFault, panicked, debug.Stack())
	}
	r.warnOfUnseen()
	*err = r.forClient(*err)
}

// forClient gives an error its advice and its type.
func (r *run) forClient(err error) error {
	if err == nil || errors.Is(err, ErrFault) {
		return err
	}
	return &Error{source.Advise(err, r.Advise)}
}

func (r *run) notify(e Event) {
	if r.Notify != nil {
		r.Notify(e)
	}
}

func (r *run) warn(warnings ...*source.Error) {
	if r.Cache != nil { // advice changes a warning, and other requests may have the same one
		warnings = mapped(warnings, func(w *source.Error) *source.Error { return new(*w) })
	}
	_ = source.Advise(source.Errors(warnings), r.Advise) // it returns what it is given
	for _, w := range warnings {
		r.notify(Warning{w})
	}
}

func (r *run) warnf(code remark.Code, format string, args ...any) {
	r.warn(source.NewError(code, source.Pos{}, format, args...))
}

func (r *run) progress(doing string) { r.notify(Progress{doing}) }

// cancellably does work that ends with its context, between the events that say so.
func cancellably[Result any](r *run, work func() (Result, error)) (Result, error) {
	r.notify(Started{})
	defer r.notify(Stopped{})
	return work()
}

var fieldName = lazy.Regexp(`\{[a-z-]+\}`)

// spell replaces each {field} in a text by the client's name for that field.
func (r *run) spell(text string) string {
	return fieldName().ReplaceAllStringFunc(text, func(braced string) string {
		field := braced[1 : len(braced)-1]
		if r.Spell == nil {
			return field
		}
		return r.Spell(field)
	})
}

// inline returns the text of a field, which errors then name in place of a file.
func (r *run) inline(field, text string) source.Snippet {
	return source.Inline(r.spell("{"+field+"}"), text)
}

// refuse returns the error for a request that makes no sense. The format may name fields, as for spell.
func (r *run) refuse(format string, args ...any) *source.Error {
	return source.NewError(source.Invalid, source.Pos{}, r.spell(format), args...)
}

// refuseAs is refuse with the client's advice for a code at the end of the message.
func (r *run) refuseAs(code remark.Code, format string, args ...any) error {
	return r.refuse("%s", r.Advise.Word(remark.New(code, r.spell(format), args...)))
}
