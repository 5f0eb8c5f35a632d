package cli

import (
	"fmt"
	"io"
	"sync"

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
	if c.format == "json" {
		data = c.notices.InJSON(data, nil)
	}
	return c.printJSON(data)
}

// printJSON prints a document, or the rest of it if the witnesses of a list have begun it.
func (c *client) printJSON(data []byte) error {
	if c.stream.open {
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
		_ = c.printJSON(c.notices.InJSON(nil, err)) // the error is on standard error already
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
		if c.notices.Add(e) {
			labelled := *e.Error
			labelled.Message = "warning: " + e.Message
			c.note(labelled.Error())
		}
	case app.Notice:
		if c.notices.Add(e) {
			c.note("notice: " + e.Text)
		}
	case app.Failure:
		c.note(e.Err.Error())
	}
}
