package app

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// ErrFault marks an error that is oclfind's own and not the user's.
var ErrFault = query.ErrFault

// An Error says that a request, or a file that it names, is wrong.
type Error struct{ cause error }

func (e *Error) Error() string {
	if e.Unwrap() == nil {
		return ""
	}
	return e.cause.Error()
}

func (e *Error) Unwrap() error { return cmp.Or(e, &Error{}).cause }

// A Place is a position in a file, or nowhere. Lines and columns count from 1.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func placeOf(pos source.Pos) (place Place) {
	if pos.File != nil {
		place.File = pos.File.Name
		place.Line, place.Column = pos.LineColumn()
	}
	return place
}

// Prefix returns what starts a line of text about the place.
func (p Place) Prefix() string {
	if p.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d:%d: ", p.File, p.Line, p.Column)
}

// A Span is a message about the text from a place up to, and not including, its end.
type Span struct {
	Place
	EndLine   int    `json:"end_line,omitempty"`
	EndColumn int    `json:"end_column,omitempty"`
	Message   string `json:"message"`
}

func spanOf(pos source.Pos, message string) Span {
	end := placeOf(pos.End())
	return Span{placeOf(pos), end.Line, end.Column, message}
}

// A Diagnostic is one error or warning.
type Diagnostic struct {
	Span
	Hint    string      `json:"hint,omitempty"`
	Code    remark.Code `json:"code,omitempty"`
	Related []Span      `json:"related,omitempty"`
}

// Diagnostics returns the errors that err holds.
func Diagnostics(err error) (all []Diagnostic) {
	var list source.Errors
	list.Add(err)
	for _, e := range list {
		related := seq.Map(e.Related, func(r source.Related) Span { return spanOf(r.Pos, r.Note) })
		all = append(all, Diagnostic{Span: spanOf(e.Pos, e.Message), Hint: e.Hint, Code: e.Code, Related: related})
	}
	return all
}

// oneLine gives the first error with its position and its hint.
func oneLine(err error) string {
	first := Diagnostics(err)[0]
	text, _, _ := strings.Cut(first.Message, "\n")
	if first.Hint != "" {
		text += "; " + first.Hint
	}
	return first.Prefix() + text
}
