package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file reads the features of the target as they are when the run has ended.

// valuesOf returns the shape of the values of a feature.
func (t *target) valuesOf(f *types.Feature) atl.Shape {
	switch {
	case f.Target() != nil:
		return t.shapeOf(f.Target())
	case types.Is[*types.Enum](f.Elem):
		return atl.Of(types.String)
	case f.Elem == types.Real:
		return atl.Of(types.Real)
	}
	return t.ShapeOf(f.Elem, false)
}

// held returns the sequence of what a feature of the object that an output has made holds in the end. before is what it starts with.
func (t *target) held(out *output, x term, f *types.Feature, before term) term {
	shape := atl.CollectionOf(types.Sequence, t.valuesOf(f))
	if what := t.unsure(out, f); what != "" {
		return t.unknown(what, shape)
	}
	feeds := t.feeds(out, x, f)
	for i, fed := range feeds {
		later := slices.ContainsFunc(feeds[i+1:], func(other feed) bool { return other.link.in == fed.link.in && other.link.binding == nil })
		t.guessesOrder = t.guessesOrder || len(feeds) > 1 && (!fed.link.in.matched() || later || fed.link.feature != f && fed.link.in == out.rule)
	}
	all := joined(append([]term{before}, seq.Map(feeds, func(fed feed) term { return fed.all() })...)...)
	inOneTurn := seq.All(feeds, func(fed feed) bool { return fed.link.feature == f && (fed.link.binding != nil || fed.link.ownsOwner) }) &&
		len(seq.Filter(feeds, func(fed feed) bool { return fed.link.binding == nil && fed.link.repeats })) < 2
	return atl.Share("held", all, func(all term) term {
		switch {
		case core.IsEmptyLiteral(all.Expr), f.Mult.Many() && !holdsEachOnce(f), !f.Mult.Many() && inOneTurn:
			return all
		case !f.Mult.Many(): // The last counts, and which that is matters only if they differ.
			return atl.Choose(core.Apply(library.Less, core.Apply(library.Size, t.distinct(all).Expr), core.Integer(2+len(core.Children(before.Expr)), f.Pos)), all,
				t.unknown("which statement sets "+f.String()+" last", shape))
		case !all.Shape.Elem().Can(isAnonymous):
			return t.distinct(all)
		}
		return atl.Choose(allDifferent(all), all, t.unknown("whether two objects that a lazy or called rule makes for the same arguments are one", shape))
	})
}

// initial returns the sequence of what a feature of a new object starts with.
func (t *target) initial(f *types.Feature) term {
	switch v := t.attributes.Unset(f).(type) {
	case nil:
		return emptyList()
	case value.Literal:
		return atl.LiteralOf(types.Sequence, atl.Text(t.attributes.Literals(v.Enum)[v.Index]))
	default:
		return atl.LiteralOf(types.Sequence, term{Expr: core.Constant(v, f.Elem, f.Pos), Shape: t.valuesOf(f)})
	}
}

// inSource returns the sequence of what a feature of a source object holds, for refining mode. It is unknown for a reference that a link can change.
func (t *target) inSource(x term, f *types.Feature) term {
	if f.Target() != nil && (t.drops() || slices.ContainsFunc(t.links, func(l *link) bool {
		return f.Opposite != nil && (l.feature == f || l.feature == f.Opposite) || moves(f) && moves(l.feature) && l.value.Shape.Leaves().Can(types.Is[*types.Class])
	})) {
		return t.unknown("what refining mode takes out of "+f.String(), atl.CollectionOf(types.Sequence, t.valuesOf(f)))
	}
	read, shape := core.Read(rewrite.Cast(x.Expr, f.Owner), f), t.ShapeOf(f.Elem, false)
	if f.Mult.Many() {
		shape = atl.CollectionOf(f.Kind, shape)
	}
	all := defined(t.env.Flat(term{Expr: read, Shape: shape.OrNull(!f.Mult.Many())}))
	if types.Is[*types.Enum](f.Elem) {
		return mapped(all, func(x term) term { return t.env.Spelt(f.Pos, x) })
	}
	return all
}

