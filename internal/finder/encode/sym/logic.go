package sym

import "slices"

func Negation(v *Value) *Value {
	result := &Value{Null: v.Null, Invalid: v.Invalid, Cut: v.Cut}
	if t, when := As[Truth](v); when != no {
		result.Forms = []Form{{when, Truth{t.False, t.True}}}
	}
	return result
}

// Conjunction is false if one of the operands that are there is, and true if all are.
func (e *Encoder) Conjunction(operands []Element) *Value {
	all, some := make([]lit, len(operands)), make([]lit, len(operands))
	for i, operand := range operands {
		t := operand.Value.Truth()
		all[i], some[i] = e.Implies(operand.In, t.True), e.And(operand.In, t.False)
	}
	t := Truth{e.And(all...), e.Or(some...)}
	return e.Undecided(t, t.False.Not(), operands)
}

// Undecided completes a Boolean: where open holds, it is the worst of the operands that are not Booleans.
func (e *Encoder) Undecided(t Truth, open lit, operands []Element) *Value {
	null, invalid, cut := e.Faults(operands)
	return e.Logical(t, e.And(open, null, invalid.Not(), cut.Not()), e.And(open, invalid, cut.Not()), e.And(open, cut))
}

// Faults returns whether any of the values that are there is null, is invalid, and is cut off.
func (e *Encoder) Faults(values []Element) (null, invalid, cut lit) {
	var nulls, invalids, cuts []lit
	note := func(list []lit, in, fault lit) []lit {
		if fault == no {
			return list
		}
		return append(list, e.And(in, fault))
	}
	for _, v := range values {
		nulls, invalids, cuts = note(nulls, v.In, v.Value.Null), note(invalids, v.In, v.Value.Invalid), note(cuts, v.In, v.Value.Cut)
	}
	return e.Or(nulls...), e.Or(invalids...), e.Or(cuts...)
}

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
