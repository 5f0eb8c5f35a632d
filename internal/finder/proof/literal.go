package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// over returns an operation that makes a collection of a type from operands of one type, which may be null.
func (t *translator) over(name string, typ, operand types.Type, args ...term) *operation {
	return &operation{translator: t, symbol: symbol{name: name, typ: typ, operands: [3]types.Type{operand}}, args: args, fit: func() lit {
		return t.And(seq.Map(args, func(x term) lit { return t.fitsOrNull(x, operand) })...)
	}}
}

// make returns the term of such a collection, which describe is asked to describe once.
func (o *operation) make(describe func() val) term {
	return o.once(o.termOf(o.symbol, o.args...), describe).term
}

// listed returns a collection of some values.
func (t *translator) listed(typ types.Collection, elems []term) term {
	o := t.over("listed", typ, typ.Elem, elems...)
	return o.make(func() val {
		var items []term
		if typ.Kind == types.Sequence || typ.Kind == types.Bag {
			items = elems
		}
		return o.computed(never, o.deduplicated(collection{
			items:  items,
			exists: func(passes test) lit { return t.Or(seq.Map(elems, passes)...) },
			size:   func(n logic.Sum) lit { return o.sizeAtMost(n, logic.Int(len(elems))) },
		}))
	})
}

// singleton returns the set of a value, which is empty for null.
func (t *translator) singleton(x term, typ types.Type) term {
	set := types.Collection{Kind: types.Set, Elem: typ}
	return t.Choice(t.Is(x, nullSort), t.listed(set, nil), t.listed(set, []term{t.notNull(x)}))
}

// maxListed is the longest constant range whose elements are listed.
const maxListed = 16

var integers = types.Collection{Kind: types.Sequence, Elem: types.Integer}

// span returns the Sequence of the integers from first to last.
func (t *translator) span(first, last term) term {
	from, to := t.number(first), t.number(last)
	start, isConstant := from.Constant()
	if length, ok := to.Minus(from).Constant(); ok && isConstant && length.Cmp(value.Int(maxListed)) < 0 && first.Sorts == integerSort && last.Sorts == integerSort {
		var elems []term
		for i := value.Int(0); i.Cmp(length) <= 0; i = i.Add(value.Int(1)) {
			elems = append(elems, t.constant(start.Add(i)))
		}
		return t.listed(integers, elems)
	}
	o := t.over("span", integers, types.Integer, first, last)
	o.fit = func() lit { return t.And(t.Is(first, integerSort), t.Is(last, integerSort)) }
	return o.make(func() val {
		within := func(x term) lit {
			return t.And(t.Is(x, integerSort), t.AtMost(from, t.number(x)), t.AtMost(t.number(x), to))
		}
		v := o.computed(never, collection{nullFree: true, element: within, size: func(n logic.Sum) lit {
			return t.If(t.AtMost(from, to), t.SameNumber(n, to.Minus(from).Plus(logic.Int(1))), t.SameNumber(n, logic.Sum{}))
		}})
		o.know(v.term, func() lit {
			return t.Implies(t.AtMost(from, to), t.And(t.holdsElement(v.term, first), t.holdsElement(v.term, last)))
		})
		if t.depth == 0 {
			t.ForAll(always, logic.Range{Sorts: integerSort}, invariantCost, func(x term) lit {
				return t.Implies(t.And(t.Is(v.term, collectionSorts), within(x)), t.holdsElement(v.term, x))
			})
		}
		return v
	})
}

func (t *translator) collectionLiteral(e *core.Collection, in *env) val {
	typ := types.Collection{Kind: e.Kind, Elem: types.Element(e.T)}
	if !slices.ContainsFunc(e.Items, func(item core.Item) bool { return item.Last != nil }) {
		elems := seq.Map(e.Items, func(item core.Item) val { return t.expr(item.First, in) })
		return t.strict(elems, allNulls, func(args []term) val { return t.of(t.listed(typ, args)) })
	}
	list := types.Collection{Kind: types.Sequence, Elem: typ.Elem}
	runs := seq.Map(e.Items, func(item core.Item) val { return t.item(item, list, in) })
	return t.strict(runs, allNulls, func(args []term) val {
		o := t.over("joined", typ, list, args...)
		return t.of(o.make(func() val { return o.joined(args...) }))
	})
}

// item returns the Sequence of the elements that an item of a collection literal gives.
func (t *translator) item(item core.Item, list types.Collection, in *env) val {
	if item.Last == nil {
		return t.strict(t.exprs(in, item.First), allNulls, func(args []term) val { return t.of(t.listed(list, args)) })
	}
	v := t.strict(t.exprs(in, item.First, item.Last), noNulls, func(args []term) val {
		return t.unless(never, t.Or(t.isUnlimited(args[0]), t.isUnlimited(args[1])), t.of(t.span(args[0], args[1])))
	})
	if item.NullIfUndefined {
		return t.fallBack(v, t.of(t.listed(list, []term{t.null})))
	}
	return v
}
