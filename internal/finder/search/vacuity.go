package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// namedClasses returns the classes whose instances the query lists, also through
// calls, and the others that it tests for or iterates over.
func (s *searcher) namedClasses() (listed, mentioned []*types.Class) {
	note := func(list *[]*types.Class, t types.Type) {
		if class, ok := t.(*types.Class); ok && !class.Hidden && !slices.Contains(*list, class) {
			*list = append(*list, class)
		}
	}
	if s.Goal != nil {
		listed = slices.Clone(s.Goal.Names())
	}
	roots := closed(s.Conditions, s.Refuted)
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

// emptyClasses returns the classes to whose having no instance in any valid
// snapshot a None is due. Each search for that has the given budget.
func (s *searcher) emptyClasses(sc *scope.Scope, budget int64) (empty []string, err error) {
	probe := func(q Query) outcome {
		q.Model, q.Scope, q.Depth, q.Jobs, q.Tuning = s.Model, s.Scope, s.Depth, s.Jobs, s.Tuning
		out, failure := (&searcher{ctx: s.ctx, Query: q, plan: plan{rough: true}, clock: &clock{}}).climb(sc, budget)
		if failure != nil {
			err = failure
		}
		return out
	}
	var seen []*value.Object
	dead := func(classes []*types.Class) (names []string) {
		for _, class := range classes {
			if slices.ContainsFunc(seen, func(o *value.Object) bool { return o.Class.Is(class) }) {
				continue
			}
			switch out := probe(Query{Invariants: s.Invariants, Conditions: condition(notEmpty(core.Instances(class)))}); out.verdict {
			case None:
				names = append(names, class.Name)
			case Found:
				seen = append(seen, out.witness.Objects...)
			}
		}
		return names
	}
	listed, mentioned := s.namedClasses()
	if empty = dead(listed); len(empty) > 0 || len(s.Invariants) == 0 {
		return empty, err
	}
	// A class that is only mentioned is to blame only if the scope has room for it and the invariants make the difference.
	empty = dead(slices.DeleteFunc(mentioned, func(class *types.Class) bool { return sc.Most(class.Concrete) == 0 }))
	if len(empty) > 0 && probe(Query{Conditions: s.Conditions, Refuted: s.Refuted, Goal: s.Goal}).verdict == None {
		empty = nil
	}
	return empty, err
}
