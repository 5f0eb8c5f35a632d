package search

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// judge evaluates a snapshot against the query as it was written. It returns what
// keeps it from being a witness; a definite fault comes before an undecided one.
func (s *searcher) judge(ctx context.Context, snapshot *value.Snapshot) *eval.Violation {
	evaluator := eval.New(ctx, snapshot)
	faults := evaluator.Validate(slices.Concat(s.Invariants, s.Conditions))
	faults = slices.DeleteFunc(faults, func(v eval.Violation) bool { return s.Scope.Loose[v.Multiplicity] })
	for _, claim := range s.Refuted {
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

func (s *searcher) withGrace() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(s.ctx))
	stop := context.AfterFunc(s.ctx, func() { time.AfterFunc(grace, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}

// evaluate returns the values of some terms on a witness.
func (s *searcher) evaluate(witness *value.Snapshot, terms []core.Expr) []value.Value {
	ctx, cancel := s.withGrace()
	defer cancel()
	evaluator, values := eval.New(ctx, witness), make([]value.Value, len(terms))
	for i, term := range terms {
		values[i] = evaluator.Eval(term, nil)
	}
	return values
}

// confirm has the evaluator check the solver's witness.
func (s *searcher) confirm(witness *value.Snapshot) (outcome, error) {
	ctx, cancel := s.withGrace()
	defer cancel()
	switch fault := s.judge(ctx, witness); {
	case fault == nil:
		return outcome{verdict: Found, witness: witness}, nil
	case ctx.Err() != nil:
		return s.interrupted(), nil
	case s.AnyOrder:
		return s.reordered(ctx, witness), nil
	case fault.Undecided == value.TooLarge || fault.Undecided == value.TooDeep:
		return unknown("size", "a witness could not be checked, since "+fault.Undecided.String()), nil
	default:
		return outcome{}, fmt.Errorf("%w: the evaluator rejects the solver's witness at %s %s: %s", ErrFault, fault.Constraint, fault.Object, fault.Message)
	}
}

// endlessWitness returns the solver's last snapshot if a claim is not true of it
// because a call never ends. The evaluator can see that long before the unfolding is deep enough to.
func (a *attempt) endlessWitness() *value.Snapshot {
	if len(a.Refuted) == 0 || a.Goal != nil || a.Depth != 0 {
		return nil
	}
	snapshot := a.encoder.State.Decode(a.solution())
	evaluator := eval.New(a.ctx, snapshot)
	endless := func(claim *core.Constraint) bool { return evaluator.Probe(claim.Closed()) == value.Endless }
	if slices.ContainsFunc(a.Refuted, endless) && a.judge(a.ctx, snapshot) == nil {
		return snapshot
	}
	return nil
}

// explainCutOff words the reason for an Unknown that more depth cannot cure.
func (s *searcher) explainCutOff(reason value.Special) string {
	if reason == value.TooLarge {
		return fmt.Sprintf("the answer depends on a value that is too large to encode, such as a range past the limit of %d elements: "+
			"make it smaller, or narrow the --scope of what it depends on", sym.MaxConstantRange)
	}
	if reason != value.NoBody {
		return "the answer depends on a value that cannot be computed, since " + reason.String() + ": narrow the --scope"
	}
	var names []string
	for _, op := range core.Reachable(append(s.reads(), s.terms...)) {
		if op.Body == nil && (op.Owner == nil || slices.ContainsFunc(op.Owner.Concrete, func(c *types.Class) bool { return op.For(c) == op })) {
			names = append(names, op.String())
		}
	}
	return "the answer depends on " + strings.Join(names, " or ") + ", which has no OCL: give it a body, or --skip what calls it"
}
