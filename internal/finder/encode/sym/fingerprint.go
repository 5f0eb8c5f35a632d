package sym

import (
	"encoding/binary"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// Hash-consing: values that are the same circuit get the same id, by which results are remembered.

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
