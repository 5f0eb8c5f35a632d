package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// EachBinding calls visit with env extended by every way to bind vars to elems,
// until visit returns false. It reports whether it got through.
func EachBinding(vars []*core.Var, elems []value.Value, env *Env, visit func(*Env) bool) bool {
	if len(vars) == 0 {
		return visit(env)
	}
	for _, elem := range elems {
		if !EachBinding(vars[1:], elems, env.With(vars[0], elem), visit) {
			return false
		}
	}
	return true
}

func (ev *Evaluator) loop(e *core.Loop, env *Env) value.Value {
	from := ev.eval(e.Source, env)
	source, ok := from.(collection)
	if !ok {
		return worst(from, value.Invalid)
	}
	if len(source.Elems) >= large && ev.memo.facts(e).bodyClosed {
		return ev.memo.applied(e, source, func() value.Value { return ev.loopOver(e, source, env) })
	}
	return ev.loopOver(e, source, env)
}

func (ev *Evaluator) loopOver(e *core.Loop, source collection, env *Env) value.Value {
	switch e.Op.ID {
	case library.ForAll:
		return ev.quantify(e, source, env, value.False)
	case library.Exists:
		return ev.quantify(e, source, env, value.True)
	case library.Closure, library.ClosureWithNull:
		return ev.closure(e, source, env)
	}

	takesNull := e.Op.ID != library.SortedBy && e.Op.Params[0] != types.Boolean
	var bodies values
	var fault value.Value
	EachBinding(e.Vars, source.Elems, env, func(env *Env) bool {
		body := ev.eval(e.Body, env)
		if spoils(body) || isNull(body) && !takesNull {
			fault = worst(fault, worst(body, value.Invalid))
		}
		bodies = append(bodies, body)
		return !value.Missing(fault)
	})
	if fault != nil {
		return fault
	}
	if ev.Orders.Listens() {
		return ev.combineInOrder(e.Op.ID, source, bodies)
	}
	return combine(e.Op.ID, source, bodies)
}

// combine gives the result of an iterator from the body's value for each element.
func combine(id library.ID, source collection, bodies values) value.Value {
	kind := library.LoopKind(id, source.Kind)
	where := func(wanted value.Value) values {
		var kept values
		for i, body := range bodies {
			if body == wanted {
				kept = append(kept, source.Elems[i%len(source.Elems)])
			}
		}
		return kept
	}
	switch id {
	case library.Select:
		return &value.Collection{Kind: kind, Elems: where(value.True)}
	case library.Reject:
		return &value.Collection{Kind: kind, Elems: where(value.False)}
	case library.One:
		return value.Bool(len(where(value.True)) == 1)
	case library.AnyOf:
		return append(where(value.True), value.Invalid)[0]
	case library.IsUnique:
		return value.Bool(len(tally(bodies)) == len(bodies))
	case library.Collect, library.CollectOnce:
		return newCollection(kind, flatten(bodies, id == library.Collect))
	case library.CollectNested:
		return newCollection(kind, bodies)
	case library.Relate:
		return relate(source, bodies)
	}
	places := make([]int, len(bodies))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(i, j int) int { return order(bodies[i], bodies[j]) })
	sorted := seq.Map(places, func(place int) value.Value { return source.Elems[place] })
	return &value.Collection{Kind: kind, Elems: sorted}
}

// quantify is exists if decisive is true, and forAll if it is false.
func (ev *Evaluator) quantify(e *core.Loop, source collection, env *Env, decisive value.Value) value.Value {
	result := not(decisive)
	EachBinding(e.Vars, source.Elems, env, func(env *Env) bool {
		body := ev.eval(e.Body, env)
		if body == decisive {
			result = decisive
			return false
		}
		result = worst(result, body)
		return !ev.stopped
	})
	return result
}

// closure visits depth first. An invalid body does not end the visit, since a
// missing one further on would outweigh it.
func (ev *Evaluator) closure(e *core.Loop, source collection, env *Env) value.Value {
	var reached, stack values
	var fault value.Value
	seen := map[value.Key]bool{}
	reach := func(v value.Value) (isNew bool) {
		key := value.KeyOf(v)
		if seen[key] {
			return false
		}
		seen[key], reached = true, append(reached, v)
		return true
	}
	expand := func(v value.Value) {
		next := ev.eval(e.Body, env.With(e.Vars[0], v))
		if spoils(next) {
			fault = worst(fault, next)
			return
		}
		if source.Kind.Ordered() && ev.Orders.Listens() {
			next = ev.arranged(next, false)
		}
		for _, successor := range slices.Backward(flatten(values{next}, false)) {
			if !isNull(successor) || e.Op.ID == library.ClosureWithNull {
				stack = append(stack, successor)
			}
		}
	}
	if e.Op.ID == library.ClosureWithNull {
		for _, v := range source.Elems {
			reach(v)
		}
		for _, v := range slices.Backward(reached) {
			expand(v)
		}
	} else {
		stack = slices.Clone(source.Elems)
		slices.Reverse(stack)
	}
	for len(stack) > 0 && !value.Missing(fault) {
		if len(seen) > value.MaxElements/4 {
			return value.TooLarge
		}
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if reach(v) {
			expand(v)
		}
	}
	if fault != nil {
		return fault
	}
	return newCollection(library.LoopKind(library.Closure, source.Kind), reached)
}

func (ev *Evaluator) iterate(e *core.Iterate, env *Env) value.Value {
	operands, fault := ev.operands([]core.Expr{e.Source, e.Init}, env)
	source, ok := operands[0].(collection)
	if fault != nil || !ok {
		return worst(fault, value.Invalid)
	}
	acc := operands[1]
	for _, elem := range ev.visited(e, source, acc, env) {
		acc = ev.eval(e.Body, env.With(e.Var, elem).With(e.Acc, acc))
		if spoils(acc) {
			break
		}
	}
	return acc
}
