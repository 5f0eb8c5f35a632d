package state

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Bounds say what the fields of labelled objects can hold, by names such as node3.left. Any other field can hold anything.
type Bounds map[string]Range

// A Range is what a field can hold where its object exists.
type Range struct {
	// Values are null, the names of objects, Integers, Booleans and literals, ascending as texts.
	Values []string `json:"values"`
	// Others says that it can hold any value other than null, too.
	Others bool `json:"others,omitempty"`
}

const null = "null"

func fieldName(o *Slot, f *types.Feature) string { return o.Object.Name + "." + f.Name }

// Confine takes all that some bounds rule out away from the state, before anything reads it.
func (s *State) Confine(b Bounds) { s.tight = b }

func (s *State) rangeOf(o *Slot, f *types.Feature) (Range, bool) {
	if len(s.tight) == 0 || o.Object.Class.Feature(f.Name) != f {
		return Range{}, false
	}
	r, bounded := s.tight[fieldName(o, f)]
	return r, bounded
}

func (s *State) mayHold(o *Slot, f *types.Feature, v string) bool {
	r, bounded := s.rangeOf(o, f)
	return !bounded || r.Others && v != null || slices.Contains(r.Values, v)
}

func (s *State) mayLink(from *Slot, f *types.Feature, to *Slot) bool {
	return len(s.tight) == 0 || s.mayHold(from, f, to.Object.String()) && (f.Opposite == nil || s.mayHold(to, f.Opposite, from.Object.String()))
}

// within is whole for one slot, with only the values that the bounds leave to it.
func (m Maker) within(o *Slot) *sym.Value {
	r, bounded := m.rangeOf(o, m.feature)
	if !bounded {
		return m.contents(o.Exists)
	}
	if !r.Others {
		m.only = &r
	}
	switch {
	case !slices.Contains(r.Values, null):
		return m.One(m.feature.Elem, o.Exists)
	case len(r.Values) == 1 && !r.Others:
		return m.sym.Null
	}
	return m.contents(o.Exists)
}

// listed returns the values in the range, out of those of a Boolean or an enumeration.
func (r *Range) listed(t types.Type, all []value.Value) (values []value.Value) {
	if t != types.Integer {
		return slices.DeleteFunc(slices.Clone(all), func(v value.Value) bool { return !slices.Contains(r.Values, v.String()) })
	}
	for _, text := range r.Values {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			values = append(values, value.Int(n))
		}
	}
	return values
}

// With returns the range with some more values.
func (r Range) With(values ...string) Range {
	for _, v := range values {
		if i, has := slices.BinarySearch(r.Values, v); !has && (!r.Others || v == null) {
			r.Values = slices.Insert(slices.Clone(r.Values), i, v)
		}
	}
	return r
}

// Widened returns the range with all values other than null.
func (r Range) Widened() Range { return Range{Others: true}.With(r.Values...) }
