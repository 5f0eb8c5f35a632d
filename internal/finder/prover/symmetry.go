package prover

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Symmetry breaking (Crawford, Ginsberg, Luks and Roy) rules out all but a few of the snapshots
// that differ only in the names of their objects. It is sound because it keeps one naming of each.

func (p *Prover) mayBreakSymmetry() bool { return !p.Problem.Tuning.NoSymmetry && !p.labelled }

// skolemise replaces the outer quantifiers of one of the roots by Skolem constants, and returns
// the place of that root, or -1. The first so many roots have to be true, and the others must not be.
// It does nothing where more than one witness matters, or where terms could ask for another object.
func (p *Prover) skolemise(roots []core.Expr, wanted int) int {
	if !p.mayBreakSymmetry() || p.Problem.Open || len(p.Problem.Terms) > 0 {
		return -1
	}
	for i, root := range roots {
		if skolemised, ok := p.Encoder.Exprs.Skolemise(root, i < wanted); ok {
			roots[i] = skolemised
			return i
		}
	}
	return -1
}

// breakSymmetry orders the objects of each class, given some symmetric constraints.
func (p *Prover) breakSymmetry(constraints []circuit.Lit) {
	if !p.mayBreakSymmetry() || p.Problem.Algebraic {
		return
	}
	p.Assert(symmetryClauses, p.Encoder.State.BreakSymmetry()...)
	for _, class := range p.Encoder.State.Classes() {
		p.orderHierarchy(class, constraints)
	}
}
