package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// What a declaration implies is written as OCL 2.4 and checked like the user's
// text. Such text refers to the model by handles and never by name, so that no
// name of the user's can change its meaning.

// A generator holds the handles of generated text, and the work that waits until all signatures are known.
type generator struct {
	handles map[string]handle
	bodies  []func()
	rules   []rule
}

// A handle stands for one of a type, a feature and an operation.
type handle struct {
	t       types.Type
	feature *types.Feature
	op      *core.Operation
}

// A rule is an invariant that a declaration implies.
type rule struct {
	class  *types.Class
	name   string
	pos    source.Pos
	demand string // in words
	text   string
}

func (g *generator) handle(h handle) string {
	name := "$" + strconv.Itoa(len(g.handles))
	g.handles[name] = h
	return name
}

func (g *generator) typeText(t types.Type) string { return g.handle(handle{t: t}) }

func (g *generator) allOf(class *types.Class) string { return g.typeText(class) + ".allInstances()" }

func (g *generator) read(object string, f *types.Feature) string {
	return object + "." + g.handle(handle{feature: f})
}

func (g *generator) invoke(op *core.Operation, args ...string) string {
	return g.handle(handle{op: op}) + "(" + strings.Join(args, ", ") + ")"
}

// readIf reads f as a collection, which is empty if object, of the static type class, does not have f.
func (g *generator) readIf(object string, class *types.Class, f *types.Feature) string {
	if class != nil && class.Is(f.Owner) {
		return g.read(object, f)
	}
	if f.Kind.Ordered() {
		return g.collectIf(object, f.Owner, g.read("owner", f))
	}
	return fmt.Sprintf("%s.oclAsSet()->selectByKind(%s)->collect(owner | %s->asSet())", object, g.typeText(f.Owner), g.read("owner", f))
}

// collectIf gives the elements of body in their order, with object as its variable owner, or none if object is no instance of class.
func (g *generator) collectIf(object string, class *types.Class, body string) string {
	return fmt.Sprintf("Sequence{%s}->selectByKind(%s)->collect(owner | %s->asSequence())", object, g.typeText(class), body)
}

// byHandle resolves a handle, or returns nil.
func (c context) byHandle(s *site) core.Expr {
	h, ok := c.handles[s.name]
	switch {
	case !ok || !c.generated:
		return nil
	case h.t != nil:
		return typeValue(h.t, s.Pos())
	case h.feature != nil:
		return c.navigate(c.expr(s.Source), h.feature, s)
	}
	return callOf(h.op, s.Pos(), c.arguments(s)...)
}

func callOf(op *core.Operation, pos source.Pos, args ...core.Expr) core.Expr {
	return &core.Call{Node: core.Node{T: op.Returns, At: pos}, Op: op, Args: args}
}

// generatedText checks generated text in which vars are visible.
func (c *checker) generatedText(pos source.Pos, text string, vars []*core.Var, want types.Type) (*decl.Expr, core.Expr) {
	inside := c.inside(nil, vars)
	inside.generated = true
	e := &decl.Expr{Snippet: source.Generated(pos, text)}
	return e, inside.text(e, want, "what this declaration implies")
}

// define adds an operation whose body is generated text, converted to the kind of collection that it returns.
func (c *checker) define(op *core.Operation, text string) *core.Operation {
	c.register(op)
	c.bodies = append(c.bodies, func() { op.Text, op.Body = c.generatedText(op.Pos, text, op.Vars, op.Returns) })
	return op
}

// deriver returns the operation, as yet without a body, that computes f.
func deriver(f *types.Feature) *core.Operation {
	f.Derived = true
	return &core.Operation{Name: f.Name, Pos: f.Pos, Owner: f.Owner, Vars: []*core.Var{selfOf(f.Owner)}, Returns: f.Type(), Feature: f}
}

func selfOf(t types.Type) *core.Var { return &core.Var{Name: "self", Type: t} }

// only gives the one element of a collection, null if it is empty, and invalid if it has several.
func only(collection string) string {
	return "let all = " + collection + "->asSet() in if all->isEmpty() then null else all->any(all->size() = 1) endif"
}

// shaped gives a collection as a value of type t.
func shaped(collection string, t types.Type) string {
	if _, many := t.(types.Collection); many {
		return collection
	}
	return only(collection)
}

// joined gives the elements of all the collections, one after the other if ordered is set.
func joined(collections []string, ordered bool) string {
	if len(collections) == 0 {
		return "Set{}"
	}
	conversion := "->asSet()"
	if ordered {
		conversion = "->asSequence()"
	}
	text := collections[0] + conversion
	for _, next := range collections[1:] {
		text += "->union(" + next + conversion + ")"
	}
	return text
}

// sizeIn says that a collection has as many elements as m allows.
func sizeIn(collection string, m types.Multiplicity) string {
	ranges := make([]string, len(m))
	for i, r := range m {
		switch size := collection + "->size()"; {
		case r.Lower == r.Upper:
			ranges[i] = fmt.Sprintf("%s = %d", size, r.Lower)
		case r.Upper == types.Unbounded:
			ranges[i] = fmt.Sprintf("%s >= %d", size, r.Lower)
		case r.Lower == 0:
			ranges[i] = fmt.Sprintf("%s <= %d", size, r.Upper)
		default:
			ranges[i] = fmt.Sprintf("%s >= %d and %s <= %d", size, r.Lower, size, r.Upper)
		}
	}
	return "(" + strings.Join(ranges, " or ") + ")"
}

var anyNumber, atMostOne, exactlyOne = types.Between(0, types.Unbounded), types.Between(0, 1), types.Between(1, 1)

func unlimited(m types.Multiplicity) bool { return slices.Contains(m, anyNumber[0]) }

// overlap reports whether an object can be an instance of both classes.
func overlap(a, b *types.Class) bool {
	return a.Is(b) || b.Is(a) || slices.ContainsFunc(a.Concrete, func(class *types.Class) bool { return class.Is(b) })
}

// addFeature gives f's owner the feature, under the first of names that no
// class with f has taken, or else under the last with a number.
func (c *checker) addFeature(f *types.Feature, names ...string) *types.Feature {
	taken := func(name string) bool {
		return slices.ContainsFunc(c.features[name], func(other *types.Feature) bool { return overlap(f.Owner, other.Owner) })
	}
	for len(names) > 1 && taken(names[0]) {
		names = names[1:]
	}
	f.Name = decl.FreeName(names[0], taken)
	c.features[f.Name] = append(c.features[f.Name], f)
	f.Owner.Own = append(f.Owner.Own, f)
	return f
}
