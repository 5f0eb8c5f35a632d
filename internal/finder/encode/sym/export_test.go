package sym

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
	for _, f := range v.Forms {
		if is := e.payloadIs(f.Payload, want); is != no {
			demands, found = append(demands, f.When, is), true
			continue
		}
		// The literals of these payloads are read without the guard.
		switch p := f.Payload.(type) {
		case Truth:
			demands = append(demands, p.True.Not(), p.False.Not())
		case Atoms:
			for _, o := range p {
				demands = append(demands, o.When.Not())
			}
		}
		demands = append(demands, f.When.Not())
	}
	return e.And(append(demands, circuit.Bool(found))...)
}

func (e *Encoder) payloadIs(p Payload, want value.Value) lit {
	var demands []lit
	switch p := p.(type) {
	case Truth:
		if b, ok := want.(value.Bool); ok {
			return e.And(e.Same(p.True, circuit.Bool(bool(b))), e.Xor(p.True, p.False))
		}
	case Atoms:
		if slices.ContainsFunc(p, func(o circuit.Option[int32]) bool { return sameAtom(e.atoms[o.Value].concrete, want) }) {
			for _, o := range p {
				demands = append(demands, e.Same(o.When, circuit.Bool(sameAtom(e.atoms[o.Value].concrete, want))))
			}
			return e.And(demands...)
		}
	case Number:
		if n, ok := want.(value.Number); ok {
			return e.And(e.Same(p.Real, circuit.Bool(n.IsReal())), e.Less(e.Const(0), p.Den),
				e.Equal(e.Mul(p.Num, e.BigConst(n.Rat().Denom())), e.Mul(p.Den, e.BigConst(n.Rat().Num()))))
		}
	case *Text:
		if s, ok := want.(value.String); ok {
			return e.equalTexts(p, constantText(string(s)))
		}
	case *Tuple:
		if t, ok := want.(*value.Tuple); ok && slices.Equal(t.Names, p.Names) {
			for i, part := range p.Parts {
				demands = append(demands, e.Is(part, t.Parts[i]))
			}
			return e.And(demands...)
		}
	case *Collection:
		if c, ok := want.(*value.Collection); ok && c.Kind == p.Kind && len(c.Elems) <= len(p.Elems) {
			return e.collectionIs(p, c)
		}
	}
	return no
}

func (e *Encoder) collectionIs(c *Collection, want *value.Collection) lit {
	demands := []lit{e.Equal(e.SizeOf(c), e.Const(int64(len(want.Elems))))}
	if c.Kind.Ordered() {
		for i, elem := range e.packed(c) {
			if i < len(want.Elems) {
				demands = append(demands, elem.When, e.Is(elem.Value, want.Elems[i]))
			} else {
				demands = append(demands, elem.When.Not())
			}
		}
		return e.And(demands...)
	}
	for rest := want.Elems; len(rest) > 0; {
		n := 1
		for n < len(rest) && value.Compare(rest[0], rest[n]) == 0 {
			n++
		}
		matches := make([]lit, len(c.Elems))
		for i, elem := range c.Elems {
			matches[i] = e.And(elem.When, e.Is(elem.Value, rest[0]))
		}
		demands, rest = append(demands, e.LessOrEqual(e.Const(int64(n)), e.Count(matches))), rest[n:]
	}
	return e.And(demands...)
}
