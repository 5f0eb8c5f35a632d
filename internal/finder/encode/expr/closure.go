package expr

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Transitive closure. Over simple constants it is reachability, which reach.go computes. Over other values the
// depth-first walk is unrolled, and what lies beyond the depth is cut off.

// A walk is one closure under evaluation.
type walk struct {
	*Evaluator
	x      *core.Loop
	source *sym.Collection
	in     env
}

// successors returns the body's value for v, and the successors that it holds.
func (w walk) successors(v *sym.Value) (*sym.Value, *sym.Collection) {
	body := w.eval(w.x.Body, w.in.with(w.x.Vars[0], v))
	whole := sym.Single(w.sym.IsDefined(body), w.sym.AssumeDefined(body))
	if w.x.Op.ID == library.ClosureWithNull {
		whole = sym.Single(w.sym.Or(body.Invalid, body.Cut).Not(), w.sym.AssumeValid(body))
	}
	flat := w.sym.Flatten(w.sym.Join(types.Sequence, []sym.Piece{whole}, nil), types.Sequence, false)
	if w.x.Op.ID == library.ClosureWithNull {
		return body, flat
	}
	return body, w.sym.MapElements(flat, types.Sequence, func(_ int, elem sym.Guarded) sym.Guarded {
		return sym.Guarded{When: w.sym.And(elem.When, elem.Value.Null.Not()), Value: w.sym.AssumeDefined(elem.Value)}
	})
}

func (e *Evaluator) closure(x *core.Loop, source *sym.Collection, in env) *sym.Value {
	w := walk{e, x, source, in}
	if result := w.overGraph(); result != nil {
		return result
	}
	picks, bodies, more := w.depthFirst(e.depth)
	_, invalid, cut := e.sym.Faults(bodies)
	kind := library.LoopKind(library.Closure, source.Kind)
	return e.sym.CutOff(e.sym.WithFaults(sym.Of(&sym.Collection{Kind: kind, Elems: picks, Order: sym.OrderOf(kind)}), invalid, cut), e.sym.And(more, cut.Not()), value.TooDeep)
}

// visitOrder returns the order of a closure. The walk is simulated only once that is read.
func (w walk) visitOrder(reached []sym.Guarded) func(i, j int) lit {
	var picks []sym.Guarded
	return func(i, j int) lit {
		if picks == nil {
			picks, _, _ = w.depthFirst(len(reached))
		}
		earlier := no
		for _, pick := range slices.Backward(picks) {
			is := func(k int) lit { return w.sym.And(pick.When, w.sym.Equals(pick.Value, reached[k].Value)) }
			earlier = w.sym.Or(is(i), w.sym.And(is(j).Not(), earlier))
		}
		return earlier
	}
}

// depthFirst simulates some steps of the walk. Each step picks the first unvisited successor of the latest pick that
// has one. more holds where the walk is not finished after them.
func (w walk) depthFirst(steps int) (picks, bodies []sym.Guarded, more lit) {
	pending := []sym.Piece{{When: yes, Collection: w.source}}
	if w.x.Op.ID == library.ClosureWithNull {
		picks, bodies, pending = w.sourceFirst()
	}
	for step := 0; ; step++ {
		var candidates []sym.Guarded
		for _, p := range slices.Backward(pending) {
			candidates = append(candidates, sym.Guarded{When: w.sym.And(p.When, w.sym.IsEmpty(p.Collection).Not()), Value: w.sym.AssumeValid(w.sym.First(p.Collection))})
		}
		more = w.sym.Or(sym.GuardsOf(candidates)...)
		if more == no || step == steps {
			return picks, bodies, more
		}
		pick := w.sym.Merge(w.sym.Exclusive(candidates)...)
		body, next := w.successors(pick)
		picks, bodies = append(picks, sym.Guarded{When: more, Value: pick}), append(bodies, sym.Guarded{When: more, Value: body})
		for i, p := range pending {
			pending[i].Collection = w.sym.Excluding(p.Collection, pick)
		}
		pending = append(pending, sym.Piece{When: more, Collection: w.sym.Restrict(next, &sym.Collection{Kind: types.Bag, Elems: picks}, false)})
	}
}

// sourceFirst returns the state of a walk that has picked all of the source before it descends.
func (w walk) sourceFirst() (picks, bodies []sym.Guarded, pending []sym.Piece) {
	picks = slices.Clone(w.sym.InVisitOrder(w.sym.Convert(w.source, types.OrderedSet)))
	for _, pick := range slices.Backward(picks) {
		body, next := w.successors(pick.Value)
		bodies, pending = append(bodies, sym.Guarded{When: pick.When, Value: body}), append(pending, sym.Piece{When: pick.When, Collection: w.sym.Restrict(next, w.source, false)})
	}
	return picks, bodies, pending
}
