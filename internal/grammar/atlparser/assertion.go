package atlparser

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
)

var (
	// tagged matches a line that is a comment, and its tag if it starts with one.
	tagged = lazy.Regexp(`^[ \t]*--+[ \t]*(@\w+)?:?`)
	lines  = lazy.Regexp(`[^\n]*\n?`)
)

// An Assertion is a precondition or a postcondition.
type Assertion struct {
	Name string // of the helper that it is, or else ""
	Body ast.Expr
}

// assertions reads those of a sort, "pre" or "post", in the two forms that ATL's analysers know. After "-- @pre" or
// "-- @precondition" stands an expression, which goes on until a line that is no comment, is an empty one or has
// another tag. The tag alone marks the next helper.
func (r *reader) assertions(sort string, helpers []*Helper) (found []Assertion) {
	var text strings.Builder
	start := -1
	finish := func() {
		if start >= 0 {
			found = append(found, r.assertion(sort+"condition", r.file.At(start), text.String(), helpers))
		}
		start = -1
		text.Reset()
	}
	for _, span := range lines().FindAllStringIndex(r.file.Text, -1) {
		line := r.file.Text[span[0]:span[1]]
		match := tagged().FindStringSubmatch(line)
		switch {
		case match == nil, match[1] == "" && strings.TrimSpace(line[len(match[0]):]) == "":
			finish()
		case strings.EqualFold(match[1], "@"+sort), strings.EqualFold(match[1], "@"+sort+"condition"):
			finish()
			start = span[0] + len(match[0])
			text.WriteString(line[len(match[0]):])
		case match[1] != "":
			finish()
		case start >= 0:
			text.WriteString(line[len(match[0]):])
		}
	}
	finish()
	return found
}

var commentStart = lazy.Regexp(`^--+`)

func (r *reader) assertion(what string, start source.Pos, text string, helpers []*Helper) Assertion {
	if strings.TrimSpace(text) != "" {
		before := len(r.errs)
		e := r.parse(source.Embedded(start, text, func(raw string) (length, characters int) { return len(commentStart().FindString(raw)), 0 }))
		for _, err := range r.errs[before:] {
			err.Message += " (in a " + what + ")"
			err.Hint = "it goes on until a line that is blank, is no comment, or has another tag"
		}
		return Assertion{Body: e}
	}
	i := slices.IndexFunc(helpers, func(h *Helper) bool { return h.Offset > start.Offset })
	if i < 0 || helpers[i].Context != nil || len(helpers[i].Params) > 0 {
		r.errs.Report(source.Syntax, start, "a %s is an expression after the tag, or else the next helper, which has no context or parameters", what)
		return Assertion{}
	}
	h := helpers[i]
	if h.Attribute && what == "postcondition" { // As an attribute it has its value from before the rules.
		return Assertion{h.Name, h.Body}
	}
	return Assertion{h.Name, &ast.Member{At: h.At, Source: &ast.Member{At: h.At, Path: ast.Path{"thisModule"}}, Path: ast.Path{h.Name}, Called: !h.Attribute}}
}
