package expr

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A comparison of sums over two objects, such as a.end - b.start > a.gap, needs
// adders for each pair of objects. With each object's terms moved to a side of
// its own it needs them only for each object, and just a comparator for each pair.

// A term is an attribute of a variable, or a constant, that is added or subtracted.
type term struct {
	x        core.Expr
	of       *core.Var // nil for a constant
	negative bool
}

// A separation is the terms of "left - right" for each way in which a comparison can hold.
type separation [][]term

// termsOf appends the terms of a sum, and reports whether x is one.
func termsOf(terms []term, x core.Expr, negative bool) ([]term, bool) {
	switch bare := core.Bare(x).(type) {
	case *core.Const:
		return append(terms, term{x, nil, negative}), x.Type() == types.Integer
	case *core.Navigate:
		if source, ok := bare.Source.(*core.Ref); ok {
			return append(terms, term{x, source.Var, negative}), x.Type() == types.Integer
		}
	case *core.Builtin:
		if id := bare.Op.ID; id == library.Add || id == library.Subtract {
			if terms, ok := termsOf(terms, bare.Args[0], negative); ok {
				return termsOf(terms, bare.Args[1], negative != (id == library.Subtract))
			}
		}
	}
	return nil, false
}

// separate analyses a call. It returns nil unless it compares sums, one of which mixes variables.
func separate(x *core.Builtin) separation {
	if _, compares := comparators[x.Op.ID]; !compares {
		return nil
	}
	sides, signs := x.Args, []bool{true}
	absolute := slices.Concat(rewrite.Operands(sides[0], library.Abs), rewrite.Operands(sides[1], library.Abs))
	if (x.Op.ID == library.Equal || x.Op.ID == library.NotEqual) && len(absolute) == 2 {
		sides, signs = absolute, []bool{true, false}
	}
	mixes := func(terms []term) bool {
		return slices.ContainsFunc(terms, func(t term) bool { return t.of != nil && t.of != firstVar(terms) })
	}
	var ways separation
	for _, sign := range signs {
		left, leftOK := termsOf(nil, sides[0], false)
		right, rightOK := termsOf(nil, sides[1], sign)
		if !leftOK || !rightOK || !mixes(left) && !mixes(right) {
			return nil
		}
		ways = append(ways, slices.Concat(left, right))
	}
	return ways
}

func firstVar(terms []term) *core.Var {
	for _, t := range terms {
		if t.of != nil {
			return t.of
		}
	}
	return nil
}

var comparators = map[library.ID]func(c *circuit.Circuit, x, y *circuit.Int) lit{
	library.Equal: (*circuit.Circuit).Equal, library.NotEqual: (*circuit.Circuit).Equal,
	library.Less: (*circuit.Circuit).Less, library.LessOrEqual: (*circuit.Circuit).LessOrEqual,
	library.Greater:        func(c *circuit.Circuit, x, y *circuit.Int) lit { return c.Less(y, x) },
	library.GreaterOrEqual: func(c *circuit.Circuit, x, y *circuit.Int) lit { return c.LessOrEqual(y, x) },
}

// separated encodes a comparison with its terms moved. It returns nil if x is
// none, or if a term may be undefined, since then the side that it is on counts.
func (e *Evaluator) separated(x *core.Builtin, in env) *sym.Value {
	ways, known := e.separations[x]
	if !known && !e.sym.Precision.NoRewriting {
		ways = separate(x)
		e.separations[x] = ways
	}
	var holds []lit
	for _, terms := range ways {
		var sides [2][2][]*circuit.Int // of each side, what is added and what is subtracted
		for _, t := range terms {
			n, when := sym.As[sym.Number](e.eval(t.x, in))
			if when != yes || !n.Den.Is(1) {
				return nil
			}
			moved := circuit.Bool(t.of != firstVar(terms))
			sign := circuit.Bool(t.negative) ^ moved
			sides[moved][sign] = append(sides[moved][sign], n.Num)
		}
		left, right := e.sym.Sub(e.sym.Sum(sides[0][0]), e.sym.Sum(sides[0][1])), e.sym.Sub(e.sym.Sum(sides[1][0]), e.sym.Sum(sides[1][1]))
		holds = append(holds, comparators[x.Op.ID](e.sym.Circuit, left, right))
	}
	if holds == nil {
		return nil
	}
	return sym.Boolean(e.sym.Same(e.sym.Or(holds...), circuit.Bool(x.Op.ID != library.NotEqual)))
}
