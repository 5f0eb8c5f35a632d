package verify

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A denial says that no choices make a claim true. The search does not know that
// at first. For each of its solutions a second solver looks for such choices, and
// the search is then told that those do not make it true, which rules out all
// solutions that they would serve for.
type denial struct {
	when    circuit.Lit // where it is meant
	sure    circuit.Lit // the claim is not even possible
	claim   sym.Claim
	choices *stmt.Choices
	fixed   []circuit.Lit // the inputs that are no choices
	solver  *sideSolver
	rounds  int
}

// maxRounds bounds the solutions that one denial rules out.
const maxRounds = 3000

// deny demands, where a literal holds, that no way to take the steps that build takes makes its claim true.
func (p *pursuit) deny(when circuit.Lit, build func() sym.Claim) {
	d := &denial{when: when, sure: circuit.True}
	d.choices = p.Collect(func() { d.claim = build() })
	if d.claim = p.Values.All(d.claim, sym.Exactly(p.And(d.choices.Sound...))); d.claim.Certain != d.claim.Possible {
		d.sure = p.Input()
	}
	p.denial = d
}

func (p *pursuit) Object(ctx context.Context, holds func(circuit.Lit) bool) (circuit.Lit, bool) {
	d := p.denial
	if !holds(d.when) {
		return circuit.True, true
	}
	if d.rounds++; d.rounds > maxRounds {
		return circuit.True, false
	}
	if d.solver == nil {
		d.solver = newSideSolver(p.Encoder)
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
			return p.And(meant, p.Substitute(try[0], d.choices.Inputs, d.solver.Solution(d.solver.Model()))).Not(), true
		}
	}
	return circuit.True, true
}

// solve looks for choices under which some literals hold, with all other inputs as they are in a solution.
func (d *denial) solve(ctx context.Context, holds func(circuit.Lit) bool, wanted ...circuit.Lit) solver.Outcome {
	var last, assumed []int32
	for _, l := range wanted {
		last = append(last, d.solver.Literal(l))
	}
	for _, input := range d.fixed {
		if v := d.solver.Variable(input); v != 0 && holds(input) {
			assumed = append(assumed, v)
		} else if v != 0 {
			assumed = append(assumed, -v)
		}
	}
	return d.solver.Solve(ctx, solver.Unlimited, append(assumed, last...)...)
}
