package scope

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Part says how a scope is narrowed so that a witness is found sooner. The zero Part narrows nothing.
type Part struct {
	// Objects bounds the instances of each class, unless more are demanded.
	Objects int
	// Needed, with Objects, leaves out the classes that no count and no condition asks for, even through a multiplicity.
	Needed bool
	// Filler, with Needed, chooses a class for each bound that is [Scope.Unfilled], in the place of those that conditions ask for.
	// 1 is the class of which least is asked, 2 the next, and so on.
	Filler int
	// Magnitude narrows the numbers that have no bounds of their own to that
	// distance from 0, and characters to ASCII if it is within that.
	Magnitude int64
	// Characters bounds the strings that the query looks inside, unless longer ones are demanded.
	Characters int
	// Band allows links only between objects that stand about so near each other, in proportion to their classes' sizes.
	Band int
	// Forward, with a Band, allows an object no link to an earlier one of its class.
	Forward bool
	// Branching, with a Band that is Forward, moves that for links within a class to where a binary tree has the children, row by row.
	Branching bool
	// Round, with a Band, has the first objects of a class follow the last.
	Round bool
}

// NullFree reports whether the scope leaves null out of collections. A part with few objects does, so
// that a witness gets another object rather than a null, unless a setting has a null.
func (sc *Scope) NullFree() bool { return sc.Objects != 0 && !sc.needs.nulls }

// Narrow returns a part of sc.
func (sc *Scope) Narrow(part Part) *Scope {
	narrow := *sc
	narrow.Part, narrow.Counts = part, maps.Clone(sc.Counts)
	if part.Objects == 0 {
		return &narrow
	}
	needed, wanted := sc.pinnedCounts(), map[*types.Class]bool{}
	for _, class := range sc.Model.Classes {
		if part.Needed && (sc.Counts[class].Lower > 0 || sc.asked.sought[class] && part.Filler == 0) {
			want(class, wanted)
		}
	}
	if part.Filler > 0 {
		for _, g := range sc.Unfilled() {
			classes := seq.Filter(g.easiestFirst(), func(class *types.Class) bool { return sc.Counts[class].Upper > 0 })
			if part.Filler <= len(classes) {
				want(classes[part.Filler-1], wanted)
			}
		}
	}
	for class, r := range sc.Counts {
		limit := part.Objects
		if part.Needed && !wanted[class] {
			limit = 0
		}
		if class.Hidden {
			limit *= limit
		}
		r.Upper = min(r.Upper, max(r.Lower, limit, needed[class]))
		narrow.Counts[class] = r
	}
	return &narrow
}

// Within returns the part of sc that has no more instances of each class than given, unless more are demanded.
func (sc *Scope) Within(counts map[*types.Class]int) *Scope {
	narrow := sc.Narrow(sc.Part)
	for class, r := range sc.Counts {
		if !class.Hidden {
			r.Upper = min(r.Upper, max(r.Lower, counts[class]))
			narrow.Counts[class] = r
		}
	}
	for _, slot := range sc.Pinned() {
		narrow.Counts[slot.Class] = sc.Counts[slot.Class]
	}
	return narrow
}

// Unfilled returns the bounds that demand objects of several classes together, and of none of these in particular.
func (sc *Scope) Unfilled() []Group {
	return seq.Filter(sc.Groups, func(g Group) bool {
		return g.Count.Lower > 0 && !slices.ContainsFunc(g.Classes, func(class *types.Class) bool { return sc.Counts[class].Lower > 0 })
	})
}

// easiestFirst sorts classes by how much is asked of one: mandatory references first, and then invariants.
func easiestFirst(m *core.Model, classes []*types.Class) []*types.Class {
	own, asked := map[*types.Class]int{}, map[*types.Class]int{}
	for _, invariant := range m.Invariants {
		own[invariant.Class]++
	}
	for _, class := range classes {
		for _, ancestor := range class.Ancestors {
			asked[class] += own[ancestor]
		}
		mandatory := seq.Filter(class.Features, func(f *types.Feature) bool { return f.Target() != nil && !f.Derived && !f.Mult.Allows(0) })
		asked[class] += len(mandatory) * (len(m.Invariants) + 1)
	}
	return slices.SortedStableFunc(slices.Values(classes), func(a, b *types.Class) int { return asked[a] - asked[b] })
}

// want marks the classes that can provide an instance of class, and the targets of their mandatory references.
func want(class *types.Class, wanted map[*types.Class]bool) {
	providers := class.Concrete
	if !class.Abstract {
		providers = []*types.Class{class}
	}
	for _, provider := range providers {
		if wanted[provider] {
			continue
		}
		wanted[provider] = true
		for _, f := range provider.Features {
			if f.Target() != nil && !f.Mult.Allows(0) {
				want(f.Target(), wanted)
			}
		}
	}
}

