package proof

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An env binds variables, and says which state is read, and which @pre reads.
type env struct {
	v          *core.Var
	value      val
	outer      *env
	heap, past *heap
}

func (e *env) with(v *core.Var, x val) *env { return &env{v, x, e, e.heap, e.past} }

func (e *env) lookUp(v *core.Var) val {
	for e.v != v {
		e = e.outer
	}
	return e.value
}

// nodeCost is the work of translating a node, in the steps of a circuit.
const nodeCost = 6

func (t *translator) expr(e core.Expr, in *env) val {
	t.Spend(nodeCost)
	switch e := e.(type) {
	case *core.Const:
		return t.literal(e.Value)
	case *core.Ref:
		return in.lookUp(e.Var)
	case *core.Let:
		return t.expr(e.Body, in.with(e.Var, t.expr(e.Init, in)))
	case *core.If:
		return t.conditional(e, in)
	case *core.Fallback:
		x := t.expr(e.X, in)
		return t.fallBack(x, t.literal(e.Else))
	case *core.Navigate:
		return t.strict(t.exprs(in, e.Source), noNulls, func(args []term) val { return t.navigate(in.heap, args[0], e) })
	case *core.Part:
		return t.strict(t.exprs(in, e.Source), noNulls, func(args []term) val { return t.of(t.part(args[0], e.Name)) })
	case *core.Tuple:
		return t.strict(t.exprs(in, e.Parts...), allNulls, func(args []term) val { return t.of(t.tuple(e.T.(*types.Tuple), args)) })
	case *core.Collection:
		return t.collectionLiteral(e, in)
	case *core.Call:
		takesNull := func(i int) bool { return i > 0 || e.Op.Owner == nil }
		return t.strict(t.exprs(in, e.Args...), takesNull, func(args []term) val { return t.call(in.heap, e.Op, args) })
	case *core.Builtin:
		if e.Op.Total {
			return t.total(e, in)
		}
		return t.strict(t.exprs(in, e.Args...), e.Op.TakesNull, func(args []term) val { return t.builtin(in.heap, e, args) })
	case *core.Loop:
		return t.strict(t.exprs(in, e.Source), noNulls, func(args []term) val { return t.loop(e, args[0], in) })
	case *core.Iterate:
		return t.strict(t.exprs(in, e.Source, e.Init), func(i int) bool { return i == 1 }, func(args []term) val { return t.iterate(e, args[0], args[1], in) })
	case *core.AtPre:
		return t.atPre(e, in)
	}
	return t.strict(t.exprs(in, e.(*core.IsNew).X), noNulls, func(args []term) val {
		return t.unless(never, t.hasSort(args[0], t.sorts.objects).Not(), boolean(t.isAlive(in.past, args[0]).Not()))
	})
}

func (t *translator) exprs(in *env, list ...core.Expr) []val {
	return seq.Map(list, func(e core.Expr) val { return t.expr(e, in) })
}

func noNulls(int) bool  { return false }
func allNulls(int) bool { return true }

// strict applies an operation that is missing if an operand is, and otherwise invalid if one is, or is a null that it does not take.
func (t *translator) strict(operands []val, takesNull func(i int) bool, op func(args []term) val) val {
	missing, invalid, args := never, never, make([]term, len(operands))
	for i, v := range operands {
		missing, invalid, args[i] = t.Or(missing, v.missing), t.Or(invalid, v.invalid), t.asTerm(v)
		if !takesNull(i) {
			invalid, args[i] = t.Or(invalid, v.null), t.notNull(args[i])
		}
		if args[i] == t.null && !takesNull(i) {
			invalid = always
		}
	}
	if t.Or(missing, invalid) == always {
		return val{missing: missing, invalid: missing.Not()}
	}
	return t.unless(missing, invalid, op(args))
}

func (t *translator) conditional(e *core.If, in *env) val {
	cond := t.expr(e.Cond, in)
	var v val
	switch {
	case cond.no == never:
		v = t.expr(e.Then, in)
	case cond.yes == never:
		v = t.expr(e.Else, in)
	default:
		v = t.choose(cond.yes, t.expr(e.Then, in), t.expr(e.Else, in))
	}
	return t.unless(cond.missing, t.Or(cond.invalid, cond.null), v)
}

// fallBack returns x, or otherwise where x is null or invalid.
func (t *translator) fallBack(x, otherwise val) val {
	undefined := t.Or(x.null, x.invalid)
	if undefined == never {
		return x
	}
	either := func(own, other lit) lit { return t.Or(own, t.And(undefined, other)) }
	v := val{
		missing: either(x.missing, otherwise.missing), invalid: either(never, otherwise.invalid), null: either(never, otherwise.null),
		yes: either(x.yes, otherwise.yes), no: either(x.no, otherwise.no),
	}
	switch isBoolean := func(v val) bool {
		return v.term == nil || v.term.Sorts.Without(faultSorts).Without(nullSort).Within(booleanSorts)
	}; {
	case !isBoolean(x) || !isBoolean(otherwise):
		v.term = t.Choice(undefined, t.asTerm(otherwise), t.notNull(t.asTerm(x)))
	case v.missing == never && otherwise.no == always:
		return boolean(x.yes)
	case v.missing == never && otherwise.yes == always:
		return boolean(x.no.Not())
	}
	return v
}

// total translates the operations that see null and invalid operands.
func (t *translator) total(e *core.Builtin, in *env) val {
	left := t.expr(e.Args[0], in)
	switch e.Op.ID {
	case library.Not:
		return left.not()
	case library.And:
		return t.and(left, func() val { return t.expr(e.Args[1], in) })
	case library.Or:
		return t.and(left.not(), func() val { return t.expr(e.Args[1], in).not() }).not()
	case library.Implies:
		return t.and(left, func() val { return t.expr(e.Args[1], in).not() }).not()
	case library.Xor:
		right := t.expr(e.Args[1], in)
		yes, no := t.Or(t.And(left.yes, right.no), t.And(left.no, right.yes)), t.Or(t.And(left.yes, right.yes), t.And(left.no, right.no))
		return t.undecided(yes, no, t.Or(left.missing, right.missing), t.Or(left.invalid, right.invalid), t.Or(left.null, right.null))
	case library.IsInvalid:
		return t.unless(left.missing, never, boolean(left.invalid))
	}
	undefined := t.unless(left.missing, never, boolean(t.Or(left.null, left.invalid)))
	if e.Op.ID == library.IsDefined {
		return undefined.not()
	}
	return undefined
}

func (t *translator) and(left val, rest func() val) val {
	if left.no == always {
		return boolean(never)
	}
	right := rest()
	return t.undecided(t.And(left.yes, right.yes), t.Or(left.no, right.no), t.Or(left.missing, right.missing), t.Or(left.invalid, right.invalid), t.Or(left.null, right.null))
}
