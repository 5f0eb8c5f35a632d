package impact

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxNodes bounds a precondition. A larger one would not be read by anyone.
const maxNodes = 2000

// maxSteps bounds the statements and the queries that are expanded for one precondition.
const maxSteps = 10_000

// A calculus computes weakest preconditions, as OCL, by Dijkstra's rules. Its methods
// return nil where OCL has no expression for one, as for a loop, and pass nil on.
//
// A run that is blocked or has a fault is no transition, so the precondition may say anything
// about it. Assumptions therefore become premises only if the options of a choice differ.
type calculus struct {
	model   *core.Model
	chooses bool // the options of a choice may differ
	running []*core.Step
	budget  int
}

// weakest returns the condition on the state before a step under which every run of it ends where post holds.
func weakest(m *core.Model, s *core.Step, post core.Expr) core.Expr {
	q := (&calculus{model: m, budget: maxSteps}).call(s, post)
	if q == nil && chooses(s) {
		q = (&calculus{model: m, chooses: true, budget: maxSteps}).call(s, post)
	}
	return q
}

// chooses reports whether a step, or one that it calls, has a Choose.
func chooses(s *core.Step) (does bool) {
	core.WalkInvoked([]*core.Step{s}, func(s core.Stmt) {
		_, is := s.(*core.Choose)
		does = does || is
	})
	return does
}

// call returns the precondition of a step for q, in terms of the step's Vars.
func (c *calculus) call(s *core.Step, q core.Expr) core.Expr {
	if slices.Contains(c.running, s) {
		return nil
	}
	c.running = append(c.running, s)
	q = c.statement(s.Body, q)
	c.running = c.running[:len(c.running)-1]
	for _, v := range s.Locals {
		q = rewrite.Replace(q, v, core.Null(s.Pos))
	}
	return q
}

func (c *calculus) statement(s core.Stmt, q core.Expr) core.Expr {
	c.budget--
	if q == nil || c.budget < 0 {
		return nil
	}
	q = c.transform(s, q)
	if q == nil || rewrite.Size(q) > maxNodes {
		return nil
	}
	if object := subject(s); object != nil && c.chooses { // an option with a fault must not forbid the others
		q = c.provided(core.Apply(library.Not, core.Apply(library.IsUndefined, object)), q)
	}
	return newSimplifier(nil).Simplify(q)
}

// subject returns the object that a statement writes to or calls, unless that is self or there is none.
func subject(s core.Stmt) (object core.Expr) {
	if store, ok := s.(*core.Store); ok {
		object = store.Object
	} else if call, ok := s.(*core.Invoke); ok && call.Targets[0].Op.Owner != nil {
		object = call.Args[0]
	}
	if ref, ok := object.(*core.Ref); ok && ref.Var.Name == "self" {
		return nil
	}
	return object
}

func (c *calculus) transform(s core.Stmt, q core.Expr) core.Expr {
	switch s := s.(type) {
	case *core.Block:
		for _, inner := range slices.Backward(s.List) {
			q = c.statement(inner, q)
		}
		return q
	case *core.Assign:
		return rewrite.Replace(q, s.Var, c.inOCL(s.Value))
	case *core.Store:
		return c.store(q, c.inOCL(s.Object), s.Feature, c.inOCL(s.Value))
	case *core.Connect:
		return c.link(q, c.inOCL(s.From), s.Feature, c.inOCL(s.To), connected)
	case *core.Disconnect:
		return c.link(q, c.inOCL(s.From), s.Feature, c.inOCL(s.To), disconnected)
	case *core.Create:
		return c.create(q, s.Var, s.Class)
	case *core.Destroy:
		if !s.Remembered {
			return c.destroy(q, s.Objects)
		}
	case *core.Branch:
		if then, otherwise := c.statement(s.Then, q), c.statement(s.Else, q); then != nil && otherwise != nil {
			return core.Conditional(c.inOCL(s.Cond), then, otherwise)
		}
	case *core.Choose:
		options := make([]core.Expr, len(s.Options))
		for i, option := range s.Options {
			options[i] = c.statement(option, q)
			if options[i] == nil || !c.chooses && !rewrite.Same(options[0], options[i]) {
				return nil
			}
		}
		if !c.chooses {
			return options[0]
		}
		return core.Join(library.And, s.At, options...)
	case *core.Assume:
		return c.provided(s.Cond, q)
	case *core.Assert:
		return c.provided(s.Cond, q)
	case *core.Invoke:
		return c.invoke(s, q)
	case *core.While, *core.For, *core.Repeat, *core.Pick, *core.Havoc:
		if !c.affects(s, q) && !c.chooses { // with a choice, it would matter which runs it blocks
			return q
		}
	}
	return nil
}

func (c *calculus) provided(cond, q core.Expr) core.Expr {
	if !c.chooses || q == nil {
		return q
	}
	return core.Apply(library.Implies, c.inOCL(cond), q)
}

func (c *calculus) invoke(s *core.Invoke, q core.Expr) core.Expr {
	if !c.affects(s, q) && !c.chooses {
		return q
	}
	var all core.Expr
	for _, target := range slices.Backward(s.Targets) {
		before := q
		if s.Result != nil {
			before = rewrite.Replace(q, s.Result, target.Result.Use(s.At))
		}
		before = c.call(target, before)
		for _, pre := range target.Pre {
			before = c.provided(pre.Body, before)
		}
		if before == nil {
			return nil
		}
		before = rewrite.Substitute(before, func(v *core.Var) core.Expr {
			if i := slices.Index(target.Vars, v); i >= 0 {
				return cast(c.inOCL(s.Args[i]), v.Type)
			}
			return nil
		})
		if all != nil {
			var tests []core.Expr
			for _, class := range target.Receivers {
				tests = append(tests, core.Apply(library.IsTypeOf, c.inOCL(s.Args[0]), core.TypeValue(class, s.At)))
			}
			before = core.Conditional(core.Join(library.Or, s.At, tests...), before, all)
		}
		all = before
	}
	return all
}

// cast returns an object in a form that can stand where a t is expected, and any other value as it is.
func cast(e core.Expr, t types.Type) core.Expr {
	if !types.Is[*types.Class](t) {
		return e
	}
	return rewrite.Cast(e, t)
}

// newSimplifier returns a simplifier that folds constants with the evaluator. created may be nil.
func newSimplifier(created *core.Var) rewrite.Simplifier {
	return rewrite.NewSimplifier(func(e core.Expr) value.Value { return eval.New(context.Background(), &value.Snapshot{}).Probe(e) }, created)
}

// affects reports whether a statement can change anything that q reads.
func (c *calculus) affects(s core.Stmt, q core.Expr) (does bool) {
	free := core.FreeVars(q)
	core.WalkInvoked([]*core.Step{{Body: s}}, func(s core.Stmt) {
		switch s := s.(type) {
		case *core.Create:
			does = does || reads(q, instancesOf(s.Class))
		case *core.Destroy:
			does = true
		}
		v, f := core.Written(s)
		does = does || slices.Contains(free, v) || f != nil && (reads(q, readOf(f)) || f.Opposite != nil && reads(q, readOf(f.Opposite)))
	})
	return does
}
