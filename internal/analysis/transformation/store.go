package transformation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// xmiID names the identifier that every object has in its file.
const xmiID = "__xmiID__"

// article words a shape with "a" or "an" before it.
func article(s atl.Shape) string {
	if text := s.String(); strings.ContainsAny(text[:1], "AEIOUaeiou") {
		return "an " + text
	}
	return "a " + s.String()
}

// conforms reports whether OCL would let a feature hold an alternative that is no source object.
func conforms(f *types.Feature, alt types.Type) bool {
	switch e, made := alt.(*atl.Element); {
	case made:
		return types.Conforms(e.Class, f.Elem)
	case types.Is[*types.Enum](f.Elem):
		return atl.IsLiteral(alt) || alt == types.String
	case atl.IsBoxed(alt):
		return f.Elem == types.Integer || f.Elem == types.Real || f.Elem == types.Any
	}
	return types.Is[types.Basic](alt) && (types.Conforms(alt, f.Elem) || alt == types.Integer && f.Elem == types.UnlimitedNatural)
}

// takes reports whether the engine stores such an alternative. It converts a number only for a Double or a Float, and not inside a collection.
func (m *module) takes(f *types.Feature, alt types.Type, inside bool) bool {
	box := m.attributes.Box(f)
	switch t, _ := m.attributes.DataType(f); {
	case t.Name == "EJavaObject":
		return true
	case box != "":
		return atl.InBox(box)(alt) || box == emf.Float && atl.IsNumber(alt) && !inside
	case f.Elem != types.Any && atl.IsBoxed(alt), f.Elem == types.Real && alt == types.Integer && inside:
		return false
	}
	return conforms(f, alt)
}

func takesObjects(f *types.Feature) bool { return f.Target() != nil || f.Elem == types.Any }

// resolvable reports whether an alternative is what a rule can match: a source object, or a tuple.
func resolvable(alt types.Type) bool { return types.Is[*types.Class](alt) || atl.PartNames(alt) != nil }

// A storing is a link whose checks are being made.
type storing struct {
	scope
	link
}

// store returns the trace of putting the value of a link in a feature of a class.
func (s scope) store(l link, class *types.Class) core.Expr {
	if l.name.Text == xmiID {
		return l.value.Expr
	}
	trace := l.value.Expr
	v, use := atl.Variable("bound", l.value)
	l.feature, l.value = class.Feature(l.name.Text), use
	return core.Bind(v, trace, storing{s, l}.checks(class, trace))
}

func (s storing) checks(class *types.Class, trace core.Expr) core.Expr {
	if s.feature == nil {
		err := source.NewError(source.UnknownName, s.name.Pos, "%s has no feature %q", class, s.name.Text).Suggest(s.name.Text, class.FeatureNames())
		return s.aborting(rewrite.Not(atl.IsNull(s.value)), s.env.Reject(defect.UnknownFeature, err))
	}
	if p := s.illTyped(); p != nil {
		return s.aborting(s.some(func(x term, _ bool) core.Expr { return s.reachesFeature(x) }), p)
	}
	return atl.InTurn(s.unresolved(), s.incompatible(), s.badValue(), s.record(s.link, trace))
}

func (s storing) aborting(fault core.Expr, p *atl.Problem) core.Expr {
	return atl.Check(atl.Undefined, fault, p, true).Expr
}

// reachesFeature returns whether x is not dropped before the feature is set, as OclUndefined and an unresolved source object are.
func (s storing) reachesFeature(x term) core.Expr {
	dropped := func(alt types.Type) bool {
		return types.Is[*types.Class](alt) && !types.Is[*types.Enum](s.feature.Elem) && !s.module.module.Refining
	}
	resolved := seq.Map(s.resolving(x), func(r resolution) core.Expr { return r.applies })
	return rewrite.Or(append(resolved, atl.IsOneOf(x, func(alt types.Type) bool { return !dropped(alt) }))...)
}

// resolving returns the rules by which the link can replace x. An assignment has none.
func (s storing) resolving(x term) []resolution {
	if s.binding == nil {
		return nil
	}
	return s.resolutions(s.env, x)
}

