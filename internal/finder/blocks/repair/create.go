package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Plant starts a block with one object of a class, in a container if it can have one. If apart is set, that is a new one.
func (m *Mender) Plant(class *types.Class, apart bool) bool {
	m.begin(0)
	return m.attempt(func() bool {
		o := m.create([]*types.Class{class}, wish{})
		return o != nil && (apart && m.houseAnew(o, m.outline.containers[class], wish{}) || m.lodge(o, nil))
	})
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

// house puts an object into one of some containments. Each is as likely, and so is each of its holders, which gives bushy trees.
func (m *Mender) house(o *value.Object, features []*types.Feature, near *value.Object, orAnew bool) bool {
	anew := func() bool { return orAnew && m.houseAnew(o, features, wish{}) }
	if m.try >= fewTries && m.random.OneIn(2) && anew() {
		return true
	}
	if m.random.OneIn(2) {
		near = nil
	}
	for _, f := range draw.Shuffled(m.random, features) {
		holder := m.holder(o, f, wish{}, near)
		if holder != nil && m.attempt(func() bool { return m.draft.Add(holder, f, o) }) {
			return true
		}
	}
	return anew()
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
		if o := m.candidate(near, f.Owner, w, near != nil && try < fewTries, fits); fits(o) {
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
