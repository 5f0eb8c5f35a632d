package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Class pairs a class with its declaration.
type Class struct {
	*types.Class
	Decl *decl.Class
}

// A DataType pairs a data type with its declaration.
type DataType struct {
	*types.Tuple
	Decl *decl.Class
}

// DeclareTypes makes the enumerations and the classes with their superclasses.
// It reports false if there is no hierarchy to go on with.
func (c *Checker) DeclareTypes() bool {
	d, namesakes := c.Model.Decl, map[string]int{}
	for _, e := range d.Enums {
		namesakes[e.Name.Text]++
	}
	for _, class := range d.Classes {
		namesakes[class.Name.Text]++
	}
	taken := Namespace{}
	uniqueName := func(name decl.Name, pkg string) (string, bool) {
		text := name.Text
		if _, basic := types.BasicNamed(text); pkg != "" && (basic || namesakes[text] > 1) {
			text = pkg + "::" + text
		} else if basic && d.Dialect == types.USE {
			c.Warnings.Report(source.Suspicious, name.Pos, "%q is a type of OCL itself, which is what it means as the type of a value", text).WithHint("choose another name")
		} else if basic {
			c.Errors.Report(source.Duplicate, name.Pos, "%q is a type of OCL itself", text).WithHint("choose another name")
			return "", false
		}
		return text, c.Declare(taken, "type", decl.Name{Text: text, Pos: name.Pos})
	}

	for _, e := range d.Enums {
		if name, ok := uniqueName(e.Name, e.Package); ok {
			c.declareEnum(name, e)
		}
	}
	for _, declared := range d.Classes {
		if name, ok := uniqueName(declared.Name, declared.Package); ok && declared.DataType {
			c.declareDataType(name, declared)
		} else if ok {
			c.declareClass(name, declared)
		}
	}
	for _, class := range c.Classes {
		for _, name := range class.Decl.Supers {
			t := c.DeclaredClass(name, class.Package)
			if super, ok := t.(*types.Class); ok {
				class.Supers = append(class.Supers, super)
			} else if t != types.Broken {
				c.Errors.Report(source.TypeMismatch, name.Pos, "%s extends %s, which is not a class", class.Name, t)
			}
		}
	}
	return c.checkHierarchy()
}

func (c *Checker) declareEnum(name string, e *decl.Enum) {
	enum := &types.Enum{Name: name, Package: e.Package, Pos: e.Name.Pos}
	names := Namespace{}
	for _, literal := range e.Literals {
		c.Declare(names, "literal", literal.Name)
		enum.Literals, enum.Places = append(enum.Literals, literal.Name.Text), append(enum.Places, literal.Name.Pos)
	}
	c.Model.Enums = append(c.Model.Enums, enum)
	c.index(enum)
}

func (c *Checker) declareClass(name string, d *decl.Class) {
	class := &types.Class{Name: name, Package: d.Package, Pos: d.Name.Pos, Abstract: d.Abstract}
	c.Classes = append(c.Classes, Class{class, d})
	c.Model.Classes = append(c.Model.Classes, class)
	c.index(class)
	for _, invariant := range d.Invariants {
		c.invariants[name+"::"+invariant.Name.Text] = false
	}
}

func (c *Checker) declareDataType(name string, d *decl.Class) {
	t := &types.Tuple{Data: &types.Data{Name: name, Pos: d.Name.Pos, Abstract: d.Abstract}}
	c.DataTypes = append(c.DataTypes, DataType{t, d})
	c.Model.DataTypes = append(c.Model.DataTypes, t)
	c.index(t)
}

// maxInheritance bounds a chain of superclasses. Each class lists all that it inherits, so a chain costs the square of its length.
const maxInheritance = 1000

// checkHierarchy reports whether inheritance has no cycle and no chain over the limit.
func (c *Checker) checkHierarchy() bool {
	const visiting = -1
	levels := map[*types.Class]int{} // the length of the longest chain of superclasses
	var visit func(class *types.Class) bool
	visit = func(class *types.Class) bool {
		if _, known := levels[class]; known {
			return true
		}
		levels[class] = visiting
		level := 0
		for _, super := range class.Supers {
			if levels[super] == visiting {
				c.Errors.Report(source.Cycle, super.Pos, "%s inherits from itself: its superclasses form a cycle", super).
					WithNote(class.Pos, "%s extends %s", class, super)
				return false
			}
			if !visit(super) {
				return false
			}
			level = max(level, levels[super]+1)
		}
		levels[class] = level
		return true
	}
	for _, class := range c.Model.Classes {
		if !visit(class) {
			return false
		}
		if levels[class] > maxInheritance {
			c.Errors.Report(source.Limit, class.Pos, "the superclasses of %s are over the limit of %d levels", class, maxInheritance)
			return false
		}
	}
	return true
}

// DeclareFeatures makes the attributes and references of each class, and pairs the opposites.
func (c *Checker) DeclareFeatures() {
	for _, class := range c.Classes {
		for _, d := range class.Decl.Features {
			elem := c.definedType(d.Type, class.Package, d.Derive)
			f := &types.Feature{
				Name: d.Name.Text, Owner: class.Class, Pos: d.Name.Pos,
				Elem: elem, Mult: d.Mult, Kind: types.KindWith(d.Ordered, !d.NotUnique),
				Derived: d.Derive != nil, Containment: d.Containment,
			}
			f.Nullable = d.Nullable && f.Mult.Many() && f.Target() == nil
			c.checkFeature(f, d)
			class.Own = append(class.Own, f)
			c.Model.Declared[f] = d
			c.features[f.Name] = append(c.features[f.Name], f)
		}
	}
	types.Complete(c.Model.Classes)
	for _, class := range c.Classes {
		c.distinctFeatures(class.Class)
		for _, f := range class.Own {
			if name := c.Model.Declared[f].Opposite; name.Text != "" && f.Target() != nil {
				c.pairOpposites(f, name)
			}
		}
	}
}

