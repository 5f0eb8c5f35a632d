package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/soilparser"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A program is the statements of one operation while they are checked and lowered.
type program struct {
	*builder
	lowering *lowering
	env      check.Env
	firings  []*firing // the transitions that the receiver is in while the statements run
	// undeclared holds the variables that an assignment has brought in. They last to the end of the operation.
	undeclared []*core.Var
	// widened holds the types that those of a command need, beyond the type of their first value.
	widened map[string]types.Type
	retyped bool // a variable has been widened, so the command has to be lowered again
	depth   int  // of bodies
}

func (l *lowering) statements(w *builder, text *decl.Expr, firings []*firing) {
	body, err := soilparser.Statements(text.Snippet, text.Dialect, func(name string) bool { return len(l.checker.Operations(name, (*core.Operation).ChangesState)) > 0 })
	if err != nil {
		l.checker.Errors.Add(err)
		return
	}
	p := &program{builder: w, lowering: l, env: l.checker.InsideOf(w.step.Op), firings: firings}
	p.env.Dialect = text.Dialect
	if w.step.Result != nil {
		p.env = p.env.With(w.step.Result, false)
	}
	p.body(body, false)
	w.at = w.step.Pos
}

// body adds statements. again says that they may run more than once in one call.
func (p *program) body(b *ast.Body, again bool) {
	defer p.enter()()
	p.depth++
	defer func() { p.depth-- }()
	p.checker.DistinctVariables(b.Vars)
	for _, d := range b.Vars {
		if p.step.Result != nil && d.Name == p.step.Result.Name {
			continue
		}
		v := p.local(d.Name, p.env.Type(d.Type))
		v.Pos = d.Pos()
		p.env = p.env.With(v, false)
		if again {
			p.assign(v, p.null())
		}
	}
	for _, s := range b.List {
		p.at, p.text = s.Heading().Pos(), s.Heading().Text
		p.statement(s)
	}
}

// enter returns the function that ends the scope of the variables that are declared until then.
func (p *program) enter() (leave func()) {
	outer, known := p.env, len(p.undeclared)
	return func() {
		p.env = outer
		for _, v := range p.undeclared[known:] {
			p.env = p.env.With(v, false)
		}
	}
}

func (p *program) inner(b *ast.Body) core.Stmt {
	return p.nested(func() {
		if b != nil {
			p.body(b, true)
		}
	})
}

func (p *program) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.Body:
		p.body(s, true)
	case *ast.Assignment:
		p.assignment(s)
	case *ast.Effect:
		p.effect(s)
	case *ast.Destruction:
		p.destruction(s)
	case *ast.LinkChange:
		p.changeLink(s)
	case *ast.Conditional:
		p.add(&core.Branch{Origin: p.tracedOrigin(), Cond: p.condition(s.Cond, "the condition of an if"), Then: p.inner(s.Then), Else: p.inner(s.Else)})
	case *ast.Assumption:
		p.add(&core.Assume{Origin: p.tracedOrigin(), Cond: p.condition(s.Cond, "an assumption")})
	case *ast.Choice:
		p.add(&core.Choose{Origin: p.tracedOrigin(), Options: seq.Map(s.Options, p.inner)})
	case *ast.Repetition:
		p.repetition(s)
	}
}

// query checks an expression, in which no call may change the state.
func (p *program) query(tree ast.Expr, want types.Type) core.Expr {
	if name := check.BareName([]ast.Expr{tree}); p.inCommand() && name != "" && p.env.Variable(ast.Path{name}) == nil {
		return p.otherName(tree, name)
	}
	e := p.env.Expecting(want).Expr(tree)
	core.Walk(e, func(e core.Expr) {
		if call, ok := e.(*core.Call); ok && call.Op.ChangesState() && call.Op.Decl.Do != nil {
			p.checker.Errors.Report(source.Invalid, call.At, "%s has statements, so it cannot be called inside an expression", call.Op).
				WithHint("assign its result to a variable first")
		}
	})
	return e
}

func (p *program) condition(tree ast.Expr, what string) core.Expr {
	return p.env.TwoValued(p.env.Fit(p.query(tree, types.Boolean), types.Boolean, what))
}

func (p *program) repetition(s *ast.Repetition) {
	switch origin := p.tracedOrigin(); {
	case s.Over == nil:
		p.add(&core.Repeat{Origin: origin, Body: p.inner(s.Body)})
	case s.Var == nil:
		p.add(&core.While{Origin: origin, Cond: p.condition(s.Over, "the condition of a while"), Body: p.inner(s.Body)})
	default:
		over := p.env.AsCollection(p.query(s.Over, types.Any))
		v := p.local(s.Var.Name, types.Element(over.Type()))
		v.Pos = s.Var.Pos()
		defer p.enter()()
		p.env = p.env.With(v, false)
		p.add(&core.For{Origin: origin, Var: v, In: over, Body: p.inner(s.Body)})
	}
}

// owner returns the class of self, or nil if the statements have no receiver.
func (p *program) owner() *types.Class {
	if p.inCommand() {
		return nil
	}
	return p.step.Op.Owner
}

