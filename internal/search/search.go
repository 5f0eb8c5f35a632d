// Package search answers queries: it tries growing parts of the scope, deepens
// the unfolding until the answer is certain, and has the evaluator check every witness.
package search

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
	"github.com/oclfind/oclfind/internal/symbolic"
	"github.com/oclfind/oclfind/internal/unfold"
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

	Depth   int // of the unfolding; 0 deepens until the verdict is certain
	Minimal bool
	Tuning  Tuning
}

// Tuning switches optimisations off. None of them may change a verdict.
type Tuning struct {
	NoSymmetry bool
	NoStages   bool // search the whole scope at once
}

// A Verdict is the answer to a query.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	Found
	None
)

// A Result is a verdict with all that goes with it.
type Result struct {
	Verdict Verdict
	Reason  string // what the user should know or do; may be empty
	Limit   string // what ran out, if the verdict is Unknown: depth, time, size or body
	Depth   int    // of the unfolding that gave the verdict; 0 if nothing was unfolded
	Scope   []scope.Entry

	Witness  *value.Snapshot
	Bindings []Binding
	// Vacuous says, of None, that a class which the query names can have no instance at all.
	Vacuous bool
	// OrderDependent says, of None, that it may rest on the order in which unordered collections are visited.
	OrderDependent bool
	Stats          Stats
}

// Stats describes the last formula, and the time for all of them.
type Stats struct {
	Variables, Clauses int
	Encode, Solve      time.Duration
}

// ErrFault marks an error that is oclfind's own and not the user's.
var ErrFault = errors.New("internal error")

// A searcher is one run of a query.
type searcher struct {
	ctx context.Context
	Query
	layout *symbolic.Layout
	stats  *Stats
	work   int64 // of all solvers so far
}

// Find answers a query. When ctx ends first, the verdict is Unknown.
func Find(ctx context.Context, q Query) (*Result, error) {
	if q.Depth != 0 {
		if err := unfold.CheckDepth(q.Depth); err != nil {
			return nil, err
		}
	}
	s := &searcher{ctx: ctx, Query: q, layout: symbolic.NewLayout(), stats: &Stats{}}
	wanted := closed(q.Invariants, q.Conditions)
	for _, claim := range closed(q.Refuted) {
		wanted = append(wanted, core.Apply(library.Not, claim))
	}
	sc := q.Scope.Resolve(q.Model, wanted)
	out, err := s.climb(sc, sat.Unlimited)
	if err == nil && out.verdict == Found && q.Minimal {
		out, err = s.minimise(sc, out)
	}
	if err != nil {
		return nil, err
	}
	result := &Result{
		Verdict: out.verdict, Reason: out.reason, Limit: out.limit, Depth: out.depth, Witness: out.witness,
		Scope: sc.Entries(len(s.layout.Spelled) > 0), Stats: *s.stats,
	}
	switch out.verdict {
	case Found:
		result.Bindings = s.bindings(out.witness)
	case None:
		err = s.qualify(result, sc, out)
	}
	return result, err
}

func closed(lists ...[]*core.Constraint) []core.Expr {
	var roots []core.Expr
	for _, c := range slices.Concat(lists...) {
		roots = append(roots, c.Closed())
	}
	return roots
}

// minimise asks for fewer objects until there is no such witness.
func (s *searcher) minimise(sc *scope.Scope, best outcome) (outcome, error) {
	for best.witness.Size() > 0 {
		smaller, err := s.climb(sc.AtMost(best.witness.Size()-1), sat.Unlimited)
		switch {
		case err != nil:
			return best, err
		case smaller.verdict == Unknown:
			best.reason = "there may be a smaller witness: " + smaller.reason
			return best, nil
		case smaller.verdict == None:
			return best, nil
		}
		best = smaller
	}
	return best, nil
}

// qualify adds to a None what it may rest on.
func (s *searcher) qualify(result *Result, sc *scope.Scope, out outcome) error {
	result.OrderDependent = s.layout.Unordered
	empty, err := s.emptyClasses(sc)
	var remarks []string
	if result.Vacuous = len(empty) > 0; result.Vacuous {
		remarks = append(remarks, "vacuously so: the model allows no instance of "+strings.Join(empty, " or ")+" in this scope")
	}
	for _, entry := range result.Scope {
		if slices.Contains(out.bounded, entry.Key) {
			remarks = append(remarks, fmt.Sprintf("it may rest on the bound %s=%s", entry.Key, entry.Values))
		}
	}
	if result.OrderDependent {
		remarks = append(remarks, "it may rest on the ascending order in which unordered collections are visited")
	}
	result.Reason = strings.Join(remarks, "; ")
	return err
}

// emptyClasses returns the classes that the query names and that are shown to have no instance in any valid snapshot.
func (s *searcher) emptyClasses(sc *scope.Scope) ([]string, error) {
	var named []*types.Class
	for _, root := range closed(s.Conditions, s.Refuted) {
		core.Walk(root, func(e core.Expr) {
			call, isCall := e.(*core.Builtin)
			if !isCall {
				return
			}
			meta, _ := call.Args[len(call.Args)-1].Type().(types.Meta)
			class, isClass := meta.Of.(*types.Class)
			// A type test for a class that the scope leaves out is what the user asked for.
			if isClass && !slices.Contains(named, class) && (call.Op.ID == library.AllInstances || sc.Most(class.Concrete) > 0) {
				named = append(named, class)
			}
		})
	}
	var empty []string
	var seen []*value.Object
	for _, class := range named {
		if slices.ContainsFunc(seen, func(o *value.Object) bool { return o.Class.Is(class) }) {
			continue
		}
		some := &core.Constraint{Body: core.Apply(library.NotEmpty, core.Instances(class))}
		probe := &searcher{ctx: s.ctx, layout: symbolic.NewLayout(), stats: &Stats{}, Query: Query{
			Model: s.Model, Invariants: s.Invariants, Conditions: []*core.Constraint{some}, Depth: s.Depth, Tuning: s.Tuning,
		}}
		switch out, err := probe.climb(sc, 4*(stageBudget+s.work)); {
		case err != nil:
			return nil, err
		case out.verdict == None:
			empty = append(empty, class.Name)
		case out.verdict == Found:
			seen = append(seen, out.witness.Objects...)
		}
	}
	return empty, nil
}
