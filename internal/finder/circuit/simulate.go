package circuit

import "slices"

// Lanes is how many assignments a Simulator evaluates at once.
const Lanes = 64

// A Simulator evaluates a literal in three-valued logic, from what is known of some others. It is for one goroutine.
type Simulator struct {
	// Sources are the inputs, and the given literals, on which it depends.
	Sources []Lit

	// The program has, for each gate, its kind and the number of its arguments, and then their places in sure.
	program []int32
	root    int32
	// sure holds, for each literal, the lanes in which it is known to hold: those of the constants, the sources and the gates.
	sure []uint64
}

// NewSimulator returns a simulator of root that does not look into the given literals.
func (c *Circuit) NewSimulator(root Lit, given []Lit) *Simulator {
	source, needed := make([]bool, len(c.kinds)), make([]bool, len(c.kinds))
	for _, l := range given {
		source[l.node()] = true
	}
	s, places := &Simulator{}, make([]int32, len(c.kinds))
	needed[root.node()] = true
	for node := root.node(); node > 0; node-- {
		source[node] = source[node] || c.kinds[node] == input
		switch {
		case needed[node] && source[node]:
			s.Sources = append(s.Sources, Lit(2*node))
			places[node] = int32(2 * len(s.Sources))
		case needed[node]:
			for _, arg := range c.args(node) {
				needed[arg.node()] = true
			}
		}
	}
	place := func(l Lit) int32 { return places[l.node()] | int32(l&1) }
	next := int32(2*len(s.Sources) + 2)
	for node := int32(1); node <= root.node(); node++ {
		if needed[node] && !source[node] {
			s.program = append(s.program, int32(c.kinds[node]), int32(len(c.args(node))))
			for _, arg := range c.args(node) {
				s.program = append(s.program, place(arg))
			}
			places[node], next = next, next+2
		}
	}
	s.root, s.sure = place(root), make([]uint64, next)
	s.sure[True] = ^uint64(0)
	return s
}

// Clone returns a copy for another goroutine.
func (s *Simulator) Clone() *Simulator {
	clone := *s
	clone.sure = slices.Clone(s.sure)
	return &clone
}

// Size returns about how many operations Refuted takes.
func (s *Simulator) Size() int { return len(s.program) }

// Set makes the value of one of the Sources known in a lane.
func (s *Simulator) Set(lane, source int, value bool) {
	s.sure[2*source+2+int(Bool(!value))] |= 1 << lane
}

// Refuted returns the lanes in which the literal is false whatever is not known, and then forgets the sources.
func (s *Simulator) Refuted() uint64 {
	sure, first := s.sure, 2*len(s.Sources)+2
	for rest, at := s.program, first; len(rest) > 0; at += 2 {
		args := rest[2 : 2+rest[1]]
		var holds, fails uint64
		switch kind(rest[0]) {
		case and, deferred:
			holds = ^holds
			for _, arg := range args {
				holds, fails = holds&sure[arg], fails|sure[arg^1]
			}
		case xor:
			a, b := args[0], args[1]
			holds, fails = sure[a]&sure[b^1]|sure[a^1]&sure[b], sure[a]&sure[b]|sure[a^1]&sure[b^1]
		case ite:
			cond, a, b := args[0], args[1], args[2]
			holds = sure[cond]&sure[a] | sure[cond^1]&sure[b] | sure[a]&sure[b]
			fails = sure[cond]&sure[a^1] | sure[cond^1]&sure[b^1] | sure[a^1]&sure[b^1]
		case selector:
			fails = ^fails
			for i := 0; i < len(args); i += 2 {
				holds, fails = holds|sure[args[i]]&sure[args[i+1]], fails&(sure[args[i]^1]|sure[args[i+1]^1])
			}
		}
		sure[at], sure[at+1], rest = holds, fails, rest[2+len(args):]
	}
	refuted := sure[s.root^1]
	clear(sure[2:first])
	return refuted
}
