package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A quantifier is an atom. Where it is true it gets a Skolem constant, and where it is false it is
// instantiated. It is identified by the formula that its test gives for a generic element, so
// that two spellings of one test are one atom, and a test that no element can pass is plainly false.
type quantifier struct {
	over    logic.Range
	generic lit
}

// A test is a formula about an element.
type test func(term) lit

// generically calls f with a term of which only its type and sorts are known, and which differs from those that are in use.
func generically[R any](t *translator, typ types.Type, sorts logic.Sorts, f func(term) R) R {
	x := t.termOf(symbol{name: "generic", typ: typ, sorts: sorts, number: t.depth})
	t.depth++
	defer func() { t.depth-- }()
	return f(x)
}

// some returns whether a member of a range passes a test. The members have a type and some sorts.
func (t *translator) some(over logic.Range, typ types.Type, sorts logic.Sorts, passes test) lit {
	if sorts == "" {
		return never
	}
	key := atDepth[quantifier]{quantifier{over, generically(t, typ, sorts, passes)}, t.depth}
	atom, known := t.quantifiers[key]
	if known || key.key.generic == never {
		return atom
	}
	atom = t.Atom()
	t.quantifiers[key] = atom
	if t.depth > 0 {
		return atom
	}
	shows := func(x term) lit { return t.And(t.member(over, x), passes(x)) }
	skolem := func() term { return t.fresh(typ, sorts.With(invalidSort)) }
	t.When(atom, 0, func() lit {
		witness := skolem()
		if measures := t.measuresOf(over, sorts); len(measures) > 0 && t.Generation() == 0 {
			t.induce(atom, measures, witness, skolem, shows, func(passes test) lit { return t.some(over, typ, sorts, passes) })
		}
		return shows(witness)
	})
	t.ForAll(atom.Not(), over, instanceCost, func(x term) lit { return shows(x).Not() })
	return atom
}

func (t *translator) member(over logic.Range, x term) lit {
	if over.Relation == nil {
		return t.Is(x, over.Sorts)
	}
	return t.holdsElement(over.Of, x)
}
