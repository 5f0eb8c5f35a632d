package uml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A dataType pairs a data type with its declaration.
type dataType struct {
	check.DataType
	supers []*dataType
}

// constructor returns the operation that has the type's name, or nil.
func (d *dataType) constructor() *decl.Operation {
	return seq.Find(d.Decl.Operations, func(op *decl.Operation) bool { return op.Name.Text == d.Decl.Name.Text })
}

// CompleteDataTypes works out what each data type inherits and how its values
// are laid out. It reports false if there are no types to go on with.
func (l *Lowering) CompleteDataTypes() bool {
	for _, d := range l.checker.DataTypes {
		l.data = append(l.data, &dataType{DataType: d})
	}
	for _, d := range l.data {
		for _, name := range d.Decl.Supers {
			super := l.checker.DeclaredType(name, d.Decl.Package)
			if found := seq.Find(l.data, func(other *dataType) bool { return other.Tuple == super }); found != nil {
				d.supers = append(d.supers, found)
			} else if super != types.Broken {
				l.checker.Errors.Report(source.TypeMismatch, name.Pos, "the data type %s extends %s, which is no data type", d, super)
			}
		}
		if len(d.Decl.Lifecycles) > 0 {
			l.checker.Errors.Report(source.Invalid, d.Data.Pos, "the values of %s never change, so it cannot have a lifecycle", d)
		}
	}
	for _, d := range l.data {
		if !l.inheritData(d, nil) {
			return false
		}
		for _, ancestor := range d.Data.Ancestors {
			if !d.Data.Abstract {
				ancestor.Data.Concrete = append(ancestor.Data.Concrete, d.Tuple)
			}
		}
	}
	for _, d := range l.data {
		if d.Parts == nil {
			types.LayOut(l.checker.Family(d.Tuple))
		}
	}
	for _, d := range l.data {
		if nests(d.Tuple, d.Tuple, map[*types.Tuple]bool{}) {
			l.checker.Errors.Report(source.Cycle, d.Data.Pos, "a value of %s could contain another without end, which is not supported", d).WithHint("make it a class")
			return false
		}
	}
	return true
}

// inheritData sets the ancestors and attributes of d. below holds the subtypes that wait for it.
// It reports false if the supertypes form a cycle.
func (l *Lowering) inheritData(d *dataType, below []*dataType) bool {
	if slices.Contains(below, d) {
		sub := below[len(below)-1]
		l.checker.Errors.Report(source.Cycle, d.Data.Pos, "%s inherits from itself: its supertypes form a cycle", d).
			WithNote(sub.Data.Pos, "%s extends %s", sub, d)
		return false
	}
	if d.Data.Ancestors != nil {
		return true
	}
	d.Data.Ancestors = []*types.Tuple{d.Tuple}
	for _, super := range d.supers {
		if !l.inheritData(super, append(below, d)) {
			return false
		}
		for _, ancestor := range super.Data.Ancestors {
			if !slices.Contains(d.Data.Ancestors, ancestor) {
				d.Data.Ancestors = append(d.Data.Ancestors, ancestor)
			}
		}
		for _, a := range super.Data.Attributes {
			l.addAttribute(d, decl.Name{Text: a.Name, Pos: d.Data.Pos}, a.Type)
		}
	}
	for _, f := range d.Decl.Features {
		if f.Containment || f.Opposite.Text != "" || f.ID || len(f.Keys) > 0 || f.Init != nil {
			l.checker.Errors.Report(source.Invalid, f.Name.Pos, "an attribute of a data type cannot be a containment, have an opposite, be a key or have an initial value")
		}
		if f.Derive == nil {
			l.addAttribute(d, f.Name, l.attributeType(f, d.Decl.Package))
		}
	}
	if constructor := d.constructor(); constructor != nil {
		l.checkConstructor(d, constructor)
	}
	return true
}

func (l *Lowering) attributeType(f *decl.Feature, pkg string) types.Type {
	return (&types.Feature{Elem: l.checker.DeclaredType(f.Type, pkg), Mult: f.Mult, Kind: types.KindWith(f.Ordered, !f.NotUnique)}).Type()
}

func (l *Lowering) addAttribute(d *dataType, name decl.Name, t types.Type) {
	switch known, ok := d.Data.Attribute(name.Text); {
	case !types.Storable(t):
		l.checker.Errors.Report(source.Unsupported, name.Pos, "a data type cannot hold a value of type %s", t)
	case !ok:
		d.Data.Attributes = append(d.Data.Attributes, types.Attribute{Name: name.Text, Pos: name.Pos, Type: t})
	case !types.Identical(known.Type, t):
		l.checker.Errors.Report(source.Duplicate, name.Pos, "%s already has an attribute %q of type %s", d, name.Text, known.Type).
			WithNote(known.Pos, check.DeclaredHere, name.Text)
	}
}

// checkConstructor makes an attribute of each parameter of the constructor, in their order.
func (l *Lowering) checkConstructor(d *dataType, constructor *decl.Operation) {
	var names []string
	declared := check.Namespace{}
	for _, p := range constructor.Params {
		l.checker.Declare(declared, "parameter", p.Name)
		names = append(names, p.Name.Text)
	}
	for _, arg := range constructor.SuperArgs {
		if _, inherited := d.Data.Attribute(arg.Text); !inherited || !slices.Contains(names, arg.Text) {
			l.checker.Errors.Report(source.UnknownName, arg.Pos, "%q must be both a parameter and an inherited attribute", arg.Text).Suggest(arg.Text, names)
		}
	}
	for _, p := range constructor.Params {
		l.addAttribute(d, p.Name, l.checker.DeclaredType(p.Type, d.Decl.Package))
	}
	for _, a := range d.Data.Attributes {
		if !slices.Contains(names, a.Name) {
			l.checker.Errors.Report(source.Missing, constructor.Name.Pos, "the constructor of %s has no parameter for the attribute %q", d, a.Name)
		}
	}
	if constructor.Body != nil || constructor.Do != nil || constructor.Returns.Text != "" {
		l.checker.Errors.Report(source.Invalid, constructor.Name.Pos, "a constructor has no body and no result type")
	}
	slices.SortStableFunc(d.Data.Attributes, func(a, b types.Attribute) int { return slices.Index(names, a.Name) - slices.Index(names, b.Name) })
}

// nests reports whether a part of t, at any depth, has the type sought.
func nests(t, sought *types.Tuple, seen map[*types.Tuple]bool) bool {
	seen[t] = true
	return slices.ContainsFunc(t.Parts, func(p types.Part) bool {
		inner, ok := types.Innermost(p.Type).(*types.Tuple)
		return ok && (inner == sought || !seen[inner] && nests(inner, sought, seen))
	})
}
