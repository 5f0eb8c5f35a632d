package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A request is a query with what the answer has to say about its settings.
type request struct {
	query  find.Query
	config properties.Config
	pairs  *pairs // nil without --operation
}

func (a *app) buildRequest(cmd *cobra.Command, paths []string, f *searchFlags) (*request, error) {
	if f.properties != "" {
		f.prepare = func(d *decl.Model) error { return properties.Prepare(a.files, f.properties, f.section, d) }
	}
	m, err := a.load(paths, f.modelFlags)
	if err != nil {
		return nil, err
	}
	return a.requestFor(cmd, m, f)
}

// requestFor applies the flags to a model that is loaded.
func (a *app) requestFor(cmd *cobra.Command, m *core.Model, f *searchFlags) (r *request, err error) {
	r = &request{query: find.Query{Minimal: f.minimal}}
	r.query.Model, r.query.Settings = m, query.Settings{Depth: f.depth, Jobs: cmp.Or(f.jobs, runtime.GOMAXPROCS(0)), KeepFormula: f.dimacs != ""}
	var errs source.Errors
	if cmd.Flags().Changed("solver") {
		r.query.Solvers, err = solver.Named(f.solver)
		errs.Add(err)
	}
	if f.properties == "" {
		r.config.Scope, err = scope.Declared(m)
	} else if config, readErr := properties.Read(a.files, f.properties, f.section, m); readErr == nil {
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

func (a *app) readConditions(q *find.Query, f *searchFlags) error {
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
		file, err := a.files.ReadFile(path)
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
