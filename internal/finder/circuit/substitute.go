package circuit

import "slices"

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
			args := slices.Clone(c.args(node))
			c.Spend(len(args))
			for i, arg := range args {
				args[i] = rebuild(arg)
			}
			result = c.apply(c.kinds[node], args)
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
