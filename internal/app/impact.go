package app

import (
	"cmp"
	"context"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/analysis/impact"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/step"
)

// An ImpactRequest compares the states of a model with those after a change. Its Output is for the strengthened model.
type ImpactRequest struct {
	ExploreRequest
	Changes  []string `json:"change"`
	Against  []string `json:"against"`
	Method   *string  `json:"method"` // one of the Choices
	Examples *int     `json:"examples"`
}

// An ImpactResponse compares two state spaces.
type ImpactResponse struct {
	Verdict            Verdict        `json:"verdict"`
	Reason             string         `json:"reason"`
	Limit              string         `json:"limit,omitempty"`
	Before             Side           `json:"before"`
	After              Side           `json:"after"`
	Removed            int            `json:"removed"`
	Added              int            `json:"added"`
	Percent            float64        `json:"percent"`
	PercentTransitions *float64       `json:"percent_transitions"` // null if there were none before
	Guards             []impact.Guard `json:"guards"`
	RemovedExamples    []Reached      `json:"removed_examples"`
	AddedExamples      []Reached      `json:"added_examples"`
	Scope              Scope          `json:"scope"`
	Notes              []string       `json:"notes"`
	Omissions
}

// A Side is one of those spaces.
type Side struct {
	States      int               `json:"states"`
	Transitions int               `json:"transitions"`
	Deadlocks   int               `json:"deadlocks"`
	LeftOut     []LeftOut         `json:"left_out"`
	Faults      []trace.Violation `json:"faults"`
}

// A Reached is a state with a shortest way to it.
type Reached struct {
	Calls []string  `json:"calls"`
	State *Snapshot `json:"state"`
}

func (r *run) checkImpactOptions(request ImpactRequest) error {
	switch {
	case (len(request.Changes) == 0) == (len(request.Against) == 0):
		return r.refuse("give either {change} with a new invariant, or {against} with another model")
	case len(request.Against) > 0 && (request.Output != "" || request.Method != nil):
		return r.refuse("{output} and {method} need {change}, since {against} strengthens nothing")
	case valueOr(request.Examples, 0) < 0:
		return r.refuse("{examples} must be 0 or more")
	}
	return cmp.Or(r.checkChoice("method", valueOr(request.Method, "")), r.checkSpaceOptions(request.ExploreRequest))
}

// Impact measures which states a change removes or adds.
func (a *App) Impact(ctx context.Context, request ImpactRequest) (out *ImpactResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if err := r.checkImpactOptions(request); err != nil {
		return nil, err
	}
	ctx, cancel := request.withTimeout(ctx)
	defer cancel()
	request.tolerance = inRuns
	m, err := r.load(request.ModelOptions)
	if err != nil {
		return nil, err
	}
	to := Destination{Output: request.Output}
	if to.Output != "" { // a format that cannot hold the model is refused before the work
		if _, _, err := encodeWithSteps(to, m.checked); err != nil {
			return nil, err
		}
	}
	before, after, err := r.bothSides(ctx, m, request)
	if err != nil {
		return nil, err
	}
	r.checkOrders(before, true)
	r.checkOrders(after.Space, true)
	response := r.compareSpaces(before, after, valueOr(request.Examples, 1))
	if after.Unchecked {
		note := "the guards are not cross-checked with the invariant itself, since that needs every state of the scope: they may forbid too much or too little"
		if to.Output != "" {
			note += ", so " + to.Output + " is not written"
		}
		response.Notes = append(response.Notes, note)
		return response, nil
	}
	if to.Output != "" {
		if err := r.writeStrengthened(ctx, request.ExploreRequest, after); err != nil {
			return nil, err
		}
	}
	return response, nil
}

// bothSides explores a model before and after the change. Their states can be compared only if the same objects keep their names on both sides.
func (r *run) bothSides(ctx context.Context, m *Model, request ImpactRequest) (before *explore.Space, after *impact.Result, err error) {
	for before == nil || len(before.Named) > len(after.Space.Named) {
		if after, err = r.afterChange(ctx, m, request); err != nil {
			return nil, nil, err
		}
		request.named = after.Space.Named
		if before, err = r.visit(ctx, m, request.ExploreRequest, 0); err != nil {
			return nil, nil, err
		}
		request.named = before.Named
	}
	return before, after, nil
}

// afterChange explores the other model, or else m with the guards that keep the new invariant.
func (r *run) afterChange(ctx context.Context, m *Model, request ImpactRequest) (*impact.Result, error) {
	if len(request.Against) > 0 {
		request.Model, request.Loaded = request.Against, Loaded{}
		other, err := r.load(request.ModelOptions)
		if err != nil {
			return nil, err
		}
		space, err := r.visit(ctx, other, request.ExploreRequest, 0)
		return &impact.Result{Space: space}, err
	}
	change := impact.Change{
		Model: m.checked, Iterative: valueOr(request.Method, "") == "iterative", Warn: func(warnings source.Errors) { r.warn(warnings...) },
		Texts: mapped(request.Changes, func(text string) source.Snippet { return r.inline("change", text) }),
		Check: func(d *decl.Model) (*core.Model, error) { return compile.Model(d, new(request.checking())) },
		Options: func(version *core.Model) (explore.Options, error) {
			return r.versionOptions(ctx, version, request.ExploreRequest)
		},
	}
	return cancellably(r, func() (*impact.Result, error) { return impact.Strengthen(ctx, change) })
}

// versionOptions says how to explore another version of the model of a request.
func (r *run) versionOptions(ctx context.Context, version *core.Model, request ExploreRequest) (explore.Options, error) {
	bounded, err := r.withBounds(version, request.ModelOptions)
	if err != nil {
		return explore.Options{}, err
	}
	return r.spaceOptions(ctx, bounded, request)
}

func (r *run) compareSpaces(before *explore.Space, result *impact.Result, examples int) *ImpactResponse {
	after := result.Space
	first, second := r.describeSpace(before), r.describeSpace(after)
	side := func(e *ExploreResponse) Side { return Side{e.States, e.Transitions, e.Deadlocks, e.LeftOut, e.Faults} }
	percent := func(before, after int) float64 { return 100 * float64(after-before) / float64(before) }
	removed, added := explore.Difference(before, after)
	response := &ImpactResponse{
		Verdict: Measured, Before: side(first), After: side(second), Removed: len(removed), Added: len(added),
		Percent: percent(before.States, after.States), Guards: append([]impact.Guard{}, result.Guards...), Scope: first.Scope, Notes: first.Notes,
	}
	if before.Transitions > 0 {
		response.PercentTransitions = new(percent(before.Transitions, after.Transitions))
	}
	for _, e := range []*ExploreResponse{second, first} {
		if !e.Complete { // a state that one side lacks may only not have been reached yet
			response.Verdict, response.Limit, response.Reason, examples = Unknown, e.Limit, e.Reason, 0
		}
	}
	reached := func(space *explore.Space, states []int) []Reached {
		m := &Model{checked: space.Model()}
		return mapped(states[:min(examples, len(states))], func(number int) Reached {
			return Reached{mapped(space.Trace(number).Runs, (*step.Run).String), m.snapshot(space.State(number))}
		})
	}
	response.RemovedExamples, response.AddedExamples = reached(before, removed), reached(after, added)
	return response
}
