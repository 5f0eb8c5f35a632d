package scope

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Room returns how few and how many values f can have in an instance of class.
func (sc *Scope) Room(class *types.Class, f *types.Feature) types.Range {
	r := types.Range{Lower: sc.MinCount(class, f), Upper: sc.Mult(f).Hull().Upper}
	if _, given := sc.Size(class, f); f.Mult.Many() && (given || f.Target() == nil || f.Repeats()) {
		if most := sc.ListSize(class, f).Upper; r.Upper == types.Unbounded || most < r.Upper {
			r.Upper = most
		}
	}
	return r
}

// Admits reports whether a snapshot that no solver has made is in the scope. The
// default length of strings plays no part, since it bounds only what a solver spells.
func (sc *Scope) Admits(s *value.Snapshot) bool {
	counts, strings := map[*types.Class]int{}, map[value.Value]bool{}
	for _, o := range s.Objects {
		counts[o.Class]++
		for _, f := range o.Class.Features {
			stored := o.Stored(f)
			if !f.Derived && !sc.Room(o.Class, f).Allows(len(stored)) {
				return false
			}
			for _, v := range stored {
				if f.Target() == nil && !sc.Holds(o.Class, f, v) {
					return false
				}
				if sc.DistinctStrings > 0 {
					noteStrings(v, strings)
				}
			}
		}
	}
	for class, r := range sc.Counts {
		if !r.Allows(counts[class]) {
			return false
		}
	}
	return len(strings) <= sc.DistinctStrings && sc.keeps(s) && seq.All(sc.Groups, func(g Group) bool {
		total := 0
		for _, class := range g.Classes {
			total += counts[class]
		}
		return g.Count.Allows(total)
	})
}

// FixingLength returns the scope in which the default length of strings, if the query has any use for it, binds as if it were given.
func (sc *Scope) FixingLength() *Scope {
	if !sc.HasLength(0) {
		return sc
	}
	fixed, spec := *sc, *sc.Spec
	fixed.Spec, spec.Length = &spec, new(sc.StringLength())
	return &fixed
}

func noteStrings(v value.Value, strings map[value.Value]bool) {
	if _, ok := v.(value.String); ok {
		strings[v] = true
	}
	for _, part := range value.Inside(v) {
		noteStrings(part, strings)
	}
}

// Holds reports whether v can be one of the values of an attribute in an instance of class.
func (sc *Scope) Holds(class *types.Class, f *types.Feature, v value.Value) bool {
	return sc.holdsAs(class, f, f.Elem, v)
}

func (sc *Scope) holdsAs(class *types.Class, f *types.Feature, t types.Type, v value.Value) bool {
	switch v := v.(type) {
	case *value.Collection:
		c, ok := t.(types.Collection)
		return ok && sc.ListSize(class, f).Allows(len(v.Elems)) && seq.All(v.Elems, func(x value.Value) bool { return sc.holdsAs(class, f, c.Elem, x) })
	case *value.Tuple:
		tuple, ok := t.(*types.Tuple)
		return ok && slices.EqualFunc(v.Parts, tuple.Parts, func(x value.Value, part types.Part) bool { return sc.holdsAs(class, f, part.Type, x) })
	case *value.Object:
		return true
	}
	if v == value.Null {
		return !sc.Defined[f]
	}
	if t == types.Any {
		t = value.TypeOf(v)
	}
	d, bounded, _ := sc.Domain(class, f, t)
	if text, isString := v.(value.String); isString && !bounded && sc.Length != nil && sc.asked.spells {
		return sc.Length.Allows(utf8.RuneCountInString(string(text)))
	}
	return !bounded || d.Has(v)
}

// keeps reports whether a snapshot has the objects, links and values that the scope gives.
func (sc *Scope) keeps(s *value.Snapshot) bool {
	at := func(slot Slot) *value.Object {
		name := slot.Class.Stem() + strconv.Itoa(slot.Index+1)
		if slot.Index < len(sc.Names[slot.Class]) {
			name = sc.Name(slot)
		}
		if o := s.Object(name); o != nil && o.Class == slot.Class {
			return o
		}
		return nil
	}
	return seq.All(sc.Pinned(), func(slot Slot) bool { return at(slot) != nil }) &&
		seq.All(sc.Links, func(l Link) bool { return slices.Contains(at(l.From).Stored(l.Feature), value.Value(at(l.To))) }) &&
		seq.All(sc.Settings, func(setting Setting) bool {
			stored, wanted := at(setting.Slot).Stored(setting.Feature), seq.Map(setting.Values(), s.Own)
			if !setting.Feature.Kind.Ordered() {
				slices.SortFunc(wanted, value.Compare)
			}
			if !setting.AtLeast && len(stored) != len(wanted) {
				return false
			}
			for _, v := range stored {
				if len(wanted) > 0 && value.Equal(v, wanted[0]) {
					wanted = wanted[1:]
				}
			}
			return len(wanted) == 0
		})
}
