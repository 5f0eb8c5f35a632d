package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Outline says where the instances of each concrete class can stand in a snapshot, and what they need.
type Outline struct {
	visible    []*types.Class
	containers map[*types.Class][]*types.Feature // the containments that can hold an instance
	references map[*types.Class][]*types.Feature
	nests      map[*types.Feature]bool // the containments whose parts can hold their owner's class again, at any depth
	edges      map[*types.Class][]edge // filled in by edgesAt
	depths     map[*types.Class]int    // the fewest containers above an instance
	weights    map[*types.Class]int    // the fewest objects that an instance and its parts are, with one more for each other reference that they need
}

// unreachable is the depth and the weight of a class that can have no instance.
const unreachable = scope.MaxCount

// NewOutline works out the outline of a scope.
func NewOutline(sc *scope.Scope) *Outline {
	o := &Outline{
		containers: map[*types.Class][]*types.Feature{}, references: map[*types.Class][]*types.Feature{},
		edges: map[*types.Class][]edge{}, nests: map[*types.Feature]bool{}, depths: map[*types.Class]int{}, weights: map[*types.Class]int{},
	}
	classes := seq.Filter(sc.Model.Classes, func(c *types.Class) bool { return !c.Abstract })
	for _, class := range classes {
		o.depths[class], o.weights[class] = unreachable, unreachable
		o.references[class] = seq.Filter(class.Features, func(f *types.Feature) bool { return f.Target() != nil && !f.Derived })
		if !class.Hidden {
			o.visible = append(o.visible, class)
		}
	}
	for _, f := range sc.Model.Stored() {
		if !f.Containment {
			continue
		}
		for _, class := range f.Target().Concrete {
			if f.Opposite == nil || class.Is(f.Opposite.Owner) {
				o.containers[class] = append(o.containers[class], f)
			}
		}
	}
	components := graph.Components(classes, func(part *types.Class) []*types.Class {
		return seq.FlatMap(o.containers[part], func(f *types.Feature) []*types.Class { return f.Owner.Concrete })
	})
	for part, features := range o.containers {
		for _, f := range features {
			o.nests[f] = o.nests[f] || slices.ContainsFunc(f.Owner.Concrete, func(whole *types.Class) bool { return components[whole] == components[part] })
		}
	}
	classes = seq.Filter(classes, func(c *types.Class) bool { return sc.Counts[c].Upper > 0 })
	for changed := true; changed; {
		changed = false
		for _, class := range classes {
			depth, weight := o.depth(sc, class), o.weight(sc, class)
			changed = changed || depth < o.depths[class] || weight < o.weights[class]
			o.depths[class], o.weights[class] = depth, weight
		}
	}
	return o
}

func (o *Outline) depth(sc *scope.Scope, class *types.Class) int {
	if sc.Root == nil || class.Is(sc.Root) || class.Hidden {
		return 0
	}
	depth := unreachable
	for _, f := range o.containers[class] {
		depth = min(depth, leastOf(f.Owner, o.depths)+1)
	}
	return depth
}

func (o *Outline) weight(sc *scope.Scope, class *types.Class) int {
	weight := 1
	for _, f := range o.references[class] {
		if f.Containment {
			weight = min(weight+sc.MinCount(class, f)*leastOf(f.Target(), o.weights), unreachable)
		} else if f.Containing() == nil && sc.MinCount(class, f) > 0 {
			weight = min(weight+1, unreachable)
		}
	}
	return weight
}

func leastOf(class *types.Class, rank map[*types.Class]int) int {
	return slices.Min(append(seq.Map(class.Concrete, func(c *types.Class) int { return rank[c] }), unreachable))
}

// IsPossible reports whether the root can hold an instance of a concrete class, with all the parts that it needs.
func (o *Outline) IsPossible(class *types.Class) bool {
	return o.depths[class] < unreachable && o.weights[class] < unreachable
}
