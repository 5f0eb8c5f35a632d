package yaml

// This file finds the places where a file is good YAML, but YAML has changed
// what the OCL in it says. syntax_error.go has those where it is not YAML.

import (
	"slices"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/grammar/soilparser"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	quoteHint = `put the whole value in double quotes, or write it on the next line after "|"`
	colonTrap = `YAML reads ": " in a value without quotes as the end of a key`
	hashTrap  = `YAML reads " #" as the start of a comment`
)

// A language is what a text in the model is written in.
type language int

const (
	ocl       language = iota
	oclString          // OCL whose type is String
	soil
)

// languageOf returns the language of an expression whose type is declared as t, which may be nil.
func (r *modelReader) languageOf(t *node) language {
	if t == nil {
		return ocl
	}
	name, _, _ := strings.Cut(t.text, "[")
	name = strings.TrimSpace(name)
	if name == "String" || r.model.Aliases[name] == types.String {
		return oclString
	}
	return ocl
}

func (r *modelReader) parses(text string, lang language) bool {
	var err error
	if lang == soil {
		_, err = soilparser.Statements(source.Inline("", text), r.model.Dialect, func(string) bool { return true })
	} else {
		_, err = parser.Expression(source.Inline("", text), r.model.Dialect)
	}
	return err == nil
}

// checkUnchanged reports how the text s differs from what was written at the scalar n.
func (r *modelReader) checkUnchanged(n *node, s source.Snippet, lang language) {
	if n.kind == block {
		r.checkCommentsBefore(n.offset, "> "+s.Text, lang)
		r.checkCommentsBefore(s.Pos().Offset, s.Text, lang)
	} else {
		r.checkCommentsBefore(n.offset, s.Text, lang)
	}
	if n.kind == plain {
		r.checkCommentAfter(n, lang)
	}
	if n.kind == singleQuoted && lang == oclString && r.meantAsString(s.Text) {
		r.report(source.Syntax, n, "YAML takes these quotes as its own, which leaves no OCL string").
			WithHint("write %s for the string; an expression needs no quotes, or double ones", quote(value.Quote(n.text)))
	}
	for _, pos := range parser.JoinedComments(s) {
		r.errs.Report(source.Syntax, pos, "YAML joins these lines into one, so this comment would hide the lines after it").
			WithHint(`write the expression after "|", which keeps line breaks`)
	}
}

// hashLiteral matches a comment that may be a value, such as the literal #red.
var hashLiteral = lazy.Regexp(`^#[\pL\pN_$]`)

// checkCommentAfter reports a comment after a plain scalar that may really be the rest of the expression. An expression that
// parses has lost nothing, since no complete one can go on with #. One that does not parse is an error anyway, and the comment is
// named as the cause only if it starts like a literal, cuts a string, or completes the expression.
func (r *modelReader) checkCommentAfter(n *node, lang language) {
	rest := strings.TrimLeft(r.file.Text[r.end(n):], " \t\n")
	comment, literal := r.comment(n), hashLiteral().MatchString(rest)
	if comment == "" && !literal {
		return
	}
	// The keyword assume alone parses as a call.
	whole := r.parses(n.text, lang) && (lang != soil || !strings.HasSuffix(n.text, "assume"))
	if !whole && (literal || parser.EndsInside(n.text) || r.parses(n.text+" "+comment, lang)) {
		r.errs.Report(source.Syntax, r.file.At(len(r.file.Text)-len(rest)), "%s, and the expression before it is not complete", hashTrap).WithHint(quoteHint)
	}
}

var commentInLine = lazy.Regexp(`(?:^|[ \t])(#.*)`)

// checkCommentsBefore reports comments between a key and its text at offset that may be the start of that, as in
//
//	safe: #red = colour implies
//	  stopped
func (r *modelReader) checkCommentsBefore(offset int, text string, lang language) {
	if r.syntax == JSON {
		return
	}
	lead, searched := r.leads[offset]
	if !searched {
		lead = r.leadingComment(offset, text, lang)
		r.leads[offset] = lead
	}
	if lead >= 0 {
		r.errs.Report(source.Syntax, r.file.At(lead), "%s, and this one may be the start of the expression below", hashTrap).
			WithHint(`write the expression after "|"; if this is a comment, put a space after the #`)
	}
}

// leadingComment returns the offset of the first such comment, or -1.
func (r *modelReader) leadingComment(offset int, text string, lang language) int {
	start := len(strings.TrimRight(r.file.Text[:offset], " \t"))
	var suspects []string // the nearest first
	var first int
	for ownLine := start == 0 || r.file.Text[start-1] == '\n'; ownLine && start > 0; {
		var line string
		start, line = lineAround(r.file.Text, start-1)
		if match := commentInLine().FindStringSubmatchIndex(line); match != nil {
			// A comment that is only a literal cannot be the start of a longer expression.
			if comment := strings.TrimSpace(line[match[2]:]); hashLiteral().MatchString(comment) && !isWord(comment[1:]) {
				suspects, first = append(suspects, comment), start+match[2]
			}
			line = line[:match[2]]
		}
		ownLine = strings.TrimSpace(line) == ""
	}
	if len(suspects) == 0 {
		return -1
	}
	// Real comments may stand among the suspects, so each suspect is also tried alone.
	slices.Reverse(suspects)
	if r.parses(strings.Join(append(suspects, text), "\n"), lang) || slices.ContainsFunc(suspects, func(s string) bool { return r.parses(s+"\ntrue", lang) }) {
		return first
	}
	return -1
}

// meantAsString reports whether the author probably meant YAML's single quotes as those of an OCL string. That is so
// if the text is no OCL, or is one word, which would silently mean the feature of that name.
func (r *modelReader) meantAsString(text string) bool {
	if strings.Contains(text, "'") || text == "null" {
		return false
	}
	return isWord(text) || !r.parses(text, ocl)
}

func isWord(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit) && c != '_' })
}

// beforeColon matches what can lead up to a colon in OCL: a declaration, a string or a comment.
var beforeColon = lazy.Regexp(`\blet |\bdeclare |[({'"]|--|//|/\*`)

// cutAtColon reports a mapping that is really OCL with ": " in it.
func (r *modelReader) cutAtColon(n *node, lang language) bool {
	for _, p := range n.pairs {
		key := p.key.text
		if p.key.kind != plain || !beforeColon().MatchString(key) {
			continue
		}
		if strings.HasPrefix(key, "let ") || unclosed(key) || r.parses(key+": "+p.value.text, lang) {
			r.errs.Report(source.Syntax, r.file.At(r.end(p.key)), colonTrap).WithHint("%s; if this is a name, put that in quotes", quoteHint)
			return true
		}
	}
	return false
}

func unclosed(text string) bool { return strings.Count(text, "(") > strings.Count(text, ")") }
