package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A walk is one closure under evaluation.
type walk struct {
	*Encoder
	x      *core.Loop
	source *collection
	in     env
}

// successors returns the body's value for v, and the successors that it holds.
func (w walk) successors(v *Value) (*Value, *collection) {
	body := w.eval(w.x.Body, w.in.with(w.x.Vars[0], v))
	whole := single(w.defined(body), w.present(body))
	if w.x.Op.ID == library.ClosureWithNull {
		whole = single(w.Or(body.Invalid, body.Cut).Not(), w.clean(body))
	}
	flat := w.flatten(w.join(types.Sequence, []piece{whole}, nil), types.Sequence, false)
	if w.x.Op.ID == library.ClosureWithNull {
		return body, flat
	}
	return body, w.mapElements(flat, types.Sequence, func(_ int, elem element) element {
		return element{w.And(elem.in, elem.value.Null.Not()), w.present(elem.value)}
	})
}

func (e *Encoder) closure(x *core.Loop, source *collection, in env) *Value {
	w := walk{e, x, source, in}
	if result := w.overGraph(); result != nil {
		return result
	}
	picks, bodies, more := w.depthFirst(e.depth)
	_, invalid, cut := e.faults(bodies)
	kind := library.LoopKind(library.Closure, source.kind)
	return e.cutOff(e.spoil(of(&collection{kind: kind, elems: picks, order: orderOf(kind)}), invalid, cut), e.And(more, cut.Not()), value.TooDeep)
}

// visitOrder returns the order of a closure. The walk is simulated only once that is read.
func (w walk) visitOrder(reached []element) func(i, j int) lit {
	var picks []element
	return func(i, j int) lit {
		if picks == nil {
			picks, _, _ = w.depthFirst(len(reached))
		}
		earlier := no
		for _, pick := range slices.Backward(picks) {
			is := func(k int) lit { return w.And(pick.in, w.equal(pick.value, reached[k].value)) }
			earlier = w.Or(is(i), w.And(is(j).Not(), earlier))
		}
		return earlier
	}
}

// depthFirst simulates so many steps of the walk. Each step picks the first new
// successor of the latest pick that has one. more says that it was not finished.
func (w walk) depthFirst(steps int) (picks, bodies []element, more lit) {
	pending := []piece{{yes, w.source}}
	if w.x.Op.ID == library.ClosureWithNull {
		picks, bodies, pending = w.sourceFirst()
	}
	for step := 0; ; step++ {
		var candidates []branch
		for _, p := range slices.Backward(pending) {
			candidates = append(candidates, branch{w.And(p.in, w.empty(p.collection).Not()), w.clean(w.first(p.collection))})
		}
		var whens []lit
		for _, candidate := range candidates {
			whens = append(whens, candidate.when)
		}
		if more = w.Or(whens...); more == no || step == steps {
			return picks, bodies, more
		}
		pick := w.merge(w.exclusive(candidates)...)
		body, next := w.successors(pick)
		picks, bodies = append(picks, element{more, pick}), append(bodies, element{more, body})
		for i, p := range pending {
			pending[i].collection = w.excluding(p.collection, pick)
		}
		pending = append(pending, piece{more, w.within(next, &collection{kind: types.Bag, elems: picks}, false)})
	}
}

// sourceFirst returns the state of a walk that has picked all of the source before it descends.
func (w walk) sourceFirst() (picks, bodies []element, pending []piece) {
	picks = slices.Clone(w.visited(w.convert(w.source, types.OrderedSet)))
	for _, pick := range slices.Backward(picks) {
		body, next := w.successors(pick.value)
		bodies, pending = append(bodies, element{pick.in, body}), append(pending, piece{pick.in, w.within(next, w.source, false)})
	}
	return picks, bodies, pending
}
