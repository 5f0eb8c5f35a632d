package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A collection says what is known of the elements of a term. Their order is never known.
// One that is computed is given by its quantifier. Any other has the elements for which the relation "has" holds.
type collection struct {
	// exists returns whether some element passes a test. It is nil if the relation tells.
	exists func(test) lit
	// roughly, unless nil, may take the place of exists for a test that gives the same for all values that are equal in OCL.
	roughly func(test) lit
	// contains, unless nil, is a short cut for the test of being one exact value.
	contains test
	// twice, unless nil, returns a formula that holds only if the elements at two different places pass a test together.
	twice func(pairTest) lit
	// size, unless nil, returns what is known of the number of elements.
	size func(logic.Sum) lit
	// items, unless nil, are the elements of a literal that is no set, in the order in which they are written.
	items []term
	// source, unless nil, says that it has just the elements of that collection that keeps passes, each as often.
	source term
	keeps  test

	// These are about the relation. element, unless nil, returns what is known of each element.
	element  test
	nullFree bool
	steps    measure // of a closure
	stored   bool    // in the first state, so it has no object that a step makes
}

// elementsOf returns the type and the sorts of the elements that a term has.
func (t *translator) elementsOf(c term) (typ types.Type, sorts logic.Sorts) {
	m := t.meaningOf(c)
	typ = types.Any
	if declared, ok := m.typ.(types.Collection); ok {
		typ = declared.Elem
	}
	sorts = t.sorts.of(typ)
	if m.stored {
		sorts = sorts.Without(t.sorts.made)
	}
	if !m.nullFree {
		sorts = sorts.With(nullSort)
	}
	return typ, sorts
}

// holdsElement is the relation: whether c is a collection that has exactly the value x.
func (t *translator) holdsElement(c, x term) lit {
	has, isNew := t.Apply(t.has, c, x)
	if isNew {
		t.Define(has, func() lit {
			_, sorts := t.elementsOf(c)
			facts := t.And(t.Is(c, collectionSorts), t.Is(x, sorts))
			if element := t.meaningOf(c).element; element != nil {
				facts = t.And(facts, element(x))
			}
			return t.Implies(t.Holds(has), facts)
		})
	}
	return t.Holds(has)
}

// eachBranch applies a formula to the collections among which a term chooses. It is false of anything else.
func (t *translator) eachBranch(c term, formula test) lit {
	t.Spend(1)
	switch {
	case !c.Sorts.Overlaps(collectionSorts):
		return never
	case c.Symbol == nil:
		return t.If(c.Cond, t.eachBranch(c.Then, formula), t.eachBranch(c.Else, formula))
	}
	return formula(c)
}

// exists returns whether an element of a collection passes a test.
func (t *translator) exists(c term, passes test) lit {
	return t.eachBranch(c, func(c term) lit {
		if exists := t.meanings[c].exists; exists != nil {
			return exists(passes)
		}
		typ, sorts := t.elementsOf(c)
		return t.some(logic.Range{Relation: t.has, Of: c}, typ, sorts, passes)
	})
}

// existsRoughly is exists for a test that gives the same for all values that are equal in OCL.
func (t *translator) existsRoughly(c term, passes test) lit {
	return t.eachBranch(c, func(c term) lit {
		if roughly := t.meanings[c].roughly; roughly != nil {
			return roughly(passes)
		}
		return t.exists(c, passes)
	})
}

// A pairTest is a formula about two elements.
type pairTest func(x, y term) lit

// existsTwice returns a formula that holds only if the elements at two different places of a collection pass a test. For a set it holds just then.
func (t *translator) existsTwice(c term, pass pairTest) lit {
	return t.eachBranch(c, func(c term) lit {
		different := t.exists(c, func(x term) lit {
			return t.exists(c, func(y term) lit { return t.And(pass(x, y), t.Equal(x, y).Not()) })
		})
		switch m := t.meanings[c]; {
		case c.Sorts.Without(invalidSort).Within(uniqueSorts):
		case m.source != nil:
			return t.existsTwice(m.source, func(x, y term) lit { return t.And(m.keeps(x), m.keeps(y), pass(x, y)) })
		case m.twice != nil:
			return t.Or(different, m.twice(pass))
		}
		return different
	})
}

func (t *translator) forAll(c term, passes test) lit {
	return t.exists(c, func(x term) lit { return passes(x).Not() }).Not()
}

func anyValue(term) lit { return always }

func (t *translator) notEmpty(c term) lit { return t.existsRoughly(c, anyValue) }

// contains returns whether a collection has exactly the value x.
func (t *translator) contains(c, x term) lit {
	return t.eachBranch(c, func(c term) lit {
		switch m := t.meanings[c]; {
		case m.contains != nil:
			return m.contains(x)
		case m.exists == nil:
			return t.holdsElement(c, x)
		}
		return t.exists(c, func(y term) lit { return t.Equal(x, y) })
	})
}

// includes returns whether a collection has an element that is equal to x in OCL.
func (t *translator) includes(c, x term) lit {
	if !x.Sorts.Overlaps(inexactSorts) {
		return t.contains(c, x)
	}
	return t.existsRoughly(c, func(y term) lit { return t.oclEqual(x, y) })
}

func (t *translator) includesAll(c, others term) lit {
	return t.existsRoughly(others, func(x term) lit { return t.includes(c, x).Not() }).Not()
}

// sameElements returns that two terms have exactly the same elements, if they are collections.
func (t *translator) sameElements(a, b term) lit {
	within := func(a, b term) lit { return t.forAll(a, func(x term) lit { return t.contains(b, x) }) }
	return t.And(within(a, b), within(b, a))
}
