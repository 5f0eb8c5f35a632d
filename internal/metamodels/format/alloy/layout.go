package alloy

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Atoms are objects. A signature has a class if it is top-level or exact, since those have atoms of their own. Any other
// takes its atoms from the direct instances of the nearest class above it, and the solver chooses which. Those
// choices, the fields and the Skolem relations are stored by the one instance of a further class.

// holderName is that of the further class. No signature has a $ in its name.
const holderName = "Relations$"

// A layout is the classes and features of one command.
type layout struct {
	model     *core.Model
	classOf   map[*signature]*types.Class
	holder    *types.Class
	counts    map[*types.Class]types.Range
	relations map[*types.Feature]scope.Relation
	stated    []scope.Entry
	language  string
	strings   []string // as they are written, with their quotes
	names     namespace
}

// Language names the language.
func (y *layout) Language() string { return y.language }

// State gives the bounds of the command.
func (y *layout) State(spec *scope.Spec) {
	spec.Classes, spec.Relations, spec.Stated = y.counts, y.relations, y.stated
}

// A namespace counts how often each name has been asked for.
type namespace map[member]int

// A member is a name among the classes, or among the features of the classes below a root.
type member struct {
	root *types.Class
	name string
}

// take returns a name that no feature of a class has yet or, with nil, no class.
func (n namespace) take(owner *types.Class, wanted string) string {
	key := member{name: wanted}
	if owner != nil {
		key.root = owner.Ancestors[len(owner.Ancestors)-1]
	}
	n[key]++
	if _, basic := types.BasicNamed(wanted); n[key] > 1 || basic && owner == nil {
		return wanted + "$" + strconv.Itoa(n[key])
	}
	return wanted
}

func (l *lowering) ownsAtoms(s *signature) bool {
	return !s.isSubset() && (s.parent == l.univ || l.exact[s])
}

// home returns the signature whose class has the atoms that s does not get from its children.
func (l *lowering) home(s *signature) *signature {
	for !l.ownsAtoms(s) {
		s = s.parent
	}
	return s
}

// isOpen reports whether s, which is no subset, can have a direct instance of the class of its home.
func (l *lowering) isOpen(s *signature) bool {
	takes := func(child *signature) bool { return !l.ownsAtoms(child) && l.isOpen(child) }
	return l.most[s] > l.reserved[s] && (!s.abstract || len(s.children) == 0 || l.exact[s] || slices.ContainsFunc(s.children, takes))
}

// classes completes a model with a class for each of some signatures, and then the holder. above gives the signature of a superclass.
func (l *lowering) classes(d *decl.Model, names namespace, all []*signature, above func(*signature) *signature) (*core.Model, map[*signature]*types.Class) {
	nameOf, classOf := map[*signature]decl.Name{}, map[*signature]*types.Class{}
	for _, s := range all {
		nameOf[s] = decl.Name{Text: names.take(nil, s.name.Text), Pos: s.name.Pos}
	}
	for _, s := range all {
		class := &decl.Class{Name: nameOf[s]}
		if s.parent != l.univ {
			class.Supers = []decl.Name{nameOf[above(s)]}
		}
		d.Classes = append(d.Classes, class)
	}
	d.Classes = append(d.Classes, &decl.Class{Name: decl.Name{Text: holderName, Pos: l.at}})
	m, err := compile.Model(d, nil)
	source.AbortOn(err)
	for i, s := range all {
		classOf[s] = m.Classes[i]
	}
	return m, classOf
}

func (l *lowering) declareClasses() {
	d, owners := &decl.Model{Name: l.modules[0].name, Program: l.layout}, seq.Filter(l.signatures, l.ownsAtoms)
	if len(l.strings) > 0 {
		literals := seq.Map(l.strings, func(text string) decl.Literal { return decl.Literal{Name: decl.Name{Text: text, Pos: l.at}} })
		d.Enums = []*decl.Enum{{Name: decl.Name{Text: "String$", Pos: l.at}, Literals: literals}}
	}
	l.model, l.classOf = l.classes(d, l.names, owners, func(s *signature) *signature { return l.home(s.parent) })
	for _, s := range owners {
		count := types.Range{}
		if l.isOpen(s) {
			count.Upper = l.most[s] - l.reserved[s]
		}
		if l.exact[s] {
			count.Lower = count.Upper
		}
		l.counts[l.classOf[s]] = count
	}
	l.holder = l.model.Classes[len(owners)]
	l.counts[l.holder] = types.Range{Lower: 1, Upper: 1}
}

func addFeature(m *core.Model, owner *types.Class, name string, elem types.Type, mult types.Multiplicity) *types.Feature {
	f := &types.Feature{Name: name, Owner: owner, Pos: owner.Pos, Elem: elem, Mult: mult}
	owner.Own = append(owner.Own, f)
	m.Declared[f] = &decl.Feature{Name: decl.Name{Text: name, Pos: f.Pos}, Type: decl.Name{Text: elem.String()}, Mult: mult}
	return f
}

// held returns what the holder has in a new feature.
func (l *lowering) held(name string, elem types.Type, mult types.Multiplicity) (*types.Feature, core.Expr) {
	f := addFeature(l.model, l.holder, l.names.take(l.holder, name), elem, mult)
	return f, core.Read(core.Apply(library.Single, core.Instances(l.holder)), f)
}

// store returns a new relation within some products, whose first key columns decide a tuple.
func (l *lowering) store(name string, arity, key int, products [][]scope.Column) core.Expr {
	f, read := l.held(name, types.Any, types.Between(0, types.Unbounded))
	l.relations[f] = scope.Relation{Arity: arity, Key: key, Products: products}
	return l.shared(core.Apply(library.AsRelation, read))
}

// storeWithin is store for a relation of some type.
func (l *lowering) storeWithin(name string, t *relationType, key int, at source.Pos) core.Expr {
	checkArity(t, at)
	products := seq.Map(t.products, func(p product) []scope.Column { return seq.Map(p, l.column) })
	return l.store(name, t.arity(), key, products)
}

// column returns the atoms that a signature, which may be nil, can have.
func (l *lowering) column(s *signature) (c scope.Column) {
	switch s {
	case nil:
		return c
	case l.integers:
		return scope.Column{Values: numbers(l.least(), l.greatest())}
	case l.indices:
		return scope.Column{Values: numbers(0, l.length-1)}
	case l.texts:
		for i := range l.strings {
			c.Values = append(c.Values, value.Literal{Enum: l.model.Enums[0], Index: i})
		}
		return c
	case l.univ:
		c.Values = slices.Concat(l.column(l.integers).Values, l.column(l.texts).Values)
	default:
		if l.isOpen(s) {
			c.Classes = []*types.Class{l.classOf[l.home(s)]}
		}
	}
	for _, child := range s.children {
		c.Classes = seq.AppendNew(c.Classes, l.column(child).Classes...)
	}
	return c
}

func numbers(first, last int) (all []value.Value) {
	for n := first; n <= last; n++ {
		all = append(all, value.Int(n))
	}
	return all
}

// keyOf returns how many leading columns decide a tuple of any relation within a bound.
func keyOf(bound *term) int {
	switch {
	case bound.op == opMultiplicity && (bound.text == "one" || bound.text == "lone"):
		return 0
	case bound.op != "->" || bound.args[0].hasMultiplicity():
		return bound.t.arity()
	case bound.right == "one" || bound.right == "lone":
		return bound.args[0].t.arity()
	}
	return bound.args[0].t.arity() + keyOf(bound.args[1])
}
