package state

import (
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A random containment forest, for sampling. It keeps to the multiplicities of containment, so a solver that is asked
// for it need not count which container has room for which part. It gives only soft constraints, so it changes no
// verdict.

// A forest is a containment forest over the slots while it grows.
type forest struct {
	*State
	*rand.Rand
	used    map[*types.Class]int
	weights map[*types.Class]int
	needed  []place // once for each part that is still lacking
	open    []place
	filled  map[place]int
	size    int
	soft    []lit
}

// usualObjects bounds how many objects a forest has beyond those that the scope demands, unless the scope has a total.
const usualObjects = 30

// RandomObjects returns soft constraints for a random number of objects of random classes in random containers, and for no others.
func (s *State) RandomObjects(r *rand.Rand) (present, absent []circuit.Lit) {
	k := &forest{State: s, Rand: r, used: map[*types.Class]int{}, weights: map[*types.Class]int{}, filled: map[place]int{}}
	least := 0
	for _, class := range s.scope.Model.Classes {
		k.weights[class], least = 1+r.IntN(4)*r.IntN(4), least+s.scope.Counts[class].Lower
		for range min(s.scope.Kept[class], len(s.ofClass[class])) {
			k.add(class, nil)
		}
	}
	wanted := types.Range{Lower: max(least, 1), Upper: min(len(s.Slots), least+usualObjects)}
	if total := s.scope.Total; total != nil {
		wanted = types.Range{Lower: max(total.Lower, least), Upper: min(total.Upper, len(s.Slots))}
	}
	for size := wanted.Lower + r.IntN(max(wanted.Upper-wanted.Lower, 0)+1); k.size < size && k.grow(); {
	}
	for _, o := range slices.Backward(s.Slots) {
		if o.index >= k.used[o.Object.Class] {
			absent = append(absent, o.Exists.Not())
		}
	}
	return k.soft, absent
}

// pick returns one of the classes that has a free slot, or nil.
func (k *forest) pick(classes []*types.Class) (picked *types.Class) {
	total := 0
	for _, class := range classes {
		if k.used[class] < len(k.ofClass[class]) {
			total += k.weights[class]
			if k.IntN(total) < k.weights[class] {
				picked = class
			}
		}
	}
	return picked
}

// grow adds an object, or closes a place that can take no more. It reports whether there was anything to do.
func (k *forest) grow() bool {
	root, list := k.scope.Root, &k.needed
	if len(k.needed) == 0 {
		list = &k.open
	}
	if len(k.needed) == 0 && (len(k.open) == 0 || root == nil && k.IntN(3) == 0) {
		classes := k.scope.Model.Classes
		if root != nil && k.size == 0 {
			classes = root.Concrete
		}
		if class := k.pick(classes); class != nil {
			k.add(class, nil)
			return true
		}
	}
	if len(*list) == 0 {
		return false
	}
	i := k.IntN(len(*list))
	at := (*list)[i]
	upper := at.feature.Mult.Hull().Upper
	class := k.pick(at.feature.Target().Concrete)
	full := class == nil || upper != types.Unbounded && k.filled[at] >= upper
	if full || list == &k.needed {
		*list = slices.Delete(*list, i, i+1)
	}
	if !full {
		k.add(class, &at)
	}
	return true
}

// add takes the next slot of a class, as a part in a place unless that is nil.
func (k *forest) add(class *types.Class, in *place) {
	o := k.ofClass[class][k.used[class]]
	k.used[class]++
	k.size++
	k.soft = append(k.soft, o.Exists)
	if in != nil {
		k.filled[*in]++
		if a := k.linksOf[in.feature]; a != nil {
			k.soft = append(k.soft, linkTo(a.from(in.owner, in.feature), o))
		}
	}
	for _, f := range class.Features {
		if f.Containment && !f.Derived {
			at := place{o, f}
			k.filled[at] = len(k.given.targets[at])
			k.needed = append(k.needed, slices.Repeat([]place{at}, max(k.scope.MinCount(class, f)-k.filled[at], 0))...)
			k.open = append(k.open, at)
		}
	}
}
