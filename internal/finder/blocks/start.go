package blocks

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (w *growth) pending() []goal {
	return seq.Filter(w.goals, func(g goal) bool { return !w.draft.Enforces(g.Rule) })
}

// pursue tries to meet the goals that do not count yet, and reports whether all do now.
func (w *growth) pursue() (all bool) {
	all = true
	for _, g := range w.pending() {
		met := false
		for try := 0; try <= maxDoublings && !met; try++ {
			met = w.block(try, func() bool {
				w.draft.Enforce([]*draft.Rule{g.Rule})
				return true
			})
		}
		if met && w.keepsNegated {
			w.draft.Enforce(g.negated)
			w.draft.Update()
			for _, c := range slices.Clone(w.draft.Broken()) {
				w.draft.Excuse(c)
			}
		}
		all = all && met
	}
	return all
}

// begin makes the first valid snapshot, from nothing or else from a witness that the solver has found.
func (w *growth) begin(solverFirst bool) bool {
	if !w.keep() {
		return false
	}
	empty := w.here()
	fromNothing := func() bool {
		for try := range maxDoublings {
			if w.block(try, func() bool { return w.start(nil) }) {
				return true
			}
		}
		return false
	}
	fromSolver := func() bool {
		nucleus := w.example(nil)
		return nucleus != nil && w.block(maxDoublings, func() bool { return w.start(nucleus) })
	}
	started, isCopy := !solverFirst && fromNothing(), false
	if !started || !w.pursue() && w.example(nil) != nil {
		w.backTo(empty)
		isCopy = fromSolver()
		if !isCopy && !fromNothing() {
			return false
		}
		w.pursue()
	}
	w.checkpoints = []checkpoint{empty}
	if !w.audit() {
		return false
	}
	w.checkpoints = w.checkpoints[1:]
	if isCopy {
		w.vary(w.draft.Objects)
	}
	return true
}

// start gives the draft its root and its invariants, and the objects of a nucleus unless that is nil.
func (w *growth) start(nucleus *value.Snapshot) bool {
	d, kept := w.draft, slices.Clone(w.draft.Objects)
	d.Root, w.census.ceiling = nil, max(w.census.ceiling, len(kept)+1)
	if nucleus != nil {
		w.adopt(nucleus)
	} else if root := d.Scope.Root; root != nil {
		if tops := seq.Filter(kept, func(o *value.Object) bool { return o.Class.Is(root) && len(o.Containers) == 0 }); len(tops) > 0 {
			d.Root = draw.Pick(w.random, tops)
		} else if class := w.census.Choose(seq.Filter(root.Concrete, w.census.Allows)); class != nil {
			d.Root = d.Create(class)
		}
	}
	if nucleus == nil {
		for _, o := range d.Objects {
			w.mender.Furnish(o)
		}
	}
	d.Reroot()
	d.Enforce(w.invariants)
	return d.Root != nil || d.Scope.Root == nil
}
