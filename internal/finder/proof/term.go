package proof

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A term stands for one exact value, so 1 and 1.0 are different terms. An unordered collection is taken together
// with the order in which it is visited, which may differ between two that are equal. equal.go has OCL's =.

// A symbol identifies an uninterpreted function by all that its meaning depends on.
type symbol struct {
	name string // of its kind; never text from a model
	// distinct says that it is a constant whose value no other such constant has.
	distinct bool
	// typ is the type of its results, and sorts are their sorts.
	typ   types.Type
	sorts logic.Sorts

	id       library.ID
	operands [3]types.Type
	feature  *types.Feature
	op       *core.Operation
	body     val // of an iterator, for a generic element
	number   int
	text     string
}

// A meaning is what is known of a term beyond its sorts.
type meaning struct {
	typ      types.Type  // to which it conforms, unless it is invalid or missing
	constant value.Value // nil unless it is one
	sum      *logic.Sum  // its value, if it is a number that is linear in others
	parts    []term      // of a tuple literal
	collection
}

// apply returns the term of a symbol with some arguments, and whether it is new.
func (t *translator) apply(s symbol, args ...term) (x term, isNew bool) {
	if t.symbols[s] == nil {
		t.symbols[s] = &logic.Symbol{Name: s.name, Sorts: s.sorts, Distinct: s.distinct}
		t.featureOf[t.symbols[s]] = s.feature
	}
	x, isNew = t.Apply(t.symbols[s], args...)
	if isNew {
		t.meanings[x] = &meaning{typ: s.typ}
	}
	return x, isNew
}

func (t *translator) termOf(s symbol, args ...term) term {
	x, _ := t.apply(s, args...)
	return x
}

// fresh returns a constant that nothing else stands for.
func (t *translator) fresh(typ types.Type, sorts logic.Sorts) term {
	return t.termOf(symbol{name: "skolem", typ: typ, sorts: sorts, number: len(t.symbols)})
}

// predicate returns whether an uninterpreted predicate holds.
func (t *translator) predicate(s symbol, args ...term) lit {
	s.typ, s.sorts = types.Boolean, booleanSorts
	return t.Holds(t.termOf(s, args...))
}

// meaningOf returns the meaning of a term. That of a choice, or of a term that package logic has made, has only a type.
func (t *translator) meaningOf(x term) *meaning {
	switch {
	case t.meanings[x] != nil:
	case x.Symbol == nil:
		t.meanings[x] = &meaning{typ: types.Common(t.meaningOf(x.Then).typ, t.meaningOf(x.Else).typ)}
	default:
		t.meanings[x] = &meaning{typ: types.Any}
	}
	return t.meanings[x]
}

func (t *translator) declareConstants() {
	t.null, t.yes, t.no = t.constant(value.Null), t.constant(value.True), t.constant(value.False)
	t.has = &logic.Symbol{Name: "has", Sorts: booleanSorts}
}

// constant returns the term of a value that is neither invalid nor missing.
func (t *translator) constant(v value.Value) term {
	s := symbol{name: "constant", distinct: true, sorts: t.sorts.ofValue(v), text: value.Fingerprint([]value.Value{v})}
	switch v := v.(type) {
	case *value.Object, *value.Collection, *value.Tuple:
		circuit.Abort(errUnsupported)
	case value.Special:
		s.typ = types.Void
		if v == value.Unlimited {
			s.typ = types.UnlimitedNatural
		}
	case value.Bool:
		s.typ = types.Boolean
	case value.Number:
		s.typ = types.Integer
		if v.IsReal() {
			s.typ = types.Real
		}
	case value.String:
		s.typ = types.String
	case value.Literal:
		s.typ = v.Enum
	case value.Type: // Types are equal if they are spelt alike.
		s.typ = types.Any
	}
	x, isNew := t.apply(s)
	if !isNew {
		return x
	}
	t.meanings[x].constant = v
	switch v := v.(type) {
	case value.Number:
		t.meanings[x].sum = new(logic.Constant(v))
		t.Define(x, func() lit { return t.SameNumber(logic.Variable(x), logic.Constant(v)) })
	case value.String:
		t.defineLength(x, func() logic.Sum { return logic.Int(len([]rune(v))) })
	}
	return x
}

// hasSort returns whether a term that is neither invalid nor missing has one of some sorts.
func (t *translator) hasSort(x term, sorts logic.Sorts) lit {
	switch {
	case x.Sorts.Without(faultSorts).Within(sorts):
		return always
	case x.Symbol == nil && x.Sorts.Overlaps(sorts):
		return t.remember(x, sorts, func() lit { return t.If(x.Cond, t.hasSort(x.Then, sorts), t.hasSort(x.Else, sorts)) })
	case x.Sorts.Overlaps(sorts) && x.Sorts.Without(faultSorts).Without(nullSort).Within(sorts):
		return t.Is(x, nullSort).Not()
	}
	return t.Is(x, sorts)
}

type sortTest struct {
	term
	sorts logic.Sorts
}

func (t *translator) remember(x term, sorts logic.Sorts, compute func() lit) lit {
	l, known := t.tests[sortTest{x, sorts}]
	if !known {
		l = compute()
		t.tests[sortTest{x, sorts}] = l
	}
	return l
}

// fits returns whether a term is a value of a type, and not null.
func (t *translator) fits(x term, typ types.Type) lit {
	sorted := t.Is(x, t.sorts.of(typ))
	if sorted == never || !t.sorts.of(typ).Within(compoundSorts.With(otherSort)) || types.Conforms(t.meaningOf(x).typ, typ) {
		return sorted
	}
	if x.Symbol == nil {
		return t.If(x.Cond, t.fits(x.Then, typ), t.fits(x.Else, typ))
	}
	if c, ok := typ.(types.Collection); ok {
		return t.And(sorted, t.forAll(x, func(elem term) lit { return t.fitsOrNull(elem, c.Elem) }))
	}
	return t.And(sorted, t.predicate(symbol{name: "conforms", operands: [3]types.Type{typ}}, x))
}

func (t *translator) fitsOrNull(x term, typ types.Type) lit {
	return t.Or(t.Is(x, nullSort), t.fits(x, typ))
}

// know gives a fact that is true wherever the result of an operation is neither invalid nor missing.
func (t *translator) know(result term, fact func() lit) {
	if t.depth == 0 {
		t.Define(result, func() lit { return t.Or(t.Is(result, faultSorts), fact()) })
	}
}

// notNull returns a term that stands for the same as x wherever that is not null.
func (t *translator) notNull(x term) term {
	switch {
	case x.Then == t.null:
		return t.notNull(x.Else)
	case x.Else == t.null:
		return t.notNull(x.Then)
	}
	return x
}
