package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A declaredClass pairs a class with its declaration.
type declaredClass struct {
	*types.Class
	decl *decl.Class
}

// declareTypes makes the enumerations and the classes with their superclasses.
// It reports false if there is no hierarchy to go on with.
func (c *checker) declareTypes(d *decl.Model) ([]declaredClass, bool) {
	namesakes := map[string]int{}
	for _, e := range d.Enums {
		namesakes[e.Name.Text]++
	}
	for _, class := range d.Classes {
		namesakes[class.Name.Text]++
	}
	taken := map[string]bool{}
	uniqueName := func(name decl.Name, pkg string) (string, bool) {
		text := name.Text
		if _, basic := types.BasicNamed(text); pkg != "" && (basic || namesakes[text] > 1) {
			text = pkg + "::" + text
		} else if basic && d.Dialect == types.USE {
			c.warnings.Addf(name.Pos, "%q is a type of OCL itself, which is what it means as the type of a value", text).WithHint("choose another name")
		} else if basic {
			c.errs.Addf(name.Pos, "%q is a type of OCL itself", text).WithHint("choose another name")
			return "", false
		}
		if taken[text] {
			c.errs.Addf(name.Pos, "the type %q is declared twice", text)
			return "", false
		}
		taken[text] = true
		return text, true
	}

	for _, e := range d.Enums {
		if name, ok := uniqueName(e.Name, e.Package); ok {
			c.declareEnum(name, e)
		}
	}
	var classes []declaredClass
	for _, declared := range d.Classes {
		if name, ok := uniqueName(declared.Name, declared.Package); ok && declared.DataType {
			c.declareDataType(name, declared)
		} else if ok {
			class := &types.Class{Name: name, Package: declared.Package, Pos: declared.Name.Pos, Abstract: declared.Abstract}
			classes = append(classes, declaredClass{class, declared})
			c.model.Classes = append(c.model.Classes, class)
			c.index(class)
		}
	}
	for _, class := range classes {
		for _, name := range class.decl.Supers {
			switch super := c.declaredClass(name, class.Package).(type) {
			case *types.Class:
				class.Supers = append(class.Supers, super)
			default:
				if super != types.Broken {
					c.errs.Addf(name.Pos, "%s extends %s, which is not a class", class.Name, super)
				}
			}
		}
	}
	return classes, c.acyclic(c.model.Classes) && c.shallow(c.model.Classes)
}

func (c *checker) declareEnum(name string, e *decl.Enum) {
	enum := &types.Enum{Name: name, Package: e.Package}
	seen := map[string]bool{}
	for _, literal := range e.Literals {
		if seen[literal.Name.Text] {
			c.errs.Addf(literal.Name.Pos, "the literal %q is declared twice", literal.Name.Text)
		}
		seen[literal.Name.Text] = true
		enum.Literals = append(enum.Literals, literal.Name.Text)
	}
	c.model.Enums = append(c.model.Enums, enum)
	c.index(enum)
}

func (c *checker) acyclic(classes []*types.Class) bool {
	finished := map[*types.Class]bool{}
	var visit func(class *types.Class) bool
	visit = func(class *types.Class) bool {
		done, started := finished[class]
		if started && !done {
			c.errs.Addf(class.Pos, "%s inherits from itself: its superclasses form a cycle", class.Name)
		}
		if started {
			return done
		}
		finished[class] = false
		finished[class] = !slices.ContainsFunc(class.Supers, func(super *types.Class) bool { return !visit(super) })
		return finished[class]
	}
	return !slices.ContainsFunc(classes, func(class *types.Class) bool { return !visit(class) })
}

// maxInheritance bounds a chain of superclasses. Each class lists all that it inherits, so a chain costs the square of its length.
const maxInheritance = 1000

// shallow reports whether classes without a cycle are within that bound.
func (c *checker) shallow(classes []*types.Class) bool {
	levels := map[*types.Class]int{}
	var level func(class *types.Class) int
	level = func(class *types.Class) int {
		if _, known := levels[class]; !known {
			for _, super := range class.Supers {
				levels[class] = max(level(super)+1, levels[class])
			}
		}
		return levels[class]
	}
	i := slices.IndexFunc(classes, func(class *types.Class) bool { return level(class) > maxInheritance })
	if i >= 0 {
		c.errs.Addf(classes[i].Pos, "the superclasses of %s are over the limit of %d levels", classes[i].Name, maxInheritance)
	}
	return i < 0
}

