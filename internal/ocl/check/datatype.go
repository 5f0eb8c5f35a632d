package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A declaredData pairs a data type with its declaration.
type declaredData struct {
	*types.Tuple
	decl   *decl.Class
	supers []*declaredData
}

// constructor returns the operation that has the type's name, or nil.
func (d *declaredData) constructor() *decl.Operation {
	if i := slices.IndexFunc(d.decl.Operations, func(op *decl.Operation) bool { return op.Name.Text == d.decl.Name.Text }); i >= 0 {
		return d.decl.Operations[i]
	}
	return nil
}

func (c *checker) declareDataType(name string, d *decl.Class) {
	t := &types.Tuple{Data: &types.Data{Name: name, Pos: d.Name.Pos, Abstract: d.Abstract}}
	c.data = append(c.data, &declaredData{Tuple: t, decl: d})
	c.model.DataTypes = append(c.model.DataTypes, t)
	c.index(t)
}

// completeDataTypes works out what each data type inherits and how its values
// are laid out. It reports false if there are no types to go on with.
func (c *checker) completeDataTypes() bool {
	for _, d := range c.data {
		for _, name := range d.decl.Supers {
			super := c.declaredType(name, d.decl.Package)
			if i := slices.IndexFunc(c.data, func(other *declaredData) bool { return other.Tuple == super }); i >= 0 {
				d.supers = append(d.supers, c.data[i])
			} else if super != types.Broken {
				c.errs.Addf(name.Pos, "the data type %s extends %s, which is no data type", d, super)
			}
		}
		if len(d.decl.Lifecycles) > 0 {
			c.errs.Addf(d.Data.Pos, "the values of %s never change, so it cannot have a lifecycle", d)
		}
	}
	for _, d := range c.data {
		if !c.inheritData(d, nil) {
			return false
		}
	}
	for _, d := range c.data {
		for _, ancestor := range d.Data.Ancestors {
			if !d.Data.Abstract {
				ancestor.Data.Concrete = append(ancestor.Data.Concrete, d.Tuple)
			}
		}
	}
	for _, d := range c.data {
		if d.Parts == nil {
			layOut(c.family(d.Tuple))
		}
	}
	for _, d := range c.data {
		if contains(d.Tuple, d.Tuple, map[*types.Tuple]bool{}) {
			c.errs.Addf(d.Data.Pos, "a value of %s could contain another without end, which is not supported", d).WithHint("make it a class")
			return false
		}
	}
	return true
}

// inheritData sets the ancestors and attributes of d. below holds the subtypes that wait for it.
// It reports false if the supertypes form a cycle.
func (c *checker) inheritData(d *declaredData, below []*declaredData) bool {
	if slices.Contains(below, d) {
		c.errs.Addf(d.Data.Pos, "%s inherits from itself: its supertypes form a cycle", d)
		return false
	}
	if d.Data.Ancestors != nil {
		return true
	}
	d.Data.Ancestors = []*types.Tuple{d.Tuple}
	for _, super := range d.supers {
		if !c.inheritData(super, append(below, d)) {
			return false
		}
		for _, ancestor := range super.Data.Ancestors {
			if !slices.Contains(d.Data.Ancestors, ancestor) {
				d.Data.Ancestors = append(d.Data.Ancestors, ancestor)
			}
		}
		for _, a := range super.Data.Attributes {
			c.addAttribute(d, decl.Name{Text: a.Name, Pos: d.Data.Pos}, a.Type)
		}
	}
	for _, f := range d.decl.Features {
		if f.Containment || f.Opposite.Text != "" || f.ID || len(f.Keys) > 0 || f.Init != nil {
			c.errs.Addf(f.Name.Pos, "an attribute of a data type cannot be a containment, have an opposite, be a key or have an initial value")
		}
		if f.Derive == nil {
			c.addAttribute(d, f.Name, c.attributeType(f, d.decl.Package))
		}
	}
	if constructor := d.constructor(); constructor != nil {
		c.takeParameters(d, constructor)
	}
	return true
}

