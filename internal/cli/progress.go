package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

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
