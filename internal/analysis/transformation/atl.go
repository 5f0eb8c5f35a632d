// Package transformation lists what can go wrong in an ATL transformation, each thing with
// the condition on the source model under which it does.
//
// It follows ATL's usual engine, the EMFVM. A run is a list of phases: the
// attributes of the module, the entry point, the matching of each rule, the
// application of each, and the end point. Each is translated to a trace, from
// which package path derives the conditions. Those on the target are then asked of the same traces.
package transformation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/oclfind/oclfind/internal/analysis/transformation/path"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Analysis is what is known about a transformation before any search. Goroutines can share it.
type Analysis struct {
	*Transformation
	// Problems are in the order of their places: those of the modules, the libraries and the metamodels.
	Problems []*atl.Problem
	// Preconditions hold of every input.
	Preconditions []*core.Constraint
	// Remembers says that a unique lazy rule may end a recursion which the conditions follow for ever.
	Remembers bool
	// Warnings are about comparisons between values that are never equal, and libraries that are missing where there is nothing to judge.
	Warnings source.Errors

	asked    Assertions
	declared *module // of which only the rules are read
	run      *path.Run
	goals    map[*atl.Problem]goal
	unknowns map[*core.Operation]string
	written  map[*core.Operation]atl.Spelling
	verbatim func() *Analysis
}

// Assertions are what is assumed of the source, and what is promised of a run.
type Assertions struct{ Pre, Post []atlparser.Assertion }

// ReadAssertions parses texts that are given beside the module.
func ReadAssertions(pre, post []source.Snippet) (Assertions, error) {
	var errs source.Errors
	read := func(text source.Snippet) atlparser.Assertion {
		e, err := parser.Expression(text, types.ATL)
		errs.Add(err)
		return atlparser.Assertion{Body: e}
	}
	return Assertions{seq.Map(pre, read), seq.Map(post, read)}, errs.Err()
}

// Searchable reports whether a problem has a condition. One that typing alone shows has one only if it aborts a run that can come to it.
func (a *Analysis) Searchable(p *atl.Problem) bool { return !p.Static || a.run.Checks(p) }

// Condition returns what is true of the inputs on which a problem arises: false for one in code that nothing calls. For a dead rule it is what would revive it.
func (a *Analysis) Condition(p *atl.Problem) core.Expr {
	if g, ok := a.goals[p]; ok {
		return rewrite.Or(g.condition...)
	}
	return a.run.Condition(p)
}

// Arrival returns what is true of the inputs on which the run comes to the place of a problem. For a dead rule, that is that its classes have instances.
func (a *Analysis) Arrival(p *atl.Problem) core.Expr {
	if g, ok := a.goals[p]; ok {
		return rewrite.Or(g.arrival...)
	}
	return a.run.Arrival(p)
}

// Given returns a condition together with the preconditions.
func (a *Analysis) Given(condition core.Expr) core.Expr {
	preconditions := seq.Map(a.Preconditions, func(p *core.Constraint) core.Expr { return p.Body })
	return rewrite.And(append([]core.Expr{condition}, preconditions...)...)
}

// Unknowns describes the things that a condition depends on and that the analysis cannot compute, or returns "".
func (a *Analysis) Unknowns(base query.Query, condition core.Expr) string {
	var all []string
	question, _ := a.asking(base, condition).Revised()
	for _, op := range core.Reachable(seq.Map(question.Conditions, func(c *core.Constraint) core.Expr { return c.Body })) {
		if what := cmp.Or(a.unknowns[op], atl.Uncomputed(op)); what != "" && !slices.Contains(all, what) {
			all = append(all, what)
		}
	}
	return strings.Join(all, ", or on ")
}

