package atl

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Element is an object that a transformation makes, known by the place that makes it.
type Element struct {
	Name  string // Rule.variable
	Class *types.Class
	Model string // the output that holds it
	// Anonymous says that the place can make several objects for the same arguments.
	// Their values look alike, so whether two are the same is not known.
	Anonymous bool
}

func (e *Element) String() string { return e.Class.Name }

var elementType = types.NewTuple(types.Part{Name: madePart, Type: types.String}, types.Part{Name: fromPart, Type: types.Any})

// argumentParts names the parts of the tuple that holds several arguments.
func argumentParts(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprintf("$%03d", i))
	}
	return names
}

// Key returns one value that stands for the arguments of a rule.
func Key(args []Term) core.Expr {
	switch len(args) {
	case 0:
		return null
	case 1:
		return Plain(args[0].Expr)
	}
	return tupleOf(argumentParts(len(args)), seq.Map(args, func(x Term) core.Expr { return Plain(x.Expr) })...)
}

// Made returns the object that an element makes for the arguments of its rule.
func Made(e *Element, args ...Term) Term {
	return Term{tupleOf(elementType.Names(), Text(e.Name).Expr, Key(args)), Of(e)}
}

// MadeFor undoes Made, for arguments of some shapes. The expression of x is duplicated.
func MadeFor(x Term, shapes []Shape) (args []Term) {
	key, names := partOf(x.Expr, elementType, fromPart), argumentParts(len(shapes))
	loose := types.NewTuple(seq.Map(names, func(name string) types.Part { return types.Part{Name: name, Type: types.Any} })...)
	for i, shape := range shapes {
		arg := key
		if len(shapes) > 1 {
			arg = partOf(key, loose, names[i])
		}
		args = append(args, Term{arg, shape}.As(shape))
	}
	return args
}

// partOf reads a part of a value that is a tuple of a type. It takes that of a literal out.
func partOf(e core.Expr, t *types.Tuple, name string) core.Expr {
	if literal, ok := e.(*core.Tuple); ok {
		return literal.Parts[slices.Index(literal.T.(*types.Tuple).Names(), name)]
	}
	if e = rewrite.Cast(e, t); !types.Is[*types.Tuple](e.Type()) { // it is known to be null or invalid
		e = apply(library.AsType, e, typeValue(t))
	}
	return core.PartOf(e, name)
}

// CanBeMade reports whether a value of an OCL type can be or hold an object that a rule makes.
func CanBeMade(t types.Type) bool {
	inner := types.Innermost(t)
	return inner == types.Any || types.Is[*types.Tuple](inner)
}