func (p *program) assignment(s *ast.Assignment) {
	name := check.BareName([]ast.Expr{s.Target})
	v := p.env.Variable(ast.Path{name})
	owner := p.owner()
	// To USE a lone name is always a variable.
	isFeature := v == nil && owner != nil && p.env.Dialect != types.USE && (owner.Feature(name).Named() || len(p.checker.RoutesFrom(owner, name)) > 0)
	switch {
	case p.inCommand() && name != "" && len(s.Target.(*ast.Member).Path) == 1:
		p.assignShellVariable(s, name, v)
	case p.inCommand():
		p.assignAttribute(s)
	case name == "" || isFeature:
		p.assignFeature(s)
	case owner != nil && v == p.step.Vars[0]:
		p.checker.Errors.Report(source.Invalid, s.Target.Pos(), "self cannot be assigned to")
	case v == nil:
		e := p.rightSide(s.Value, types.Any, "")
		v = p.local(name, e.Type())
		v.Pos = s.Target.Pos()
		p.env, p.undeclared = p.env.With(v, false), append(p.undeclared, v)
		p.add(&core.Assign{Origin: p.tracedOrigin(), Var: v, Value: e})
	default:
		before := len(p.checker.Errors)
		e := p.rightSide(s.Value, v.Type, "the value of "+name)
		if len(p.checker.Errors) > before && p.checker.Errors[before].Hint == "" && slices.Contains(p.undeclared, v) {
			p.checker.Errors[before].WithHint("%s has the type of its first value; give it another with declare", name)
		}
		p.add(&core.Assign{Origin: p.tracedOrigin(), Var: v, Value: e})
	}
}

func (p *program) assignFeature(s *ast.Assignment) {
	target := core.Bare(p.query(s.Target, types.Any))
	read, ok := target.(*core.Navigate)
	if !ok {
		if call, isCall := target.(*core.Call); isCall && call.Op.Feature != nil && p.script != nil && p.env.Dialect == types.USE && p.script.shell.Attribute(call.Op.Feature) {
			p.assignDerived(s, call.Op.Feature)
		} else if isCall && call.Op.Feature != nil {
			p.checker.Errors.Report(source.Invalid, s.Target.Pos(), "%s is derived, so it cannot be set", call.Op.Feature)
		} else if !check.IsBroken(target) {
			p.checker.Errors.Report(source.Invalid, s.Target.Pos(), "only a variable, or a feature of one object, can be assigned to")
		}
		return
	}
	if f := read.Feature; f.Target() != nil && len(f.Target().Ends) > 0 && p.model.Declared[f] == nil || slices.Contains(f.Owner.Ends, f) {
		p.checker.Errors.Report(source.Invalid, s.Target.Pos(), "%s is a part of a link, so it cannot be set", f).WithHint("use insert and delete")
		return
	}
	object := read.Source
	if _, isVar := object.(*core.Ref); !isVar && p.hasEffect(s.Value) {
		object = p.temporary(object)
	}
	e := p.rightSide(s.Value, read.Feature.Type(), "the value of "+read.Feature.String())
	p.add(&core.Store{Origin: p.tracedOrigin(), Object: object, Feature: read.Feature, Value: e})
}

func (p *program) effect(s *ast.Effect) {
	if s.New != nil {
		p.creation(s.Right)
		p.add(&core.Block{Origin: p.tracedOrigin()})
	} else if call := p.invocation(s.Expr); call != nil {
		p.add(call)
	} else if p.prints(s.Expr) {
		p.add(&core.Block{Origin: p.tracedOrigin()})
	} else if e := p.env.Expr(s.Expr); !check.IsBroken(e) {
		err := p.checker.Errors.Report(source.Invalid, s.Pos(), "this expression changes nothing, so it is no statement")
		if equation, ok := e.(*core.Builtin); ok && equation.Op.ID == library.Equal {
			err.WithHint("an assignment is written with :=")
		}
	}
}

// prints reports whether tree calls Write or WriteLine of USE's library, which leave the state as it is. If so, it checks the argument.
func (p *program) prints(tree ast.Expr) bool {
	m, ok := tree.(*ast.Member)
	if !ok || p.env.Dialect != types.USE || m.Source != nil || len(m.Args) != 1 || m.Path.String() != "Write" && m.Path.String() != "WriteLine" {
		return false
	}
	p.query(m.Args[0], types.Any)
	return true
}

func (p *program) destruction(s *ast.Destruction) {
	doomed := make([]core.Expr, len(s.Objects))
	for i, right := range s.Objects {
		e := p.rightSide(right, types.Any, "")
		t := types.Element(e.Type())
		if !types.Is[*types.Class](t) && t != types.Any && (t != types.Void || p.script == nil) && !check.IsBroken(e) {
			p.checker.Errors.Report(source.TypeMismatch, e.Pos(), "only objects can be destroyed, but this is %s", e.Type())
			return
		}
		doomed[i] = e
	}
	p.add(&core.Destroy{Origin: p.tracedOrigin(), Objects: together(doomed)})
}

// together makes one collection of objects and collections of them, so that all are computed before any goes.
func together(parts []core.Expr) core.Expr {
	if len(parts) == 1 || slices.ContainsFunc(parts, check.IsBroken) {
		return parts[0]
	}
	var all core.Expr = &core.Collection{Node: core.Node{T: types.Collection{Kind: types.Sequence, Elem: types.Void}, At: parts[0].Pos()}, Kind: types.Sequence}
	for _, e := range parts {
		if types.Is[types.Collection](e.Type()) {
			all = core.Apply(library.Union, all, core.Apply(library.AsSequence, e))
		} else {
			all = core.Apply(library.Including, all, e)
		}
	}
	return all
}
