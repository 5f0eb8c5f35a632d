package circuit

import "slices"

// And returns the conjunction.
func (c *Circuit) And(lits ...Lit) Lit { return c.conjoin(lits, 0) }

// Or returns the disjunction.
func (c *Circuit) Or(lits ...Lit) Lit { return c.conjoin(lits, 1).Not() }

// Implies returns "not a or b".
func (c *Circuit) Implies(a, b Lit) Lit { return c.Or(a.Not(), b) }

// conjoin returns the conjunction of lits, each negated if flip is 1.
func (c *Circuit) conjoin(lits []Lit, flip Lit) Lit {
	args := c.buffer[:0]
	for _, l := range lits {
		l ^= flip
		switch l {
		case False:
			return False
		case True:
		default:
			args = append(args, l)
		}
	}
	c.buffer = args
	if len(args) == 0 {
		return True
	}
	slices.Sort(args)
	args = slices.Compact(args)
	for i := 1; i < len(args); i++ {
		if args[i] == args[i-1].Not() {
			return False
		}
	}
	if len(args) == 1 {
		return args[0]
	}
	if len(args) == 2 && c.kinds[args[1].node()] == and {
		// The later operand may already say something about the earlier.
		inner := c.args(args[1].node())
		_, implied := slices.BinarySearch(inner, args[0])
		_, excluded := slices.BinarySearch(inner, args[0].Not())
		switch {
		case implied && !args[1].negated():
			return args[1]
		case excluded && !args[1].negated():
			return False
		case excluded:
			return args[0]
		}
	}
	return c.gate(and, args)
}

// Xor returns whether a and b differ.
func (c *Circuit) Xor(a, b Lit) Lit {
	flip := (a ^ b) & 1
	a, b = min(a, b)&^1, max(a, b)&^1
	switch a {
	case b:
		return flip
	case False:
		return b ^ flip
	}
	return c.gate(xor, []Lit{a, b}) ^ flip
}

// Same returns whether a and b are equal.
func (c *Circuit) Same(a, b Lit) Lit { return c.Xor(a, b).Not() }

// If returns then where cond holds, and otherwise elsewhere.
func (c *Circuit) If(cond, then, otherwise Lit) Lit {
	if cond.negated() {
		cond, then, otherwise = cond.Not(), otherwise, then
	}
	switch {
	case cond == False, then == otherwise:
		return otherwise
	case then == True, then == cond:
		return c.Or(cond, otherwise)
	case then == False, then == cond.Not():
		return c.And(cond.Not(), otherwise)
	case otherwise == True, otherwise == cond.Not():
		return c.Implies(cond, then)
	case otherwise == False, otherwise == cond:
		return c.And(cond, then)
	case then == otherwise.Not():
		return c.Same(cond, then)
	}
	flip := then & 1
	return c.gate(ite, []Lit{cond, then ^ flip, otherwise ^ flip}) ^ flip
}

// Choose returns the value whose guard holds. No two guards may ever hold
// together. Where none does, the result is arbitrary, and the caller must see to
// it that it does not matter; that freedom saves a variable for each guard.
func (c *Circuit) Choose(guards, values []Lit) Lit {
	if len(values) == 0 {
		return False
	}
	if len(values) == 2 && guards[0] == guards[1].Not() {
		return c.If(guards[0], values[0], values[1])
	}
	var open, falses int
	alike := true
	for _, v := range values {
		alike = alike && v == values[0]
		if v == False {
			falses++
		} else if v != True {
			open++
		}
	}
	if alike {
		return values[0]
	}
	terms := make([]Lit, 0, 2*len(values))
	if c.algebra == nil && (open < 2 || 2*falses > len(values)) {
		for i, v := range values {
			terms = append(terms, c.And(guards[i], v))
		}
		return c.Or(terms...)
	}
	for i, v := range values {
		if guards[i] == True {
			return v
		}
		if guards[i] != False {
			terms = append(terms, guards[i], v)
		}
	}
	return c.gate(selector, terms)
}

// Defer returns a literal equal to l, which a relaxed [Writer] leaves open.
func (c *Circuit) Defer(l Lit) Lit {
	if c.kinds[l.node()] == input {
		return l
	}
	return c.gate(deferred, []Lit{l})
}
