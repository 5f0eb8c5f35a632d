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
func (t *translator) call(op *core.Operation, args []term) val {
	if op.Owner == nil {
		return t.run(op, args)
	}
	receivers := map[*core.Operation]logic.Sorts{}
	for _, class := range op.Owner.Concrete {
		receivers[op.For(class)] = receivers[op.For(class)].With(t.sorts.of(class).Meet(t.sorts.direct[class]))
	}
	v := val{invalid: always}
	for _, variant := range op.Variants() {
		if applies := t.is(args[0], receivers[variant]); applies == never || receivers[variant] == "" {
			continue
		} else if v.invalid == always {
			v = t.run(variant, args)
		} else {
			v = t.choose(applies, t.run(variant, args), v)
		}
	}
	return v
}

// run inlines an operation. The result of a recursive one is a term, whose equation
// with the body is true of the least fixed point, and is stated only when it is needed.
func (t *translator) run(op *core.Operation, args []term) val {
	if op.Body == nil {
		return val{missing: always}
	}
	body := func() val {
		var in *env
		for i, v := range op.Vars {
			in = in.with(v, t.of(args[i]))
		}
		return t.expr(op.Body, in)
	}
	typ := op.Body.Type()
	result := t.termOf(symbol{name: "call", op: op, typ: typ, sorts: t.sorts.of(typ).With(nullSort, faultSorts)}, args...)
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
