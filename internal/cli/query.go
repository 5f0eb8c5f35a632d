package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format/properties"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
	"github.com/oclfind/oclfind/internal/search"
	"github.com/oclfind/oclfind/internal/source"
	"github.com/oclfind/oclfind/internal/unfold"
)

// searchFlags are the flags of the commands that search.
type searchFlags struct {
	modelFlags
	out                           destination
	conditions, where, whereFiles []string
	claims, negate                []string
	scope                         []string
	properties, section           string
	max, depth                    int
	timeout                       time.Duration
	minimal, stats                bool
	root, solver, dimacs          string
	jobs                          int
}

// addSetting adds the flags that say in what scope and by what means to search, and not what for.
func (f *searchFlags) addSetting(cmd *cobra.Command) {
	f.modelFlags.add(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.max, "max", 0, "at most `N` objects of each class that has no scope of its own (default 5)")
	flags.StringArrayVar(&f.scope, "scope", nil, "a bound `KEY=VALUES`, such as Book=1..3 or Integer=0..10; repeatable")
	flags.StringVar(&f.properties, "properties", "", "take the scope from a USE Model Validator `FILE`")
	flags.StringVar(&f.section, "section", "", "the section `NAME` of that file (default the first)")
	flags.IntVar(&f.depth, "depth", 0, "unfold recursion exactly `N` times (default: until the verdict is certain)")
	flags.DurationVar(&f.timeout, "timeout", f.timeout, "answer unknown after this `TIME`, such as 30s")
	flags.IntVar(&f.jobs, "jobs", 0, "use at most `N` cores; the answer is the same (default all)")
	flags.StringVar(&f.solver, "solver", "gini", "gini, which is built in, or a `PROGRAM` such as cadical that reads DIMACS")
}

func (f *searchFlags) add(cmd *cobra.Command) {
	f.addSetting(cmd)
	f.out.add(cmd, "the witness")
	flags := cmd.Flags()
	flags.StringArrayVar(&f.conditions, "condition", nil, "the model's condition `NAME` has to be true; repeatable")
	flags.StringArrayVar(&f.where, "where", nil, "`OCL` has to be true; repeatable")
	flags.StringArrayVar(&f.whereFiles, "where-file", nil, "the OCL in `FILE` has to be true; repeatable")
	flags.StringArrayVar(&f.negate, "negate", nil, "the invariant `Class::name` has to fail for some object; repeatable")
	flags.BoolVar(&f.minimal, "minimal", false, "find a witness with the fewest objects")
	flags.StringVar(&f.root, "root", "", "one instance of `CLASS` has to contain every other object")
	flags.StringVar(&f.dimacs, "dimacs", "", "search the whole scope at once, and write its formula to `FILE`")
	flags.BoolVar(&f.stats, "stats", false, "name the constraints that cost the most clauses")
}

// start checks the flags, and returns the context of the search.
func (f *searchFlags) start(cmd *cobra.Command) (ctx context.Context, cancel context.CancelFunc, err error) {
	if err := f.check(cmd); err != nil {
		return nil, nil, err
	}
	if f.jobs > 0 {
		runtime.GOMAXPROCS(min(f.jobs, runtime.GOMAXPROCS(0)))
	}
	if f.timeout > 0 {
		ctx, cancel = context.WithTimeout(cmd.Context(), f.timeout)
		return ctx, cancel, nil
	}
	return cmd.Context(), func() {}, nil
}

// check refuses flags that make no sense whatever the model.
func (f *searchFlags) check(cmd *cobra.Command) error {
	switch {
	case f.max < 0 || f.max > scope.MaxCount:
		return fmt.Errorf("--max must be from 0 to the limit of %d, not %d", scope.MaxCount, f.max)
	case cmd.Flags().Changed("timeout") && f.timeout <= 0:
		return errors.New("--timeout must be above 0")
	case cmd.Flags().Changed("jobs") && f.jobs < 1:
		return errors.New("--jobs must be 1 or more")
	case f.section != "" && f.properties == "":
		return errors.New("--section needs --properties")
	case cmd.Flags().Changed("depth"):
		return unfold.CheckDepth(f.depth)
	}
	return nil
}

// A request is a query with what the answer has to say about its settings.
type request struct {
	query  search.Query
	config properties.Config
	pairs  *pairs // nil without --operation
}

