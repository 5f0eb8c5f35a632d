package verify

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Runs says what the runs take from the scope beside what their expressions read.
func (g *goal) Runs() *scope.Runs {
	runs := &scope.Runs{Reads: g.reads}
	if g.promise != nil {
		runs.Chosen = append(runs.Chosen, g.promise.Vars...)
	}
	for _, s := range g.steps {
		runs.Chosen = append(runs.Chosen, s.Vars...)
		runs.Defined = runs.Defined || g.Defined && s.Nullable && s.Op != nil && len(s.Vars) > min(len(s.Receivers), 1)
	}
	core.WalkInvoked(g.steps, func(statement core.Stmt) {
		switch statement := statement.(type) {
		case *core.Havoc:
			runs.Features = append(runs.Features, statement.Feature)
		case *core.Pick:
			runs.Chosen = append(runs.Chosen, statement.Var)
		}
	})
	// Statements change references and lists without reading them, and liveness compares whole states.
	for _, f := range g.Model.Stored() {
		if g.promise != nil || f.Mult.Many() || types.HoldsObjects(f.Elem) {
			runs.Features = append(runs.Features, f)
		}
	}
	return runs
}
