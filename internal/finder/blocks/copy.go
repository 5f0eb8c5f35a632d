package blocks

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Where repair cannot make a block from nothing, it starts from a copy: of a part of the draft, or of a small witness that the solver has found.

// keep gives the draft the objects, links and values that the scope demands, for good.
func (w *growth) keep() bool {
	d, sc := w.draft, w.draft.Scope
	at := func(slot scope.Slot) *value.Object {
		for d.Count(slot.Class) <= slot.Index {
			d.Create(slot.Class)
		}
		return d.OfClass(slot.Class)[slot.Index]
	}
	named := map[string]value.Value{}
	for _, slot := range sc.Pinned() {
		named[at(slot).Name] = at(slot)
	}
	settings := slices.Clone(sc.Settings)
	for _, link := range sc.Links {
		settings = append(settings, scope.Setting{Slot: link.From, Feature: link.Feature, Value: &value.Collection{Elems: []value.Value{at(link.To)}}, AtLeast: true})
	}
	for _, s := range settings {
		o := at(s.Slot)
		for _, v := range s.Values() {
			v = value.ReplaceObjects(v, func(kept *value.Object) value.Value { return named[kept.Name] })
			if isThere := s.Feature.Target() != nil && d.Has(o, s.Feature, v); isThere && s.Feature.Kind.Ordered() {
				d.MoveLast(o, s.Feature, v)
			} else if !isThere && !d.Add(o, s.Feature, v) {
				return false
			}
			d.Pin(o, s.Feature, v)
		}
		if !s.AtLeast {
			d.Pin(o, s.Feature, nil)
		}
	}
	d.Update()
	return true
}

// A copying says which object of the draft stands for each original.
type copying map[*value.Object]*value.Object

// adopt copies a whole witness into a draft that has only the objects that are kept.
func (w *growth) adopt(witness *value.Snapshot) {
	d, images := w.draft, copying{}
	for _, kept := range d.Objects {
		if o := witness.Object(kept.Name); o != nil && o.Class == kept.Class {
			images[o] = kept
		}
	}
	for _, o := range witness.Objects {
		if images[o] == nil {
			images[o] = d.Create(o.Class)
		}
	}
	if d.Scope.Root != nil {
		d.Root = images[topOf(witness)]
	}
	w.copyFeatures(witness.Objects, images, func(*value.Object) bool { return true })
}

func topOf(rooted *value.Snapshot) *value.Object {
	return seq.Find(rooted.Objects, func(o *value.Object) bool { return !o.Class.Hidden && len(o.Containers) == 0 })
}

// graft copies an example into the draft. The two share their root, the parts
// that a shared object can have only one of, and the objects for which there is no more room.
func (w *growth) graft(example *value.Snapshot) bool {
	d, images := w.draft, copying{}
	var share func(original, image *value.Object)
	share = func(original, image *value.Object) {
		images[original] = image
		for _, f := range original.Class.Features {
			if f.Containment && !f.Mult.Many() && image.Class == original.Class && len(original.Stored(f)) > 0 && len(image.Stored(f)) > 0 {
				share(original.Get(f).(*value.Object), image.Get(f).(*value.Object))
			}
		}
	}
	if d.Root != nil {
		share(topOf(example), d.Root)
	}
	for _, o := range example.Objects {
		switch peers := d.OfClass(o.Class); {
		case images[o] != nil:
		case w.census.Allows(o.Class):
			images[o] = d.Create(o.Class)
		case len(peers) == 0:
			return false
		default:
			images[o] = draw.Pick(w.random, peers)
		}
	}
	w.copyFeatures(example.Objects, images, func(image *value.Object) bool { return !d.IsSettled(image) })
	return true
}

