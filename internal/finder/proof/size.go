package proof

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// size returns the term for the number of elements of a collection.
func (t *translator) size(c term) term {
	if c.Symbol == nil {
		return t.Choice(c.Cond, t.size(c.Then), t.size(c.Else))
	}
	x, isNew := t.apply(symbol{name: "size", typ: types.Integer, sorts: integerSort}, c)
	if !isNew {
		return x
	}
	n := logic.Variable(x)
	t.Define(x, func() lit {
		facts := t.Same(t.Less(logic.Sum{}, n), t.notEmpty(c))
		if size := t.meanings[c].size; size != nil {
			facts = t.And(facts, size(n))
		}
		return t.And(t.AtMost(logic.Sum{}, n), t.Implies(t.Is(c, collectionSorts), facts))
	})
	t.countDistinct(c, x, 2)
	if t.Generation() == 0 {
		t.Expand(x, invariantCost, func() lit { return t.compareSizes(c) })
	}
	return x
}

func (t *translator) sizeOf(c term) logic.Sum { return logic.Variable(t.size(c)) }

// maxDistinct is up to how many different elements are related to the size of their collection.
const maxDistinct = 4

// countDistinct states that a collection with k different elements is of size k at least, and the converse for a set.
func (t *translator) countDistinct(c, size term, k int) {
	var distinct func(others []term) lit
	distinct = func(others []term) lit {
		if len(others) == k {
			return always
		}
		return t.existsRoughly(c, func(x term) lit {
			differs := always
			for _, other := range others {
				differs = t.And(differs, t.oclEqual(x, other).Not())
			}
			return t.And(differs, distinct(append(others[:len(others):len(others)], x)))
		})
	}
	t.Expand(size, k, func() lit {
		if k < maxDistinct {
			t.countDistinct(c, size, k+1)
		}
		large, several := t.AtMost(logic.Int(k), logic.Variable(size)), distinct(nil)
		return t.Implies(t.Is(c, collectionSorts), t.If(large, t.Implies(t.Is(c, uniqueSorts), several), several.Not()))
	})
}

// maxCompared is with how many earlier collections the size of one is compared.
const maxCompared = 8

// compareSizes states, for the latest collections whose sizes matter, that a part is no larger than the whole.
func (t *translator) compareSizes(c term) lit {
	facts := always
	for _, other := range t.sized[max(0, len(t.sized)-maxCompared):] {
		_, own := t.elementsOf(c)
		if _, theirs := t.elementsOf(other); own.Without(nullSort).Overlaps(theirs) {
			facts = t.And(facts, t.Implies(t.And(t.Is(c, collectionSorts), t.Is(other, collectionSorts)), t.relatedSizes(c, other)))
		}
	}
	t.sized = append(t.sized, c)
	return facts
}

func (t *translator) relatedSizes(a, b term) lit {
	x, y := t.meanings[a], t.meanings[b]
	if x.source == nil || x.source != y.source {
		within := func(a, b term) lit {
			return t.Implies(t.And(t.Is(a, uniqueSorts), t.includesAll(b, a)), t.AtMost(t.sizeOf(a), t.sizeOf(b)))
		}
		return t.And(within(a, b), within(b, a))
	}
	// Two selections from one source divide it into four parts. Each that is empty gives an inequality.
	none := func(inA, inB bool) lit {
		return t.exists(x.source, func(e term) lit {
			return t.And(t.Same(x.keeps(e), circuit.Bool(inA)), t.Same(y.keeps(e), circuit.Bool(inB)))
		}).Not()
	}
	both, whole := t.sizeOf(a).Plus(t.sizeOf(b)), t.sizeOf(x.source)
	return t.And(
		t.Implies(none(true, false), t.AtMost(t.sizeOf(a), t.sizeOf(b))), t.Implies(none(false, true), t.AtMost(t.sizeOf(b), t.sizeOf(a))),
		t.Implies(none(true, true), t.AtMost(both, whole)), t.Implies(none(false, false), t.AtMost(whole, both)),
	)
}
