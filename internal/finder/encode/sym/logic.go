package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// Negation returns "not v".
func Negation(v *Value) *Value {
	result := &Value{Null: v.Null, Invalid: v.Invalid, Cut: v.Cut}
	if t, when := As[Truth](v); when != no {
		result.Forms = []Form{{when, Truth{t.False, t.True}}}
	}
	return result
}

// Conjunction is false if one of the operands that are there is false, and true if all of them are true.
func (e *Encoder) Conjunction(operands []Guarded) *Value {
	all, some := make([]lit, len(operands)), make([]lit, len(operands))
	for i, operand := range operands {
		t := operand.Value.Truth()
		all[i], some[i] = e.Implies(operand.When, t.True), e.And(operand.When, t.False)
	}
	t := Truth{e.And(all...), e.Or(some...)}
	return e.Undecided(t, t.False.Not(), operands)
}

// Undecided returns the Boolean t. Where open holds and some operand is undefined, the result is instead cut off,
// invalid or null, in that order of precedence.
func (e *Encoder) Undecided(t Truth, open lit, operands []Guarded) *Value {
	null, invalid, cut := e.Faults(operands)
	return e.Logical(t, e.And(open, null, invalid.Not(), cut.Not()), e.And(open, invalid, cut.Not()), e.And(open, cut))
}

// Faults returns whether any of the values that are there is null, is invalid, and is cut off.
func (e *Encoder) Faults(values []Guarded) (null, invalid, cut lit) {
	var nulls, invalids, cuts []lit
	note := func(list []lit, in, fault lit) []lit {
		if fault == no {
			return list
		}
		return append(list, e.And(in, fault))
	}
	for _, v := range values {
		nulls, invalids, cuts = note(nulls, v.When, v.Value.Null), note(invalids, v.When, v.Value.Invalid), note(cuts, v.When, v.Value.Cut)
	}
	return e.Or(nulls...), e.Or(invalids...), e.Or(cuts...)
}

// Fallback returns v, or otherwise where v is null or invalid.
func (e *Encoder) Fallback(v, otherwise *Value) *Value {
	undefined := e.Or(v.Null, v.Invalid)
	if otherwise == e.Null && v.Invalid == no || undefined == no {
		return v
	}
	if otherwise == e.Null {
		return &Value{Null: undefined, Cut: v.Cut, Forms: v.Forms}
	}
	t := v.Truth()
	if _, isBoolean := As[Truth](otherwise); isBoolean == no {
		return e.IfValue(undefined, otherwise, e.normalise(&Value{Cut: v.Cut, Forms: slices.Clone(v.Forms)}))
	}
	if otherwise.True() == yes {
		t.True = e.Or(t.False, v.Cut).Not()
	} else {
		t.False = e.Or(t.True, v.Cut).Not()
	}
	return e.Logical(t, no, no, v.Cut)
}

// A Claim is a truth value that the cut-off may hide. It is true where Certain holds, false where Possible does not,
// and unknown in between.
type Claim struct{ Certain, Possible circuit.Lit }

// Exactly returns the claim that l holds.
func Exactly(l circuit.Lit) Claim { return Claim{l, l} }

// Not returns the negation.
func (c Claim) Not() Claim { return Claim{c.Possible.Not(), c.Certain.Not()} }

// IsTrue returns where a Boolean is true. endless holds where a cut-off means that a call never ends, and such a value
// is not true.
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
	return e.All(seq.Map(claims, Claim.Not)...).Not()
}

// AtMostOne returns where no two of some literals hold.
func (e *Encoder) AtMostOne(lits []lit) lit { return e.LessOrEqual(e.Count(lits), e.Const(1)) }

// CloseTransitively turns a table of edges into one of paths between different vertices, by Warshall's algorithm.
func (e *Encoder) CloseTransitively(paths [][]lit) {
	for k := range paths {
		var onward []int
		for j, path := range paths[k] {
			if j != k && path != no {
				onward = append(onward, j)
			}
		}
		for i := range paths {
			if i == k || paths[i][k] == no {
				continue
			}
			e.Spend(len(onward))
			for _, j := range onward {
				if j != i {
					paths[i][j] = e.Or(paths[i][j], e.And(paths[i][k], paths[k][j]))
				}
			}
		}
	}
}
