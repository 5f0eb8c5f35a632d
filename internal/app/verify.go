package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// VerifyOptions are those of every kind of verification.
type VerifyOptions struct {
	QueryOptions
	PictureOptions
	Output  string `json:"output"`
	Explain bool   `json:"explain"`
}

// A SequentialRequest asks whether at most so many further steps repair what a step breaks.
type SequentialRequest struct {
	VerifyOptions
	Steps *int `json:"steps"`
}

// The default numbers of steps.
const (
	DefaultRepairSteps   = 1
	DefaultLivenessSteps = 10
)

// A VerifyResponse is the answer of a verification.
type VerifyResponse struct {
	Answer
	Steps      *int              `json:"steps,omitempty"` // nil if the kind has no such bound
	Violations []trace.Violation `json:"violations"`
	Tests      string            `json:"junit,omitempty"` // the violations as tests, if that is asked for and not saved

	// Start and StartBindings are the witness and the bindings of the search, which the document leaves out.
	Start         *Snapshot `json:"-"`
	StartBindings Bindings  `json:"-"`
	Path          string    `json:"-"` // where the violations have been saved, or ""
	Omissions
}

// A verifier answers one kind of question.
type verifier func(context.Context, verify.Question) (*verify.Result, error)

// VerifyDirect asks whether every step from a valid state gives a valid state.
func (a *App) VerifyDirect(ctx context.Context, o VerifyOptions) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	return r.verify(ctx, o, nil, verify.Direct)
}

// VerifySequential asks whether further steps can repair every state that a step breaks.
func (a *App) VerifySequential(ctx context.Context, request SequentialRequest) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	steps := valueOr(request.Steps, DefaultRepairSteps)
	return r.verify(ctx, request.VerifyOptions, &steps, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		return verify.Sequential(ctx, q, steps)
	})
}

func (r *run) verify(ctx context.Context, o VerifyOptions, steps *int, answer verifier) (*VerifyResponse, error) {
	if n := valueOr(steps, 0); n < 0 || n > verify.MaxSteps {
		return nil, r.refuse("{steps} must be from 0 to the limit of %d, not %d", verify.MaxSteps, n)
	}
	to := Destination{Output: o.Output}
	if err := cmp.Or(r.checkOptions(o.SearchOptions), format.CheckSnapshotFormat(to.Format())); err != nil {
		return nil, err
	}
	ctx, cancel := o.withLimits(ctx)
	defer cancel()
	m, err := r.load(o.tolerating(inRuns))
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, o.SearchOptions)
	q.require(o.QueryOptions)
	if err := cmp.Or(q.finish(), r.checkPicture(o.PictureOptions, to, m.checked), r.checkOutputs(o.Output, o.DIMACS, o.SMTLIB)); err != nil {
		return nil, err
	}
	defer r.watch(ctx, &q.Settings)()
	result, err := cancellably(r, func() (*verify.Result, error) {
		question := q.question()
		question.Explain = o.Explain
		return answer(ctx, question)
	})
	if err != nil {
		return nil, err
	}
	if err := r.saveProblems(o.QueryOptions, result.Result.Result); err != nil {
		return nil, err
	}
	response := &VerifyResponse{Answer: q.answer(&result.Result, Violated, Holds, o.Stats), Steps: steps, Violations: withMarks(ctx, result.Violations)}
	if m.from.Properties != "" {
		response.Scope = append(response.Scope, scope.DefinedArguments)
	}
	response.Start, response.StartBindings, response.Witness, response.Bindings = response.Witness, response.Bindings, nil, nil
	response.Marked = nil // each violation has its own
	if o.Output != "" && len(result.Violations) > 0 {
		if _, err := r.sendTraces(to, m, o.PictureOptions, response.Violations); err != nil {
			return nil, err
		}
		response.Path = o.Output
	}
	return response, nil
}

// question returns the query with the steps of its model.
func (q *search) question() verify.Question {
	b := behaviour.Lower(q.Model)
	q.run.warn(b.Warnings...)
	return verify.Question{Query: q.Query.Query, Behaviour: b, Defined: q.model.from.Properties != ""}
}

// sendTraces draws traces or, in a format that is no picture, writes the first state.
func (r *run) sendTraces(to Destination, m *Model, o PictureOptions, all []trace.Violation) (*File, error) {
	if !to.isPicture() {
		return r.sendSnapshot(to, m.snapshot(all[0].Trace.Start))
	}
	view := r.foundView(o, nil, m.checked, seq.FlatMap(all, trace.Violation.States)...)
	if o.Radius != nil && len(o.Focus) == 0 {
		view.FocusOnMarks = view.FocusOnMarks || slices.ContainsFunc(all, func(v trace.Violation) bool { return len(v.Marked) > 0 })
	}
	return r.sendPicture(to, trace.Picture(view, all...))
}

// withMarks gives each violation its marks.
func withMarks(ctx context.Context, all []trace.Violation) []trace.Violation {
	return mapped(all, func(v trace.Violation) trace.Violation { return v.WithMarks(ctx) })
}

// namedSteps returns the steps of the operation that a request names.
func (r *run) namedSteps(q verify.Question, name string) ([]*core.Step, error) {
	if name == "" && q.Model.Decl.Program != nil {
		return q.Behaviour.Steps, nil
	}
	if name == "" {
		return nil, r.refuseAs(remark.NoOperation, "no operation is named")
	}
	return verify.Named(q.Behaviour, name)
}
