package blocks

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A block has only the links that it needs, and a copy has the values of its original. A random snapshot
// gets more by small edits, each of which has to stay while what it breaks is repaired, or else is taken back.

// An account bounds the work on the edits of one feature, so that one which can hardly change does not take all the time.
type account struct {
	credit    work.Amount
	near, far repair.Odds
}

const (
	firstCredit, creditPerObject = 20_000, 800
	editTries, editPatience      = 3, 3
	// editObjects is how many new objects an edit may need, while the snapshot has room.
	editObjects = 4
)

// enrich gives optional links to the objects that have not had them.
func (w *growth) enrich() {
	objects := draw.Shuffled(w.random, w.draft.Objects[w.enriched:])
	w.enriched = len(w.draft.Objects)
	if w.random.Plain {
		return
	}
	for _, o := range objects {
		for _, f := range o.Class.Features {
			if !isDrawn(f) {
				continue
			}
			a := w.payIn(f)
			for lacking := w.random.Count(w.draft.Room(o.Class, f)) - len(o.Stored(f)); lacking > 0 && w.draft.HasRoom(o, f); lacking-- {
				w.relink(o, f, a, nil)
			}
		}
	}
}

// useTheRest has a large snapshot try once more each optional feature that no object uses, such as that of a single instance.
func (w *growth) useTheRest() {
	if w.random.Plain || len(w.draft.Objects) < scope.ManyObjects {
		return
	}
	for _, class := range w.census.classes {
		for _, f := range class.Features {
			for try := 0; try < editTries && w.draft.Values(f) == 0 && w.draft.Count(class) > 0; try++ {
				w.alter(draw.Pick(w.random, w.draft.OfClass(class)), f, nil)
			}
		}
	}
}

// alter gives a feature another value, in the place of old unless that is nil. It leaves containment alone.
func (w *growth) alter(o *value.Object, f *types.Feature, old value.Value) {
	switch {
	case old == nil && !w.draft.HasRoom(o, f):
	case isDrawn(f):
		w.relink(o, f, w.payIn(f), old)
	case f.Target() == nil && !f.Derived:
		w.redraw(o, f, w.payIn(f), old)
	}
}

// isDrawn reports whether a feature is a reference that gets random links. Of two opposites, that is the one with less room.
func isDrawn(f *types.Feature) bool {
	if f.Derived || f.Target() == nil || f.Containing() != nil {
		return false
	}
	if f.Opposite == nil {
		return true
	}
	own, other := uint(f.Mult.Hull().Upper), uint(f.Opposite.Mult.Hull().Upper) // Unbounded is then the greatest.
	return own < other || own == other && f.String() <= f.Opposite.String()
}

// vary draws the values and the links of some copies again.
func (w *growth) vary(copies []*value.Object) {
	if w.random.Plain {
		return
	}
	for _, o := range draw.Shuffled(w.random, copies) {
		for _, f := range o.Class.Features {
			for _, old := range slices.Clone(o.Stored(f)) {
				w.alter(o, f, old)
			}
			if f.Target() == nil && len(o.Stored(f)) == 0 && w.random.Count(w.draft.Room(o.Class, f)) > 0 {
				w.alter(o, f, nil)
			}
		}
	}
}

func (w *growth) payIn(f *types.Feature) *account {
	if w.accounts[f] == nil {
		w.accounts[f] = &account{credit: firstCredit}
	}
	w.accounts[f].credit += creditPerObject
	return w.accounts[f]
}

// relink adds a link, in the place of old unless that is nil. It prefers one that reaches far, for as long as those are often kept.
func (w *growth) relink(o *value.Object, f *types.Feature, a *account, old value.Value) {
	for range editTries {
		near, far := a.near.Rate(), a.far.Rate()
		isNear, kind := w.random.Float64()*(near*near+3*far*far) < near*near, &a.far
		if isNear {
			kind = &a.near
		}
		if a.credit <= 0 {
			return
		}
		kept := w.edit(o, f, a, old, func() value.Value { return w.mender.Link(o, f, isNear) })
		kind.Note(kept)
		if kept {
			return
		}
	}
}

// redraw adds a value to an attribute, in the place of old unless that is nil.
func (w *growth) redraw(o *value.Object, f *types.Feature, a *account, old value.Value) {
	for try := 0; try < editTries && a.credit > 0; try++ {
		kept := w.edit(o, f, a, old, func() value.Value {
			if v := w.random.Value(o.Class, f, interval.Interval{}); v != nil && w.draft.Add(o, f, v) {
				return v
			}
			return nil
		})
		if kept {
			return
		}
	}
}

// edit takes old out of a feature, unless it is nil, and has another value added. Repair leaves that link
// alone, but may bring the value of an attribute into line, such as a word that lacks its prefix.
func (w *growth) edit(o *value.Object, f *types.Feature, a *account, old value.Value, add func() value.Value) (kept bool) {
	d, before := w.draft, w.here()
	w.census.ceiling, w.deadline = 0, before.work+baseWork+w.usual
	if before.objects+editObjects < w.census.size {
		w.census.ceiling = before.objects + editObjects
	}
	if old == nil || d.Remove(o, f, old) {
		if v := add(); v != nil {
			if f.Target() != nil {
				defer d.Pin(o, f, v)()
			}
			kept = w.mender.Settle(editPatience)
		}
	}
	if kept {
		d.EndBlock()
	} else {
		w.backTo(before)
	}
	a.credit -= d.Work() - before.work
	return kept
}
