// Package verify asks whether steps keep their promises. Each question is a search
// for a valid state in which a bad run starts, and the interpreter replays that run.
package verify

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Question is what all kinds of verification are given.
type Question struct {
	// Query describes the states in which a trace may start. Those of its Invariants that have a class say which later states are valid.
	query.Query
	Behaviour *core.Behaviour
	// Defined keeps null from parameters.
	Defined bool
	// Explain asks for the Explanation of promises that are kept.
	Explain bool
}

// A Result is a verdict: Found if a promise is broken, and None if all are kept.
type Result struct {
	find.Result
	Violations []trace.Violation
}

// A checker answers one question about some steps.
type checker struct {
	Question
	ctx   context.Context
	steps []*core.Step
	// valid are the invariants of every state, and closed their expressions.
	valid   []*core.Constraint
	closed  []core.Expr
	program *stmt.Program
	reads   []core.Expr
	// waived are the features whose multiplicities a valid state need not meet. Only an explanation has any.
	waived map[*types.Feature]bool

	promise *Promise // nil unless the question is about liveness

	// budget, unless it is 0, bounds the work of each strategy of a search.
	budget work.Amount
	// settled says that another checker has found a violation.
	settled bool
	// small has only the small part of the scope searched.
	small bool

	contract  bool
	labelling *state.Labelling // nil unless the first state is labelled
	tightener *tightener       // nil unless it gets tight bounds
	// reserve, unless nil, is a tightener for when the search without bounds turns out to be hard.
	reserve *tightener
}

func (c *checker) report(doing string) {
	if c.Progress != nil {
		c.Progress(doing)
	}
}

// newChecker prepares to run steps, and to evaluate some more expressions.
func newChecker(ctx context.Context, q Question, steps []*core.Step, more ...core.Expr) (*checker, error) {
	if err := core.Runnable(steps...); err != nil {
		return nil, err
	}
	q.Settings, q.Steps = q.Timed(), steps
	c := &checker{Question: q, ctx: ctx, steps: steps}
	c.Invariants = slices.Concat(q.Invariants, q.Behaviour.Invariants[len(q.Model.Invariants):])
	for _, invariant := range c.Invariants {
		if invariant.Class != nil {
			c.valid, c.closed = append(c.valid, invariant), append(c.closed, invariant.Closed())
		}
	}
	c.program = stmt.NewProgram(steps, slices.Concat(c.closed, more)...)
	for _, x := range c.program.Exprs {
		c.reads = append(c.reads, x)
		if x.Type() == types.Boolean { // either value may help
			c.reads = append(c.reads, core.Apply(library.Not, x))
		}
	}
	return c, nil
}

// search looks for a state that meets a goal, as one of so many that the answer takes, and adds the result to a tally.
// about names it, and may be empty. It returns the replay of a witness, or nil.
func (c *checker) search(t *tally, about string, g *goal, among int) (*replay, error) {
	q := find.Query{Query: c.Query, Budget: c.budget, Effort: new(growth.Alone(c.Query).Among(among))}
	switch {
	case c.settled || len(t.Violations) > 0: // The verdict is settled.
		q.Effort = new(growth.InBatch(c.Query))
	case c.budget != 0: // The searches share work, so the time is not divided among them too.
		own := growth.Alone(c.Query)
		own.Growing, own.Proving = q.Effort.Growing, q.Effort.Proving
		q.Effort = &own
	}
	q.Goal = g
	var whole *scope.Scope
	if c.small {
		whole = q.Resolve().Bounds
		q.Bounds, q.Effort = smallPart(whole), &growth.Effort{Probing: 1} // That it has no witness is worth no further work.
	}
	result, err := find.Begin(c.ctx, q)
	if err != nil {
		return nil, err
	}
	result.Bounds = cmp.Or(whole, result.Bounds)
	return t.add(searched{about, g, result}), nil
}

// insist goes on with promises that are kept in some scope, if a proof is demanded, until they are proved or one is broken.
func (c *checker) insist(t *tally) error {
	if !c.Prove || !t.holds() {
		return nil
	}
	before := *t
	if err := find.Insist(c.ctx, seq.Map(t.searches, func(s searched) *find.Result { return s.Result })...); err != nil {
		return err
	}
	*t = tally{}
	for _, s := range before.searches {
		if r := t.add(s); r != nil {
			t.Violations = r.violations
		}
	}
	return nil
}

// withArguments adds to the entries of a scope those that only bound the arguments of steps.
func (c *checker) withArguments(entries []scope.Entry, sc *scope.Scope) []scope.Entry {
	for _, s := range c.steps {
		for _, v := range s.Vars {
			holder, key := sc.Holder(v), sc.VariableKey(v)
			if d, bounded, _ := sc.Domain(holder.Owner, holder, types.Innermost(v.Type)); bounded && !slices.ContainsFunc(entries, func(e scope.Entry) bool { return e.Key == key }) {
				entries = append(entries, scope.Entry{Key: key, Values: d.String()})
			}
		}
	}
	return entries
}
