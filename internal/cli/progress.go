package cli

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

// quietPeriod is how long a search runs before it shows progress.
const quietPeriod = time.Second

// showProgress begins work that heeds its context. It keeps one line of standard error up to
// date, if that is a terminal; otherwise update is nil. hide takes the line away.
func (a *app) showProgress() (update func(doing string), hide func()) {
	a.heed()
	w, isFile := a.stderr.(*os.File)
	if !isFile || !term.IsTerminal(int(w.Fd())) {
		return nil, func() {}
	}
	var latest atomic.Pointer[string]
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
				if doing := latest.Load(); doing != nil {
					draw(fmt.Sprintf("%4.0f s  %s", time.Since(started).Seconds(), *doing))
				}
			}
		}
	}()
	return func(doing string) { latest.Store(&doing) }, func() {
		close(stop)
		<-stopped
	}
}
