package transformation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// article words a shape with "a" or "an" before it.
func article(s atl.Shape) string {
	if text := s.String(); strings.ContainsAny(text[:1], "AEIOUaeiou") {
		return "an " + text
	}
	return "a " + s.String()
}

// holds reports whether a feature can store an alternative that is no source object.
func holds(f *types.Feature, alt types.Type) bool {
	switch e, made := alt.(*atl.Element); {
	case made:
		return types.Conforms(e.Class, f.Elem)
	case types.Is[*types.Enum](f.Elem):
		return atl.IsLiteral(alt) || alt == types.String || alt == types.Integer
	}
	return types.Is[types.Basic](alt) && (types.Conforms(alt, f.Elem) || alt == types.Integer && f.Elem == types.UnlimitedNatural)
}

func takesObjects(f *types.Feature) bool { return f.Target() != nil || f.Elem == types.Any }

// resolvable reports whether an alternative is what a rule can match: a source object, or a tuple.
func resolvable(alt types.Type) bool {
	return types.Is[*types.Class](alt) || atl.PartNames(alt) != nil && !atl.IsLiteral(alt)
}

// A storing is a value that a binding or an assignment is about to put in a feature of a target object.
type storing struct {
	scope
	feature *types.Feature
	at      source.Pos
	written ast.Expr
	resolve bool // source objects are replaced by what rules make of them
}

// store returns a value with the checks that putting it in a feature of a class needs.
func (s scope) store(class *types.Class, name decl.Name, value term, written ast.Expr, resolve bool) term {
	f := class.Feature(name.Text)
	if name.Text == "__xmiID__" { // the identifier in the file, which every object has
		return value
	}
	if f == nil {
		s.env.Reject(atl.UnknownFeature, source.NewError(source.UnknownName, name.Pos, "%s has no feature %q", class, name.Text).Suggest(name.Text, class.FeatureNames()))
		return s.env.Abort(value)
	}
	st := storing{s, f, name.Pos, written, resolve}
	if leaves := value.Shape.Leaves(); !st.typed(value.Shape, leaves) {
		return value
	}
	return atl.Share("bound", value, func(value term) term {
		return st.incompatible(st.unresolved(value, value), value)
	})
}

// typed reports what typing alone shows, and whether the value can fit at all.
func (s storing) typed(value, leaves atl.Shape) bool {
	f := s.feature
	fits := func(alt types.Type) bool {
		return holds(f, alt) || takesObjects(f) && (resolvable(alt) || types.Is[*atl.Element](alt))
	}
	if len(leaves.Alts) > 0 && !leaves.Can(fits) {
		s.env.Errorf(atl.TypeMismatch, s.at, "%s holds %s, but %s is %s", f, f.Elem, atl.Describe(s.written), leaves)
		return false
	}
	literal, _ := s.written.(*ast.Literal)
	if enum, ok := f.Elem.(*types.Enum); ok && literal != nil && literal.Kind == ast.EnumLiteral && !slices.Contains(enum.Literals, literal.Text) {
		s.env.Reject(atl.TypeMismatch, source.NewError(source.UnknownName, s.at, "%s has no literal %q", enum, literal.Text).Suggest(literal.Text, enum.Literals))
	}
	if !f.Mult.Many() && len(value.Alts) > 0 && !value.Can(func(alt types.Type) bool { return !types.Is[types.Kind](alt) }) && len(leaves.Alts) > 0 {
		s.env.Errorf(atl.TypeMismatch, s.at, "%s holds one value, but %s is a collection, of which ATL keeps the first element", f, atl.Describe(s.written))
	}
	return true
}

// some returns whether test is true of one of the values that go into the feature. The expression of value may be duplicated.
func (s storing) some(value term, test func(term) core.Expr) core.Expr {
	if !value.Shape.Many() {
		return test(value)
	}
	all := s.env.Flat(value)
	if !s.feature.Mult.Many() {
		return atl.Share("value", s.env.Apply("first", all), func(x term) term { return atl.Boolean(test(x)) }).Expr
	}
	v, x := atl.Each("value", all)
	if body := test(x); body != rewrite.False {
		return core.Quantify(library.Exists, atl.Unconverted(all.Expr), v, body)
	}
	return rewrite.False
}

