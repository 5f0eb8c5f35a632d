package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// An Error is a fault in the user's input, or a warning about it.
type Error struct {
	Pos     Pos
	Message string
	Hint    string
	// Within names the constraint that holds the fault, if the model can be loaded without it.
	Within string
}

// Errorf returns an error at pos.
func Errorf(pos Pos, format string, args ...any) *Error {
	return &Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// WithHint sets the hint and returns e.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// Error returns the position and message, the source line with a caret, and the hint.
func (e *Error) Error() string {
	text := e.Message
	if e.Pos.File != nil {
		text = e.Pos.String() + ": " + text + excerpt(e.Pos)
	}
	if e.Hint != "" {
		text += "\n  hint: " + e.Hint
	}
	return text
}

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

// Addf appends an error at pos and returns it, so that a hint can be added.
func (l *Errors) Addf(pos Pos, format string, args ...any) *Error {
	e := Errorf(pos, format, args...)
	*l = append(*l, e)
	return e
}

// Add appends err, which may be nil, a list, or an error without a position.
func (l *Errors) Add(err error) {
	if list, ok := errors.AsType[Errors](err); ok {
		*l = append(*l, list...)
	} else if one, ok := errors.AsType[*Error](err); ok {
		*l = append(*l, one)
	} else if err != nil {
		*l = append(*l, &Error{Message: err.Error()})
	}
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
	return slices.CompactFunc(sorted, func(a, b *Error) bool { return *a == *b })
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
