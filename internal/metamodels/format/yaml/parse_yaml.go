package yaml

import (
	"errors"
	"io"
	"slices"
	"strings"

	goyaml "go.yaml.in/yaml/v4"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
)

// Aliases may make a document this many times as large as its file, and aliasRoom bytes more.
const (
	aliasGrowth = 10
	aliasRoom   = 1 << 20
)

// laterYAML matches the directive of YAML 1.2, which the library refuses. Changing it to 1.1 is safe: the
// versions differ only in what a scalar means, and this package decides that itself.
var laterYAML = lazy.Regexp(`^((?:[ \t]*(?:#.*)?\n)*%YAML[ \t]+1\.)2`)

// documents parses the documents of a text that are not empty, and stops after the second.
func documents(text string) ([]*goyaml.Node, error) {
	var roots []*goyaml.Node
	for decoder := goyaml.NewDecoder(strings.NewReader(laterYAML().ReplaceAllString(text, "${1}1"))); len(roots) < 2; {
		var doc goyaml.Node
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
	roots, err := documents(d.file.Text)
	if err != nil {
		d.errs.Add(syntaxError(d.file, err))
		return nil
	}
	if len(roots) == 0 {
		return &node{}
	}
	c := converter{document: d, places: newPlaces(d.file.Text), anchored: map[*goyaml.Node]anchored{}}
	if len(roots) > 1 {
		d.errs.Report(source.Syntax, d.file.At(c.places.offset(roots[1])), "a second document starts here, and a file may hold only one").
			WithHint(`remove the line "---" before it, or split the file`)
		return nil
	}
	if root := c.convert(roots[0], false, 0); !c.rejected {
		return root
	}
	return nil
}

// A converter makes our tree from the library's.
type converter struct {
	*document
	places   places
	anchored map[*goyaml.Node]anchored
	size     int // of all that was converted, with aliases spelt out
	deepest  int
	rejected bool
	stopped  bool // a limit was reached
}

type anchored struct {
	node         *node
	size, height int
}

func (c *converter) reject(code remark.Code, n *node, hint, format string, args ...any) {
	c.report(code, n, format, args...).Hint = hint
	c.rejected = true
}

// properties matches the anchor and the tag before a value.
var properties = lazy.Regexp(`^(?:&[^\s,\[\]{}]+(?:\s|#.*)*)?(?:(![^\s,\]}]*)\s*(?:&[^\s,\[\]{}]+\s*)?)?`)

var standardTags = []string{"", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map", "!!merge"}

func (c *converter) convert(from *goyaml.Node, flow bool, depth int) *node {
	n := &node{offset: c.places.offset(from), flow: flow || from.Style&goyaml.FlowStyle != 0}
	sizeBefore, deepestBefore := c.size, c.deepest
	c.size, c.deepest = c.size+1+len(from.Value), depth
	target, known := c.anchored[from.Alias]
	c.size, c.deepest = c.size+target.size, c.deepest+target.height
	switch {
	case c.stopped:
	case c.deepest > maxNesting:
		c.errs.Add(nestingError(c.pos(n)))
		c.rejected, c.stopped = true, true
	case c.size > aliasGrowth*len(c.file.Text)+aliasRoom:
		c.reject(source.Limit, n, "", "aliases make the document grow over the limit of %d times the size of the file", aliasGrowth)
		c.stopped = true
	case known:
		n = target.node
	case from.Kind == goyaml.AliasNode:
		c.reject(source.Cycle, n, "", "the alias *%s stands inside the value that it names", from.Value)
	default:
		c.fill(n, from, depth)
	}
	if from.Anchor != "" {
		c.anchored[from] = anchored{n, c.size - sizeBefore, c.deepest - depth}
	}
	c.deepest = max(c.deepest, deepestBefore)
	return n
}

func (c *converter) fill(n *node, from *goyaml.Node, depth int) {
	tag := ""
	// A mapping without brackets starts where its first key does, whose properties are not its own.
	ownStart := len(from.Content) == 0 || c.places.offset(from.Content[0]) != n.offset
	if raw := c.file.Text[n.offset:]; ownStart && (strings.HasPrefix(raw, "&") || strings.HasPrefix(raw, "!")) {
		match := properties().FindStringSubmatch(raw)
		tag = match[1]
		if !slices.Contains(standardTags, tag) {
			c.reject(source.Syntax, n, `OCL negates with "not"; put a text that starts with ! in quotes`, "YAML reads %q as a tag, which means nothing here", tag)
		}
		if from.Anchor != "" && !isWord(strings.TrimPrefix(from.Anchor[:1], "-")) {
			c.reject(source.Syntax, n, `OCL joins with "and"; put a text that starts with & in quotes`, "YAML reads & at the start of a value as the mark of an anchor")
		}
		n.offset += len(match[0])
	}
	n.text = from.Value
	switch {
	case from.Kind == goyaml.SequenceNode:
		n.kind = list
		for _, item := range from.Content {
			n.items = append(n.items, c.convert(item, n.flow, depth+1))
		}
	case from.Kind == goyaml.MappingNode:
		n.kind = mapping
		c.fillMapping(n, from.Content, depth+1)
	case from.Style&(goyaml.LiteralStyle|goyaml.FoldedStyle) != 0:
		n.kind = block
	case from.Style&goyaml.SingleQuotedStyle != 0:
		n.kind = singleQuoted
	case from.Style&goyaml.DoubleQuotedStyle != 0, tag == "!!str":
		n.kind = doubleQuoted
	}
}

func (c *converter) fillMapping(n *node, content []*goyaml.Node, depth int) {
	var merged []pair
	n.pairs = make([]pair, 0, len(content)/2)
	for i := 0; i < len(content); i += 2 {
		p := pair{c.convert(content[i], n.flow, depth), c.convert(content[i+1], n.flow, depth)}
		switch {
		case c.stopped:
		case !p.key.scalar():
			c.reject(source.Syntax, p.key, "", "a key must be a name, not %s", p.key.describe())
		case p.key.kind == plain && p.key.text == "<<":
			for _, from := range p.value.each() {
				merged = append(merged, c.pairs(from, "keys to merge")...)
			}
		case n.flow && len(n.pairs) > 0 && c.cutAtComma(n.pairs[len(n.pairs)-1].value, p):
			c.reject(source.Syntax, n.pairs[len(n.pairs)-1].value, quoteHint, "inside { } a comma ends the value, so %q is read as a key", p.key.text)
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

// merge returns the merged pairs that own does not override, followed by own. If several merged pairs have one key, the first wins.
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
