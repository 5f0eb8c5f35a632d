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

// A Kind is a set of kinds of bounds.
type Kind int

// The kinds of bounds.
const (
	Objects Kind = 1 << iota // counts of classes and of groups
	Lengths                  // of lists and strings
	Values                   // ranges of numbers, and lists of values
)

// A Bound is an entry of a scope that can be widened.
type Bound struct {
	Entry
	Kind  Kind
	Given bool // by the user, and so no default
	widen func(wider *Scope)
	// Needed returns the entry's values, widened just enough to admit a snapshot.
	Needed func(*value.Snapshot) string
	// Demanded holds the classes that the entry counts, if its lower bound demands an instance of one of them.
	Demanded []*types.Class
}

// A Widening says how far bounds are widened.
type Widening struct {
	Factor  int  // for the upper ends of counts, sizes and lengths
	Gently  bool // those rise by a quarter instead
	Lower   bool // their lower ends drop to 0, or to 1 for a count that demands an object
	Empty   bool // with Lower, counts go down to 0
	Numbers bool // to 64 bits, and Reals to finer steps
	FewBits bool // default numbers go to 40 bits first
}

func (w Widening) of(r types.Range) types.Range {
	if w.Lower {
		r.Lower = 0
	}
	upper := max(r.Upper, 2) * w.Factor
	if w.Gently {
		upper = r.Upper + max(r.Upper/4, 1)
	}
	r.Upper = max(r.Upper, min(upper, maxGrowth))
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
	wider.raised = sc.raised.clone()
	for _, b := range bounds {
		b.widen(&wider)
	}
	return wider.Refit(wider.Spec, roots)
}

// Bounds lists the entries of the scope, each with the way in which w widens it.
func (sc *Scope) Bounds(w Widening) []Bound {
	return slices.Concat(sc.countBounds(w), sc.lengthBounds(w), sc.valueBounds(w))
}

// ranged returns the bound on some numbers that measure takes of a snapshot.
func ranged(key string, r types.Range, given bool, widen func(*Scope), measure func(*value.Snapshot) []int) Bound {
	return Bound{Entry: Entry{Key: key, Values: r.String()}, Kind: Lengths, Given: given, widen: widen, Needed: func(s *value.Snapshot) string {
		needed := r
		for _, n := range measure(s) {
			needed = types.Range{Lower: min(needed.Lower, n), Upper: max(needed.Upper, n)}
		}
		return needed.String()
	}}
}

func (sc *Scope) countBounds(w Widening) (bounds []Bound) {
	add := func(key string, r types.Range, given bool, widen func(*Scope), classes ...*types.Class) {
		b := ranged(key, r, given, widen, func(s *value.Snapshot) []int {
			return []int{len(seq.Filter(s.Objects, func(o *value.Object) bool { return slices.Contains(classes, o.Class) }))}
		})
		b.Kind = Objects
		if r.Lower > 0 {
			b.Demanded = classes
		}
		bounds = append(bounds, b)
	}
	for _, class := range sc.Model.Classes {
		r, concrete := sc.grown[class]
		if !concrete {
			continue
		}
		wide := w.ofCount(types.Range{Lower: r.Lower, Upper: max(r.Upper, sc.Kept[class])})
		add(class.Name, r, sc.CountGiven(class), func(wider *Scope) {
			wider.grown[class] = wide
			if slices.Contains(sc.links, class) {
				wider.raised.qualified = w.of(types.Range{Upper: QualifiedLinks + sc.raised.qualified}).Upper - QualifiedLinks
			}
		}, class)
	}
	for i, g := range sc.Groups {
		add(g.Key, g.Count, true, func(wider *Scope) { wider.Groups[i].Count = w.ofCount(g.Count) }, g.Classes...)
	}
	return bounds
}

