package atl

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/dynamic"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A resolution is a rule that can have matched a value.
type resolution struct {
	rule    *rule
	applies core.Expr
	from    term
}

// resolutions returns the rules that can have matched x, which may be written twice. A rule with several inputs is found by the tuple of them.
func (m *module) resolutions(env dynamic.Env, x term) (found []resolution) {
	for _, r := range m.rules {
		if !r.resolves() || env.Starting || env.Matching != nil && !env.Matching(r.root().Name.Pos) {
			continue
		}
		if len(r.inputs) == 1 {
			found = append(found, resolution{r, applies(env, r, x), x})
			continue
		}
		isKey := func(alt types.Type) bool {
			return slices.Equal(dynamic.PartNames(alt), slices.Sorted(slices.Values(r.names())))
		}
		if x.Shape.Can(isKey) {
			var parts []term
			for _, name := range r.names() {
				parts = append(parts, dynamic.Part(dynamic.Narrowed(x, isKey), name))
			}
			found = append(found, resolution{r, dynamic.If(dynamic.IsOneOf(x, isKey), applies(env, r, parts...), dynamic.False), dynamic.Undefined})
		}
	}
	return slices.DeleteFunc(found, func(r resolution) bool { return r.applies == dynamic.False })
}

// unmatched returns the alternatives of a shape that may pass none of some rules, since no rule is sure to apply to them.
func (m *module) unmatched(env dynamic.Env, s dynamic.Shape, counts func(*rule) bool) dynamic.Shape {
	return s.Only(func(alt types.Type) bool {
		only := dynamic.Stand(s.Only(func(other types.Type) bool { return other == alt }))
		return !slices.ContainsFunc(m.resolutions(env, only), func(r resolution) bool { return r.applies == dynamic.True && counts(r.rule) })
	})
}

// resolveTemp gives the output of a name that was made for a source object, and else OclUndefined.
func (m *module) resolveTemp(env dynamic.Env, call *ast.Member, from, name term) term {
	written, isLiteral := call.Args[1].(*ast.Literal)
	has := func(r *rule) bool { return isLiteral && r.output(written.Text) != nil }
	return env.ShareAll([]term{from, name}, func(shared []term) term {
		from, name := shared[0], shared[1]
		result, resolved := dynamic.Undefined, []core.Expr{}
		for _, r := range slices.Backward(m.resolutions(env, from)) {
			for _, out := range r.rule.outputs {
				if out.element == nil || isLiteral && out.Name != written.Text {
					continue
				}
				test := r.applies
				if !isLiteral {
					test = dynamic.And(test, env.Apply("=", name, dynamic.Text(out.Name)).Expr)
				}
				result, resolved = dynamic.Choose(test, m.resolved(env, out, r.from), result), append(resolved, test)
			}
		}
		left := m.unmatched(env, from.Shape, has)
		if result.Shape = result.Shape.Defined().OrNull(from.Shape.Null || !left.Empty()); left.Empty() {
			return result
		}
		what := "the output that " + dynamic.Describe(call.Args[1]) + " names"
		if isLiteral {
			what = fmt.Sprintf("an output %q", written.Text)
		}
		p := env.Report(dynamic.Problem{
			Kind: UnresolvedTemp, Pos: call.Pos(), Cause: fmt.Sprintf("no rule makes %s for %s", what, left),
			Message: fmt.Sprintf("%s can be %s for which no rule makes %s, and then resolveTemp gives OclUndefined", dynamic.Describe(call.Args[0]), article(left), what),
		})
		defined := dynamic.IsOneOf(from, func(types.Type) bool { return true })
		return dynamic.Check(result, dynamic.And(defined, dynamic.Not(dynamic.Or(resolved...))), p, false)
	})
}

// resolved returns what an output of a matched rule stands for outside the rule.
func (m *module) resolved(env dynamic.Env, out *output, from term) term {
	if out.Each != nil {
		return env.Unknown(out.Name, "the objects of a distinct foreach, outside its rule", out.Pos(), dynamic.CollectionOf(types.Sequence, dynamic.Of(out.element)))
	}
	return dynamic.Made(out.element, from)
}
