package repair

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// decide is truth for a call of the library, whose value now is v.
func (m *Mender) decide(t term, e *core.Builtin, v value.Value, wanted bool) bool {
	switch id := e.Op.ID; id {
	case library.Not:
		return m.truth(t.arg(0), !wanted)
	case library.And, library.Or:
		operands := core.Split(id, e)
		edit := func(operand core.Expr) bool { return m.truth(t.to(operand), wanted) }
		if (id == library.And) != wanted {
			return anyOf(m, operands, edit)
		}
		return eachOf(m, operands, edit)
	case library.IsUndefined, library.IsDefined, library.IsInvalid:
		if (id == library.IsDefined) == wanted {
			return m.provide(t.arg(0), wish{})
		}
		return m.provide(t.arg(0), exactly(value.Null)) || m.perturb(t)
	case library.Equal, library.NotEqual, library.Xor, library.EqualsIgnoreCase:
		return m.equate(t, wanted == (id == library.Equal || id == library.EqualsIgnoreCase))
	case library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual:
		return m.order(t, wanted == (id == library.Less || id == library.LessOrEqual), wanted == (id == library.Less || id == library.Greater))
	case library.IsKindOf, library.IsTypeOf:
		if class, ok := m.class(t.arg(1)); ok {
			return m.provide(t.arg(0), wish{kinds: func(c *types.Class) bool { return (c == class || id == library.IsKindOf && c.Is(class)) == wanted }})
		}
	case library.Matches, library.StartsWith, library.EndsWith:
		return m.decideText(t, id, wanted)
	}
	if isFaulty(v) {
		return m.define(t) || m.perturb(t)
	}
	switch id := e.Op.ID; id {
	case library.IsEmpty, library.NotEmpty:
		if (id == library.IsEmpty) == wanted {
			return m.resize(t.arg(0), interval.Exactly(value.Int(0)))
		}
		return m.include(t.arg(0), wish{})
	case library.Includes, library.Excludes:
		return m.member(t.arg(0), t.arg(1), (id == library.Includes) == wanted)
	case library.IncludesAll, library.ExcludesAll:
		if id == library.IncludesAll && wanted && m.try%3 != 2 {
			return m.includeAll(t, m.paraphrase(e))
		}
		return m.truth(t.to(m.paraphrase(e)), wanted)
	}
	return m.perturb(t)
}

// includeAll is truth for includesAll. It looks again after each edit, since one link can bring many elements into a closure.
func (m *Mender) includeAll(t term, loop *core.Loop) (done bool) {
	for range maxCandidates {
		held, _ := m.elements(t.arg(0))
		wanted, _ := m.elements(t.arg(1))
		keys := map[value.Key]bool{}
		for _, v := range held {
			keys[value.KeyOf(v)] = true
		}
		missing := seq.Filter(wanted, func(v value.Value) bool { return !keys[value.KeyOf(v)] })
		if touched := seq.Filter(missing, m.isTouched); len(touched) > 0 {
			missing = touched
		}
		if len(missing) == 0 || !m.convert(t, loop, draw.Pick(m.random, missing), true) {
			break
		}
		done = true
	}
	return done
}

func (m *Mender) isTouched(v value.Value) bool {
	o, ok := v.(*value.Object)
	return ok && m.draft.IsTouched(o)
}

// paraphrase spells includesAll and excludesAll as a forAll.
func (m *Mender) paraphrase(e *core.Builtin) *core.Loop {
	if m.paraphrases[e] == nil {
		id := map[library.ID]library.ID{library.IncludesAll: library.Includes, library.ExcludesAll: library.Excludes}[e.Op.ID]
		x := &core.Var{Name: "x", Type: types.Any}
		test := &core.Builtin{Node: e.Node, Op: library.ByID(id), Args: []core.Expr{e.Args[0], x.Use(e.At)}}
		m.paraphrases[e] = &core.Loop{Node: e.Node, Op: library.ByID(library.ForAll), Source: e.Args[1], Vars: []*core.Var{x}, Body: test}
	}
	return m.paraphrases[e]
}

// oneSide edits one operand of a comparison to suit the value of the other, which it defines first if it must.
func (m *Mender) oneSide(t term, takesNull bool, edit func(side term, isLeft bool, other value.Value) bool) bool {
	side := func(i int) func() bool {
		return func() bool {
			other := t.arg(1 - i)
			_, isFixed := other.e.(*core.Const)
			if v := m.eval(other); isFaulty(v) || v == value.Null && !isFixed && (!takesNull || !m.random.OneIn(8)) {
				if !isUndefined(m.eval(t.arg(i))) && m.try < fewTries || !m.provide(other, wish{}) {
					return false
				}
			}
			v := m.eval(other)
			return !isFaulty(v) && edit(t.arg(i), i == 0, v)
		}
	}
	return m.either(2, side(0), side(1))
}

