package sym

import (
	"encoding/binary"
	"strconv"
	"strings"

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
	branches := make([]Guarded, len(tuples))
	for part := range merged.Names {
		for i, t := range tuples {
			branches[i] = Guarded{guards[i], t.Parts[part]}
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

// identify returns a number that two values share only if they are the same circuit.
func (e *Encoder) identify(v *Value) int32 {
	if v.id != 0 {
		return v.id
	}
	k := fingerprint{e: e, constant: true}
	k.lits(v.Null, v.Invalid, v.Cut)
	for _, f := range v.Forms {
		s := f.shape()
		k.lits(f.When)
		k.bytes = strconv.AppendQuote(append(k.bytes, byte(s.rank), byte(s.kind)), s.names)
		k.payload(f.Payload)
	}
	e.Spend(len(k.bytes) / 4)
	id, seen := e.ids[string(k.bytes)]
	if !seen {
		id = int32(len(e.ids) + 1)
		e.ids[string(k.bytes)] = id
	}
	v.id, v.constant = id, k.constant
	return id
}

// IsConstant reports whether v depends on no input.
func (e *Encoder) IsConstant(v *Value) bool {
	e.identify(v)
	return v.constant
}

// ID returns the number that identifies a constant which Constants has returned.
func (v *Value) ID() int32 { return v.id }

// IdentifyAll returns a key that two lists share only if their values are the same circuits.
func (e *Encoder) IdentifyAll(values []*Value) string {
	var key []byte
	for _, v := range values {
		key = binary.AppendUvarint(key, uint64(e.identify(v)))
	}
	return string(key)
}

type fingerprint struct {
	e        *Encoder
	bytes    []byte
	constant bool
}

func (k *fingerprint) lits(lits ...lit) {
	k.bytes = circuit.AppendLits(k.bytes, lits...)
	k.constant = k.constant && seq.All(lits, lit.Constant)
}

func (k *fingerprint) whole(n int) { k.bytes = binary.AppendUvarint(k.bytes, uint64(n)) }

func (k *fingerprint) ints(numbers ...*circuit.Int) {
	for _, x := range numbers {
		k.bytes, k.constant = x.AppendKey(k.bytes), k.constant && x.Known() != nil
	}
}

func (k *fingerprint) value(v *Value) {
	k.whole(int(k.e.identify(v)))
	k.constant = k.constant && v.constant
}

func (k *fingerprint) payload(p Payload) {
	switch p := p.(type) {
	case Truth:
		k.lits(p.True, p.False)
	case Atoms:
		k.whole(len(p))
		for _, o := range p {
			k.whole(int(o.Value))
			k.lits(o.When)
		}
	case Number:
		k.lits(p.Real)
		k.ints(p.Num, p.Den)
	case *Text:
		k.whole(len(p.Constants))
		for _, o := range p.Constants {
			k.bytes = strconv.AppendQuote(k.bytes, o.Value)
			k.lits(o.When)
		}
		if p.Code != nil {
			k.ints(p.Code)
		} else if p.Constants == nil {
			k.lits(p.Spelling.Has...)
			k.ints(p.Spelling.Chars...)
		}
	case *Collection:
		k.whole(len(p.Elems))
		k.whole(int(p.Order))
		if p.Order == computed {
			k.whole(p.precedes.serial)
			k.constant = false
		}
		for _, elem := range p.Elems {
			k.lits(elem.When)
			k.value(elem.Value)
		}
	case *Tuple:
		for _, part := range p.Parts {
			k.value(part)
		}
	case *Relation:
		k.relation(p)
	}
}

// AppendPayload appends bytes that identify the circuit of a Boolean, an atom or a number.
func (e *Encoder) AppendPayload(key []byte, p Payload) []byte {
	k := fingerprint{e: e, bytes: key}
	k.payload(p)
	return k.bytes
}
