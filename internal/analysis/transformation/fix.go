package transformation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/analysis/transformation/phrase"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A fix is made from the negation of a path condition, which a second translation gives in terms that ATL can
// spell. Simplifying that is not exact, so the fix is read again like a user's text, and the problem is searched with it.

const (
	// maxFix is the length of the longest fix that is offered, in bytes.
	maxFix = 600
	// spareObjects says how much larger than the witness a source may be on which a fix is checked.
	spareObjects = 2
)

// A fixer looks for the fix of one problem.
type fixer struct {
	*Analysis
	base    query.Query
	problem *atl.Problem
	found   *find.Result
	writer  phrase.Writer
}

// Fix returns a filter or a precondition that removes a problem which has a witness, or "" if it finds none.
func (a *Analysis) Fix(ctx context.Context, base query.Query, p *atl.Problem, found *find.Result) string {
	verbatim := a.verbatim()
	twin := seq.Find(verbatim.Problems, func(other *atl.Problem) bool {
		return other.Kind == p.Kind && other.Pos == p.Pos && other.Subject == p.Subject && slices.Equal(other.Rules, p.Rules)
	})
	if twin == nil {
		return ""
	}
	f := fixer{a, base, p, found, phrase.Writer{Written: verbatim.written, PathOf: a.pathOf, Literals: a.attributes.Literals}}
	condition := verbatim.Condition(twin)
	if p.Kind == defect.RuleConflict {
		if hint := f.filter(ctx); hint != "" {
			return hint
		}
	}
	candidates := seq.Map(slices.Concat(localised(condition), []core.Expr{condition, rewrite.Or(verbatim.goals[twin].looser...)}), func(e core.Expr) string { return f.writer.Opposite(e, nil) })
	if p.Kind == defect.EndlessRecursion {
		candidates = f.acyclicity(condition)
	}
	slices.SortStableFunc(candidates, func(x, y string) int { return len(x) - len(y) })
	drastic := ""
	for _, text := range append(slices.Compact(candidates), f.writer.Opposite(verbatim.Arrival(twin), nil)) {
		assumed := f.translate(text, nil)
		if assumed == nil || f.status(ctx, a.Condition(p), assumed) != confirm.Discarded {
			continue
		}
		if f.status(ctx, a.Arrival(p), assumed) != confirm.Discarded {
			return "add the precondition -- @pre " + text
		}
		if drastic == "" && f.status(ctx, rewrite.True, assumed) == confirm.Confirmed {
			drastic = "keep the run from getting there, with the precondition -- @pre " + text
		}
	}
	return drastic
}

// localised returns conditions that follow from a path condition: for each helper on the way that takes only an object, that it fails for some instance.
func localised(condition core.Expr) (found []core.Expr) {
	for _, op := range core.Reachable([]core.Expr{condition}) {
		if len(op.Vars) == 1 && types.Is[*types.Class](op.Vars[0].Type) && strings.HasSuffix(op.Name, "$fails") {
			v := &core.Var{Name: op.Vars[0].Name, Type: op.Vars[0].Type}
			found = append(found, core.Quantify(library.Exists, core.Instances(v.Type.(*types.Class)), v, op.Call(op.Pos, v.Use(op.Pos))))
		}
	}
	return found
}

// acyclicity returns, for each reference that a recursion can follow in a circle, that it has none.
func (f fixer) acyclicity(condition core.Expr) (texts []string) {
	for _, ref := range core.FeaturesRead(condition) {
		if ref.Target() != nil && !moves(ref) && ref.Target().Overlaps(ref.Owner) {
			class, name := atlparser.Text(&ast.Member{Path: f.pathOf(ref.Owner)}), atlparser.Text(&ast.Member{Path: ast.Path{ref.Name}})
			start := map[bool]string{true: "x.%s", false: "Sequence{x.%s}->excluding(OclUndefined)"}[ref.Mult.Many()]
			step := "y." + name
			if !ref.Target().Is(ref.Owner) {
				step = fmt.Sprintf("if y.oclIsKindOf(%s) then %s else Sequence{} endif", class, step)
			}
			texts = append(texts, fmt.Sprintf("%s.allInstances()->forAll(x | "+start+"->closure(y | %s)->excludes(x))", class, name, step))
		}
	}
	return texts
}

