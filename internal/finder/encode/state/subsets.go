package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A set of literals, small numbers or tuples of those has an input for each value that it can hold, in place
// of a list of elements that have to differ. Each set then has one representation, and its elements are constants.

// valuesPerElement bounds those values, for each element that the scope allows.
const valuesPerElement = 16

// everyValue lists the values of a type, with null if the elements of a collection can be that. It returns nil if they are more than limit, or hold objects.
func (m Maker) everyValue(t types.Type, nullable bool, limit int) []value.Value {
	var values []value.Value
	switch t := t.(type) {
	case *types.Tuple:
		rows := [][]value.Value{nil}
		for _, part := range t.Parts {
			column := m.everyValue(part.Type, false, limit)
			if column == nil || t.Data != nil || len(rows)*(len(column)+1) > limit {
				return nil
			}
			rows = seq.Extend(rows, append(column, value.Null))
		}
		values = seq.Map(rows, func(row []value.Value) value.Value { return &value.Tuple{Names: t.Names(), Parts: row} })
	default:
		if t != types.Boolean && t != types.Integer && !types.Is[*types.Enum](t) {
			return nil
		}
		d, _ := m.domain(t)
		values, _ = d.Values(t, limit)
	}
	if len(values) == 0 {
		return nil
	}
	if m.takesNull(nullable) {
		values = append(values, value.Null)
	}
	return values
}

// subset returns any set of some values whose size a multiplicity and the scope allow.
func (m Maker) subset(values []value.Value, mult types.Multiplicity, size types.Range, live lit) *sym.Value {
	e, c := m.sym, &sym.Collection{Kind: types.Set}
	for _, v := range values {
		c.Elems = append(c.Elems, sym.Guarded{When: e.Input(), Value: e.Constant(v)})
	}
	if values[len(values)-1] == value.Null {
		m.nullElements = append(m.nullElements, c.Elems[len(values)-1].When)
	}
	for _, elem := range slices.Backward(c.Elems) {
		m.prefer(softEmpty, elem.When.Not())
	}
	count := e.SizeOf(c)
	m.Require(e.Implies(live, e.And(m.Allows(mult, count), e.Within(count, int64(size.Lower), int64(size.Upper)))))
	return sym.Of(c)
}