// navigate returns what a feature of the object of an identity holds in the end: a sequence if it is many-valued.
func (t *target) navigate(x term, f *types.Feature) term {
	shape := t.valuesOf(f).OrNull(true)
	if f.Mult.Many() {
		shape = atl.CollectionOf(types.Sequence, t.valuesOf(f))
	}
	op := t.readers[f]
	if op == nil {
		op = t.NewOperation(f.Owner.Name+"$"+f.Name, f.Pos)
		v, self := atl.Variable("self", atl.Stand(t.shapeOf(f.Owner)))
		result := func(list term) term {
			if f.Mult.Many() {
				return list
			}
			return t.last(list)
		}
		body := t.byMaker(self, f.Owner, func(out *output) term {
			if t.refines(out) {
				return result(t.held(out, self, f, t.inSource(self, f)))
			}
			return result(t.held(out, self, f, t.initial(f)))
		}, func() term { return result(t.inSource(self, f)) })
		op.Vars, op.Returns = []*core.Var{v}, shape.Static()
		op.Body, t.readers[f] = rewrite.Cast(atl.Plain(body.Expr), op.Returns), op
	}
	return term{Expr: op.Call(f.Pos, rewrite.Cast(x.Expr, op.Vars[0].Type)), Shape: shape}
}

// last returns the last element of a sequence, or OclUndefined. It builds no sequence for a single value.
func (t *target) last(list term) term {
	elem := list.Shape.Elem()
	var single func(e core.Expr) core.Expr
	single = func(e core.Expr) core.Expr {
		switch e := atl.Unconverted(e).(type) {
		case *core.Collection:
			if len(e.Items) == 0 {
				return atl.Undefined.Expr
			} else if len(e.Items) == 1 && e.Items[0].Last == nil {
				return e.Items[0].First
			}
		case *core.Let:
			if body := single(e.Body); body != nil {
				return bindIn(e.Var, e.Init, body)
			}
		case *core.Builtin:
			if e.Op.ID == library.AsType {
				return single(e.Args[0])
			}
			if e.Op.ID == library.IncludingAll && single(e.Args[0]) != nil && single(e.Args[1]) != nil {
				return orElse(single(e.Args[1]), single(e.Args[0]))
			}
		case *core.Loop:
			from, v := single(e.Source), e.Vars[0]
			present := core.Apply(library.NotEqual, v.Use(e.At), atl.Undefined.Expr)
			switch {
			case from != nil && e.Op.ID == library.Select:
				return bindIn(v, from, rewrite.If(rewrite.And(present, e.Body), v.Use(e.At), atl.Undefined.Expr))
			case from != nil && e.Op.ID == library.CollectNested:
				return bindIn(v, from, rewrite.If(present, e.Body, atl.Undefined.Expr))
			}
		}
		return nil
	}
	if x := single(atl.Plain(list.Expr)); x != nil {
		return term{Expr: x, Shape: elem.OrNull(true)}
	}
	return t.env.Apply("last", list)
}

// orElse returns x, or otherwise where that is null.
func orElse(x, otherwise core.Expr) core.Expr {
	v := &core.Var{Name: "value", Type: x.Type()}
	return bindIn(v, x, rewrite.If(core.Apply(library.Equal, v.Use(x.Pos()), atl.Undefined.Expr), otherwise, v.Use(x.Pos())))
}

// read is navigate for a postcondition.
func (t *target) read(x term, f *types.Feature) term {
	if f.Derived {
		return t.unknown("the derived feature "+f.String()+", in a postcondition", t.heldIn(t.env, x.Shape.Alts[0].(*atl.Element), f))
	}
	seen := func(x term) term {
		if types.Is[*types.Enum](f.Elem) {
			return t.AsLiteral(x)
		}
		return t.Boxed(t.object(x), t.attributes.Box(f))
	}
	held := t.navigate(t.identity(x), f)
	if f.Mult.Many() {
		return mapped(held, seen)
	}
	return seen(held)
}

// container returns the identity of the object that contains that of another in the end, or OclUndefined.
func (t *target) container(x term) term {
	shape := t.shapeOf(types.Any).OrNull(true)
	kept := func() term { return t.unknown("what contains an object in refining mode", shape) }
	return t.byMaker(x, types.Any, func(out *output) term {
		if out.rule == nil || t.refines(out) || len(t.reflective) > 0 {
			return t.unknown("what contains an object of the target", shape)
		}
		var lists []term
		for _, l := range t.links {
			switch f := l.feature; {
			case f.Containment && t.canHold(l, out):
				lists = append(lists, t.inverse(l, out, x).all())
			case f.Opposite != nil && f.Opposite.Containment && out.element.Class.Is(f.Owner):
				lists = append(lists, t.held(out, x, f, emptyList()))
			}
		}
		return t.last(joined(lists...))
	}, kept)
}
