package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/analysis/enumerate"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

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
	Marks     [][]string  `json:"marks,omitempty"`  // what Answer.Marked would be, for each snapshot; nil if the query has no condition or claim
	Unusable  []string    `json:"unusable,omitzero"`
	Directory string      `json:"directory,omitempty"`
}

// A Listed is one snapshot of a list.
type Listed struct {
	Number  int // from 1
	Witness *Snapshot
	Values  []string // of the classifying terms
	Marked  []string
	Path    string // where it has been saved, or ""
	Pair    *Pair  // nil without an operation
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
	case f.Several() && f.Shows():
		return f.checkStreamFormat()
	}
	return nil
}

// checkStreamFormat refuses a format in which one snapshot cannot follow another, unless each gets a file.
func (f *findRun) checkStreamFormat() error {
	if f.OutDir == nil && !slices.Contains([]string{"yaml", "yml", "json"}, f.Format()) {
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
	var notations [][]string
	coverage := f.newCoverage()
	if f.Shows() || f.OutDir != nil || len(f.Classify) > 0 {
		listing.Yield = func(objects *value.Snapshot, values []value.Value) error {
			list.Count++
			if coverage != nil {
				coverage.Add(context.WithoutCancel(ctx), objects)
			}
			listed, err := f.saveListed(ctx, list.Count, objects, values)
			if err != nil {
				return err
			}
			if len(values) > 0 {
				list.Values = append(list.Values, listed.Values)
			}
			if listed.Marked != nil && f.Shows() {
				list.Marks = append(list.Marks, listed.Marked)
			}
			if f.Yield != nil {
				return f.Yield(listed)
			}
			if f.Shows() {
				list.Witnesses = append(list.Witnesses, listed.Witness)
				if notation := listed.Witness.Notation(); notation != nil {
					notations = append(notations, notation)
				}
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
	response.Marked, response.Notation, response.Notations = nil, nil, notations
	response.Bindings, response.Pairs, list.Count, list.Complete = nil, pairs, result.Count, result.Complete
	if coverage != nil && listing.Yield != nil && list.Count > 0 {
		response.Coverage = coverageOf(coverage)
	}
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
func (f *findRun) saveListed(ctx context.Context, n int, objects *value.Snapshot, values []value.Value) (listed *Listed, err error) {
	listed = &Listed{Number: n, Witness: f.query.witness(objects), Values: mapped(values, value.Value.String), Path: f.fileFor(n)}
	to := Destination{Output: listed.Path, To: f.To}
	if q := f.query.Query.Query; len(q.Conditions)+len(q.Refuted) > 0 && (f.Shows() || to.isPicture()) {
		listed.Marked = find.Marks(ctx, q, objects)
	}
	if listed.Path != "" {
		_, err = f.sendWitness(to, listed.Witness, f.PictureOptions, listed.Marked)
	}
	if err == nil && f.Operation != nil {
		listed.Pair, err = f.runCall(listed.Witness, to)
	}
	return listed, err
}
