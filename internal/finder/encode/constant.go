package encode

import (
	"encoding/binary"
	"slices"
	"strconv"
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
		e.atomOf[key] = of(atoms{{Value: int32(len(e.atoms)), When: yes}})
		e.atoms = append(e.atoms, atom{v, e.atomOf[key]})
	}
	return e.atomOf[key]
}

// eachAtom merges the results of f for the atoms that a can be.
func (e *Encoder) eachAtom(a atoms, f func(id int32) *Value) *Value {
	branches := make([]branch, len(a))
	for i, o := range a {
		branches[i] = branch{o.When, f(o.Value)}
	}
	return e.merge(branches...)
}

// Constant returns the value that is always v. Its objects must be those of the state.
func (e *Encoder) Constant(v value.Value) *Value {
	switch v := v.(type) {
	case value.Bool:
		return e.booleans[circuit.Bool(bool(v))]
	case value.Number:
		return of(e.constantNumber(v))
	case value.String:
		return of(word(string(v)))
	case *value.Collection:
		c := &collection{kind: v.Kind, order: orderOf(v.Kind)}
		for _, elem := range v.Elems {
			c.elems = append(c.elems, element{yes, e.Constant(elem)})
		}
		return of(c)
	case *value.Tuple:
		t := &tuple{names: v.Names}
		for _, part := range v.Parts {
			t.parts = append(t.parts, e.Constant(part))
		}
		return of(t)
	}
	switch {
	case v == value.Null:
		return e.null
	case v == value.Invalid:
		return e.invalid
	case value.Missing(v):
		return e.cut
	}
	return e.atom(v)
}

// identify returns a number that two values share only if they are the same circuit.
func (e *Encoder) identify(v *Value) int32 {
	if v.id != 0 {
		return v.id
	}
	k := fingerprint{e: e, constant: true}
	k.lits(v.Null, v.Invalid, v.Cut)
	for _, f := range v.forms {
		s := f.shape()
		k.lits(f.when)
		k.bytes = strconv.AppendQuote(append(k.bytes, byte(s.rank), byte(s.kind)), s.names)
		k.payload(f.payload)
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

func (e *Encoder) isConstant(v *Value) bool {
	e.identify(v)
	return v.constant
}

// identifyAll is identify for a list.
func (e *Encoder) identifyAll(values []*Value) string {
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
	k.constant = k.constant && !slices.ContainsFunc(lits, func(l lit) bool { return !l.Constant() })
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

func (k *fingerprint) payload(p payload) {
	switch p := p.(type) {
	case truth:
		k.lits(p.isTrue, p.isFalse)
	case atoms:
		k.whole(len(p))
		for _, o := range p {
			k.whole(int(o.Value))
			k.lits(o.When)
		}
	case number:
		k.lits(p.real)
		k.ints(p.num, p.den)
	case *text:
		k.whole(len(p.words))
		for _, o := range p.words {
			k.bytes = strconv.AppendQuote(k.bytes, o.Value)
			k.lits(o.When)
		}
		if p.code != nil {
			k.ints(p.code)
		} else if p.words == nil {
			k.lits(p.spelling.has...)
			k.ints(p.spelling.chars...)
		}
	case *collection:
		k.whole(len(p.elems))
		k.whole(int(p.order))
		if p.order == computed {
			k.whole(p.precedes.serial)
			k.constant = false
		}
		for _, elem := range p.elems {
			k.lits(elem.in)
			k.value(elem.value)
		}
	case *tuple:
		for _, part := range p.parts {
			k.value(part)
		}
	}
}

// split returns v as a choice between simple constants: null, Booleans, atoms,
// Integers and strings, of which two are equal only if they have one id. It
// fails if v is something else, or if a number has more than limit values.
// Invalid and cut off are left out.
func (e *Encoder) split(v *Value, limit int) ([]branch, bool) {
	var branches []branch
	add := func(when lit, constant *Value) {
		if when != no {
			branches = append(branches, branch{when, constant})
		}
	}
	add(v.Null, e.null)
	for _, f := range v.forms {
		switch p := f.payload.(type) {
		case truth:
			add(p.isFalse, e.booleans[no])
			add(p.isTrue, e.booleans[yes])
		case atoms:
			for _, o := range p {
				add(o.When, e.atoms[o.Value].symbolic)
			}
		case number:
			if p.real != no || !p.den.Is(1) {
				return nil, false
			}
			cases := e.Cases(p.num, limit)
			if cases == nil {
				return nil, false
			}
			for _, o := range cases {
				add(e.And(f.when, o.When), e.integerConstant(o.Value))
			}
		case *text:
			if p.words == nil {
				return nil, false
			}
			for _, o := range p.words {
				add(e.And(f.when, o.When), of(word(o.Value)))
			}
		default:
			return nil, false
		}
	}
	return branches, true
}

func (e *Encoder) integerConstant(n int64) *Value {
	if e.integers[n] == nil {
		e.integers[n] = e.integer(e.Const(n))
	}
	return e.integers[n]
}

// A tuple has its parts in the order of their names.
type tuple struct {
	names []string
	parts []*Value
}

func (t *tuple) shape() shape {
	return shape{rank: value.RankTuple, names: strings.Join(t.names, "\x00")}
}

func (e *Encoder) mergeTuples(guards []lit, tuples []*tuple) *tuple {
	merged := &tuple{names: tuples[0].names}
	branches := make([]branch, len(tuples))
	for part := range merged.names {
		for i, t := range tuples {
			branches[i] = branch{guards[i], t.parts[part]}
		}
		merged.parts = append(merged.parts, e.merge(branches...))
	}
	return merged
}
