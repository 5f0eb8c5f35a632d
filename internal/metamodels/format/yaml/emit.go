package yaml

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A writer builds its tree with the functions below. There, the kind of a scalar says how it is written. A plain one is written
// as it is. A doubleQuoted one is a string, which loses its quotes if no YAML reader could take it for anything else. A block is
// OCL or another text that only oclfind reads. A list or mapping with flow set takes one line.

func token(text string) *node { return &node{kind: plain, text: text} }
func str(text string) *node   { return &node{kind: doubleQuoted, text: text} }
func code(text string) *node  { return &node{kind: block, text: text} }

func newMapping() *node             { return &node{kind: mapping} }
func flowMapping() *node            { return &node{kind: mapping, flow: true} }
func blockList(items []*node) *node { return &node{kind: list, items: items} }
func flowList(items []*node) *node  { return &node{kind: list, flow: true, items: items} }

// add appends an entry whose key is a user's name.
func (n *node) add(name string, value *node) *node {
	n.pairs = append(n.pairs, pair{str(name), value})
	return n
}

// set appends an entry whose key is a word of the format, unless it would say nothing.
func (n *node) set(key string, value *node) *node {
	if value != nil && (value.scalar() || len(value.items)+len(value.pairs) > 0) {
		n.pairs = append(n.pairs, pair{code(key), value})
	}
	return n
}

// emit spells a tree whose root is a mapping.
func emit(root *node, syntax Syntax) []byte {
	e := &emitter{syntax: syntax}
	switch {
	case syntax == JSON:
		e.json(root, "")
	case len(root.pairs) == 0:
		e.inline(root)
	default:
		e.entries(root, "")
	}
	e.WriteByte('\n')
	return e.Bytes()
}

type emitter struct {
	bytes.Buffer
	syntax Syntax
}

func oneLine(n *node) bool { return n.flow || len(n.items)+len(n.pairs) == 0 }

// entries writes a list or mapping without brackets. Its first line is already indented.
func (e *emitter) entries(n *node, indent string) {
	for i, item := range n.items {
		if i > 0 {
			e.WriteString("\n" + indent)
		}
		e.WriteString("- ")
		if oneLine(item) {
			e.value(item, indent+"  ")
		} else {
			e.entries(item, indent+"  ")
		}
	}
	for i, p := range n.pairs {
		if i > 0 {
			e.WriteString("\n" + indent)
		}
		e.key(p.key, "\n"+indent)
		if oneLine(p.value) {
			e.WriteByte(' ')
			e.value(p.value, indent+"  ")
		} else {
			e.WriteString("\n  " + indent)
			e.entries(p.value, indent+"  ")
		}
	}
}

// longestKey is how long a key may be before YAML wants it announced by "? ".
const longestKey = 1000

func (e *emitter) key(n *node, afterLong string) {
	text := e.spell(n, true)
	if n.kind == doubleQuoted && strings.ContainsAny(n.text, ` ({'"-/`) && beforeColon().MatchString(n.text) { // or the reader might take it for OCL
		text = quote(n.text)
	}
	if len(text) > longestKey && e.syntax == YAML {
		e.WriteString("? " + text + afterLong + ":")
	} else {
		e.WriteString(text + ":")
	}
}

// value writes a scalar or a flow collection outside brackets.
func (e *emitter) value(n *node, indent string) {
	switch {
	case !n.scalar():
		e.inline(n)
	case n.kind == block && !bare(n.text, false) && fitsBlock(n.text):
		e.WriteByte('|')
		for line := range strings.SplitSeq(n.text, "\n") {
			e.WriteByte('\n')
			if line != "" {
				e.WriteString(indent + line)
			}
		}
	default:
		e.WriteString(e.spell(n, false))
	}
}

// inline writes n on one line.
func (e *emitter) inline(n *node) {
	if n.scalar() {
		e.WriteString(e.spell(n, true))
		return
	}
	e.bracketed(n, "", ", ", "", e.inline)
}

func (e *emitter) json(n *node, indent string) {
	if oneLine(n) {
		e.inline(n)
		return
	}
	inner := indent + "  "
	e.bracketed(n, "\n"+inner, ",\n"+inner, "\n"+indent, func(child *node) { e.json(child, inner) })
}

func (e *emitter) bracketed(n *node, first, between, last string, child func(*node)) {
	brackets := "{}"
	if n.kind == list {
		brackets = "[]"
	}
	e.WriteByte(brackets[0])
	for _, item := range n.items {
		e.WriteString(first)
		child(item)
		first = between
	}
	for _, p := range n.pairs {
		e.WriteString(first)
		e.key(p.key, " ")
		e.WriteByte(' ')
		child(p.value)
		first = between
	}
	e.WriteString(last + brackets[1:])
}

func (e *emitter) spell(n *node, flow bool) string {
	if n.kind == plain || e.syntax == YAML && bare(n.text, flow) && (n.kind == block || alwaysString(n.text)) {
		return n.text
	}
	return quote(n.text)
}

// bare reports whether YAML reads text back unchanged if it has no quotes.
func bare(text string, flow bool) bool {
	negative := len(text) > 1 && text[0] == '-' && '0' <= text[1] && text[1] <= '9'
	return text != "" && text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unprintable) &&
		(negative || !strings.ContainsAny(text[:1], "-?:,[]{}#&*!|>'\"%@`<~")) &&
		!strings.Contains(text+" ", ": ") && !strings.Contains(text, " #") && (!flow || !strings.ContainsAny(text, ",[]{}?") && !unclosed(text))
}

var yamlWords = []string{"null", "true", "false", "yes", "no", "on", "off"}

// alwaysString reports whether every version of YAML takes a text without quotes for a string.
func alwaysString(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsLetter(first) || first == '_' || first == '$') &&
		!slices.ContainsFunc(yamlWords, func(word string) bool { return strings.EqualFold(word, text) })
}

// fitsBlock reports whether text can follow "|", given that its reader drops the last line break.
func fitsBlock(text string) bool {
	return text != "" && text == strings.TrimSpace(text) &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && r != '\t' && unprintable(r) })
}

// unprintable characters are escaped. So is U+FFFD, which in a file means a wrong encoding.
func unprintable(r rune) bool {
	return r <= 0xFFFF && !unicode.IsPrint(r) || r == unicode.ReplacementChar
}

// quote returns text as a string of both YAML and JSON.
func quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range text {
		if i := strings.IndexRune("\"\\\n\r\t", r); i >= 0 {
			b.WriteString(`\` + `"\nrt`[i:i+1])
		} else if unprintable(r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
