package state

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// maxWeight is the weight of a class whose instances need many others, or endlessly many.
const maxWeight = 12

// Absences returns, for each object that need not be there, that it is not. They
// are grouped by how many other objects its multiplicities bring along, the fewest first.
func (s *State) Absences() (groups [][]circuit.Lit) {
	weights := map[*types.Class]int{}
	for class := range s.ofClass {
		weights[class] = maxWeight
	}
	for range maxWeight {
		earlier := maps.Clone(weights)
		for class := range earlier {
			weights[class] = s.weigh(class, earlier)
		}
	}
	groups = make([][]lit, maxWeight+1)
	for _, o := range s.Slots {
		if weight := weights[o.Object.Class]; !o.Exists.Constant() {
			groups[weight] = append(groups[weight], o.Exists.Not())
		}
	}
	return slices.DeleteFunc(groups, func(group []lit) bool { return len(group) == 0 })
}

// weigh returns the weight of a class, given bounds on those of all. An object that is no part can be shared, and counts as one.
func (s *State) weigh(class *types.Class, weights map[*types.Class]int) int {
	total := 1
	for _, f := range class.Features {
		if f.Derived || f.Target() == nil {
			continue
		}
		lightest := maxWeight
		for _, target := range f.Target().Concrete {
			if weight, possible := weights[target]; possible {
				lightest = min(lightest, weight)
			}
		}
		if !f.Containment {
			lightest = 1
		}
		total += min(s.minCount(class, f), maxWeight) * lightest
	}
	return min(total, maxWeight)
}
