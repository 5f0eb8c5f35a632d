package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// inOCL is withStateTests for an expression of a statement.
func (c *calculus) inOCL(e core.Expr) core.Expr { return withStateTests(c.model, e) }

// withStateTests returns e with an oclIsInState for each comparison with a state of a lifecycle.
func withStateTests(m *core.Model, e core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		test, ok := e.(*core.Builtin)
		if !ok || test.Op.ID != library.Equal {
			return e
		}
		read, isRead := test.Args[0].(*core.Navigate)
		if !isRead || !read.Feature.State {
			return e
		}
		i := slices.IndexFunc(m.Operations, func(op *core.Operation) bool {
			return op.TestedState() == read.Feature && op.Name == stateName(read.Feature, test.Args[1])
		})
		if i < 0 {
			return e
		}
		return &core.Call{Node: test.Node, Op: m.Operations[i], Args: []core.Expr{read.Source}}
	})
}

// stateName returns the name of the state that a constant stands for, or "" if e is no constant.
func stateName(f *types.Feature, e core.Expr) string {
	given, ok := e.(*core.Const)
	if !ok {
		return ""
	}
	state, _ := given.Value.(value.Literal) // null is the first
	return f.Elem.(*types.Enum).Literals[state.Index]
}
