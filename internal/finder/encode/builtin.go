package encode

import (
	"maps"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A function is a library operation on operands as strict passes them on.
type function func(e *Encoder, args []*Value) *Value

// functions has the operations that neither read the state nor see invalid operands.
var functions = map[library.ID]function{
	library.Equal:    func(e *Encoder, a []*Value) *Value { return boolean(e.equal(a[0], a[1])) },
	library.NotEqual: func(e *Encoder, a []*Value) *Value { return boolean(e.equal(a[0], a[1]).Not()) },
}

func init() {
	for _, group := range []map[library.ID]function{typeFunctions, numberFunctions, textFunctions, collectionFunctions, orderFunctions} {
		maps.Copy(functions, group)
	}
}

func (e *Encoder) builtin(x *core.Builtin, in env) *Value {
	if x.Op.Total {
		return e.total(x, in)
	}
	return e.strict(e.evalAll(x.Args, in), x.Op.TakesNull, func(args []*Value) *Value {
		switch x.Op.ID {
		case library.AllInstances:
			return e.eachAtom(the[atoms](args[0]), func(id int32) *Value { return in.state.allInstances(e.denoted(id)) })
		case library.Container:
			return in.state.ofObject(args[0], e.null, in.state.container)
		case library.Contents:
			return in.state.ofObject(args[0], of(&collection{}), in.state.contents)
		}
		if e.guesses != nil && textFunctions[x.Op.ID] != nil {
			return e.opaque(x, args)
		}
		return functions[x.Op.ID](e, args)
	})
}

// total encodes the operations that see null and invalid operands.
func (e *Encoder) total(x *core.Builtin, in env) *Value {
	left := e.eval(x.Args[0], in)
	test := func(holds lit) *Value { return e.logical(truth{holds, e.Or(holds, left.Cut).Not()}, no, no, left.Cut) }
	switch x.Op.ID {
	case library.IsUndefined:
		return test(e.Or(left.Null, left.Invalid))
	case library.IsDefined:
		return test(e.defined(left))
	case library.IsInvalid:
		return test(left.Invalid)
	case library.Not:
		return negation(left)
	case library.Xor:
		right := e.eval(x.Args[1], in)
		both, differ := e.And(e.defined(left), e.defined(right)), e.Xor(left.True(), right.True())
		return e.undecided(truth{e.And(both, differ), e.And(both, differ.Not())}, yes, []element{{yes, left}, {yes, right}})
	}
	// The others are a conjunction, with some negations.
	if x.Op.ID == library.Or {
		left = negation(left)
	}
	operands := []element{{yes, left}}
	if left.truth().isFalse != yes {
		right := e.eval(x.Args[1], in)
		if x.Op.ID != library.And {
			right = negation(right)
		}
		operands = append(operands, element{yes, right})
	}
	if x.Op.ID == library.And {
		return e.conjunction(operands)
	}
	return negation(e.conjunction(operands))
}

func negation(v *Value) *Value {
	result := &Value{Null: v.Null, Invalid: v.Invalid, Cut: v.Cut}
	if t, when := as[truth](v); when != no {
		result.forms = []form{{when, truth{t.isFalse, t.isTrue}}}
	}
	return result
}

// conjunction is false if one of the operands that are there is, and true if all are.
func (e *Encoder) conjunction(operands []element) *Value {
	all, some := make([]lit, len(operands)), make([]lit, len(operands))
	for i, operand := range operands {
		t := operand.value.truth()
		all[i], some[i] = e.Implies(operand.in, t.isTrue), e.And(operand.in, t.isFalse)
	}
	t := truth{e.And(all...), e.Or(some...)}
	return e.undecided(t, t.isFalse.Not(), operands)
}

// undecided completes a Boolean: where open holds, it is the worst of the operands that are not Booleans.
func (e *Encoder) undecided(t truth, open lit, operands []element) *Value {
	null, invalid, cut := e.faults(operands)
	return e.logical(t, e.And(open, null, invalid.Not(), cut.Not()), e.And(open, invalid, cut.Not()), e.And(open, cut))
}

// faults returns whether any of the values that are there is null, is invalid, and is cut off.
func (e *Encoder) faults(values []element) (null, invalid, cut lit) {
	var nulls, invalids, cuts []lit
	note := func(list []lit, in, fault lit) []lit {
		if fault == no {
			return list
		}
		return append(list, e.And(in, fault))
	}
	for _, v := range values {
		nulls, invalids, cuts = note(nulls, v.in, v.value.Null), note(invalids, v.in, v.value.Invalid), note(cuts, v.in, v.value.Cut)
	}
	return e.Or(nulls...), e.Or(invalids...), e.Or(cuts...)
}
