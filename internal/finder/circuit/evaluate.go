package circuit

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// Evaluate returns a function that tells the value of any literal, given those of the inputs.
func (c *Circuit) Evaluate(inputs func(Lit) bool) func(Lit) bool {
	known := map[int32]bool{}
	var holds func(Lit) bool
	gate := func(k kind, args []Lit) bool {
		switch k {
		case and, deferred:
			return seq.All(args, holds)
		case xor:
			return holds(args[0]) != holds(args[1])
		case ite:
			return holds(args[0]) && holds(args[1]) || !holds(args[0]) && holds(args[2])
		}
		for i := 0; i < len(args); i += 2 {
			if holds(args[i]) {
				return holds(args[i+1])
			}
		}
		return false
	}
	holds = func(l Lit) bool {
		node := l.node()
		if c.kinds[node] == input {
			return (node != 0 && inputs(l&^1)) != l.negated()
		}
		v, ok := known[node]
		if !ok {
			v = gate(c.kinds[node], c.args(node))
			known[node] = v
		}
		return v != l.negated()
	}
	return holds
}

// Solution returns the values of all literals in a solver's model. An input that no clause reads is false.
func (w *Writer) Solution(model []bool) func(Lit) bool {
	return w.c.Evaluate(func(input Lit) bool {
		v := int(w.Variable(input))
		return v > 0 && v < len(model) && model[v]
	})
}

// Substitute returns l with constants in the place of some inputs: the values that holds gives them.
func (c *Circuit) Substitute(l Lit, inputs []Lit, holds func(Lit) bool) Lit {
	if len(inputs) == 0 {
		return l
	}
	oldest, known := slices.Min(inputs).node(), map[int32]Lit{}
	for _, in := range inputs {
		known[in.node()] = Bool(holds(in))
	}
	var rebuild func(l Lit) Lit
	rebuild = func(l Lit) Lit {
		node := l.node()
		result, seen := known[node]
		if !seen {
			if node < oldest || c.kinds[node] == input {
				return l
			}
			c.Spend(len(c.args(node)))
			result = c.apply(c.kinds[node], seq.Map(c.args(node), rebuild))
			known[node] = result
		}
		return result ^ l&1
	}
	return rebuild(l)
}

// apply returns a gate of some kind on arguments that need not be in normal form.
func (c *Circuit) apply(k kind, args []Lit) Lit {
	switch k {
	case and:
		return c.And(args...)
	case xor:
		return c.Xor(args[0], args[1])
	case ite:
		return c.If(args[0], args[1], args[2])
	case deferred:
		return c.Defer(args[0])
	}
	var guards, values []Lit
	for i := 0; i < len(args); i += 2 {
		if args[i] != False {
			guards, values = append(guards, args[i]), append(values, args[i+1])
		}
	}
	return c.Choose(guards, values)
}
