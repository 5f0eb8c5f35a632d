package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// bodies returns the value of a loop's body for each way to bind its variables.
// It stops after a value that is certainly there and for which decides holds.
func (e *Encoder) bodies(x *core.Loop, c *collection, in env, decides func(*Value) bool) []element {
	var results []element
	var bind func(vars []*core.Var, there lit, in env) bool
	bind = func(vars []*core.Var, there lit, in env) bool {
		if len(vars) == 0 {
			body := e.eval(x.Body, in)
			results = append(results, element{there, body})
			return there == yes && decides(body)
		}
		return slices.ContainsFunc(c.elems, func(elem element) bool {
			return bind(vars[1:], e.And(there, elem.in), in.with(vars[0], elem.value))
		})
	}
	bind(x.Vars, yes, in)
	return results
}

func (e *Encoder) loop(x *core.Loop, c *collection, in env) *Value {
	switch x.Op.ID {
	case library.ForAll:
		return e.conjunction(e.bodies(x, c, in, func(v *Value) bool { return v.truth().isFalse == yes }))
	case library.Exists:
		bodies := e.bodies(x, c, in, func(v *Value) bool { return v.True() == yes })
		for i := range bodies {
			bodies[i].value = negation(bodies[i].value)
		}
		return negation(e.conjunction(bodies))
	case library.Closure, library.ClosureWithNull:
		return e.closure(x, c, in)
	}
	bodies := e.bodies(x, c, in, func(v *Value) bool { return v.Cut == yes })
	null, invalid, cut := e.faults(bodies)
	if cut == yes {
		return e.cut
	}
	tidy := e.clean
	if x.Op.ID == library.SortedBy || x.Op.Params[0] == types.Boolean {
		invalid, tidy = e.Or(invalid, null), e.present
	}
	for i := range bodies {
		bodies[i].value = tidy(bodies[i].value)
	}
	return e.spoil(e.combine(x.Op.ID, c, bodies), invalid, cut)
}

// combine gives the result of an iterator from the body's value for each element.
func (e *Encoder) combine(id library.ID, c *collection, bodies []element) *Value {
	kind := library.LoopKind(id, c.kind)
	holds := func(i int, _ *Value) lit { return bodies[i].value.True() }
	switch id {
	case library.Select:
		return of(e.filter(c, holds))
	case library.Reject:
		return of(e.filter(c, func(i int, v *Value) lit { return holds(i, v).Not() }))
	case library.AnyOf:
		return e.first(e.filter(c, holds))
	case library.One:
		matches := make([]lit, len(bodies))
		for i, body := range bodies {
			matches[i] = e.And(body.in, body.value.True())
		}
		return boolean(e.Within(e.Count(matches), 1, 1))
	case library.IsUnique:
		return e.unique(bodies)
	case library.SortedBy, library.SortedNullFirst:
		return of(e.arranged(kind, c.elems, func(i, j int) lit {
			x, y := bodies[i].value, bodies[j].value
			less := e.And(y.Null.Not(), e.Or(x.Null, e.below(e.present(x), e.present(y), false)))
			notMore := e.Or(x.Null, e.And(y.Null.Not(), e.below(e.present(x), e.present(y), true)))
			if less == notMore {
				return less
			}
			return e.If(e.before(c, i, j), notMore, less)
		}))
	}
	collected := e.mapElements(c, kind, func(i int, _ element) element { return bodies[i] })
	if id == library.CollectNested {
		return of(collected)
	}
	return of(e.flatten(collected, kind, id == library.Collect))
}

// iterate folds over the elements directly: the scope bounds them, so no cut-off is needed.
func (e *Encoder) iterate(x *core.Iterate, in env) *Value {
	return e.strict(e.evalAll([]core.Expr{x.Source, x.Init}, in), func(i int) bool { return i == 1 }, func(a []*Value) *Value {
		acc := a[1]
		for _, elem := range e.visited(the[*collection](a[0])) {
			if goesOn := e.And(elem.in, acc.Invalid.Not(), acc.Cut.Not()); goesOn != no {
				acc = e.choose(goesOn, e.eval(x.Body, in.with(x.Var, elem.value).with(x.Acc, e.clean(acc))), acc)
			}
		}
		return acc
	})
}
