package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const (
	// A signal within this time of the first is its echo, as timeout and go run send one.
	echoTime = time.Second
	// patience is how long an interrupted command may take over its answer.
	patience = 10 * time.Second
)

// heed says that the command's work now ends with its context, and has an answer even then.
func (a *app) heed() { a.heeding.Store(true) }

// interruptibly runs the command and returns its exit status. Ctrl-C or a request to
// terminate ends its context. If it does not heed that, as while it loads, it is abandoned.
func (a *app) interruptibly(command func(context.Context)) int {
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
		return a.status
	case <-signals:
	}
	if cancel(); a.heeding.Load() && a.ends(done, signals) {
		return a.status
	}
	a.abandon()
	return exitUnknown
}

// ends waits for an interrupted command, and reports whether it has ended before the user's patience or ours.
func (a *app) ends(done <-chan struct{}, signals chan os.Signal) bool {
	var again chan os.Signal
	for echoes, late := time.After(echoTime), time.After(patience); ; {
		select {
		case <-done:
			return true
		case <-echoes:
			if again = signals; len(signals) > 0 {
				<-signals
			}
			a.note("stopping; press Ctrl-C again to give up the answer")
		case <-again:
			return false
		case <-late:
			return false
		}
	}
}

// abandon says that there is no answer, and keeps the command from writing any more.
func (a *app) abandon() {
	const reason = "oclfind was interrupted before it had an answer"
	a.note(reason)
	var document []byte
	if a.wantsJSON.Load() {
		document = marshal(map[string]string{"verdict": "unknown", "limit": "time", "reason": reason})
	}
	sealed := make(chan struct{})
	go func() {
		defer close(sealed)
		a.out.seal(document)
	}()
	select {
	case <-sealed:
	case <-time.After(patience / 2): // the command writes to a pipe that nobody reads
	}
}
