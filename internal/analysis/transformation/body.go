package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An effect is a part of a rule: what it evaluates, and the value that it leaves for the caller.
type effect struct {
	trace core.Expr
	value term
}

// after returns e after some traces.
func after(traces []core.Expr, e effect) effect {
	return effect{atl.InTurn(append(traces, e.trace)...), e.value}
}

// A scope is a place in the body of a rule.
type scope struct {
	*module
	env  atl.Env
	rule *rule
	// top says that the place is in no if or for.
	top bool
}

// body translates one application of a rule.
func (m *module) body(env atl.Env, r *rule, args []term) (term, core.Expr) {
	s := scope{m, r.enter(env, args), r, true}
	if r.Filter != nil && r.matched() {
		s.env = s.env.Assume(r.Filter, true)
	}
	for i, name := range r.names() {
		s = s.changing(name, args[i])
	}
	from := atl.Undefined
	if len(r.inputs) == 1 {
		from = args[0]
	}
	for _, out := range r.outputs {
		if out.Each == nil {
			s.env = s.env.With(out.Name, s.made(out, from))
		}
	}
	s.env.Matching = r.matchedBefore()
	e := s.declare(r.using, func(s scope) effect {
		s.env.Matching = nil
		return s.sequences(r.outputs, from)
	})
	if r.Lazy {
		e.value = atl.Undefined
		if len(r.outputs) > 0 {
			e.value = s.made(r.outputs[0], from)
		}
	}
	return atl.Earlier(e.value), e.trace
}

func (s scope) made(out *output, from term) term {
	if out.element == nil {
		return atl.Nothing
	}
	return atl.Made(out.element, from)
}

// let evaluates x and goes on with it under a name.
func (s scope) let(name string, x term, rest func(scope) effect) effect {
	v, use := atl.Variable(name, x)
	s.env = s.env.With(name, use)
	e := rest(s.changing(name, use))
	if core.Mentions(e.value.Expr, v) {
		e.value.Expr = core.Bind(v, x.Expr, e.value.Expr)
	}
	return effect{core.Bind(v, x.Expr, e.trace), e.value}
}

// changing makes a variable's value unknown from here on if an if or a for
// assigns to it. Any other assignment is translated as a let.
func (s scope) changing(name string, first term) scope {
	nested := slices.DeleteFunc(slices.Clone(s.rule.Do), func(statement atlparser.Statement) bool {
		_, plain := statement.(*atlparser.Assignment)
		return plain
	})
	if !slices.ContainsFunc(atlparser.Assignments(nested), func(a *atlparser.Assignment) bool { return atl.BareName(a.Target) == name }) {
		return s
	}
	if s.rule.variables[name] == nil {
		s.rule.variables[name] = &atl.Shape{}
	}
	s.Grow(s.rule.variables[name], first.Shape)
	s.env = s.env.With(name, s.env.Unknown(name, "the variable "+name+", which an if or a for changes", s.rule.Name.Pos, *s.rule.variables[name]))
	return s
}

func (s scope) declare(vars []*ast.Variable, rest func(scope) effect) effect {
	if len(vars) == 0 {
		return rest(s)
	}
	return s.let(vars[0].Name, s.env.Initial(vars[0]), func(s scope) effect { return s.declare(vars[1:], rest) })
}

// sequences makes the objects of each distinct foreach among outputs, and then goes on to the bindings and statements.
func (s scope) sequences(outputs []*output, from term) effect {
	if len(outputs) == 0 {
		return after(seq.Map(s.rule.outputs, s.fill), s.block(s.rule.Do))
	}
	out := outputs[0]
	if out.Each == nil {
		return s.sequences(outputs[1:], from)
	}
	made, one := s.env.Collection("foreach", s.env.Expr(out.Each), out.Each), s.made(out, from)
	if !made.Shape.Empty() {
		list := s.env.Apply("asSequence", made)
		v, _ := atl.Each(out.Iterator, list)
		made = term{Expr: core.Quantify(library.CollectNested, list.Expr, v, one.Expr), Shape: atl.CollectionOf(types.Sequence, one.Shape)}
	}
	return s.let(out.Name, made, func(s scope) effect { return s.sequences(outputs[1:], from) })
}

