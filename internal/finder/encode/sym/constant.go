package sym

import (
	"strings"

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
	branches := make([]Branch, len(a))
	for i, o := range a {
		branches[i] = Branch{o.When, f(o.Value)}
	}
	return e.Merge(branches...)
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
		c := &Collection{Kind: v.Kind, Order: OrderOf(v.Kind)}
		for _, elem := range v.Elems {
			c.Elems = append(c.Elems, Element{yes, e.Constant(elem)})
		}
		return Of(c)
	case *value.Tuple:
		t := &Tuple{Names: v.Names}
		for _, part := range v.Parts {
			t.Parts = append(t.Parts, e.Constant(part))
		}
		return Of(t)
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

// Split returns v as a choice between simple constants: null, Booleans, atoms,
// Integers and strings, of which two are equal only if they have one id. It
// fails if v is something else, or if a number has more than limit values.
// Invalid and cut off are left out.
func (e *Encoder) Split(v *Value, limit int) ([]Branch, bool) {
	var branches []Branch
	add := func(when lit, constant *Value) {
		if when != no {
			branches = append(branches, Branch{when, constant})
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

// A Tuple has its parts in the order of their names.
type Tuple struct {
	Names []string
	Parts []*Value
}

func (t *Tuple) shape() shape {
	return shape{rank: value.RankTuple, names: strings.Join(t.Names, "\x00")}
}

func (e *Encoder) mergeTuples(guards []lit, tuples []*Tuple) *Tuple {
	merged := &Tuple{Names: tuples[0].Names}
	branches := make([]Branch, len(tuples))
	for part := range merged.Names {
		for i, t := range tuples {
			branches[i] = Branch{guards[i], t.Parts[part]}
		}
		merged.Parts = append(merged.Parts, e.Merge(branches...))
	}
	return merged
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

// Matches returns where v is a constant that has no object in it, by OCL's =. A missing one stands for the cut-off.
func (e *Encoder) Matches(v *Value, constant value.Value) circuit.Lit {
	switch {
	case constant == value.Invalid:
		return v.Invalid
	case value.Missing(constant):
		return v.Cut
	}
	return e.And(v.Invalid.Not(), v.Cut.Not(), e.Equals(e.AssumeValid(v), e.Constant(constant)))
}
