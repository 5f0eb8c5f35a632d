// Package finder looks for a snapshot of a model that meets conditions, or
// shows that a scope holds none.
package finder

import (
	"context"
	"errors"
	"runtime"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/app/handle"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/ocl"
)

// A Query says what to look for, beyond the model's invariants. Write it with
// field names, since it will gain more.
type Query struct {
	// Conditions have to be true. They must come from the model that is searched.
	Conditions []*ocl.Condition
	// Scope holds entries such as "Book=1..3" or "Integer=0..10", which win over the model's own.
	Scope []string
	// Depth says how often to unfold recursion. With 0 the finder deepens until the verdict is certain.
	Depth int
	// Minimal asks for a witness with the fewest objects.
	Minimal bool

	_ struct{}
}

// A Verdict is the answer to a query.
type Verdict string

// The verdicts.
const (
	// Found comes with a witness that was evaluated against the model as written.
	Found Verdict = "found"
	// None says that no snapshot in the scope is a witness, at any depth.
	None Verdict = "none"
	// Unknown says that a limit was reached, or that the context ended.
	Unknown Verdict = "unknown"
)

// A Result is a verdict with its grounds.
type Result struct {
	Verdict Verdict
	// Reason says what to do about Unknown, or what None may rest on. It may be empty.
	Reason string
	// Limit says what ran out if the verdict is Unknown: depth, time, size or body.
	Limit string
	// Depth is that of the unfolding that gave the verdict, or 0 if nothing was unfolded.
	Depth int
	// Vacuous says, of None, that a class which a condition names can have no instance.
	Vacuous bool
	// Scope gives the bounds that were used, by their keys.
	Scope map[string]string
	// Witness is nil unless the verdict is Found.
	Witness *ocl.Snapshot
	// Bindings gives, as OCL, what the outermost exists variables stand for in the witness.
	Bindings map[string]string

	_ struct{}
}

// Find answers a query. An error means that the query is wrong, or that oclfind is; it is never a verdict.
func Find(ctx context.Context, m *ocl.Model, q Query) (*Result, error) {
	model := (*handle.Model)(m).Core()
	if model == nil {
		return nil, errors.New("there is no model: load one with package metamodels")
	}
	spec, err := scope.Declared(model)
	if err != nil {
		return nil, err
	}
	var errs source.Errors
	for _, entry := range q.Scope {
		errs.Add(spec.SetText(model, entry))
	}
	asked := query.Query{Model: model, Scope: spec, Invariants: model.Invariants, Settings: query.Settings{Depth: q.Depth, Jobs: runtime.GOMAXPROCS(0)}}
	for _, condition := range q.Conditions {
		of, constraint := (*handle.Condition)(condition).Core()
		if of != model {
			errs.Add(errors.New("a condition is nil, or belongs to another model"))
		}
		asked.Conditions = append(asked.Conditions, constraint)
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	found, err := find.Find(ctx, find.Query{Query: asked, Minimal: q.Minimal})
	if err != nil {
		return nil, err
	}

	result := &Result{
		Verdict: Unknown, Reason: remark.Advisor(nil).Word(found.Remarks...), Limit: string(found.Limit), Depth: found.Depth, Vacuous: found.Vacuous,
		Scope: map[string]string{}, Bindings: map[string]string{},
	}
	switch found.Verdict {
	case query.Found:
		result.Verdict, result.Witness = Found, (*ocl.Snapshot)(handle.OfSnapshot(model, found.Witness))
	case query.None:
		result.Verdict = None
	}
	for _, entry := range found.Scope {
		result.Scope[entry.Key] = entry.Values
	}
	for _, b := range found.Bindings {
		result.Bindings[b.Name] = b.Value.String()
	}
	return result, nil
}
