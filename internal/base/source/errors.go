package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/remark"
)

// An Error is a fault in the user's input, or a warning about it.
type Error struct {
	Code    remark.Code
	Pos     Pos // Pos.End() is where the faulty text ends
	Message string
	Hint    string
	Related []Related
	// Subject is the thing that a client's advice would name. It may be empty.
	Subject string
	// Within names the constraint that holds the fault, if the model can be loaded without it.
	Within string

	cause error
}

// A Related is a second place that has a part in an error, such as the first of two declarations.
type Related struct {
	Pos  Pos
	Note string
}

// NewError returns an error about the token or node at pos.
func NewError(code remark.Code, pos Pos, format string, args ...any) *Error {
	return &Error{Code: code, Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// WithNote adds a related position and returns e. It adds nothing if pos is no place, or is the error's own.
func (e *Error) WithNote(pos Pos, format string, args ...any) *Error {
	if pos.File != nil && pos != e.Pos {
		e.Related = append(e.Related, Related{pos, fmt.Sprintf(format, args...)})
	}
	return e
}

// About sets the subject and returns e.
func (e *Error) About(subject string) *Error {
	e.Subject = subject
	return e
}

// WithHint sets the hint and returns e.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// Error returns the position and message, the source line with a caret, the notes and the hint.
func (e *Error) Error() string {
	text := e.Message
	if e.Pos.File != nil {
		text = e.Pos.String() + ": " + text + excerpt(e.Pos)
	}
	for _, related := range e.Related {
		text += "\n  note: " + related.Pos.String() + ": " + related.Note
	}
	if e.Hint != "" {
		text += "\n  hint: " + e.Hint
	}
	return text
}

// Unwrap returns the failed system call that the error reports, or nil.
func (e *Error) Unwrap() error { return e.cause }

// excerpt shows the line of pos, shortened around pos if it is long.
func excerpt(pos Pos) string {
	const context = 80
	number, _ := pos.LineColumn()
	before := []rune(pos.File.Text[pos.File.lineStarts()[number-1]:pos.Offset])
	rest := pos.File.Text[pos.Offset:]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		rest = rest[:end]
	}
	after := []rune(rest)
	if len(before)+len(after) == 0 {
		return ""
	}
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	if len(after) > context {
		after = append(after[:context], []rune("...")...)
	}
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, string(before))
	return fmt.Sprintf("\n%5d | %s\n      | %s^", number, strings.Map(shown, string(before)+string(after)), indent)
}

// shown keeps the control characters of a file from acting on the terminal.
func shown(r rune) rune {
	if r != '\t' && unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}

// Errors collects the independent faults of one run.
type Errors []*Error

// Report appends an error at pos and returns it, so that a hint or a note can be added.
func (l *Errors) Report(code remark.Code, pos Pos, format string, args ...any) *Error {
	e := NewError(code, pos, format, args...)
	*l = append(*l, e)
	return e
}

// Advise adds a client's advice to each error in err, and returns err. err may be nil, one error, or a list.
// Advice that continues the sentence is added to the message. Other advice is the hint, unless there is one.
func Advise(err error, advise remark.Advisor) error {
	if advise == nil {
		return err
	}
	var list Errors
	list.Add(err)
	for _, e := range list {
		if advice := advise(e.Code, e.Subject); !remark.Continues(advice) {
			e.Hint = cmp.Or(e.Hint, advice)
		} else if !strings.HasSuffix(e.Message, advice) { // a model's warnings may be advised once for each query
			e.Message += advice
		}
	}
	return err
}

// Add appends err, which may be nil, a list, or an error without a position.
func (l *Errors) Add(err error) {
	if list, ok := errors.AsType[Errors](err); ok {
		*l = append(*l, list...)
	} else if one, ok := errors.AsType[*Error](err); ok {
		if one.cause != nil && one.Error() != err.Error() { // err may say what the file was needed for
			one = &Error{Code: one.Code, Message: err.Error(), cause: one.cause}
		}
		*l = append(*l, one)
	} else if err != nil {
		*l = append(*l, &Error{Code: Invalid, Message: err.Error()})
	}
}

// First returns the first error that err holds. err must not be nil.
func First(err error) *Error {
	var list Errors
	list.Add(err)
	return list[0]
}

// Err returns the errors in the order of their positions without repeats, or nil.
func (l Errors) Err() error {
	if len(l) == 0 {
		return nil
	}
	files := map[*File]int{}
	for _, e := range l {
		if _, seen := files[e.Pos.File]; !seen {
			files[e.Pos.File] = len(files)
		}
	}
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(files[a.Pos.File], files[b.Pos.File]), cmp.Compare(a.Pos.Offset, b.Pos.Offset))
	})
	return slices.CompactFunc(sorted, func(a, b *Error) bool {
		return a.Pos.File == b.Pos.File && a.Pos.Offset == b.Pos.Offset && a.Message == b.Message && a.Hint == b.Hint && a.Within == b.Within
	})
}

// maxShown is how many errors of a list are spelt out.
const maxShown = 50

func (l Errors) Error() string {
	var lines []string
	for _, e := range l[:min(len(l), maxShown)] {
		lines = append(lines, e.Error())
	}
	if len(l) > maxShown {
		lines = append(lines, fmt.Sprintf("and %d more errors", len(l)-maxShown))
	}
	return strings.Join(lines, "\n")
}
