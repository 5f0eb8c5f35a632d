package transformation

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

type term = atl.Term

// instanceOf returns the test for the instances of a class, which may be nil.
func instanceOf(class *types.Class) func(types.Type) bool {
	return func(alt types.Type) bool {
		return class != nil && types.Is[*types.Class](alt) && types.Conforms(alt, class)
	}
}

// A choice builds the tests by which ATL picks one rule of a family for some objects.
type choice struct {
	env atl.Env
	// earlier says that the filters have run in the matching phase, so that nothing goes wrong in them here.
	earlier bool
	// chosen gives the result if a rule is picked, and none if no rule is.
	chosen func(r *rule, inputs []term) term
	none   term
}

// ifPasses returns then for inputs of the rule's classes that pass its filter, and else otherwise.
func (c choice) ifPasses(r *rule, inputs []term, then func([]term) term, otherwise term) term {
	var tests []core.Expr
	narrowed := make([]term, len(inputs))
	for i, x := range inputs {
		if !x.Shape.Can(instanceOf(r.classes[i])) {
			return otherwise
		}
		tests, narrowed[i] = append(tests, atl.IsOneOf(x, instanceOf(r.classes[i]))), atl.Narrowed(x, instanceOf(r.classes[i]))
	}
	passes := rewrite.True
	if r.Filter != nil {
		whole := slices.Clone(narrowed)
		for i := range whole {
			whole[i].Shape = atl.OfClass(r.classes[i])
		}
		filter := c.env.Invoke(&r.filter, whole...)
		passes = rewrite.Cast(filter.Expr, types.Boolean)
		if c.earlier {
			passes = atl.Earlier(atl.Boolean(passes)).Expr
		}
	}
	return atl.Choose(rewrite.If(rewrite.And(tests...), passes, rewrite.False), then(narrowed), otherwise)
}

// below picks among a rule that the inputs have passed and those that extend it.
// ATL takes the first that passes: those with a filter before those without, and in each group the rule itself last.
func (c choice) below(r *rule, inputs []term) term {
	if len(r.children) == 0 && !r.Abstract {
		return c.chosen(r, inputs)
	}
	candidates := slices.Clone(r.children)
	if !r.Abstract {
		candidates = append(candidates, r)
	}
	unfiltered := func(r *rule) bool { return r.Filter == nil }
	candidates = append(slices.DeleteFunc(slices.Clone(candidates), unfiltered), seq.Filter(candidates, unfiltered)...)
	result := c.none
	for _, candidate := range slices.Backward(candidates) {
		switch {
		case candidate != r:
			result = c.ifPasses(candidate, inputs, func(inputs []term) term { return c.below(candidate, inputs) }, result)
		case r.Lazy && r.parent == nil: // nothing has tested it yet
			result = c.ifPasses(r, inputs, func(inputs []term) term { return c.chosen(r, inputs) }, result)
		default:
			result = c.chosen(r, inputs)
		}
	}
	return result
}

func (c choice) from(root *rule, inputs []term) term {
	return c.ifPasses(root, inputs, func(inputs []term) term { return c.below(root, inputs) }, c.none)
}

// applies returns whether a matched rule is the one of its family that ATL
// applies to some values. Their expressions may be duplicated.
func applies(env atl.Env, r *rule, inputs ...term) core.Expr {
	for i, x := range inputs {
		if !x.Shape.Can(instanceOf(r.classes[i])) {
			return rewrite.False
		}
	}
	chosen := func(picked *rule, _ []term) term {
		if picked == r {
			return atl.Boolean(rewrite.True)
		}
		return atl.Boolean(rewrite.False)
	}
	return choice{env, true, chosen, atl.Boolean(rewrite.False)}.from(r.root(), inputs).Expr
}

// forEach returns the trace of evaluating body for all objects that a rule's source pattern ranges over.
func (m *module) forEach(env atl.Env, r *rule, body func(inputs []term) core.Expr) core.Expr {
	var nest func(inputs []term) core.Expr
	nest = func(inputs []term) core.Expr {
		i := len(inputs)
		if i == len(r.inputs) {
			return body(inputs)
		}
		input, model := r.inputs[i], ""
		if r.classes[i] == nil || !m.isSource(input.Type.Path[0]) {
			env.Declared(input.Type) // which reports a name that is unknown
			return env.Fail(env.Errorf(defect.UnknownType, input.Type.Pos(), "a matched rule takes a class of a source metamodel, which this is not")).Expr
		}
		if len(input.Models) > 0 && len(input.Models) < len(m.inputsOf(input.Type.Path[0])) {
			model = input.Models[0].Text
		}
		all := m.inInputs(env, r.classes[i], model, input.Pos())
		v, x := atl.Each(input.Name, all)
		return core.Quantify(library.ForAll, atl.Unconverted(all.Expr), v, atl.InTurn(nest(append(slices.Clip(inputs), x))))
	}
	return nest(nil)
}

