package yaml

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// WriteModel spells a declaration so that ReadModel gives it back, but for the
// order of things that the format groups: attributes, references, and those that share a name.
func WriteModel(m *decl.Model, syntax Syntax) []byte {
	w := modelWriter{model: m, index: indexTypes(m), uses: map[string]int{}}
	var packages []string
	for _, c := range m.Classes {
		packages = append(packages, c.Package)
		w.uses[c.Name.Text]++
	}
	for _, e := range m.Enums {
		packages = append(packages, e.Package)
		w.uses[e.Name.Text]++
	}
	if len(packages) > 0 && !slices.Contains(packages, "") {
		w.pkg = packages[0]
	}
	root := newMapping().set("name", optional(m.Name)).set("semantics", w.semantics(m.Dialect, types.OCL)).
		set("allow", flowMapping().set("part-cycles", mark(m.AllowPartCycles)).set("shared-parts", mark(m.AllowSharedParts))).
		set("package", optional(w.pkg)).
		set("packages", named(m.Packages, writePackage)).
		set("aliases", named(slices.Sorted(maps.Keys(m.Aliases)), w.alias)).
		set("enums", named(m.Enums, w.enum)).
		set("classes", named(m.Classes, w.class)).
		set("associations", named(m.Associations, w.association)).
		set("operations", named(m.Operations, w.operation)).
		set("conditions", named(m.Conditions, w.constraint)).
		set("rules", named(m.Rules, w.rule)).
		set("scope", writeScope(m.Scope))
	return emit(root, syntax)
}

type modelWriter struct {
	model *decl.Model
	index typeIndex
	uses  map[string]int // how many types have each name
	pkg   string         // the file's default package, which names leave out
}

// named returns a mapping of the items, in which those that share a name are a list.
func named[T any](items []T, write func(T) (string, *node)) *node {
	n, groups := newMapping(), map[string]*node{}
	for _, item := range items {
		name, value := write(item)
		if groups[name] == nil {
			groups[name] = blockList(nil)
			n.add(name, groups[name])
		}
		groups[name].items = append(groups[name].items, value)
	}
	for i, p := range n.pairs {
		n.pairs[i].value = oneOrList(p.value)
	}
	return n
}

func optional(text string) *node {
	if text == "" {
		return nil
	}
	return str(text)
}

// mark is the value of a key that is false unless given.
func mark(truth bool) *node {
	if !truth {
		return nil
	}
	return token("true")
}

// oneOrList returns the item of a list that has only one, and else the list.
func oneOrList(n *node) *node {
	if len(n.items) == 1 {
		return n.items[0]
	}
	return n
}

func nameList(names []decl.Name) *node {
	return oneOrList(flowList(seq.Map(names, func(name decl.Name) *node { return str(name.Text) })))
}

// compact puts a mapping on one line if that is short and needs no quotes around OCL or types.
func compact(n *node) *node {
	const longest = 70
	var quoted func(n *node) bool
	quoted = func(n *node) bool {
		return n.kind == block && !bare(n.text, true) || !n.scalar() && !oneLine(n) ||
			slices.ContainsFunc(n.pairs, func(p pair) bool { return quoted(p.value) })
	}
	if !slices.ContainsFunc(n.pairs, func(p pair) bool { return quoted(p.value) }) {
		var e emitter
		e.inline(n)
		n.flow = e.Len() <= longest
	}
	return n
}

// shortest returns the value of a mapping's first key if it has no other.
func shortest(n *node) *node {
	if len(n.pairs) == 1 {
		return n.pairs[0].value
	}
	return compact(n)
}

func (w modelWriter) semantics(dialect, usual types.Dialect) *node {
	if dialect == usual {
		return nil
	}
	return str(dialect.String())
}

func writePackage(p *decl.Package) (string, *node) {
	return p.Path, compact(newMapping().set("uri", optional(p.URI)).set("prefix", optional(p.Prefix)).set("location", optional(p.Location)))
}

func (w modelWriter) alias(name string) (string, *node) {
	return name, str(w.model.Aliases[name].String())
}

func (w modelWriter) typeKey(name decl.Name, pkg string) string {
	if pkg == "" || pkg == w.pkg && w.uses[name.Text] == 1 {
		return name.Text
	}
	return pkg + "::" + name.Text
}

func (w modelWriter) enum(e *decl.Enum) (string, *node) {
	literals := flowList(nil)
	for _, l := range e.Literals {
		item := str(l.Name.Text)
		if l.Text != "" || l.Blank {
			item, literals.flow = newMapping().add(l.Name.Text, str(l.Text)), false
		}
		literals.items = append(literals.items, item)
	}
	return w.typeKey(e.Name, e.Package), literals
}

