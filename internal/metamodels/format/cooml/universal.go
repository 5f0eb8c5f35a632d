package cooml

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// readUniversal reads a FOR. What its body leaves open is stored in the element if that has the
// holder as its environment, and otherwise in an object of its own for each element.
func (p property) readUniversal(tree *coomlgen.ForContext, at place) *formula {
	v := tree.Variable()
	elements := p.classes[string(p.sortOf(v))]
	if elements == nil {
		p.report(source.Unsupported, v, "a FOR ranges over the objects of a class").WithHint("a rule can speak of all the values of a predicate")
		return &formula{}
	}
	inside, element := at.withClass(elements)
	inside = p.declare(inside, v, element)
	generator := p.goalAt(tree.Goal(), inside)
	tests, isStored := environmentTests(generator, elements, element, inside)
	if !isStored {
		tests = []test{{path: p.storeElements(v, elements, generator, at), other: element}}
	}
	for _, t := range tests {
		inside = inside.withTest(t)
	}
	if slices.ContainsFunc(tests, func(t test) bool { return t.other == at.holderPath() }) {
		inside.holder = element.object
	} else if storesInformation(tree.Formula()) {
		inside = p.withEntries(v, inside, element)
	}
	return &formula{kind: universal, stored: []path{element}, inside: inside, parts: []*formula{p.read(tree.Formula(), inside)}}
}

// environmentTests returns the tests for a generator that asks no more than which environment an element has.
func environmentTests(generator *term, c *class, element path, at place) (tests []test, ok bool) {
	if generator.kind == truth {
		return nil, generator.text == "true"
	}
	if generator.kind != atom || generator.text != c.Name.Text || len(generator.args) != 1+len(c.environment) {
		return nil, false
	}
	for i, arg := range generator.args {
		to, isBound := at.variables[arg.text]
		if arg.kind != word || !isBound || i == 0 && to != element || i > 0 && to.sort != element.dot(c.environment[i-1]).sort {
			return nil, false
		} else if i > 0 {
			tests = append(tests, test{path: element.dot(c.environment[i-1]), other: to})
		}
	}
	return tests, true
}

// storeElements returns the path to a reference that holds just the objects which meet a generator. They are a part of the information value.
func (p property) storeElements(v coomlgen.IVariableContext, elements *class, generator *term, at place) path {
	name := p.nameOf(v.GetName())
	p.goals = append(p.goals, generator)
	members := at.store(name, elements.sort(), types.Between(0, types.Unbounded))
	p.oblige(generator.pos, at, func(q *query, read func(path) operand) string {
		each := q.newVariable(name.Text)
		q.bound[name.Text] = q.operand(elements.sort(), each)
		return fmt.Sprintf("%s->forAll(%s | %s->includes(%[2]s) = %[4]s)", elements.instances(), each, read(members).text, q.holds(generator))
	})
	return members
}

// storesInformation reports whether a formula has an EXI, an OR or a FOR.
func storesInformation(tree coomlgen.IFormulaContext) bool {
	if and, ok := tree.(*coomlgen.AndContext); ok {
		return slices.ContainsFunc(and.AllFormula(), storesInformation)
	}
	_, isPlain := tree.(*coomlgen.PlainContext)
	return !isPlain
}

// withEntries returns the place with a holder of a new class, which has one instance for each element.
func (p property) withEntries(v coomlgen.IVariableContext, at place, element path) place {
	name := p.nameOf(v.GetName())
	entries := p.addClass(decl.Name{Text: p.owner.Name.Text + "_" + name.Text, Pos: name.Pos})
	inside, entry := at.withClass(entries)
	for i, end := range []path{at.holderPath(), element} {
		f := entries.addFeature(decl.Name{Text: []string{"owner", "element"}[i], Pos: name.Pos}, end.sort, types.Between(1, 1))
		f.Identifies = true
		inside = inside.withTest(test{path: entry.dot(f), other: end})
	}
	inside.holder = entry.object
	p.oblige(name.Pos, at, func(_ *query, read func(path) operand) string {
		return fmt.Sprintf("%s->one(each | each.owner = %s and each.element = %s)", entries.instances(), read(at.holderPath()).text, read(element).text)
	})
	p.obligations = append(p.obligations, func() {
		q := p.newQuery()
		q.enter(inside, map[int]string{entry.object: "self"})
		entries.require(decl.Name{Text: p.name.Text, Pos: name.Pos}, q.exists(0))
	})
	return inside
}
