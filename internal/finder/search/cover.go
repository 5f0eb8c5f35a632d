package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// featureGoals returns, for each stored feature, that some object has a value for it.
func featureGoals(m *core.Model) (goals []core.Expr) {
	for _, f := range m.Stored() {
		goals = append(goals, inFeature(f, notEmpty))
	}
	return goals
}

// coverGoals returns a condition for each concrete class, stored feature and literal, which says that it is used.
func coverGoals(m *core.Model) (goals []*core.Constraint) {
	add := func(name string, body core.Expr) { goals = append(goals, &core.Constraint{Name: name, Body: body}) }
	for _, class := range m.Classes {
		if !class.Abstract {
			add(class.Name, instanceOf(class))
		}
	}
	features := slices.DeleteFunc(m.Stored(), func(f *types.Feature) bool {
		return f.State || f.Target() != nil && f.Target().Hidden || slices.Contains(f.Owner.Ends, f)
	})
	for _, f := range features {
		add(f.String(), inFeature(f, notEmpty))
	}
	for _, enum := range m.Enums {
		for i, name := range enum.Literals {
			var places []core.Expr
			for _, f := range features {
				if f.Elem == enum {
					places = append(places, inFeature(f, func(values core.Expr) core.Expr {
						return core.Apply(library.Includes, values, constant(value.Literal{Enum: enum, Index: i}, enum))
					}))
				}
			}
			if places != nil {
				add(enum.Name+"::"+name, anyOf(places))
			}
		}
	}
	return goals
}

// coverBudget is the propagations that may be spent on making one witness use more.
const coverBudget = 3_000_000

// cover lists witnesses, each of which uses as much as it easily can of what the earlier ones did not.
func (l *lister) cover(listed *Listed) (outcome, error) {
	goals := coverGoals(l.Model)
	for {
		q, terms := l.Query, closed(goals)
		if l.count > 0 {
			q.Conditions = slices.Concat(q.Conditions, condition(anyOf(terms)))
		}
		out, err := l.with(q, plan{terms: terms, prefer: func(w *shrinker) bool {
			wishes := make([]circuit.Lit, len(terms))
			for i := range wishes {
				wishes[i], _ = w.truth(i)
			}
			w.grantAll(coverBudget, wishes)
			w.revive()
			return true
		}}).climb(l.scope, solver.Unlimited)
		if out.verdict == None {
			for _, goal := range goals {
				listed.Unusable = append(listed.Unusable, goal.Name)
			}
		}
		if err != nil || out.verdict != Found {
			return out, err
		}
		used, left := l.evaluate(out.witness, terms), goals[:0]
		for i, goal := range goals {
			if used[i] != value.True {
				left = append(left, goal)
			}
		}
		if l.count > 0 && len(left) == len(goals) {
			return l.interrupted(), nil // the values are missing
		}
		if goals, err = left, l.emit(out.witness, nil); len(goals) == 0 && (err == nil || l.count == l.Limit) {
			out.verdict = None
			return out, nil
		} else if err != nil {
			return out, err
		}
	}
}
