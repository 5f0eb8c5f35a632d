package expr

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An env is what an expression is evaluated in.
type env struct {
	heap  *heap.Heap
	entry *heap.Heap // where the running step was entered; nil outside one
	vars  *binding
}

type binding struct {
	v     *core.Var
	value *sym.Value
	outer *binding
}

func (in env) with(v *core.Var, x *sym.Value) env {
	return env{in.heap, in.entry, &binding{v, x, in.vars}}
}

func (in env) withAll(vars []*core.Var, values []*sym.Value) env {
	for i, v := range vars {
		in = in.with(v, values[i])
	}
	return in
}

func (in env) lookup(v *core.Var) *sym.Value {
	b := in.vars
	for b.v != v {
		b = b.outer
	}
	return b.value
}

// maxNesting bounds how deep evaluation nests, through all calls, so that it stays within Go's stack.
const maxNesting = 300_000

func (e *Evaluator) eval(x core.Expr, in env) *sym.Value {
	e.sym.Spend(4)
	if e.nesting > maxNesting {
		return e.sym.CutOff(e.sym.Null, yes, value.TooLarge)
	}
	e.nesting++
	result := e.node(x, in)
	e.nesting--
	return result
}

func (e *Evaluator) evalAll(list []core.Expr, in env) []*sym.Value {
	return seq.Map(list, func(x core.Expr) *sym.Value { return e.eval(x, in) })
}

func (e *Evaluator) node(x core.Expr, in env) *sym.Value {
	switch x := x.(type) {
	case *core.Const:
		return e.sym.Constant(x.Value)
	case *core.Ref:
		return in.lookup(x.Var)
	case *core.Let:
		return e.eval(x.Body, in.with(x.Var, e.eval(x.Init, in)))
	case *core.If:
		return e.conditional(x, in)
	case *core.Fallback:
		return e.sym.Fallback(e.eval(x.X, in), e.sym.Constant(x.Else))
	case *core.Navigate:
		return e.navigate(navigation{e.eval(x.Source, in), x.Feature, x.All, in.heap})
	case *core.Part:
		return sym.On(e.sym, e.eval(x.Source, in), func(t *sym.Tuple) *sym.Value { return t.Parts[slices.Index(t.Names, x.Name)] })
	case *core.Tuple:
		return e.sym.Strict(e.evalAll(x.Parts, in), sym.Always, func(parts []*sym.Value) *sym.Value {
			return sym.Of(&sym.Tuple{Names: x.T.(*types.Tuple).Names(), Parts: parts})
		})
	case *core.Collection:
		return e.literal(x, in)
	case *core.Call:
		return e.call(x, in)
	case *core.Builtin:
		if v := e.separated(x, in); v != nil {
			return v
		}
		return e.builtin(x, in)
	case *core.Loop:
		return e.memoised(x, in, func() *sym.Value {
			return sym.On(e.sym, e.eval(x.Source, in), func(c *sym.Collection) *sym.Value { return e.loop(x, c, in) })
		})
	case *core.Iterate:
		return e.memoised(x, in, func() *sym.Value { return e.iterate(x, in) })
	case *core.AtPre:
		return e.atPre(x, in)
	case *core.IsNew:
		return e.isNew(x, in)
	}
	panic("expr: unknown kind of expression")
}

// A navigation reads a feature of a value in a heap.
type navigation struct {
	source  *sym.Value
	feature *types.Feature
	all     bool
	heap    *heap.Heap
}

// navigate remembers only what is costly, which is to merge the collections of several candidates.
func (e *Evaluator) navigate(n navigation) *sym.Value {
	if known := e.navigations[n]; known != nil {
		return known
	}
	candidates := 0
	result := sym.On(e.sym, n.source, func(a sym.Atoms) *sym.Value {
		candidates = len(a)
		return e.sym.EachAtom(a, func(id int32) *sym.Value { return n.heap.Navigate(e.state.SlotOf(id), n.feature, n.all) })
	})
	if candidates > 1 && n.feature.Mult.Many() {
		e.navigations[n] = result
	}
	return result
}

func (e *Evaluator) conditional(x *core.If, in env) *sym.Value {
	cond := e.eval(x.Cond, in)
	t := cond.Truth()
	branches := []sym.Guarded{{When: e.sym.Or(cond.Null, cond.Invalid), Value: e.sym.Invalid}, {When: cond.Cut, Value: e.sym.Cut}}
	if t.True != no {
		branches = append(branches, sym.Guarded{When: t.True, Value: e.eval(x.Then, in)})
	}
	if t.False != no {
		branches = append(branches, sym.Guarded{When: t.False, Value: e.eval(x.Else, in)})
	}
	return e.sym.Merge(branches...)
}

func (e *Evaluator) literal(x *core.Collection, in env) *sym.Value {
	items := make([]*sym.Value, len(x.Items))
	for i, item := range x.Items {
		items[i] = e.eval(item.First, in)
		if item.Last == nil {
			continue
		}
		items[i] = e.sym.RangeOf(items[i], e.eval(item.Last, in), e.depth)
		if item.NullIfUndefined {
			items[i] = e.sym.Fallback(items[i], sym.Of(sym.Single(yes, e.sym.Null).Collection))
		}
	}
	return e.sym.Strict(items, func(i int) bool { return x.Items[i].Last == nil }, func(items []*sym.Value) *sym.Value {
		pieces := make([]sym.Piece, len(items))
		for i, item := range items {
			pieces[i] = sym.Single(yes, item)
			if x.Items[i].Last != nil {
				pieces[i].Collection = sym.The[*sym.Collection](item)
			}
		}
		if len(pieces) == 1 && x.Items[0].Last != nil { // a range has no repeats
			return sym.Of(e.sym.MapElements(pieces[0].Collection, x.Kind, func(_ int, elem sym.Guarded) sym.Guarded { return elem }))
		}
		return sym.Of(e.sym.Join(x.Kind, pieces, nil))
	})
}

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
		return e.sym.Undecided(sym.Truth{True: e.sym.And(both, differ), False: e.sym.And(both, differ.Not())}, yes, []sym.Guarded{{When: yes, Value: left}, {When: yes, Value: right}})
	}
	// The others are a conjunction, with some negations.
	if x.Op.ID == library.Or {
		left = sym.Negation(left)
	}
	operands := []sym.Guarded{{When: yes, Value: left}}
	if left.Truth().False != yes {
		right := e.eval(x.Args[1], in)
		if x.Op.ID != library.And {
			right = sym.Negation(right)
		}
		operands = append(operands, sym.Guarded{When: yes, Value: right})
	}
	if x.Op.ID == library.And {
		return e.sym.Conjunction(operands)
	}
	return sym.Negation(e.sym.Conjunction(operands))
}
