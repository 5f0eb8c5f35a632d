package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// TransformationFiles are what an ATL module needs, each as NAME=FILE.
type TransformationFiles struct {
	Metamodels []string `json:"metamodel"`
	Libraries  []string `json:"library"`
}

// An ATLRequest asks for the inputs on which a transformation goes wrong. Its Model is the module's one file.
type ATLRequest struct {
	BatchOptions
	TransformationFiles
	Preconditions []string `json:"where"`
}

// An ATLResponse has the problems of the shard, in the order of the module.
type ATLResponse struct {
	Problems []*Problem `json:"problems"`
}

// A Problem is something that may go wrong in a transformation, with its outcome.
type Problem struct {
	Kind string `json:"kind"`
	Place
	Rule      string        `json:"rule"`
	Rules     []string      `json:"rules,omitempty"`
	Message   string        `json:"message"`
	Hint      string        `json:"hint,omitempty"`
	Aborts    bool          `json:"aborts"`
	Condition PathCondition `json:"condition"`
	// Masked says that the run on the witness aborts somewhere else first.
	Masked bool `json:"masked,omitempty"`
	*Outcome

	Cause  string `json:"-"` // the same for problems that one change would probably mend; may be empty
	Static bool   `json:"-"` // typing alone shows it
}

// A PathCondition says for which inputs a problem occurs. It can be long, so it is printed only on demand.
type PathCondition struct {
	expr     core.Expr // nil if typing alone shows the problem
	analysis *transformation.Analysis
	source   *core.Model
}

// String returns the condition as OCL, or "" if there is none.
func (c PathCondition) String() string {
	if c.expr == nil {
		return ""
	}
	return printer.Whole(c.analysis.Given(c.expr), c.source)
}

// MarshalText is String for JSON.
func (c PathCondition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// filesOf reads the values of a field that takes NAME=FILE.
func (r *run) filesOf(field string, values []string) (map[string][]string, error) {
	files := map[string][]string{}
	for _, text := range values {
		name, path, _ := strings.Cut(text, "=")
		if name == "" || path == "" {
			return nil, fmt.Errorf("%s takes NAME=FILE, not %q", r.spell(field), text)
		}
		files[name] = append(files[name], path)
	}
	return files, nil
}

func (r *run) loadTransformation(o ModelOptions, given TransformationFiles) (*transformation.Transformation, error) {
	if len(o.Model) != 1 {
		return nil, r.refuse("give one .atl file; its metamodels go with {metamodel}, and its libraries with {library}")
	}
	loader, err := r.loader(o)
	if err != nil {
		return nil, err
	}
	metamodels, first := r.filesOf("{metamodel}", given.Metamodels)
	libraries, second := r.filesOf("{library}", given.Libraries)
	if err := errors.Join(first, second); err != nil {
		return nil, err
	}
	return transformation.Load(transformation.Files{Module: o.Model[0], Metamodels: metamodels, Libraries: libraries}, loader)
}

// ATL looks for the inputs on which a transformation goes wrong.
func (a *App) ATL(ctx context.Context, request ATLRequest) (_ *ATLResponse, err error) {
	r, end := a.begin(&err)
	defer end()
	b, err := r.newBatch(request.BatchOptions, "xmi")
	if err != nil {
		return nil, err
	}
	t, err := r.loadTransformation(request.ModelOptions, request.TransformationFiles)
	if err != nil {
		return nil, err
	}
	r.warn(t.Source.Warnings...)
	analysis, err := transformation.Analyse(t, mapped(request.Preconditions, func(text string) source.Snippet { return r.inline("where", text) }))
	if err != nil {
		return nil, err
	}
	r.warn(analysis.Warnings...)
	m, err := r.withBounds(t.Source, request.ModelOptions)
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, request.SearchOptions)
	if err := q.finish(); err != nil {
		return nil, err
	}
	q.Invariants = append(q.Invariants, analysis.Preconditions...)
	problems, items := make([]*Problem, len(analysis.Problems)), make([]*item, len(analysis.Problems))
	for i, found := range analysis.Problems {
		problems[i], items[i] = newProblem(found, analysis, q)
	}
	places, err := b.decide(ctx, q, items)
	if err != nil {
		return nil, err
	}
	return &ATLResponse{mapped(places, func(k int) *Problem {
		problems[k].explain(items[k].decided, analysis)
		return problems[k]
	})}, nil
}

// newProblem describes what the analysis has found, and gives the item that decides it.
func newProblem(found *atl.Problem, analysis *transformation.Analysis, q *search) (*Problem, *item) {
	it := &item{}
	p := &Problem{
		Kind: string(found.Kind), Place: placeOf(found.Pos), Rule: found.Within, Rules: found.Rules, Message: found.Message, Hint: found.Hint,
		Aborts: analysis.Aborts(found), Outcome: &it.Outcome, Cause: found.Cause, Static: found.Static,
	}
	stem := strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File))
	name := strings.Join(append([]string{fmt.Sprintf("%s-%d-%d-%s", stem, p.Line, p.Column, p.Kind)}, p.Rules...), "-")
	it.About = Subject{Name: name, Rule: p.Kind, Message: p.Message, Place: found.Pos.String(), Pos: found.Pos, Fatal: p.Aborts}
	if found.Static {
		return p, it
	}
	it.ask = func() (confirm.Question, error) {
		condition := analysis.Condition(found)
		p.Condition = PathCondition{condition, analysis, q.Model}
		question := q.about(&core.Constraint{Name: "the path condition", Pos: found.Pos, Body: condition})
		question.PathCondition = condition
		question.Obstacle = func(ctx context.Context, input *value.Snapshot) core.Expr {
			return analysis.Obstacle(ctx, found, input)
		}
		return question, nil
	}
	return p, it
}

// explain words the reason in terms of the transformation.
func (p *Problem) explain(out confirm.Outcome, analysis *transformation.Analysis) {
	p.Masked = out.Obstructed
	switch condition := p.Condition.expr; {
	case condition == rewrite.False:
		p.Reason = "nothing calls " + p.Rule
	case p.Limit == "body" && analysis.Unknowns(condition) != "":
		p.Reason = "it depends on " + analysis.Unknowns(condition) + ", which oclfind does not compute"
	case out.Always && !analysis.Remembers:
		p.Reason = "the run aborts somewhere else first, on every such input in the scope"
	case out.Obstructed:
		p.Reason = "the run aborts somewhere else first, on this witness"
	}
}
