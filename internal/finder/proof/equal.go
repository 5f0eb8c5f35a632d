package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// oclEqual is OCL's = on terms that are neither invalid nor missing.
func (t *translator) oclEqual(a, b term) lit {
	if a == b {
		return always
	}
	if b.Before(a) {
		a, b = b, a
	}
	both := func(sorts logic.Sorts) lit { return t.And(t.hasSort(a, sorts), t.hasSort(b, sorts)) }
	same := both(nullSort)
	if a.Sorts.Meet(b.Sorts).Without(faultSorts.With(inexactSorts, nullSort)) != "" {
		same = t.Equal(a, b)
	}
	if compound := both(compoundSorts); compound != never {
		same = t.If(compound, t.equalCompounds(t.notNull(a), t.notNull(b)), same)
	}
	if numbers := both(numberSorts); numbers != never {
		same = t.If(numbers, t.SameNumber(t.number(a), t.number(b)), same)
	}
	return same
}

// equalCompounds is oclEqual for terms that are collections or tuples.
func (t *translator) equalCompounds(a, b term) lit {
	first, second := t.meaningOf(a).typ, t.meaningOf(b).typ
	unknown := func() lit { return t.Or(t.Equal(a, b), t.predicate(symbol{name: "equal"}, a, b)) }
	if x, ok := first.(*types.Tuple); ok {
		y, ok := second.(*types.Tuple)
		if !ok || x.Data != nil || !slices.Equal(x.Names(), y.Names()) {
			return unknown()
		}
		return t.And(seq.Map(x.Names(), func(name string) lit { return t.oclEqual(t.part(a, name), t.part(b, name)) })...)
	}
	if !types.Is[types.Collection](first) || !types.Is[types.Collection](second) {
		return unknown()
	}
	both := func(kind types.Kind) lit { return t.And(t.hasSort(a, kindSorts[kind]), t.hasSort(b, kindSorts[kind])) }
	sameElements, others := t.And(t.includesAll(a, b), t.includesAll(b, a)), t.Or(both(types.OrderedSet), both(types.Bag), both(types.Sequence))
	if others != never {
		others = t.And(others, t.SameNumber(t.sizeOf(a), t.sizeOf(b)), t.Or(t.notEmpty(a).Not(), unknown()))
	}
	return t.And(sameElements, t.Or(both(types.Set), others))
}

// tuple returns the term of a tuple literal.
func (t *translator) tuple(typ *types.Tuple, parts []term) term {
	x, isNew := t.apply(symbol{name: "tuple", typ: typ, sorts: tupleSort.With(invalidSort)}, parts...)
	if !isNew {
		return x
	}
	t.meanings[x].parts = parts
	t.Define(x, func() lit {
		fit, same := always, always
		for i, p := range typ.Parts {
			fit, same = t.And(fit, t.fitsOrNull(parts[i], p.Type)), t.And(same, t.identical(t.projection(x, p.Name), t.of(parts[i])))
		}
		return t.Implies(fit, t.And(t.Is(x, tupleSort), same))
	})
	return x
}

// part returns a part of a tuple.
func (t *translator) part(x term, name string) term {
	if x.Symbol == nil {
		return t.Choice(x.Cond, t.part(x.Then, name), t.part(x.Else, name))
	}
	if m := t.meaningOf(x); m.parts != nil {
		if i := slices.Index(m.typ.(*types.Tuple).Names(), name); i >= 0 {
			return m.parts[i]
		}
	}
	return t.projection(x, name)
}

func (t *translator) projection(x term, name string) term {
	typ, place := types.Type(types.Any), -1
	if tuple, ok := t.meaningOf(x).typ.(*types.Tuple); ok {
		place = slices.Index(tuple.Names(), name)
		if place >= 0 {
			typ = tuple.Parts[place].Type
		}
	}
	part, isNew := t.apply(symbol{name: "part", text: name, typ: typ, sorts: t.sorts.of(typ).With(nullSort, invalidSort)}, x)
	if isNew && place >= 0 {
		t.Define(part, func() lit { return t.Implies(t.Is(x, tupleSort), t.Is(part, invalidSort).Not()) })
	}
	return part
}
