package repair

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Plant starts a block with one object of a class, in a container if it can have one. If apart is set, that
// is a new one. The caller notes in the odds whether the block is kept, so that good containments are preferred.
func (m *Mender) Plant(class *types.Class, apart bool) (odds *Odds, planted bool) {
	m.begin(0)
	o := m.create([]*types.Class{class}, wish{})
	planted = o != nil && (apart && m.houseAnew(o, m.outline.containers[class], wish{}) || m.lodge(o, nil))
	if !planted || len(o.Containers) == 0 {
		return &Odds{}, planted
	}
	return m.oddsOf(o.Containers[0].Feature), true
}

func (m *Mender) oddsOf(containment *types.Feature) *Odds {
	if m.odds[containment] == nil {
		m.odds[containment] = &Odds{}
	}
	return m.odds[containment]
}

// Furnish gives values to the attributes of an object that have none.
func (m *Mender) Furnish(o *value.Object) {
	d := m.draft
	for _, f := range o.Class.Features {
		if f.Target() != nil || f.Derived || len(o.Stored(f)) > 0 {
			continue
		}
		for range m.random.Count(d.Room(o.Class, f)) {
			if v := m.random.Value(o.Class, f, interval.Interval{}); v != nil {
				d.Add(o, f, v) // A value that it has already is left out.
			}
		}
	}
}

// largeBlock is from how many objects a block takes those classes that need the fewest more.
const largeBlock = 8

// create makes an object of one of some classes, with its attributes but without links. It returns nil if there is no room.
func (m *Mender) create(classes []*types.Class, w wish) *value.Object {
	d := m.draft
	classes = seq.Filter(classes, func(c *types.Class) bool { return w.takes(c) && m.census.Allows(c) })
	if len(classes) == 0 || w.exact != nil {
		return nil
	}
	if young := len(d.Objects) - d.Settled; m.random.IntN(2*largeBlock) < young || m.try >= fewTries && m.random.OneIn(2) {
		classes = least(classes, m.outline.weights)
	}
	o := d.Create(m.census.Choose(classes))
	m.Furnish(o)
	return o
}

// least returns the classes with the least rank.
func least(classes []*types.Class, rank map[*types.Class]int) []*types.Class {
	best := slices.MinFunc(classes, func(a, b *types.Class) int { return rank[a] - rank[b] })
	return seq.Filter(classes, func(c *types.Class) bool { return rank[c] == rank[best] })
}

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
		holder := m.holder(o, f, wish{}, near)
		if holder != nil && m.attempt(func() bool { return m.draft.Add(holder, f, o) }) || holder == nil && m.attempt(func() bool { return m.wrap(o, f) }) {
			return true
		}
		if holder == nil && orAnew && m.random.OneIn(2) && m.houseAnew(o, []*types.Feature{f}, wish{}) {
			return true
		}
	}
	return anew()
}

// wrap puts an object in the place of a part, which becomes a part of that object. So a tree of expressions grows though it has no gaps.
func (m *Mender) wrap(o *value.Object, f *types.Feature) bool {
	d, holder := m.draft, m.anyInstance(f.Owner, wish{}, true)
	if holder == nil || holder == o || len(holder.Stored(f)) == 0 {
		return false
	}
	if m.random.IntN(d.Count(f.Target().Concrete...)) >= fewTries*d.Values(f) { // To wrap the same few places again and again would make a chain.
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
	places := 0
	for _, class := range f.Owner.Concrete {
		if upper := d.Room(class, f).Upper; upper == types.Unbounded {
			places += d.Count(class) * (d.Values(f) + 1)
		} else {
			places += d.Count(class) * upper
		}
	}
	if places <= d.Values(f) {
		return nil
	}
	for try := range maxCandidates {
		o := m.anyInstance(f.Owner, w, m.outline.nests[f]) // Recent holders would make a deep tree.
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
