package verify

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A cegar is a loop of counterexample-guided abstraction refinement (CEGAR) that
// demands that no choices make a claim true. For each solution of the search, a second solver looks for such choices.
// The search is then told that those choices do not make the claim true, which every witness meets.
type cegar struct {
	when    circuit.Lit // where it is meant
	sure    circuit.Lit // the claim is not even possible
	claim   sym.Claim
	choices *stmt.Choices
	fixed   []circuit.Lit // the inputs that are no choices
	solver  *solver.Session
	rounds  int
}

// maxRounds bounds the solutions that one loop rules out.
const maxRounds = 3000

// forbid demands, where a literal holds, that no way to take the steps that build takes makes its claim true.
func (p *encoding) forbid(when circuit.Lit, build func() sym.Claim) {
	d := &cegar{when: when, sure: circuit.True}
	d.choices = p.Collect(func() { d.claim = build() })
	d.claim = p.Values.All(d.claim, sym.Exactly(p.And(d.choices.Sound...)))
	if d.claim.Certain != d.claim.Possible {
		d.sure = p.Input()
	}
	p.cegar = d
}

func (p *encoding) Refine(ctx context.Context, holds func(circuit.Lit) bool) (circuit.Lit, bool) {
	d := p.cegar
	if !holds(d.when) {
		return circuit.True, true
	}
	d.rounds++
	if d.rounds > maxRounds {
		return circuit.True, false
	}
	if d.solver == nil {
		d.solver = p.solvers.Open(p.Circuit)
		chosen := slices.Sorted(slices.Values(d.choices.Inputs))
		d.fixed = slices.DeleteFunc(slices.Clone(p.Inputs()), func(l circuit.Lit) bool {
			_, is := slices.BinarySearch(chosen, l)
			return is
		})
	}
	// Values that postconditions define go first: they follow the state, and so rule out more.
	defined := p.And(d.choices.Defined...)
	tries := [][2]circuit.Lit{{d.claim.Certain, defined}, {d.claim.Certain, circuit.True}}
	if holds(d.sure) {
		tries = append(tries, [2]circuit.Lit{d.claim.Possible, circuit.True})
	}
	for _, try := range slices.Compact(tries) {
		switch d.solve(ctx, holds, try[:]...) {
		case solver.Undecided:
			return circuit.True, false
		case solver.Satisfiable:
			meant := d.when
			if try[0] != d.claim.Certain {
				meant = p.And(meant, d.sure)
			}
			return p.And(meant, p.Substitute(try[0], d.choices.Inputs, d.solver.Solution())).Not(), true
		}
	}
	return circuit.True, true
}

// solve looks for choices under which some literals hold, with all other inputs as they are in a solution.
func (d *cegar) solve(ctx context.Context, holds func(circuit.Lit) bool, wanted ...circuit.Lit) solver.Answer {
	d.solver.Literals(wanted...) // Only the inputs that these read have to be fixed.
	var assumed []circuit.Lit
	for _, input := range d.fixed {
		switch {
		case d.solver.Writer.Variable(input) == 0:
		case holds(input):
			assumed = append(assumed, input)
		default:
			assumed = append(assumed, input.Not())
		}
	}
	return d.solver.Solve(ctx, work.Unlimited, append(assumed, wanted...)...)
}
