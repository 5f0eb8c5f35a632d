package expr

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// bodies returns the value of a loop's body for each way to bind its variables.
// It stops after a value that is certainly there and for which decides holds.
func (e *Evaluator) bodies(x *core.Loop, c *sym.Collection, in env, decides func(*sym.Value) bool) []sym.Guarded {
	var results []sym.Guarded
	var bind func(vars []*core.Var, there lit, in env) bool
	bind = func(vars []*core.Var, there lit, in env) bool {
		if len(vars) == 0 {
			body := e.eval(x.Body, in)
			results = append(results, sym.Guarded{When: there, Value: body})
			return there == yes && decides(body)
		}
		return slices.ContainsFunc(c.Elems, func(elem sym.Guarded) bool {
			return bind(vars[1:], e.sym.And(there, elem.When), in.with(vars[0], elem.Value))
		})
	}
	bind(x.Vars, yes, in)
	return results
}

func (e *Evaluator) loop(x *core.Loop, c *sym.Collection, in env) *sym.Value {
	switch x.Op.ID {
	case library.ForAll:
		return e.sym.Conjunction(e.bodies(x, c, in, func(v *sym.Value) bool { return v.Truth().False == yes }))
	case library.Exists:
		bodies := e.bodies(x, c, in, func(v *sym.Value) bool { return v.True() == yes })
		for i := range bodies {
			bodies[i].Value = sym.Negation(bodies[i].Value)
		}
		return sym.Negation(e.sym.Conjunction(bodies))
	case library.Closure, library.ClosureWithNull:
		return e.closure(x, c, in)
	}
	bodies := e.bodies(x, c, in, func(v *sym.Value) bool { return v.Cut == yes })
	null, invalid, cut := e.sym.Faults(bodies)
	if cut == yes {
		return e.sym.Cut
	}
	tidy := e.sym.AssumeValid
	if x.Op.ID == library.SortedBy || x.Op.Params[0] == types.Boolean {
		invalid, tidy = e.sym.Or(invalid, null), e.sym.AssumeDefined
	}
	for i := range bodies {
		bodies[i].Value = tidy(bodies[i].Value)
	}
	return e.sym.WithFaults(e.sym.Combine(x.Op.ID, c, bodies), invalid, cut)
}

// iterate folds over the elements directly: the scope bounds them, so no cut-off is needed.
func (e *Evaluator) iterate(x *core.Iterate, in env) *sym.Value {
	return e.sym.Strict(e.evalAll([]core.Expr{x.Source, x.Init}, in), func(i int) bool { return i == 1 }, func(a []*sym.Value) *sym.Value {
		acc := a[1]
		for _, elem := range e.sym.InVisitOrder(sym.The[*sym.Collection](a[0])) {
			if goesOn := e.sym.And(elem.When, acc.Invalid.Not(), acc.Cut.Not()); goesOn != no {
				acc = e.sym.IfValue(goesOn, e.eval(x.Body, in.with(x.Var, elem.Value).with(x.Acc, e.sym.AssumeValid(acc))), acc)
			}
		}
		return acc
	})
}

type loopKey struct {
	x        core.Expr
	h, entry *heap.Heap
	vars     string
}

// keyOf returns what the value of x depends on.
func (e *Evaluator) keyOf(x core.Expr, in env) loopKey {
	vars, known := e.freeVars[x]
	if !known {
		vars = core.FreeVars(x)
		e.freeVars[x] = vars
	}
	return loopKey{x, in.heap, in.entry, e.sym.IdentifyAll(seq.Map(vars, in.lookup))}
}

// memoised computes a loop once for each binding of the variables that it
// reads, so that allInstances()->isUnique(name) is not redone for every self.
func (e *Evaluator) memoised(x core.Expr, in env, compute func() *sym.Value) *sym.Value {
	key := e.keyOf(x, in)
	result := e.loops[key]
	if result == nil {
		result = compute()
		e.loops[key] = result
	}
	return result
}
