package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// An atDepth is a key for something that is remembered apart for each depth of generic elements.
type atDepth[K comparable] struct {
	key   K
	depth int
}

// once returns the value of an operation that a term identifies, and computes it only the first time.
func (t *translator) once(key term, compute func() val) val {
	v, known := t.results[atDepth[term]{key, t.depth}]
	if !known {
		v = compute()
		t.results[atDepth[term]{key, t.depth}] = v
	}
	return v
}

// call chooses among the overrides of an operation by the class of its receiver.
func (t *translator) call(h *heap, op *core.Operation, args []term) val {
	if op.Owner == nil {
		return t.run(h, op, args)
	}
	receivers := map[*core.Operation]logic.Sorts{}
	for _, class := range op.Owner.Concrete {
		receivers[op.For(class)] = receivers[op.For(class)].With(t.sorts.direct[class])
	}
	v, first := val{invalid: always}, true
	for _, variant := range op.Variants() {
		switch applies := t.hasSort(args[0], receivers[variant]); {
		case applies == never || receivers[variant] == "":
		case first:
			v, first = t.run(h, variant, args), false
		default:
			v = t.choose(applies, t.run(h, variant, args), v)
		}
	}
	return v
}

// run inlines an operation. The result of a recursive one is a term, whose equation
// with the body is true of the least fixed point, and is stated only when it is needed.
func (t *translator) run(h *heap, op *core.Operation, args []term) val {
	if op.Total {
		return t.of(t.termOf(symbol{name: "call", op: op, typ: op.Returns, sorts: t.sorts.of(op.Returns)}, args...))
	}
	if op.Body == nil {
		return val{missing: always}
	}
	h = t.forReader(h, op.Body)
	body := func() val {
		in := &env{heap: h}
		for i, v := range op.Vars {
			in = in.with(v, t.of(args[i]))
		}
		return t.expr(op.Body, in)
	}
	typ := op.Body.Type()
	result := t.termOf(symbol{name: "call", op: op, number: h.version(), typ: typ, sorts: t.sorts.of(typ).With(nullSort, faultSorts)}, args...)
	return t.once(result, func() val {
		if !t.survey.recursive[op] {
			return body()
		}
		if t.depth == 0 {
			t.Expand(result, unfoldingCost, func() lit {
				fit := always
				for i, v := range op.Vars {
					fit = t.And(fit, t.fitsOrNull(args[i], v.Type))
				}
				return t.Implies(fit, t.identical(result, body()))
			})
		}
		return t.ofAny(result)
	})
}
