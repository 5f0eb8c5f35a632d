package search

import (
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A Query asks for a snapshot of a model.
type Query struct {
	Model *core.Model
	Scope *scope.Spec
	// Invariants say what an instance of the model is. One without a class is a
	// bound that the scope cannot express.
	Invariants []*core.Constraint
	Conditions []*core.Constraint // have to be true
	Refuted    []*core.Constraint // have to be anything but true
	Goal       Goal               // unless nil, has to be met too

	Depth   int // of the unfolding; 0 deepens until the verdict is certain
	Minimal bool
	Seed    *uint64 // unless nil, asks for random witnesses instead of plain ones
	Explain bool    // asks for the Explanation of None
	// AnyOrder makes None hold in whatever order unordered collections are visited. A snapshot
	// that is a witness only in an order which no naming of its objects gives makes the verdict Unknown.
	AnyOrder bool
	// Sizing holds more conditions that the defaults of the scope grow to fit. They need not be true.
	Sizing []core.Expr

	Jobs        int             // how many cores may be used; it does not change the result
	Program     *solver.Program // decides instead of gini, unless it is nil
	KeepFormula bool
	// Progress, unless nil, is told what the search turns to. It may be called from several goroutines.
	Progress func(doing string)
	Tuning   Tuning
}

// Tuning switches optimisations, for tests. None of them may change a verdict.
type Tuning struct {
	sym.Tuning
	NoSymmetry   bool
	NoRelaxing   bool // define the paths of closures from the start
	NoStages     bool // search the whole scope at once
	NoWindows    bool // never leave links out of a stage
	Eager        bool // use the techniques for large scopes however small the scope
	SmallPatches bool // split what is left to list after a few witnesses
	NoSurvey     bool // give each question of lint a circuit of its own
}
