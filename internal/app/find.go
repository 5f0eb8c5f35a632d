package app

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A FindRequest asks for snapshots.
type FindRequest struct {
	QueryOptions
	ListOptions
	Destination
	PictureOptions
	Negate     []string `json:"negate"`
	Minimal    bool     `json:"minimal"`
	Root       string   `json:"root"`
	Partial    *string  `json:"partial"`
	Seed       *int64   `json:"seed"`
	Explain    bool     `json:"explain"`
	Operation  *string  `json:"operation"`
	Command    *string  `json:"command"`
	NearMisses bool     `json:"near-misses"`
}

// A CheckRequest asks whether claims follow from the invariants and the conditions.
type CheckRequest struct {
	FindRequest
	Claims []string `json:"assert"`
}

// A FindResponse is the answer to either.
type FindResponse struct {
	Answer
	*List                       // nil unless several snapshots are asked for
	NearMisses []*NearMiss      `json:"near_misses,omitzero"` // nil unless they are asked for
	Notations  [][]string       `json:"notations,omitzero"`   // of the snapshots of a list; a client that takes them one by one fills it in
	Commands   []*CommandResult `json:"commands,omitzero"`    // nil unless all that a model brings are run
	Coverage   *Coverage        `json:"coverage,omitempty"`   // nil unless there are random snapshots
	File       *File            `json:"-"`                    // the one witness in the format that is asked for, or nil
	Omissions
}

// A findRun is the work of Find or Check.
type findRun struct {
	FindRequest
	*run
	claims      []string
	found, none Verdict

	query   *search
	runFrom verify.RunFrom // nil without an operation
}

// Find looks for a snapshot that meets the invariants and the conditions, or for several.
func (a *App) Find(ctx context.Context, request FindRequest) (out *FindResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	f := &findRun{FindRequest: request, run: r, found: Found, none: None}
	return f.respond(ctx)
}

// Check looks for a snapshot in which a claim is not true, or for several.
func (a *App) Check(ctx context.Context, request CheckRequest) (out *FindResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if request.Operation != nil {
		return nil, r.refuse("a check takes no {operation}")
	}
	f := &findRun{FindRequest: request.FindRequest, run: r, claims: request.Claims, found: Violated, none: Holds}
	return f.respond(ctx)
}

func (f *findRun) respond(ctx context.Context) (*FindResponse, error) {
	if err := cmp.Or(f.checkNearMissOptions(), f.checkListOptions(), f.checkOptions(f.SearchOptions), format.CheckSnapshotFormat(f.Format())); err != nil {
		return nil, err
	}
	limited, cancel := f.withLimits(ctx)
	defer cancel()
	if f.Operation != nil {
		f.tolerance = inRuns
	}
	f.alsoTakes = withCommands
	m, err := f.load(f.ModelOptions)
	if err != nil {
		return nil, err
	}
	switch script, isScript := m.checked.Decl.Program.(core.Script); {
	case isScript:
		return f.respondToScript(ctx, m, script)
	case f.Command != nil:
		return nil, f.refuse("the model has no commands, so there is none for {command} to choose")
	case f.found == Violated && len(f.claims)+len(f.Loaded.Claims) == 0:
		return nil, f.refuseAs(remark.NoClaim, "nothing to check")
	}
	return f.respondIn(ctx, limited, m)
}

// respondIn answers for a model. limited is ctx with the limits of the request.
func (f *findRun) respondIn(ctx, limited context.Context, m *Model) (*FindResponse, error) {
	if err := f.buildQuery(m); err != nil {
		return nil, err
	}
	switch {
	case f.NearMisses:
		return f.nearMisses(ctx)
	case f.Several():
		return f.list(limited)
	}
	return f.findOne(limited)
}

