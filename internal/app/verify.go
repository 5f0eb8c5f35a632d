package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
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

// A LivenessRequest asks whether every run from a state where If is true comes to one where Eventually is.
type LivenessRequest struct {
	VerifyOptions
	For        []string `json:"for"`
	If         *string  `json:"if"`
	Eventually string   `json:"eventually"`
	Steps      *int     `json:"steps"`
}

// VerifyLiveness asks whether a run can loop or get stuck before something holds.
func (a *App) VerifyLiveness(ctx context.Context, request LivenessRequest) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if request.SMTLIB != "" {
		return nil, r.refuse("{smtlib} writes the problem of a proof, and the prover follows only single steps, not the runs of liveness")
	}
	steps := valueOr(request.Steps, DefaultLivenessSteps)
	return r.verify(ctx, request.VerifyOptions, &steps, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		promise, err := r.readPromise(q.Model, request)
		if err != nil {
			return nil, err
		}
		return verify.Liveness(ctx, q, promise, steps)
	})
}

func (r *run) readPromise(m *core.Model, request LivenessRequest) (promise verify.Promise, err error) {
	if request.Eventually == "" {
		return promise, r.refuseAs(remark.NoEventuality, "nothing to wait for")
	}
	reader := check.NewReader(m, nil)
	for _, text := range request.For {
		promise.Vars, err = readVariables(reader, source.NewFile(r.spell("{for}"), text), promise.Vars)
		if err != nil {
			return promise, err
		}
	}
	var errs source.Errors
	read := func(field, text string) core.Expr {
		x, err := reader.Typed(&decl.Expr{Snippet: r.inline(field, text), Dialect: m.Decl.Dialect}, types.Boolean, "a condition", promise.Vars)
		errs.Add(err)
		return x
	}
	promise.If, promise.Eventually = read("if", valueOr(request.If, "true")), read("eventually", request.Eventually)
	r.warn(reader.Warnings()...)
	return promise, errs.Err()
}

// declaration is a name, perhaps with a type, up to a comma.
var declaration = lazy.Regexp(`^\s*([\pL_][\pL\pM\pN_]*)\s*(?::\s*([^,]*[^,\s])\s*)?(,|$)`)

// readVariables appends those of a text such as "p, q : Process, r : Resource".
func readVariables(reader *check.Reader, file *source.File, vars []*core.Var) ([]*core.Var, error) {
	const hint = "write it as 'p : Process'"
	for at, untyped := 0, len(vars); ; {
		match := declaration().FindStringSubmatchIndex(file.Text[at:])
		if match == nil {
			return nil, source.NewError(source.Syntax, file.At(len(file.Text)-len(strings.TrimSpace(file.Text[at:]))), "a variable with its type is expected").WithHint(hint)
		}
		part := func(i int) decl.Name {
			return decl.Name{Text: file.Text[at+match[2*i] : at+match[2*i+1]], Pos: file.At(at + match[2*i])}
		}
		name, last := part(1), part(3).Text == ""
		if slices.ContainsFunc(vars, func(v *core.Var) bool { return v.Name == name.Text }) {
			return nil, source.NewError(source.Duplicate, name.Pos, "the variable %q is declared twice", name.Text)
		}
		vars = append(vars, &core.Var{Name: name.Text})
		if match[4] >= 0 {
			t, err := reader.Type(part(2))
			if err != nil {
				return nil, err
			}
			for ; untyped < len(vars); untyped++ {
				vars[untyped].Type = t
			}
		} else if last {
			return nil, source.NewError(source.Missing, name.Pos, "the variable %q has no type", name.Text).WithHint(hint)
		}
		if last {
			return vars, nil
		}
		at += match[1]
	}
}

// An OperationRequest asks whether an operation keeps its contract.
type OperationRequest struct {
	VerifyOptions
	Operation string `json:"operation"`
	Bounds    string `json:"bounds"`
	Tight     string `json:"tight"` // one of the Choices
	To        string `json:"to"`    // a format of tests, or ""
}

// VerifyOperation asks whether an operation's statements keep its contract.
func (a *App) VerifyOperation(ctx context.Context, request OperationRequest) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	r.alsoTakes = withCode
	answer := func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		steps, err := r.namedSteps(q, request.Operation)
		switch err := cmp.Or(err, r.checkChoice("tight", request.Tight), r.checkApart(request.Bounds, request.Output, request.DIMACS, request.SMTLIB)); {
		case err != nil:
			return nil, err
		case request.Tight == "never" && request.Bounds != "":
			return nil, r.refuse("{tight} never leaves nothing for {bounds} to keep: give one of them")
		case request.Tight == "never":
			return r.checkContracts(ctx, q, steps, nil)
		case request.Bounds == "":
			return r.checkContracts(ctx, q, steps, &verify.Store{Eager: request.Tight == "always"})
		}
		return r.verifyWithBounds(ctx, q, steps, request.Bounds)
	}
	if request.To != "" {
		return r.verifyToTests(ctx, request.VerifyOptions, request.To, answer)
	}
	return r.verify(ctx, request.VerifyOptions, nil, answer)
}

// verifyWithBounds reuses the tight bounds in a file, and saves those that are new. A verdict is not lost because that fails.
func (r *run) verifyWithBounds(ctx context.Context, q verify.Question, steps []*core.Step, path string) (*verify.Result, error) {
	store := &verify.Store{Eager: true}
	protected, err := r.readBounds(path, store)
	if err != nil {
		return nil, err
	}
	hadSome := store.Len() > 0
	result, err := r.checkContracts(ctx, q, steps, store)
	if err != nil || store.Computed == 0 || protected {
		return result, err
	}
	if hadSome {
		r.notify(Notice{path + " is stale: its bounds are for other invariants, arguments or scope, so they were recomputed"})
	}
	data, err := store.Encode()
	if err == nil {
		err = r.save(r.files.SaveCache, path, data)
	}
	if err != nil {
		r.warnf(source.FileAccess, "the bounds are not kept: %v", err)
	}
	return result, nil
}

// mayBeBounds tells a damaged file of bounds from one that a slip of the hand must not turn into bounds.
func mayBeBounds(path string, data []byte) bool {
	return bytes.Contains(data, []byte(`"`+verify.StoreFormat+`"`)) || source.HasExtension(path, ".bounds")
}

// readBounds fills a store from a file, if there is one. protected says that the file is not to be written over.
func (r *run) readBounds(path string, store *verify.Store) (protected bool, err error) {
	data, err := r.files.ReadCache(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	file, err := source.Decode(path, data)
	if err == nil {
		data = []byte(file.Text)
		err = store.Decode(data)
	}
	switch {
	case err == nil, len(data) == 0:
		return false, nil
	case !mayBeBounds(path, data):
		r.notify(Notice{path + " is no file of bounds, so they are recomputed, and it is left as it is"})
		return true, nil
	}
	r.notify(Notice{path + ": " + err.Error() + ", so the bounds are recomputed"})
	return errors.Is(err, verify.ErrLater), nil
}
