package proof

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Counting: the multiplicities of a reference bound its links from both ends, which gives
// linear inequalities between the numbers of instances of its two classes.

// count returns how many objects have one of some sorts.
func (t *translator) count(sorts logic.Sorts) (total logic.Sum) {
	for _, class := range t.model.Classes {
		if t.sorts.direct[class].Overlaps(sorts) {
			total = total.Plus(t.directInstances(class))
		}
	}
	return total
}

func (t *translator) directInstances(class *types.Class) logic.Sum {
	x, isNew := t.apply(symbol{name: "count", typ: types.Integer, sorts: integerSort, operands: [3]types.Type{class}})
	n := logic.Variable(x)
	if !isNew {
		return n
	}
	t.Define(x, func() lit { return t.AtMost(logic.Sum{}, n) })
	t.Expand(x, 0, func() lit {
		facts := always
		for _, f := range class.Features {
			if isMandatory(f) {
				facts = t.And(facts, t.linkBounds(f))
			}
		}
		return facts
	})
	t.Expand(x, instanceCost, func() lit {
		return t.Same(t.Less(logic.Sum{}, n), t.notEmpty(t.instancesIn(nil, class, t.sorts.direct[class])))
	})
	return n
}

func isMandatory(f *types.Feature) bool {
	return f.Target() != nil && !f.Derived && !f.Nullable && !f.Mult.Allows(0)
}

// linkBounds returns that the targets of a mandatory reference are enough for the links that its owners need.
func (t *translator) linkBounds(f *types.Feature) lit {
	needed := func(f *types.Feature) logic.Sum {
		return t.count(t.sorts.of(f.Owner)).Times(value.Int(f.Mult.Hull().Lower))
	}
	targets, least := t.count(t.sorts.of(f.Elem)), f.Mult.Hull().Lower
	if f.Repeats() {
		least = 1
	}
	facts := t.Implies(t.Less(logic.Sum{}, needed(f)), t.AtMost(logic.Int(least), targets))
	if back := f.Opposite; back != nil && back.Mult.Hull().Upper != types.Unbounded {
		facts = t.And(facts, t.AtMost(needed(f), targets.Times(value.Int(back.Mult.Hull().Upper))))
	}
	if !f.Containment {
		return facts
	}
	var owners logic.Sorts
	var parts logic.Sum // No object is held twice, so all containments share their targets.
	for _, other := range t.model.Stored() {
		if other.Containment && isMandatory(other) && t.sorts.of(other.Elem).Within(t.sorts.of(f.Elem)) {
			parts, owners = parts.Plus(needed(other)), owners.With(t.sorts.of(other.Owner))
		}
	}
	if owners.Within(t.sorts.of(f.Elem)) { // Then none of them holds the highest target.
		return t.And(facts, t.Or(t.AtMost(targets, logic.Sum{}), t.Less(parts, targets)))
	}
	return t.And(facts, t.AtMost(parts, targets))
}

// requireMultiplicities states what the mandatory references of an object demand even if nothing reads them.
func (t *translator) requireMultiplicities() {
	for _, class := range t.model.Classes {
		mandatory := seq.Filter(class.Own, isMandatory)
		if len(mandatory) == 0 {
			continue
		}
		t.forEachInstance(class, mandatoryCost, func(x term) lit {
			facts := always
			for _, f := range mandatory {
				facts = t.And(facts, t.Is(t.read(x, f), invalidSort).Not())
			}
			return facts
		})
		t.forEachInstance(class, mandatoryCost+countingCost, func(term) lit { return t.Less(logic.Sum{}, t.count(t.sorts.of(class))) })
	}
}
