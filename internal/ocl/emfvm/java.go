package emfvm

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	ocl "github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// methodsOf returns the methods that the engine finds in the Java class of a value, as far as they are run here.
func methodsOf(d datum) operations {
	switch d := d.(type) {
	case text:
		return operations{
			"length": {0, length}, "isEmpty": {0, func(*call) datum { return boolean(d == "") }},
			"toUpperCase": mapping(upper), "toLowerCase": mapping(lower), "trim": mapping(trim),
			"contains":         testing(func(s, part []uint16) bool { return firstPlace(s, part) >= 0 }),
			"equalsIgnoreCase": {1, func(c *call) datum { return boolean(c.caseless(c.text()) == c.caseless(c.textArg(0))) }},
			"matches":          byPattern(ocl.Matches, 1), "replaceFirst": byPattern(ocl.ReplaceFirst, 2),
			"replace":   {2, func(c *call) datum { return replaced(units(c.text()), units(c.textArg(0)), units(c.textArg(1))) }},
			"compareTo": {1, func(c *call) datum { return compareTo(c.text(), c.textArg(0)) }},
			"compareToIgnoreCase": {1, func(c *call) datum {
				return compareTo(c.caseless(c.text()), c.caseless(c.textArg(0)))
			}},
		}
	case *collection:
		ops := operations{"contains": library[pseudoType("Collection")]["includes"], "containsAll": library[pseudoType("Collection")]["includesAll"]}
		if d.kind == types.Sequence {
			ops["get"] = operation{1, func(c *call) datum {
				c.args[0] = argument[integer](c, 0) + 1
				return d.items[c.position(0, len(d.items))-1]
			}}
		}
		return ops
	case *dictionary:
		return operations{
			"size": {0, func(*call) datum { return integer(len(d.keys)) }}, "isEmpty": {0, func(*call) datum { return boolean(len(d.keys) == 0) }},
			"containsKey":   {1, func(c *call) datum { return boolean(indexOf(d.keys, c.args[0]) >= 0) }},
			"containsValue": {1, func(c *call) datum { return boolean(indexOf(d.values, c.args[0]) >= 0) }},
		}
	case *object:
		return operations{
			"eClass": {0, func(*call) datum { return named{d.class} }}, "eContainer": {0, func(*call) datum { return d.holder() }},
			"eContents": {0, func(*call) datum { return sequence(seq.Map(d.parts(), func(part *object) datum { return part })...) }},
		}
	case named:
		return operations{"getName": {0, func(c *call) datum { c.name = "name"; return c.get(c) }}}
	case integer, double, single, boxed:
		x, _ := numeric(d)
		return operations{"intValue": {0, func(*call) datum { return truncated(x) }}, "doubleValue": {0, func(*call) datum { return double(x) }}}
	}
	return nil
}

// notRun names the further methods that Java and EMF have, for one class or another.
var notRun = strings.Fields(`getInstanceById asMap eResource eAllContents eContainingFeature eContainmentFeature eCrossReferences eIsProxy eIsSet eGet
	hashCode getClass compareTo charAt subList keySet values longValue floatValue getTime`)

// java calls a method of the receiver's Java class, which the engine does for a name that ATL lacks.
func (m *machine) java(c *call) datum {
	if op, ok := methodsOf(c.self)[c.name]; ok && op.arity == len(c.args) {
		return op.apply(c)
	}
	global := seq.Find(m.Source.Operations, func(op *core.Operation) bool {
		return op.IsGlobal() && op.Name == c.name && op.Returns != nil && len(op.Params()) == len(c.args)
	})
	switch o, isObject := c.self.(*object); {
	case c.name == "equals" && len(c.args) == 1:
		return boolean(same(c.self, c.args[0]))
	case global != nil && is[module](c.self):
		return m.compute(c, global, nil)
	case slices.Contains(notRun, c.name) && !is[undefined](c.self):
		return m.giveUp("the operation %s", c.name)
	case isObject && m.hasBelow(o.class, c.name):
		return m.abort(defect.SubtypeFeature, c.pos, "%s has no %s", o.class, c.name)
	}
	return c.refuse(0, c.self, defect.UnknownOperation, "%s has no operation %s with %d arguments", c.self.sort(), c.name, len(c.args))
}

// hasBelow reports whether a class that shares a superclass with another has a feature or a helper of a name.
func (m *machine) hasBelow(class *types.Class, name string) bool {
	return slices.ContainsFunc(seq.FlatMap(class.Ancestors, func(c *types.Class) []*types.Class { return c.Concrete }), func(other *types.Class) bool {
		return other.Feature(name) != nil || slices.ContainsFunc(ancestry(other), func(t types.Type) bool {
			return m.helpers[signature{t, name, true}] != nil || m.helpers[signature{t, name, false}] != nil
		})
	})
}
