package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// warnOfMismatch catches a comparison between types that share no value, which OCL allows since both conform to OclAny.
func (c Env) warnOfMismatch(e *core.Builtin) {
	comparison := core.ComparisonOf(e.Op.ID)
	if comparison == core.NoComparison || c.handles != nil {
		return
	}
	a, b := e.Args[0].Type(), e.Args[1].Type()
	nullable := mayBeNull(e.Args[1])
	if comparison == core.Equality {
		nullable = nullable && mayBeNull(e.Args[0])
	} else {
		a = elementOf(a)
	}
	if comparison == core.Elements {
		b, nullable = elementOf(b), true
	}
	if types.Disjoint(a, b) {
		warning := comparison.Warning(e.Pos(), a, b, nullable)
		warning.Hint = mismatchHint(comparison, a, b, e.Args)
		c.addMismatch(warning)
	}
}

// addMismatch notes a warning once, however often its text is checked.
func (c Env) addMismatch(warning *source.Error) {
	c.mismatches = append(c.mismatches, core.Mismatch{Warning: warning, Text: c.within})
	if !slices.ContainsFunc(c.Warnings, func(old *source.Error) bool { return old.Pos == warning.Pos && old.Message == warning.Message }) {
		c.Warnings = append(c.Warnings, warning)
	}
}

// elementOf returns the type of the elements of t. It is OclAny if t, as the type of null, is no collection.
func elementOf(t types.Type) types.Type {
	if collection, ok := t.(types.Collection); ok {
		return collection.Elem
	}
	return types.Any
}

// mayBeNull reports whether e is anything but a literal other than null.
func mayBeNull(e core.Expr) bool {
	switch e := core.Bare(e).(type) {
	case *core.Const:
		return e.Value == value.Null
	case *core.Collection, *core.Tuple:
		return false
	}
	return true
}

// mismatchHint says what was most likely meant by comparing a with b, or returns "".
func mismatchHint(comparison core.Comparison, a, b types.Type, operands []core.Expr) string {
	first, firstIsMany := a.(types.Collection)
	second, secondIsMany := b.(types.Collection)
	switch {
	case firstIsMany && secondIsMany && !types.Disjoint(first.Elem, second.Elem):
		return "collections of different kinds are never equal; convert one, as with ->as" + first.Kind.String() + "()"
	case secondIsMany && comparison == core.Membership && !types.Disjoint(a, second.Elem):
		return "for the elements of the argument, use includesAll, excludesAll or excludingAll"
	case a == types.String:
		a, b = b, a
	}
	enum, ok := a.(*types.Enum)
	if !ok || b != types.String {
		return ""
	}
	for _, operand := range operands {
		constant, ok := operand.(*core.Const)
		if !ok {
			continue
		}
		if i := slices.IndexFunc(enum.Literals, func(name string) bool { return constant.Value == value.String(name) }); i >= 0 {
			return "write " + value.Literal{Enum: enum, Index: i}.String()
		}
	}
	return "toString() gives the name of a literal"
}

// warnOfClosureWithSource catches x->closure(p)->excludes(x), which classic
// Eclipse OCL reads as "p has no cycle".
func (c Env) warnOfClosureWithSource(e *core.Builtin) {
	closure, isLoop := core.Bare(e.Args[0]).(*core.Loop)
	sought, isRef := e.Args[1].(*core.Ref)
	if !isLoop || !isRef || closure.Op.Name != "closure" {
		return
	}
	switch start := core.Bare(closure.Source); start.(type) {
	case *core.Collection, *core.Builtin:
		if call, ok := start.(*core.Builtin); ok && call.Op.ID != library.AsSingleton {
			return
		}
		if !slices.ContainsFunc(core.Children(start), func(x core.Expr) bool { r, ok := x.(*core.Ref); return ok && r.Var == sought.Var }) {
			return
		}
	default:
		return
	}
	step, name := "p", sought.Var.Name
	if navigation, ok := core.Bare(closure.Body).(*core.Navigate); ok {
		step = value.QuoteName(navigation.Feature.Name)
	}
	outcome := map[library.ID]string{library.Includes: "always", library.Excludes: "never"}[e.Op.ID]
	c.Warnings.Report(source.Suspicious, e.Pos(), "a closure includes its source, so this is %s true", outcome).
		WithHint("to test for a cycle, write %s.%s->closure(%s)->%s(%s)", name, step, step, e.Op.Name, name)
}