// AtMost returns the scope that is sc with at most so many objects in all.
func (sc *Scope) AtMost(objects int) *Scope {
	smaller := sc.Narrow(Part{})
	var visible []*types.Class
	for _, class := range sc.Model.Classes {
		if r, concrete := sc.Counts[class]; concrete && !class.Hidden {
			visible = append(visible, class)
			smaller.Counts[class] = types.Range{Lower: r.Lower, Upper: min(r.Upper, max(r.Lower, objects))}
		}
	}
	smaller.Groups = append(slices.Clip(sc.Groups), newGroup(sc.Model, "total", visible, types.Range{Upper: objects}))
	return smaller
}

// Same reports whether two parts of one scope hold the same snapshots.
func (sc *Scope) Same(other *Scope) bool {
	a, b := sc.Part, other.Part
	a.Objects, b.Objects, a.Needed, b.Needed, a.Filler, b.Filler = 0, 0, false, false, 0, 0
	return a == b && maps.Equal(sc.Counts, other.Counts)
}

// AddsNothingTo reports whether a part of a wider scope leaves out all by which that has grown beyond an earlier one, which may be nil.
// It takes a Magnitude to undo the growth of whole numbers, so it serves only to skip a part.
func (sc *Scope) AddsNothingTo(earlier *Scope) bool {
	if earlier == nil {
		return false
	}
	for class, r := range sc.Counts {
		if r.Upper > earlier.Counts[class].Upper {
			return false
		}
	}
	now, before := sc.raised, earlier.raised
	for basic, width := range now.numbers {
		if width > before.numbers[basic] && (sc.Magnitude == 0 || basic == types.Real) {
			return false
		}
	}
	return now.length == before.length && now.qualified == before.qualified && maps.Equal(now.sizes, before.sizes)
}

// TooSmall reports whether the counts cannot reach the lower bound of some group.
func (sc *Scope) TooSmall() bool {
	return slices.ContainsFunc(sc.Groups, func(g Group) bool { return sc.Most(g.Classes) < g.Count.Lower })
}

// Reads returns how many navigations in the query name f.
func (sc *Scope) Reads(f *types.Feature) int { return sc.asked.reads[f] }

// LargestLiteral returns the magnitude of the largest number that the query spells.
func (sc *Scope) LargestLiteral() int64 { return sc.asked.largestLiteral }

// HasMagnitude reports whether a Magnitude is likely to narrow what the query reads.
func (sc *Scope) HasMagnitude() bool {
	narrow := sc.Narrow(Part{Magnitude: 1})
	for f := range sc.asked.reads {
		switch t := types.Innermost(f.Elem); t.(type) {
		case *types.Tuple:
			return true
		case types.Basic:
			if t == types.Any || t == types.String && sc.asked.spells || slices.ContainsFunc(f.Owner.Concrete, func(class *types.Class) bool {
				_, _, narrowed := narrow.Stored(class, f, t)
				return narrowed
			}) {
				return true
			}
		}
	}
	return false
}

// HasLength reports whether the query is likely to look inside strings that can be longer than n.
func (sc *Scope) HasLength(n int) bool { return sc.asked.spells && sc.StringLength().Upper > n }

// PossibleLinks returns about how many links the references that matter to the query can choose from.
func (sc *Scope) PossibleLinks() int {
	total, pools := 0, sc.Pools()
	for _, f := range sc.Model.Stored() {
		if f.Target() != nil && sc.matters(f) {
			total += sc.slots(f.Owner, pools) * sc.slots(f.Target(), pools)
		}
	}
	return total
}

// matters reports whether the solver is likely to have to choose what f holds.
func (sc *Scope) matters(f *types.Feature) bool {
	return sc.Reads(f) > 0 || !sc.Mult(f).Allows(0) || f.Containment && sc.asked.containers
}

// HasSelfLinks reports whether the query reads a reference that can lead from a class to itself, and so whether Forward matters.
func (sc *Scope) HasSelfLinks() bool {
	for f := range sc.asked.reads {
		if f.Target() != nil && slices.ContainsFunc(f.Target().Concrete, func(class *types.Class) bool { return class.Is(f.Owner) }) {
			return true
		}
	}
	return false
}

// Uncounted returns the spec without the counts of objects, other than those that are 0. Unless
// pinned is set, it also lacks the objects, links and values that it demands.
func (s *Spec) Uncounted(pinned bool) *Spec {
	free := s.Clone()
	free.Default, free.Total = nil, nil
	maps.DeleteFunc(free.Classes, func(_ *types.Class, r types.Range) bool { return r.Upper != 0 })
	if !pinned {
		free.Links, free.Settings, free.Kept = nil, nil, nil
	}
	return free
}