// unresolved marks that a source object for which no rule makes anything is dropped. In refining mode it is kept.
func (s storing) unresolved(checked, value term) term {
	left := value.Shape.Leaves().Only(types.Is[*types.Class])
	makes := func(r *rule) bool { return s.resolve && len(r.outputs) > 0 }
	left = s.unmatched(s.env, left, makes)
	if left.Empty() || s.module.module.Refining || !takesObjects(s.feature) {
		return checked
	}
	fault := s.some(value, func(x term) core.Expr {
		isLeft := func(alt types.Type) bool { return slices.Contains(left.Alts, alt) }
		var resolved []core.Expr
		for _, r := range s.resolutions(s.env, term{Expr: x.Expr, Shape: x.Shape.Only(isLeft)}) {
			if makes(r.rule) {
				resolved = append(resolved, r.applies)
			}
		}
		return rewrite.If(atl.IsOneOf(x, isLeft), rewrite.Not(rewrite.Or(resolved...)), rewrite.False)
	})
	p := atl.Problem{
		Kind: UnresolvedBinding, Pos: s.at, Cause: "no rule matches " + article(left),
		Message: fmt.Sprintf("%s can get %s that no rule matches, and then that is dropped", s.feature.Name, article(left)),
	}
	if !s.resolve {
		p.Cause, p.Message = "", fmt.Sprintf("%s can get %s of the source, which an assignment does not resolve, and then that is dropped", s.feature.Name, article(left))
	}
	return atl.Check(checked, fault, s.env.Report(p), false)
}

// incompatible marks that the feature gets something of the wrong type. That aborts if it is single-valued, and else is stored.
func (s storing) incompatible(checked, value term) term {
	f, refining := s.feature, s.module.module.Refining
	var wrong []string
	fault := s.some(value, func(x term) core.Expr {
		misfit := func(alt types.Type) bool { return !holds(f, alt) && (!resolvable(alt) || !takesObjects(f)) }
		var ways, matched []core.Expr
		if x.Shape.Can(misfit) {
			ways, wrong = append(ways, atl.IsOneOf(x, misfit)), append(wrong, article(x.Shape.Only(misfit)))
		}
		for _, r := range s.resolutions(s.env, x) {
			matched = append(matched, r.applies)
			if !s.resolve || len(r.rule.outputs) == 0 {
				continue
			}
			if made := r.rule.outputs[0].element; made != nil && !holds(f, made) {
				ways, wrong = append(ways, r.applies), append(wrong, fmt.Sprintf("the %s that %s makes", made.Class, r.rule.Name.Text))
			}
		}
		kept := func(alt types.Type) bool {
			return refining && types.Is[*types.Class](alt) && !types.Conforms(alt, f.Elem)
		}
		if x.Shape.Can(kept) {
			ways, wrong = append(ways, rewrite.And(atl.IsOneOf(x, kept), rewrite.Not(rewrite.Or(matched...)))), append(wrong, article(x.Shape.Only(kept)))
		}
		return rewrite.Or(ways...)
	})
	if fault == rewrite.False {
		return checked
	}
	const shown = 3
	if len(wrong) > shown {
		wrong = append(wrong[:shown-1], "another")
	}
	outcome := map[bool]string{true: "the target is ill typed", false: "the run aborts"}[f.Mult.Many()]
	p := atl.Problem{
		Kind: IncompatibleBinding, Pos: s.at, Cause: fmt.Sprintf("%s is no %s", strings.Join(wrong, " or "), f.Elem),
		Message: fmt.Sprintf("%s holds %s but can get %s, and then %s", f.Name, f.Elem, strings.Join(wrong, " or "), outcome),
	}
	return atl.Check(checked, fault, s.env.Report(p), !f.Mult.Many())
}

// inspect reports what is wrong with an output as it is written.
func (s scope) inspect(out *output) {
	if s.env.Named(out.Type.Path, out.Type.Pos()) == nil {
		return
	}
	isOutput := slices.ContainsFunc(s.module.module.Outputs, func(m atlparser.Model) bool { return m.Metamodel.Text == out.Type.Path[0] })
	switch {
	case out.element == nil || !isOutput:
		s.env.Errorf(atl.UnknownType, out.Type.Pos(), "a rule makes a class of a target metamodel, which %s is not", out.Type.Path.Last())
	case s.rule.Abstract, s.module.module.Refining && out == s.rule.outputs[0] && !s.rule.Drop:
	case out.element.Class.Abstract:
		s.env.Errorf(atl.TypeMismatch, out.Type.Pos(), "%s is abstract, so the run aborts when %s makes one", out.element.Class, s.rule.Name.Text)
	default:
		var unset []string
		for _, f := range out.element.Class.Features {
			if !f.Mult.Allows(0) && !f.Derived && out.bound[f.Name] == nil && !s.defaulted(f) && !s.setElsewhere(f) {
				unset = append(unset, f.Name)
			}
		}
		if unset != nil {
			s.env.Report(atl.Problem{
				Kind: UnsetFeature, Pos: out.Pos(), Static: true, Cause: "nothing sets " + strings.Join(unset, " or "),
				Message: fmt.Sprintf("%s requires %s, which nothing sets", out.element.Class, strings.Join(unset, " and ")),
			})
		}
	}
}

// setElsewhere reports whether a statement may set a feature, or a binding its opposite.
func (m *module) setElsewhere(f *types.Feature) bool {
	back := f.Opposite
	return m.assigned[f.Name] != nil || back != nil && (m.assigned[back.Name] != nil || slices.ContainsFunc(m.Elements, func(e *atl.Element) bool {
		return e.Class.Is(back.Owner) && m.outputs[e].bound[back.Name] != nil
	}))
}