// illTyped reports what typing alone shows. It returns the problem if no value can be stored.
func (s storing) illTyped() *atl.Problem {
	f, value, leaves, at := s.feature, s.value.Shape, s.value.Shape.Leaves(), s.name.Pos
	fits := func(alt types.Type) bool {
		return conforms(f, alt) || s.takes(f, alt, false) || takesObjects(f) && (resolvable(alt) || types.Is[*atl.Element](alt))
	}
	literal, _ := s.written.(*ast.Literal)
	switch enum, isEnum := f.Elem.(*types.Enum); {
	case len(leaves.Alts) > 0 && !leaves.Can(fits):
		return s.env.Errorf(defect.TypeMismatch, at, "%s holds %s, but %s is %s", f, f.Elem, atl.Describe(s.written), leaves)
	case isEnum && literal != nil && literal.Kind == ast.EnumLiteral && !slices.Contains(s.spellings(enum), literal.Text):
		return s.env.Reject(defect.TypeMismatch, source.NewError(source.UnknownName, at, "%s has no literal %q", enum, literal.Text).Suggest(literal.Text, enum.Literals))
	case f.Derived || s.attributes.Declared(f).ReadOnly && !f.Mult.Many():
		return s.env.Errorf(defect.TypeMismatch, at, "%s cannot be changed", f)
	case !f.Mult.Many() && len(leaves.Alts) > 0 && !value.Can(func(alt types.Type) bool { return !types.Is[types.Kind](alt) }):
		s.env.Errorf(defect.TypeMismatch, at, "%s holds one value, but %s is a collection, of which ATL keeps the first element", f, atl.Describe(s.written))
	}
	return nil
}

// spellings returns all the texts by which the engine finds a literal.
func (m *module) spellings(enum *types.Enum) []string {
	return seq.AppendNew(slices.Clone(m.attributes.Literals(enum)), enum.Literals...)
}

// given returns the sequence of the values that a link hands to its feature: for a single-valued one, at most one.
func (l link) given(env atl.Env) term {
	all := defined(env.Flat(l.value))
	if l.feature.Mult.Many() || !l.value.Shape.Many() {
		return all
	}
	return defined(env.Flat(env.Apply("first", all)))
}

// some returns whether test is true of one of the values that go into the feature. inside says that they come from a collection.
func (s storing) some(test func(x term, inside bool) core.Expr) core.Expr {
	if !s.value.Shape.Many() {
		return test(s.value, false)
	}
	inside := !s.value.Shape.Can(func(alt types.Type) bool { return !types.Is[types.Kind](alt) })
	return exists(s.given(s.env), func(x term) core.Expr { return test(x, inside) })
}

// unresolved marks that an object of another model is dropped: a source object for which no rule makes anything. In refining mode it is kept.
func (s storing) unresolved() core.Expr {
	left := s.value.Shape.Leaves().Only(types.Is[*types.Class])
	if s.binding != nil {
		left = s.unmatched(s.env, left, func(*rule) bool { return true })
	}
	if s.module.module.Refining || types.Is[*types.Enum](s.feature.Elem) {
		return atl.InTurn()
	}
	elsewhere := func(alt types.Type) bool {
		e, made := alt.(*atl.Element)
		return made && !s.owner.Shape.Can(func(owner types.Type) bool { return owner.(*atl.Element).Model == e.Model })
	}
	fault := s.some(func(x term, _ bool) core.Expr {
		isLeft := func(alt types.Type) bool { return slices.Contains(left.Alts, alt) }
		resolved := seq.Map(s.resolving(term{Expr: x.Expr, Shape: x.Shape.Only(isLeft)}), func(r resolution) core.Expr { return r.applies })
		ways := []core.Expr{rewrite.If(atl.IsOneOf(x, isLeft), rewrite.Not(rewrite.Or(resolved...)), rewrite.False), atl.IsOneOf(x, elsewhere)}
		for _, r := range s.resolving(x) {
			if e := r.first(); e != nil && elsewhere(e) {
				ways = append(ways, r.applies)
			}
		}
		return rewrite.Or(ways...)
	})
	if fault == rewrite.False {
		return atl.InTurn()
	}
	p := atl.Problem{
		Kind: defect.UnresolvedBinding, Pos: s.name.Pos, Cause: "no rule matches " + article(left),
		Message: fmt.Sprintf("%s can get %s that no rule matches, and then that is dropped", s.feature.Name, article(left)),
	}
	switch {
	case left.Empty():
		p.Cause, p.Message = "", s.feature.Name+" can get an object of another output, and then that is dropped"
	case s.binding == nil:
		p.Cause, p.Message = "", fmt.Sprintf("%s can get %s of the source, which an assignment does not resolve, and then that is dropped", s.feature.Name, article(left))
	}
	return atl.Check(atl.Undefined, fault, s.env.Report(p), false).Expr
}

