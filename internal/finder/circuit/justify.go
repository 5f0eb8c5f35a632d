package circuit

import "slices"

// Support returns a function that calls found for each input that a literal reads, unless an earlier call has found it.
func (c *Circuit) Support(found func(input Lit)) func(Lit) {
	return c.descend(found, func(node int32, _ []bool) []Lit { return c.args(node) })
}

// Justification is Support, but finds only enough inputs to give the literal the value that it has in a solution.
func (c *Circuit) Justification(holds func(Lit) bool, found func(input Lit)) func(Lit) {
	return c.descend(found, func(node int32, seen []bool) []Lit {
		args := c.args(node)
		switch {
		case c.kinds[node] == ite && holds(args[0]):
			return args[:2]
		case c.kinds[node] == ite:
			return []Lit{args[0], args[2]}
		case c.kinds[node] != and || holds(Lit(2*node)):
			return args
		case slices.ContainsFunc(args, func(l Lit) bool { return seen[l.node()] && !holds(l) }):
			return nil
		}
		first := slices.IndexFunc(args, func(l Lit) bool { return !holds(l) })
		return args[first : first+1]
	})
}

func (c *Circuit) descend(found func(Lit), next func(node int32, seen []bool) []Lit) func(Lit) {
	var seen []bool
	var visit func(Lit)
	visit = func(l Lit) {
		node := l.node()
		if int(node) >= len(seen) {
			seen = append(seen, make([]bool, len(c.kinds)-len(seen))...)
		}
		if seen[node] || l.Constant() {
			return
		}
		seen[node] = true
		c.Spend(1)
		if c.kinds[node] == input {
			found(Lit(2 * node))
			return
		}
		for _, arg := range next(node, seen) {
			visit(arg)
		}
	}
	return visit
}