func (a *app) buildRequest(cmd *cobra.Command, paths []string, f *searchFlags) (*request, error) {
	if f.properties != "" {
		f.prepare = func(d *decl.Model) error { return properties.Prepare(f.properties, f.section, d) }
	}
	m, err := a.load(paths, f.modelFlags)
	if err != nil {
		return nil, err
	}
	return a.requestFor(cmd, m, f)
}

// requestFor applies the flags to a model that is loaded.
func (a *app) requestFor(cmd *cobra.Command, m *core.Model, f *searchFlags) (r *request, err error) {
	r = &request{query: search.Query{
		Model: m, Depth: f.depth, Minimal: f.minimal, Jobs: cmp.Or(f.jobs, runtime.GOMAXPROCS(0)),
		KeepFormula: f.dimacs != "", Tuning: search.Tuning{NoStages: f.dimacs != ""},
	}}
	var errs source.Errors
	if f.solver != "gini" {
		r.query.Program, err = sat.FindProgram(f.solver)
		errs.Add(err)
	}
	if f.properties == "" {
		r.config.Scope, err = scope.Declared(m)
	} else if config, readErr := properties.Read(f.properties, f.section, m); readErr == nil {
		r.config = *config
		a.warn(config.Warnings)
	} else {
		err = readErr
	}
	if err != nil {
		return nil, err
	}
	r.query.Scope = r.config.Scope
	if cmd.Flags().Changed("max") {
		r.query.Scope.Default = &types.Range{Upper: f.max}
	}
	for _, entry := range f.scope {
		errs.Add(r.query.Scope.SetText(m, entry))
	}
	errs.Add(r.sortInvariants(f.negate))
	errs.Add(a.readConditions(&r.query, f))
	return r, errs.Err()
}

// sortInvariants decides which invariants have to hold, and which to fail.
func (r *request) sortInvariants(negate []string) error {
	var names []string
	for _, invariant := range r.query.Model.Invariants {
		name := invariant.String()
		switch names = append(names, name); {
		case slices.Contains(negate, name), slices.Contains(r.config.Negated, name):
			r.query.Refuted = append(r.query.Refuted, invariant)
		case !slices.Contains(r.config.Inactive, name):
			r.query.Invariants = append(r.query.Invariants, invariant)
		}
	}
	r.query.Invariants = append(r.query.Invariants, r.config.Conditions...)
	var errs source.Errors
	for _, name := range negate {
		if !slices.Contains(names, name) {
			errs.Addf(source.Pos{}, "there is no invariant %q to negate", name).Suggest(name, names)
		}
	}
	return errs.Err()
}

func (a *app) readConditions(q *search.Query, f *searchFlags) error {
	var errs source.Errors
	reader := check.NewReader(q.Model, nil)
	read := func(text source.Snippet) *core.Constraint {
		body, err := reader.Condition(text)
		errs.Add(err)
		return &core.Constraint{Name: text.Pos().File.Name, Pos: text.Pos(), Body: body}
	}
	for _, name := range f.conditions {
		condition, err := q.Model.Condition(name)
		errs.Add(err)
		q.Conditions = append(q.Conditions, condition)
	}
	for _, text := range f.where {
		q.Conditions = append(q.Conditions, read(source.Inline("--where", text)))
	}
	for _, path := range f.whereFiles {
		file, err := source.ReadFile(path)
		if errs.Add(err); err == nil {
			q.Conditions = append(q.Conditions, read(file.Whole()))
		}
	}
	if class := q.Model.Class(f.root); class != nil {
		q.Scope.Root = class
		// Containment has no cycles, so the only object without a container holds all others.
		const rooted = "OclAny.allInstances()->one(x | x.oclContainer() = null) and %s.allInstances()->select(x | x.oclContainer() = null)->notEmpty()"
		q.Conditions = append(q.Conditions, read(source.Inline("--root", fmt.Sprintf(rooted, value.QuotePath(class.Name)))))
		q.Scope.Rooted = q.Conditions[len(q.Conditions)-1].Body
	} else if f.root != "" {
		errs.Addf(source.Pos{}, "--root names %q, which is no class", f.root).Suggest(f.root, q.Model.ClassNames())
	}
	var claim *core.Constraint
	for _, text := range f.claims {
		if next := read(source.Inline("--assert", text)); claim == nil {
			claim = next
			q.Refuted = append(q.Refuted, claim)
		} else if len(errs) == 0 {
			claim.Body = core.Apply(library.And, claim.Body, next.Body)
		}
	}
	a.warn(reader.Warnings())
	return errs.Err()
}
