package app

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A search is a query that is being built from a request. Its methods collect their errors, and finish returns them all.
type search struct {
	find.Query
	run     *run
	model   *Model
	config  properties.Config // the model's, with the scope of this query
	reader  *check.Reader
	partial *value.Snapshot // the one that a witness completes, or nil
	errs    source.Errors
}

// newSearch returns the search for a snapshot that meets the invariants, and breaks those that are negated.
func (r *run) newSearch(m *Model, o SearchOptions, negated ...string) *search {
	q := &search{run: r, model: m, config: m.config, reader: check.NewReader(m.checked, nil)}
	solvers, err := solver.Named(valueOr(o.Solver, BuiltInSolver))
	q.errs.Add(err)
	q.Model, q.Settings = m.checked, query.Settings{Depth: valueOr(o.Depth, 0), Jobs: valueOr(o.Jobs, runtime.GOMAXPROCS(0)), Solvers: solvers}
	q.Prove, q.KeepSMTLIB = o.Prove, o.SMTLIB != ""
	if o.Prover != nil {
		q.SMT, err = solver.NamedSMT(*o.Prover)
		q.errs.Add(err)
	}
	q.bound(o.ScopeOptions)
	q.sortInvariants(negated)
	return q
}

// witness returns a snapshot that the search has found, with what OCL cannot see of the partial one.
func (q *search) witness(objects *value.Snapshot) *Snapshot {
	return q.model.snapshot(objects.WithMarkupOf(q.partial))
}

// bound gives the query the model's scope, and the request's entries over that.
func (q *search) bound(o ScopeOptions) {
	q.Scope = q.config.Scope.Clone()
	// A partial snapshot changes these in place.
	q.Scope.Links, q.Scope.Settings = slices.Clone(q.Scope.Links), slices.Clone(q.Scope.Settings)
	q.config.Scope = q.Scope
	if o.Max != nil {
		q.Scope.Default = &types.Range{Upper: *o.Max}
	}
	q.errs.Add(q.setScope(q.Scope, o.Scope))
	if o.Max != nil && q.Scope.Default.Upper != *o.Max {
		q.errs.Add(q.run.refuse("{max} %d and {scope} default=%s give the classes different upper bounds: leave one out", *o.Max, q.Scope.Default))
	}
}

// setScope adds entries to a scope. It refuses two values for one key, since the second would replace the first.
func (q *search) setScope(spec *scope.Spec, entries []string) error {
	var errs source.Errors
	field, given := q.run.spell("{scope}"), map[string]string{}
	for _, entry := range entries {
		key, values, _ := strings.Cut(entry, "=")
		key, values = strings.TrimSpace(key), strings.TrimSpace(values)
		if first, seen := given[key]; seen && first != values {
			errs.Report(source.Duplicate, source.Pos{}, "%s takes one value for %s, but is given twice, with %q and with %q: leave one out", field, key, first, values)
		}
		given[key] = values
		errs.Add(spec.SetFrom(q.Model, field, entry))
	}
	return errs.Err()
}

// sortInvariants decides which invariants have to hold, and which to fail.
func (q *search) sortInvariants(negated []string) {
	names := mapped(q.Model.Invariants, (*core.Constraint).String)
	for i, invariant := range q.Model.Invariants {
		switch name := names[i]; {
		case slices.Contains(negated, name), slices.Contains(q.config.Negated, name):
			q.Refuted = append(q.Refuted, invariant)
		case !slices.Contains(q.config.Inactive, name):
			q.Invariants = append(q.Invariants, invariant)
		}
	}
	q.Invariants = append(q.Invariants, q.config.Conditions...)
	for _, name := range negated {
		if !slices.Contains(names, name) {
			q.errs.Report(source.UnknownName, source.Pos{}, "there is no invariant %q to negate", name).Suggest(name, names)
		}
	}
}

// read checks a condition, and names it after its file or field.
func (q *search) read(text source.Snippet) *core.Constraint {
	body, err := q.reader.Condition(text)
	q.errs.Add(err)
	return &core.Constraint{Name: text.Pos().File.Name, Pos: text.Pos(), Body: body}
}

// own returns a condition that has been checked, which has to be one of the query's model.
func (q *search) own(c *Condition) *core.Constraint {
	constraint, err := c.of(q.model)
	q.errs.Add(err)
	return constraint
}

// require adds the conditions of a request.
func (q *search) require(o QueryOptions) {
	q.KeepFormula = o.DIMACS != ""
	q.Conditions = append(q.Conditions, mapped(o.Loaded.Conditions, q.own)...)
	for _, name := range o.Conditions {
		condition, err := q.Model.Condition(name)
		q.errs.Add(err)
		q.Conditions = append(q.Conditions, condition)
	}
	for _, text := range o.Where {
		q.Conditions = append(q.Conditions, q.read(q.run.inline("where", text)))
	}
	for _, path := range o.WhereFiles {
		file, err := q.run.files.ReadFile(path)
		q.errs.Add(err)
		if err == nil {
			q.Conditions = append(q.Conditions, q.read(file.Whole()))
		}
	}
}

// requireRoot demands that one instance of a class contains every other object.
func (q *search) requireRoot(name string) {
	class := q.Model.Class(name)
	if class == nil {
		q.errs.Report(source.UnknownName, source.Pos{}, "%s names %q, which is no class", q.run.spell("{root}"), name).Suggest(name, q.Model.ClassNames())
		return
	}
	// Containment has no cycles, so the only object without a container holds all others.
	const rooted = "OclAny.allInstances()->one(x | x.oclContainer() = null) and %s.allInstances()->select(x | x.oclContainer() = null)->notEmpty()"
	condition := q.read(q.run.inline("root", fmt.Sprintf(rooted, value.QuotePath(class.Name))))
	q.Conditions, q.Scope.Root, q.Scope.Rooted = append(q.Conditions, condition), class, condition.Body
}

// refute demands that the claims are not all true.
func (q *search) refute(checked []*Condition, texts []string) {
	claims := mapped(checked, q.own)
	for _, text := range texts {
		claims = append(claims, q.read(q.run.inline("assert", text)))
	}
	if len(q.errs) > 0 {
		return
	}
	all := *claims[0]
	for _, next := range claims[1:] {
		all.Body = core.Apply(library.And, all.Body, next.Body)
	}
	q.Refuted = append(q.Refuted, &all)
}

// finish gives the warnings about the query's conditions, and returns its errors.
func (q *search) finish() error {
	q.run.warn(q.reader.Warnings()...)
	return q.errs.Err()
}

// saveProblems writes what a search has put to its solver and to its prover, as far as that is asked for.
func (r *run) saveProblems(o QueryOptions, result query.Result) error {
	if err := r.saveFormula(o.DIMACS, result.Formula); err != nil || o.SMTLIB == "" {
		return err
	}
	if result.SMTLIB == "" {
		r.warnf(source.Missing, "the question was not put to the prover, so %s is not written", o.SMTLIB)
		return nil
	}
	return r.save(r.files.Save, o.SMTLIB, []byte(result.SMTLIB))
}

// saveFormula writes the last formula of a search, unless path is empty.
func (r *run) saveFormula(path string, formula *solver.Formula) error {
	if path == "" {
		return nil
	}
	if formula == nil {
		r.warnf(source.Missing, "the search ended before there was a formula, so %s is not written", path)
		return nil
	}
	var data bytes.Buffer
	if err := formula.WriteDIMACS(&data); err != nil {
		return err
	}
	return r.save(r.files.Save, path, data.Bytes())
}
