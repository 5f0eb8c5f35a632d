package alloy

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A lowering makes the model of one command.
type lowering struct {
	*script
	*bounds
	*layout
	command *commandSyntax
	at      source.Pos
	depth   int  // to which a loop is unrolled if the command does not say
	cutOff  bool // some loop is

	values      map[*signature]core.Expr
	fieldValues map[*field]core.Expr
	constants   map[string]core.Expr
	operations  map[*function]*core.Operation
	// entered has the functions and the defined fields that are being lowered.
	entered     map[*term]bool
	existential map[use]bool
	// chosen has the variables whose values a witness shows.
	chosen []shown
}

func (s *script) lower(c *commandSyntax, q question, depth int) *lowering {
	l := &lowering{
		script: s, bounds: s.boundsOf(c), command: c, at: c.name.Pos, depth: depth,
		layout: &layout{
			counts:    map[*types.Class]types.Range{},
			relations: map[*types.Feature]scope.Relation{}, names: namespace{}, language: s.Language(),
		},
		values: map[*signature]core.Expr{}, fieldValues: map[*field]core.Expr{}, constants: map[string]core.Expr{},
		operations: map[*function]*core.Operation{}, entered: map[*term]bool{}, existential: map[use]bool{},
	}
	l.collectStrings(q)
	l.declareClasses()
	ordered := l.fixOrders()
	var asked core.Expr
	if q.program != nil {
		asked = l.run(q.program)
	} else {
		asked = l.formula(q.formula, &frame{}, positive)
	}
	l.model.Conditions = []*core.Constraint{{Name: c.name.Text, Pos: l.at, Body: asked}}
	for _, owner := range l.signatures {
		l.demand(owner.label, owner.name.Pos, l.declaration(owner))
		for _, f := range owner.own {
			l.demand(f.String(), f.name.Pos, l.fieldDeclaration(f))
		}
		if owner.checked != nil && !ordered[owner] {
			l.demand("the fact of "+owner.label, owner.fact.pos, l.ofEach(owner, func(in *frame) core.Expr { return l.formula(owner.checked, in, positive) }))
		}
	}
	for _, m := range l.modules {
		for _, fact := range m.facts {
			l.demand(cmp.Or(fact.name.Text, "the fact at "+fact.name.Pos.String()), fact.name.Pos, l.formula(l.formulas[place{m, fact}], &frame{}, positive))
		}
	}
	l.model.Display, l.stated = l.display(), l.entries()
	types.Complete(l.model.Classes)
	return l
}

func (l *lowering) demand(name string, at source.Pos, body core.Expr) {
	if constant, ok := body.(*core.Const); !ok || constant.Value != value.True {
		l.model.Invariants = append(l.model.Invariants, &core.Constraint{Name: name, Pos: at, Body: body})
	}
}

// collectStrings finds the atoms of String. They are the literals that the command can reach, and as many more as its scope wants.
func (l *lowering) collectStrings(q question) {
	seen, known := map[*term]bool{nil: true}, map[string]bool{}
	add := func(text string) {
		if !known[text] {
			known[text], l.strings = true, append(l.strings, text)
		}
	}
	var visit func(t *term)
	visitProgram := func(p *program) {
		for _, t := range []*term{p.assumes, p.statement, p.guarantees} {
			visit(t)
		}
	}
	visit = func(t *term) {
		if seen[t] {
			return
		}
		seen[t] = true
		switch t.op {
		case opString:
			add(t.text)
		case opCall:
			visit(l.define(t.function))
		case opInvoke:
			visitProgram(t.program)
		}
		for _, part := range append(seq.Map(t.bindings, func(b *binding) *term { return b.bound }), t.args...) {
			visit(part)
		}
	}
	if visit(q.formula); q.program != nil {
		visitProgram(q.program)
	}
	for _, s := range l.signatures {
		visit(s.checked)
		for _, f := range s.own {
			visit(f.checked)
		}
	}
	for _, m := range l.modules {
		for _, fact := range m.facts {
			visit(l.formulas[place{m, fact}])
		}
	}
	for i := 0; len(l.strings) < l.leastStrings; i++ {
		add(`"String` + strconv.Itoa(i) + `"`)
	}
}

// shared returns a call that gives an expression without free variables, so that it is computed once.
func (l *lowering) shared(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.Const:
		return e
	case *core.Call:
		if len(e.Args) == 0 {
			return e
		}
	}
	return l.newOperation("", nil, e).Call(e.Pos())
}

func (l *lowering) newOperation(name string, vars []*core.Var, body core.Expr) *core.Operation {
	op := &core.Operation{
		Name: name + "$" + strconv.Itoa(len(l.model.Operations)), Pos: body.Pos(),
		Vars: vars, Returns: body.Type(), Body: body, Spelling: core.Internal,
	}
	l.model.Operations = append(l.model.Operations, op)
	return op
}

// constant returns the relation that make gives, and calls that once for each name.
func (l *lowering) constant(name string, build func() core.Expr) core.Expr {
	if l.constants[name] == nil {
		l.constants[name] = l.shared(build())
	}
	return l.constants[name]
}

func (l *lowering) set(atoms ...value.Value) core.Expr {
	return core.Constant(value.NewCollection(types.Set, atoms), types.Collection{Kind: types.Set, Elem: types.Any}, l.at)
}

func (l *lowering) empty() core.Expr {
	return l.constant("none", func() core.Expr { return core.Apply(library.AsRelation, l.set()) })
}

// balanced joins a list by an associative operator, in a tree of little depth.
func balanced(id library.ID, list []core.Expr) core.Expr {
	if len(list) == 1 {
		return list[0]
	}
	return core.Apply(id, balanced(id, list[:len(list)/2]), balanced(id, list[len(list)/2:]))
}

func (l *lowering) union(list ...core.Expr) core.Expr {
	if len(list) == 0 {
		return l.empty()
	}
	return balanced(library.Unite, list)
}

// junction returns the And or the Or of a list, without the constants that do not matter.
func (l *lowering) junction(id library.ID, list []core.Expr) core.Expr {
	neutral := core.Truth(id == library.And, l.at)
	is := func(truth bool) func(core.Expr) bool {
		return func(e core.Expr) bool {
			constant, ok := e.(*core.Const)
			return ok && constant.Value == value.Bool(truth)
		}
	}
	switch list = slices.DeleteFunc(slices.Clone(list), is(id == library.And)); {
	case len(list) == 0:
		return neutral
	case slices.ContainsFunc(list, is(id != library.And)):
		return core.Truth(id != library.And, l.at)
	}
	return balanced(id, list)
}

func (l *lowering) all(list ...core.Expr) core.Expr    { return l.junction(library.And, list) }
func (l *lowering) either(list ...core.Expr) core.Expr { return l.junction(library.Or, list) }

func (l *lowering) implies(condition, e core.Expr) core.Expr { return l.either(not(condition), e) }

func not(e core.Expr) core.Expr {
	if constant, ok := e.(*core.Const); ok {
		return core.Truth(constant.Value == value.False, e.Pos())
	}
	return core.Apply(library.Not, e)
}
