package sym

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type lit = circuit.Lit

const yes, no = circuit.True, circuit.False

// A Value is an OCL value that depends on the snapshot. Wherever it matters,
// exactly one of Null, Invalid, Cut and the guards of its forms holds; it does
// not matter in a branch that is not taken, or for an object that is not there.
// A Value never changes.
type Value struct {
	Null, Invalid lit
	// Cut holds where the value is missing because an unfolding or a limit has cut it off.
	Cut lit

	// Forms has at most one entry of each shape, in the order of the shapes. Only a
	// value of type OclAny or Collection has more than one.
	Forms []Form

	id       int32 // the same for values that are the same circuit; 0 until identify
	constant bool  // set with id
}

// A Form is one of the shapes that a value can have, with the guard under which it has it.
type Form struct {
	When lit
	Payload
}

// A Payload is a Truth, Atoms, a Number, a *Text, a *Collection, a *Tuple or a *Relation. The literals of the first two hold only
// under the guard of their form. The others are arbitrary outside it.
type Payload interface{ shape() shape }

// A shape tells apart payloads that can never be equal, and orders them as value.Compare does.
type shape struct {
	rank, kind int
	names      string
}

func (a shape) compare(b shape) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.kind, b.kind), cmp.Compare(a.names, b.names))
}

// A Truth is a Boolean.
type Truth struct{ True, False lit }

func (Truth) shape() shape { return shape{rank: value.RankBool} }

// Atoms is a choice among objects, enumeration literals, types and *. The options are their ids, ascending.
type Atoms []circuit.Option[int32]

func (Atoms) shape() shape { return shape{rank: value.RankAtom} }

// Inside returns the elements of a collection, or the parts of a tuple, which are always there. Other payloads have none.
func Inside(p Payload) []Guarded {
	switch p := p.(type) {
	case *Collection:
		return p.Elems
	case *Tuple:
		return seq.Map(p.Parts, func(part *Value) Guarded { return Guarded{yes, part} })
	}
	return nil
}

// A Guarded is a value that counts where its guard holds: a branch of a choice, or an element of a collection.
type Guarded struct {
	When  lit
	Value *Value
}

// Of returns the value that is always p.
func Of(p Payload) *Value { return &Value{Forms: []Form{{yes, p}}} }

// Boolean returns the value that is true where l holds, and false elsewhere.
func Boolean(l lit) *Value { return Of(Truth{l, l.Not()}) }

// As returns the payload of v that has the type P, and its guard.
func As[P Payload](v *Value) (P, lit) {
	for _, f := range v.Forms {
		if p, ok := f.Payload.(P); ok {
			return p, f.When
		}
	}
	var none P
	return none, no
}

// The returns the payload of a value that has just one form, as an operand has after Strict.
func The[P Payload](v *Value) P { return v.Forms[0].Payload.(P) }

// Truth returns where v is true and where it is false.
func (v *Value) Truth() Truth {
	t, _ := As[Truth](v)
	return t
}

// True returns where v is true.
func (v *Value) True() circuit.Lit { return v.Truth().True }

// IsDefined returns where v is neither null, invalid nor cut off.
func (e *Encoder) IsDefined(v *Value) lit { return e.Or(v.Null, v.Invalid, v.Cut).Not() }

// normalise brings a new value into its normal form.
func (e *Encoder) normalise(v *Value) *Value {
	v.Forms = slices.DeleteFunc(v.Forms, func(f Form) bool { return f.When == no })
	if len(v.Forms) != 1 {
		return v
	}
	f := &v.Forms[0]
	f.When = e.IsDefined(v)
	if f.When == no {
		v.Forms = nil
	} else if t, ok := f.Payload.(Truth); ok && f.When == yes {
		f.Payload = Truth{t.True, t.True.Not()}
	}
	return v
}

// Logical returns the Boolean with these exclusive outcomes.
func (e *Encoder) Logical(t Truth, null, invalid, cut lit) *Value {
	when := yes
	if t == (Truth{}) {
		when = no
	}
	return e.normalise(&Value{Null: null, Invalid: invalid, Cut: cut, Forms: []Form{{when, t}}})
}

// AssumeValid returns v for a place where it is known to be neither invalid nor cut off.
func (e *Encoder) AssumeValid(v *Value) *Value {
	if v.Invalid == no && v.Cut == no {
		return v
	}
	if len(v.Forms) == 0 {
		return e.Null
	}
	return e.normalise(&Value{Null: v.Null, Forms: slices.Clone(v.Forms)})
}

