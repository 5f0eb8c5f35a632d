package proof

import (
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A val is the value of an expression. At most one of its literals holds. If none
// does, the value is that of the term, which is nil if no other value is possible.
type val struct {
	missing, invalid, null lit
	yes, no                lit
	term                   term
}

// of returns the value of a term that is neither invalid nor missing.
func (t *translator) of(x term) val {
	v := val{null: t.Is(x, nullSort), yes: t.Is(x, trueSort), term: x}
	if x.Sorts.Without(faultSorts).Without(nullSort).Within(booleanSorts) {
		v.no = t.And(v.null.Not(), v.yes.Not())
	} else {
		v.no = t.Is(x, falseSort)
	}
	return v
}

// ofAny returns the value of a term that may be invalid or missing.
func (t *translator) ofAny(x term) val {
	return val{t.Is(x, missingSort), t.Is(x, invalidSort), t.Is(x, nullSort), t.Is(x, trueSort), t.Is(x, falseSort), x}
}

func (t *translator) literal(v value.Value) val {
	switch {
	case value.Missing(v):
		return val{missing: always}
	case v == value.Invalid:
		return val{invalid: always}
	}
	return t.of(t.constant(v))
}

func boolean(l lit) val { return val{yes: l, no: l.Not()} }

// asTerm returns a term that stands for a value wherever that is neither invalid nor missing.
func (t *translator) asTerm(v val) term {
	switch {
	case v.term != nil:
		return v.term
	case v.yes == never && v.no == never:
		return t.null
	}
	return t.Choice(v.null, t.null, t.Choice(v.yes, t.yes, t.no))
}

// faulty returns whether a value is invalid or missing.
func (t *translator) faulty(v val) lit { return t.Or(v.missing, v.invalid) }

// unless returns a value that is missing or invalid where a literal says so, the first first, and otherwise v.
func (t *translator) unless(missing, invalid lit, v val) val {
	if missing == never && invalid == never {
		return v
	}
	fine := t.And(missing.Not(), invalid.Not())
	return val{
		t.Or(missing, t.And(fine, v.missing)), t.Or(t.And(missing.Not(), invalid), t.And(fine, v.invalid)),
		t.And(fine, v.null), t.And(fine, v.yes), t.And(fine, v.no), v.term,
	}
}

// choose returns a where cond holds, and otherwise b.
func (t *translator) choose(cond lit, a, b val) val {
	pick := func(x, y lit) lit { return t.If(cond, x, y) }
	v := val{missing: pick(a.missing, b.missing), invalid: pick(a.invalid, b.invalid), null: pick(a.null, b.null), yes: pick(a.yes, b.yes), no: pick(a.no, b.no)}
	switch {
	case a.term == nil && b.term == nil:
	case t.faulty(a) == always:
		v.term = b.term
	case t.faulty(b) == always:
		v.term = a.term
	default:
		v.term = t.Choice(cond, t.asTerm(a), t.asTerm(b))
	}
	return v
}

func (v val) not() val {
	return val{missing: v.missing, invalid: v.invalid, null: v.null, yes: v.no, no: v.yes}
}

// undecided completes a Boolean that is yes or no. Where it is neither, it is the worst of the faults that hold.
func (t *translator) undecided(yes, no, missing, invalid, null lit) val {
	if missing == never && invalid == never && null == never {
		return boolean(yes)
	}
	neither := t.And(yes.Not(), no.Not())
	v := val{yes: yes, no: no}
	switch {
	case invalid == never && null == never:
		v.missing = neither
	case null == never:
		v.missing, v.invalid = t.And(neither, missing), t.And(neither, missing.Not())
	default:
		v.missing, v.invalid, v.null = t.And(neither, missing), t.And(neither, missing.Not(), invalid), t.And(neither, missing.Not(), invalid.Not())
	}
	return v
}

// identical returns that a term stands for a value.
func (t *translator) identical(x term, v val) lit {
	w := t.ofAny(x)
	same := t.And(t.Same(w.missing, v.missing), t.Same(w.invalid, v.invalid), t.Same(w.null, v.null), t.Same(w.yes, v.yes), t.Same(w.no, v.no))
	if v.term == nil {
		return same
	}
	return t.And(same, t.Or(t.faulty(v), t.And(t.Equal(x, v.term), t.sameElements(x, v.term))))
}
