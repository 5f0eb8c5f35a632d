package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/enumerate"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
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

	query   *search
	runFrom verify.RunFrom // nil without an operation
}

// Find looks for a snapshot that meets the invariants and the conditions, or for several.
func (a *App) Find(ctx context.Context, request FindRequest) (_ *FindResponse, err error) {
	r, end := a.begin(&err)
	defer end()
	f := &findRun{FindRequest: request, run: r, found: Found, none: None}
	return f.respond(ctx)
}

// Check looks for a snapshot in which a claim is not true, or for several.
func (a *App) Check(ctx context.Context, request CheckRequest) (_ *FindResponse, err error) {
	r, end := a.begin(&err)
	defer end()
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
	ctx, cancel := f.withLimits(ctx)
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
	return q.Scope.Keep(partial.objects)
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
	if response.Witness == nil {
		return response, nil
	}
	response.File, err = f.sendSnapshot(f.Destination, response.Witness)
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
		Before: before, After: before.model.snapshot(call.After), AfterPath: f.afterFile(to.Output),
	}
	if call.Result != nil {
		pair.Result = call.Result.String()
	}
	for i, arg := range call.Args {
		pair.Arguments[call.Step.Vars[i].Name] = arg.String()
	}
	if pair.AfterPath != "" {
		_, err = f.sendSnapshot(Destination{Output: pair.AfterPath, To: to.To}, pair.After)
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

// ListOptions ask for several snapshots.
type ListOptions struct {
	All      bool     `json:"all"`
	Count    bool     `json:"count"`
	Limit    *int     `json:"limit"`
	Classify []string `json:"classify"`
	Cover    bool     `json:"cover"`
	OutDir   *string  `json:"out-dir"`
}

// Several reports whether the answer is a list.
func (o ListOptions) Several() bool {
	return o.All || o.Count || o.Cover || o.Limit != nil || len(o.Classify) > 0
}

// Shows reports whether the snapshots themselves are part of that answer.
func (o ListOptions) Shows() bool { return o.All || !o.Count }

// A List is what the document of a search for several snapshots has beyond an Answer.
type List struct {
	Count     int         `json:"count"`
	Complete  bool        `json:"complete"`
	Witnesses []*Snapshot `json:"witnesses,omitzero"`
	Values    [][]string  `json:"values,omitempty"` // of the classifying terms, for each snapshot
	Unusable  []string    `json:"unusable,omitzero"`
	Directory string      `json:"directory,omitempty"`
}

// A Listed is one snapshot of a list.
type Listed struct {
	Number  int // from 1
	Witness *Snapshot
	Values  []string // of the classifying terms
	Path    string   // where it has been saved, or ""
	Pair    *Pair    // nil without an operation
}

func (f *findRun) checkListOptions() error {
	switch {
	case valueOr(f.Limit, 1) < 1:
		return f.refuse("{limit} must be 1 or more, or be left unset")
	case f.OutDir != nil && *f.OutDir == "":
		return f.refuse("{out-dir} needs the name of a folder")
	case f.Cover && len(f.Classify) > 0:
		return f.refuse("{cover} and {classify} each choose the snapshots: give one of them")
	case f.Cover && f.Operation != nil:
		return f.refuse("{cover} and {operation} each choose the snapshots: give one of them")
	case f.Output != "" && (f.Several() || f.OutDir != nil):
		return f.refuseAs(remark.SeveralForFile, "{output} takes one snapshot")
	case f.Several() && f.DIMACS != "":
		return f.refuse("{dimacs} writes the formula of a search for one snapshot")
	case f.Several() && f.SMTLIB != "":
		return f.refuse("{smtlib} writes the problem of a search for one snapshot")
	case f.Several() && f.Prove:
		return f.refuse("a list or a count is of one scope, and {prove} is about every size: give one of them")
	case f.Several() && f.Prover != nil:
		return f.refuse("a list or a count is of one scope, and {prover} is about every size: give one of them")
	case f.Several() && f.Shows() && f.OutDir == nil && !slices.Contains([]string{"yaml", "yml", "json"}, f.Format()):
		return f.refuseAs(remark.SeveralForFormat, "a .%s file holds one snapshot", f.Format())
	}
	return nil
}

// fileFor returns the path of the nth snapshot, or "" if snapshots are not saved.
func (f *findRun) fileFor(n int) string {
	if f.OutDir == nil {
		return ""
	}
	return filepath.Join(*f.OutDir, fmt.Sprintf("snapshot%d.%s", n, f.Format()))
}

var snapshotNumber = lazy.Regexp(`(?i)^snapshot(\d{1,9})\.`)

// prepareOutDir makes the folder of a list, and refuses it if a file that the list can reach cannot be replaced.
func (f *findRun) prepareOutDir() error {
	if f.OutDir == nil {
		return nil
	}
	if err := f.files.MakeDir(*f.OutDir); err != nil {
		return err
	}
	entries, _ := outputs().ReadDir(*f.OutDir) // each file is checked again when it is saved
	for _, entry := range entries {
		match := snapshotNumber().FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		n, _ := strconv.Atoi(match[1]) // it has at most nine digits
		if n == 0 || n > valueOr(f.Limit, n) {
			continue
		}
		if err := f.checkOutputs(f.fileFor(n), f.afterFile(f.fileFor(n))); err != nil {
			return err
		}
	}
	return nil
}

// readTerm checks a classifying term.
func (q *search) readTerm(text string) core.Expr {
	snippet := q.run.inline("classify", text)
	term, err := q.reader.Expression(snippet)
	q.errs.Add(err)
	if err == nil && types.HoldsObjects(term.Type()) {
		q.errs.Report(source.TypeMismatch, snippet.Pos(), "a term of type %s can hold objects, whose names mean nothing", term.Type()).
			WithHint("classify by their attributes, or by ->size()")
	}
	return term
}

func (f *findRun) list(ctx context.Context) (*FindResponse, error) {
	q := f.query
	listing := enumerate.Listing{
		Limit: valueOr(f.Limit, 0), Cover: f.Cover, Classify: mapped(f.Classify, q.readTerm),
		Warn: func(r remark.Remark) { f.warnf(source.Suspicious, "%s", f.Advise.Word(r)) },
	}
	if err := q.finish(); err != nil {
		return nil, err
	}
	if err := f.prepareOutDir(); err != nil {
		return nil, err
	}
	list := &List{Directory: valueOr(f.OutDir, "")}
	var pairs []*Pair
	if f.Shows() || f.OutDir != nil || len(f.Classify) > 0 {
		listing.Yield = func(objects *value.Snapshot, values []value.Value) error {
			list.Count++
			listed, err := f.saveListed(list.Count, objects, values)
			if err != nil {
				return err
			}
			if len(values) > 0 {
				list.Values = append(list.Values, listed.Values)
			}
			if f.Yield != nil {
				return f.Yield(listed)
			}
			if f.Shows() {
				list.Witnesses = append(list.Witnesses, listed.Witness)
			}
			if listed.Pair != nil {
				pairs = append(pairs, listed.Pair)
			}
			return nil
		}
	}
	if !f.Shows() {
		defer f.watch(ctx, &q.Settings)()
	}
	result, err := cancellably(f.run, func() (*enumerate.Listed, error) { return enumerate.List(ctx, q.Query, listing) })
	if err != nil {
		return nil, err
	}
	response := &FindResponse{Answer: q.answer(&result.Result, f.found, f.none, f.Stats), List: list}
	response.Bindings, response.Pairs, list.Count, list.Complete = nil, pairs, result.Count, result.Complete
	if f.Shows() && list.Count == 0 {
		list.Witnesses = []*Snapshot{}
	}
	if f.Cover && list.Complete {
		list.Unusable = append([]string{}, result.Unusable...)
	}
	if _, err := outputs().Stat(f.fileFor(list.Count + 1)); err == nil {
		f.warnf(source.Suspicious, "%s, and perhaps more, is left from an earlier run", f.fileFor(list.Count+1))
	}
	return response, nil
}

// saveListed describes the nth snapshot of a list, and saves it if the list has a folder.
func (f *findRun) saveListed(n int, objects *value.Snapshot, values []value.Value) (listed *Listed, err error) {
	listed = &Listed{Number: n, Witness: f.query.model.snapshot(objects), Values: mapped(values, value.Value.String), Path: f.fileFor(n)}
	to := Destination{Output: listed.Path, To: f.To}
	if listed.Path != "" {
		_, err = f.sendSnapshot(to, listed.Witness)
	}
	if err == nil && f.Operation != nil {
		listed.Pair, err = f.runCall(listed.Witness, to)
	}
	return listed, err
}
