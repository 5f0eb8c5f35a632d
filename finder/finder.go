// Package finder looks for snapshots of a model that meet conditions, or shows that
// a scope holds none. Any number of searches may run on one model at the same time.
//
// An error means that the query is wrong, or that oclfind is; it is never a verdict.
// A search whose context ends has the verdict Unknown. So has one that would outgrow the memory which
// the program leaves free under its own limit (GOMEMLIMIT), the cap of its container, and the size of the machine.
package finder

import (
	"context"
	"math"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/app/export"
	"github.com/oclfind/oclfind/ocl"
)

// A Query says what to look for, beyond the model's invariants. Write it with
// field names, since it will gain more.
type Query struct {
	// Conditions have to be true. They must come from the model that is searched.
	Conditions []*ocl.Condition
	// Negate names invariants, as Class::name, each of which has to fail for some object.
	Negate []string
	// Root names a class of which one instance has to contain every other object.
	Root string
	// Partial is a snapshot of the model whose objects, values and links a witness keeps.
	Partial *ocl.Snapshot
	// Operation, as Class::name, asks for a state in which a call of it keeps its contract. Check does not take one.
	Operation string

	// Scope holds entries such as "default=0..3", "Book=1..3" or "Integer=0..10", which win over the model's own.
	// Two values for one key are an error.
	Scope []string
	// Depth says how often to unfold recursion. With 0 the finder deepens until the verdict is certain.
	Depth int
	// Minimal asks for a witness with the fewest objects.
	Minimal bool
	// Seed, unless it is nil, asks for random witnesses, the same ones for the same seed.
	Seed *int64
	// Explain asks for the Core of a verdict that has no witness.
	Explain bool

	// Prove accepts None only if it is Proved. The search goes on until there is a proof or a witness, or until the context
	// ends, and for a minute if that has no deadline. What is not proved is Unknown, with the limit "scope". List does not take it.
	Prove bool
	// Prover is a program that reads SMT-LIB, such as "z3" or "cvc5". It gets what the built-in prover cannot show. List does not take one.
	Prover string

	// Solver is a program that reads DIMACS, such as "cadical". If it is empty, the built-in solver is used.
	Solver string
	// Jobs is how many cores may be used, or 0 for all. It does not change the result.
	Jobs int

	_ struct{}
}

// Find looks for a snapshot. The verdict is Found, None or Unknown.
func Find(ctx context.Context, m *ocl.Model, q Query) (*Result, error) {
	response, err := new(app.App).Find(ctx, q.request(ctx, m))
	if err != nil {
		return nil, export.Error(err)
	}
	return resultOf(response.Answer), nil
}

// Check asks whether every snapshot that meets a query also meets all the claims. The verdict is
// Holds, Violated or Unknown. A snapshot violates a claim that is false, null or invalid on it.
func Check(ctx context.Context, m *ocl.Model, q Query, claims ...*ocl.Condition) (*Result, error) {
	request := app.CheckRequest{FindRequest: q.request(ctx, m)}
	request.Loaded.Claims = conditionsOf(claims)
	response, err := new(app.App).Check(ctx, request)
	if err != nil {
		return nil, export.Error(err)
	}
	return resultOf(response.Answer), nil
}

func (q Query) request(ctx context.Context, m *ocl.Model) (r app.FindRequest) {
	r.SearchOptions = searchOptions(m, q.Scope, q.Depth, q.Solver, q.Jobs)
	r.Prove, r.Prover = q.Prove, unlessZero(q.Prover)
	if _, limited := ctx.Deadline(); limited { // the caller's limit takes the place of the default one
		r.Timeout = new(app.Duration(math.MaxInt64))
	}
	r.Loaded.Conditions, r.Loaded.Snapshot = conditionsOf(q.Conditions), (*app.Snapshot)(q.Partial)
	r.Negate, r.Root, r.Operation = q.Negate, q.Root, unlessZero(q.Operation)
	r.Minimal, r.Seed, r.Explain = q.Minimal, q.Seed, q.Explain
	return r
}

func searchOptions(m *ocl.Model, scope []string, depth int, solver string, jobs int) app.SearchOptions {
	return app.SearchOptions{
		ScopeOptions: app.ScopeOptions{ModelOptions: (*app.Model)(m).Request(), Scope: scope},
		Depth:        unlessZero(depth), Solver: unlessZero(solver), Jobs: unlessZero(jobs),
	}
}

func conditionsOf(conditions []*ocl.Condition) (inner []*app.Condition) {
	for _, c := range conditions {
		inner = append(inner, (*app.Condition)(c))
	}
	return inner
}

// unlessZero returns a field as an option of a request, for which nil is the default.
func unlessZero[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return &v
}
