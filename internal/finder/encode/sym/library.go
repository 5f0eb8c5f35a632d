package sym

import (
	"maps"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A function is a library operation on operands as Strict passes them on.
type function func(e *Encoder, args []*Value) *Value

// functions has the operations that neither read the state nor see invalid operands.
var functions = map[library.ID]function{
	library.Equal:    func(e *Encoder, a []*Value) *Value { return Boolean(e.Equals(a[0], a[1])) },
	library.NotEqual: func(e *Encoder, a []*Value) *Value { return Boolean(e.Equals(a[0], a[1]).Not()) },
}

func init() {
	for _, group := range []map[library.ID]function{typeFunctions, numberFunctions, textFunctions, collectionFunctions, orderFunctions, relationFunctions} {
		maps.Copy(functions, group)
	}
}

// Apply computes a library operation that neither reads the state nor sees invalid operands. args are as Strict passes them on.
func (e *Encoder) Apply(id library.ID, call Origin, args []*Value) *Value {
	if e.uninterpreted != nil && textFunctions[id] != nil {
		return e.abstract(id, call, args)
	}
	if id.IsRelational() && relationOperators[id] != nil {
		return e.operate(id, args)
	}
	return functions[id](e, args)
}

// Combine gives the result of an iterator from the body's value for each element.
func (e *Encoder) Combine(id library.ID, c *Collection, bodies []Guarded) *Value {
	kind := library.LoopKind(id, c.Kind)
	holds := func(i int, _ *Value) lit { return bodies[i].Value.True() }
	switch id {
	case library.Select:
		return Of(e.Filter(c, holds))
	case library.Reject:
		return Of(e.Filter(c, func(i int, v *Value) lit { return holds(i, v).Not() }))
	case library.AnyOf:
		return e.First(e.Filter(c, holds))
	case library.One:
		matches := seq.Map(bodies, func(body Guarded) lit { return e.And(body.When, body.Value.True()) })
		return Boolean(e.Within(e.Count(matches), 1, 1))
	case library.Relate:
		return e.relate(c, bodies)
	case library.IsUnique:
		return unique(e, bodies)
	case library.SortedBy, library.SortedNullFirst:
		return Of(e.Arrange(kind, c.Elems, func(i, j int) lit {
			x, y := bodies[i].Value, bodies[j].Value
			less := e.And(y.Null.Not(), e.Or(x.Null, e.Below(e.AssumeDefined(x), e.AssumeDefined(y), false)))
			notMore := e.Or(x.Null, e.And(y.Null.Not(), e.Below(e.AssumeDefined(x), e.AssumeDefined(y), true)))
			if less == notMore {
				return less
			}
			return e.If(e.Precedes(c, i, j), notMore, less)
		}))
	}
	collected := e.MapElements(c, kind, func(i int, _ Guarded) Guarded { return bodies[i] })
	if id == library.CollectNested {
		return Of(collected)
	}
	return Of(e.Flatten(collected, kind, id == library.Collect))
}
