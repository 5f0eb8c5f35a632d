package path

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
)

// pruned returns a condition whose operations, of those that a walker has made, take only the parameters that can affect their values.
// What is left out is often what a recursion builds up, and what makes each of its calls differ from all others.
func (w *walker) pruned(condition core.Expr) core.Expr {
	needed := map[*core.Operation][]bool{}
	for _, op := range w.ops {
		needed[op] = make([]bool, len(op.Vars))
	}
	copies := map[*core.Operation]*core.Operation{}
	prune := func(e core.Expr) core.Expr {
		return core.Rewrite(e, func(e core.Expr) core.Expr {
			switch e := e.(type) {
			case *core.Let:
				return bind(e.Var, e.Init, e.Body)
			case *core.Call:
				if needs := needed[e.Op]; needs != nil {
					e.Op, e.Args = cmp.Or(copies[e.Op], e.Op), those(e.Args, needs)
				}
			}
			return e
		})
	}
	for grew := true; grew; {
		grew = false
		for op, needs := range needed {
			read := core.FreeVars(prune(op.Body))
			for i, v := range op.Vars {
				if !needs[i] && slices.Contains(read, v) {
					needs[i], grew = true, true
				}
			}
		}
	}
	for op, needs := range needed {
		copies[op] = &core.Operation{Name: op.Name, Pos: op.Pos, Vars: those(op.Vars, needs), Returns: op.Returns}
	}
	for op, copied := range copies {
		copied.Body = prune(op.Body)
	}
	if len(needed) == 0 {
		return condition
	}
	return prune(condition)
}

func those[T any](items []T, wanted []bool) (kept []T) {
	for i, item := range items {
		if wanted[i] {
			kept = append(kept, item)
		}
	}
	return kept
}
