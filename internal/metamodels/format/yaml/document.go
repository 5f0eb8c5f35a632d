package yaml

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A document is a file whose tree is being read, with the errors found so far.
type document struct {
	file   *source.File
	syntax Syntax
	errs   source.Errors
}

// open parses a file that should hold what example shows. The root is nil if
// the errors leave nothing to read.
func open(path string, data []byte, syntax Syntax, example string) (d *document, root *node) {
	d = &document{syntax: syntax}
	var err error
	d.file, err = source.Decode(path, data)
	if err == nil {
		err = d.file.CheckEncoding()
	}
	d.errs.Add(err)
	if err != nil {
		return d, nil
	}
	if syntax == JSON {
		root = d.parseJSON()
	} else {
		root = d.parseYAML()
	}
	switch {
	case root == nil:
	case root.blank():
		d.errs.Report(source.Missing, d.file.At(0), "the file is empty").WithHint("%s", example)
	case root.kind != mapping:
		d.expected(root, "a mapping").WithHint("%s", example)
	case d.knownVersion(root.get("version")):
		return d, root
	}
	return d, nil
}

// knownVersion checks a file's version. In a snapshot the key may be a class instead.
func (d *document) knownVersion(n *node) bool {
	switch {
	case n == nil, !n.scalar(), n.text == "1":
		return true
	case strings.Trim(n.text, "0123456789") == "" && strings.TrimLeft(n.text, "0") > "1":
		d.report(source.Unsupported, n, "the file has version %s of the format, and this oclfind reads version %d", n.text, version).
			WithHint("install a later oclfind")
	default:
		d.expected(n, "the version 1")
	}
	return false
}

func (d *document) report(code remark.Code, n *node, format string, args ...any) *source.Error {
	return d.errs.Report(code, d.pos(n), format, args...)
}

func (d *document) expected(n *node, what string) *source.Error {
	e := d.report(source.TypeMismatch, n, "expected %s, but found %s", what, n.describe())
	if n.blank() && d.comment(n) != "" {
		e.WithHint("%s; put a value that starts with # in quotes", hashTrap)
	}
	return e
}

// comment returns the comment that follows a plain scalar on its line, with the #.
func (d *document) comment(n *node) string {
	if n.kind != plain {
		return ""
	}
	rest := strings.TrimLeft(d.file.Text[d.end(n):], " \t")
	if !strings.HasPrefix(rest, "#") {
		return ""
	}
	comment, _, _ := strings.Cut(rest, "\n")
	return comment
}

// pairs returns the entries of a mapping of what. A key with no value is an empty mapping.
func (d *document) pairs(n *node, what string) []pair {
	if n.kind != mapping && !n.null() {
		d.expected(n, "a mapping of "+what)
	}
	return n.pairs
}

// name reads a scalar that is not empty.
func (d *document) name(n *node, what string) decl.Name {
	if !n.scalar() || n.text == "" {
		d.expected(n, what)
	}
	return decl.Name{Text: n.text, Pos: d.pos(n)}
}

// names reads one name or a list of them.
func (d *document) names(n *node, what string) []decl.Name {
	return seq.Map(n.each(), func(item *node) decl.Name { return d.name(item, what) })
}

// text reads a scalar that may be empty.
func (d *document) text(n *node) string {
	if !n.scalar() || n.blank() {
		d.expected(n, "a text")
	}
	return n.text
}

func (d *document) flag(n *node) bool {
	truth, ok := n.boolean()
	if !ok {
		d.expected(n, "true or false")
	}
	return truth && ok
}

// fields says how to read the value of each key that a mapping may have.
type fields map[string]func(value *node)

// into returns the entry of fields that reads a value and stores it.
func into[T any](field *T, read func(*node) T) func(*node) {
	return func(value *node) { *field = read(value) }
}

// record reads the mapping that describes what, in the order of the file.
func (d *document) record(n *node, what string, known fields, required ...string) {
	before := len(d.errs)
	if n.kind != mapping && !n.null() {
		d.expected(n, "a mapping that describes "+what)
	}
	for _, p := range n.pairs {
		if read := known[p.key.text]; read != nil {
			read(p.value)
			continue
		}
		keys := slices.Sorted(maps.Keys(known))
		d.report(source.UnknownName, p.key, "unknown key %q in %s", p.key.text, what).
			WithHint("the keys are %s", strings.Join(keys, ", ")).Suggest(p.key.text, keys)
	}
	if len(d.errs) > before { // a key that is missing may only be misspelt
		return
	}
	for _, key := range required {
		if n.get(key) == nil {
			d.report(source.Missing, n, "%s needs the key %q", what, key)
		}
	}
}

// distinct drops and reports the pairs that repeat a key.
func (d *document) distinct(pairs []pair) []pair {
	first := make(map[string]*node, len(pairs))
	return slices.DeleteFunc(pairs, func(p pair) bool {
		earlier := first[p.key.text]
		if earlier == nil {
			first[p.key.text] = p.key
			return false
		}
		d.report(source.Duplicate, p.key, "the key %q is given twice", p.key.text).WithNote(d.pos(earlier), "the first is here")
		return true
	})
}