// clone copies an object of the draft with its parts. The copy has the same container and links to the same objects, as far as those have room.
func (w *growth) clone(top *value.Object) bool {
	d, originals, images := w.draft, []*value.Object{top}, copying{}
	for i := 0; i < len(originals); i++ {
		o := originals[i]
		if !w.census.Allows(o.Class) {
			return false
		}
		images[o] = d.Create(o.Class)
		for _, f := range o.Class.Features {
			if f.Containment {
				originals = append(originals, seq.Map(o.Stored(f), func(part value.Value) *value.Object { return part.(*value.Object) })...)
			}
		}
	}
	w.copyFeatures(originals, images, func(image *value.Object) bool { return !d.IsSettled(image) })
	if len(top.Containers) > 0 && len(images[top].Containers) == 0 && d.HasRoom(top.Containers[0].Object, top.Containers[0].Feature) {
		d.Add(top.Containers[0].Object, top.Containers[0].Feature, images[top])
	}
	return true
}

// copyFeatures gives the images of some objects their values. An image that is not new only gets more links. What does not fit is left to repair.
func (w *growth) copyFeatures(originals []*value.Object, images copying, isNew func(*value.Object) bool) {
	d := w.draft
	imageOf := func(o *value.Object) value.Value { return cmp.Or(images[o], o) }
	for _, o := range originals {
		image := images[o]
		for _, f := range o.Class.Features {
			if !image.Class.Is(f.Owner) || f.Target() == nil && (!isNew(image) || len(image.Stored(f)) > 0) {
				continue
			}
			for _, v := range slices.Clone(o.Stored(f)) {
				v = value.ReplaceObjects(v, imageOf)
				other, _ := v.(*value.Object)
				switch isLink := f.Target() != nil; {
				case isLink && d.Has(image, f, other):
					if f.Kind.Ordered() && f.Mult.Many() && isNew(image) {
						d.MoveLast(image, f, other)
					}
				case !d.HasRoom(image, f):
				case !isLink || draft.Fits(image, f, other) && d.HasRoom(other, f.Opposite) && (!f.Containment || len(other.Containers) == 0):
					if mark := d.Mark(); !d.Add(image, f, v) {
						d.Undo(mark)
					}
				}
			}
		}
	}
}

// For an example that the snapshot cannot do without, the solver gets the snapshot's own budget up to firmBudget.
// For the others it gets casualBudget each, and in all solvingPerObject for each object that is grown.
const (
	firmBudget, casualBudget = 40 * work.Step, 3 * work.Step
	solvingPerObject         = work.Step / 25
)

// example returns a small valid snapshot with an instance of a class or, for the nil class, a small witness. It is nil if none has been found.
func (w *growth) example(class *types.Class) *value.Snapshot {
	if example, known := w.examples[class]; known {
		return example
	}
	if !w.goOn() || w.census.size <= scope.FewObjects && class == nil { // The solver can as well find the whole witness.
		return nil
	}
	budget := min(w.budget, firmBudget)
	if class != nil && w.draft.Count(class) >= w.census.quotas[class].Lower {
		budget = casualBudget
		if w.random.Plain && w.records[class].futile < int(methods) { // Another class may do as well.
			return nil
		}
		if w.asked+budget > solvingPerObject*work.Amount(w.grown+w.census.size) {
			return nil
		}
		w.asked += budget
	}
	p := w.problem
	q := p.Asking(p.Invariants, p.Conditions, p.Refuted)
	q.Scope, q.Bottleneck = p.Scope.Uncounted(class == nil), nil
	if class != nil {
		rooted := seq.Filter(p.Conditions, func(c *core.Constraint) bool { return c.Body == p.Scope.Rooted })
		q.Conditions, q.Refuted = slices.Concat(rooted, core.Condition(core.InstanceOf(class))), nil
		q.Invariants = seq.Filter(p.Invariants, func(c *core.Constraint) bool { return !c.OfScope })
	}
	small, uppers := q.Resolve(), map[*types.Class]int{}
	for c, r := range p.Bounds.Counts {
		uppers[c] = r.Upper
	}
	w.examples[class] = w.solve(w.ctx, small.In(small.Bounds.Within(uppers)), budget)
	return w.examples[class]
}
