package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/transformation/path"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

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
	// reflective holds the names that refSetValue or refUnsetValue gets, and "" if one is computed.
	reflective map[string]bool
	resolving  map[*output]bool // the distinct foreach elements whose objects are being translated

	recorded
}

// recorded is what one pass notes beside its traces.
type recorded struct {
	links       []*link
	creations   []*creation
	matches     map[*rule][]*atl.Mark
	definitions map[*core.Var]core.Expr     // the traces of the values of variables
	temporaries map[*core.Var]bool          // the variables that only the value of one link reads
	initials    map[*ast.Variable]core.Expr // the traces of the using variables
	goals       map[*atl.Problem]goal
	target      *target // nil until the phases are translated
}

// reflectiveSet matches a call that sets a feature or attribute, and its name unless that is computed.
var reflectiveSet = lazy.Regexp(`ref(?:Set|Unset)Value\s*\(\s*(?:'([^']*)'\s*[,)])?`)

func newModule(t *Transformation, errs *source.Errors) *module {
	m := &module{
		Transformation: t, outputs: map[*atl.Element]*output{}, news: map[*types.Class]*atl.Element{},
		assigned: map[string]*atl.Shape{}, reflective: map[string]bool{}, resolving: map[*output]bool{},
	}
	m.Translator = atl.New(atl.Host{Model: t.Source, Type: t.typeNamed, Rules: m, Attributes: t.attributes})
	for _, written := range t.module.Rules {
		for _, a := range atlparser.Assignments(written.Do) {
			if a.Target.Source != nil {
				m.assigned[a.Target.Path.Last()] = &atl.Shape{}
			}
		}
	}
	for _, file := range t.files {
		for _, match := range reflectiveSet().FindAllStringSubmatch(file.Text, -1) {
			m.assigned[match[1]], m.reflective[match[1]] = &atl.Shape{Null: true}, true
		}
	}
	for _, unit := range append(slices.Clone(t.libraries), t.module) {
		for _, written := range unit.Helpers {
			h := &atl.Helper{Operation: written.Operation, Context: written.Context, Attribute: written.Attribute}
			h.Assigned = h.Attribute && h.Context == nil && (m.reflective[""] || m.assigned[h.Name] != nil)
			m.Define(h)
			m.helpers = append(m.helpers, h)
		}
	}
	m.declareRules(errs)
	return m
}

// start begins a pass, and translates what a run does before its rules.
func (m *module) start(env atl.Env) (phases []core.Expr) {
	m.recorded = recorded{
		matches: map[*rule][]*atl.Mark{}, definitions: map[*core.Var]core.Expr{}, temporaries: map[*core.Var]bool{},
		initials: map[*ast.Variable]core.Expr{}, goals: map[*atl.Problem]goal{},
	}
	for _, h := range m.helpers {
		if env.Within = h.Name; h.Context != nil && h.Context.Path != nil {
			if _, err := m.typeNamed(h.Context.Path, h.Context.Pos()); err != nil { // The engine cannot even load such a helper.
				phases = append(phases, env.Fail(env.Reject(defect.UnknownType, err)).Expr)
			}
		}
	}
	for _, h := range m.helpers {
		if h.Attribute && h.Context == nil {
			phases = append(phases, env.Start(h))
		}
	}
	return phases
}

// phases translates a run.
func (m *module) phases(env atl.Env) []core.Expr {
	phases := m.start(env)
	if env.Within = "the query"; m.IsQuery() {
		phases = append(phases, env.Expr(m.module.Query).Expr)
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

// markRecursion gives each set of helpers and rules that call each other a problem, at the first that the run comes to.
func (m *module) markRecursion(env atl.Env, phases []core.Expr) {
	path.MarkRecursion(phases, m.Traces, m.endsRecursion, func(cycle []*core.Operation) *atl.Problem {
		var names []string
		for _, op := range cycle {
			names = seq.AppendNew(names, m.nameAt(op.Pos))
		}
		env.Within = names[0]
		p := atl.Problem{Kind: defect.EndlessRecursion, Pos: cycle[0].Pos, Message: names[0] + " can call itself without end, and then the stack overflows"}
		if len(names) > 1 {
			p.Rules = names
		}
		return env.Report(p)
	})
}

// endsRecursion reports whether an operation is a unique lazy rule that no call can pass through without end. The
// engine remembers its arguments once it has computed its using variables, so those must call no rule.
func (m *module) endsRecursion(op *core.Operation) bool {
	r := m.ruleOf(op)
	if r == nil || !r.Unique {
		return false
	}
	finite := func(alt types.Type) bool { return types.Is[*types.Class](alt) || alt == types.Boolean }
	return seq.All(m.rules, func(sub *rule) bool {
		early := core.Reachable(seq.Map(sub.using, func(v *ast.Variable) core.Expr { return m.initials[v] }))
		return !sub.descendsFrom(r) || seq.All(sub.arguments, func(s atl.Shape) bool { return seq.All(s.Alts, finite) }) &&
			!slices.ContainsFunc(early, func(called *core.Operation) bool { return m.ruleOf(called) != nil })
	})
}

// ruleOf returns the rule that an operation applies, or nil.
func (m *module) ruleOf(op *core.Operation) *rule {
	routine := m.RoutineOf(op)
	return seq.Find(m.rules, func(r *rule) bool { return &r.routine == routine })
}

// nameAt returns the name of the helper or rule that is declared at a place.
func (m *module) nameAt(pos source.Pos) string {
	if h := seq.Find(m.helpers, func(h *atl.Helper) bool { return h.Pos() == pos }); h != nil {
		return h.Name
	}
	return seq.Find(m.rules, func(r *rule) bool { return r.Name.Pos == pos }).Name.Text
}

// unreached returns the problems of the helpers and rules that nothing calls.
func (m *module) unreached(asked Assertions) (found []*atl.Problem) {
	m.Settle(func(env atl.Env) {
		m.phases(env)
		assuming, ended := env, env
		assuming.Assumed, ended.Ended = true, true
		for _, pre := range asked.Pre {
			assuming.Condition(pre.Body)
		}
		for _, post := range asked.Post {
			ended.Condition(post.Body)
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
