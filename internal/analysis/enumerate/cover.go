package enumerate

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// coverGoals returns a condition for each concrete class, stored feature and literal, which says that it is used.
func coverGoals(m *core.Model) (goals []*core.Constraint) {
	add := func(name string, body core.Expr) { goals = append(goals, &core.Constraint{Name: name, Body: body}) }
	for _, class := range m.Classes {
		if !class.Abstract {
			add(class.Name, core.InstanceOf(class))
		}
	}
	features := slices.DeleteFunc(m.Stored(), func(f *types.Feature) bool {
		return f.State || f.Target() != nil && f.Target().Hidden || slices.Contains(f.Owner.Ends, f)
	})
	for _, f := range features {
		add(f.String(), core.IsUsed(f))
	}
	for _, enum := range m.Enums {
		for i, name := range enum.Literals {
			var places []core.Expr
			for _, f := range features {
				if f.Elem == enum {
					places = append(places, core.InFeature(f, func(values core.Expr) core.Expr {
						return core.Apply(library.Includes, values, core.Constant(value.Literal{Enum: enum, Index: i}, enum, f.Pos))
					}))
				}
			}
			if places != nil {
				add(enum.Name+"::"+name, core.AnyOf(places...))
			}
		}
	}
	return goals
}

// coverBudget is the work that may be spent on making one witness use more.
const coverBudget = 6 * work.Step

// useMost prefers a witness of which many of the problem's terms are true.
func useMost(o *prover.Optimiser) {
	uses := make([]circuit.Lit, len(o.Prover.Terms))
	for i := range uses {
		uses[i] = o.Prover.Term(i, true).Certain
	}
	o.Prefer(coverBudget, uses)
	o.Resume()
	o.FewObjects()
}

// cover is greedy set cover: it lists witnesses, each of which uses as much as it easily can of what the earlier ones did not.
func (l *lister) cover(listed *Listed) (query.Result, error) {
	goals := coverGoals(l.problem.Model)
	for {
		p := l.problem
		p.Terms = core.Closed(goals)
		if l.count > 0 {
			p.Conditions = slices.Concat(p.Conditions, core.Condition(core.AnyOf(p.Terms...)))
		}
		result, err := schedule.Solve(l.ctx, p, work.Unlimited, useMost)
		if result.Verdict == query.None {
			for _, goal := range goals {
				listed.Unusable = append(listed.Unusable, goal.Name)
			}
		}
		if err != nil || result.Verdict != query.Found {
			return result, err
		}
		used, left := schedule.Evaluate(l.ctx, result.Witness, p.Terms...), goals[:0]
		for i, goal := range goals {
			if used[i] != value.True {
				left = append(left, goal)
			}
		}
		if l.count > 0 && len(left) == len(goals) { // The evaluator was stopped.
			return query.Result{Stop: query.GaveUp(l.ctx)}, nil
		}
		goals, err = left, l.emit(result.Witness, nil)
		if len(goals) == 0 && (err == nil || l.count == l.Limit) {
			result.Verdict = query.None
			return result, nil
		}
		if err != nil {
			return result, err
		}
	}
}
