package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/source"
)

// An output is standard output. It is sealed only between writes, to it or to a file.
type output struct {
	stdout  io.Writer
	turn    sync.Mutex
	printed bool
	err     error // the last of standard output
}

func (o *output) Write(data []byte) (int, error) {
	o.turn.Lock()
	defer o.turn.Unlock()
	o.printed = true
	n, err := o.stdout.Write(data)
	if err != nil {
		o.err = source.FileError("standard output", err)
	}
	return n, o.err
}

func (o *output) print(text string) error {
	if text == "" {
		return nil
	}
	_, err := io.WriteString(o, text)
	return err
}

// seal blocks all later writes. It prints a document unless something has been printed.
func (o *output) seal(document []byte) {
	o.turn.Lock()
	if !o.printed {
		_, _ = o.stdout.Write(document) // standard error has the same news
	}
}

// respond prints a command's result: document as JSON if that was asked for, and else text.
func respond[Document any](c *client, document Document, text string) error {
	if c.format == "text" {
		return c.out.print(text)
	}
	data, err := app.Marshal(document)
	if err != nil {
		return err
	}
	if c.stream.open { // the witnesses have begun the document
		c.stream.open = false
		return c.out.print("\n  ]," + string(data[1:]))
	}
	return c.out.print(string(data))
}

// note writes a line to standard error. If that fails, there is nowhere to say so.
func (c *client) note(text string) { _, _ = fmt.Fprintln(c.stderr, text) }

// fail reports an error. Under --format json it is also the document, unless there already is one.
func (c *client) fail(status int, err error) {
	c.status = status
	c.note(err.Error())
	if c.format == "json" && (c.stream.open || !c.out.printed) {
		_ = respond(c, app.ErrorResponse{Errors: app.Diagnostics(err)}, "") // the error is on standard error already
	}
}

// notify shows on standard error what happens during a request.
func (c *client) notify(event app.Event) {
	switch e := event.(type) {
	case app.Started:
		c.cancellable.Store(true)
		c.progress.show(c.stderr)
	case app.Progress:
		c.progress.latest.Store(&e.Doing)
	case app.Stuck:
		c.note("notice: " + e.Text)
	case app.Stopped:
		c.progress.hide()
	case app.Warning:
		c.warn(e.Error)
	case app.Notice:
		c.note("notice: " + e.Text)
	case app.Failure:
		c.note(e.Err.Error())
	}
}

// warn gives a warning, unless it has been given.
func (c *client) warn(w *source.Error) {
	labelled := *w
	labelled.Message = "warning: " + w.Message
	if text := labelled.Error(); !c.warned[text] {
		c.warned[text] = true
		c.note(text)
	}
}

// quietPeriod is how long a search runs before it shows progress.
const quietPeriod = time.Second

// A progressLine keeps one line of a terminal up to date.
type progressLine struct {
	latest atomic.Pointer[string]
	hide   func() // takes the line away; set by show
}

// show starts to draw the line, if w is a terminal.
func (p *progressLine) show(w io.Writer) {
	p.hide = func() {}
	if file, isFile := w.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return
	}
	p.latest.Store(nil)
	started, stop, stopped := time.Now(), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		shown := 0
		draw := func(line string) {
			_, _ = fmt.Fprintf(w, "\r%-*s\r", shown, line) // a terminal that has gone needs no progress
			shown = len(line)
		}
		for wait := quietPeriod; ; wait = quietPeriod / 4 {
			select {
			case <-stop:
				if shown > 0 {
					draw("")
				}
				return
			case <-time.After(wait):
				if doing := p.latest.Load(); doing != nil {
					draw(fmt.Sprintf("%4.0f s  %s", time.Since(started).Seconds(), *doing))
				}
			}
		}
	}()
	p.hide = func() {
		close(stop)
		<-stopped
	}
}
