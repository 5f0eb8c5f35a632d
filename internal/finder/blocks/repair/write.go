package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxCandidates bounds the values that are looked at for one edit.
const maxCandidates = 12

// write gives a feature one more value that is wanted, or another if it is single-valued.
func (m *Mender) write(o *value.Object, f *types.Feature, w wish) bool {
	d := m.draft
	switch {
	case f.Target() == nil:
		return m.writeAttribute(o, f, w)
	case w.exact != nil:
		return w.mayHave(w.exact) && d.Add(o, f, w.exact) && w.grant(w.exact)
	case f.Opposite != nil && f.Opposite.Containment && w.test == nil && w.kinds == nil:
		return m.house(o, []*types.Feature{f.Opposite}, o, true)
	}
	anew := func() bool {
		classes := slices.Clone(f.Target().Concrete)
		for try := 0; try < fewTries && len(classes) > 0; try++ { // The instances of one class may be unable to pass the test.
			mark, other := d.Mark(), m.create(classes, w)
			if other == nil {
				break
			}
			if d.Add(o, f, other) && m.lodge(other, o) && w.grant(other) {
				return true
			}
			d.Undo(mark)
			classes = slices.DeleteFunc(classes, func(c *types.Class) bool { return c == other.Class })
		}
		return false
	}
	link := func(other *value.Object) func() bool {
		return func() bool { return other != nil && d.Add(o, f, other) && w.grant(other) }
	}
	if f.Containment && (m.try < fewTries || m.random.OneIn(2)) && m.attempt(anew) {
		return true
	}
	best, second := m.partner(o, f, w, m.random.OneIn(3))
	switch {
	case best == nil:
		return m.either(2, link(second), anew)
	case m.try < fewTries:
		return m.attempt(link(best)) || m.attempt(anew)
	}
	return m.either(3, link(best), anew)
}

func (m *Mender) writeAttribute(o *value.Object, f *types.Feature, w wish) bool {
	if w.distinct || f.Mult.Many() && !f.Repeats() && len(o.Stored(f)) > 0 {
		m.random.Distinguish(f)
	}
	v := m.invent(w, f, func() value.Value { return m.random.Value(o.Class, f, w.span) })
	if v == nil && w.mend != nil { // It may be mended in its place.
		v = m.random.Value(o.Class, f, w.span)
	}
	return v != nil && m.draft.Add(o, f, v) && w.grant(v)
}

// invent returns a value that is wanted, from the wish itself or from a source for the attribute f, or nil. f may be nil.
func (m *Mender) invent(w wish, f *types.Feature, next func() value.Value) value.Value {
	if w.exact != nil {
		return w.exact
	}
	for _, hint := range draw.Shuffled(m.random, m.some(w.hints)) {
		if w.has(hint) {
			return hint
		}
	}
	for range maxCandidates {
		v := next()
		if v == nil || w.has(v) {
			return v
		}
		if f != nil && m.random.Plain { // Otherwise the next would be the same.
			m.random.Distinguish(f)
		}
	}
	return nil
}

// partner looks for an object to link to, near the first or anywhere. The best is wanted and has room
// for the link. The second lacks one of those, which later edits may mend. Either may be nil.
func (m *Mender) partner(o *value.Object, f *types.Feature, w wish, near bool) (best, second *value.Object) {
	d := m.draft
	fits := func(other *value.Object) bool {
		return other != nil && w.takes(other.Class) && draft.Fits(o, f, other) && !d.Has(o, f, other) && (other != o || f.Containing() == nil)
	}
	if f.Opposite != nil { // An object that lacks such a link comes first.
		for _, c := range m.someBroken() {
			if fits(c.Self) && (c.Rule == nil && d.Misfit(c.Self, f.Opposite) > 0 || d.HasRoom(c.Self, f.Opposite) && m.random.OneIn(6)) && w.has(c.Self) {
				return c.Self, nil
			}
		}
	}
	for try := range maxCandidates {
		other := m.candidate(o, f.Target(), w, near == (try < maxCandidates/2), fits)
		if !fits(other) {
			continue
		}
		hasRoom := d.HasRoom(other, f.Opposite) && (!f.Containment || len(other.Containers) == 0)
		isWanted := w.has(other)
		if hasRoom && isWanted {
			return other, nil
		}
		if isWanted || w.mend != nil && second == nil {
			second = other
		}
	}
	return nil, second
}

// someBroken returns the broken checks in any order, or some of them if they are many.
func (m *Mender) someBroken() []*draft.Check {
	broken := m.draft.Broken()
	return draw.Shuffled(m.random, broken[:min(len(broken), 4*maxCandidates)])
}

// candidate returns an object that is likely to fit: a hint, one that the block has touched, one near an object, or any. It may be nil.
func (m *Mender) candidate(o *value.Object, class *types.Class, w wish, near bool, fits func(*value.Object) bool) *value.Object {
	d := m.draft
	d.Spend(8)
	switch touched := d.Touched(); {
	case len(w.hints) > 0 && !m.random.OneIn(4):
		other, _ := draw.Pick(m.random, w.hints).(*value.Object)
		return other
	case near && len(touched) > 1 && m.random.OneIn(3):
		return draw.Pick(m.random, touched)
	case near && o != nil:
		return m.walk(o, fits)
	}
	return m.anyInstance(class, w, false)
}

// anyInstance returns any object of a class that a wish takes, or nil. Unless evenly is set, it prefers recent ones.
func (m *Mender) anyInstance(class *types.Class, w wish, evenly bool) *value.Object {
	var chosen []*value.Object
	total := 0
	for _, c := range class.Concrete {
		if objects := m.draft.OfClass(c); len(objects) > 0 && w.takes(c) {
			total += len(objects)
			if m.random.IntN(total) < len(objects) {
				chosen = objects
			}
		}
	}
	if chosen == nil {
		return nil
	}
	if objects := len(m.draft.Objects); objects > recentObjects && !evenly && !m.random.OneIn(farOdds) {
		chosen = chosen[len(chosen)-1-len(chosen)*recentObjects/objects:]
	}
	return draw.Pick(m.random, chosen)
}

// In a large draft most links lead to one of the recentObjects, and one in farOdds to any. Repair
// then works on what the processor has in its cache, and the oldest objects do not become hubs.
const recentObjects, farOdds = 2000, 8

// maxWalk is how many links a walk follows.
const maxWalk = 8

// walk follows links and containers at random, and returns the first object after its start that fits, or nil.
func (m *Mender) walk(start *value.Object, fits func(*value.Object) bool) *value.Object {
	at := start
	for range maxWalk {
		next, ways := at, 0
		if len(at.Containers) > 0 {
			next, ways = at.Containers[0].Object, 1
		}
		for _, f := range m.outline.references[at.Class] {
			if stored := at.Stored(f); len(stored) > 0 {
				ways++
				if m.random.OneIn(ways) {
					next = draw.Pick(m.random, stored).(*value.Object)
				}
			}
		}
		m.draft.Spend(2 + ways)
		at = next
		if at != start && fits(at) {
			return at
		}
	}
	return nil
}

// Link gives a reference one more value, near the object or anywhere, and returns it or nil. It makes no object and takes no other's place.
func (m *Mender) Link(o *value.Object, f *types.Feature, near bool) value.Value {
	m.begin(0)
	other, _ := m.partner(o, f, wish{}, near)
	if other == nil || !m.attempt(func() bool { return m.draft.Add(o, f, other) }) {
		return nil
	}
	return other
}
