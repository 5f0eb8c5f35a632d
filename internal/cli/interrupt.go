package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/oclfind/oclfind/internal/app"
)

const (
	// A signal within this time of the first is a duplicate, as timeout and go run send one.
	debounceTime = time.Second
	// gracePeriod is how long an interrupted command may take over its answer.
	gracePeriod = 10 * time.Second
)

// interruptibly runs the command and returns its exit status. Ctrl-C or a request to
// terminate ends its context. If it does not stop then, as while it loads, it is abandoned.
func (c *client) interruptibly(command func(context.Context)) int {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed pipe is then an error of writing

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	done := make(chan struct{})
	go func() {
		defer close(done)
		command(ctx)
	}()
	select {
	case <-done:
		return c.status
	case <-signals:
	}
	cancel()
	if c.cancellable.Load() && c.ends(done, signals) {
		return c.status
	}
	c.abandon()
	return exitUnknown
}

// ends waits for an interrupted command, and reports whether it has ended within the grace period and before a second signal.
func (c *client) ends(done <-chan struct{}, signals chan os.Signal) bool {
	var again chan os.Signal
	for debounced, late := time.After(debounceTime), time.After(gracePeriod); ; {
		select {
		case <-done:
			return true
		case <-debounced:
			again = signals
			if len(signals) > 0 {
				<-signals
			}
			c.note("stopping; press Ctrl-C again to give up the answer")
		case <-again:
			return false
		case <-late:
			return false
		}
	}
}

// abandon says that there is no answer, and keeps the command from writing any more.
func (c *client) abandon() {
	const reason = "oclfind was interrupted before it had an answer"
	c.note(reason)
	var document []byte
	if c.wantsJSON.Load() {
		document, _ = app.Marshal(map[string]string{"verdict": "unknown", "limit": "time", "reason": reason}) // strings cannot fail
	}
	sealed := make(chan struct{})
	go func() {
		defer close(sealed)
		c.out.seal(document)
	}()
	select {
	case <-sealed:
	case <-time.After(gracePeriod / 2): // the command writes to a pipe that nobody reads
	}
}
