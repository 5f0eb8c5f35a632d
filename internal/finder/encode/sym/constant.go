package sym

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An atom is a value that has no parts and is never computed with.
type atom struct {
	concrete value.Value
	symbolic *Value
}

// atom returns the constant for an object of the state, a literal, a type or *.
func (e *Encoder) atom(v value.Value) *Value {
	key := value.KeyOf(v)
	if e.atomOf[key] == nil {
		e.atomOf[key] = Of(Atoms{{Value: int32(len(e.atoms)), When: yes}})
		e.atoms = append(e.atoms, atom{v, e.atomOf[key]})
	}
	return e.atomOf[key]
}

// EachAtom merges the results of f for the atoms that a can be.
func (e *Encoder) EachAtom(a Atoms, f func(id int32) *Value) *Value {
	return e.Merge(seq.Map(a, func(o circuit.Option[int32]) Guarded { return Guarded{o.When, f(o.Value)} })...)
}

// Constant returns the value that is always v. Its objects must be those of the state.
func (e *Encoder) Constant(v value.Value) *Value {
	switch v := v.(type) {
	case value.Bool:
		return e.Booleans[circuit.Bool(bool(v))]
	case value.Number:
		return Of(e.ConstantNumber(v))
	case value.String:
		return Of(constantText(string(v)))
	case *value.Collection:
		elems := seq.Map(v.Elems, func(elem value.Value) Guarded { return Guarded{yes, e.Constant(elem)} })
		return Of(&Collection{Kind: v.Kind, Elems: elems, Order: OrderOf(v.Kind)})
	case *value.Tuple:
		return Of(&Tuple{v.Names, seq.Map(v.Parts, e.Constant)})
	}
	switch {
	case v == value.Null:
		return e.Null
	case v == value.Invalid:
		return e.Invalid
	case value.Missing(v):
		return e.Cut
	}
	return e.atom(v)
}

// Split returns v as a choice between simple constants, which are null, Booleans, atoms, Integers and strings. Two of
// those are equal exactly if they have the same id. It fails if v can be anything else, or if a number has more than
// limit values. It leaves out invalid and the cut-off.
func (e *Encoder) Split(v *Value, limit int) ([]Guarded, bool) {
	var branches []Guarded
	add := func(when lit, constant *Value) {
		if when != no {
			branches = append(branches, Guarded{when, constant})
		}
	}
	add(v.Null, e.Null)
	for _, f := range v.Forms {
		switch p := f.Payload.(type) {
		case Truth:
			add(p.False, e.Booleans[no])
			add(p.True, e.Booleans[yes])
		case Atoms:
			for _, o := range p {
				add(o.When, e.AtomValue(o.Value))
			}
		case Number:
			if p.Real != no || !p.Den.Is(1) {
				return nil, false
			}
			cases := e.Cases(p.Num, limit)
			if cases == nil {
				return nil, false
			}
			for _, o := range cases {
				add(e.And(f.When, o.When), e.integerConstant(o.Value))
			}
		case *Text:
			if p.Constants == nil {
				return nil, false
			}
			for _, o := range p.Constants {
				add(e.And(f.When, o.When), Of(constantText(o.Value)))
			}
		default:
			return nil, false
		}
	}
	return branches, true
}

func (e *Encoder) integerConstant(n int64) *Value {
	if e.integers[n] == nil {
		e.integers[n] = e.Integer(e.Const(n))
	}
	return e.integers[n]
}

// AtomValue returns the constant for the atom with an id.
func (e *Encoder) AtomValue(id int32) *Value { return e.atoms[id].symbolic }

// Concrete returns the object, literal, type or * that the atom with an id is.
func (e *Encoder) Concrete(id int32) value.Value { return e.atoms[id].concrete }

// AddObject makes an object of the state an atom, and returns the atom's id.
func (e *Encoder) AddObject(o *value.Object) int32 {
	v := e.atom(o)
	e.identify(v)
	return The[Atoms](v)[0].Value
}

// Matches returns where v equals a constant that has no object in it. A missing constant matches the cut-off.
func (e *Encoder) Matches(v *Value, constant value.Value) circuit.Lit {
	switch {
	case constant == value.Invalid:
		return v.Invalid
	case value.Missing(constant):
		return v.Cut
	}
	return e.And(v.Invalid.Not(), v.Cut.Not(), e.Equals(e.AssumeValid(v), e.Constant(constant)))
}
