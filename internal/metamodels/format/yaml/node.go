// Package yaml reads and writes metamodels and snapshots as YAML and as JSON, and reads warnings.
//
// Both syntaxes are parsed to one tree, and written from it. A scalar in that
// tree is text: what it means depends on where it stands, not on how it looks.
package yaml

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
)

// A Syntax is a way to spell the tree.
type Syntax int

// The syntaxes.
const (
	YAML Syntax = iota
	JSON
)

// version is the latest version of the formats that this release knows.
const version = 1

// maxNesting is how deep lists and mappings may stand inside each other.
const maxNesting = 2000

func nestingError(pos source.Pos) *source.Error {
	return source.NewError(source.Limit, pos, "the nesting is over the limit of %d levels", maxNesting)
}

// overOwnDepth reports whether a library has stopped at its own limit on nesting, which is above ours.
func overOwnDepth(err error) bool { return strings.Contains(err.Error(), "exceeded max depth") }

type kind uint8

const (
	plain kind = iota // a scalar without quotes; in JSON a number or a Boolean, or blank for null
	singleQuoted
	doubleQuoted
	block // a scalar after | or >
	list
	mapping
)

// A node is a scalar, a list or a mapping. Aliases and merge keys are already
// resolved, so a node may have several parents.
type node struct {
	kind   kind
	flow   bool // it stands in brackets, or is a pair of them
	offset int  // in the file, after any anchor and tag
	text   string
	items  []*node
	pairs  []pair // with distinct keys
}

type pair struct{ key, value *node }

func (n *node) scalar() bool { return n.kind < list }

// blank reports whether nothing at all is written for n.
func (n *node) blank() bool { return n.kind == plain && n.text == "" }

// null reports whether n is one of YAML's spellings of nothing.
func (n *node) null() bool {
	return n.kind == plain && slices.Contains([]string{"", "~", "null", "Null", "NULL"}, n.text)
}

// boolean returns the truth value that n spells, if it spells one.
func (n *node) boolean() (truth, ok bool) {
	i := slices.Index([]string{"true", "True", "TRUE", "false", "False", "FALSE"}, n.text)
	return i < 3, n.kind == plain && i >= 0
}

// get returns the value of a key, or nil.
func (n *node) get(key string) *node {
	if i := slices.IndexFunc(n.pairs, func(p pair) bool { return p.key.text == key }); i >= 0 {
		return n.pairs[i].value
	}
	return nil
}

// each returns the items of a list, and anything else as the only item.
func (n *node) each() []*node {
	if n.kind == list {
		return n.items
	}
	return []*node{n}
}

// describe names n in a message.
func (n *node) describe() string {
	switch {
	case n.kind == list:
		return "a list"
	case n.kind == mapping:
		return "a mapping"
	case n.blank():
		return "nothing"
	case n.kind == plain:
		return quote(shorten(n.text))
	}
	return "the string " + quote(shorten(n.text))
}

func shorten(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}
