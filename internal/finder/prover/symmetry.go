package prover

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Symmetry breaking (Crawford, Ginsberg, Luks and Roy) rules out all but a few of the snapshots
// that differ only in the names of their objects. It is sound because it keeps one naming of each.

// minHierarchy is the number of objects from which it pays to ask whether their links can form a cycle.
const minHierarchy = 10

func (p *Prover) mayBreakSymmetry() bool { return !p.Problem.Tuning.NoSymmetry && !p.labelled }

// skolemise replaces one outermost quantifier among the roots by a Skolem constant, and returns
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

// breakSymmetry orders the objects of each class. Where some symmetric constraints
// allow no cycle among their links, it also puts each parent before its children.
func (p *Prover) breakSymmetry(constraints []circuit.Lit) {
	if !p.mayBreakSymmetry() {
		return
	}
	p.Assert(symmetryClauses, p.Encoder.State.BreakSymmetry()...)
	for _, h := range p.Encoder.State.Hierarchies() {
		if h.Cyclic != circuit.False {
			if h.Slots < minHierarchy && !p.Problem.Tuning.Eager {
				continue
			}
			cycle := p.Problem.Solvers.Open(p.Encoder.Circuit, append(constraints, h.Cyclic)...)
			if cycle.Solve(p.ctx, work.Step+10*work.Amount(cycle.Writer.Variables)) != solver.Unsatisfiable {
				continue
			}
		}
		p.Assert(symmetryClauses, h.Labelled)
	}
}
