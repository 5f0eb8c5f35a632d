package encode

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Facts spells what each object of a heap stores. The transitions that lead to it must have been read.
func (r *Reader) Facts(h *Heap) (facts []string) {
	for _, o := range h.all() {
		if !r.d.holds(h.exists(o)) {
			continue
		}
		name := r.d.objects[o.place].Name
		facts = append(facts, name)
		for _, f := range o.object.Class.Features {
			values := storedValues(f, r.d.value(h.held(o, f)))
			if loose(f, h.held(o, f)) && !f.Mult.Many() {
				values = values[0].(*value.Collection).Elems
			}
			facts = append(facts, fmt.Sprint(name, ".", f.Name, values))
		}
	}
	slices.Sort(facts)
	return facts
}

// Result returns what the run of a transition has returned.
func (r *Reader) Result(t *Transition) value.Value { return r.d.value(t.result) }
