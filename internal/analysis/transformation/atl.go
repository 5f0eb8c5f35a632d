// Package transformation lists what can go wrong in an ATL transformation, each thing with
// the condition on the source model under which it does.
//
// It follows ATL's usual engine, the EMFVM. A run is a list of phases: the
// attributes of the module, the entry point, the matching of each rule, the
// application of each, and the end point. Each is translated to a trace, from
// which package path derives the conditions.
package transformation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/transformation/path"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The kinds of problem that rules add to those of expressions.
const (
	UnresolvedBinding   atl.Kind = "unresolved-binding"
	IncompatibleBinding atl.Kind = "incompatible-binding"
	RuleConflict        atl.Kind = "rule-conflict"
	UnresolvedTemp      atl.Kind = "unresolved-temp"
	UnsetFeature        atl.Kind = "unset-feature"
)

// An Analysis is what is known about a transformation before any search.
type Analysis struct {
	// Problems are in the order of their places, those of libraries last.
	Problems []*atl.Problem
	// Preconditions hold of every input.
	Preconditions []*core.Constraint
	// Run gives the conditions. A problem in code that nothing calls has the condition false.
	*path.Run
	// Remembers says that a unique lazy rule may end a recursion which the conditions follow for ever.
	Remembers bool
	// Warnings are about comparisons between values that are never equal, and libraries that are missing but not needed.
	Warnings source.Errors

	unknowns map[*core.Operation]string
}

// Given returns a condition together with the preconditions.
func (a *Analysis) Given(condition core.Expr) core.Expr {
	preconditions := seq.Map(a.Preconditions, func(p *core.Constraint) core.Expr { return p.Body })
	return rewrite.And(append([]core.Expr{condition}, preconditions...)...)
}

// Unknowns describes the things that a condition depends on and that the analysis cannot compute, or returns "".
func (a *Analysis) Unknowns(condition core.Expr) string {
	var all []string
	for _, op := range core.Reachable([]core.Expr{a.Given(condition)}) {
		if what := a.unknowns[op]; what != "" && !slices.Contains(all, what) {
			all = append(all, what)
		}
	}
	return strings.Join(all, ", or on ")
}

// Analyse types a transformation and lists its problems. where are further preconditions.
func Analyse(t *Transformation, where []source.Snippet) (*Analysis, error) {
	var errs source.Errors
	preconditions := slices.Clone(t.module.Preconditions)
	for _, text := range where {
		e, err := parser.Expression(text, types.ATL)
		errs.Add(err)
		preconditions = append(preconditions, e)
	}
	m := newModule(t, &errs)
	if len(errs) > 0 {
		return nil, errs.Err()
	}
	a := &Analysis{Remembers: slices.ContainsFunc(m.rules, func(r *rule) bool { return r.Unique })}
	var phases []core.Expr
	m.Settle(func(env atl.Env) {
		phases, a.Preconditions, errs = m.phases(env), nil, nil
		listed := len(m.Problems)
		for _, e := range preconditions {
			a.Preconditions = append(a.Preconditions, &core.Constraint{Name: "precondition", Pos: e.Pos(), Body: atl.Plain(env.Condition(e).Expr)})
		}
		// A precondition is not true where it would abort, and that is no problem of the transformation.
		for _, p := range m.Problems[listed:] {
			if p.Static {
				errs.Report(cmp.Or(p.Code, source.TypeMismatch), p.Pos, "%s (in a precondition)", p.Message).Hint = p.Hint
			}
		}
		a.Problems = m.Problems[:listed:listed]
	})
	if len(errs) > 0 {
		return nil, slices.Concat(t.absent, errs).Err()
	}
	a.Run, a.unknowns, a.Warnings = path.NewRun(phases, m.Traces), m.Unknowns, m.Mismatches()
	a.Problems = append(a.Problems, m.unreached(preconditions)...)
	if len(t.absent) > 0 && slices.ContainsFunc(a.Problems, lacksMember) {
		return nil, t.absent.Err()
	}
	for _, err := range t.absent {
		a.Warnings.Report(source.Suspicious, err.Pos, "%s, but nothing needs it", err.Message)
	}
	slices.SortStableFunc(a.Problems, func(x, y *atl.Problem) int {
		return cmp.Or(cmp.Compare(t.rank(x.Pos.File), t.rank(y.Pos.File)), cmp.Compare(x.Pos.Offset, y.Pos.Offset))
	})
	return a, nil
}

