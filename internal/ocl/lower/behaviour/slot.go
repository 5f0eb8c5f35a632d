package behaviour

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A patternReader gives the slots of a pattern their meaning.
type patternReader struct {
	env               check.Env
	pattern           *pattern
	linkable, matched []*core.Var
	lost              []string // the objects whose declarations have been reported
	right             bool
}

// slot notes a setting, or returns the links that the slot lists.
func (r patternReader) slot(of node, slot decl.Slot) []edge {
	name := slot.Feature
	f := of.class.Feature(name.Text)
	set := func(v core.Expr) { r.pattern.values = append(r.pattern.values, slotValue{of.v, f, v, name.Pos}) }
	switch {
	case f == nil || f.Target() != nil && f.Target().Hidden:
		r.env.Errors.Report(source.UnknownName, name.Pos, "%s has no feature %q", of.class, name.Text).Suggest(name.Text, of.class.FeatureNames())
	case f.Derived:
		r.env.Errors.Report(source.Invalid, name.Pos, "%s is derived, so a rule cannot give it a value", f).WithHint(`test it under "when"`)
	case slot.OCL != nil:
		set(r.env.Text(slot.OCL, f.Type(), "the value of "+f.String()))
	case f.Target() == nil:
		set(r.attribute(f, slot))
	case len(slot.Values) > 0 && (slot.List || !spellsNull(slot.Values[0]) || varNamed(r.linkable, slot.Values[0].Text) != nil):
		return r.links(of.v, f, slot.Values)
	case !r.right:
		set(nil)
	}
	return nil
}

func (r patternReader) links(from *core.Var, f *types.Feature, names []decl.Scalar) []edge {
	var edges []edge
	for _, name := range names {
		switch to := varNamed(r.linkable, name.Text); {
		case to == nil && slices.Contains(r.lost, name.Text):
		case to == nil && varNamed(r.matched, name.Text) != nil:
			r.env.Errors.Report(source.Conflict, name.Pos, "the rule deletes %q, since rhs does not list it, so nothing can be linked to it", name.Text)
		case to == nil:
			var known []string
			for _, v := range r.linkable {
				known = append(known, v.Name)
			}
			r.env.Errors.Report(source.UnknownName, name.Pos, "the rule has no object %q", name.Text).Suggest(name.Text, known)
		case !types.Conforms(to.Type, f.Elem):
			r.env.Errors.Report(source.TypeMismatch, name.Pos, "expected an object of class %s, but %q is of class %s", f.Elem, name.Text, to.Type)
		default:
			edges = append(edges, edge{from, f, to})
		}
	}
	return edges
}

func spellsNull(s decl.Scalar) bool {
	return !s.Quoted && slices.Contains([]string{"", "~", "null", "Null", "NULL"}, s.Text)
}

func (r patternReader) attribute(f *types.Feature, slot decl.Slot) core.Expr {
	t, many := f.Type().(types.Collection)
	switch {
	case !many && slot.List:
		r.env.Errors.Report(source.TypeMismatch, slot.Feature.Pos, "%s has one value, not a list", f)
		return check.Broken(slot.Feature.Pos)
	case !many, !slot.List && !f.Mult.Many():
		return r.scalar(slot.Values[0], f.Type())
	}
	list := &core.Collection{Node: core.Node{T: t, At: slot.Feature.Pos}, Kind: t.Kind}
	for _, v := range slot.Values {
		if slot.List && spellsNull(v) && f.Mult.Many() {
			r.env.Errors.Report(source.TypeMismatch, v.Pos, "null cannot be one of the values of %s", f)
		} else if slot.List || !spellsNull(v) {
			list.Items = append(list.Items, core.Item{First: r.scalar(v, t.Elem)})
		}
	}
	return list
}

func (r patternReader) scalar(s decl.Scalar, t types.Type) core.Expr {
	enum, isEnum := t.(*types.Enum)
	number, isNumber := value.ParseNumber(s.Text)
	truth := slices.Index([]string{"true", "True", "TRUE", "false", "False", "FALSE"}, s.Text)
	var v value.Value
	switch {
	case isEnum:
		name := strings.TrimPrefix(strings.TrimPrefix(s.Text, "#"), enum.Name+"::")
		v = value.Null
		if slices.Contains(enum.Literals, name) {
			v = value.LiteralNamed(enum, name)
		} else if !spellsNull(s) {
			r.env.Errors.Report(source.UnknownName, s.Pos, "%s has no literal %q", enum, s.Text).Suggest(name, enum.Literals)
		}
	case spellsNull(s):
		v = value.Null
	case !s.Quoted && truth >= 0 && types.Conforms(types.Boolean, t):
		v = value.Bool(truth < 3)
	case !s.Quoted && isNumber && (types.Conforms(types.Real, t) || !number.IsReal() && check.Fits(types.Integer, t)):
		v = number.AsReal(t == types.Real)
	case types.Conforms(types.String, t):
		v = value.String(s.Text)
	case t == types.UnlimitedNatural && s.Text == "*":
		v = value.Unlimited
	default:
		r.env.Errors.Report(source.TypeMismatch, s.Pos, "expected a value of type %s, but found %q", t, s.Text).WithHint("a computed value is written {ocl: ...}")
		return check.Broken(s.Pos)
	}
	return core.Constant(v, t, s.Pos)
}
