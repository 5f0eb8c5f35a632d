package expr

import (
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

func (e *Evaluator) builtin(x *core.Builtin, in env) *sym.Value {
	if x.Op.Total {
		return e.total(x, in)
	}
	return e.sym.Strict(e.evalAll(x.Args, in), x.Op.TakesNull, func(args []*sym.Value) *sym.Value {
		switch x.Op.ID {
		case library.AllInstances:
			return e.sym.EachAtom(sym.The[sym.Atoms](args[0]), func(id int32) *sym.Value { return in.heap.AllInstances(e.sym.Denoted(id)) })
		case library.Container:
			return in.heap.OfObject(args[0], e.sym.Null, in.heap.Container)
		case library.Contents:
			return in.heap.OfObject(args[0], sym.Of(&sym.Collection{}), in.heap.Contents)
		}
		return e.sym.Apply(x.Op.ID, x, args)
	})
}

// total encodes the operations that see null and invalid operands.
func (e *Evaluator) total(x *core.Builtin, in env) *sym.Value {
	left := e.eval(x.Args[0], in)
	test := func(holds lit) *sym.Value {
		return e.sym.Logical(sym.Truth{True: holds, False: e.sym.Or(holds, left.Cut).Not()}, no, no, left.Cut)
	}
	switch x.Op.ID {
	case library.IsUndefined:
		return test(e.sym.Or(left.Null, left.Invalid))
	case library.IsDefined:
		return test(e.sym.IsDefined(left))
	case library.IsInvalid:
		return test(left.Invalid)
	case library.Not:
		return sym.Negation(left)
	case library.Xor:
		right := e.eval(x.Args[1], in)
		both, differ := e.sym.And(e.sym.IsDefined(left), e.sym.IsDefined(right)), e.sym.Xor(left.True(), right.True())
		return e.sym.Undecided(sym.Truth{True: e.sym.And(both, differ), False: e.sym.And(both, differ.Not())}, yes, []sym.Element{{In: yes, Value: left}, {In: yes, Value: right}})
	}
	// The others are a conjunction, with some negations.
	if x.Op.ID == library.Or {
		left = sym.Negation(left)
	}
	operands := []sym.Element{{In: yes, Value: left}}
	if left.Truth().False != yes {
		right := e.eval(x.Args[1], in)
		if x.Op.ID != library.And {
			right = sym.Negation(right)
		}
		operands = append(operands, sym.Element{In: yes, Value: right})
	}
	if x.Op.ID == library.And {
		return e.sym.Conjunction(operands)
	}
	return sym.Negation(e.sym.Conjunction(operands))
}
