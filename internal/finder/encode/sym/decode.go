package sym

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Decoder reads concrete values off a solution.
type Decoder struct {
	Holds func(circuit.Lit) bool
	// Strings holds the string that has been made up for each code that is no constant.
	Strings map[int64]string
	// SomeString is the string that was read last, or nil.
	SomeString value.Value

	e      *Encoder
	object func(id int32) (*value.Object, bool)
	fresh  int
}

// NewDecoder returns a decoder. object tells whether an atom is an object, and which object of the snapshot takes its place.
func (e *Encoder) NewDecoder(holds func(circuit.Lit) bool, object func(id int32) (*value.Object, bool)) *Decoder {
	return &Decoder{Holds: holds, Strings: map[int64]string{}, e: e, object: object}
}

// Value reads a value that is neither invalid nor cut off.
func (d *Decoder) Value(v *Value) value.Value {
	i := slices.IndexFunc(v.Forms, func(f Form) bool { return d.Holds(f.When) })
	if i < 0 {
		return value.Null
	}
	switch p := v.Forms[i].Payload.(type) {
	case Truth:
		return value.Bool(d.Holds(p.True))
	case Atoms:
		id := chosen(p, d.Holds)
		if o, isObject := d.object(id); isObject {
			return o
		}
		return d.e.Concrete(id)
	case Number:
		return value.Fraction(new(big.Rat).SetFrac(p.Num.Value(d.Holds), p.Den.Value(d.Holds)), d.Holds(p.Real))
	case *Text:
		d.SomeString = value.String(d.text(p))
		return d.SomeString
	case *Collection:
		return value.NewCollection(p.Kind, seq.Map(d.places(p), func(i int) value.Value { return d.Value(p.Elems[i].Value) }))
	case *Relation:
		return d.relation(p)
	}
	t := v.Forms[i].Payload.(*Tuple)
	return &value.Tuple{Names: t.Names, Parts: seq.Map(t.Parts, d.Value)}
}

// places returns the indices of the elements that are there, in the order of c if it has one.
func (d *Decoder) places(c *Collection) []int {
	var places []int
	for i, elem := range c.Elems {
		if d.Holds(elem.When) {
			places = append(places, i)
		}
	}
	if c.Kind.Ordered() {
		slices.SortFunc(places, func(i, j int) int {
			return int(circuit.Bool(d.Holds(d.e.Precedes(c, j, i))) - circuit.Bool(d.Holds(d.e.Precedes(c, i, j))))
		})
	}
	return places
}

func chosen[V cmp.Ordered](options []circuit.Option[V], holds func(lit) bool) V {
	return options[slices.IndexFunc(options, func(o circuit.Option[V]) bool { return holds(o.When) })].Value
}

func (d *Decoder) text(t *Text) string {
	switch {
	case t.Constants != nil:
		return chosen(t.Constants, d.Holds)
	case t.Code != nil:
		return d.numbered(t.Code.Value(d.Holds).Int64())
	}
	var runes []rune
	for i, has := range t.Spelling.Has {
		if d.Holds(has) {
			runes = append(runes, rune(t.Spelling.Chars[i].Value(d.Holds).Int64()))
		}
	}
	return string(runes)
}

// numbered returns the constant with a code, or else makes up the next of a, b, ..., z, aa that is no constant.
func (d *Decoder) numbered(code int64) string {
	if known, ok := d.e.strings.constants[code]; ok {
		return known
	}
	for d.Strings[code] == "" {
		d.fresh++
		name := letters(int64(d.fresh))
		if _, taken := d.e.strings.codes[name]; !taken {
			d.Strings[code] = name
		}
	}
	return d.Strings[code]
}

// NameOf returns a name for a code that depends on the code alone, and that no constant has.
func (e *Encoder) NameOf(code int64) string {
	for name := letters(code + 1); ; name += "_" {
		if _, taken := e.strings.codes[name]; !taken {
			return name
		}
	}
}

// letters returns the nth of a, b, ..., z, aa, from 1.
func letters(n int64) string {
	name := ""
	for ; n > 0; n = (n - 1) / 26 {
		name = string(rune('a'+(n-1)%26)) + name
	}
	return name
}
