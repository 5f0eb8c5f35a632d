package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/enumerate"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// listFlags are the flags that ask for several snapshots.
type listFlags struct {
	all, count, cover bool
	limit             int
	classify          []string
	outDir            string
}

func (f *listFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.all, "all", false, "print every snapshot, once up to renaming of objects")
	flags.BoolVar(&f.count, "count", false, "count them instead")
	flags.IntVar(&f.limit, "limit", 0, "stop after `N` snapshots; with --seed they differ in structure")
	flags.StringArrayVar(&f.classify, "classify", nil, "one snapshot for each value of the term `OCL`; repeatable")
	flags.BoolVar(&f.cover, "cover", false, "a few snapshots that use every class, feature and literal that can be used")
	flags.StringVar(&f.outDir, "out-dir", "", "write a file for each snapshot into `DIR`, in the format of --to")
}

func (f *listFlags) several() bool {
	return f.all || f.count || f.cover || f.limit > 0 || len(f.classify) > 0
}

// prints reports whether the snapshots themselves are part of the answer.
func (f *listFlags) prints() bool { return f.all || !f.count }

func (f *listFlags) check(cmd *cobra.Command, out destination, dimacs string) error {
	switch {
	case cmd.Flags().Changed("limit") && f.limit < 1:
		return errors.New("--limit must be 1 or more")
	case cmd.Flags().Changed("out-dir") && f.outDir == "":
		return errors.New("--out-dir needs the name of a folder")
	case f.cover && len(f.classify) > 0:
		return errors.New("--cover and --classify each choose the snapshots: give one of them")
	case out.path != "" && (f.several() || f.outDir != ""):
		return errors.New("-o takes one snapshot: write several with --out-dir DIR and --to FORMAT")
	case f.several() && dimacs != "":
		return errors.New("--dimacs writes the formula of a search for one snapshot")
	case f.several() && f.prints() && f.outDir == "" && !slices.Contains([]string{"yaml", "yml", "json"}, out.formatName()):
		return fmt.Errorf("a .%s file holds one snapshot: add --out-dir DIR", out.formatName())
	}
	return nil
}

// fileFor returns the path of the nth snapshot.
func (f *listFlags) fileFor(n int, out destination) string {
	return filepath.Join(f.outDir, fmt.Sprintf("snapshot%d.%s", n, out.formatName()))
}

var snapshotNumber = regexp.MustCompile(`(?i)^snapshot(\d{1,9})\.`)

// prepareOutDir makes the folder of a list, and refuses it if a file that the list can reach cannot be replaced.
func (a *app) prepareOutDir(f *findFlags, p *pairs) error {
	if f.outDir == "" {
		return nil
	}
	if err := a.files.MakeDir(f.outDir); err != nil {
		return err
	}
	entries, _ := os.ReadDir(f.outDir) // each file is checked again when it is saved
	for _, entry := range entries {
		match := snapshotNumber.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		n, _ := strconv.Atoi(match[1]) // it has at most nine digits
		if n == 0 || f.limit > 0 && n > f.limit {
			continue
		}
		path := f.fileFor(n, f.out)
		if err := a.checkOutputs(path, p.afterFile(path)); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) readTerms(m *core.Model, texts []string) ([]core.Expr, error) {
	var terms []core.Expr
	var errs source.Errors
	reader := check.NewReader(m, nil)
	for _, text := range texts {
		snippet := source.Inline("--classify", text)
		term, err := reader.Expression(snippet)
		if errs.Add(err); err == nil && types.HoldsObjects(term.Type()) {
			errs.Addf(snippet.Pos(), "a term of type %s can hold objects, whose names mean nothing", term.Type()).
				WithHint("classify by their attributes, or by ->size()")
		}
		terms = append(terms, term)
	}
	a.warn(reader.Warnings())
	return terms, errs.Err()
}

// A listAnswer is the document of a search for several snapshots.
type listAnswer struct {
	*answer
	Count     int        `json:"count"`
	Complete  bool       `json:"complete"`
	Witnesses []struct{} `json:"witnesses,omitzero"` // only if there are none; they are streamed
	Values    [][]string `json:"values,omitempty"`
	Unusable  []string   `json:"unusable,omitzero"`
	Directory string     `json:"directory,omitempty"`
}

func (a *app) doList(ctx context.Context, r *request, f *findFlags, words verdictWords) error {
	s := &stream{app: a, flags: f, model: r.query.Model, pairs: r.pairs}
	listing := enumerate.Listing{Limit: f.limit, Cover: f.cover, Warn: func(r remark.Remark) { a.note("warning: " + word(r)) }}
	var err error
	if listing.Classify, err = a.readTerms(r.query.Model, f.classify); err != nil {
		return err
	}
	if err := a.prepareOutDir(f, r.pairs); err != nil {
		return err
	}
	a.heed()
	hide := func() {}
	if f.prints() || f.outDir != "" || len(f.classify) > 0 {
		listing.Yield = s.yield
	}
	if !f.prints() {
		r.query.Progress, hide = a.showProgress()
	}
	listed, err := enumerate.List(ctx, r.query, listing)
	if hide(); err != nil {
		if a.format == "json" && a.out.printed {
			_ = finish(s, describeErrors(err), "") // the first error is the one to report
		}
		return err
	}
	doc := listAnswer{answer: a.newAnswer(r, &listed.Result, words), Count: listed.Count, Complete: listed.Complete, Values: s.values, Directory: f.outDir}
	// The snapshots that were found are witnesses, but the question was for more of them.
	if listed.Limit != "" {
		a.status = mostUrgent(a.status, exitUnknown)
	}
	doc.Bindings, doc.Pairs = nil, r.pairs.all()
	if f.stats {
		doc.addCosts()
	}
	if f.prints() && listed.Count == 0 {
		doc.Witnesses = []struct{}{}
	}
	if listed.Count > 0 {
		doc.details = []string{count(listed.Count, "snapshot", "snapshots"), map[bool]string{true: "complete", false: "not complete"}[listed.Complete]}
	}
	lines := doc.header()
	if f.cover && listed.Complete {
		if doc.Unusable = append([]string{}, listed.Unusable...); len(listed.Unusable) > 0 && listed.Count > 0 {
			lines = append(lines, "no snapshot in the scope uses "+strings.Join(listed.Unusable, ", "))
		}
	}
	if _, err := os.Stat(f.fileFor(listed.Count+1, f.out)); f.outDir != "" && err == nil {
		a.note("warning: " + f.fileFor(listed.Count+1, f.out) + ", and perhaps more, is left from an earlier run")
	}
	if a.format != "json" && f.out.formatName() == "json" && f.outDir == "" && f.prints() {
		a.note(strings.TrimSpace(comment(lines))) // JSON has no comments
		return nil
	}
	return finish(s, doc, comment(lines))
}
