package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A ConfirmRequest asks which warnings can really happen.
type ConfirmRequest struct {
	BatchOptions
	Warnings string `json:"warnings"` // the path of their file
}

// A ConfirmResponse has the warnings of the shard, in their order.
type ConfirmResponse struct {
	Warnings []DecidedWarning `json:"warnings"`
	Omissions
}

// A DecidedWarning is a warning as it was written, with its outcome.
type DecidedWarning struct {
	ID       string  `json:"id"`
	Message  string  `json:"message,omitempty"`
	Location string  `json:"location,omitempty"`
	Expect   Verdict `json:"expect,omitempty"`
	*Outcome
}

// Confirm decides which of an analyser's warnings can really happen.
func (a *App) Confirm(ctx context.Context, request ConfirmRequest) (out *ConfirmResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if request.Warnings == "" && request.Loaded.Model == nil {
		return nil, r.refuseAs(remark.NoWarnings, "nothing to confirm")
	}
	b, err := r.newBatch(request.BatchOptions, "yaml")
	if err != nil {
		return nil, err
	}
	m, warnings, broken, err := r.loadWithWarnings(request.ModelOptions, request.Warnings)
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, request.SearchOptions)
	if err := q.finish(); err != nil {
		return nil, err
	}
	var items []*item
	var all []DecidedWarning
	noticed := make([]source.Errors, len(warnings)) // in each condition, which a worker checks
	for i, w := range warnings {
		it := &item{ask: func() (confirm.Question, error) { return b.question(q, w, broken, &noticed[i]) }}
		it.About = Subject{
			Name: w.ID, Rule: cmp.Or(w.ID, "warning"), Message: cmp.Or(w.Message, w.ID), Place: cmp.Or(w.Location, w.Pos.String()), Expect: Verdict(w.Expect),
		}
		items, all = append(items, it), append(all, DecidedWarning{w.ID, w.Message, w.Location, Verdict(w.Expect), &it.Outcome})
	}
	for _, w := range request.Loaded.Warnings {
		it := &item{ask: func() (confirm.Question, error) { return q.aboutLoaded(w) }}
		items, all = append(items, it), append(all, DecidedWarning{Outcome: &it.Outcome})
	}
	places, err := b.decide(ctx, q, items)
	if err != nil {
		return nil, err
	}
	r.warn(slices.Concat(noticed...)...)
	return &ConfirmResponse{Warnings: mapped(places, func(k int) DecidedWarning { return all[k] })}, nil
}

// loadWithWarnings loads a model with the operations of a file of warnings. It leaves
// out those of them that are faulty, and returns the first error of each by its name.
func (r *run) loadWithWarnings(o ModelOptions, path string) (m *Model, warnings []*yaml.Warning, broken map[string]error, err error) {
	if o.Loaded.Model != nil { // its warnings are loaded too
		m, err = r.load(o)
		return m, nil, nil, err
	}
	data, err := r.files.ReadBytes(path)
	if err != nil {
		return nil, nil, nil, err
	}
	loader, err := r.loader(o)
	if err != nil {
		return nil, nil, nil, err
	}
	read := func(d *decl.Model) (err error) {
		warnings, err = yaml.ReadWarnings(path, data, syntaxOf(path), d, loader.Semantics)
		return err
	}
	inWarnings := func(f *core.Fault) bool { return f.Errors[0].Pos.File != nil && f.Errors[0].Pos.File.Name == path }
	m, err = r.load(o.reporting(inWarnings), read)
	if err != nil {
		return nil, nil, nil, err
	}
	broken = map[string]error{}
	for _, f := range seq.Filter(m.checked.Faults, inWarnings) {
		broken[f.Name] = source.First(f.Errors.Err())
	}
	return m, warnings, broken, err
}

// syntaxOf returns the syntax of a file of warnings.
func syntaxOf(path string) yaml.Syntax {
	if format.Of(path) == "json" {
		return yaml.JSON
	}
	return yaml.YAML
}

// question returns the search for a warning of a file. It sets noticed to what the checker has to say of the condition.
func (b *batch) question(q *search, w *yaml.Warning, broken map[string]error, noticed *source.Errors) (confirm.Question, error) {
	if w.Err != nil {
		return confirm.Question{}, w.Err
	}
	var errs source.Errors
	reader := check.NewReader(q.Model, nil)
	body, err := reader.Typed(w.Condition, types.Boolean, "a condition", nil)
	*noticed = reader.Warnings()
	errs.Add(err)
	for _, op := range core.Reachable([]core.Expr{body}) {
		errs.Add(broken[op.String()])
	}
	// The warning's scope wins over the model's, and the request's entries win over that.
	question := q.about(&core.Constraint{Name: w.ID, Pos: w.Pos, Body: body})
	for _, entry := range w.Scope {
		errs.Add(question.Scope.Set(q.Model, entry))
	}
	for _, entry := range b.options.Scope {
		errs.Add(question.Scope.SetText(q.Model, entry))
	}
	return question, errs.Err()
}

// about returns the question whether a condition can be true. Its scope may be changed.
func (q *search) about(condition *core.Constraint) confirm.Question {
	question := confirm.Question{Query: q.Query.Query}
	question.Conditions, question.Scope = []*core.Constraint{condition}, q.Scope.Clone()
	return question
}

// aboutLoaded returns the search for a warning whose condition has been checked.
func (q *search) aboutLoaded(w LoadedWarning) (confirm.Question, error) {
	var errs source.Errors
	condition, err := w.Condition.of(q.model)
	errs.Add(err)
	question := q.about(condition)
	errs.Add(q.setScope(question.Scope, w.Scope))
	return question, errs.Err()
}
