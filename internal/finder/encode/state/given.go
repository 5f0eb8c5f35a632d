package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A place is a feature of a slot.
type place struct {
	owner   *Slot
	feature *types.Feature
}

// given is what the links and settings of the scope say about the candidate links.
type given struct {
	named   map[string]*Slot
	targets map[place][]*Slot // by name
	held    map[*Slot]bool    // by a containment link
}

// at returns a slot, or nil if the scope has no room for it.
func (s *State) at(where scope.Slot) *Slot {
	if slots := s.ofClass[where.Class]; where.Index < len(slots) {
		return slots[where.Index]
	}
	return nil
}

func (s *State) noteGiven() {
	g := given{map[string]*Slot{}, map[place][]*Slot{}, map[*Slot]bool{}}
	for class, kept := range s.scope.Kept {
		for _, o := range s.ofClass[class][:min(kept, len(s.ofClass[class]))] {
			g.named[o.Object.Name] = o
		}
	}
	note := func(from *Slot, f *types.Feature, to *Slot) {
		if from != nil && f != nil && to != nil {
			g.targets[place{from, f}], g.held[to] = append(g.targets[place{from, f}], to), g.held[to] || f.Containment
		}
	}
	both := func(from *Slot, f *types.Feature, to *Slot) {
		note(from, f, to)
		note(to, f.Opposite, from)
	}
	for _, link := range s.scope.Links {
		both(s.at(link.From), link.Feature, s.at(link.To))
	}
	for _, setting := range s.scope.Settings {
		for _, v := range setting.Values() {
			if o, ok := v.(*value.Object); ok && setting.Feature.Target() != nil {
				both(s.at(setting.Slot), setting.Feature, g.named[o.Name])
			}
		}
	}
	for end, targets := range g.targets {
		slices.SortFunc(targets, byName)
		g.targets[end] = slices.Compact(targets)
	}
	s.given = g
}

// full reports whether the given links leave f, which may be nil, no room for another link in a slot.
func (s *State) full(o *Slot, f *types.Feature) bool {
	return len(s.given.targets[place{o, f}]) > 0 && !s.scope.Mult(f).Many()
}

// pin demands the objects, links and values that the scope gives.
func (s *State) pin() {
	for _, where := range s.scope.Pinned() {
		if s.at(where) == nil {
			s.Require(no)
			return
		}
		s.Require(s.at(where).Exists)
	}
	for _, link := range s.scope.Links {
		s.Require(s.holdsAll(s.at(link.From), link.Feature, []value.Value{s.at(link.To).Object}))
	}
	for _, setting := range s.scope.Settings {
		wanted := value.ReplaceObjects(setting.Value, func(o *value.Object) value.Value { return s.given.named[o.Name].Object })
		if o, f := s.at(setting.Slot), setting.Feature; setting.AtLeast {
			s.Require(s.holdsAll(o, f, wanted.(*value.Collection).Elems))
		} else {
			held := s.Read(o, f)
			s.Require(s.sym.And(held.Invalid.Not(), s.sym.Equals(s.sym.AssumeValid(held), s.sym.Constant(wanted))))
		}
	}
}

// holdsAll returns whether values are among those of a feature, in their order if it has one.
func (s *State) holdsAll(o *Slot, f *types.Feature, values []value.Value) lit {
	e, ordered := s.sym, f.Mult.Many() && f.Kind.Ordered()
	var demands []lit
	switch held := s.Read(o, f); {
	case isLinked(f):
		a := s.association(f)
		var previous *Slot
		for i, v := range values {
			to := s.Slots[sym.The[sym.Atoms](e.Constant(v))[0].Value]
			demands = append(demands, linkTo(a.from(o, f), to), circuit.Bool(!slices.Contains(values[:i], v)))
			if ordered && i > 0 {
				demands = append(demands, a.precedes(f, o, previous, to))
			}
			previous = to
		}
	case !f.Mult.Many():
		return no // several values of an attribute that has one
	case ordered:
		// matched says, for each k, whether the first k values are among the elements so far.
		matched := append([]lit{yes}, make([]lit, len(values))...)
		for _, elem := range sym.The[*sym.Collection](held).Elems {
			for k, v := range slices.Backward(values) {
				matched[k+1] = e.Or(matched[k+1], e.And(matched[k], elem.When, e.Equals(elem.Value, e.Constant(v))))
			}
		}
		return matched[len(values)]
	default:
		needed := map[value.Key]int64{}
		for _, v := range values {
			needed[value.KeyOf(v)]++
			demands = append(demands, e.LessOrEqual(e.Const(needed[value.KeyOf(v)]), e.Occurrences(sym.The[*sym.Collection](held), e.Constant(v))))
		}
	}
	return e.And(demands...)
}
