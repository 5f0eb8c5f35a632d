package encode

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type lit = circuit.Lit

const (
	yes = circuit.True
	no  = circuit.False
)

// A Value is an OCL value that depends on the snapshot. Wherever it matters,
// exactly one of Null, Invalid, Cut and the guards of its forms holds; it does
// not matter in a branch that is not taken, or for an object that is not there.
// A Value never changes.
type Value struct {
	Null, Invalid lit
	// Cut holds where the value is missing, because an unfolding or a limit cut it off.
	Cut lit

	// forms has at most one entry of each shape, in the order of the shapes. Only a
	// value of type OclAny or Collection has more than one.
	forms []form

	id       int32 // the same for values that are the same circuit; 0 until identify
	constant bool  // set with id
}

type form struct {
	when lit
	payload
}

// A payload is a truth, atoms, a number, a *text, a *collection or a *tuple.
// The literals of the first two hold only under the form's guard; the others
// are arbitrary outside it.
type payload interface{ shape() shape }

// A shape tells apart payloads that can never be equal, and orders them as value.Compare does.
type shape struct {
	rank, kind int
	names      string
}

func (a shape) compare(b shape) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.kind, b.kind), cmp.Compare(a.names, b.names))
}

// A truth is a Boolean.
type truth struct{ isTrue, isFalse lit }

func (truth) shape() shape { return shape{rank: value.RankBool} }

// atoms is one of some objects, enumeration literals, types and *, by their
// places in the encoder's table, ascending.
type atoms []circuit.Option[int32]

func (atoms) shape() shape { return shape{rank: value.RankAtom} }

// of returns the value that is always p.
func of(p payload) *Value { return &Value{forms: []form{{yes, p}}} }

func boolean(l lit) *Value { return of(truth{l, l.Not()}) }

// as returns the payload of v that has the type P, and its guard.
func as[P payload](v *Value) (P, lit) {
	for _, f := range v.forms {
		if p, ok := f.payload.(P); ok {
			return p, f.when
		}
	}
	var none P
	return none, no
}

// the is as for an operand that strict has narrowed to one form.
func the[P payload](v *Value) P { return v.forms[0].payload.(P) }

func (v *Value) truth() truth {
	t, _ := as[truth](v)
	return t
}

// True returns where v is true.
func (v *Value) True() circuit.Lit { return v.truth().isTrue }

func (e *Encoder) defined(v *Value) lit { return e.Or(v.Null, v.Invalid, v.Cut).Not() }

// settle brings a new value into its normal form.
func (e *Encoder) settle(v *Value) *Value {
	v.forms = slices.DeleteFunc(v.forms, func(f form) bool { return f.when == no })
	if len(v.forms) != 1 {
		return v
	}
	f := &v.forms[0]
	if f.when = e.defined(v); f.when == no {
		v.forms = nil
	} else if t, ok := f.payload.(truth); ok && f.when == yes {
		f.payload = truth{t.isTrue, t.isTrue.Not()}
	}
	return v
}

// logical returns the Boolean with these exclusive outcomes.
func (e *Encoder) logical(t truth, null, invalid, cut lit) *Value {
	when := yes
	if t == (truth{}) {
		when = no
	}
	return e.settle(&Value{Null: null, Invalid: invalid, Cut: cut, forms: []form{{when, t}}})
}

// clean returns v for a place where it is known to be neither invalid nor cut off.
func (e *Encoder) clean(v *Value) *Value {
	if v.Invalid == no && v.Cut == no {
		return v
	}
	if len(v.forms) == 0 {
		return e.null
	}
	return e.settle(&Value{Null: v.Null, forms: slices.Clone(v.forms)})
}

// spoil returns v, except that it is cut off where cut holds, and else invalid where invalid does.
func (e *Encoder) spoil(v *Value, invalid, cut lit) *Value {
	if invalid == no && cut == no {
		return v
	}
	return e.merge(branch{e.Or(invalid, cut).Not(), v}, branch{e.And(invalid, cut.Not()), e.invalid}, branch{cut, e.cut})
}

// validIf returns v where ok holds, and invalid elsewhere.
func (e *Encoder) validIf(ok lit, v *Value) *Value { return e.spoil(v, ok.Not(), no) }

// strict applies f to operands that are not invalid or cut off, and that are
// null only where takesNull says so. The others reach f with one form each.
func (e *Encoder) strict(operands []*Value, takesNull func(i int) bool, f func(args []*Value) *Value) *Value {
	var invalid, cut []lit
	for i, v := range operands {
		if invalid, cut = append(invalid, v.Invalid), append(cut, v.Cut); !takesNull(i) {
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
			return apply(append(args, e.clean(operands[i])))
		case len(operands[i].forms) == 1 && operands[i].forms[0].when == yes:
			return apply(append(args, operands[i]))
		}
		var branches []branch
		for _, only := range operands[i].forms {
			branches = append(branches, branch{only.when, apply(append(slices.Clip(args), of(only.payload)))})
		}
		return e.merge(branches...)
	}
	bad, missing := e.Or(invalid...), e.Or(cut...)
	if e.Or(bad, missing) == yes {
		return e.spoil(e.invalid, yes, missing)
	}
	return e.spoil(apply(make([]*Value, 0, len(operands))), bad, missing)
}

func always(int) bool { return true }
func never(int) bool  { return false }

// on is strict for one operand that must not be null.
func on[P payload](e *Encoder, v *Value, f func(P) *Value) *Value {
	return e.strict([]*Value{v}, never, func(args []*Value) *Value {
		if p, ok := args[0].forms[0].payload.(P); ok {
			return f(p)
		}
		return e.invalid
	})
}
