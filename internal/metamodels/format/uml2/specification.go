package uml2

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A body is a text of a value specification or of an opaque behaviour.
type body struct {
	source.Snippet
	language string // empty if it is not given
}

// stringsOf returns the values of a feature that holds strings, as an attribute or as child elements.
func stringsOf(e *element, feature string) []source.Snippet {
	found := seq.Map(e.All(feature), (*element).Snippet)
	if a := e.Attr("", feature); a != nil {
		found = append(found, a.Snippet())
	}
	return found
}

// bodiesOf returns the texts of a specification that are not blank. The languages are listed in the order of the bodies.
func bodiesOf(spec *element) []body {
	var found []body
	languages := stringsOf(spec, "language")
	for i, text := range slices.Concat(stringsOf(spec, "body"), stringsOf(spec, "value"), stringsOf(spec, "symbol")) {
		one := body{Snippet: text}
		if i < len(languages) {
			one.language = strings.TrimSpace(languages[i].Text)
		}
		if strings.TrimSpace(text.Text) != "" {
			found = append(found, one)
		}
	}
	return found
}

var (
	oclLanguage = lazy.Regexp(`(?i)^(ocl($|[^a-z])|object constraint language)`)
	oneWord     = lazy.Regexp(`^\s*[\p{L}_][\p{L}\p{N}_]*\s*$`)
)

func (b body) inOCL() bool { return oclLanguage().MatchString(b.language) }

// oclOf returns the OCL among the bodies of a specification. A body without a language counts if it reads as OCL.
func (r *reader) oclOf(spec *element) []source.Snippet {
	bodies := bodiesOf(spec)
	found := seq.Filter(bodies, body.inOCL)
	if len(found) == 0 {
		found = seq.Filter(bodies, func(b body) bool { return b.language == "" && r.readsAsOCL(b.Snippet) })
	}
	for _, b := range found {
		r.scan(b.Text)
		r.errs = append(r.errs, ecore.HidingComments(b.Snippet)...)
	}
	return seq.Map(found, func(b body) source.Snippet { return b.Snippet })
}

var (
	plainCall   = lazy.Regexp(`([\p{L}_][\p{L}\p{N}_]*)\s*\(\s*\)`)
	afterDot    = lazy.Regexp(`\.\s*(?:_')?([\p{L}_][\p{L}\p{M}\p{N}_]*)`)
	afterColons = lazy.Regexp(`::\s*([\p{L}_][\p{L}\p{N}_]*)`)
)

// scan notes the names that a text navigates, calls and qualifies.
func (r *reader) scan(text string) {
	for _, match := range afterDot().FindAllStringSubmatch(text, -1) {
		r.navigated[match[1]] = true
	}
	for _, match := range plainCall().FindAllStringSubmatch(text, -1) {
		r.called[match[1]] = true
	}
	for _, match := range afterColons().FindAllStringSubmatch(text, -1) {
		r.qualified[match[1]] = true
	}
}

// readsAsOCL tells OCL from prose, and from a keyword such as xor or ordered.
func (r *reader) readsAsOCL(text source.Snippet) bool {
	if word := strings.TrimSpace(text.Text); oneWord().MatchString(word) {
		return r.words[word] || word == "true" || word == "false"
	}
	if startsWithHeader(text.Text) {
		return true
	}
	_, err := parser.Expression(text, r.Dialect())
	return err == nil
}

func (r *reader) expr(text source.Snippet) *decl.Expr {
	return &decl.Expr{Snippet: text, Dialect: r.Dialect(), Engine: decl.Pivot}
}

// wrapped returns the user's OCL inside generated text.
func (r *reader) wrapped(before string, text source.Snippet, after string) *decl.Expr {
	return r.expr(source.Generated(text.Pos(), before+text.Text+"\n"+after))
}

// readDefault reads the default of a property, which is its derivation if it is derived.
func (r *reader) readDefault(p *property) {
	specs := owned(p.element, "defaultValue")
	if len(specs) == 0 {
		return
	}
	var found *decl.Expr
	spec := specs[0]
	bodies := bodiesOf(spec)
	literal, isLiteral := r.literal(p, spec, bodies)
	texts := r.oclOf(spec)
	switch {
	case isLiteral && !p.derived: // tools leave a default on derived properties too, which is not their value
		found = generated(spec.Pos, literal)
		if p.mult.Many() {
			found = generated(spec.Pos, p.valueOf("Sequence{"+literal+"}"))
		}
	case len(texts) > 0 && (slices.ContainsFunc(bodies, body.inOCL) || p.derived && !isLiteral):
		for _, c := range splitClauses(texts[0]) {
			r.setValue(p, c, cmp.Or(c.kind, map[bool]string{true: "derive", false: "init"}[p.derived]))
		}
	case len(bodies) > 0 && !p.derived && strings.TrimSpace(bodies[0].Text) != "null":
		r.warn(spec.Pos, "the default of %s is ignored, since it is neither OCL nor a value of its type", p)
	}
	if found != nil {
		p.init = found
	}
}

var (
	integerLiteral = lazy.Regexp(`^-?[0-9]+$`)
	realLiteral    = lazy.Regexp(`^-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?$`)
)

// literal returns as OCL a default that is one value of p's type. Tools keep what was typed in any kind of specification.
func (r *reader) literal(p *property, spec *element, bodies []body) (string, bool) {
	kind := kindOf(spec)
	text, given := map[string]string{"LiteralBoolean": "false", "LiteralInteger": "0", "LiteralUnlimitedNatural": "0", "LiteralReal": "0"}[kind]
	if instances := r.targets(spec, "instance"); len(instances) > 0 {
		text, given = nameOf(instances[0]).Text, true
	} else if len(bodies) > 0 {
		text, given = strings.TrimSpace(bodies[0].Text), true
	} else if spec.Attr("", "value") != nil {
		text, given = "", true
	}
	switch basic := p.typ.data.Basic; {
	case !given || slices.ContainsFunc(bodies, body.inOCL):
		return "", false
	case p.typ.form == enumeration:
		text = text[strings.LastIndexAny(text, ":.#")+1:]
		return p.typ.ocl() + "::" + value.QuoteName(text), slices.ContainsFunc(p.typ.enum.Literals, func(l decl.Literal) bool { return l.Name.Text == text })
	case p.typ.form != primitive || p.typ.data.Opaque:
		return "", false
	case basic == types.Boolean:
		return strings.ToLower(text), strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	case basic == types.Real:
		return text, realLiteral().MatchString(text)
	case basic == types.UnlimitedNatural:
		return text, text == "*" || integerLiteral().MatchString(text) && text[0] != '-'
	case basic == types.Integer:
		return text, integerLiteral().MatchString(text)
	case len(text) >= 2 && text[0] == text[len(text)-1] && strings.ContainsAny(text[:1], `"'`) && !strings.Contains(text[1:len(text)-1], text[:1]):
		return value.Quote(text[1 : len(text)-1]), true
	}
	return value.Quote(spec.Get("value")), kind == "LiteralString"
}
