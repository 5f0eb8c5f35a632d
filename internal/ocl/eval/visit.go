package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file gives the operations that can see the order of an unordered collection the one that [Orders] has chosen.

// arranged returns v with its elements in the order of visit. If deep, so are those of the collections in it.
// The result does not ascend as a value has to, so it serves only as an operand.
func (ev *Evaluator) arranged(v value.Value, deep bool) value.Value {
	c, ok := v.(collection)
	if !ok {
		return v
	}
	elems := c.Elems
	if !c.Kind.Ordered() {
		elems = ev.Orders.Arranged(elems)
	}
	if deep {
		elems = ev.eachArranged(elems, true)
	}
	return &value.Collection{Kind: c.Kind, Elems: elems}
}

func (ev *Evaluator) eachArranged(list values, deep bool) values {
	return seq.Map(list, func(v value.Value) value.Value { return ev.arranged(v, deep) })
}

// arrangeOperands puts the operands of an operation on the collection args[0] in the order of visit, where it can see that.
func (ev *Evaluator) arrangeOperands(id library.ID, args values) {
	switch source := args[0].(collection); {
	case id == library.ToString:
		args[0] = ev.arranged(source, true)
	case id == library.AsSequence, id == library.AsOrderedSet:
		args[0] = ev.arranged(source, false)
	case !source.Kind.Ordered():
		if id == library.First || id == library.Last {
			args[0] = ev.arranged(source, false)
		}
	case id == library.IncludingAll:
		args[1] = ev.arranged(args[1], false)
	case id == library.Flatten, id == library.FlattenOnce:
		args[0] = &value.Collection{Kind: source.Kind, Elems: ev.eachArranged(source.Elems, id == library.Flatten)}
	}
}

// firstOfUnordered computes c->asSequence()->first() and c->first() as a choice of one element, and not of a whole order.
// It returns nil for any other use of first.
func (ev *Evaluator) firstOfUnordered(e *core.Builtin, env *Env) value.Value {
	operand := core.Bare(e.Args[0])
	if listed, ok := operand.(*core.Builtin); ok && (listed.Op.ID == library.AsSequence || listed.Op.ID == library.AsOrderedSet) {
		operand = listed.Args[0]
	}
	if many, ok := operand.Type().(types.Collection); !ok || many.Kind != types.Set && many.Kind != types.Bag {
		return nil
	}
	if c, ok := ev.eval(operand, env).(collection); ok && len(c.Elems) > 0 && !c.Kind.Ordered() {
		return ev.Orders.leading(c.Elems, c.Elems, 1)[0]
	}
	return nil
}

// combineInOrder is combine in the order of visit.
func (ev *Evaluator) combineInOrder(id library.ID, source collection, bodies values) value.Value {
	switch ordered := source.Kind.Ordered(); {
	case ordered && (id == library.Collect || id == library.CollectOnce):
		bodies = ev.eachArranged(bodies, id == library.Collect)
	case !ordered && id == library.AnyOf:
		if fit := combine(library.Select, source, bodies).(collection).Elems; len(fit) > 0 {
			return ev.Orders.leading(source.Elems, fit, 1)[0]
		}
	case !ordered && (id == library.SortedBy || id == library.SortedNullFirst):
		sorted := combine(id, source, bodies).(collection)
		keys := slices.SortedStableFunc(slices.Values(bodies), order)
		for from, to := 0, 1; from < len(keys); to++ {
			if to == len(keys) || order(keys[from], keys[to]) != 0 {
				copy(sorted.Elems[from:to], ev.Orders.Arranged(sorted.Elems[from:to]))
				from = to
			}
		}
		return sorted
	}
	return combine(id, source, bodies)
}

// visited returns the elements of the source of an iterate in the order of visit.
func (ev *Evaluator) visited(e *core.Iterate, source collection, init value.Value, env *Env) values {
	if source.Kind.Ordered() || !ev.Orders.Listens() {
		return source.Elems
	}
	facts := ev.memo.facts(e)
	// An invalid operand of "and" or "or" ends the iteration unless an earlier one has outweighed it, so its place matters.
	if facts.accumulates && (!facts.junction || !slices.ContainsFunc(source.Elems, func(elem value.Value) bool {
		return spoils(ev.eval(e.Body, env.With(e.Var, elem).With(e.Acc, init)))
	})) {
		return source.Elems
	}
	return ev.Orders.Arranged(source.Elems)
}

// accumulates reports whether an iterate is an [Accumulation], and whether it is one by "and" or "or".
func accumulates(e *core.Iterate) (does, junction bool) {
	op, ok := Accumulation(e.Body, func(x core.Expr) bool {
		ref, ok := x.(*core.Ref)
		return ok && ref.Var == e.Acc
	})
	return ok, op != nil && (*op == library.And || *op == library.Or)
}

// Accumulation returns the operation with which e adds something to a total, if any order of such additions gives the
// same total. The operation is nil if e is the total itself. Nothing else in e may be the total.
func Accumulation(e core.Expr, isTotal func(core.Expr) bool) (op *library.ID, ok bool) {
	if isTotal(core.Bare(e)) {
		return nil, true
	}
	switch e := core.Bare(e).(type) {
	case *core.If:
		then, thenOK := Accumulation(e.Then, isTotal)
		otherwise, otherwiseOK := Accumulation(e.Else, isTotal)
		if then == nil {
			then = otherwise
		}
		return then, thenOK && otherwiseOK && (otherwise == nil || *then == *otherwise) && !core.Contains(e.Cond, isTotal)
	case *core.Builtin:
		if len(e.Args) != 2 {
			return nil, false
		}
		adds := func(total, more core.Expr) bool { return isTotal(core.Bare(total)) && !core.Contains(more, isTotal) }
		switch many, isMany := e.T.(types.Collection); e.Op.ID {
		case library.Add, library.Multiply, library.Max, library.Min, library.And, library.Or:
			return &e.Op.ID, adds(e.Args[0], e.Args[1]) || adds(e.Args[1], e.Args[0])
		case library.Subtract:
			return new(library.Add), adds(e.Args[0], e.Args[1])
		case library.Including, library.IncludingAll, library.Union:
			return &e.Op.ID, isMany && (many.Kind == types.Set || many.Kind == types.Bag) && adds(e.Args[0], e.Args[1])
		}
	}
	return nil, false
}
