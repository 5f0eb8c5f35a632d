package encode

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A decoder reads concrete values off a solution.
type decoder struct {
	*State
	holds      func(circuit.Lit) bool
	objects    []*value.Object // by the places of their slots
	strings    map[int64]string
	fresh      int
	someString value.Value // that the snapshot stores
}

// Decode returns the snapshot that a solution stands for.
func (s *State) Decode(holds func(circuit.Lit) bool) *value.Snapshot {
	_, snapshot := s.decode(holds)
	return snapshot
}

// decode is Decode for a caller who goes on to read other values.
func (s *State) decode(holds func(circuit.Lit) bool) (*decoder, *value.Snapshot) {
	d := &decoder{State: s, holds: holds, objects: make([]*value.Object, len(s.slots)+len(s.spareOf)), strings: map[int64]string{}}
	snapshot := &value.Snapshot{}
	present := slices.DeleteFunc(slices.Clone(s.slots), func(o *slot) bool { return !holds(o.exists) })
	for _, o := range present {
		d.objects[o.id] = snapshot.Add(o.object.Name, o.object.Class)
	}
	for _, read := range []bool{true, false} {
		for _, o := range present {
			for _, f := range o.object.Class.Features {
				if !f.Derived && read == (o.cells[f] != nil) {
					d.objects[o.id].Append(f, d.stored(o, f)...)
				}
			}
		}
	}
	snapshot.Finish()
	return d, snapshot
}

func (d *decoder) stored(o *slot, f *types.Feature) []value.Value {
	switch a := d.linksOf[f]; {
	case a != nil:
		return d.linked(a, o, f)
	case o.cells[f] == nil && d.least(o.object.Class, f) > 0:
		v := d.anyValue(o.object.Class, f)
		if v == unreadString && d.scope.DistinctStrings > 0 && d.someString != nil {
			v = d.someString
		}
		return []value.Value{v}
	case o.cells[f] == nil:
		return nil
	}
	return storedValues(f, d.value(o.cells[f].value))
}

// storedValues returns what a feature stores if navigating it gives v.
func storedValues(f *types.Feature, v value.Value) []value.Value {
	switch {
	case f.Mult.Many():
		return v.(*value.Collection).Elems
	case v == value.Null:
		return nil
	default:
		return []value.Value{v}
	}
}

func (d *decoder) linked(a *association, o *slot, f *types.Feature) []value.Value {
	links := slices.DeleteFunc(slices.Clone(a.from(o, f)), func(l link) bool { return !d.holds(l.when) })
	rank := func(l link) int64 {
		if r := a.s.ranks[a.shared(end{f, o, l.to})]; r != nil {
			return r.Value(d.holds).Int64()
		}
		return 0
	}
	slices.SortStableFunc(links, func(x, y link) int { return cmp.Compare(rank(x), rank(y)) })
	targets := make([]value.Value, len(links))
	for i, l := range links {
		targets[i] = d.objects[l.to.id]
	}
	return targets
}

// value reads a value that is neither invalid nor cut off.
func (d *decoder) value(v *Value) value.Value {
	i := slices.IndexFunc(v.forms, func(f form) bool { return d.holds(f.when) })
	if i < 0 {
		return value.Null
	}
	switch p := v.forms[i].payload.(type) {
	case truth:
		return value.Bool(d.holds(p.isTrue))
	case atoms:
		id := chosen(p, d.holds)
		if o := d.slot(id); o != nil {
			return d.objects[o.place]
		}
		return d.e.atoms[id].concrete
	case number:
		return value.Fraction(new(big.Rat).SetFrac(p.num.Value(d.holds), p.den.Value(d.holds)), d.holds(p.real))
	case *text:
		d.someString = value.String(d.text(p))
		return d.someString
	case *collection:
		var elems []value.Value
		for _, i := range d.places(p) {
			elems = append(elems, d.value(p.elems[i].value))
		}
		return value.NewCollection(p.kind, elems)
	}
	t := v.forms[i].payload.(*tuple)
	result := &value.Tuple{Names: t.names}
	for _, part := range t.parts {
		result.Parts = append(result.Parts, d.value(part))
	}
	return result
}

// places returns where the elements that are there stand in the list of c, in their order if c has one.
func (d *decoder) places(c *collection) []int {
	var places []int
	for i, elem := range c.elems {
		if d.holds(elem.in) {
			places = append(places, i)
		}
	}
	if c.kind.Ordered() {
		slices.SortFunc(places, func(i, j int) int {
			return int(circuit.Bool(d.holds(d.e.before(c, j, i))) - circuit.Bool(d.holds(d.e.before(c, i, j))))
		})
	}
	return places
}

func chosen[V cmp.Ordered](options []circuit.Option[V], holds func(lit) bool) V {
	return options[slices.IndexFunc(options, func(o circuit.Option[V]) bool { return holds(o.When) })].Value
}

func (d *decoder) text(t *text) string {
	switch {
	case t.words != nil:
		return chosen(t.words, d.holds)
	case t.code != nil:
		return d.numbered(t.code.Value(d.holds).Int64())
	}
	var runes []rune
	for i, has := range t.spelling.has {
		if d.holds(has) {
			runes = append(runes, rune(t.spelling.chars[i].Value(d.holds).Int64()))
		}
	}
	return string(runes)
}

// numbered returns the word of a code, or else the next of a, b, ..., z, aa that is no word.
func (d *decoder) numbered(code int64) string {
	if known, ok := d.e.lexicon.words[code]; ok {
		return known
	}
	for d.strings[code] == "" {
		d.fresh++
		name := letters(int64(d.fresh))
		if _, isWord := d.e.lexicon.codes[name]; !isWord {
			d.strings[code] = name
		}
	}
	return d.strings[code]
}