// filter returns a test that keeps one of two rules that conflict from what the other matches, and leaves it something to match.
func (f fixer) filter(ctx context.Context) string {
	searched, isLoop := f.Condition(f.problem).(*core.Loop)
	if !isLoop {
		return ""
	}
	for _, i := range []int{1, 0} {
		narrowed, other := f.declared.rule(f.problem.Rules[i]), f.declared.rule(f.problem.Rules[1-i])
		if len(narrowed.inputs) != 1 {
			continue
		}
		x := &core.Var{Name: narrowed.inputs[0].Name, Type: narrowed.classes[0]}
		writer := f.writer
		var taken core.Expr
		taken, writer.Written = f.verbatim().matches(other, x)
		text := writer.Opposite(taken, map[*core.Var]string{x: x.Name})
		test := f.translate(text, x)
		if test == nil {
			continue
		}
		passing := func(body core.Expr, v *core.Var) core.Expr {
			return core.Quantify(library.Exists, searched.Source, v, rewrite.And(body, core.Bind(x, rewrite.Cast(v.Use(searched.At), x.Type), test)))
		}
		before, _ := f.matches(narrowed, x)
		leaves := core.Quantify(library.Exists, core.Instances(narrowed.classes[0]), x, rewrite.And(before, test))
		if f.status(ctx, passing(searched.Body, searched.Vars[0]), rewrite.True) == confirm.Discarded && f.status(ctx, leaves, rewrite.True) != confirm.Discarded {
			return fmt.Sprintf("add to the filter of %s: %s", narrowed.Name.Text, text)
		}
	}
	return ""
}

// scratch translates something of its own, with a new translator, since that of the analysis is for one goroutine.
func (a *Analysis) scratch(translate func(*module, atl.Env)) {
	m := newModule(a.Transformation, new(source.Errors))
	m.Verbatim = a.declared.Verbatim
	m.Settle(func(env atl.Env) {
		m.start(env)
		translate(m, env)
	})
}

// matches returns whether a rule with one input applies to the value of a variable.
func (a *Analysis) matches(r *rule, x *core.Var) (test core.Expr, written map[*core.Operation]atl.Spelling) {
	a.scratch(func(m *module, env atl.Env) {
		written = m.Written
		test = atl.Plain(applies(env, m.rule(r.Name.Text), term{Expr: x.Use(r.Name.Pos), Shape: atl.OfClass(x.Type.(*types.Class))}))
	})
	return test, written
}

// translate reads the text of a precondition or, with the variable of an input, of a filter. It returns nil for one that is too long or has an error.
func (f fixer) translate(text string, input *core.Var) (test core.Expr) {
	if text == "" || len(text) > maxFix {
		return nil
	}
	tree, err := parser.Expression(source.Inline("fix", text), types.ATL)
	if err != nil {
		return nil
	}
	f.scratch(func(m *module, env atl.Env) {
		if env.Assumed = input == nil; input != nil {
			env = env.With(input.Name, term{Expr: input.Use(tree.Pos()), Shape: atl.OfClass(input.Type.(*types.Class))})
		}
		var errs source.Errors
		if test = m.assertion(env, "fix", atlparser.Assertion{Body: tree}, &errs); len(errs) > 0 {
			test = nil
		}
	})
	return test
}

// status asks whether a condition and a further assumption have a witness of about the size of the problem's.
func (f fixer) status(ctx context.Context, condition, assumed core.Expr) confirm.Status {
	if ctx.Err() == nil && eval.New(ctx, f.found.Witness).Eval(rewrite.And(condition, assumed), nil) == value.True {
		return confirm.Confirmed
	}
	question, _ := f.asking(f.base, condition, core.Condition(assumed)...).Revised()
	q := find.Query{Query: question.Query, Budget: fixingBudget, Effort: &growth.Effort{}}
	q.Jobs, q.Prove = 1, false
	q.Bounds = q.Resolve().Bounds.AtMost(f.found.Witness.Size() + spareObjects)
	result, err := find.Find(ctx, q)
	if err != nil {
		return confirm.Unknown
	}
	return map[query.Verdict]confirm.Status{query.Found: confirm.Confirmed, query.None: confirm.Discarded, query.Unknown: confirm.Unknown}[result.Verdict]
}

const fixingBudget = 3 * work.Step
