package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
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
