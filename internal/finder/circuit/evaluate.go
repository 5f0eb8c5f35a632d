package circuit

import "slices"

// Evaluate returns a function that tells the value of any literal, given those of the inputs.
func (c *Circuit) Evaluate(inputs func(Lit) bool) func(Lit) bool {
	known := map[int32]bool{}
	var holds func(Lit) bool
	gate := func(k kind, args []Lit) bool {
		switch k {
		case and, deferred:
			return !slices.ContainsFunc(args, func(l Lit) bool { return !holds(l) })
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
