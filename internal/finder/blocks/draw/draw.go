// Package draw makes up the values of attributes: plain ones, or plausible ones at random.
package draw

import (
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Source draws values of the scope for one draft.
type Source struct {
	*rand.Rand
	// Plain asks for few values, numbers near 0 and short strings.
	Plain bool

	draft    *draft.Draft
	distinct map[*types.Feature]bool
	counted  map[*types.Feature]int64 // how many distinct plain values have been drawn
	domains  map[typed]domain
	patterns map[string]*pattern
}

// typed is the values of one type in a feature.
type typed struct {
	scope.Member
	t types.Type
}

type domain struct {
	scope.Domain
	bounded bool
}

// New returns a source for a draft.
func New(d *draft.Draft, r *rand.Rand, plain bool) *Source {
	return &Source{
		Rand: r, Plain: plain, draft: d, distinct: map[*types.Feature]bool{}, counted: map[*types.Feature]int64{},
		domains: map[typed]domain{}, patterns: map[string]*pattern{},
	}
}

// OneIn is true once in n times.
func (s *Source) OneIn(n int) bool { return s.IntN(n) == 0 }

// Pick returns any item of a list that is not empty.
func Pick[T any](s *Source, items []T) T { return items[s.IntN(len(items))] }

// Shuffled returns the items in a new slice, in any order.
func Shuffled[T any](s *Source, items []T) []T {
	items = slices.Clone(items)
	s.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Distinguish makes later values of an attribute differ from those that it has, where they can.
func (s *Source) Distinguish(f *types.Feature) { s.distinct[f] = true }

// Count returns how many values to give a feature that has some room.
func (s *Source) Count(room types.Range) int {
	n := room.Lower
	if s.Plain || n == 0 && s.OneIn(3) {
		return n
	}
	for n = max(n, 1); room.Allows(n+1) && s.OneIn(2); {
		n++
	}
	if !room.Allows(n) {
		return room.Lower
	}
	return n
}

// Value returns one value of an attribute, or nil if it has none. A number lies within an interval.
func (s *Source) Value(class *types.Class, f *types.Feature, within interval.Interval) value.Value {
	s.draft.Spend(20)
	return s.ofType(scope.Member{Class: class, Feature: f}, f.Elem, within)
}

func (s *Source) ofType(m scope.Member, t types.Type, within interval.Interval) value.Value {
	switch t := t.(type) {
	case types.Collection:
		return s.collection(m, t)
	case *types.Tuple:
		return s.tuple(m, t)
	case *types.Class:
		if classes := seq.Filter(t.Concrete, func(c *types.Class) bool { return s.draft.Count(c) > 0 }); len(classes) > 0 {
			return Pick(s, s.draft.OfClass(Pick(s, classes)))
		}
		return nil
	}
	if t == types.Any {
		t = Pick(s, []types.Type{types.String, types.Integer})
	}
	d := s.domain(typed{m, t})
	if !d.bounded {
		return s.text(m.Feature)
	}
	if within != (interval.Interval{}) {
		d.Domain = d.Within(within)
	}
	if d.Grid != nil && (len(d.Listed) == 0 || s.Plain || !s.OneIn(8)) {
		return s.number(m.Feature, d.Grid).AsReal(t == types.Real)
	}
	return s.listed(m.Feature, d.Listed)
}

// listed returns one of some values for an attribute, or nil if there are none.
func (s *Source) listed(f *types.Feature, values []value.Value) value.Value {
	switch {
	case len(values) == 0:
		return nil
	case s.distinct[f]:
		first := s.IntN(len(values))
		for i := range values {
			if v := values[(first+i)%len(values)]; !s.draft.IsTaken(f, v) {
				return v
			}
		}
	case s.Plain:
		return values[0]
	}
	return Pick(s, values)
}

// domain returns the values of the scope that the constraints do not rule out.
func (s *Source) domain(key typed) domain {
	d, known := s.domains[key]
	if known {
		return d
	}
	d.Domain, d.bounded, _ = s.draft.Scope.Stored(key.Class, key.Feature, key.t)
	if !d.bounded {
		d.Domain, _ = scope.Finite(key.Feature, key.t)
	}
	d.bounded = d.bounded || key.t != types.String
	s.domains[key] = d
	return d
}

func (s *Source) collection(m scope.Member, t types.Collection) value.Value {
	var elems []value.Value
	for range s.Count(s.draft.Scope.ListSize(m.Class, m.Feature)) {
		if v := s.ofType(m, t.Elem, interval.Interval{}); v != nil {
			elems = append(elems, v)
		}
	}
	if t.Kind == types.AnyKind {
		t.Kind = types.Sequence
	}
	return value.NewCollection(t.Kind, elems)
}

func (s *Source) tuple(m scope.Member, t *types.Tuple) value.Value {
	part := func(t types.Type) value.Value {
		if v := s.ofType(m, t, interval.Interval{}); v != nil {
			return v
		}
		return value.Null
	}
	if t.Data == nil {
		return &value.Tuple{Names: t.Names(), Parts: seq.Map(t.Parts, func(p types.Part) value.Value { return part(p.Type) })}
	}
	if len(t.Data.Concrete) == 0 {
		return nil
	}
	t = Pick(s, t.Data.Concrete)
	return core.Construct(t, seq.Map(t.Data.Attributes, func(a types.Attribute) value.Value { return part(a.Type) }))
}

// Element is Value for one element of an attribute whose value is a collection.
func (s *Source) Element(class *types.Class, f *types.Feature, within interval.Interval) value.Value {
	return s.ofType(scope.Member{Class: class, Feature: f}, f.Elem.(types.Collection).Elem, within)
}
