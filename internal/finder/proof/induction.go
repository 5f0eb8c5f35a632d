package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
)

// Induction is the argument from a minimal counterexample. A snapshot is finite, so among the members of a
// range that pass a test, some are least in any measure. A Skolem constant may be taken to be one of those.

// A measure orders the members of a range.
type measure func(term) logic.Sum

// measuresOf returns the measures by which induction over a range is tried: the steps
// that a closure takes to reach an element, or the level in the containment tree, in both directions.
func (t *translator) measuresOf(over logic.Range, sorts logic.Sorts) []measure {
	switch {
	case over.Relation != nil && t.meanings[over.Of].steps != nil:
		return []measure{t.meanings[over.Of].steps}
	case over.Relation == nil && t.nests(sorts):
		return []measure{func(x term) logic.Sum { return t.level(x).Times(minusOne) }, t.level}
	}
	return nil
}

// induce gives a quantifier that is true a least witness for each measure. The first is the one that it has already.
func (t *translator) induce(atom lit, measures []measure, witness term, skolem func() term, shows test, some func(test) lit) {
	for i, measure := range measures {
		t.When(atom, inductionCost, func() lit {
			least := witness
			if i > 0 {
				least = skolem()
			}
			return t.And(shows(least), some(func(y term) lit { return t.And(t.Less(measure(y), measure(least)), shows(y)) }).Not())
		})
	}
}
