package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// A NearMiss is the search for a snapshot that breaks one invariant alone.
type NearMiss struct {
	Constraint string  `json:"constraint"`
	Verdict    Verdict `json:"verdict"`
	Reason     string  `json:"reason"`
	Limit      string  `json:"limit,omitempty"`
	Grounds
	Scope    Scope     `json:"scope"`
	Witness  *Snapshot `json:"witness"`
	Bindings Bindings  `json:"bindings,omitzero"`
	Marked   []string  `json:"marked,omitzero"`
	File     string    `json:"file,omitempty"`

	Answer Answer `json:"-"`
}

func (f *findRun) checkNearMissOptions() error {
	if !f.NearMisses {
		return nil
	}
	switch {
	case f.found == Violated:
		return f.refuse("a check takes no {near-misses}")
	case f.Several():
		return f.refuse("{near-misses} gives one snapshot for each invariant, and no list or count")
	case len(f.Negate) > 0:
		return f.refuse("{near-misses} negates each invariant in turn: leave out {negate}")
	case f.Operation != nil:
		return f.refuse("{near-misses} and {operation} each choose the snapshots: give one of them")
	case f.DIMACS != "":
		return f.refuse("{dimacs} writes the formula of a search for one snapshot")
	case f.Output != "":
		return f.refuseAs(remark.SeveralForFile, "{output} takes one snapshot")
	}
	return cmp.Or(f.checkStreamFormat(), f.checkManyQuestions(f.SearchOptions, "{near-misses}"))
}

// nearMisses runs the searches side by side. The time limit is for each.
func (f *findRun) nearMisses(ctx context.Context) (*FindResponse, error) {
	queries := find.NearMisses(f.query.Query)
	misses := mapped(queries, func(q find.Query) *NearMiss { return &NearMiss{Constraint: q.Refuted[len(q.Refuted)-1].String()} })
	paths, err := f.nearMissFiles(misses)
	if err != nil {
		return nil, err
	}
	limits := f.SearchOptions
	limits.Timeout = cmp.Or(limits.Timeout, new(Duration(DefaultTimeout)))
	results, errs := make([]*find.Result, len(queries)), make([]error, len(queries))
	var done atomic.Int64
	f.notify(Started{})
	parallel.Each(len(queries), f.query.Jobs, func(i int) {
		ctx, cancel := limits.withLimits(ctx)
		defer cancel()
		f.progress(fmt.Sprintf("%d of %d invariants done", done.Load(), len(queries)))
		queries[i].Jobs = max(f.query.Jobs/len(queries), 1)
		results[i], errs[i] = find.NearMiss(ctx, queries[i])
		done.Add(1)
	})
	f.notify(Stopped{})
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	for i, miss := range misses {
		if err := f.describeNearMiss(miss, results[i], paths[i]); err != nil {
			return nil, err
		}
	}
	return &FindResponse{Answer: f.sumUp(misses), NearMisses: misses}, nil
}

// nearMissFiles returns where each snapshot goes, or "" if they are not saved. It refuses files that cannot be replaced.
func (f *findRun) nearMissFiles(misses []*NearMiss) ([]string, error) {
	if f.OutDir == nil {
		return make([]string, len(misses)), nil
	}
	if err := f.files.MakeDir(*f.OutDir); err != nil {
		return nil, err
	}
	names := fileNames(mapped(misses, func(miss *NearMiss) string { return strings.ReplaceAll(miss.Constraint, "::", ".") }), "."+f.Format())
	paths := mapped(names, func(name string) string { return filepath.Join(*f.OutDir, name) })
	return paths, f.checkOutputs(paths...)
}

func (f *findRun) describeNearMiss(miss *NearMiss, result *find.Result, path string) error {
	a := f.query.answer(result, Found, None, f.Stats)
	a.Invariants--
	miss.Answer, miss.Verdict, miss.Reason, miss.Limit = a, a.Verdict, a.Reason, a.Limit
	miss.Grounds, miss.Scope, miss.Witness, miss.Bindings = a.Grounds, a.Scope, a.Witness, a.Bindings
	miss.Marked = a.Marked
	if path == "" {
		return nil
	}
	if a.Witness == nil {
		if _, err := outputs().Stat(path); err == nil {
			f.notify(Notice{path + " is stale: it is left from an earlier run, and its invariant now has no near miss"})
		}
		return nil
	}
	miss.File = path
	_, err := f.sendWitness(Destination{Output: path, To: f.To}, a.Witness, f.PictureOptions, a.Marked)
	return err
}

// sumUp gives the verdict of all near misses: found if there is one, and none only if every search has that verdict.
func (f *findRun) sumUp(misses []*NearMiss) Answer {
	first := f.query.Resolve()
	all := f.query.answer(find.Describe(first, query.Result{}), Found, None, false)
	with := func(v Verdict) *NearMiss {
		return seq.Find(misses, func(miss *NearMiss) bool { return miss.Verdict == v })
	}
	switch open := with(Unknown); {
	case with(Found) != nil:
		all.Verdict = Found
	case open != nil:
		all.Reason, all.Limit = open.Constraint+": "+open.Reason, open.Limit
	default:
		all.Verdict, all.RestsOn = None, []string{}
		for _, miss := range misses {
			all.RestsOn = seq.AppendNew(all.RestsOn, miss.RestsOn...)
		}
		all.Proved = new(!slices.ContainsFunc(misses, func(miss *NearMiss) bool { return !miss.IsProved() }))
		if len(misses) == 0 {
			all.Reason = "the model has no invariant to break"
		}
	}
	return all
}
