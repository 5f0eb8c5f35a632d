package cooml

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

type formulaKind int

const (
	plain formulaKind = iota
	conjunction
	choice
	existence
	universal
)

// A formula is a part of a property, with the paths to what it stores.
type formula struct {
	kind   formulaKind
	stored []path // the side of an OR, or the values of an EXI
	parts  []*formula
	inside place // of the body of a FOR
}

// A property is one that is being read.
type property struct {
	*reader
	owner *class
	name  decl.Name
}

func (r *reader) readProperties(c *class, tree coomlgen.IClassDeclarationContext) {
	at, this := place{}.withClass(c)
	at = at.withVariable("this", this)
	if env := tree.Environment(); env != nil {
		for i, v := range env.Variables().AllVariable() {
			at = r.declare(at, v, this.dot(c.environment[i]))
		}
		if env.Formula() != nil {
			property{r, c, decl.Name{Text: "ENV", Pos: r.input.Node(env)}}.readCondition(env.Formula(), at)
		}
	}
	c.root = &formula{kind: conjunction, parts: seq.Map(tree.AllProperty(), func(p coomlgen.IPropertyContext) *formula {
		return property{r, c, r.nameOf(p.NAME().GetSymbol())}.read(p.Formula(), at)
	})}
	if len(c.root.parts) == 1 {
		c.root = c.root.parts[0]
	}
}

func (r *reader) declare(at place, v coomlgen.IVariableContext, to path) place {
	name := r.nameOf(v.GetName())
	if _, taken := at.variables[name.Text]; taken {
		r.errs.Report(source.Duplicate, name.Pos, "%s has a meaning here already", name.Text)
	}
	return at.withVariable(name.Text, to)
}

// readCondition reads what an environment has to meet.
func (p property) readCondition(tree coomlgen.IFormulaContext, at place) {
	switch tree := tree.(type) {
	case *coomlgen.AndContext:
		for _, part := range tree.AllFormula() {
			p.readCondition(part, at)
		}
	case *coomlgen.PlainContext:
		p.demand(p.goalAt(tree.Goal(), at), at)
	default:
		p.report(source.Unsupported, tree, "the condition of an ENV has only atoms, comparisons and AND").WithHint("move the rest to a property")
	}
}

func (p property) read(tree coomlgen.IFormulaContext, at place) *formula {
	switch tree := tree.(type) {
	case *coomlgen.AndContext:
		return &formula{kind: conjunction, parts: seq.Map(tree.AllFormula(), func(part coomlgen.IFormulaContext) *formula { return p.read(part, at) })}
	case *coomlgen.OrContext:
		return p.readChoice(tree, at)
	case *coomlgen.ExiContext:
		return p.readExistence(tree, at)
	case *coomlgen.ForContext:
		return p.readUniversal(tree, at)
	}
	if goal := p.goalAt(tree.(*coomlgen.PlainContext).Goal(), at); goal.kind == atom && !goal.isAggregate() && p.classes[goal.text] == nil {
		p.addOrigin(&origin{head: goal, place: &at})
	} else {
		p.demand(goal, at)
	}
	return &formula{}
}

// goalAt reads a goal of the property. It reports a variable that is not declared, and warns of a word that is not known to the rules.
func (p property) goalAt(tree coomlgen.IGoalContext, at place) *term {
	goal := p.termOf(tree)
	p.checkDeclared(goal, at)
	for _, w := range goal.all(word) {
		if _, isBound := at.variables[w.text]; !isBound && !w.isVariable() && !p.constants[w.text] {
			p.model.Warnings.Report(source.Suspicious, w.pos, "%s is no variable, and no rule has it, so it is only a text", w.text).WithHint("if that is meant, write it in quotes")
		}
	}
	return goal
}

// demand sees to it that a goal is true wherever a place applies.
func (p property) demand(goal *term, at place) {
	if goal.kind == truth && goal.text == "true" {
		return
	}
	p.goals = append(p.goals, goal)
	p.oblige(goal.pos, at, func(q *query, _ func(path) operand) string { return q.holds(goal) })
}

// oblige adds the invariant that a condition is true wherever a place applies.
func (p property) oblige(pos source.Pos, at place, condition func(q *query, read func(path) operand) string) {
	p.obligations = append(p.obligations, func() {
		q := p.newQuery()
		q.filter("not %s", condition(q, q.enter(at, map[int]string{0: "self"})))
		p.owner.require(decl.Name{Text: p.name.Text, Pos: pos}, "not "+q.exists(0))
	})
}

// atomsIn lists the atoms of a formula, other than those under a FOR.
func (p property) atomsIn(tree coomlgen.IFormulaContext) []*term {
	switch tree := tree.(type) {
	case *coomlgen.AndContext:
		return seq.FlatMap(tree.AllFormula(), p.atomsIn)
	case *coomlgen.OrContext:
		return seq.FlatMap(tree.AllFormula(), p.atomsIn)
	case *coomlgen.ExiContext:
		return p.atomsIn(tree.Formula())
	case *coomlgen.PlainContext:
		if goal := p.termOf(tree.Goal()); goal.kind == atom && !goal.isAggregate() {
			return []*term{goal}
		}
	}
	return nil
}

// readChoice stores the side of an OR as a literal, which is named after the first predicate of that side.
func (p property) readChoice(tree *coomlgen.OrContext, at place) *formula {
	pos := p.input.Pos(tree.GetStart())
	enum := &decl.Enum{Name: decl.Name{Pos: pos, Text: decl.FreeName(p.owner.Name.Text+"Choice", func(name string) bool {
		return p.classes[name] != nil || p.model.EnumNamed(name, "") != nil
	})}}
	p.model.Enums = append(p.model.Enums, enum)
	f := &formula{kind: choice, stored: []path{at.store(decl.Name{Text: "choice", Pos: pos}, sort(enum.Name.Text), types.Between(0, 1))}}
	for i, side := range tree.AllFormula() {
		name := fmt.Sprint("side", i+1)
		if atoms := p.atomsIn(side); len(atoms) > 0 {
			name = atoms[0].text
		}
		name = decl.FreeName(name, func(name string) bool {
			return slices.ContainsFunc(enum.Literals, func(l decl.Literal) bool { return l.Name.Text == name })
		})
		enum.Literals = append(enum.Literals, decl.Literal{Name: decl.Name{Text: name, Pos: p.input.Node(side)}})
		f.parts = append(f.parts, p.read(side, at.withTest(test{path: f.stored[0], literal: name})))
	}
	return f
}

// readExistence stores each value under the name of the first predicate that has it, and no other value of the EXI, or else under that of its variable.
func (p property) readExistence(tree *coomlgen.ExiContext, at place) *formula {
	f, inside, variables := &formula{kind: existence}, at, tree.Variables().AllVariable()
	for _, v := range variables {
		name := p.nameOf(v.GetName())
		if first := seq.Find(p.atomsIn(tree.Formula()), func(goal *term) bool {
			return p.classes[goal.text] == nil && seq.All(variables, func(other coomlgen.IVariableContext) bool {
				return (other == v) == slices.ContainsFunc(goal.args, func(arg *term) bool { return arg.kind == word && arg.text == other.GetName().GetText() })
			})
		}); first != nil {
			name.Text = first.text
		}
		f.stored = append(f.stored, at.store(name, p.sortOf(v), types.Between(0, 1)))
		inside = p.declare(inside, v, f.stored[len(f.stored)-1])
	}
	f.parts = []*formula{p.read(tree.Formula(), inside)}
	return f
}