// matching returns the trace of running the filters of a family, and of making the outputs of each match.
func (m *module) matching(env atl.Env, root *rule) core.Expr {
	matched := func(r *rule, inputs []term) term {
		mark := atl.NewMark()
		m.matches[r] = append(m.matches[r], mark)
		return term{Expr: atl.InTurn(mark, m.instantiation(env, r, inputs))}
	}
	return m.forEach(env, root, func(inputs []term) core.Expr {
		filtering := choice{env, false, matched, term{Expr: atl.InTurn()}}
		if !root.Abstract || len(root.children) > 0 {
			return filtering.from(root, inputs).Expr
		}
		p := env.Errorf(defect.TypeMismatch, root.Name.Pos, "%s is abstract and no rule extends it, so the run aborts if it matches", root.Name.Text)
		return filtering.ifPasses(root, inputs, func([]term) term { return env.Fail(p) }, filtering.none).Expr
	})
}

// application returns the trace of applying a rule to all that it has matched.
func (m *module) application(env atl.Env, r *rule) core.Expr {
	return m.forEach(env, r, func(inputs []term) core.Expr {
		_, trace := m.body(env, r, inputs)
		return rewrite.If(applies(env, r, inputs...), trace, atl.InTurn())
	})
}

// conflict returns the trace of finding that two rules have matched the same objects, or nil if they never do.
func (m *module) conflict(env atl.Env, a, b *rule) core.Expr {
	if !a.resolves() || !b.resolves() || a.root() == b.root() || len(a.inputs) != len(b.inputs) || len(a.inputs) > 1 && !sameInputs(a.inputs, b.inputs) {
		return nil
	}
	possible := false
	trace := m.forEach(env, b, func(inputs []term) core.Expr {
		reordered := slices.Clone(inputs)
		for i, name := range a.names() {
			reordered[i] = inputs[max(slices.Index(b.names(), name), 0)]
		}
		both := rewrite.And(applies(env, a, reordered...), applies(env, b, inputs...))
		possible = both != rewrite.False
		if !possible {
			return atl.InTurn()
		}
		what := "objects"
		if len(inputs) == 1 {
			what = inputs[0].Shape.Only(instanceOf(a.classes[0])).String()
		}
		p := env.Report(atl.Problem{
			Kind: defect.RuleConflict, Pos: b.Name.Pos, Rules: []string{a.Name.Text, b.Name.Text}, Cause: b.Name.Text + " overlaps with other rules",
			Message: fmt.Sprintf("%s and %s can match the same %s, and then the run aborts", a.Name.Text, b.Name.Text, what),
		})
		return atl.Check(atl.Boolean(rewrite.True), both, p, true).Expr
	})
	if !possible {
		return nil
	}
	return trace
}

// lazy translates a call of a lazy rule. One that no other extends takes any argument, whatever its filter says.
func (m *module) lazy(env atl.Env, r *rule, args []term) (term, core.Expr) {
	if len(r.children) == 0 {
		return m.body(env, r, args)
	}
	traces := map[*rule]term{}
	result := choice{env, true, func(picked *rule, inputs []term) term {
		made, trace := m.body(env, picked, inputs)
		traces[picked] = term{Expr: trace}
		return made
	}, atl.Nothing}.below(r, args)
	return result, choice{env, false, func(picked *rule, _ []term) term { return traces[picked] }, term{Expr: atl.InTurn()}}.below(r, args).Expr
}

// unextended returns whether no rule applies to the arguments of a lazy rule that others extend.
func unextended(env atl.Env, r *rule, args []term) core.Expr {
	if len(r.children) == 0 {
		return rewrite.False
	}
	return choice{env, true, func(*rule, []term) term { return atl.Boolean(rewrite.False) }, atl.Boolean(rewrite.True)}.below(r, args).Expr
}

