package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Object returns the state's object of that name.
func (e *Encoder) Object(name string) value.Value {
	return e.atoms[slices.IndexFunc(e.atoms, func(a atom) bool { return sameAtom(a.concrete, &value.Object{Name: name}) })].concrete
}

func sameAtom(a, b value.Value) bool { return value.Compare(a, b) == 0 }

// Is returns where v is want and nothing else. Unlike Equals it tells 1 from
// 1.0, takes every value, and knows objects by their names.
func (e *Encoder) Is(v *Value, want value.Value) circuit.Lit {
	flag := func(l lit, holds bool) lit { return e.Same(l, circuit.Bool(holds)) }
	demands := []lit{flag(v.Null, want == value.Null), flag(v.Invalid, want == value.Invalid), flag(v.Cut, value.Missing(want))}
	found := want == value.Null || want == value.Invalid || value.Missing(want)
	for _, f := range v.forms {
		if is := e.payloadIs(f.payload, want); is != no {
			demands, found = append(demands, f.when, is), true
			continue
		}
		// The literals of these payloads are read without the guard.
		switch p := f.payload.(type) {
		case truth:
			demands = append(demands, p.isTrue.Not(), p.isFalse.Not())
		case atoms:
			for _, o := range p {
				demands = append(demands, o.When.Not())
			}
		}
		demands = append(demands, f.when.Not())
	}
	return e.And(append(demands, circuit.Bool(found))...)
}

func (e *Encoder) payloadIs(p payload, want value.Value) lit {
	var demands []lit
	switch p := p.(type) {
	case truth:
		if b, ok := want.(value.Bool); ok {
			return e.And(e.Same(p.isTrue, circuit.Bool(bool(b))), e.Xor(p.isTrue, p.isFalse))
		}
	case atoms:
		if slices.ContainsFunc(p, func(o circuit.Option[int32]) bool { return sameAtom(e.atoms[o.Value].concrete, want) }) {
			for _, o := range p {
				demands = append(demands, e.Same(o.When, circuit.Bool(sameAtom(e.atoms[o.Value].concrete, want))))
			}
			return e.And(demands...)
		}
	case number:
		if n, ok := want.(value.Number); ok {
			return e.And(e.Same(p.real, circuit.Bool(n.IsReal())), e.Less(e.Const(0), p.den),
				e.Equal(e.Mul(p.num, e.BigConst(n.Rat().Denom())), e.Mul(p.den, e.BigConst(n.Rat().Num()))))
		}
	case *text:
		if s, ok := want.(value.String); ok {
			return e.equalTexts(p, word(string(s)))
		}
	case *tuple:
		if t, ok := want.(*value.Tuple); ok && slices.Equal(t.Names, p.names) {
			for i, part := range p.parts {
				demands = append(demands, e.Is(part, t.Parts[i]))
			}
			return e.And(demands...)
		}
	case *collection:
		if c, ok := want.(*value.Collection); ok && c.Kind == p.kind && len(c.Elems) <= len(p.elems) {
			return e.collectionIs(p, c)
		}
	}
	return no
}

func (e *Encoder) collectionIs(c *collection, want *value.Collection) lit {
	demands := []lit{e.Equal(e.size(c), e.Const(int64(len(want.Elems))))}
	if c.kind.Ordered() {
		for i, elem := range e.packed(c) {
			if i < len(want.Elems) {
				demands = append(demands, elem.in, e.Is(elem.value, want.Elems[i]))
			} else {
				demands = append(demands, elem.in.Not())
			}
		}
		return e.And(demands...)
	}
	for rest := want.Elems; len(rest) > 0; {
		n := 1
		for n < len(rest) && value.Compare(rest[0], rest[n]) == 0 {
			n++
		}
		matches := make([]lit, len(c.elems))
		for i, elem := range c.elems {
			matches[i] = e.And(elem.in, e.Is(elem.value, rest[0]))
		}
		demands, rest = append(demands, e.LessOrEqual(e.Const(int64(n)), e.Count(matches))), rest[n:]
	}
	return e.And(demands...)
}
