package prover

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A lazyConstraint is an invariant of which the solver knows nothing until a solution breaks it.
type lazyConstraint struct {
	place    int // among the invariants
	possible circuit.Lit
	size     int // of its circuit, at all depths so far
	added    bool
}

// lazyShare says which invariants are large: those with this part of the circuit.
const lazyShare = 20

// demand asserts that each constraint is possible, or holds it back if the problem is lazy. sizes has what each has added to the circuit.
func (p *Prover) demand(constraints []*core.Constraint, possible []circuit.Lit, sizes []int) {
	for i, constraint := range constraints {
		if p.Problem.Lazy && i < len(p.Problem.Invariants) {
			if i == len(p.lazy) {
				p.lazy = append(p.lazy, lazyConstraint{place: i})
			}
			c := &p.lazy[i]
			c.possible, c.size = possible[i], c.size+sizes[i]
			if c.added = c.added || c.size*lazyShare < p.Encoder.Size(); !c.added {
				continue
			}
		}
		p.Assert(constraint.String(), possible[i])
	}
}

// addBroken asserts the smallest of the invariants that are held back and that the last solution breaks. It reports whether there was one.
func (p *Prover) addBroken() bool {
	holds := p.Session.Solution()
	broken := slices.DeleteFunc(slices.Clone(p.lazy), func(c lazyConstraint) bool { return c.added || holds(c.possible) })
	if len(broken) == 0 {
		return false
	}
	c := slices.MinFunc(broken, func(a, b lazyConstraint) int { return a.size - b.size })
	p.lazy[c.place].added = true
	p.Assert(p.Problem.Invariants[c.place].String(), c.possible)
	return true
}
