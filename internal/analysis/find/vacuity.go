package find

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// namedClasses returns the classes whose instances the query lists, also through
// calls, and the others that it tests for or iterates over.
func namedClasses(q query.Query) (listed, mentioned []*types.Class) {
	note := func(list *[]*types.Class, t types.Type) {
		if class, ok := t.(*types.Class); ok && !class.Hidden && !slices.Contains(*list, class) {
			*list = append(*list, class)
		}
	}
	if q.Goal != nil {
		listed = slices.Clone(q.Goal.Names())
	}
	roots := core.Closed(q.Conditions, q.Refuted)
	for _, op := range core.Reachable(roots) {
		if op.Text != nil || op.MadeFrom != nil {
			roots = append(roots, op.Body)
		}
	}
	for _, root := range roots {
		core.Walk(root, func(e core.Expr) {
			switch e := e.(type) {
			case *core.Loop:
				note(&mentioned, e.Vars[0].Type)
			case *core.Builtin:
				if meta, _ := e.Args[len(e.Args)-1].Type().(types.Meta); e.Op.ID == library.AllInstances {
					note(&listed, meta.Of)
				} else {
					note(&mentioned, meta.Of)
				}
			}
		})
	}
	return listed, slices.DeleteFunc(mentioned, func(class *types.Class) bool { return slices.Contains(listed, class) })
}

// emptyClasses returns the classes to whose having no instance in any valid snapshot a None is due.
// A class does not count as empty if that may only be for a default that is too small.
func (u *pursuit) emptyClasses(ctx context.Context) (empty []string, err error) {
	p, effort := u.first, u.q.effort()
	if effort.Probing == 0 {
		return nil, nil
	}
	budget := effort.Probing + 4*u.Result.Stats.Work
	search := func(q query.Query, bounds *scope.Scope) (result query.Result) {
		if err == nil {
			result, err = schedule.Solve(ctx, q.In(bounds), budget, nil)
		}
		return result
	}
	probe := func(q query.Query) query.Result {
		first := search(q, p.Bounds)
		if first.Verdict != query.None || err != nil {
			return first
		}
		var further *growth.Search
		further, err = growth.Pursue(ctx, q.In(p.Bounds), first, effort.Among(4))
		switch {
		case err != nil || further.IsOpen() && !further.IsFirm(u.Result.Proved):
			return query.Result{}
		case further.IsOpen() && u.Bounds.Grown:
			return search(q, u.Bounds)
		}
		return further.Result
	}
	var seen []*value.Object
	dead := func(classes []*types.Class) (names []string) {
		for _, class := range classes {
			if slices.ContainsFunc(seen, func(o *value.Object) bool { return o.Class.Is(class) }) {
				continue
			}
			switch out := probe(p.Asking(p.Invariants, core.Condition(core.Apply(library.NotEmpty, core.Instances(class))), nil)); out.Verdict {
			case query.None:
				names = append(names, class.Name)
			case query.Found:
				seen = append(seen, out.Witness.Objects...)
			}
		}
		return names
	}
	listed, mentioned := namedClasses(p.Query)
	empty = dead(listed)
	if len(empty) > 0 || len(p.Invariants) == 0 {
		return empty, err
	}
	// A class that is only mentioned is to blame only if the scope has room for it and the invariants make the difference.
	empty = dead(slices.DeleteFunc(mentioned, func(class *types.Class) bool { return p.Bounds.Most(class.Concrete) == 0 }))
	free := p.Asking(nil, p.Conditions, p.Refuted)
	free.Goal = p.Goal
	if len(empty) > 0 && search(free, p.Bounds).Verdict == query.None {
		empty = nil
	}
	return empty, err
}
