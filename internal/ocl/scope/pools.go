package scope

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Sharing says whether the encoding may be compact: with pools of slots, tables of links, and subsets of values.
// That is not allowed where a step runs, or where every snapshot of the scope matters.
type Sharing int

// The kinds of sharing.
const (
	NoSharing Sharing = iota
	WhereItPays
	Wherever // for tests
)

// A Pool is the slots that the concrete subclasses of a class share, since a group bounds their instances together.
type Pool struct {
	Head    *types.Class
	Members []*types.Class // those that the scope has room for
	Count   types.Range
}

// poolGain is how many times fewer links and values a pool has to leave.
const poolGain = 2

// Pools takes the hierarchies from the top, and returns a pool for each that gains enough by one.
func (sc *Scope) Pools() (pools []Pool) {
	holdsTwice := func(f *types.Feature) bool { return f.Opposite != nil && f.Repeats() && f.Opposite.Repeats() }
	if sc.Sharing == NoSharing || len(sc.Groups) == 0 || slices.ContainsFunc(sc.Model.Stored(), holdsTwice) {
		return nil
	}
	heads := seq.Filter(sc.Model.Classes, func(class *types.Class) bool { return len(class.Concrete) > 1 })
	slices.SortStableFunc(heads, func(a, b *types.Class) int { return len(b.Concrete) - len(a.Concrete) })
	for _, head := range heads {
		if slices.ContainsFunc(pools, func(p Pool) bool { return p.Head.Overlaps(head) }) {
			continue
		}
		if p, ok := sc.poolOf(head); ok {
			more := append(slices.Clip(pools), p)
			if sc.Sharing == Wherever || poolGain*sc.choicesAround(head, more) <= sc.choicesAround(head, pools) {
				pools = more
			}
		}
	}
	return pools
}

// poolOf returns the pool for the subclasses of a class. ok is false if they cannot share one, or would not need fewer slots.
func (sc *Scope) poolOf(head *types.Class) (p Pool, ok bool) {
	p = Pool{Head: head, Count: types.Range{Upper: sc.Most(head.Concrete)}}
	for _, class := range head.Concrete {
		p.Count.Lower += sc.Counts[class].Lower
		if sc.Counts[class].Upper > 0 {
			p.Members = append(p.Members, class)
		}
	}
	for _, g := range sc.Groups {
		inside := len(seq.Filter(g.Classes, func(class *types.Class) bool { return class.Is(head) }))
		if inside == len(head.Concrete) {
			p.Count.Upper = min(p.Count.Upper, g.Count.Upper)
		}
		if inside == len(g.Classes) {
			p.Count.Lower = max(p.Count.Lower, g.Count.Lower)
		}
	}
	return p, len(p.Members) > 1 && p.Count.Upper < sc.Most(head.Concrete) && p.Count.Lower <= p.Count.Upper &&
		!slices.ContainsFunc(head.Concrete, func(class *types.Class) bool { return class.Ends != nil || sc.SetsApart(class) })
}

// SetsApart reports whether the scope names objects of a class, or bounds an inherited feature for it alone.
func (sc *Scope) SetsApart(class *types.Class) bool {
	members := slices.AppendSeq(slices.Collect(maps.Keys(sc.Values)), maps.Keys(sc.Sizes))
	return sc.Pins(class) || len(sc.Names[class]) > 0 ||
		slices.ContainsFunc(members, func(m Member) bool { return m.Class != m.Feature.Owner && class.Is(m.Class) })
}

// slots returns how many slots may hold an instance of a class, given some pools.
func (sc *Scope) slots(class *types.Class, pools []Pool) int {
	n := sc.Most(class.Concrete)
	for _, p := range pools {
		if shared := seq.Filter(class.Concrete, func(concrete *types.Class) bool { return concrete.Is(p.Head) }); len(shared) > 0 {
			n += p.Count.Upper - sc.Most(shared)
		}
	}
	return n
}

// choicesAround estimates the links and values that the instances of a class have or are the targets of.
func (sc *Scope) choicesAround(head *types.Class, pools []Pool) (choices int) {
	for _, f := range sc.Model.Stored() {
		switch {
		case !sc.matters(f):
		case f.Target() != nil && (head.Overlaps(f.Owner) || head.Overlaps(f.Target())):
			choices += sc.slots(f.Owner, pools) * sc.slots(f.Target(), pools)
		case head.Overlaps(f.Owner):
			choices += sc.slots(f.Owner, pools)
		}
	}
	return choices
}
