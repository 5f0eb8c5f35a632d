package app

import (
	"cmp"
	"context"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
)

// VerifyOptions are those of every kind of verification.
type VerifyOptions struct {
	QueryOptions
	Output string `json:"output"`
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

	// Start and StartBindings are the witness and the bindings of the search, which the document leaves out.
	Start         *Snapshot `json:"-"`
	StartBindings Bindings  `json:"-"`
	Path          string    `json:"-"` // where the violations have been saved, or ""
}

// A verifier answers one kind of question.
type verifier func(context.Context, verify.Question) (*verify.Result, error)

func (r *run) verifyDirect(ctx context.Context, o VerifyOptions) (*VerifyResponse, error) {
	return r.verify(ctx, o, nil, verify.Direct)
}

func (r *run) verifySequential(ctx context.Context, request SequentialRequest) (*VerifyResponse, error) {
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
	ctx, cancel := o.withTimeout(ctx)
	defer cancel()
	m, err := r.load(o.ModelOptions)
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, o.SearchOptions)
	q.require(o.QueryOptions)
	if err := cmp.Or(q.finish(), r.checkOutputs(o.Output, o.DIMACS)); err != nil {
		return nil, err
	}
	q.Progress = r.progress
	result, err := heeding(r, func() (*verify.Result, error) { return answer(ctx, q.question()) })
	if err != nil {
		return nil, err
	}
	if err := r.saveFormula(o.DIMACS, result.Formula); err != nil {
		return nil, err
	}
	response := &VerifyResponse{Answer: q.answer(&result.Result, Violated, Holds, o.Stats), Steps: steps, Violations: append([]trace.Violation{}, result.Violations...)}
	response.Start, response.StartBindings, response.Witness, response.Bindings = response.Witness, response.Bindings, nil, nil
	if o.Output != "" && len(result.Violations) > 0 {
		if _, err := r.sendTraces(to, m, result.Violations); err != nil {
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
func (r *run) sendTraces(to Destination, m *Model, all []trace.Violation) (*File, error) {
	if _, err := format.PictureEncoder(to.Format()); err == nil {
		return r.sendPicture(to, trace.Picture(all...))
	}
	return r.sendSnapshot(to, m.snapshot(all[0].Trace.Start))
}

// namedSteps returns the steps of the operation that a request names.
func (r *run) namedSteps(q verify.Question, name string) ([]*core.Step, error) {
	if name == "" {
		return nil, r.refuseAs(remark.NoOperation, "no operation is named")
	}
	return verify.Named(q.Behaviour, name)
}