// fill returns the trace of an output's bindings. In a distinct foreach, object i gets element i of a value that is a collection.
func (s scope) fill(out *output) core.Expr {
	s.inspect(out)
	bindings := func(s scope, pick func(term) term) core.Expr {
		var traces []core.Expr
		for _, b := range out.bindings {
			value := pick(s.env.Expr(b.Value))
			s.Grow(out.bound[b.Feature.Text], value.Shape)
			if out.element != nil {
				value = s.store(out.element.Class, b.Feature, value, b.Value, true)
			}
			traces = append(traces, value.Expr)
		}
		return atl.InTurn(traces...)
	}
	if out.Each == nil {
		return bindings(s, func(x term) term { return x })
	}
	all := s.env.Collection("foreach", s.env.Expr(out.Each), out.Each)
	if all.Shape.Empty() {
		return atl.InTurn()
	}
	all = atl.Earlier(s.env.Apply("asSequence", all))
	positions := atl.Range(s.env.Apply("size", all))
	v, position := atl.Each("position", positions)
	each := s.let(out.Iterator, atl.Earlier(s.env.Apply("at", all, position)), func(s scope) effect {
		return effect{bindings(s, func(x term) term { return s.env.ElementAt(x, position) }), atl.Undefined}
	})
	return core.Quantify(library.ForAll, positions.Expr, v, each.trace)
}

// block translates statements. Their value is that of the last.
func (s scope) block(statements []atlparser.Statement) effect {
	var traces []core.Expr
	last := atl.Undefined
	for i, statement := range statements {
		if a, ok := statement.(*atlparser.Assignment); ok && s.top && a.Target.Source == nil && s.rule.variables[a.Target.Path.Last()] == nil {
			s.env.Expr(a.Target)
			return after(traces, s.let(a.Target.Path.Last(), s.env.Expr(a.Value), func(s scope) effect { return s.block(statements[i+1:]) }))
		}
		e := s.statement(statement)
		traces, last = append(traces, e.trace), e.value
	}
	return effect{atl.InTurn(traces...), last}
}

func (s scope) statement(statement atlparser.Statement) effect {
	inner := s
	inner.top = false
	switch statement := statement.(type) {
	case *atlparser.Assignment:
		return effect{s.assignment(statement), atl.Undefined}
	case *atlparser.If:
		cond, otherwise := s.env.Truth(statement.Cond), inner
		inner.env, otherwise.env = s.env.Assume(statement.Cond, true), s.env.Assume(statement.Cond, false)
		yes, no := inner.block(statement.Then), otherwise.block(statement.Else)
		return effect{rewrite.If(cond, yes.trace, no.trace), atl.Choose(cond, yes.value, no.value)}
	case *atlparser.For:
		all := s.env.Collection("for", s.env.Expr(statement.Source), statement.Source)
		if all.Shape.Empty() {
			return effect{all.Expr, atl.Undefined}
		}
		v, x := atl.Each(statement.Var, all)
		inner.env = s.env.With(v.Name, x)
		return effect{core.Quantify(library.ForAll, atl.Unconverted(all.Expr), v, inner.block(statement.Body).trace), atl.Undefined}
	}
	x := s.env.Expr(statement)
	return effect{x.Expr, x}
}

// assignment returns the trace of a statement that sets something. Unlike a binding it does not resolve source objects.
func (s scope) assignment(a *atlparser.Assignment) core.Expr {
	name := a.Target.Path.Last()
	if a.Target.Source == nil {
		s.env.Expr(a.Target)
		value := s.env.Expr(a.Value)
		if held := s.rule.variables[name]; held != nil {
			s.Grow(held, value.Shape)
		}
		return value.Expr
	}
	if atl.BareName(a.Target.Source) == "thisModule" {
		value := s.env.Expr(a.Value)
		if !s.env.Assign(name, value, true, s.top && s.rule.Entrypoint) {
			s.env.Errorf(atl.UnknownFeature, a.Pos(), "the module has no attribute %q", name)
		}
		return value.Expr
	}
	owner, value := s.env.Receiver(a.Target), s.env.Expr(a.Value)
	s.Grow(s.assigned[name], value.Shape)
	if s.env.Assign(name, value, false, false) || owner.Shape.Empty() {
		return atl.InTurn(owner.Expr, value.Expr)
	}
	feature := decl.Name{Text: name, Pos: a.Pos()}
	for _, alt := range owner.Shape.Alts {
		if e, made := alt.(*atl.Element); made && e.Class.Feature(name) != nil {
			return atl.InTurn(owner.Expr, s.store(e.Class, feature, value, a.Value, false).Expr)
		}
	}
	if e, made := owner.Shape.Alts[0].(*atl.Element); made {
		return atl.InTurn(owner.Expr, s.store(e.Class, feature, value, a.Value, false).Expr)
	}
	s.env.Errorf(atl.TypeMismatch, a.Pos(), "%s is %s, but only an object of the target can be changed", atl.Describe(a.Target.Source), owner.Shape)
	return atl.InTurn(owner.Expr, value.Expr)
}
