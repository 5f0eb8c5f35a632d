package find

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Binding says what a variable of the query stands for in a witness.
type Binding struct {
	Name  string
	Value value.Value
}

// String returns the binding as OCL.
func (b Binding) String() string { return value.QuoteName(b.Name) + " = " + b.Value.String() }

// A binder finds the values of the outermost quantified variables that make a query come out as it does.
type binder struct {
	*eval.Evaluator
	found []Binding
}

func bindings(ctx context.Context, q query.Query, witness *value.Snapshot) []Binding {
	ctx, cancel := schedule.WithGrace(ctx)
	defer cancel()
	b := &binder{Evaluator: eval.New(ctx, witness)}
	for _, condition := range core.Closed(q.Conditions) {
		b.visit(condition, nil, true)
	}
	for _, claim := range core.Closed(q.Refuted) {
		b.visit(claim, nil, false)
	}
	if ctx.Err() != nil {
		return nil // values have been missing, so the wrong objects may have been picked
	}
	return b.found
}

// comesOut reports whether e is true if holds is set, and else whether it is not.
func (b *binder) comesOut(e core.Expr, env *eval.Env, holds bool) bool {
	return (b.Eval(e, env) == value.True) == holds
}

// visit descends into e, which is true if holds is set and else is not.
func (b *binder) visit(e core.Expr, env *eval.Env, holds bool) {
	switch e := core.Bare(e).(type) {
	case *core.Let:
		b.visit(e.Body, env.With(e.Var, b.Eval(e.Init, env)), holds)
	case *core.If:
		if cond := b.Eval(e.Cond, env); cond == value.True {
			b.visit(e.Then, env, holds)
		} else if cond == value.False {
			b.visit(e.Else, env, holds)
		}
	case *core.Builtin:
		b.connective(e, env, holds)
	case *core.Loop:
		source, ok := b.Eval(e.Source, env).(*value.Collection)
		if !ok || e.Op.ID != map[bool]library.ID{true: library.Exists, false: library.ForAll}[holds] {
			return
		}
		eval.EachBinding(e.Vars, source.Elems, env, func(inner *eval.Env) bool {
			if !b.comesOut(e.Body, inner, holds) {
				return true
			}
			for _, v := range e.Vars {
				if v.Name != "" && !slices.ContainsFunc(b.found, func(known Binding) bool { return known.Name == v.Name }) {
					b.found = append(b.found, Binding{v.Name, b.Eval(v.Use(e.At), inner)})
				}
			}
			b.visit(e.Body, inner, holds)
			return false
		})
	}
}

func (b *binder) connective(e *core.Builtin, env *eval.Env, holds bool) {
	id := e.Op.ID
	if id != library.And && id != library.Or && id != library.Implies && id != library.Not {
		return
	}
	both := id == library.Not || (id == library.And) == holds // each operand has a part in the outcome
	for i, operand := range e.Args {
		wanted := holds != (i == 0 && (id == library.Implies || id == library.Not))
		if both || b.comesOut(operand, env, wanted) {
			b.visit(operand, env, wanted)
			if !both {
				return
			}
		}
	}
}
