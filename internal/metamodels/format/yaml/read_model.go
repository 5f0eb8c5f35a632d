package yaml

import (
	"cmp"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// ReadModel reads a metamodel. Unless semantics is nil, it replaces every dialect that the file names. It
// returns a model beside its errors only if they would cause no further errors in the checker.
func ReadModel(path string, data []byte, syntax Syntax, semantics *types.Dialect) (*decl.Model, error) {
	d, root := open(path, data, syntax, `a metamodel has keys such as "name" and "classes"`)
	if root == nil {
		return nil, d.errs.Err()
	}
	r := &modelReader{document: d, model: &decl.Model{}, semantics: semantics, leads: map[int]int{}}
	r.read(root)
	if len(r.errs) > r.harmless {
		return nil, r.errs.Err()
	}
	r.checkSections()
	return r.model, r.errs.Err()
}

type modelReader struct {
	*document
	model     *decl.Model
	semantics *types.Dialect
	pkg       string // of the types whose names give none
	placed    []placedFeature
	leads     map[int]int // the results of leadingComment by offset, since an alias can repeat a text many times
	harmless  int         // how many of the errors leave the model fit to be checked
}

func (r *modelReader) read(root *node) {
	m := r.model
	// These three bear on keys that may come before them.
	if n := root.get("semantics"); n != nil {
		m.Dialect = r.dialect(n)
	} else if r.semantics != nil {
		m.Dialect = *r.semantics
	}
	if n := root.get("package"); n != nil {
		r.pkg = r.name(n, "a package").Text
	}
	if n := root.get("aliases"); n != nil {
		r.aliases(n)
	}
	r.record(root, "a metamodel", fields{
		"version":      func(v *node) { r.name(v, "the version 1") },
		"name":         func(v *node) { m.Name = r.name(v, "a name").Text },
		"semantics":    func(*node) {},
		"package":      func(*node) {},
		"packages":     func(v *node) { m.Packages = readEach(r, v, "packages", r.packageEntry) },
		"aliases":      func(*node) {},
		"enums":        func(v *node) { m.Enums = readEach(r, v, "enumerations", r.enum) },
		"classes":      func(v *node) { m.Classes = readEach(r, v, "classes", r.class) },
		"associations": func(v *node) { m.Associations = readEach(r, v, "associations", r.association) },
		"operations":   into(&m.Operations, r.operations),
		"conditions":   into(&m.Conditions, r.conditions),
		"rules":        func(v *node) { m.Rules = readEach(r, v, "rules", r.rule) },
		"scope":        func(v *node) { m.Scope = readEach(r, v, "scope entries", r.scopeEntry) },
		"allow": func(v *node) {
			r.record(v, "what is allowed", fields{
				"part-cycles":  into(&m.AllowPartCycles, r.flag),
				"shared-parts": into(&m.AllowSharedParts, r.flag),
			})
		},
	})
}

// readEach reads a mapping of names to what.
func readEach[T any](r *modelReader, n *node, what string, read func(name decl.Name, value *node) T) []T {
	return seq.Map(r.pairs(n, what), func(p pair) T { return read(r.name(p.key, "a name"), p.value) })
}

func (r *modelReader) dialect(n *node) types.Dialect {
	if r.semantics != nil {
		return *r.semantics
	}
	dialect, err := types.ParseDialect(n.text)
	if err != nil {
		r.report(source.Unsupported, n, "%v", err)
	}
	return dialect
}

func (r *modelReader) packageEntry(path decl.Name, n *node) *decl.Package {
	p := &decl.Package{Path: path.Text}
	r.record(n, "a package", fields{
		"uri":      into(&p.URI, r.text),
		"location": into(&p.Location, r.text),
		"prefix":   into(&p.Prefix, r.text),
	})
	return p
}

// aliases reads further names for basic types.
func (r *modelReader) aliases(n *node) {
	r.model.Aliases = map[string]types.Basic{}
	for _, p := range r.pairs(n, "names to basic types") {
		basic, ok := types.BasicNamed(p.value.text)
		if !ok {
			r.expected(p.value, "a basic type").Suggest(p.value.text, types.BasicNames())
		}
		r.model.Aliases[r.name(p.key, "a name").Text] = basic
	}
}

// declare returns the name and the package of a type.
func (r *modelReader) declare(key decl.Name) (decl.Name, string) {
	pkg, name := decl.SplitPackage(key.Text)
	return decl.Name{Text: name, Pos: key.Pos}, cmp.Or(pkg, r.pkg)
}

func (r *modelReader) enum(key decl.Name, n *node) *decl.Enum {
	e := &decl.Enum{}
	e.Name, e.Package = r.declare(key)
	if n.kind != list {
		r.expected(n, "a list of literals").WithHint("as in [red, green]")
	}
	for _, item := range n.items {
		if len(item.pairs) == 1 {
			text := r.text(item.pairs[0].value)
			e.Literals = append(e.Literals, decl.Literal{Name: r.name(item.pairs[0].key, "a literal"), Text: text, Blank: text == ""})
		} else {
			e.Literals = append(e.Literals, decl.Literal{Name: r.name(item, "a literal")})
		}
	}
	return e
}

func (r *modelReader) class(key decl.Name, n *node) *decl.Class {
	c := &decl.Class{}
	c.Name, c.Package = r.declare(key)
	r.record(n, "a class", fields{
		"abstract":   into(&c.Abstract, r.flag),
		"datatype":   into(&c.DataType, r.flag),
		"extends":    func(v *node) { c.Supers = r.names(v, "a class") },
		"attributes": func(v *node) { c.Features = append(c.Features, r.features(v, false)...) },
		"references": func(v *node) { c.Features = append(c.Features, r.features(v, true)...) },
		"operations": into(&c.Operations, r.operations),
		"invariants": func(v *node) { c.Invariants = r.constraints(v, true) },
		"lifecycle":  func(v *node) { c.Lifecycles = seq.Map(v.each(), r.lifecycle) },
	})
	return c
}

// operations reads a mapping of operations. Those that share a name are a list.
func (r *modelReader) operations(n *node) []*decl.Operation {
	var all []*decl.Operation
	for _, p := range r.pairs(n, "operations") {
		for _, item := range p.value.each() {
			all = append(all, r.operation(r.name(p.key, "a name"), item))
		}
	}
	return all
}

func (r *modelReader) operation(name decl.Name, n *node) *decl.Operation {
	op := &decl.Operation{Name: name}
	r.record(n, "an operation", fields{
		"params":  into(&op.Params, r.params),
		"returns": into(&op.Returns, r.valueType),
		"body":    func(v *node) { op.Body = r.expr(v, r.languageOf(n.get("returns"))) },
		"pre":     func(v *node) { op.Pre = r.contract(v, "pre") },
		"post":    func(v *node) { op.Post = r.contract(v, "post") },
		"when":    func(v *node) { op.When = r.contract(v, "when") },
		"keep":    func(v *node) { op.Keep = r.contract(v, "keep") },
		"super":   func(v *node) { op.SuperArgs = r.names(v, "a parameter") },
		"do":      func(v *node) { op.Do = r.expr(v, soil) },
		"changes": func(v *node) { op.Framed, op.Changes = true, r.names(v, "a feature") },
		"sync": func(v *node) {
			op.Sync = seq.Map(v.each(), func(call *node) *decl.Expr { return r.expr(call, r.languageOf(nil)) })
		},
	})
	if (op.Framed || len(op.Sync) > 0) && (op.Do != nil || op.Body != nil) {
		r.report(source.Conflict, n, `an operation with "changes" or "sync" has a contract alone, and no "do" or "body"`)
	}
	return op
}

func (r *modelReader) params(n *node) []decl.Param {
	return readEach(r, n, "names to types", func(name decl.Name, v *node) decl.Param {
		return decl.Param{Name: name, Type: r.valueType(v)}
	})
}

// conditions reads the conditions. Each is chosen by its name, so none may share one.
func (r *modelReader) conditions(n *node) []*decl.Constraint {
	for _, p := range n.pairs {
		if p.value.kind == list {
			r.expected(p.value, "one expression").WithHint(`join several with "and"`)
			return nil
		}
	}
	return r.constraints(n, false)
}

func (r *modelReader) scopeEntry(key decl.Name, n *node) decl.ScopeEntry {
	entry := decl.ScopeEntry{Key: key, List: n.kind == list}
	for _, item := range n.each() {
		switch {
		case !item.scalar() || item.blank():
			r.expected(item, "a value, a range or a list of values")
		case hashLiteral().MatchString(r.comment(item)) && strings.HasSuffix(item.text, ","):
			r.report(source.Syntax, item, "%s, which hides the rest of this list", hashTrap).WithHint("write the literals without #")
		}
		entry.Values = append(entry.Values, decl.Name{Text: item.text, Pos: r.pos(item)})
	}
	return entry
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
	if r.cutAtColon(n, lang) {
		return e
	}
	more["ocl"] = func(v *node) { e.Snippet = r.snippet(v, lang) }
	more["semantics"] = into(&e.Dialect, r.dialect)
	r.record(n, "an expression", more, "ocl")
	return e
}

// snippet reads the text of an expression, and reports it if YAML has changed what it says.
func (r *modelReader) snippet(n *node, lang language) source.Snippet {
	if r.cutAtColon(n, lang) {
		return source.Snippet{}
	}
	if !n.scalar() || n.blank() {
		if e := r.expected(n, "an expression"); !n.scalar() {
			e.WithHint(quoteHint)
		}
		return source.Snippet{}
	}
	s := r.embed(n)
	r.checkUnchanged(n, s, lang)
	return s
}

// constraints reads a mapping of named constraints. Those that share a name are a list.
func (r *modelReader) constraints(n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if r.cutAtColon(n, ocl) {
		return nil
	}
	for _, p := range r.pairs(n, "names to expressions") {
		all = append(all, r.constraintsNamed(r.name(p.key, "a name"), p.value, invariants)...)
	}
	return all
}

func (r *modelReader) constraintsNamed(name decl.Name, n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if n.kind == list && n.flow && r.syntax == YAML { // its commas may be those of the OCL
		r.expected(n, "an expression").WithHint(`write several expressions one on each line, after "- "`)
		return nil
	}
	if len(n.items) > 0 { // its dash may be a minus
		r.checkCommentsBefore(n.offset, "- "+n.items[0].text, ocl)
	}
	for _, item := range n.each() {
		c, more, before := &decl.Constraint{Name: name}, fields{}, len(r.errs)
		if invariants {
			more["vars"] = func(v *node) { c.Vars = r.names(v, "a variable") }
			more["existential"] = into(&c.Existential, r.flag)
		}
		c.Body = r.exprWith(item, ocl, more)
		if len(r.errs) == before {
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
	return r.constraintsNamed(decl.Name{Text: key, Pos: r.pos(n)}, n, false)
}