func (f *findRun) buildQuery(m *Model) error {
	q := f.newSearch(m, f.SearchOptions, f.Negate...)
	f.query, q.Minimal, q.Explain = q, f.Minimal, f.Explain
	if f.Seed != nil {
		q.Seed = new(uint64(*f.Seed))
	}
	q.require(f.QueryOptions)
	if f.Root != "" {
		q.requireRoot(f.Root)
	}
	if len(f.claims)+len(f.Loaded.Claims) > 0 && f.found == Violated {
		q.refute(f.Loaded.Claims, f.claims)
	}
	drawn := m.checked
	if drawn.Display != nil {
		drawn = drawn.Display.Model
	}
	if err := cmp.Or(q.finish(), f.checkPicture(f.PictureOptions, f.Destination, drawn)); err != nil {
		return err
	}
	if f.Operation != nil {
		if err := f.requireCall(); err != nil {
			return err
		}
	}
	if f.Partial == nil && f.Loaded.Snapshot == nil {
		return nil
	}
	partial, err := f.loadSnapshot(m, f.Loaded.Snapshot, valueOr(f.Partial, ""))
	if err != nil {
		return err
	}
	q.partial = partial.objects
	return q.Scope.Keep(q.partial)
}

func (f *findRun) findOne(ctx context.Context) (*FindResponse, error) {
	if f.OutDir != nil {
		if err := f.files.MakeDir(*f.OutDir); err != nil {
			return nil, err
		}
		f.Output = f.fileFor(1)
	}
	if err := f.checkOutputs(f.Output, f.afterFile(f.Output), f.DIMACS, f.SMTLIB); err != nil {
		return nil, err
	}
	defer f.watch(ctx, &f.query.Settings)()
	result, err := cancellably(f.run, func() (*find.Result, error) { return find.Find(ctx, f.query.Query) })
	if err != nil {
		return nil, err
	}
	if err := f.saveProblems(f.QueryOptions, result.Result); err != nil {
		return nil, err
	}
	response := &FindResponse{Answer: f.query.answer(result, f.found, f.none, f.Stats)}
	if response.Witness == nil || response.Witness.IsShownByNotation() && f.Destination == (Destination{}) {
		return response, nil
	}
	if coverage := f.newCoverage(); coverage != nil {
		coverage.Add(context.WithoutCancel(ctx), result.Witness)
		response.Coverage = coverageOf(coverage)
	}
	response.File, err = f.sendWitness(f.Destination, response.Witness, f.PictureOptions, response.Marked)
	if err != nil {
		return nil, err
	}
	if f.Operation != nil {
		pair, err := f.runCall(response.Witness, f.Destination)
		if err != nil {
			return nil, err
		}
		response.Pairs = []*Pair{pair}
	}
	return response, nil
}

// A Pair is a call with the states before and after it.
type Pair struct {
	Step      string            `json:"step"`
	Call      string            `json:"call"`
	Arguments map[string]string `json:"arguments"`
	Result    string            `json:"result,omitempty"`
	Before    *Snapshot         `json:"before"`
	After     *Snapshot         `json:"after"`
	AfterPath string            `json:"-"` // where After has been saved, or ""
}

// requireCall makes the query one for the states in which the operation can be called and keep its contract.
func (f *findRun) requireCall() error {
	question := f.query.question()
	steps, err := f.namedSteps(question, *f.Operation)
	if err != nil {
		return err
	}
	f.query.Query.Query, f.runFrom, err = verify.Examples(question, steps)
	return err
}

// runCall runs the call in a witness. If the witness goes to a file, the state after goes to one beside it.
func (f *findRun) runCall(before *Snapshot, to Destination) (pair *Pair, err error) {
	call := f.runFrom(before.objects).Runs[0]
	pair = &Pair{
		Step: call.Step.Name, Call: call.String(), Arguments: map[string]string{},
		Before: before, After: before.model.snapshot(call.After.WithMarkupOf(before.objects)), AfterPath: f.afterFile(to.Output),
	}
	if call.Result != nil {
		pair.Result = call.Result.String()
	}
	for i, arg := range call.Args {
		pair.Arguments[call.Step.Vars[i].Name] = arg.String()
	}
	if pair.AfterPath != "" {
		_, err = f.sendWitness(Destination{Output: pair.AfterPath, To: to.To}, pair.After, f.PictureOptions, nil)
	}
	return pair, err
}

// afterFile returns where the state after a call goes if the state before goes to path.
// It returns "" if path is empty or there is no operation.
func (f *findRun) afterFile(path string) string {
	if f.Operation == nil || path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + ".after" + extension
}