// first returns the element that a match resolves to, or nil.
func (r resolution) first() *atl.Element {
	if len(r.rule.outputs) == 0 {
		return nil
	}
	return r.rule.outputs[0].element
}

// incompatible marks that the feature gets an object of the wrong class.
func (s storing) incompatible() core.Expr {
	f, refining := s.feature, s.module.module.Refining
	var wrong []string
	fault := s.some(func(x term, _ bool) core.Expr {
		misfit := func(alt types.Type) bool { return types.Is[*atl.Element](alt) && !s.takes(f, alt, false) }
		var ways, matched []core.Expr
		if x.Shape.Can(misfit) {
			ways, wrong = append(ways, atl.IsOneOf(x, misfit)), append(wrong, article(x.Shape.Only(misfit)))
		}
		for _, r := range s.resolving(x) {
			matched = append(matched, r.applies)
			if made := r.first(); made != nil && misfit(made) {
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
	aborts := !s.owner.Shape.Can(func(alt types.Type) bool {
		e, made := alt.(*atl.Element)
		return made && !emf.Refuses(e.Class, f)
	})
	return s.misfit(defect.IncompatibleBinding, fault, wrong, aborts)
}

// misfit returns the check for values that the feature does not hold, which wrong describes.
func (s storing) misfit(kind defect.Kind, fault core.Expr, wrong []string, aborts bool) core.Expr {
	const shown = 3
	if fault == rewrite.False {
		return atl.InTurn()
	}
	if len(wrong) > shown {
		wrong = append(wrong[:shown-1], "another")
	}
	outcome := map[bool]string{false: "the target is ill typed", true: "the run aborts"}[aborts]
	held, got := cmp.Or(s.attributes.Box(s.feature), s.feature.Elem.String()), strings.Join(wrong, " or ")
	p := atl.Problem{
		Kind: kind, Pos: s.name.Pos, Cause: fmt.Sprintf("%s is no %s", got, held),
		Message: fmt.Sprintf("%s holds %s but can get %s, and then %s", s.feature.Name, held, got, outcome),
	}
	return atl.Check(atl.Undefined, fault, s.env.Report(p), aborts).Expr
}

// badValue marks that the feature gets something other than an object which it cannot take, or an object for which its rule makes nothing.
func (s storing) badValue() core.Expr {
	var wrong []string
	enum, isEnum := s.feature.Elem.(*types.Enum)
	fault := s.some(func(x term, inside bool) core.Expr {
		misfit := func(alt types.Type) bool {
			isObject := types.Is[*atl.Element](alt) || types.Is[*types.Class](alt) && !isEnum
			return !isObject && !s.takes(s.feature, alt, inside)
		}
		var ways, matched []core.Expr
		for _, r := range s.resolving(x) {
			if matched = append(matched, r.applies); len(r.rule.outputs) == 0 && !s.module.module.Refining {
				ways, wrong = append(ways, r.applies), append(wrong, fmt.Sprintf("an object for which %s makes nothing", r.rule.Name.Text))
			}
		}
		if x.Shape.Can(misfit) {
			ways, wrong = append(ways, rewrite.And(atl.IsOneOf(x, misfit), rewrite.Not(rewrite.Or(matched...)))), append(wrong, article(x.Shape.Only(misfit)))
		}
		if isEnum {
			if other := s.env.SpellsNone(x, s.spellings(enum)); other != rewrite.False {
				ways, wrong = append(ways, other), append(wrong, "a literal that it lacks")
			}
		}
		return rewrite.Or(ways...)
	})
	return s.misfit(defect.BadValue, fault, wrong, true)
}