// WithFaults returns v, except that it is cut off where cut holds, and else invalid where invalid does.
func (e *Encoder) WithFaults(v *Value, invalid, cut lit) *Value {
	if invalid == no && cut == no {
		return v
	}
	return e.Merge(Guarded{e.Or(invalid, cut).Not(), v}, Guarded{e.And(invalid, cut.Not()), e.Invalid}, Guarded{cut, e.Cut})
}

// ValidIf returns v where ok holds, and invalid elsewhere.
func (e *Encoder) ValidIf(ok lit, v *Value) *Value { return e.WithFaults(v, ok.Not(), no) }

// Strict applies f to operands, and gives the cut-off or invalid where an operand is that. Null is invalid too, unless
// takesNull allows it for that operand. Each operand that may not be null reaches f with exactly one form.
func (e *Encoder) Strict(operands []*Value, takesNull func(i int) bool, f func(args []*Value) *Value) *Value {
	var invalid, cut []lit
	for i, v := range operands {
		invalid, cut = append(invalid, v.Invalid), append(cut, v.Cut)
		if !takesNull(i) {
			invalid = append(invalid, v.Null)
		}
	}
	var apply func(args []*Value) *Value
	apply = func(args []*Value) *Value {
		i := len(args)
		switch {
		case i == len(operands):
			return f(args)
		case takesNull(i):
			return apply(append(args, e.AssumeValid(operands[i])))
		case len(operands[i].Forms) == 1 && operands[i].Forms[0].When == yes:
			return apply(append(args, operands[i]))
		}
		var branches []Guarded
		for _, only := range operands[i].Forms {
			branches = append(branches, Guarded{only.When, apply(append(slices.Clip(args), Of(only.Payload)))})
		}
		return e.Merge(branches...)
	}
	bad, missing := e.Or(invalid...), e.Or(cut...)
	if e.Or(bad, missing) == yes {
		return e.WithFaults(e.Invalid, yes, missing)
	}
	return e.WithFaults(apply(make([]*Value, 0, len(operands))), bad, missing)
}

// Always allows null for every operand of Strict.
func Always(int) bool { return true }

// Never allows null for no operand of Strict.
func Never(int) bool { return false }

// On is Strict for one operand that must not be null, and gives invalid unless its payload is a P.
func On[P Payload](e *Encoder, v *Value, f func(P) *Value) *Value {
	return e.Strict([]*Value{v}, Never, func(args []*Value) *Value {
		if p, ok := args[0].Forms[0].Payload.(P); ok {
			return f(p)
		}
		return e.Invalid
	})
}

// AssumeDefined returns v for a place where it is known to be defined.
func (e *Encoder) AssumeDefined(v *Value) *Value {
	if v.Null == no && v.Invalid == no && v.Cut == no {
		return v
	}
	return e.normalise(&Value{Forms: slices.Clone(v.Forms)})
}

// NullIf returns null where a guard holds, and v elsewhere.
func (e *Encoder) NullIf(v *Value, where lit) *Value { return e.IfValue(where, e.Null, v) }

// GuardsOf returns the guard of each value.
func GuardsOf(elems []Guarded) []lit {
	return seq.Map(elems, func(elem Guarded) lit { return elem.When })
}

// Whens returns the guard of each option.
func Whens[V cmp.Ordered](options []circuit.Option[V]) []lit {
	return seq.Map(options, func(o circuit.Option[V]) lit { return o.When })
}

// MapParts returns v with f applied to its elements, or to the parts of a tuple. The guard that f returns for a part
// is ignored.
func (e *Encoder) MapParts(v *Value, f func(part Guarded) Guarded) *Value {
	result := &Value{Null: v.Null, Invalid: v.Invalid, Cut: v.Cut, Forms: slices.Clone(v.Forms)}
	changed := false
	apply := func(part Guarded) Guarded {
		mapped := f(part)
		changed = changed || mapped != part
		return mapped
	}
	for i, form := range v.Forms {
		switch p := form.Payload.(type) {
		case *Collection:
			result.Forms[i].Payload = e.Distinct(e.MapElements(p, p.Kind, func(_ int, elem Guarded) Guarded { return apply(elem) }))
		case *Tuple:
			result.Forms[i].Payload = &Tuple{p.Names, seq.Map(p.Parts, func(part *Value) *Value { return apply(Guarded{yes, part}).Value })}
		}
	}
	if !changed {
		return v
	}
	return result
}