func (w modelWriter) class(c *decl.Class) (string, *node) {
	attributes, references := newMapping(), newMapping()
	for _, f := range c.Features {
		sorts := w.index.sorts(f.Type.Text)
		if f.Containment || f.Opposite.Text != "" || len(f.Keys) > 0 || sorts.class && !f.ID {
			references.add(f.Name.Text, w.feature(f, true))
		} else {
			attributes.add(f.Name.Text, w.feature(f, false))
		}
	}
	return w.typeKey(c.Name, c.Package), newMapping().
		set("abstract", mark(c.Abstract)).set("datatype", mark(c.DataType)).set("extends", nameList(c.Supers)).
		set("attributes", attributes).set("references", references).
		set("operations", named(c.Operations, w.operation)).
		set("invariants", named(c.Invariants, w.constraint)).
		set("lifecycle", oneOrList(blockList(seq.Map(c.Lifecycles, w.lifecycle))))
}

func (w modelWriter) feature(f *decl.Feature, reference bool) *node {
	n := newMapping().set("type", boundedType(f.Type, f.Mult, f.Derive != nil)).
		set("attribute", mark(reference && f.Attribute && f.Derive == nil)).
		set("containment", mark(f.Containment)).set("ordered", mark(f.Ordered && f.Mult.Many()))
	if f.NotUnique && f.Mult.Many() {
		n.set("unique", token("false"))
	}
	ecore := flowMapping().set("type", optional(f.DataType))
	if f.Default != nil {
		ecore.set("default", str(*f.Default))
	}
	ecore.set("defaulted", mark(f.Defaulted)).set("unsettable", mark(f.Unsettable)).
		set("transient", mark(f.Transient)).set("readonly", mark(f.ReadOnly)).set("nullable", mark(f.Nullable))
	return shortest(n.set("opposite", optional(f.Opposite.Text)).set("id", mark(f.ID)).set("key", mark(f.Key)).set("keys", nameList(f.Keys)).
		set("init", w.expr(f.Init)).set("derive", w.expr(f.Derive)).
		set("ecore", ecore))
}

func boundedType(t decl.Name, mult types.Multiplicity, derived bool) *node {
	if slices.Equal(mult, usualBounds(derived)) && !strings.HasSuffix(t.Text, "]") {
		return code(t.Text)
	}
	return code(t.Text + "[" + mult.Short() + "]")
}

func writeParams(params []decl.Param) *node {
	return compact(named(params, func(p decl.Param) (string, *node) { return p.Name.Text, valueType(p.Type) }))
}

func valueType(t decl.Name) *node {
	if t.Text == "" {
		return nil
	}
	return boundedType(t, usualBounds(false), false)
}

func (w modelWriter) operation(op *decl.Operation) (string, *node) {
	n := newMapping().set("params", writeParams(op.Params)).set("returns", valueType(op.Returns)).
		set("super", nameList(op.SuperArgs)).
		set("pre", w.contract(op.Pre, "pre")).set("when", w.contract(op.When, "when")).set("post", w.contract(op.Post, "post")).
		set("body", w.expr(op.Body)).set("do", w.expr(op.Do)).set("keep", w.contract(op.Keep, "keep"))
	if op.Framed { // an empty list says something here
		n.pairs = append(n.pairs, pair{code("changes"), flowList(seq.Map(op.Changes, func(name decl.Name) *node { return str(name.Text) }))})
	}
	return op.Name.Text, n.set("sync", blockList(seq.Map(op.Sync, w.expr)))
}

// contract leaves out the name that the reader would give a lone condition.
func (w modelWriter) contract(conditions []*decl.Constraint, key string) *node {
	n := named(conditions, func(c *decl.Constraint) (string, *node) { return cmp.Or(c.Name.Text, key), w.expr(c.Body) })
	if len(n.pairs) == 1 && n.pairs[0].key.text == key && n.pairs[0].value.kind != mapping {
		return n.pairs[0].value
	}
	return n
}

func (w modelWriter) constraint(c *decl.Constraint) (string, *node) {
	n := newMapping().set("vars", nameList(c.Vars)).set("existential", mark(c.Existential))
	return cmp.Or(c.Name.Text, "inv"), w.exprIn(n, c.Body)
}

func (w modelWriter) expr(e *decl.Expr) *node {
	if e == nil {
		return nil
	}
	return w.exprIn(newMapping(), e)
}

func (w modelWriter) exprIn(n *node, e *decl.Expr) *node {
	text := parser.UnixLines(strings.TrimSpace(e.Text)) // which lets it be a block
	return shortest(n.set("semantics", w.semantics(e.Dialect, w.model.Dialect)).set("ocl", code(text)))
}

// writeScope keeps the last of the entries for one key, since that one wins.
func writeScope(entries []decl.ScopeEntry) *node {
	n := newMapping()
	for _, entry := range entries {
		values := flowList(nil)
		for _, v := range entry.Values {
			if bare(v.Text, entry.List) {
				values.items = append(values.items, code(v.Text))
			} else {
				values.items = append(values.items, str(v.Text))
			}
		}
		if !entry.List {
			values = oneOrList(values)
		}
		n.pairs = slices.DeleteFunc(n.pairs, func(p pair) bool { return p.key.text == entry.Key.Text })
		n.add(entry.Key.Text, values)
	}
	return n
}
