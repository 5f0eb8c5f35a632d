package emfvm

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// items returns the elements of the receiver, which must not be changed.
func (c *call) items() []datum { return c.self.(*collection).items }

// others returns the elements of the first argument.
func (c *call) others() []datum { return argument[*collection](c, 0).items }

// like returns a collection of the receiver's kind.
func (c *call) like(lists ...[]datum) datum {
	items := slices.Concat(lists...)
	c.spend(len(items))
	return collect(c.self.(*collection).kind, items)
}

// position returns argument i, and aborts unless it is from 1 to last.
func (c *call) position(i, last int) int {
	n := int(argument[integer](c, i))
	if n < 1 || n > last {
		kind := defect.OutOfRange
		if last == 0 && c.name == "at" {
			kind = defect.EmptyCollection
		}
		c.abort(kind, c.pos, "%s gets the position %d in %d elements, and aborts", c.name, n, len(c.items()))
	}
	return n
}

func without(items []datum, unwanted func(datum) bool) []datum {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

func collectionOperations() operations {
	ops := operations{
		"size":        {0, func(c *call) datum { return integer(len(c.items())) }},
		"isEmpty":     {0, func(c *call) datum { return boolean(len(c.items()) == 0) }},
		"notEmpty":    {0, func(c *call) datum { return boolean(len(c.items()) > 0) }},
		"includes":    {1, func(c *call) datum { return boolean(indexOf(c.items(), c.args[0]) >= 0) }},
		"excludes":    {1, func(c *call) datum { return boolean(indexOf(c.items(), c.args[0]) < 0) }},
		"count":       {1, func(c *call) datum { return integer(len(seq.Filter(c.items(), member(c.args)))) }},
		"includesAll": {1, func(c *call) datum { return boolean(seq.All(c.others(), member(c.items()))) }},
		"excludesAll": {1, func(c *call) datum { return boolean(!slices.ContainsFunc(c.others(), member(c.items()))) }},
		"including":   {1, including},
		"excluding":   {1, func(c *call) datum { return c.like(without(c.items(), member(c.args))) }},
		"flatten":     {0, func(c *call) datum { return c.like(leaves(c.self)) }},
		"sum":         {0, sum},
	}
	for _, kind := range []types.Kind{types.Set, types.OrderedSet, types.Bag, types.Sequence} {
		ops["as"+kind.String()] = operation{0, func(c *call) datum {
			if c.self.(*collection).kind == kind {
				return c.self
			}
			return collect(kind, slices.Clone(c.items()))
		}}
	}
	return ops
}

func including(c *call) datum { return c.like(c.items(), c.args) }
func union(c *call) datum     { return c.like(c.items(), c.others()) }
func placeOf(c *call) datum   { return integer(indexOf(c.items(), c.args[0]) + 1) }
func last(c *call) datum      { return first(c.items()[max(len(c.items())-1, 0):]) }

// sum joins the elements with the + of the first, which has to have one even if it is alone.
func sum(c *call) datum {
	total := first(c.items())
	if len(c.items()) == 0 {
		return total
	}
	adds := func(t types.Type) bool { return library[t]["+"].apply != nil }
	if !slices.ContainsFunc(lineage(total), adds) {
		return c.refuse(0, total, defect.TypeMismatch, "sum cannot add values of type %s", total.sort())
	}
	for _, term := range c.items()[1:] {
		total = c.call(&call{c.machine, "+", c.pos, total, []datum{term}, []ast.Expr{nil, nil}})
	}
	return total
}

func sequenceOperations() operations {
	return operations{
		"append": {1, including}, "union": {1, union}, "indexOf": {1, placeOf}, "last": {0, last},
		"first":   {0, func(c *call) datum { return first(c.items()) }},
		"prepend": {1, func(c *call) datum { return c.like(c.args, c.items()) }},
		"at":      {1, func(c *call) datum { return c.items()[c.position(0, len(c.items()))-1] }},
		"insertAt": {2, func(c *call) datum {
			i := c.position(0, len(c.items())+1) - 1
			return c.like(c.items()[:i], c.args[1:], c.items()[i:])
		}},
		"subSequence": {2, func(c *call) datum {
			if argument[integer](c, 0) > argument[integer](c, 1) {
				return sequence()
			}
			return c.like(c.items()[c.position(0, len(c.items()))-1 : c.position(1, len(c.items()))])
		}},
	}
}

// orderedSetOperations insert only before an element that is there, and never complain of a position.
func orderedSetOperations() operations {
	before := func(c *call, i int, d datum) datum {
		if i < 0 || i >= len(c.items()) {
			return c.self
		}
		return c.like(c.items()[:i], []datum{d}, c.items()[i:])
	}
	return operations{
		"append": {1, including}, "union": {1, union}, "indexOf": {1, placeOf}, "last": {0, last},
		"prepend":  {1, func(c *call) datum { return before(c, 0, c.args[0]) }},
		"insertAt": {2, func(c *call) datum { return before(c, int(argument[integer](c, 0))-1, c.args[1]) }},
		"first": {0, func(c *call) datum {
			if len(c.items()) == 0 {
				return c.abort(defect.EmptyCollection, c.pos, "first aborts on an empty OrderedSet")
			}
			return c.items()[0]
		}},
		"subOrderedSet": {2, func(c *call) datum {
			end := max(min(int(argument[integer](c, 1)), len(c.items())), 0)
			return c.like(c.items()[min(max(int(argument[integer](c, 0)), 1)-1, end):end])
		}},
	}
}

func setOperations() operations {
	return operations{
		"union":        {1, union},
		"intersection": {1, func(c *call) datum { return c.like(seq.Filter(c.items(), member(c.others()))) }},
		"-":            {1, func(c *call) datum { return c.like(without(c.items(), member(c.others()))) }},
		"symetricDifference": {1, func(c *call) datum {
			return c.like(without(c.items(), member(c.others())), without(c.others(), member(c.items())))
		}},
	}
}

// bagOperations has an excluding that takes out only one of several.
func bagOperations() operations {
	return operations{"excluding": {1, func(c *call) datum {
		if i := indexOf(c.items(), c.args[0]); i >= 0 {
			return c.like(c.items()[:i], c.items()[i+1:])
		}
		return c.like(c.items())
	}}}
}

func mapOperations() operations {
	self := func(c *call) *dictionary { return c.self.(*dictionary) }
	return operations{
		"including": {2, func(c *call) datum { return self(c).with(c.args[0], c.args[1]) }},
		"getKeys":   {0, func(c *call) datum { return collect(types.Set, slices.Clone(self(c).keys)) }},
		"getValues": {0, func(c *call) datum { return collect(types.Bag, slices.Clone(self(c).values)) }},
		"get": {1, func(c *call) datum {
			if i := indexOf(self(c).keys, c.args[0]); i >= 0 {
				return self(c).values[i]
			}
			return undefined{}
		}},
		"union": {1, func(c *call) datum {
			joined, other := self(c), argument[*dictionary](c, 0)
			for i, key := range other.keys {
				joined = joined.with(key, other.values[i])
			}
			return joined
		}},
	}
}
