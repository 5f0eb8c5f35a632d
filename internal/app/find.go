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
)

// A FindRequest asks for snapshots.
type FindRequest struct {
	QueryOptions
	ListOptions
	Destination
	Negate    []string `json:"negate"`
	Minimal   bool     `json:"minimal"`
	Root      string   `json:"root"`
	Partial   *string  `json:"partial"`
	Seed      *int64   `json:"seed"`
	Explain   bool     `json:"explain"`
	Operation *string  `json:"operation"`
}

// A CheckRequest asks whether claims follow from the invariants and the conditions.
type CheckRequest struct {
	FindRequest
	Claims []string `json:"assert"`
}

// A FindResponse is the answer to either.
type FindResponse struct {
	Answer
	*List       // nil unless several snapshots are asked for
	File  *File `json:"-"` // the one witness in the format that is asked for, or nil
}

// A findRun is the work of Find or Check.
type findRun struct {
	FindRequest
	*run
	claims      []string
	found, none Verdict

	query *search
	pairs *pairs // nil without an operation
}

func (r *run) find(ctx context.Context, request FindRequest) (*FindResponse, error) {
	f := &findRun{FindRequest: request, run: r, found: Found, none: None}
	return f.respond(ctx)
}

func (r *run) check(ctx context.Context, request CheckRequest) (*FindResponse, error) {
	if len(request.Claims)+len(request.Loaded.Claims) == 0 {
		return nil, r.refuseAs(remark.NoClaim, "nothing to check")
	}
	if request.Operation != nil {
		return nil, r.refuse("a check takes no {operation}")
	}
	f := &findRun{FindRequest: request.FindRequest, run: r, claims: request.Claims, found: Violated, none: Holds}
	return f.respond(ctx)
}

func (f *findRun) respond(ctx context.Context) (*FindResponse, error) {
	if err := cmp.Or(f.checkListOptions(), f.checkOptions(f.SearchOptions), format.CheckSnapshotFormat(f.Format())); err != nil {
		return nil, err
	}
	ctx, cancel := f.withTimeout(ctx)
	defer cancel()
	if err := f.buildQuery(); err != nil {
		return nil, err
	}
	if f.Several() {
		return f.list(ctx)
	}
	return f.findOne(ctx)
}

func (f *findRun) buildQuery() error {
	m, err := f.load(f.ModelOptions)
	if err != nil {
		return err
	}
	q := f.newSearch(m, f.SearchOptions, f.Negate...)
	f.query, q.Minimal, q.Explain = q, f.Minimal, f.Explain
	if f.Seed != nil {
		q.Seed = new(uint64(*f.Seed))
	}
	q.require(f.QueryOptions)
	if f.Root != "" {
		q.requireRoot(f.Root)
	}
	if f.found == Violated {
		q.refute(f.Loaded.Claims, f.claims)
	}
	if err := q.finish(); err != nil {
		return err
	}
	if f.Operation != nil {
		f.pairs, err = q.requireCall(*f.Operation)
		if err != nil {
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
	return q.Scope.Keep(partial.objects)
}

func (f *findRun) findOne(ctx context.Context) (*FindResponse, error) {
	if f.OutDir != nil {
		if err := f.files.MakeDir(*f.OutDir); err != nil {
			return nil, err
		}
		f.Output = f.fileFor(1)
	}
	if err := f.checkOutputs(f.Output, f.pairs.afterFile(f.Output), f.DIMACS); err != nil {
		return nil, err
	}
	f.query.Progress = f.progress
	result, err := heeding(f.run, func() (*find.Result, error) { return find.Find(ctx, f.query.Query) })
	if err != nil {
		return nil, err
	}
	if err := f.saveFormula(f.DIMACS, result.Formula); err != nil {
		return nil, err
	}
	response := &FindResponse{Answer: f.query.answer(result, f.found, f.none, f.Stats)}
	if response.Witness == nil {
		return response, nil
	}
	response.File, err = f.sendSnapshot(f.Destination, response.Witness)
	if err != nil {
		return nil, err
	}
	if f.pairs != nil {
		pair, err := f.pairs.complete(response.Witness, f.Destination)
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

// pairs makes each witness of a query the first state of a Pair.
type pairs struct {
	*run
	runFrom verify.RunFrom
}

// requireCall makes a query one for the states in which an operation can be called and keep its contract.
func (q *search) requireCall(operation string) (*pairs, error) {
	question := q.question()
	steps, err := q.run.namedSteps(question, operation)
	if err != nil {
		return nil, err
	}
	p := &pairs{run: q.run}
	q.Query.Query, p.runFrom, err = verify.Examples(question, steps)
	return p, err
}

// complete runs the call in a witness. If the witness goes to a file, the state after goes to one beside it.
func (p *pairs) complete(before *Snapshot, to Destination) (pair *Pair, err error) {
	call := p.runFrom(before.objects).Runs[0]
	pair = &Pair{
		Step: call.Step.Name, Call: call.String(), Arguments: map[string]string{},
		Before: before, After: before.model.snapshot(call.After), AfterPath: p.afterFile(to.Output),
	}
	if call.Result != nil {
		pair.Result = call.Result.String()
	}
	for i, arg := range call.Args {
		pair.Arguments[call.Step.Vars[i].Name] = arg.String()
	}
	if pair.AfterPath != "" {
		_, err = p.sendSnapshot(Destination{Output: pair.AfterPath, To: to.To}, pair.After)
	}
	return pair, err
}

// afterFile returns where the state after a call goes if the state before goes to path.
// It returns "" if path is empty or p is nil.
func (p *pairs) afterFile(path string) string {
	if p == nil || path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + ".after" + extension
}
