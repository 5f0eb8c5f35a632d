package schedule

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// judge evaluates a snapshot against the query as it was written. It returns what
// keeps it from being a witness; a definite fault comes before an undecided one.
func judge(ctx context.Context, q query.Query, snapshot *value.Snapshot) *eval.Violation {
	return judgeBy(eval.New(ctx, snapshot), q)
}

func judgeBy(evaluator *eval.Evaluator, q query.Query) *eval.Violation {
	faults := evaluator.Validate(slices.Concat(q.Invariants, q.Conditions))
	faults = slices.DeleteFunc(faults, func(v eval.Violation) bool { return q.Scope.Loose[v.Multiplicity] })
	for _, claim := range q.Refuted {
		switch result := refutation(evaluator, claim.Closed()); {
		case result == value.True:
			faults = append(faults, eval.Violation{Constraint: claim.String(), Message: "it is true"})
		case value.Missing(result) && result != value.Endless:
			faults = append(faults, eval.Violation{Constraint: claim.String(), Message: result.String(), Undecided: result})
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return &faults[max(slices.IndexFunc(faults, func(v eval.Violation) bool { return v.Undecided == nil }), 0)]
}

// refutation evaluates a claim. One instance for which the body of a forAll is not
// true refutes it, even if the evaluator cannot tell about another.
func refutation(evaluator *eval.Evaluator, claim core.Expr) value.Value {
	result := evaluator.Eval(claim, nil)
	loop, ok := core.Bare(claim).(*core.Loop)
	if !ok || loop.Op.ID != library.ForAll || !value.Missing(result) {
		return result
	}
	if source, ok := evaluator.Eval(loop.Source, nil).(*value.Collection); ok {
		eval.EachBinding(loop.Vars, source.Elems, nil, func(env *eval.Env) bool {
			if body := evaluator.Eval(loop.Body, env); body == value.Null || body == value.Invalid {
				result = body
			}
			return value.Missing(result)
		})
	}
	return result
}

// grace is how long after the end of a search a witness may still be checked, so that it is not lost.
const grace = 500 * time.Millisecond

// WithGrace returns a context for the evaluator, which ends a little later than that of a search.
func WithGrace(search context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(search))
	stop := context.AfterFunc(search, func() {
		if errors.Is(context.Cause(search), errLost) {
			cancel()
		}
		time.AfterFunc(grace, cancel)
	})
	return ctx, func() {
		stop()
		cancel()
	}
}

// Evaluate returns the values of some terms on a witness.
func Evaluate(ctx context.Context, witness *value.Snapshot, terms ...core.Expr) []value.Value {
	ctx, cancel := WithGrace(ctx)
	defer cancel()
	evaluator, values := eval.New(ctx, witness), make([]value.Value, len(terms))
	for i, term := range terms {
		values[i] = evaluator.Eval(term, nil)
	}
	return values
}

// Accept has a solution checked by the evaluator and, if there is a goal, by the interpreter. The snapshot is the solution's.
func Accept(p *prover.Prover, snapshot *value.Snapshot, holds func(circuit.Lit) bool) (strategy.Outcome, error) {
	ctx, cancel := WithGrace(p.Context())
	defer cancel()
	fault := judge(ctx, p.Problem.Query, snapshot)
	if fault != nil && p.Problem.AnyOrder && p.Goal == nil { // A goal is replayed under the names that the solution has.
		if renamed := reorder(ctx, p.Problem.Query, snapshot); renamed != nil {
			snapshot, fault = renamed, nil
		}
	}
	var err error
	if fault == nil && p.Goal != nil {
		err = p.Goal.Replay(ctx, snapshot, holds)
	}
	var unchecked *query.Unchecked
	var stop query.Stop
	switch {
	case fault == nil && err == nil:
		return strategy.Outcome{Answer: solver.Satisfiable, Solution: snapshot}, nil
	case ctx.Err() != nil:
		stop = query.GaveUp(p.Context())
	case errors.As(err, &unchecked):
		stop = query.StopAt(unchecked.Limit, remark.NotChecked, "a run could not be checked, since %s", unchecked.Reason)
	case p.Problem.AnyOrder:
		stop = query.StopAt(query.Order, remark.DependsOnOrder,
			"it depends on the order in which an unordered collection is visited: none in ascending order shows it, but another may")
	case err != nil:
		return strategy.Outcome{}, errors.Join(query.ErrFault, err)
	case fault.Undecided == value.TooLarge || fault.Undecided == value.TooDeep:
		stop = tooLargeToCheck(fault.Undecided)
	default:
		return strategy.Outcome{}, fmt.Errorf("%w: the evaluator rejects the solver's witness at %s %s: %s", query.ErrFault, fault.Constraint, fault.Object, fault.Message)
	}
	return strategy.Outcome{Stop: stop}, nil
}

func tooLargeToCheck(cause value.Value) query.Stop {
	return query.StopAt(query.Size, remark.NotChecked, "a witness could not be checked, since %s", cause)
}

// maxRenamings bounds the orders of its objects in which a snapshot is tried.
const maxRenamings = 2000

// reorder is for a snapshot that is a witness if unordered collections are visited in some order. The
// evaluator visits objects by name, so it looks for names that give such an order. It returns nil if it finds none.
func reorder(ctx context.Context, q query.Query, snapshot *value.Snapshot) *value.Snapshot {
	random, tries := rand.New(rand.NewPCG(1, 1)), 4
	for n := 2; n <= len(snapshot.Objects) && tries < maxRenamings; n++ {
		tries *= n
	}
	for try := 0; try < min(tries, maxRenamings) && ctx.Err() == nil; try++ {
		places := random.Perm(len(snapshot.Objects))
		renamed := snapshot.Renamed(func(i int) string { return "o" + strconv.Itoa(places[i]+1) + "_" + snapshot.Objects[i].Name })
		if judge(ctx, q, renamed) == nil {
			return renamed
		}
	}
	return nil
}
