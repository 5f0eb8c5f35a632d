// Package uml lowers what UML can declare and the core lacks: associations, association classes,
// qualifiers, subsets, redefinitions, aggregation, data types, keys and identifiers. They become
// plain classes, features, operations and invariants.
package uml

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Lowering lowers the declarations of one model. Its exported methods are passes, which package compile runs in order.
type Lowering struct {
	checker *check.Checker
	model   *core.Model
	gen     *check.Generator

	data           []*dataType
	dataInvariants map[*types.Tuple][]*core.Operation
	identifiers    map[string]*core.Operation // for each type, the test that all its identifiers differ
	bodies         []func()                   // checks that wait until every operation is declared
	invariants     []impliedInvariant
}

// New returns a lowering that adds to the checker's model.
func New(c *check.Checker) *Lowering {
	return &Lowering{
		checker: c, model: c.Model, gen: c.NewGenerator(),
		dataInvariants: map[*types.Tuple][]*core.Operation{}, identifiers: map[string]*core.Operation{},
	}
}

// An impliedInvariant is an invariant that a declaration implies. Its body is still generated text.
type impliedInvariant struct {
	*core.Constraint
	text string
}

// define adds an operation whose body is generated text, converted to the kind of collection that it returns.
func (l *Lowering) define(op *core.Operation, text string) *core.Operation {
	l.checker.Register(op)
	l.bodies = append(l.bodies, func() { op.Text, op.Body = l.gen.Check(op.Pos, text, op.Vars, op.Returns) })
	return op
}

// imply notes an invariant of a class. demand says in words what the generated text says in OCL.
func (l *Lowering) imply(class *types.Class, name string, pos source.Pos, demand, text string) *core.Constraint {
	c := &core.Constraint{Name: name, Pos: pos, Class: class, Implied: demand}
	l.invariants = append(l.invariants, impliedInvariant{c, text})
	return c
}

// deriver returns the operation, as yet without a body, that computes f.
func deriver(f *types.Feature) *core.Operation {
	f.Derived = true
	return &core.Operation{Name: f.Name, Pos: f.Pos, Owner: f.Owner, Vars: []*core.Var{core.Self(f.Owner)}, Returns: f.Type(), Feature: f}
}

// CheckBodies checks the bodies of the operations that the earlier passes have declared.
func (l *Lowering) CheckBodies() {
	for _, checkBody := range l.bodies {
		checkBody()
	}
}

// AddInvariants adds to the model the invariants that associations, features and data types imply.
func (l *Lowering) AddInvariants() {
	ofAssociations := len(l.invariants)
	for _, class := range l.checker.Classes {
		for _, f := range class.Own {
			l.constrainFeature(f)
		}
	}
	for i, implied := range l.invariants {
		implied.OfAssociation = i < ofAssociations
		l.checker.AddImplied(implied.Constraint, func(self *core.Var) core.Expr {
			_, body := l.gen.Check(implied.Pos, implied.text, []*core.Var{self}, types.Boolean)
			return body
		})
	}
	l.constrainDataValues()
}

// readIf reads f as a collection, which is empty if object, of the static type class, does not have f.
func (l *Lowering) readIf(object string, class *types.Class, f *types.Feature) string {
	if class != nil && class.Is(f.Owner) {
		return l.gen.Read(object, f)
	}
	if f.Kind.Ordered() {
		return l.collectIf(object, f.Owner, l.gen.Read("owner", f))
	}
	return fmt.Sprintf("%s.oclAsSet()->selectByKind(%s)->collect(owner | %s->asSet())", object, l.gen.Type(f.Owner), l.gen.Read("owner", f))
}

// collectIf gives the elements of body in their order, with object as its variable owner, or none if object is no instance of class.
func (l *Lowering) collectIf(object string, class *types.Class, body string) string {
	return fmt.Sprintf("Sequence{%s}->selectByKind(%s)->collect(owner | %s->asSequence())", object, l.gen.Type(class), body)
}

// soleElement gives the one element of a collection, null if it is empty, and invalid if it has several.
// Searches know by its form that it reads no order; see rewrite.PicksSole.
func soleElement(collection string) string {
	return "let all = " + collection + "->asSet() in if all->isEmpty() then null else all->any(all->size() = 1) endif"
}

// asValueOf gives a collection as a value of type t.
func asValueOf(collection string, t types.Type) string {
	if _, many := t.(types.Collection); many {
		return collection
	}
	return soleElement(collection)
}

// unionOf gives the elements of all the collections, one after the other if ordered is set.
func unionOf(collections []string, ordered bool) string {
	if len(collections) == 0 {
		return "Set{}"
	}
	conversion := "->asSet()"
	if ordered {
		conversion = "->asSequence()"
	}
	return union(seq.Map(collections, func(collection string) string { return collection + conversion }))
}

func union(collections []string) string {
	return collections[0] + seq.Join(collections[1:], "", func(next string) string { return "->union(" + next + ")" })
}

// sizeIn says that a collection has as many elements as m allows.
func sizeIn(collection string, m types.Multiplicity) string {
	size := collection + "->size()"
	return "(" + seq.Join(m, " or ", func(r types.Range) string {
		switch {
		case r.Lower == r.Upper:
			return fmt.Sprintf("%s = %d", size, r.Lower)
		case r.Upper == types.Unbounded:
			return fmt.Sprintf("%s >= %d", size, r.Lower)
		case r.Lower == 0:
			return fmt.Sprintf("%s <= %d", size, r.Upper)
		}
		return fmt.Sprintf("%s >= %d and %s <= %d", size, r.Lower, size, r.Upper)
	}) + ")"
}

var anyNumber, atMostOne, exactlyOne = types.Between(0, types.Unbounded), types.Between(0, 1), types.Between(1, 1)

func unlimited(m types.Multiplicity) bool { return slices.Contains(m, anyNumber[0]) }
