package soil

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A mirror is the snapshot on which a script's expressions are evaluated. It is updated lazily: a change is copied to
// it only when an expression can read it. So a line costs what it reads, and not the whole state.
type mirror struct {
	editor  *value.Editor
	stale   map[*types.Feature][]*slot
	toggled []*value.Object // an entry for each object that was created or destroyed since the last update
}

func newMirror() mirror {
	return mirror{editor: &value.Editor{Snapshot: &value.Snapshot{}}, stale: map[*types.Feature][]*slot{}}
}

func (m *mirror) change(s *slot) {
	if !s.stale {
		s.stale, m.stale[s.feature] = true, append(m.stale[s.feature], s)
	}
}

// changeOpposite notes that s has gained or lost an object.
func (m *mirror) changeOpposite(s *slot, held *object) {
	if back := s.feature.Opposite; back != nil {
		m.change(held.slot(back))
	}
}

// stateFor returns the mirror, up to date in all that e can read.
func (w *world) stateFor(e core.Expr) *value.Snapshot {
	visit := func(e core.Expr) {
		switch e := e.(type) {
		case *core.Navigate:
			w.refresh(e.Feature)
		case *core.Builtin:
			switch e.Op.ID {
			case library.AllInstances:
				w.refreshObjects()
			case library.Container, library.Contents:
				for f := range w.stale {
					if f.Containment {
						w.refresh(f)
					}
				}
			}
		}
	}
	core.Walk(e, visit)
	for _, op := range core.Reachable([]core.Expr{e}) {
		core.Walk(op.Body, visit)
	}
	w.editor.Commit()
	return w.editor.Snapshot
}

func (m *mirror) refreshObjects() {
	for _, handle := range m.toggled {
		if m.editor.Has(handle) {
			m.editor.Remove(handle)
		} else {
			m.editor.Insert(handle)
		}
	}
	m.toggled = nil
}

func (w *world) refresh(f *types.Feature) {
	for _, s := range w.stale[f] {
		s.stale = false
		w.editor.Set(s.owner.handle, f, w.withImplied(s))
	}
	delete(w.stale, f)
}

func handleOf(o *object) value.Value { return o.handle }

// withImplied returns the values of a slot with those that follow from the opposite end, as [value.Snapshot.Finish] adds them.
func (w *world) withImplied(s *slot) []value.Value {
	if s.owner.gone {
		return nil
	}
	values := w.given(s, handleOf)
	back := seq.Filter(s.owner.heldBy, func(holder *slot) bool { return holder.feature == s.feature.Opposite })
	if len(back) == 0 {
		return values
	}
	slices.SortFunc(back, func(a, b *slot) int { return value.CompareNames(a.owner.handle.Name, b.owner.handle.Name) })
	held := map[value.Value]int{}
	for _, v := range values {
		held[v]++
	}
	for _, holder := range back {
		times := 0
		for _, v := range w.given(holder, handleOf) {
			if v != value.Value(s.owner.handle) {
				continue
			}
			times++
			if times > held[holder.owner.handle] {
				held[holder.owner.handle], values = times, append(values, holder.owner.handle)
			}
		}
	}
	return values
}
