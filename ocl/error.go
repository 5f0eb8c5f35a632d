package ocl

import (
	"errors"

	"github.com/oclfind/oclfind/internal/app"
)

// ErrInternal marks, for [errors.Is], a fault of oclfind and not of its input. Please report one.
var ErrInternal = app.ErrFault

// An Error says that a file, a text or an argument is wrong.
type Error app.Error

// Error gives each diagnostic with its position, its line with a caret, and its hint.
func (e *Error) Error() string { return (*app.Error)(e).Error() }

// Unwrap lets [errors.Is] see a cause such as [io/fs.ErrNotExist].
func (e *Error) Unwrap() error { return (*app.Error)(e).Unwrap() }

// Diagnostics returns the faults, of which there is at least one.
func (e *Error) Diagnostics() []Diagnostic { return diagnostics(e.Unwrap()) }

// A Diagnostic is one error or warning.
type Diagnostic struct {
	// Code names its kind, such as "syntax", "unknown-name" or "type-mismatch". Later releases may add codes.
	Code    string
	Message string
	// Hint says how to mend it. It may be empty.
	Hint string
	// Pos is where the faulty text starts, and End is just after it. Both are zero if it has no place.
	Pos, End Position
	// Related holds other places that have a part in it, such as the first of two declarations. They have no code.
	Related []Diagnostic

	_ struct{}
}

// A Position is a place in a file, or in a text such as "condition". Lines and columns count from 1, and columns count characters.
type Position struct {
	File         string
	Line, Column int

	_ struct{}
}

func diagnostics(err error) (all []Diagnostic) {
	at := func(s app.Span) Diagnostic {
		return Diagnostic{
			Message: s.Message,
			Pos:     Position{File: s.File, Line: s.Line, Column: s.Column},
			End:     Position{File: s.File, Line: s.EndLine, Column: s.EndColumn},
		}
	}
	for _, found := range app.Diagnostics(err) {
		d := at(found.Span)
		d.Code, d.Hint = string(found.Code), found.Hint
		for _, related := range found.Related {
			d.Related = append(d.Related, at(related))
		}
		all = append(all, d)
	}
	return all
}

// typed gives an error of the application layer its exported type.
func typed(err error) error {
	if e, ok := errors.AsType[*app.Error](err); ok {
		return (*Error)(e)
	}
	return err
}
