package transformation

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A resolution is a rule that can have matched a value.
type resolution struct {
	rule    *rule
	applies core.Expr
	from    term
}

// resolutions returns the rules that can have matched x, whose expression may be
// duplicated. A rule with several inputs matches the tuple of them.
func (m *module) resolutions(env atl.Env, x term) (found []resolution) {
	for _, r := range m.rules {
		if !r.resolves() || env.Starting || env.Matching != nil && !env.Matching(r.root().Name.Pos) {
			continue
		}
		if len(r.inputs) == 1 {
			found = append(found, resolution{r, applies(env, r, x), x})
			continue
		}
		isKey := func(alt types.Type) bool {
			return slices.Equal(atl.PartNames(alt), slices.Sorted(slices.Values(r.names())))
		}
		if x.Shape.Can(isKey) {
			parts := seq.Map(r.names(), func(name string) term { return atl.Part(atl.Narrowed(x, isKey), name) })
			found = append(found, resolution{r, rewrite.If(atl.IsOneOf(x, isKey), applies(env, r, parts...), rewrite.False), atl.Undefined})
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
				result, resolved = atl.Choose(test, m.resolved(env, out, r.from), result), append(resolved, test)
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
			Kind: UnresolvedTemp, Pos: call.Pos(), Cause: fmt.Sprintf("no rule makes %s for %s", what, left),
			Message: fmt.Sprintf("%s can be %s for which no rule makes %s, and then resolveTemp gives OclUndefined", atl.Describe(call.Args[0]), article(left), what),
		})
		defined := atl.IsOneOf(from, func(types.Type) bool { return true })
		return atl.Check(result, rewrite.And(defined, rewrite.Not(rewrite.Or(resolved...))), p, false)
	})
}

// resolved returns what an output of a matched rule stands for outside the rule.
func (m *module) resolved(env atl.Env, out *output, from term) term {
	if out.Each != nil {
		return env.Unknown(out.Name, "the objects of a distinct foreach, outside its rule", out.Pos(), atl.CollectionOf(types.Sequence, atl.Of(out.element)))
	}
	return atl.Made(out.element, from)
}