// lacksMember reports whether a problem is that of a feature or an operation which a helper could supply.
func lacksMember(p *atl.Problem) bool {
	return p.Kind == atl.UnknownFeature || p.Kind == atl.UnknownOperation || p.Kind == atl.SubtypeFeature
}

// unreached returns the problems of the helpers and rules that nothing calls.
func (m *module) unreached(preconditions []ast.Expr) (found []*atl.Problem) {
	m.Settle(func(env atl.Env) {
		m.phases(env)
		for _, e := range preconditions {
			env.Condition(e)
		}
		listed := len(m.Problems)
		for _, h := range m.helpers {
			env.Visit(h)
		}
		for _, r := range m.rules {
			m.visit(env, r)
		}
		found = m.Problems[listed:]
	})
	return found
}

// A module is a transformation being translated.
type module struct {
	*atl.Translator
	*Transformation
	helpers []*atl.Helper
	rules   []*rule
	outputs map[*atl.Element]*output
	news    map[*types.Class]*atl.Element // what newInstance makes
	// assigned holds the names that statements assign to, other than variables, with what they assign.
	assigned map[string]*atl.Shape
}

// reflectiveSet matches a call that sets a feature or attribute, and its name unless that is computed.
var reflectiveSet = lazy.Regexp(`ref(?:Set|Unset)Value\s*\(\s*(?:'([^']*)'\s*[,)])?`)

func newModule(t *Transformation, errs *source.Errors) *module {
	m := &module{Transformation: t, outputs: map[*atl.Element]*output{}, news: map[*types.Class]*atl.Element{}, assigned: map[string]*atl.Shape{}}
	m.Translator = atl.New(atl.Host{Model: t.Source, Type: t.typeNamed, Rules: m})
	for _, written := range t.module.Rules {
		for _, a := range atlparser.Assignments(written.Do) {
			if a.Target.Source != nil {
				m.assigned[a.Target.Path.Last()] = &atl.Shape{}
			}
		}
	}
	units, setsAny := append(slices.Clone(t.libraries), t.module), false
	for _, unit := range units {
		for _, match := range reflectiveSet().FindAllStringSubmatch(unit.File.Text, -1) {
			m.assigned[match[1]], setsAny = &atl.Shape{Null: true}, setsAny || match[1] == ""
		}
	}
	for _, unit := range units {
		for _, written := range unit.Helpers {
			h := &atl.Helper{Operation: written.Operation, Context: written.Context, Attribute: written.Attribute}
			h.Assigned = h.Attribute && (setsAny || m.assigned[h.Name] != nil)
			m.Define(h)
			m.helpers = append(m.helpers, h)
		}
	}
	m.declareRules(errs)
	return m
}

// phases translates a run.
func (m *module) phases(env atl.Env) (phases []core.Expr) {
	for _, h := range m.helpers {
		if h.Attribute && h.Context == nil {
			phases = append(phases, env.Start(h))
		}
	}
	called := func(chosen func(*rule) bool) {
		if r := seq.Find(m.rules, chosen); r != nil && len(r.Params) == 0 {
			phases = append(phases, env.Invoke(&r.routine).Expr)
		}
	}
	called(func(r *rule) bool { return r.Entrypoint })
	for i, r := range m.rules {
		env.Within = r.Name.Text
		if r.matched() && r.parent == nil {
			phases = append(phases, m.matching(env, r))
		}
		for _, earlier := range m.rules[:i] {
			if trace := m.conflict(env, earlier, r); trace != nil {
				phases = append(phases, trace)
			}
		}
	}
	for _, r := range m.rules {
		env.Within = r.Name.Text
		if r.matched() && !r.Abstract {
			phases = append(phases, m.application(env, r))
		}
	}
	called(func(r *rule) bool { return r.Endpoint })
	return phases
}
