package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/emfvm"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
)

// runOn runs a transformation on the input of a request.
func (r *run) runOn(ctx context.Context, request ATLRequest, analysis *transformation.Analysis, q *search, earlier *baseline) (*ATLResponse, error) {
	if err := analysis.RequireLibraries(); err != nil {
		return nil, err
	}
	input, err := r.loadSnapshot(q.model, nil, request.Input)
	if err != nil {
		return nil, err
	}
	if n := len(request.Outputs); n > 0 && n != len(analysis.Outputs) {
		return nil, r.refuse("the transformation makes %s, and {output} names %s: give one for each, in their order", check.Counted(len(analysis.Outputs), "model"), check.Counted(n, "file"))
	}
	if err := r.checkOutputs(request.Outputs...); err != nil {
		return nil, err
	}
	request.Timeout = cmp.Or(request.Timeout, new(Duration(DefaultTimeout)))
	timed, cancel := request.withLimits(ctx)
	defer cancel()
	r.notify(Started{})
	violations := eval.New(timed, input.objects).Validate(slices.Concat(q.Invariants, analysis.Preconditions))
	replay := analysis.Replay(timed, input.objects)
	r.notify(Stopped{})
	if len(violations) > 0 {
		r.warnf(source.Suspicious, "%s breaks %s, so no search would try it", request.Input, violations[0].Constraint)
	}
	if replay.Unsupported != "" {
		return nil, source.NewError(source.Unsupported, source.Pos{}, "the run needs what oclfind does not have: %s", replay.Unsupported)
	}
	if replay.Halved {
		return nil, source.NewError(source.Unsupported, source.Pos{}, "the run puts half of a character beyond U+FFFF in the target, which no file can hold")
	}
	response := &ATLResponse{Made: madeBy(replay, analysis), Problems: mapped(replay.Faults, func(f emfvm.Fault) *Problem {
		met := &atl.Problem{Kind: f.Kind, Pos: f.Pos, Within: f.Within, Rules: f.Rules, Subject: f.Subject, Message: f.Message, Aborts: f.Aborts}
		return newProblem(met, &Outcome{Status: Confirmed})
	})}
	for _, f := range replay.Undecided {
		open := &atl.Problem{Kind: f.Kind, Pos: f.Pos, Subject: f.Subject, Message: f.Message}
		response.Problems = append(response.Problems, newProblem(open, &Outcome{Status: Unknown}))
	}
	response.Baseline = earlier.compareATL(response.Problems)
	if analysis.IsQuery() && replay.Abort() == nil {
		response.Result = &replay.Result
	}
	for i, made := range response.All[:min(len(response.All), len(request.Outputs))] {
		file, err := r.sendGiven(Destination{Output: request.Outputs[i], To: valueOr(request.To, "")}, made, request.PictureOptions)
		if err != nil {
			return nil, err
		}
		response.Files = append(response.Files, file)
	}
	return response, nil
}