// A resolution is a rule that can have matched a value.
type resolution struct {
	rule    *rule
	applies core.Expr
	inputs  []term
}

// resolutions returns the rules that can have matched x, whose expression may be
// duplicated. A rule with several inputs matches the tuple of them.
func (m *module) resolutions(env atl.Env, x term) (found []resolution) {
	for _, r := range m.rules {
		if !r.resolves() || env.Starting || env.Matching != nil && !env.Matching(r.root().Name.Text) {
			continue
		}
		if len(r.inputs) == 1 {
			found = append(found, resolution{r, applies(env, r, x), []term{x}})
			continue
		}
		isKey := func(alt types.Type) bool {
			return slices.Equal(atl.PartNames(alt), slices.Sorted(slices.Values(r.names())))
		}
		if x.Shape.Can(isKey) {
			parts := seq.Map(r.names(), func(name string) term { return atl.Part(atl.Narrowed(x, isKey), name) })
			found = append(found, resolution{r, rewrite.If(atl.IsOneOf(x, isKey), applies(env, r, parts...), rewrite.False), parts})
		}
	}
	return slices.DeleteFunc(found, func(r resolution) bool { return r.applies == rewrite.False })
}

// unmatched returns the alternatives of a shape to which no rule that counts is sure to apply.
func (m *module) unmatched(env atl.Env, s atl.Shape, counts func(*rule) bool) atl.Shape {
	return s.Only(func(alt types.Type) bool {
		only := atl.Stand(s.Only(func(other types.Type) bool { return other == alt }))
		return !slices.ContainsFunc(m.resolutions(env, only), func(r resolution) bool { return r.applies == rewrite.True && counts(r.rule) })
	})
}

// resolveTemp gives the output of a name that was made for a source object, and else OclUndefined.
func (m *module) resolveTemp(env atl.Env, call *ast.Member, from, name term) term {
	written, isLiteral := call.Args[1].(*ast.Literal)
	has := func(r *rule) bool { return isLiteral && r.output(written.Text) != nil }
	return env.ShareAll([]term{from, name}, func(shared []term) term {
		from, name := shared[0], shared[1]
		result, resolved := atl.Undefined, []core.Expr{}
		for _, r := range slices.Backward(m.resolutions(env, from)) {
			for _, out := range r.rule.outputs {
				if out.element == nil || isLiteral && out.Name != written.Text {
					continue
				}
				test := r.applies
				if !isLiteral {
					test = rewrite.And(test, env.Apply("=", name, atl.Text(out.Name)).Expr)
				}
				result, resolved = atl.Choose(test, m.resolved(env, out, r.inputs), result), append(resolved, test)
			}
		}
		left := m.unmatched(env, from.Shape, has)
		result.Shape = result.Shape.Defined().OrNull(from.Shape.Null || !left.Empty())
		if left.Empty() {
			return result
		}
		what := "the output that " + atl.Describe(call.Args[1]) + " names"
		if isLiteral {
			what = fmt.Sprintf("an output %q", written.Text)
		}
		p := env.Report(atl.Problem{
			Kind: defect.UnresolvedTemp, Pos: call.Pos(), Cause: fmt.Sprintf("no rule makes %s for %s", what, left),
			Message: fmt.Sprintf("%s can be %s for which no rule makes %s, and then resolveTemp gives OclUndefined", atl.Describe(call.Args[0]), article(left), what),
		})
		defined := atl.IsOneOf(from, func(types.Type) bool { return true })
		return atl.Check(result, rewrite.And(defined, rewrite.Not(rewrite.Or(resolved...))), p, false)
	})
}

// resolved returns what an output of a matched rule stands for outside the rule.
func (m *module) resolved(env atl.Env, out *output, inputs []term) term {
	if out.Each == nil {
		return atl.Made(out.element, inputs...)
	}
	if m.resolving[out] { // Its own collection asks for it, before there is one.
		return atl.Undefined
	}
	m.resolving[out] = true
	defer delete(m.resolving, out)
	typed := slices.Clone(inputs)
	for i, x := range inputs {
		typed[i] = x.As(atl.OfClass(out.rule.classes[i]))
	}
	return m.again(env, out.rule, typed, func(s scope) term {
		made, _ := s.env.Lookup(out.Name)
		return made
	})
}
