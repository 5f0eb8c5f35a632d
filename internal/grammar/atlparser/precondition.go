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

// preconditions reads the two forms that ATL's analysers know. After "-- @pre"
// stands an expression, which goes on until a line that is no comment, is an
// empty one or has another tag. "-- @precondition" alone marks the next helper.
func (r *reader) preconditions(helpers []*Helper) (found []ast.Expr) {
	var text strings.Builder
	start := -1
	finish := func() {
		if start >= 0 {
			found = append(found, r.precondition(r.file.At(start), text.String(), helpers))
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
		case strings.EqualFold(match[1], "@pre"), strings.EqualFold(match[1], "@precondition"):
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

func (r *reader) precondition(start source.Pos, text string, helpers []*Helper) ast.Expr {
	if strings.TrimSpace(text) != "" {
		before := len(r.errs)
		e := r.parse(source.Embedded(start, text, func(raw string) (length, characters int) { return len(commentStart().FindString(raw)), 0 }))
		for _, err := range r.errs[before:] {
			err.Message += " (in a precondition)"
			err.Hint = "it goes on until a line that is blank, is no comment, or has another tag"
		}
		return e
	}
	i := slices.IndexFunc(helpers, func(h *Helper) bool { return h.Offset > start.Offset })
	if i < 0 || helpers[i].Context != nil || len(helpers[i].Params) > 0 {
		r.errs.Report(source.Syntax, start, "a precondition is an expression after the tag, or else the next helper, which has no context or parameters")
		return nil
	}
	h := helpers[i]
	return &ast.Member{At: h.At, Source: &ast.Member{At: h.At, Path: ast.Path{"thisModule"}}, Path: ast.Path{h.Name}, Called: !h.Attribute}
}
