package scope

import (
	"maps"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// fewKinds is up to how many concrete classes each get room for all the parts that any of them can be.
const fewKinds = 4

// A bill counts objects by the class that they have to be instances of. No object counts twice.
type bill map[*types.Class]int

func (b bill) add(other bill, times int) {
	for class, k := range other {
		b[class] = min(b[class]+k*times, maxGrowth)
	}
}

// of returns how many of the objects are instances of class.
func (b bill) of(class *types.Class) (total int) {
	for kind, k := range b {
		if kind.Is(class) {
			total += k
		}
	}
	return total
}

// least returns how many values f needs in an instance of class.
func (sc *Scope) least(class *types.Class, f *types.Feature) int {
	least := f.Mult.Hull().Lower
	if given, ok := sc.Size(class, f); ok {
		least = max(least, given.Lower)
	}
	for m, k := range sc.needs.demands {
		if m.Feature == f && class.Is(m.Class) {
			least = max(least, k)
		}
	}
	return least
}

// A partsList knows the parts that objects need. They add up, since no part has two containers.
type partsList struct {
	*Scope
	known map[*types.Class]bill
}

// direct returns the parts that a direct instance of class needs, at any depth.
func (l partsList) direct(class *types.Class) bill {
	if parts, ok := l.known[class]; ok {
		return parts
	}
	l.known[class] = nil // which is all that a class learns that needs itself
	parts := bill{}
	for _, f := range class.Features {
		if !f.Containment || f.Derived {
			continue
		}
		if k := l.least(class, f); k > 0 {
			parts.add(bill{f.Target(): 1}, k)
			parts.add(l.common(f.Target()), k)
		}
	}
	l.known[class] = parts
	return parts
}

// common returns the parts that an instance of class needs, whichever its concrete class is.
func (l partsList) common(class *types.Class) (parts bill) {
	for i, concrete := range class.Concrete {
		own := l.direct(concrete)
		if i == 0 {
			parts = maps.Clone(own)
		}
		for part, k := range parts {
			parts[part] = min(k, own[part])
		}
	}
	return parts
}

// demanded returns the objects that the counts and the query ask for, with all their parts.
func (l partsList) demanded() bill {
	asked, parts := bill{}, map[*types.Class]bill{}
	for _, class := range l.Model.Classes {
		switch lower := max(l.Classes[class].Lower, l.Counts[class].Lower, l.Kept[class]); {
		case lower > 0 && !class.Abstract:
			asked[class], parts[class] = min(lower, maxGrowth), l.direct(class)
		case lower > 0 || l.needs.sought[class]:
			asked[class], parts[class] = min(max(lower, 1), maxGrowth), l.common(class)
		}
	}
	all := bill{}
	for class, k := range asked {
		for other, n := range asked { // those that are asked for may be the same objects, or the parts of others
			if other != class && other.Is(class) {
				k -= n
			}
			k -= n * parts[other].of(class)
		}
		all.add(bill{class: 1}, max(k, 0))
		all.add(parts[class], max(k, 0))
	}
	return all
}
