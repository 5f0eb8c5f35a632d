package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
)

// TransformationFiles are what an ATL module needs, each as NAME=FILE.
type TransformationFiles struct {
	Metamodels []string `json:"metamodel"`
	Libraries  []string `json:"library"`
	// Lax lets the source break its lower bounds.
	Lax bool `json:"lax"`
}

// An ATLRequest asks for the inputs on which a transformation goes wrong, or runs it on one. Its Model is the module, and then those that are superimposed on it.
type ATLRequest struct {
	BatchOptions
	TransformationFiles
	Preconditions  []string `json:"where"`
	Postconditions []string `json:"ensure"`
	Input          string   `json:"input"`
	// Outputs are the files for the targets of the run on Input, in the order of the module's outputs.
	Outputs  []string `json:"output"`
	Baseline *string  `json:"baseline"` // the path of an earlier ATLResponse
}

// An ATLResponse has the problems of the shard, in the order of the module, or those that the run on an input has met.
type ATLResponse struct {
	Problems []*Problem  `json:"problems"`
	Baseline *Comparison `json:"baseline,omitempty"`
	Made
	// Result is the value of a query on the input.
	Result *string `json:"result,omitempty"`
	Files  []*File `json:"files,omitempty"`
	Omissions
}

// Made is what a run has made. It is zero unless the run has ended.
type Made struct {
	Target *Snapshot `json:"target,omitempty"`
	// Targets has each output by its name, if there are several. Target is then the first.
	Targets map[string]*Snapshot `json:"targets,omitempty"`
	All     []*Snapshot          `json:"-"`
}

// A Problem is something that may go wrong in a transformation, with its outcome.
type Problem struct {
	Kind string `json:"kind"`
	Place
	Rule      string        `json:"rule"`
	Rules     []string      `json:"rules,omitempty"`
	Subject   string        `json:"subject,omitempty"`
	Message   string        `json:"message"`
	Hint      string        `json:"hint,omitempty"`
	Aborts    bool          `json:"aborts"`
	Condition PathCondition `json:"condition"`
	// Text is the line of a postcondition whose name is only a number, and so changes with its place.
	Text          string        `json:"text,omitempty"`
	BaselineState BaselineState `json:"baseline_state,omitempty"`
	// Masked says that the run on the witness aborts somewhere else first.
	Masked bool `json:"masked,omitempty"`
	*Outcome
	Made

	Cause    string `json:"-"` // the same for problems that one change would probably mend; may be empty
	Static   bool   `json:"-"` // typing alone shows it, and it has no witness
	OfTarget bool   `json:"-"` // it shows in the target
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
	if len(o.Model) == 0 || slices.ContainsFunc(o.Model[1:], func(path string) bool { return !source.HasExtension(path, ".atl") }) {
		return nil, r.refuse("give one .atl file, and then any that are superimposed on it; its metamodels go with {metamodel}, and its libraries with {library}")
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
	var faults []*core.Fault
	loader.Tolerate = func(f *core.Fault) bool {
		tolerated := o.checking().Tolerate(f)
		if tolerated {
			faults = append(faults, f)
		}
		return tolerated
	}
	t, err := transformation.Load(transformation.Files{Modules: o.Model, Metamodels: metamodels, Libraries: libraries, Lax: given.Lax}, loader)
	if err == nil {
		r.noteFaults(o, faults)
	}
	return t, r.adviseSkipping(err)
}

// ATL looks for the inputs on which a transformation goes wrong, or runs it on one.
func (a *App) ATL(ctx context.Context, request ATLRequest) (out *ATLResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	b, err := r.newBatch(request.BatchOptions, "xmi")
	if err != nil {
		return nil, err
	}
	if len(request.Outputs) > 0 && request.Input == "" {
		return nil, r.refuse("{output} writes the target of a run, so it needs {input}; {witness-dir} writes witnesses")
	}
	earlier, err := r.readBaseline(request.Baseline, "atl")
	if err != nil {
		return nil, err
	}
	analysis, err := r.analyse(request)
	if err != nil {
		return nil, err
	}
	m, err := r.withBounds(analysis.Source, request.ModelOptions)
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, request.SearchOptions)
	if err := q.finish(); err != nil {
		return nil, err
	}
	if request.Input != "" {
		return r.runOn(ctx, request, analysis, q, earlier)
	}
	cases := seq.Map(analysis.Problems, func(found *atl.Problem) *atlCase { return newCase(found, analysis, q) })
	places, err := b.decide(ctx, q, seq.Map(cases, func(c *atlCase) *item { return c.item }))
	if err != nil {
		return nil, err
	}
	response := &ATLResponse{Problems: []*Problem{}}
	var all []*Problem // with those of other shards
	for k, c := range cases {
		_, inShard := slices.BinarySearch(places, k)
		if inShard && !c.conclude() {
			continue
		}
		all = append(all, c.Problem)
		if inShard {
			response.Problems = append(response.Problems, c.Problem)
		}
	}
	response.Baseline = earlier.compareATL(all)
	return response, nil
}

func (r *run) analyse(request ATLRequest) (*transformation.Analysis, error) {
	t, err := r.loadTransformation(request.ModelOptions, request.TransformationFiles)
	if err != nil {
		return nil, err
	}
	r.warn(t.MetamodelWarnings...)
	texts := func(field string, list []string) []source.Snippet {
		return seq.Map(list, func(text string) source.Snippet { return r.inline(field, text) })
	}
	assertions, err := transformation.ReadAssertions(texts("where", request.Preconditions), texts("ensure", request.Postconditions))
	if err != nil {
		return nil, err
	}
	analysis, err := transformation.Analyse(t, assertions)
	if err == nil {
		r.warn(analysis.Warnings...)
	}
	return analysis, err
}

// madeBy returns the targets of a run.
func madeBy(replay *transformation.Replay, analysis *transformation.Analysis) (made Made) {
	for i, objects := range replay.Targets {
		made.All = append(made.All, (&Model{checked: analysis.Outputs[i].Model}).snapshot(objects))
		made.Target = made.All[0]
	}
	if len(made.All) > 1 {
		made.Targets = map[string]*Snapshot{}
		for i, output := range analysis.Outputs {
			made.Targets[output.Name] = made.All[i]
		}
	}
	return made
}

// newProblem describes a problem whose outcome is not known yet.
func newProblem(found *atl.Problem, outcome *Outcome) *Problem {
	p := &Problem{
		Kind: string(found.Kind), Place: placeOf(found.Pos), Rule: found.Within, Rules: found.Rules, Subject: found.Subject, Message: found.Message,
		Hint: found.Hint, Aborts: found.Aborts, Outcome: outcome, Cause: found.Cause, OfTarget: found.Kind.OfTarget(),
	}
	if file := found.Pos.File; found.Kind == defect.Postcondition && file != nil && numberedName().MatchString(p.Subject) {
		line, _, _ := strings.Cut(file.Text[strings.LastIndexByte(file.Text[:found.Pos.Offset], '\n')+1:], "\n")
		p.Text = strings.TrimSpace(line)
	}
	stem := strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File))
	parts := append([]string{fmt.Sprintf("%s-%d-%d-%s", stem, p.Line, p.Column, p.Kind)}, p.Rules...)
	if p.Subject != "" {
		parts = append(parts, strings.ReplaceAll(p.Subject, "::", "."))
	}
	outcome.About = Subject{Name: strings.Join(parts, "-"), Rule: p.Kind, Message: p.Message, Place: found.Pos.String(), Pos: found.Pos, Fatal: p.Aborts}
	return p
}