func (m *Mender) equate(t term, equal bool) bool {
	return m.oneSide(t, true, func(side term, _ bool, other value.Value) bool {
		if equal {
			return m.provide(side, exactly(other))
		}
		return m.provide(side, otherThan(other))
	})
}

// hair is less than any step of the numbers in a scope that is not made for it.
var hair = big.NewRat(1, 1_000_000_000_000)

// order makes the left operand less than the right, or else greater.
func (m *Mender) order(t term, less, strictly bool) bool {
	return m.oneSide(t, false, func(side term, isLeft bool, other value.Value) bool {
		below := less == isLeft
		n, isNumber := other.(value.Number)
		if !isNumber {
			return m.provide(side, wish{test: func(v value.Value) bool {
				sign := value.Compare(v, other)
				return sign == 0 && !strictly || sign != 0 && sign < 0 == below
			}})
		}
		gap := new(big.Rat)
		if strictly {
			gap = hair
		}
		if below {
			return m.provide(side, wish{span: interval.Interval{Hi: new(big.Rat).Sub(n.Rat(), gap)}})
		}
		return m.provide(side, wish{span: interval.Interval{Lo: new(big.Rat).Add(n.Rat(), gap)}})
	})
}

// member puts a value into a collection or out of it, by editing either.
func (m *Mender) member(collection, element term, in bool) bool {
	v := m.eval(element)
	elems, _ := m.elements(collection)
	if in {
		choose := func() bool {
			if len(elems) == 0 && m.include(collection, wish{}) {
				elems, _ = m.elements(collection)
			}
			return len(elems) > 0 && m.provide(element, among(elems))
		}
		return m.either(2, func() bool { return !isUndefined(v) && m.include(collection, exactly(v)) }, choose)
	}
	outside := wish{test: func(v value.Value) bool { return !has(elems, v) }, distinct: true}
	return m.either(2, func() bool { return m.exclude(collection, v) }, func() bool { return m.provide(element, outside) })
}

// quantify is truth for an iterator, whose value now is v.
func (m *Mender) quantify(t term, e *core.Loop, v value.Value, wanted bool) bool {
	source := t.to(e.Source)
	elems, ok := m.elements(source)
	switch id := e.Op.ID; {
	case !ok || isFaulty(v) && id != library.ForAll && id != library.Exists:
		return m.define(t)
	case id == library.IsUnique:
		return m.distinguish(t, e, elems, wanted)
	case id == library.One:
		passing := seq.Filter(elems, func(x value.Value) bool { return m.isTrue(t.element(e, x)) })
		if len(passing) == 0 || !wanted && m.random.OneIn(2) {
			return m.includeWhere(t, e, wish{}, true)
		}
		if wanted {
			passing = draw.Shuffled(m.random, passing)[1:]
		}
		return eachOf(m, passing, func(x value.Value) bool { return m.convert(t, e, x, false) })
	case (id == library.Exists) == wanted:
		return m.includeWhere(t, e, wish{}, wanted)
	}
	return eachOf(m, elems, func(x value.Value) bool {
		return m.eval(t.element(e, x)) != value.Bool(wanted) && m.convert(t, e, x, wanted)
	})
}

// convert makes the body of a loop come out as wanted for one element, or takes the element away.
func (m *Mender) convert(t term, e *core.Loop, x value.Value, wanted bool) bool {
	return m.either(4, func() bool { return m.truth(t.element(e, x), wanted) }, func() bool { return m.exclude(t.to(e.Source), x) })
}

// distinguish is truth for isUnique.
func (m *Mender) distinguish(t term, e *core.Loop, elems []value.Value, unique bool) bool {
	if !unique && len(elems) < 2 {
		return m.include(t.to(e.Source), wish{})
	}
	if !unique {
		key := m.eval(t.element(e, draw.Pick(m.random, elems)))
		return anyOf(m, elems, func(x value.Value) bool {
			return !value.Equal(m.eval(t.element(e, x)), key) && m.provide(t.element(e, x), exactly(key))
		})
	}
	if m.try%3 == 2 {
		slices.Reverse(elems)
	} else { // Of two with the same key the later one changes, and that should be the young one.
		slices.SortStableFunc(elems, func(a, b value.Value) int { return m.youth(a) - m.youth(b) })
	}
	seen := map[value.Key]bool{}
	repeated := seq.Filter(elems, func(x value.Value) bool {
		key := value.KeyOf(m.eval(t.element(e, x)))
		known := seen[key]
		seen[key] = true
		return known
	})
	fresh := wish{test: func(v value.Value) bool { return !seen[value.KeyOf(v)] }, distinct: true}
	return eachOf(m, repeated, func(x value.Value) bool {
		done := m.either(8, func() bool { return m.provide(t.element(e, x), fresh) }, func() bool { return m.exclude(t.to(e.Source), x) })
		seen[value.KeyOf(m.eval(t.element(e, x)))] = true
		return done
	})
}

func (m *Mender) youth(v value.Value) int {
	if o, ok := v.(*value.Object); ok && !m.draft.IsSettled(o) {
		return 1
	}
	return 0
}