func (c *Checker) checkFeature(f *types.Feature, d *decl.Feature) {
	switch {
	case f.Elem == types.Broken:
	case f.Target() == nil && (d.Containment || d.Opposite.Text != ""):
		c.Errors.Report(source.TypeMismatch, d.Type.Pos, "%s has the type %s, but only a reference to a class can be a containment or have an opposite", f, f.Elem)
	case f.Containment && f.Derived:
		c.Errors.Report(source.Conflict, f.Pos, "%s cannot be both derived and a containment", f)
	case !f.Derived && !types.Storable(f.Elem):
		c.Errors.Report(source.Unsupported, d.Type.Pos, "a snapshot cannot store a value of type %s", f.Elem)
	}
	if f.Containment && f.Repeats() { // one link at most can hold a part
		f.Kind = types.KindWith(f.Kind.Ordered(), true)
	}
}

// distinctFeatures reports features of one name, except where a derived one overrides another.
func (c *Checker) distinctFeatures(class *types.Class) {
	seen := map[string]*types.Feature{}
	for _, f := range class.Features {
		first := seen[f.Name]
		seen[f.Name] = f
		inherited := func(super *types.Class) bool { return super.Index(f) >= 0 && super.Index(first) >= 0 }
		switch {
		case first == nil, slices.ContainsFunc(class.Supers, inherited):
		case first.Derived && f.Derived && first.Owner != f.Owner:
		case f.Owner == class:
			c.Errors.Report(source.Duplicate, f.Pos, "%s already has a feature %q, declared at %s", class.Name, f.Name, first.Pos).
				WithNote(first.Pos, firstDeclared)
		default:
			c.Errors.Report(source.Conflict, class.Pos, "%s inherits two features named %q, from %s and %s", class.Name, f.Name, first.Owner, f.Owner).
				WithNote(first.Pos, DeclaredHere, first).WithNote(f.Pos, DeclaredHere, f)
		}
	}
}

func (c *Checker) pairOpposites(f *types.Feature, name decl.Name) {
	other := f.Target().Feature(name.Text)
	switch {
	case other == nil:
		c.Errors.Report(source.UnknownName, name.Pos, "%s has no reference %q", f.Target(), name.Text).Suggest(name.Text, f.Target().FeatureNames())
	case other.Elem == types.Broken:
	case other.Target() == nil || !f.Owner.Is(other.Target()) && !other.Target().Is(f.Owner):
		c.Errors.Report(source.Conflict, name.Pos, "%s cannot be the opposite of %s: it leads to %s, not back to %s", other, f, other.Elem, f.Owner).
			WithNote(other.Pos, DeclaredHere, other)
	case f.Opposite != nil && f.Opposite != other:
		c.Errors.Report(source.Conflict, name.Pos, "%s is already the opposite of %s", f, f.Opposite).
			WithNote(f.Opposite.Pos, DeclaredHere, f.Opposite)
	case other.Opposite != nil && other.Opposite != f:
		c.Errors.Report(source.Conflict, name.Pos, "%s is already the opposite of %s", other, other.Opposite).
			WithNote(other.Opposite.Pos, DeclaredHere, other.Opposite)
	case f.Containment && other.Containment:
		c.Errors.Report(source.Conflict, name.Pos, "%s and its opposite %s cannot both be containments", f, other).
			WithNote(other.Pos, DeclaredHere, other)
	case f.Derived || other.Derived:
		c.Errors.Report(source.Conflict, name.Pos, "%s and %s cannot be opposites, since one is derived", f, other).
			WithNote(other.Pos, DeclaredHere, other)
	default:
		f.Opposite, other.Opposite = other, f
	}
}

// AddFeature gives f's owner the feature, under the first of names that no
// class with f has taken, or else under the last with a number.
func (c *Checker) AddFeature(f *types.Feature, names ...string) *types.Feature {
	taken := func(name string) bool {
		return slices.ContainsFunc(c.features[name], func(other *types.Feature) bool { return f.Owner.Overlaps(other.Owner) })
	}
	for len(names) > 1 && taken(names[0]) {
		names = names[1:]
	}
	f.Name = decl.FreeName(names[0], taken)
	c.features[f.Name] = append(c.features[f.Name], f)
	f.Owner.Own = append(f.Owner.Own, f)
	return f
}

// AddRoute makes a route known by its role. Like USE it lets a class inherit one
// role from two unrelated classes, and lets an attribute hide a role.
func (c *Checker) AddRoute(route *core.Route) {
	f := route.Feature
	for _, other := range c.routes[f.Role] {
		if start := other.From.Class; other.Association != route.Association && (start.Is(f.Owner) || f.Owner.Is(start)) {
			c.Errors.Report(source.Duplicate, f.Pos, "%s already has a role %q, from the association %s", start, f.Role, other.Association.Name).
				WithNote(other.Feature.Pos, firstDeclared).WithHint("give this end another role")
			return
		}
	}
	for _, other := range c.features[f.Role] {
		if c.Model.Declared[other] != nil && f.Owner.Overlaps(other.Owner) {
			c.Warnings.Report(source.Suspicious, f.Pos, "%s hides the role %q of %s", other, f.Role, route.Association.Name).
				WithNote(other.Pos, DeclaredHere, other).WithHint("give this end another role")
		}
	}
	c.routes[f.Role] = append(c.routes[f.Role], route)
	c.Model.Routes = append(c.Model.Routes, route)
}
