package sym

import "github.com/oclfind/oclfind/internal/finder/circuit"

// A Claim is something that the cut-off may hide. It is true where Certain holds, and false where Possible does not.
type Claim struct{ Certain, Possible circuit.Lit }

// Exactly returns the claim that l holds.
func Exactly(l circuit.Lit) Claim { return Claim{l, l} }

// Not returns the negation.
func (c Claim) Not() Claim { return Claim{c.Possible.Not(), c.Certain.Not()} }

// IsTrue returns where a Boolean is true. endless holds where its cut-off means that a call never ends, which is not true.
func (e *Encoder) IsTrue(v *Value, endless circuit.Lit) Claim {
	return Claim{v.True(), e.Or(v.True(), e.And(v.Cut, endless.Not()))}
}

// All returns the conjunction.
func (e *Encoder) All(claims ...Claim) Claim {
	certain, possible := make([]lit, len(claims)), make([]lit, len(claims))
	for i, c := range claims {
		certain[i], possible[i] = c.Certain, c.Possible
	}
	return Claim{e.And(certain...), e.And(possible...)}
}

// Some returns the disjunction.
func (e *Encoder) Some(claims ...Claim) Claim {
	negated := make([]Claim, len(claims))
	for i, c := range claims {
		negated[i] = c.Not()
	}
	return e.All(negated...).Not()
}
