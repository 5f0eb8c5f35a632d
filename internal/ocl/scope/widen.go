package scope

import (
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Bound is an entry of a scope that can be widened.
type Bound struct {
	Entry
	widen func(wider *Scope)
	// Needed returns the entry's values, widened just enough to admit a snapshot.
	Needed func(*value.Snapshot) string
	// Demanded holds the classes that the entry counts, if its lower bound demands an instance of one of them.
	Demanded []*types.Class
}

// A Widening says how far bounds are widened.
type Widening struct {
	Factor  int  // for the upper ends of counts, sizes and lengths
	Lower   bool // their lower ends drop to 0, or to 1 for a count that demands an object
	Empty   bool // with Lower, counts go down to 0
	Numbers bool // to 64 bits, and Reals to finer steps
}

func (w Widening) of(r types.Range) types.Range {
	if w.Lower {
		r.Lower = 0
	}
	r.Upper = max(r.Upper, min(max(r.Upper, 2)*w.Factor, maxGrowth))
	return r
}

// ofCount widens a number of objects.
func (w Widening) ofCount(r types.Range) types.Range {
	wide := w.of(r)
	if !w.Empty {
		wide.Lower = max(wide.Lower, min(r.Lower, 1))
	}
	return wide
}

// Clone returns a spec whose entries can be changed.
func (s *Spec) Clone() *Spec {
	c := *s
	c.Classes, c.Basics, c.Values, c.Sizes = maps.Clone(s.Classes), maps.Clone(s.Basics), maps.Clone(s.Values), maps.Clone(s.Sizes)
	return &c
}

// Widen returns the scope with some bounds widened, for a query that needs roots to be true.
func (sc *Scope) Widen(bounds []Bound, roots []core.Expr) *Scope {
	wider := *sc
	wider.Spec, wider.grown, wider.Groups = sc.Clone(), maps.Clone(sc.grown), slices.Clone(sc.Groups)
	for _, b := range bounds {
		b.widen(&wider)
	}
	return wider.Refit(wider.Spec, roots)
}

// Bounds lists the entries of the scope, each with the way in which w widens it.
func (sc *Scope) Bounds(w Widening) (bounds []Bound) {
	ranged := func(key string, r types.Range, widen func(*Scope), measure func(*value.Snapshot) []int) {
		bounds = append(bounds, Bound{Entry: Entry{Key: key, Values: r.String()}, widen: widen, Needed: func(s *value.Snapshot) string {
			needed := r
			for _, n := range measure(s) {
				needed = types.Range{Lower: min(needed.Lower, n), Upper: max(needed.Upper, n)}
			}
			return needed.String()
		}})
	}
	counted := func(key string, r types.Range, widen func(*Scope), classes ...*types.Class) {
		ranged(key, r, widen, func(s *value.Snapshot) []int {
			return []int{len(seq.Filter(s.Objects, func(o *value.Object) bool { return slices.Contains(classes, o.Class) }))}
		})
		if r.Lower > 0 {
			bounds[len(bounds)-1].Demanded = classes
		}
	}
	for _, class := range sc.Model.Classes {
		if r, concrete := sc.grown[class]; concrete && !slices.Contains(sc.links, class) {
			wide := w.ofCount(types.Range{Lower: r.Lower, Upper: max(r.Upper, sc.Kept[class])})
			counted(class.Name, r, func(wider *Scope) { wider.grown[class] = wide }, class)
		}
		for _, f := range class.Features {
			m, r := Member{class, f}, sc.ListSize(class, f)
			if _, given := sc.Sizes[m]; given || !f.Derived && f.Owner == class && f.Mult.Many() && (f.Target() == nil || f.Repeats()) {
				ranged(m.String()+".size", r, func(wider *Scope) { wider.Sizes[m] = w.of(r) }, func(s *value.Snapshot) (sizes []int) {
					for _, o := range s.Objects {
						if o.Class.Is(class) {
							sizes = append(sizes, len(o.Stored(f)))
						}
					}
					return sizes
				})
			}
			if d, given := sc.Values[m]; given {
				bounds = append(bounds, w.domain(m.String(), d, types.Innermost(f.Elem), func(o *value.Object, g *types.Feature) bool {
					return g == f && o.Class.Is(class)
				}, func(wider *Scope, d *Domain) { store(wider.Values, m, d) }))
			}
		}
	}
	for i, g := range sc.Groups {
		counted(g.Key, g.Count, func(wider *Scope) { wider.Groups[i].Count = w.ofCount(g.Count) }, g.Classes...)
	}
	length := w.of(sc.StringLength())
	ranged("String.length", sc.StringLength(), func(wider *Scope) { wider.Length = &length }, func(s *value.Snapshot) (lengths []int) {
		for _, v := range held(s, func(_ *value.Object, f *types.Feature) bool { return types.Innermost(f.Elem) == types.String }) {
			lengths = append(lengths, utf8.RuneCountInString(string(v.(value.String))))
		}
		return lengths
	})
	for _, t := range []types.Basic{types.Integer, types.Real, types.UnlimitedNatural, types.String} {
		d, given := sc.Basics[t]
		if !given && w.Numbers && t != types.String {
			d, given, _ = sc.Domain(&types.Class{}, nil, t)
		}
		if given {
			bounds = append(bounds, w.domain(t.String(), d, t, func(o *value.Object, f *types.Feature) bool {
				_, own := lookup(sc.Values, o.Class, f)
				return !own && types.Innermost(f.Elem) == t
			}, func(wider *Scope, d *Domain) { store(wider.Basics, t, d) }))
		}
	}
	return bounds
}

func store[K comparable](entries map[K]Domain, key K, d *Domain) {
	delete(entries, key)
	if d != nil {
		entries[key] = *d
	}
}

// domain returns the bound on the values of the features for which governs is
// true. set gets nil if the wider bound allows any value.
func (w Widening) domain(key string, d Domain, t types.Type, governs func(*value.Object, *types.Feature) bool, set func(*Scope, *Domain)) Bound {
	var wide *Domain
	if types.Conforms(t, types.Real) {
		reach, step := value.Int(math.MaxInt32), value.Int(1)
		if t == types.Real {
			step = hundredth
		}
		if w.Numbers {
			reach, step = value.Int(math.MaxInt64), step.Mul(step).Mul(step)
		}
		wide = &Domain{Listed: d.Listed, Grid: &Grid{reach.Neg(), reach, step}}
		if t == types.UnlimitedNatural {
			wide.Grid.From = value.Int(0)
		}
	}
	return Bound{Entry: Entry{Key: key, Values: d.String()}, widen: func(wider *Scope) { set(wider, wide) }, Needed: func(s *value.Snapshot) string {
		needed := Domain{Listed: slices.Clone(d.Listed), Grid: d.Grid}
		for _, v := range held(s, governs) {
			needed = needed.with(v)
		}
		return needed.String()
	}}
}

// with returns a domain that has v too.
func (d Domain) with(v value.Value) Domain {
	n, isNumber := v.(value.Number)
	switch g := d.Grid; {
	case d.Has(v):
	case !isNumber || g == nil || !g.meets(n):
		d.Listed = append(d.Listed, v)
	case n.Cmp(g.From) < 0:
		d.Grid = &Grid{n, g.To, g.Step}
	default:
		d.Grid = &Grid{g.From, n, g.Step}
	}
	return d
}

// held returns the values in some features of a snapshot, with collections opened.
func held(s *value.Snapshot, picks func(*value.Object, *types.Feature) bool) (all []value.Value) {
	var add func(values []value.Value)
	add = func(values []value.Value) {
		for _, v := range values {
			if c, ok := v.(*value.Collection); ok {
				add(c.Elems)
			} else if v != value.Null {
				all = append(all, v)
			}
		}
	}
	for _, o := range s.Objects {
		for _, f := range o.Class.Features {
			if picks(o, f) {
				add(o.Stored(f))
			}
		}
	}
	return all
}

// Text returns entries as SetText takes each, joined by "and".
func Text(entries []Entry) string {
	return seq.Join(entries, " and ", func(entry Entry) string { return entry.Key + "=" + entry.Values })
}
