package cli

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/source"
)

// respond writes a command's result: document as JSON if that was asked for, and else text.
func respond[Document any](a *app, document Document, text string) error {
	data := []byte(text)
	if a.format != "text" {
		var buffer bytes.Buffer
		encoder := json.NewEncoder(&buffer)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(document); err != nil {
			panic(err) // the documents are ours
		}
		data = buffer.Bytes()
	}
	a.printed = true
	if _, err := a.stdout.Write(data); err != nil {
		return source.FileError("standard output", err)
	}
	return nil
}

// note writes a line to standard error. If that fails, there is nowhere to say so.
func (a *app) note(text string) { _, _ = fmt.Fprintln(a.stderr, text) }

func (a *app) warn(warnings source.Errors) {
	for _, w := range warnings {
		labelled := *w
		labelled.Message = "warning: " + w.Message
		a.note(labelled.Error())
	}
}

type errorJSON struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
}

// fail reports an error. Under --format json it is also the document, unless there already is one.
func (a *app) fail(status int, err error) {
	a.status = status
	a.note(err.Error())
	if a.format != "json" || a.printed {
		return
	}
	var list source.Errors
	list.Add(err)
	var document struct {
		Errors []errorJSON `json:"errors"`
	}
	for _, e := range list {
		entry := errorJSON{Message: e.Message, Hint: e.Hint}
		if e.Pos.File != nil {
			entry.File = e.Pos.File.Name
			entry.Line, entry.Column = e.Pos.LineColumn()
		}
		document.Errors = append(document.Errors, entry)
	}
	_ = respond(a, document, "") // the error is on standard error already
}

// A destination is where a model or a snapshot goes: a file, or standard output.
type destination struct{ path, to string }

// formatName returns the format that was asked for.
func (d destination) formatName() string {
	switch {
	case d.to != "":
		return d.to
	case d.path != "":
		return format.Of(d.path)
	}
	return "yaml"
}

// deliver saves or prints a whole file.
func (a *app) deliver(d destination, data []byte, warnings source.Errors) error {
	a.warn(warnings)
	document := struct {
		Format string `json:"format"`
		File   string `json:"file,omitempty"`
		Text   string `json:"text,omitempty"`
	}{Format: d.formatName(), File: d.path}
	if d.path == "" {
		document.Text = string(data)
	} else if err := format.Save(d.path, data); err != nil {
		return err
	}
	return respond(a, document, document.Text)
}