// Analyse types a transformation and lists its problems. more are assertions beside those of its comments.
func Analyse(t *Transformation, more Assertions) (*Analysis, error) {
	asked := Assertions{slices.Concat(t.module.Preconditions, more.Pre), slices.Concat(t.module.Postconditions, more.Post)}
	for i := range asked.Post {
		asked.Post[i].Name = cmp.Or(asked.Post[i].Name, fmt.Sprintf("post%d", i+1))
	}
	a, err := analyse(t, asked, false)
	if err != nil {
		errs := slices.Concat(t.unsupported, t.absent)
		errs.Add(err)
		return nil, errs.Err()
	}
	a.Warnings = a.declared.Mismatches()
	ambiguous := a.declared.checkLibraryOrder()
	a.Problems = append(a.Problems, a.declared.unreached(asked)...)
	// These are refused only now, so that an editor's probe has been answered.
	if err := slices.Concat(t.unsupported, ambiguous).Err(); err != nil {
		return nil, err
	}
	if err := t.RequireLibraries(); err != nil && a.judgesExpressions() {
		return nil, err
	}
	for _, err := range t.absent {
		a.Warnings.Report(source.Suspicious, err.Pos, "%s, so this is about a run without it", err.Message)
	}
	slices.SortStableFunc(a.Problems, func(x, y *atl.Problem) int {
		return cmp.Or(cmp.Compare(t.rank(x.Pos.File), t.rank(y.Pos.File)), cmp.Compare(x.Pos.Offset, y.Pos.Offset))
	})
	return a, nil
}

// analyse lists the problems of the code that a run can come to. verbatim is as in an [atl.Host].
func analyse(t *Transformation, asked Assertions, verbatim bool) (*Analysis, error) {
	var errs source.Errors
	m := newModule(t, &errs)
	if len(errs) > 0 {
		return nil, errs.Err()
	}
	a := &Analysis{Transformation: t, asked: asked, declared: m, Remembers: slices.ContainsFunc(m.rules, func(r *rule) bool { return r.Unique })}
	m.Verbatim = verbatim
	m.Settle(func(env atl.Env) { m.phases(env) })
	m.Settle(func(env atl.Env) {
		phases := m.phases(env)
		m.markRecursion(env, phases)
		a.run, errs = path.NewRun(phases, m.Traces), nil
		m.target = m.newTarget(env, a.run)
		m.target.checkObjects()
		m.target.checkContainment()
		m.target.checkCycles()
		m.target.checkWhole()
		m.target.checkRules()
		env.Assumed = true
		a.Preconditions = seq.Map(asked.Pre, func(pre atlparser.Assertion) *core.Constraint {
			return &core.Constraint{Name: "precondition", Pos: pre.Body.Pos(), Body: m.assertion(env, "precondition", pre, &errs)}
		})
		env.Assumed, env.Ended = false, true
		for _, post := range asked.Post {
			met := m.target.unlessOrderCounts(m.assertion(env, "postcondition", post, &errs))
			m.target.env.Within = ""
			p := atl.Problem{Kind: defect.Postcondition, Pos: post.Body.Pos(), Subject: post.Name, Message: "the postcondition " + post.Name + " can be false"}
			m.target.wantWhere(p, notTrue(met), rewrite.True)
		}
	})
	a.Problems, a.goals, a.unknowns, a.written = slices.Clip(m.Problems), m.goals, m.Unknowns, m.Written
	a.verbatim = sync.OnceValue(func() *Analysis {
		again, _ := analyse(t, asked, true) // It has no error that the first had not.
		return again
	})
	return a, errs.Err()
}

// assertion translates one. It is not true where it would abort, and that is no problem of the transformation.
func (m *module) assertion(env atl.Env, what string, written atlparser.Assertion, errs *source.Errors) core.Expr {
	listed := len(m.Problems)
	body := atl.Plain(env.Condition(written.Body).Expr)
	for _, p := range m.Problems[listed:] {
		if p.Static {
			errs.Report(cmp.Or(p.Code, source.TypeMismatch), p.Pos, "%s (in a %s)", p.Message, what).Hint = p.Hint
		}
	}
	m.Problems = m.Problems[:listed]
	return body
}