func (c *checker) declareFeatures(classes []declaredClass) {
	for _, class := range classes {
		for _, d := range class.decl.Features {
			f := &types.Feature{
				Name: d.Name.Text, Owner: class.Class, Pos: d.Name.Pos,
				Elem: c.declaredType(d.Type, class.Package), Mult: d.Mult, Kind: types.KindWith(d.Ordered, !d.NotUnique),
				Derived: d.Derive != nil, Containment: d.Containment,
			}
			f.Nullable = d.Nullable && f.Mult.Many() && f.Target() == nil
			c.checkFeature(f, d)
			class.Own = append(class.Own, f)
			c.model.Declared[f] = d
			c.features[f.Name] = append(c.features[f.Name], f)
		}
	}
	types.Complete(c.model.Classes)
	for _, class := range classes {
		c.distinctFeatures(class.Class)
		for _, f := range class.Own {
			if name := c.model.Declared[f].Opposite; name.Text != "" && f.Target() != nil {
				c.pairOpposites(f, name)
			}
		}
	}
}

func (c *checker) checkFeature(f *types.Feature, d *decl.Feature) {
	switch {
	case f.Elem == types.Broken:
	case f.Target() == nil && (d.Containment || d.Opposite.Text != ""):
		c.errs.Addf(d.Type.Pos, "%s has the type %s, but only a reference to a class can be a containment or have an opposite", f, f.Elem)
	case f.Containment && f.Derived:
		c.errs.Addf(f.Pos, "%s cannot be both derived and a containment", f)
	case !f.Derived && !storable(f.Elem):
		c.errs.Addf(d.Type.Pos, "a snapshot cannot store a value of type %s", f.Elem)
	}
	if f.Containment && f.Repeats() { // one link at most can hold a part
		f.Kind = types.KindWith(f.Kind.Ordered(), true)
	}
}

func storable(t types.Type) bool {
	switch t := t.(type) {
	case types.Collection:
		return storable(t.Elem)
	case *types.Tuple:
		return t.Data != nil || !slices.ContainsFunc(t.Parts, func(p types.Part) bool { return !storable(p.Type) })
	case types.Meta:
		return false
	}
	return t != types.Void && t != types.Invalid
}

// distinctFeatures reports features of one name, except where a derived one overrides another.
func (c *checker) distinctFeatures(class *types.Class) {
	seen := map[string]*types.Feature{}
	for _, f := range class.Features {
		first := seen[f.Name]
		seen[f.Name] = f
		inherited := func(super *types.Class) bool { return super.Index(f) >= 0 && super.Index(first) >= 0 }
		switch {
		case first == nil, slices.ContainsFunc(class.Supers, inherited):
		case first.Derived && f.Derived && first.Owner != f.Owner:
		case f.Owner == class:
			c.errs.Addf(f.Pos, "%s already has a feature %q, declared at %s", class.Name, f.Name, first.Pos)
		default:
			c.errs.Addf(class.Pos, "%s inherits two features named %q, from %s and %s", class.Name, f.Name, first.Owner, f.Owner)
		}
	}
}

func (c *checker) pairOpposites(f *types.Feature, name decl.Name) {
	other := f.Target().Feature(name.Text)
	switch {
	case other == nil:
		c.errs.Addf(name.Pos, "%s has no reference %q", f.Target(), name.Text).Suggest(name.Text, f.Target().FeatureNames())
	case other.Elem == types.Broken:
	case other.Target() == nil || !f.Owner.Is(other.Target()) && !other.Target().Is(f.Owner):
		c.errs.Addf(name.Pos, "%s cannot be the opposite of %s: it leads to %s, not back to %s", other, f, other.Elem, f.Owner)
	case f.Opposite != nil && f.Opposite != other:
		c.errs.Addf(name.Pos, "%s is already the opposite of %s", f, f.Opposite)
	case other.Opposite != nil && other.Opposite != f:
		c.errs.Addf(name.Pos, "%s is already the opposite of %s", other, other.Opposite)
	case f.Containment && other.Containment:
		c.errs.Addf(name.Pos, "%s and its opposite %s cannot both be containments", f, other)
	case f.Derived || other.Derived:
		c.errs.Addf(name.Pos, "%s and %s cannot be opposites, since one is derived", f, other)
	default:
		f.Opposite, other.Opposite = other, f
	}
}
