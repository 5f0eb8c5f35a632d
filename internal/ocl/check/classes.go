package check

import (
	"github.com/oclfind/oclfind/internal/base/source"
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
			switch super := c.DeclaredClass(name, class.Package).(type) {
			case *types.Class:
				class.Supers = append(class.Supers, super)
			default:
				if super != types.Broken {
					c.Errors.Report(source.TypeMismatch, name.Pos, "%s extends %s, which is not a class", class.Name, super)
				}
			}
		}
	}
	return c.checkHierarchy()
}

func (c *Checker) declareEnum(name string, e *decl.Enum) {
	enum := &types.Enum{Name: name, Package: e.Package}
	names := Namespace{}
	for _, literal := range e.Literals {
		c.Declare(names, "literal", literal.Name)
		enum.Literals = append(enum.Literals, literal.Name.Text)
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