func (c *checker) attributeType(f *decl.Feature, pkg string) types.Type {
	return (&types.Feature{Elem: c.declaredType(f.Type, pkg), Mult: f.Mult, Kind: types.KindWith(f.Ordered, !f.NotUnique)}).Type()
}

func (c *checker) addAttribute(d *declaredData, name decl.Name, t types.Type) {
	switch known, ok := d.Data.Attribute(name.Text); {
	case !storable(t):
		c.errs.Addf(name.Pos, "a data type cannot hold a value of type %s", t)
	case !ok:
		d.Data.Attributes = append(d.Data.Attributes, types.Attribute{Name: name.Text, Type: t})
	case !types.Identical(known.Type, t):
		c.errs.Addf(name.Pos, "%s already has an attribute %q of type %s", d, name.Text, known.Type)
	}
}

// takeParameters makes an attribute of each parameter of the constructor, in their order.
func (c *checker) takeParameters(d *declaredData, constructor *decl.Operation) {
	var names []string
	for _, p := range constructor.Params {
		if slices.Contains(names, p.Name.Text) {
			c.errs.Addf(p.Name.Pos, "the parameter %q is declared twice", p.Name.Text)
		}
		names = append(names, p.Name.Text)
	}
	for _, arg := range constructor.SuperArgs {
		if _, inherited := d.Data.Attribute(arg.Text); !inherited || !slices.Contains(names, arg.Text) {
			c.errs.Addf(arg.Pos, "%q must be both a parameter and an inherited attribute", arg.Text).Suggest(arg.Text, names)
		}
	}
	for _, p := range constructor.Params {
		c.addAttribute(d, p.Name, c.declaredType(p.Type, d.decl.Package))
	}
	for _, a := range d.Data.Attributes {
		if !slices.Contains(names, a.Name) {
			c.errs.Addf(constructor.Name.Pos, "the constructor of %s has no parameter for the attribute %q", d, a.Name)
		}
	}
	if constructor.Body != nil || constructor.Do != nil || constructor.Returns.Text != "" {
		c.errs.Addf(constructor.Name.Pos, "a constructor has no body and no result type")
	}
	slices.SortStableFunc(d.Data.Attributes, func(a, b types.Attribute) int { return slices.Index(names, a.Name) - slices.Index(names, b.Name) })
}

// family returns the data types that inheritance relates to t, in any number of steps.
func (c *checker) family(t *types.Tuple) []*types.Tuple {
	return graph.Reachable([]*types.Tuple{t}, func(member *types.Tuple) []*types.Tuple {
		return slices.DeleteFunc(slices.Clone(c.model.DataTypes), func(other *types.Tuple) bool {
			return !types.Conforms(other, member) && !types.Conforms(member, other)
		})
	})
}

// layOut gives a family its parts. Attributes of one name and type share a part.
func layOut(family []*types.Tuple) {
	tags := &types.Enum{Name: family[0].Data.Name + types.TagPart}
	parts := []types.Part{{Name: types.TagPart, Type: tags}}
	for _, t := range family {
		if !t.Data.Abstract {
			tags.Literals, tags.Tagged = append(tags.Literals, t.Data.Name), append(tags.Tagged, t)
		}
		for i := range t.Data.Attributes {
			a := &t.Data.Attributes[i]
			for a.Part = a.Name; ; a.Part += "'" {
				k := slices.IndexFunc(parts, func(p types.Part) bool { return p.Name == a.Part })
				if k < 0 {
					parts = append(parts, types.Part{Name: a.Part, Type: a.Type})
				}
				if k < 0 || k > 0 && types.Identical(parts[k].Type, a.Type) {
					break
				}
			}
		}
	}
	for _, t := range family {
		t.Parts = types.NewTuple(parts...).Parts
	}
}

// contains reports whether a part of t, at any depth, has the type sought.
func contains(t, sought *types.Tuple, seen map[*types.Tuple]bool) bool {
	seen[t] = true
	return slices.ContainsFunc(t.Parts, func(p types.Part) bool {
		inner, ok := types.Innermost(p.Type).(*types.Tuple)
		return ok && (inner == sought || !seen[inner] && contains(inner, sought, seen))
	})
}
