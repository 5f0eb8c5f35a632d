package check

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// unknown reports a name that has no meaning, with the likeliest cure. If it
// stands alone, on is nil and format words the message.
func (c Env) unknown(s *member, on types.Type, format string) core.Expr {
	if c.BrokenNames[s.name] {
		return Broken(s.Pos())
	}
	if on == nil {
		c.Errors.Report(source.UnknownName, s.Pos(), format, s.name).Suggest(s.name, c.visibleNames())
		return Broken(s.Pos())
	}
	what, owner, known := "feature", types.Innermost(on), c.memberNames(types.Innermost(on), library.Dot)
	if s.Called || s.Arrow {
		what = "operation"
	}
	if s.Arrow {
		owner, known = on, c.memberNames(types.Collection{Kind: types.Sequence, Elem: types.Void}, library.Arrow, library.Iterator)
	}
	err := c.Errors.Report(source.UnknownName, s.Pos(), "%s has no %s %q", owner, what, s.name).Suggest(s.name, known)
	collection, many := on.(types.Collection)
	forCollections := len(library.Named(s.name, library.Arrow, c.Dialect))+len(library.Named(s.name, library.Iterator, c.Dialect)) > 0
	switch subclass := c.subclassWith(owner, s.name); {
	case subclass != nil:
		err.Hint = "its subclass " + subclass.Name + " has; write .oclAsType(" + subclass.Name + ") first"
	case !s.Arrow && forCollections && (many || err.Hint == ""):
		err.Hint = "operations on collections take an arrow: ->" + s.name
	case s.Arrow && slices.Contains(c.memberNames(types.Innermost(on), library.Dot), s.name) && !forCollections:
		err.Hint = "features and operations of a value take a dot: ." + s.name
	case s.Arrow && many && !collection.Kind.Ordered() && slices.Contains(known, s.name):
		err.Hint = "it has no order; make the feature ordered, or use ->sortedBy(...) or ->asSequence() first"
	case s.name == "oclIsNew":
		err.Hint = "oclIsNew is allowed only in a postcondition"
	}
	return Broken(s.Pos())
}

func (c Env) subclassWith(t types.Type, name string) *types.Class {
	class, ok := t.(*types.Class)
	if !ok || class.Feature(name) != nil {
		return nil
	}
	for _, sub := range c.Model.Classes {
		declares := func(op *core.Operation) bool { return op.Owner == sub }
		if sub != class && sub.Is(class) && (sub.Feature(name).Named() || len(c.RoutesFrom(sub, name)) > 0 || slices.ContainsFunc(c.operations[name], declares)) {
			return sub
		}
	}
	return nil
}

// memberNames lists what a value of type t has, with the library's operations of the given forms.
func (c Env) memberNames(t types.Type, forms ...library.Form) []string {
	var names []string
	switch t := t.(type) {
	case *types.Class:
		for _, f := range t.Features {
			if f.Named() {
				names = append(names, f.Name)
			} else if len(c.RoutesFrom(t, f.Role)) > 0 {
				names = append(names, f.Role)
			}
		}
	case *types.Tuple:
		if t.Data == nil {
			names = t.Names()
			break
		}
		for _, a := range t.Data.Attributes {
			names = append(names, a.Name)
		}
	}
	for name, ops := range c.operations {
		if slices.ContainsFunc(ops, func(op *core.Operation) bool {
			return !op.IsGlobal() && t != types.Void && types.Conforms(t, op.Vars[0].Type)
		}) {
			names = append(names, name)
		}
	}
	for _, op := range library.All() {
		if slices.Contains(forms, op.Form) && op.In(c.Dialect) && op.Accepts(t) {
			names = append(names, op.Name)
		}
	}
	if slices.Contains(forms, library.Iterator) {
		names = append(names, "iterate")
	}
	return names
}

// visibleNames lists what can stand alone here.
func (c Env) visibleNames() []string {
	names := c.typeNames()
	for b := c.vars; b != nil; b = b.outer {
		names = append(names, b.v.Name)
		if b.implicit {
			names = append(names, c.memberNames(b.v.Type)...)
		}
	}
	for _, op := range c.Model.Operations {
		if op.IsGlobal() && op.Spelling == core.Ordinary {
			names = append(names, op.Name)
		}
	}
	if c.snapshot != nil {
		names = append(names, c.snapshot.Names()...)
	}
	return names
}

// Counted words a number of things, as in "1 argument" and "2 arguments".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
