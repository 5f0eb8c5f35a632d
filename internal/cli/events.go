package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/source"
)

// notify shows on standard error what happens during a request.
func (c *client) notify(event app.Event) {
	switch e := event.(type) {
	case app.Started:
		c.heeding.Store(true)
		c.progress.show(c.stderr)
	case app.Progress:
		c.progress.latest.Store(&e.Doing)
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
