package proof

import (
	"strconv"

	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An iteration is one use of an iterator.
type iteration struct {
	*translator
	e      *core.Loop
	source term
	in     *env
	bodies map[atDepth[term]]val
}

// body returns the value of the body for an element, if there is one variable.
func (it *iteration) body(x term) val {
	key := atDepth[term]{x, it.depth}
	v, known := it.bodies[key]
	if !known {
		v = it.expr(it.e.Body, it.in.with(it.e.Vars[0], it.of(x)))
		it.bodies[key] = v
	}
	return v
}

// someBody returns whether a literal of the body's value holds for some binding of the variables.
func (it *iteration) someBody(pick func(val) lit) lit {
	if len(it.e.Vars) == 1 {
		return it.exists(it.source, func(x term) lit { return pick(it.body(x)) })
	}
	var bind func(vars []*core.Var, in *env) lit
	bind = func(vars []*core.Var, in *env) lit {
		if len(vars) == 0 {
			return pick(it.expr(it.e.Body, in))
		}
		return it.exists(it.source, func(x term) lit { return bind(vars[1:], in.with(vars[0], it.of(x))) })
	}
	return bind(it.e.Vars, it.in)
}

func isMissing(v val) lit { return v.missing }
func isInvalid(v val) lit { return v.invalid }
func isNull(v val) lit    { return v.null }

func isClosure(e *core.Loop) bool {
	return e.Op.ID == library.Closure || e.Op.ID == library.ClosureWithNull
}

func (t *translator) loop(e *core.Loop, source term, in *env) val {
	it := &iteration{t, e, source, in, map[atDepth[term]]val{}}
	switch e.Op.ID {
	case library.ForAll:
		return it.quantify(val.not).not()
	case library.Exists:
		return it.quantify(func(v val) val { return v })
	}
	o := t.iterator(e, e.Op.ID, e.Vars, e.Body, in, source)
	return t.once(t.termOf(o.symbol, source), func() val {
		if isClosure(e) {
			return it.closure(o)
		}
		missing, invalid := it.someBody(isMissing), it.someBody(func(v val) lit {
			if e.Op.ID == library.SortedBy || e.Op.Params[0] == types.Boolean {
				return t.Or(v.invalid, v.null)
			}
			return v.invalid
		})
		typed := o.fit
		o.fit = func() lit { return t.And(typed(), missing.Not(), invalid.Not()) }
		return t.unless(missing, invalid, it.combine(o))
	})
}

// quantify is exists, of the body as it is read.
func (it *iteration) quantify(read func(val) val) val {
	yes, no := it.someBody(func(v val) lit { return read(v).yes }), it.someBody(func(v val) lit { return read(v).no.Not() }).Not()
	return it.undecided(yes, no, it.someBody(isMissing), it.someBody(isInvalid), it.someBody(isNull))
}

// iterator returns the operation of an iterator. Its symbol has the value of the body for generic elements, and so all that the body reads.
func (t *translator) iterator(e core.Expr, id library.ID, vars []*core.Var, body core.Expr, in *env, args ...term) *operation {
	operands := core.Children(e)
	s := symbol{name: "iterator", id: id, typ: e.Type(), number: t.depth, body: t.genericBody(vars, body, in)}
	for i := range args {
		s.operands[i] = operands[i].Type()
	}
	s.text = strconv.Itoa(len(vars))
	o := t.newOperation(s, args, func(i int) bool { return i > 0 })
	typed := o.fit
	o.fit = func() lit {
		fit := typed()
		for _, v := range core.FreeVars(e) {
			if x := in.lookUp(v); x.term != nil {
				fit = t.And(fit, t.Or(t.faulty(x), t.fitsOrNull(x.term, v.Type)))
			}
		}
		return fit
	}
	return o
}

func (t *translator) genericBody(vars []*core.Var, body core.Expr, in *env) val {
	if len(vars) == 0 {
		return t.expr(body, in)
	}
	return generically(t, vars[0].Type, t.sorts.of(vars[0].Type).With(nullSort), func(x term) val {
		return t.genericBody(vars[1:], body, in.with(vars[0], t.of(x)))
	})
}

// combine gives the result of an iterator whose body is never faulty.
func (it *iteration) combine(o *operation) val {
	selects := func(x term) lit { return it.body(x).yes }
	value := func(x term) term { return it.asTerm(it.body(x)) }
	sameSize := func(n logic.Sum) lit { return it.SameNumber(n, it.sizeOf(it.source)) }
	twice := func(pass pairTest) lit {
		return it.existsTwice(it.source, func(x, y term) lit { return pass(value(x), value(y)) })
	}
	switch id := it.e.Op.ID; id {
	case library.Select:
		return o.computed(never, o.filtered(selects))
	case library.Reject:
		return o.computed(never, o.filtered(func(x term) lit { return it.body(x).no }))
	case library.AnyOf:
		return o.element(it.exists(it.source, selects).Not(), selects)
	case library.One:
		if len(it.e.Vars) > 1 {
			return o.defined()
		}
		o.symbol.id, o.symbol.typ = library.Select, o.symbol.operands[0]
		return boolean(it.SameNumber(it.sizeOf(o.computed(never, o.filtered(selects)).term), logic.Int(1)))
	case library.IsUnique:
		clash := it.existsTwice(it.source, func(x, y term) lit { return it.oclEqual(value(x), value(y)) })
		return boolean(it.And(clash.Not(), it.Or(it.hasSort(it.source, uniqueSorts), it.notEmpty(it.source).Not(), o.defined().yes)))
	case library.CollectNested:
		return o.computed(never, collection{size: sameSize, twice: twice, exists: func(passes test) lit {
			return it.exists(it.source, func(x term) lit { return passes(value(x)) })
		}})
	case library.Collect, library.CollectOnce:
		c := collection{exists: func(passes test) lit {
			return it.exists(it.source, func(x term) lit { return it.spread(value(x), id == library.Collect, passes) })
		}}
		if !it.sorts.of(it.e.Body.Type()).Overlaps(collectionSorts) {
			c.size, c.twice = sameSize, twice
		}
		return o.computed(never, c)
	}
	c := o.filtered(anyValue) // sorting
	c.size = sameSize
	return o.computed(never, c)
}
