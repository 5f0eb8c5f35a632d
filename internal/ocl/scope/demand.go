package scope

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// meetDemands raises the counts of the open classes to what literals and multiplicities ask for.
func (sc *Scope) meetDemands(open []*types.Class) {
	limit := maxGrowth
	for _, group := range sc.Groups {
		if group.Count.Lower > maxGrowth {
			limit = max(limit, group.Count.Upper)
		}
	}
	raise := func(classes []*types.Class, k int) {
		for _, class := range classes {
			if r := sc.Counts[class]; slices.Contains(open, class) && r.Upper < k {
				sc.Counts[class] = types.Range{Upper: min(k, limit)}
			}
		}
	}
	for _, group := range sc.Groups {
		if sc.Most(group.Classes) < group.Count.Lower {
			raise(group.Classes, group.Count.Upper)
		}
	}
	if sc.Root != nil && sc.Total != nil {
		for k := 2 * defaultCount; k < 2*sc.Total.Upper && sc.room() < min(sc.Total.Upper, 2*sc.Total.Lower); k *= 2 {
			raise(sc.Model.Classes, min(k, sc.Total.Upper))
		}
	}
	// demand follows mandatory references from k instances of a class. Targets
	// that cannot be shared multiply.
	wanted := map[*types.Class]int{}
	var demand func(class *types.Class, k int, path []*types.Class)
	parts := partsList{sc, map[*types.Class]bill{}}
	provide := func(all bill, path []*types.Class) {
		for _, class := range sc.Model.Classes {
			k := min(all.of(class), maxGrowth)
			if all[class] > 0 && (len(class.Concrete) <= fewKinds || sc.Most(class.Concrete) < k) {
				raise(class.Concrete, k)
			}
			if all[class] > 0 && len(class.Concrete) == 1 {
				demand(class.Concrete[0], k, path)
			}
		}
	}
	demand = func(class *types.Class, k int, path []*types.Class) {
		if k <= wanted[class] || slices.Contains(path, class) {
			return
		}
		wanted[class] = k
		for _, f := range class.Features {
			least := sc.least(class, f)
			if f.Target() == nil || f.Repeats() || least == 0 {
				continue
			}
			if f.Containment || f.Opposite != nil && !f.Opposite.Mult.Many() {
				least = min(least*k, maxGrowth)
			}
			raise(f.Target().Concrete, least)
			for _, target := range f.Target().Concrete {
				demand(target, least, append(path, class))
			}
		}
		if sc.needs.fitted && len(parts.direct(class)) > 0 {
			all := bill{}
			all.add(parts.direct(class), k)
			provide(all, append(path, class))
		}
	}
	for _, class := range sc.Model.Classes {
		raise(class.Concrete, max(sc.needs.objects[class], sc.needs.objects[nil]))
	}
	for _, class := range sc.Model.Classes {
		if r := sc.Counts[class]; r.Upper > 0 {
			k := max(r.Lower, 1)
			for _, super := range class.Ancestors {
				k = max(k, min(sc.needs.objects[super], r.Upper))
			}
			demand(class, k, nil)
		}
	}
	if sc.needs.fitted {
		provide(parts.demanded(), nil)
	}
}

// room returns a bound on the objects of a snapshot. With a root, it counts only those that containers can hold.
func (sc *Scope) room() int {
	if sc.Root == nil {
		return sc.Most(sc.Model.Classes)
	}
	most, total := map[*types.Class]int{}, 0
	for before := -1; total > before; {
		places := map[*types.Class]int{}
		for _, class := range sc.Root.Concrete {
			places[class] = 1
		}
		for holder, n := range most {
			for _, f := range holder.Features {
				if !f.Containment || n == 0 {
					continue
				}
				each := f.Mult.Hull().Upper
				if each == types.Unbounded {
					each = MaxCount
				}
				for _, part := range f.Target().Concrete {
					places[part] = min(places[part]+n*each, MaxCount)
				}
			}
		}
		before, total = total, 0
		for class, n := range places {
			most[class] = min(n, sc.Counts[class].Upper)
			total += most[class]
		}
	}
	return total
}

// Ample returns a part of the scope that has room for twice its total, or nil if that takes all of it.
func (sc *Scope) Ample() *Scope {
	for k := defaultCount; sc.Total != nil && k < sc.Total.Upper; k += k / 2 {
		if part := sc.Narrow(Part{Objects: k}); part.room() >= 2*sc.Total.Upper && !part.Same(sc) {
			return part.Narrow(Part{})
		}
	}
	return nil
}

// LeastObjects returns about how many objects the scope demands.
func (sc *Scope) LeastObjects() (objects int) {
	for _, r := range sc.Counts {
		objects += r.Lower
	}
	for _, g := range sc.Groups {
		objects = max(objects, g.Count.Lower)
	}
	return objects
}

// The sizes of a scope, by the objects that it demands.
const (
	// FewObjects is the most that a small scope demands.
	FewObjects = 12
	// ManyObjects is the most for which a formula is quick to make.
	ManyObjects = 100
	// HugeScope is the most for which a formula is worth making before all else has failed.
	HugeScope = 500
)

// roomFactor is how many times as many objects as are demanded a roomy scope allows of each class.
const roomFactor = 8

// Roomy returns the scope in which no default count is in the way of the objects that are demanded, or nil if none has to rise.
func (sc *Scope) Roomy(roots []core.Expr) *Scope {
	roomy, most := *sc, min(roomFactor*sc.LeastObjects(), MaxCount)
	roomy.grown = maps.Clone(sc.grown)
	for class, r := range sc.grown {
		if !sc.CountGiven(class) {
			roomy.grown[class] = types.Range{Lower: r.Lower, Upper: max(r.Upper, most)}
		}
	}
	if wider := roomy.Refit(sc.Spec, roots); !wider.Same(sc) {
		return wider
	}
	return nil
}
