package stmt

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Facts spells what each object of a heap stores. The transitions that lead to it must have been read.
func (r *Reader) Facts(h *heap.Heap) (facts []string) {
	for _, o := range h.All() {
		if !r.d.Values.Holds(h.Exists(o)) {
			continue
		}
		name := r.d.Objects[o.Place].Name
		facts = append(facts, name)
		for _, f := range o.Object.Class.Features {
			held := r.d.Values.Value(h.Read(o, f))
			values := state.StoredValues(f, held)
			if several, overfull := held.(*value.Collection); overfull && f.Target() != nil {
				values = several.Elems
			}
			facts = append(facts, fmt.Sprint(name, ".", f.Name, values))
		}
	}
	slices.Sort(facts)
	return facts
}

// Result returns what the run of a transition has returned.
func (r *Reader) Result(t *Transition) value.Value { return r.d.Values.Value(t.result) }
