package yaml

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/parser"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// A language is what a text in the model is written in.
type language int

const (
	ocl       language = iota
	oclString          // OCL whose type is String
	soil
)

// languageOf returns the language of an expression whose type is declared as t, which may be nil.
func languageOf(t *node) language {
	if t != nil && strings.TrimSpace(strings.Split(t.text, "[")[0]) == "String" {
		return oclString
	}
	return ocl
}

// expr reads an expression: its text, or a mapping that has the text under "ocl".
func (r *modelReader) expr(n *node, lang language) *decl.Expr { return r.exprWith(n, lang, fields{}) }

// exprWith is expr for a mapping that may have more keys.
func (r *modelReader) exprWith(n *node, lang language, more fields) *decl.Expr {
	e := &decl.Expr{Dialect: r.model.Dialect}
	if n.kind != mapping {
		e.Snippet = r.snippet(n, lang)
		return e
	}
	if r.cutAtColon(n) {
		return e
	}
	more["ocl"] = func(v *node) { e.Snippet = r.snippet(v, lang) }
	more["semantics"] = func(v *node) { e.Dialect = r.dialect(v) }
	r.record(n, "an expression", more, "ocl")
	return e
}

// cutAtColon reports a mapping that is really OCL with a declared type in it.
func (r *modelReader) cutAtColon(n *node) bool {
	for _, p := range n.pairs {
		key := p.key.text
		if p.key.kind == plain && (strings.HasPrefix(key, "let ") || unclosed(key)) {
			r.errs.Addf(r.file.At(r.end(p.key)), colonTrap).WithHint(quoteHint)
			return true
		}
	}
	return false
}

// snippet reads the text of an expression, and reports it if YAML has changed what it says.
func (r *modelReader) snippet(n *node, lang language) source.Snippet {
	if !n.scalar() || n.blank() {
		if e := r.expected(n, "an expression"); !n.scalar() {
			e.WithHint(quoteHint)
		}
		return source.Snippet{}
	}
	s := r.embed(n)
	if n.kind == plain {
		r.checkComment(n, s, lang)
	}
	if n.kind == singleQuoted && lang == oclString && r.meantAsString(s) {
		r.errorf(n, "YAML takes these quotes as its own, which leaves no OCL string").
			WithHint("write %s for the string; an expression needs no quotes, or double ones", quote(value.Quote(n.text)))
	}
	r.checkFolding(s)
	return s
}

// checkComment reports a comment after a plain scalar that may be the rest of it.
// In OCL a whole expression cannot go on with #, so one that parses has lost nothing.
func (r *modelReader) checkComment(n *node, s source.Snippet, lang language) {
	rest := strings.TrimLeft(r.file.Text[r.end(n):], " \t\r\n")
	sameLine, literal := r.comment(n) != "", hashLiteral.MatchString(rest)
	cut := false
	if lang == soil {
		cut = sameLine && (literal || strings.Contains(stringOrComment.ReplaceAllString(s.Text, ""), "'"))
	} else if sameLine || literal {
		_, err := parser.Expression(s, r.model.Dialect)
		cut = err != nil
	}
	if cut {
		r.errs.Addf(r.file.At(len(r.file.Text)-len(rest)), "%s, and the expression before it is not complete", hashTrap).WithHint(quoteHint)
	}
}

