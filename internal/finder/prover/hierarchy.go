package prover

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// minHierarchy is the number of objects from which it pays to ask whether their links can form a cycle.
const minHierarchy = 10

// orderHierarchy asks whether some symmetric constraints allow a cycle among the links of a class. If not, it puts each parent before
// its children, or has the encoding start again with those links in order. If no object can have two parents, it also bounds the subtrees.
func (p *Prover) orderHierarchy(class *types.Class, constraints []circuit.Lit) {
	for i, h := range p.Encoder.State.Hierarchies(class) {
		orders := gainsByOrder(p.Problem, h.Slots) && p.Encoder.State.MayOrder(class, h.Features)
		worthAsking := h.Cyclic == circuit.False || h.Slots >= minHierarchy || p.Problem.Tuning.Eager
		if (i == 0 || orders) && worthAsking && p.rulesOut(constraints, h.Cyclic) {
			p.Assert(symmetryClauses, h.Labelled)
			if orders {
				p.Encoder.Values.Precision.Forward[class], p.Encoder.Values.Stale = h.Features, true
			}
			break
		}
	}
	if shared, fit := p.Encoder.State.Subtrees(class); fit != circuit.True && p.rulesOut(constraints, shared) {
		p.Assert(structureClauses, fit)
	}
}

// rulesOut reports whether a short search shows that a literal cannot hold beside some constraints.
func (p *Prover) rulesOut(constraints []circuit.Lit, l circuit.Lit) bool {
	if l == circuit.False {
		return true
	}
	session := p.Problem.Solvers.Open(p.Encoder.Circuit, append(slices.Clip(constraints), l)...)
	return session.Solve(p.ctx, work.Step+10*work.Amount(session.Writer.Variables)) == solver.Unsatisfiable
}

// gainsByOrder reports whether it pays to have no inputs for the links that lead back to an earlier one among so many slots of a class.
// Closures then take one pass and recursion is never cut off, but the class can have no Skolem constant.
func gainsByOrder(p query.Problem, slots int) bool {
	isClosure := func(e core.Expr) bool {
		loop, ok := e.(*core.Loop)
		return ok && (loop.Op.ID == library.Closure || loop.Op.ID == library.ClosureWithNull)
	}
	return !p.Tuning.NoSymmetry && p.Goal == nil && !p.Algebraic &&
		(p.Tuning.Eager || slots >= minHierarchy && (core.Recurses(p.Reads()) || core.Reaches(p.Reads(), isClosure)))
}

// containmentTrees returns, for the classes that gain by an order, the containments that lead from a class to itself.
func containmentTrees(p query.Problem) map[*types.Class][]*types.Feature {
	trees := map[*types.Class][]*types.Feature{}
	for _, class := range p.Model.Classes {
		nesting := seq.Filter(class.Features, func(f *types.Feature) bool {
			return f.Containment && !f.Derived && class.Is(f.Target()) && p.Bounds.Reads(f)+p.Bounds.Reads(f.Opposite) > 0
		})
		if len(nesting) > 0 && gainsByOrder(p, p.Bounds.Counts[class].Upper) {
			trees[class] = nesting
		}
	}
	return trees
}
