package ecore

import (
	"path"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An entry is a detail of an annotation.
type entry struct {
	key   decl.Name
	value source.Snippet
}

func (e entry) text() decl.Name { return decl.Name{Text: e.value.Text, Pos: e.value.Pos()} }

func entries(annotation *element) []entry {
	var found []entry
	for _, e := range annotation.All("details") {
		one := entry{decl.Name{Pos: e.Pos}, source.Generated(e.Pos, "")}
		if key := e.Attr("", "key"); key != nil {
			one.key = decl.Name{Text: key.Value, Pos: key.ValuePos}
		}
		if value := e.Attr("", "value"); value != nil {
			one.value = value.Snippet()
		} else if values := e.All("value"); len(values) > 0 {
			one.value = values[0].Snippet()
		}
		found = append(found, one)
	}
	return found
}

func annotations(e *element, uri string) []*element {
	return slices.DeleteFunc(e.All("eAnnotations"), func(a *element) bool { return a.Get("source") != uri })
}

// details returns the entries of e's annotations with that source.
func details(e *element, uri string) []entry {
	return slices.Concat(seq.Map(annotations(e, uri), entries)...)
}

func detail(e *element, uri, key string) (decl.Name, bool) {
	for _, one := range details(e, uri) {
		if one.key.Text == key {
			return one.text(), true
		}
	}
	return decl.Name{}, false
}

func own(e *element, key string) (decl.Name, bool) { return detail(e, OwnURI, key) }

// dialect returns the dialect of the OCL under a key of an annotation, or under any key if e is a package.
func (r *reader) dialect(e *element, key string) types.Dialect {
	if r.Semantics != nil {
		return *r.Semantics
	}
	name, given := own(e, "semantics "+key)
	if !given {
		name, given = r.in[e.Pos.File].semantics, r.in[e.Pos.File].semantics.Text != ""
	}
	dialect, err := types.ParseDialect(name.Text)
	if given && err != nil {
		r.errs.Report(source.Unsupported, name.Pos, "%v", err)
	}
	return dialect
}

func (r *reader) expr(annotation *element, one entry) *decl.Expr {
	e := &decl.Expr{Snippet: one.value, Dialect: r.dialect(annotation, one.key.Text), Engine: r.engine(annotation)}
	if hiding := HidingComments(one.value); len(hiding) > 0 {
		e.Fault = hiding[0]
	}
	return e
}

// HidingComments returns an error for each line comment in the OCL of an XML attribute that takes in the lines after it.
func HidingComments(text source.Snippet) source.Errors {
	return seq.Map(parser.JoinedComments(text), func(pos source.Pos) *source.Error {
		return source.NewError(source.Syntax, pos, "this comment hides the lines after it, since XML reads a line break in an attribute as a space").
			WithHint("end the comment with &#xA;")
	})
}

// An oclText is an entry of an annotation that holds OCL.
type oclText struct {
	key  decl.Name
	kind string     // if the annotation's source ends in it, as in .../OCL/1.0.0/body
	expr *decl.Expr // nil if the text is blank
}

var (
	oclSource = lazy.Regexp(`(?i)(^|[^a-z])ocl($|[^a-z])`)
	// Eclipse OCL's notes on imports and collections, and pages of documentation, hold no expressions.
	otherSource = lazy.Regexp(`^http://www\.eclipse\.org/OCL/|(?i)/(documentation|comment|description)$`)
	// eclipseSource matches the first two of those.
	eclipseSource = lazy.Regexp(`^http://www\.eclipse\.org/OCL/`)
	// Eclipse OCL and Henshin keep the message and the severity of a constraint under keys of their own.
	aboutConstraint = lazy.Regexp(`(\$message|\.Msg|\.Severity)$`)
	kindsInURI      = []string{"inv", "invariant", "body", "derive", "derivation", "init", "initial", "pre", "post", "def", "define"}
)

// oclTexts returns the OCL in e's annotations, without the messages of constraints.
func (r *reader) oclTexts(e *element) []oclText {
	var found []oclText
	for _, a := range e.All("eAnnotations") {
		uri := a.Get("source")
		if !oclSource().MatchString(uri) || otherSource().MatchString(uri) {
			continue
		}
		for _, one := range entries(a) {
			if aboutConstraint().MatchString(one.key.Text) {
				continue
			}
			text := oclText{key: one.key}
			if kind := strings.ToLower(path.Base(uri)); slices.Contains(kindsInURI, kind) {
				text.kind = kind
			}
			if strings.TrimSpace(one.value.Text) != "" {
				text.expr = r.expr(a, one)
			}
			found = append(found, text)
		}
	}
	return found
}

// fill puts a text where it belongs. slot is nil if its key has no meaning.
func (r *reader) fill(slot **decl.Expr, text oclText, owner string) {
	switch {
	case text.expr == nil:
	case slot == nil:
		r.model.Warnings.Report(source.Unchecked, text.key.Pos, "the OCL under the key %q of %s is not read", text.key.Text, owner).
			Suggest(text.key.Text, []string{"derivation", "initial", "body", "pre", "post"})
	case *slot == nil:
		*slot = text.expr
	case (*slot).Text != text.expr.Text:
		r.model.Warnings.Report(source.Unchecked, text.key.Pos, "%s is defined already, so the OCL under this key %q is not read", owner, text.key.Text).
			WithNote((*slot).Pos(), "the first is here")
	}
}

func (r *reader) packageAnnotations(p *element) {
	for _, text := range r.oclTexts(p) {
		r.fill(nil, text, "the package "+p.Get("name"))
	}
	from := p.Pos.File.Name
	for _, one := range details(p, ImportURI) {
		uri, _, _ := strings.Cut(one.value.Text, "#")
		if source.HasExtension(uri, ".ocl") && !slices.Contains(r.Others, FindFile(r.Files, from, uri, r.Others)) {
			r.model.Warnings.Report(source.Unchecked, one.key.Pos, "the constraints in %q are not read", uri).WithHint("name that file after the model")
		} else if d := r.locate(from, uri); d != nil {
			r.need(d)
		}
	}
	for _, a := range annotations(p, OwnURI+"/conditions") {
		for _, one := range entries(a) {
			r.model.Conditions = append(r.model.Conditions, &decl.Constraint{Name: one.key, Body: r.expr(a, one)})
		}
	}
	for _, a := range annotations(p, OwnURI+"/operations") {
		for _, e := range a.All("contents") {
			r.model.Operations = append(r.model.Operations, r.operation(e, "", e.Get("name")))
		}
	}
	for _, a := range annotations(p, OwnURI+"/scope") {
		var declared decl.ScopeEntry
		for _, one := range entries(a) {
			if one.key.Text == "key" {
				declared.Key = one.text()
			} else {
				declared.Values, declared.List = append(declared.Values, one.text()), one.key.Text != "values"
			}
		}
		r.model.Scope = append(r.model.Scope, declared)
	}
}
