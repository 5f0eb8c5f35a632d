package yaml

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	yamlv3 "gopkg.in/yaml.v3"
)

// Aliases may make a document this many times as large as its file, and aliasRoom bytes more.
const (
	aliasGrowth = 10
	aliasRoom   = 1 << 20
)

// documents parses the documents of a stream that are not empty, and stops after the second.
func documents(r io.Reader) ([]*yamlv3.Node, error) {
	var roots []*yamlv3.Node
	for decoder := yamlv3.NewDecoder(r); len(roots) < 2; {
		var doc yamlv3.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if root := doc.Content[0]; root.Tag != "!!null" || root.Value != "" {
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// parseYAML returns the tree of the file, or nil after an error that spoils it.
func (d *document) parseYAML() *node {
	roots, err := documents(strings.NewReader(d.file.Text))
	if err != nil {
		d.errs.Add(syntaxError(d.file, err))
		return nil
	}
	if len(roots) == 0 {
		return &node{}
	}
	c := converter{document: d, places: newPlaces(d.file.Text), anchored: map[*yamlv3.Node]anchored{}}
	if len(roots) > 1 {
		d.errs.Addf(d.file.At(c.places.offset(roots[1])), "a second document starts here, and a file may hold only one").
			WithHint(`remove the line "---" before it, or split the file`)
		return nil
	}
	if root := c.convert(roots[0], false, 0); !c.spoilt {
		return root
	}
	return nil
}

// A converter makes our tree from the library's.
type converter struct {
	*document
	places   places
	anchored map[*yamlv3.Node]anchored
	size     int // of all that was converted, with aliases spelt out
	deepest  int
	spoilt   bool
	stopped  bool // a limit was reached
}

type anchored struct {
	node         *node
	size, height int
}

func (c *converter) spoil(n *node, hint, format string, args ...any) {
	c.errorf(n, format, args...).Hint = hint
	c.spoilt = true
}

// properties matches the anchor and the tag before a value.
var properties = regexp.MustCompile(`^(?:&[\w-]+(?:\s|#.*)*)?(?:(![^\s,\]}]*)\s*(?:&[\w-]+\s*)?)?`)

var standardTags = []string{"", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map", "!!merge"}

func (c *converter) convert(from *yamlv3.Node, flow bool, depth int) *node {
	n := &node{offset: c.places.offset(from), flow: flow || from.Style&yamlv3.FlowStyle != 0}
	sizeBefore, deepestBefore := c.size, c.deepest
	c.size, c.deepest = c.size+1+len(from.Value), depth
	target, known := c.anchored[from.Alias]
	c.size, c.deepest = c.size+target.size, c.deepest+target.height
	switch {
	case c.stopped:
	case c.deepest > maxNesting:
		c.spoil(n, "", "the nesting is over the limit of %d levels", maxNesting)
		c.stopped = true
	case c.size > aliasGrowth*len(c.file.Text)+aliasRoom:
		c.spoil(n, "", "aliases make the document grow over the limit of %d times the size of the file", aliasGrowth)
		c.stopped = true
	case known:
		n = target.node
	case from.Kind == yamlv3.AliasNode:
		c.spoil(n, "", "the alias *%s stands inside the value that it names", from.Value)
	default:
		c.fill(n, from, depth)
	}
	if from.Anchor != "" {
		c.anchored[from] = anchored{n, c.size - sizeBefore, c.deepest - depth}
	}
	c.deepest = max(c.deepest, deepestBefore)
	return n
}

func (c *converter) fill(n *node, from *yamlv3.Node, depth int) {
	tag := ""
	// A mapping without brackets starts where its first key does, whose properties are not its own.
	ownStart := len(from.Content) == 0 || c.places.offset(from.Content[0]) != n.offset
	if raw := c.file.Text[n.offset:]; ownStart && (strings.HasPrefix(raw, "&") || strings.HasPrefix(raw, "!")) {
		match := properties.FindStringSubmatch(raw)
		if tag = match[1]; !slices.Contains(standardTags, tag) {
			c.spoil(n, `OCL negates with "not"; put a text that starts with ! in quotes`, "YAML reads %q as a tag, which means nothing here", tag)
		}
		n.offset += len(match[0])
	}
	n.text = from.Value
	switch {
	case from.Kind == yamlv3.SequenceNode:
		n.kind = list
		for _, item := range from.Content {
			n.items = append(n.items, c.convert(item, n.flow, depth+1))
		}
	case from.Kind == yamlv3.MappingNode:
		n.kind = mapping
		c.fillMapping(n, from.Content, depth+1)
	case from.Style&(yamlv3.LiteralStyle|yamlv3.FoldedStyle) != 0:
		n.kind = block
	case from.Style&yamlv3.SingleQuotedStyle != 0:
		n.kind = singleQuoted
	case from.Style&yamlv3.DoubleQuotedStyle != 0, tag == "!!str":
		n.kind = doubleQuoted
	}
}

func (c *converter) fillMapping(n *node, content []*yamlv3.Node, depth int) {
	var merged []pair
	n.pairs = make([]pair, 0, len(content)/2)
	for i := 0; i < len(content); i += 2 {
		p := pair{c.convert(content[i], n.flow, depth), c.convert(content[i+1], n.flow, depth)}
		switch {
		case c.stopped:
		case !p.key.scalar():
			c.spoil(p.key, "", "a key must be a name, not %s", p.key.describe())
		case p.key.kind == plain && p.key.text == "<<":
			for _, from := range p.value.each() {
				merged = append(merged, c.pairs(from, "keys to merge")...)
			}
		case n.flow && len(n.pairs) > 0 && c.cutAtComma(n.pairs[len(n.pairs)-1].value, p):
			c.spoil(n.pairs[len(n.pairs)-1].value, quoteHint, "inside { } a comma ends the value, so %q is read as a key", p.key.text)
			i = len(content) // the other keys may be parts of that value too
		default:
			n.pairs = append(n.pairs, p)
		}
	}
	n.pairs = merge(c.distinct(n.pairs), merged)
}

// cutAtComma reports whether next looks like the rest of the value before it.
func (c *converter) cutAtComma(before *node, next pair) bool {
	if before.kind != plain || before.blank() {
		return false
	}
	return unclosed(before.text) && strings.Contains(next.key.text+next.value.text, ")") ||
		next.value.blank() && next.key.kind == plain && !strings.HasPrefix(strings.TrimLeft(c.file.Text[c.end(next.key):], " "), ":")
}

func unclosed(text string) bool { return strings.Count(text, "(") > strings.Count(text, ")") }

// merge puts before own the merged pairs that it does not override. Of those the first wins.
func merge(own, merged []pair) []pair {
	if len(merged) == 0 {
		return own
	}
	taken := map[string]bool{}
	for _, p := range own {
		taken[p.key.text] = true
	}
	return append(slices.DeleteFunc(merged, func(p pair) bool {
		overridden := taken[p.key.text]
		taken[p.key.text] = true
		return overridden
	}), own...)
}

// places turns the library's lines and columns into offsets in constant time,
// however long a line is. The library ends lines at more characters than editors do.
type places struct {
	text  string
	lines []int // how many characters come before each line
	marks []int // the offset of every markStep-th character
}

const markStep = 16

func newPlaces(text string) places {
	p, count := places{text: text, lines: []int{0}}, 0
	for offset, r := range text {
		if count%markStep == 0 {
			p.marks = append(p.marks, offset)
		}
		count++
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(text[offset+1:], "\n") {
			p.lines = append(p.lines, count)
		}
	}
	return p
}

func (p places) offset(n *yamlv3.Node) int {
	if n.Line > len(p.lines) {
		return len(p.text)
	}
	index := p.lines[n.Line-1] + n.Column - 1
	if index/markStep >= len(p.marks) {
		return len(p.text)
	}
	offset := p.marks[index/markStep]
	for range index % markStep {
		_, size := utf8.DecodeRuneInString(p.text[offset:])
		offset += size
	}
	return offset
}
