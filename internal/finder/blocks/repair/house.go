package repair

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// lodge puts a new object into a container, often near another object if that is not nil. It reports false if the root demands one in vain.
func (m *Mender) lodge(o, near *value.Object) bool {
	d, features := m.draft, m.outline.containers[o.Class]
	switch {
	case len(o.Containers) > 0:
	case d.IsOrphan(o):
		return m.house(o, features, near, true)
	case !m.random.Plain && len(features) > 0 && !m.random.OneIn(12):
		m.house(o, features, near, false)
	}
	return true
}

// crowded is from what fill a random snapshot makes new containers, so that they are not all full.
const crowded = 0.6

// house puts an object into one of some containments. Each holder is as likely, which gives bushy trees.
func (m *Mender) house(o *value.Object, features []*types.Feature, near *value.Object, orAnew bool) bool {
	anew := func() bool { return orAnew && m.houseAnew(o, features, wish{}) }
	if m.try >= fewTries && m.random.OneIn(2) && anew() {
		return true
	}
	for _, c := range m.someBroken() { // An object that lacks such a part comes first.
		lacks := func(f *types.Feature) bool {
			return c.Rule == nil && c.Self.Class.Is(f.Owner) && m.draft.Misfit(c.Self, f) > 0 && m.random.OneIn(2)
		}
		if i := slices.IndexFunc(features, lacks); i >= 0 && m.attempt(func() bool { return m.draft.Add(c.Self, features[i], o) }) {
			return true
		}
	}
	if m.random.OneIn(2) {
		near = nil
	}
	turns := map[*types.Feature]float64{}
	for _, f := range features {
		turns[f] = m.random.ExpFloat64() / m.oddsOf(f).Rate()
	}
	for _, f := range slices.SortedStableFunc(slices.Values(features), func(f, g *types.Feature) int { return cmp.Compare(turns[f], turns[g]) }) {
		if fill := m.fill(f); orAnew && !m.random.Plain && f.Mult.Many() && fill < 1 && fill > crowded+m.random.Float64()*(1-crowded) &&
			m.houseAnew(o, []*types.Feature{f}, wish{}) {
			return true
		}
		holder := m.holder(o, f, wish{}, near)
		if holder != nil && m.attempt(func() bool { return m.draft.Add(holder, f, o) }) || holder == nil && m.makeRoom(o, f, orAnew) {
			return true
		}
	}
	return anew() || orAnew && anyOf(m, features, func(f *types.Feature) bool { return m.wrap(o, f) })
}

// makeRoom now and then gives an object a place in a containment that is full. It
// seldom wraps a part of one that has few, since that would make a chain above the rest.
func (m *Mender) makeRoom(o *value.Object, f *types.Feature, orAnew bool) bool {
	share := fewTries * float64(m.draft.Values(f)) / float64(m.draft.Count(f.Target().Concrete...))
	return m.random.Float64() < share*share && m.attempt(func() bool { return m.wrap(o, f) }) ||
		orAnew && m.random.OneIn(2) && m.houseAnew(o, []*types.Feature{f}, wish{})
}

// wrap puts an object in the place of a part, which becomes a part of that object. So a tree of expressions grows though it has no gaps.
func (m *Mender) wrap(o *value.Object, f *types.Feature) bool {
	d, holder := m.draft, m.anyHolder(f, wish{})
	if holder == nil || holder == o || len(holder.Stored(f)) == 0 {
		return false
	}
	part := draw.Pick(m.random, holder.Stored(f)).(*value.Object)
	gaps := seq.Filter(m.outline.containers[part.Class], func(g *types.Feature) bool { return o.Class.Is(g.Owner) && d.HasRoom(o, g) })
	defer func(was bool) { d.Anchored = was }(d.Anchored)
	d.Anchored = false
	return len(gaps) > 0 && d.Add(o, draw.Pick(m.random, gaps), part) && d.Add(holder, f, o)
}

// holder returns an object that is wanted and has room for a part in f, or nil.
func (m *Mender) holder(part *value.Object, f *types.Feature, w wish, near *value.Object) *value.Object {
	d := m.draft
	fits := func(o *value.Object) bool {
		return o != nil && o != part && o.Class.Is(f.Owner) && d.HasRoom(o, f) && !d.Has(o, f, part) && w.has(o)
	}
	if w.exact != nil {
		if o, _ := w.exact.(*value.Object); fits(o) {
			return o
		}
		return nil
	}
	if m.fill(f) >= 1 {
		return nil
	}
	for try := range maxCandidates {
		o := m.anyHolder(f, w)
		if near != nil && try < fewTries || len(w.hints) > 0 {
			o = m.candidate(near, f.Owner, w, true, fits)
		}
		if fits(o) {
			return o
		}
	}
	for _, class := range f.Owner.Concrete { // Few have room, so it goes through all.
		holders := d.OfClass(class)
		for i, first := 0, m.random.IntN(len(holders)+1); i < len(holders) && w.test == nil; i++ {
			d.Spend(1)
			if o := holders[(first+i)%len(holders)]; fits(o) {
				return o
			}
		}
	}
	return nil
}

// fill returns the share of the places in a containment that are taken. It is 1 if there are none.
func (m *Mender) fill(f *types.Feature) float64 {
	d, places := m.draft, 0
	for _, class := range f.Owner.Concrete {
		upper := d.Room(class, f).Upper
		if upper == types.Unbounded && d.Count(class) > 0 {
			return 0
		}
		places += d.Count(class) * upper
	}
	if places == 0 {
		return 1
	}
	return float64(d.Values(f)) / float64(places)
}

// anyHolder returns an instance of the owner of a containment, or nil. Where parts nest, it mostly takes the higher of two, which keeps trees shallow.
func (m *Mender) anyHolder(f *types.Feature, w wish) *value.Object {
	nests := m.outline.nests[f]
	first := m.anyInstance(f.Owner, w, nests)
	if first == nil || !nests || m.random.OneIn(2) {
		return first
	}
	second := m.anyInstance(f.Owner, w, nests)
	for a, b := first, second; len(a.Containers) > 0; a, b = a.Containers[0].Object, b.Containers[0].Object {
		if len(b.Containers) == 0 {
			return second
		}
	}
	return first
}

// houseAnew makes a container for an object. A long chain of new containers turns towards the root.
func (m *Mender) houseAnew(o *value.Object, features []*types.Feature, w wish) bool {
	owners := seq.Filter(seq.FlatMap(features, func(f *types.Feature) []*types.Class { return f.Owner.Concrete }), m.census.Allows)
	if len(owners) > 0 && m.random.IntN(largeBlock) < len(m.draft.Objects)-m.draft.Settled {
		owners = least(owners, m.outline.depths)
	}
	return m.attempt(func() bool {
		holder := m.create(owners, w)
		if holder == nil {
			return false
		}
		f := draw.Pick(m.random, seq.Filter(features, func(f *types.Feature) bool { return holder.Class.Is(f.Owner) }))
		return m.draft.Add(holder, f, o) && m.lodge(holder, nil) && w.grant(holder)
	})
}