// meantAsString reports whether a text that YAML has taken out of single quotes
// is a word or no OCL at all. A word would silently mean the feature of that name.
func (r *modelReader) meantAsString(s source.Snippet) bool {
	if strings.Contains(s.Text, "'") || s.Text == "null" {
		return false
	}
	_, err := parser.Expression(s, r.model.Dialect)
	return err != nil || !strings.ContainsFunc(s.Text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' })
}

var (
	hashLiteral     = regexp.MustCompile(`^#[\pL_]`)
	stringOrComment = regexp.MustCompile(`'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*"|/\*[\s\S]*?\*/|(?:--|//).*`)
)

// checkFolding reports a line comment that swallows further lines because YAML has joined them.
func (r *modelReader) checkFolding(s source.Snippet) {
	if !strings.Contains(s.Text, "--") && !strings.Contains(s.Text, "//") {
		return
	}
	locate := s.Locator()
	for _, match := range stringOrComment.FindAllStringIndex(s.Text, -1) {
		text := strings.TrimRightFunc(s.Text[match[0]:match[1]], unicode.IsSpace)
		if !strings.HasPrefix(text, "--") && !strings.HasPrefix(text, "//") {
			continue
		}
		first, last := locate(match[0]), locate(match[0]+len(text)-1)
		if strings.ContainsAny(r.file.Text[first.Offset:last.Offset], "\r\n") {
			r.errs.Addf(first, "YAML joins these lines into one, so this comment would hide the lines after it").
				WithHint(`write the expression after "|", which keeps line breaks`)
		}
	}
}

// embed returns the text of a scalar, with the place of each character in the file.
func (d *document) embed(n *node) source.Snippet {
	text, raw := strings.TrimRightFunc(n.text, unicode.IsSpace), d.file.Text[n.offset:]
	switch {
	case n.kind == block:
		return source.Embedded(d.file.At(n.offset+max(strings.IndexAny(raw, "\r\n"), 0)), text, nil)
	case n.kind == singleQuoted:
		return source.Embedded(d.file.At(n.offset+1), text, doubledQuote)
	case strings.HasPrefix(raw, `"`):
		return source.Embedded(d.file.At(n.offset+1), text, backslash)
	}
	return source.Embedded(d.pos(n), text, nil)
}

func doubledQuote(raw string) (length, characters int) {
	if strings.HasPrefix(raw, "''") {
		return 2, 1
	}
	return 0, 0
}

func backslash(raw string) (length, characters int) {
	if len(raw) < 2 || raw[0] != '\\' {
		return 0, 0
	}
	switch raw[1] {
	case '\r', '\n':
		return 1, 0
	case 'x':
		length = len(`\x00`)
	case 'u':
		if length = len(`\u0000`); len(raw) > length && strings.EqualFold(raw[2:3], "d") && raw[3] >= '8' {
			length *= 2 // a surrogate pair
		}
	case 'U':
		length = len(`\U00000000`)
	default:
		length = len(`\n`)
	}
	return min(length, len(raw)), 1
}

// constraints reads a mapping of named constraints. Those that share a name are a list.
func (r *modelReader) constraints(n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if r.cutAtColon(n) {
		return nil
	}
	for _, p := range r.pairs(n, "names to expressions") {
		all = append(all, r.namesakes(r.name(p.key, "a name"), p.value, invariants)...)
	}
	return all
}

func (r *modelReader) namesakes(name decl.Name, n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if n.kind == list && n.flow && r.syntax == YAML { // its commas may be those of the OCL
		r.expected(n, "an expression").WithHint(`write several expressions one on each line, after "- "`)
		return nil
	}
	for _, item := range n.each() {
		c, more, before := &decl.Constraint{Name: name}, fields{}, len(r.errs)
		if invariants {
			more["vars"] = func(v *node) { c.Vars = r.names(v, "a variable") }
			more["existential"] = func(v *node) { c.Existential = r.flag(v) }
		}
		if c.Body = r.exprWith(item, ocl, more); len(r.errs) == before {
			all = append(all, c)
		}
		r.harmless += len(r.errs) - before // nothing refers to a constraint
	}
	return all
}

// contract reads pre- or postconditions. Those without a name are called after their key.
func (r *modelReader) contract(n *node, key string) []*decl.Constraint {
	if n.kind == mapping {
		return r.constraints(n, false)
	}
	return r.namesakes(decl.Name{Text: key, Pos: r.pos(n)}, n, false)
}
