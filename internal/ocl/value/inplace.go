package value

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Include and Exclude serve a snapshot that grows to many thousand objects. Unlike an [Editor] they
// copy no list, so a collection that an earlier navigation gave is void after them.

// Include puts v at a place among the values of a feature. The caller keeps
// an unordered feature sorted, repeats no value of a unique one, and sees to the other end of a link.
func (o *Object) Include(f *types.Feature, place int, v Value) {
	i := o.Class.Index(f)
	o.store(i, slices.Insert(o.stored[i], place, v))
	if f.Containment {
		part := v.(*Object)
		part.Containers = append(part.Containers, Holder{o, f})
	}
}

// Exclude undoes Include.
func (o *Object) Exclude(f *types.Feature, place int) {
	i := o.Class.Index(f)
	if f.Containment {
		part := o.stored[i][place].(*Object)
		part.Containers = slices.DeleteFunc(part.Containers, func(h Holder) bool { return h == Holder{o, f} })
	}
	o.store(i, slices.Delete(o.stored[i], place, place+1))
}

func (o *Object) store(i int, values []Value) {
	o.stored[i] = values
	if f := o.Class.Features[i]; f.Mult.Many() {
		o.navigated[i] = &Collection{f.Kind, slices.Clip(values)}
	} else {
		o.navigated[i] = navigation(f, values)
	}
}