func (sc *Scope) lengthBounds(w Widening) (bounds []Bound) {
	for _, class := range sc.Model.Classes {
		for _, f := range class.Features {
			m := Member{class, f}
			if _, given := sc.Sizes[m]; given || !f.Derived && f.Owner == class && sc.cutsList(class, f) {
				bounds = append(bounds, sc.sizeBound(m, w))
			}
		}
	}
	chosen := sc.ArgumentSize()
	bounds = append(bounds, ranged(ArgumentSizeKey, chosen, sc.Arguments != nil, func(wider *Scope) {
		if sc.Arguments != nil {
			wider.Arguments = new(w.of(chosen))
		} else {
			wider.raised.sizes[nil] = w.of(chosen).Upper
		}
	}, func(*value.Snapshot) []int { return nil }))
	length := w.of(sc.StringLength())
	return append(bounds, ranged(LengthKey, sc.StringLength(), sc.Length != nil, func(wider *Scope) {
		if sc.Length != nil {
			wider.Length = &length
		} else {
			wider.raised.length = length.Upper
		}
	}, func(s *value.Snapshot) (lengths []int) {
		for _, v := range held(s, func(_ *value.Object, f *types.Feature) bool { return types.Innermost(f.Elem) == types.String }) {
			lengths = append(lengths, utf8.RuneCountInString(string(v.(value.String))))
		}
		return lengths
	}))
}

// ArgumentSize returns how many elements a collection that a run chooses can have.
func (sc *Scope) ArgumentSize() types.Range {
	free := &types.Feature{Owner: &types.Class{}, Mult: types.Between(0, 1)}
	return sc.ListSize(free.Owner, free)
}

func (sc *Scope) sizeBound(m Member, w Widening) Bound {
	f, r := m.Feature, sc.ListSize(m.Class, m.Feature)
	_, given := sc.Size(m.Class, f)
	return ranged(m.String()+".size", r, given, func(wider *Scope) {
		switch most := sc.Mult(f).Hull().Upper; {
		case given:
			wider.Sizes[m] = w.of(r)
		case most == types.Unbounded || HoldsCollection(f.Elem):
			wider.raised.sizes[f] = w.of(r).Upper
		default:
			wider.raised.sizes[f] = min(w.of(r).Upper, most)
		}
	}, func(s *value.Snapshot) (sizes []int) {
		for _, o := range s.Objects {
			if o.Class.Is(m.Class) {
				sizes = append(sizes, len(o.Stored(f)))
			}
		}
		return sizes
	})
}

func (sc *Scope) valueBounds(w Widening) (bounds []Bound) {
	for _, class := range sc.Model.Classes {
		for _, f := range class.Features {
			m := Member{class, f}
			if d, given := sc.Values[m]; given {
				bounds = append(bounds, w.domain(m.String(), d, types.Innermost(f.Elem), func(o *value.Object, g *types.Feature) bool {
					return g == f && o.Class.Is(class)
				}, func(wider *Scope, d *Domain) { store(wider.Values, m, d) }))
			}
		}
	}
	for _, t := range []types.Basic{types.Integer, types.Real, types.UnlimitedNatural, types.String} {
		d, given := sc.Basics[t]
		if !given && (!w.Numbers || t == types.String) {
			continue
		}
		if !given {
			d, _, _ = sc.Domain(&types.Class{}, nil, t)
		}
		b := w.domain(t.String(), d, t, func(o *value.Object, f *types.Feature) bool {
			_, own := lookup(sc.Values, o.Class, f)
			return !own && types.Innermost(f.Elem) == t
		}, func(wider *Scope, d *Domain) { store(wider.Basics, t, d) })
		if !given {
			b.Given, b.widen = false, func(wider *Scope) { wider.raised.numbers[t] = w.nextWidth(sc.raised.numbers[t]) }
		}
		bounds = append(bounds, b)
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
	return Bound{Entry: Entry{Key: key, Values: d.String()}, Kind: Values, Given: true, widen: func(wider *Scope) { set(wider, wide) }, Needed: func(s *value.Snapshot) string {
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
