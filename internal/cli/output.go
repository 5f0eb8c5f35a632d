package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/source"
)

// An output is standard output and the files that a command saves. It is sealed only between writes.
type output struct {
	stdout  io.Writer
	files   *source.Files
	turn    sync.Mutex
	printed bool
	err     error // the last of standard output
}

func (o *output) Write(data []byte) (n int, err error) {
	o.turn.Lock()
	defer o.turn.Unlock()
	o.printed = true
	if n, err = o.stdout.Write(data); err != nil {
		o.err = source.FileError("standard output", err)
	}
	return n, o.err
}

func (o *output) print(parts ...[]byte) error {
	_, err := o.Write(slices.Concat(parts...))
	return err
}

// save writes a file whole or not at all.
func (o *output) save(path string, data []byte) error {
	o.turn.Lock()
	defer o.turn.Unlock()
	return o.files.Save(path, data)
}

// saveCache is save for a file that the command keeps up to date.
func (o *output) saveCache(path string, data []byte) error {
	o.turn.Lock()
	defer o.turn.Unlock()
	return o.files.SaveCache(path, data)
}

// seal blocks all later writes. It prints a document unless something has been printed.
func (o *output) seal(document []byte) {
	if o.turn.Lock(); !o.printed {
		_, _ = o.stdout.Write(document) // standard error has the same news
	}
}

func marshal[Document any](document Document) []byte {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(document); err != nil {
		panic(err) // the documents are ours
	}
	return buffer.Bytes()
}

// respond prints a command's result: document as JSON if that was asked for, and else text.
func respond[Document any](a *app, document Document, text string) error {
	switch {
	case a.format != "text":
		return a.out.print(marshal(document))
	case text == "":
		return nil
	}
	return a.out.print([]byte(text))
}

// note writes a line to standard error. If that fails, there is nowhere to say so.
func (a *app) note(text string) { _, _ = fmt.Fprintln(a.stderr, text) }

// warn gives each warning that has not been given yet.
func (a *app) warn(warnings source.Errors) {
	for _, w := range warnings {
		labelled := *w
		labelled.Message = "warning: " + w.Message
		if text := labelled.Error(); !a.warned[text] {
			a.warned[text] = true
			a.note(text)
		}
	}
}

type errorsJSON struct {
	Errors []errorJSON `json:"errors"`
}

type errorJSON struct {
	placeJSON
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
}

func describeErrors(err error) (document errorsJSON) {
	var list source.Errors
	list.Add(err)
	for _, e := range list {
		document.Errors = append(document.Errors, errorJSON{placeOf(e.Pos), e.Message, e.Hint})
	}
	return document
}

// fail reports an error. Under --format json it is also the document, unless there already is one.
func (a *app) fail(status int, err error) {
	a.status = status
	a.note(err.Error())
	if a.format == "json" && !a.out.printed {
		_ = respond(a, describeErrors(err), "") // the error is on standard error already
	}
}
