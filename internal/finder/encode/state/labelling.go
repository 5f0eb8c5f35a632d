package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Canonical labelling, the symmetry breaking for the state in which an operation is called.
//
// Class by class, objects get their slots in the order in which a breadth-first search finds them: from the receiver,
// from the objects of earlier classes, and from those of their own class. When it finds no more, it starts again at an
// argument, at an object that a later class links to, or at any that is left. Every snapshot can be renamed in this
// way, so none is lost. A structure of one class with single-valued references has just one such naming.

// A Labelling says how to label the state for the calls of one step.
type Labelling struct {
	Receivers []*types.Class
	// Features are those that the search follows, and those that Bounds may be about.
	Features []*types.Feature
	// Visible holds the concrete classes whose objects matter even if the search from the
	// receiver, the arguments and other such objects does not find them. Of the other classes
	// such objects are left out, or left blank if the scope demands them.
	Visible map[*types.Class]bool
	// Ranking is passed on to [circuit.Circuit], since a program that follows links compares the same numbers in many places.
	Ranking int
}

// Label prepares the state for a labelling, before anything reads it. It returns the
// classes that it labels: those whose objects nothing tells apart by their names.
func (s *State) Label(l *Labelling) (labelled []*types.Class) {
	s.labelling, s.sym.Ranking = l, l.Ranking
	for _, class := range s.scope.Model.Classes {
		if len(s.ofClass[class]) > 0 && !s.sym.Precision.OrderRead[class] && !s.scope.Pins(class) {
			s.broken[class], labelled = true, append(labelled, class)
		}
	}
	return labelled
}

// MayReceive reports whether the labelling lets the receiver be in a slot.
func (s *State) MayReceive(o *Slot) bool {
	return s.labelling == nil || !s.broken[o.Object.Class] || o.index == 0
}

// followedFeatures returns the references of a class that the search follows.
func (s *State) followedFeatures(class *types.Class) []*types.Feature {
	return seq.Filter(class.Features, func(f *types.Feature) bool { return isLinked(f) && slices.Contains(s.labelling.Features, f) })
}

// followed returns the links of a slot that the search follows, feature by feature.
func (s *State) followed(o *Slot) [][]Link {
	return seq.Map(s.followedFeatures(o.Object.Class), func(f *types.Feature) []Link { return s.association(f).from(o, f) })
}

// searchOrder returns the classes as a breadth-first search from the receiver finds them, and then the others.
func (s *State) searchOrder() (order []*types.Class) {
	next := func(class *types.Class) []*types.Class {
		if len(s.ofClass[class]) == 0 || slices.Contains(order, class) {
			return nil
		}
		return seq.FlatMap(s.followedFeatures(class), func(f *types.Feature) []*types.Class { return f.Target().Concrete })
	}
	visit := func(roots ...*types.Class) { order = seq.AppendNew(order, graph.Reachable(roots, next)...) }
	visit(s.labelling.Receivers...)
	for _, class := range s.scope.Model.Classes {
		visit(class)
	}
	return seq.Filter(order, func(class *types.Class) bool { return len(s.ofClass[class]) > 0 })
}

// LabelFrom demands the labelling for the receiver and the arguments of a call.
func (s *State) LabelFrom(args []*sym.Value, hasReceiver bool) {
	var first [][]Link
	last := seq.Map(args, s.Targets)
	if hasReceiver {
		first, last = last[:1], last[1:]
	}
	order := s.searchOrder()
	rows := func(classes []*types.Class) [][]Link { return seq.FlatMap(s.ofClasses(classes), s.followed) }
	for i, class := range order {
		if s.broken[class] {
			s.labelClass(class, slices.Concat(first, rows(order[:i])), slices.Concat(last, rows(order[i+1:])))
		}
	}
}

// labelClass demands that the slots of a class are found in their order: through the cells in before, and then through
// their own. The cells in after only show that an object is reachable.
func (s *State) labelClass(class *types.Class, before, after [][]Link) {
	e, slots := s.sym, s.ofClass[class]
	found := make([]lit, len(slots))
	// visit marks the targets of a cell as found. If ordered is set, none after first is found before its predecessor.
	visit := func(cell []Link, first int, ordered bool) {
		cell = slices.DeleteFunc(slices.Clone(cell), func(l Link) bool { return l.To.Object.Class != class || l.To.index < first })
		for _, l := range cell {
			found[l.To.index] = e.Or(found[l.To.index], l.When)
		}
		for _, l := range cell {
			if ordered && l.To.index > first {
				s.Require(e.Implies(l.When, found[l.To.index-1]))
			}
		}
	}
	for _, cell := range before {
		visit(cell, 0, true)
	}
	for i, o := range slots {
		for _, cell := range s.followed(o) {
			visit(cell, i+1, true)
		}
	}
	if s.labelling.Visible[class] {
		return
	}
	for _, cell := range after {
		visit(cell, 0, false)
	}
	for i, o := range slots {
		s.Require(e.Or(o.Exists.Not(), found[i], e.And(circuit.Bool(o.Exists == yes), s.blank(o))))
	}
}

// blank returns where an object that has to exist holds nothing in the optional features of the labelling.
func (s *State) blank(o *Slot) lit {
	var empty []lit
	for _, f := range s.labelling.Features {
		if o.Exists == yes && o.Object.Class.Is(f.Owner) && s.scope.MinCount(o.Object.Class, f) == 0 && (isLinked(f) || !f.Mult.Many()) {
			if cell := s.Read(o, f); f.Mult.Many() {
				empty = append(empty, s.sym.IsEmpty(sym.The[*sym.Collection](cell)))
			} else {
				empty = append(empty, cell.Null)
			}
		}
	}
	return s.sym.And(empty...)
}
