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

// A feed is one way in which a feature of an object gets values.
type feed struct {
	link *link
	// surely returns whether it is sure to leave the feature with a value, and all lists the values that it leaves.
	surely func() core.Expr
	all    func() term
}

// A loss returns whether a link to a value is taken away.
type loss func(l *link, x term) core.Expr

func notEmpty(list term) core.Expr { return exists(list, func(term) core.Expr { return rewrite.True }) }

// stored returns the sequence of what a link puts in its feature.
func (t *target) stored(l *link) term { return t.storing(l, false) }

// offered is stored, but for a looser condition it does not ask whether a source object passes the filter of a rule.
func (t *target) offered(l *link) term { return t.storing(l, t.loosely) }

func (t *target) storing(l *link, unfiltered bool) term {
	f, given := l.feature, l.given(t.env)
	if enum, ok := f.Elem.(*types.Enum); ok {
		return mapped(given, func(x term) term { return t.textOf(enum, t.env.Spelt(l.name.Pos, x)) })
	}
	if f.Target() == nil {
		fitting := given.Shape.Elem().Only(func(alt types.Type) bool { return t.takes(f, alt, false) })
		return mapped(holding(given, fitting), func(x term) term {
			if f.Elem == types.Real {
				return atl.AsReal(atl.Unboxed(x))
			}
			return atl.Unboxed(x)
		})
	}
	fits := func(alt types.Type) bool {
		if e, made := alt.(*atl.Element); made {
			return e.Class.Is(f.Target()) && l.owner.Shape.Can(func(owner types.Type) bool { return owner.(*atl.Element).Model == e.Model })
		}
		return t.module.module.Refining && types.Conforms(alt, f.Target())
	}
	shape, spreads := given.Shape.Elem().Only(fits), false
	kept := filtered(given, func(x term) core.Expr {
		ways := []core.Expr{atl.IsOneOf(x, fits)}
		for _, r := range t.resolvers(l, x) {
			if e := r.first(); e != nil && fits(e) {
				ways, spreads = append(ways, r.applies), spreads || !t.standsFor(e)
				shape = shape.Join(x.Shape.Only(instanceOf(r.rule.classes[0])))
			}
		}
		return rewrite.Or(ways...)
	})
	if spreads { // A tuple, or an object whose first output is a distinct foreach, resolves to others than itself.
		all := t.env.Flat(mapped(kept, func(x term) term {
			result := x.As(x.Shape.Only(fits))
			for _, r := range t.resolvers(l, x) {
				if e := r.first(); e != nil && fits(e) {
					result = atl.Choose(r.applies, t.resolved(t.env, r.rule.outputs[0], r.inputs), result)
				}
			}
			return result
		}))
		if !f.Mult.Many() {
			all = defined(t.env.Flat(t.env.Apply("first", all)))
		}
		return mapped(all, t.identity)
	}
	if unfiltered && shape.Can(types.Is[*types.Class]) {
		t.loosened = true
		kept = filtered(given, func(x term) core.Expr {
			return atl.IsOneOf(x, func(alt types.Type) bool { return slices.Contains(shape.Alts, alt) })
		})
	}
	return mapped(holding(kept, shape), t.identity)
}

func (t *target) resolvers(l *link, x term) []resolution {
	if l.binding == nil || t.module.module.Refining {
		return nil
	}
	return t.resolutions(t.env, x)
}

// textOf returns the text of the literal that the engine finds by a text, or else by a name.
func (t *target) textOf(enum *types.Enum, x term) term {
	return atl.Share("text", x, func(x term) term {
		result, texts := x, t.attributes.Literals(enum)
		for i, name := range enum.Literals {
			if !slices.Contains(texts, name) {
				result = atl.Choose(core.Apply(library.Equal, x.Expr, atl.Text(name).Expr), atl.Text(texts[i]), result)
			}
		}
		return result
	})
}

// kept returns the sequence of what a link has put in its feature, and no later link has taken away.
func (t *target) kept(l *link, lost loss) term {
	return filtered(t.stored(l), func(x term) core.Expr { return rewrite.Not(lost(l, x)) })
}

// argumentsOf returns the arguments for which an output has made the object of an identity, and its position if it has one.
func (t *target) argumentsOf(out *output, x term) (args, position []term) {
	shapes := slices.Clone(out.rule.arguments)
	if t.standsFor(out.element) {
		return []term{x.As(shapes[0])}, nil
	}
	if out.Each != nil {
		shapes = append(shapes, atl.Of(types.Integer))
	}
	all := atl.MadeFor(x, shapes)
	return all[:len(out.rule.arguments)], all[len(out.rule.arguments):]
}

// own returns what a binding of an output keeps in the object of an identity. It computes the value again, and does not search the run for it.
func (t *target) own(l *link, x term, lost loss) term {
	args, position := t.argumentsOf(l.out, x)
	return t.env.ShareAll(slices.Concat(args, position), func(shared []term) term {
		args, position := shared[:len(args)], shared[len(args):]
		kept := func(s scope) effect {
			again := *l
			again.owner, again.key = s.made(l.out, position...), atl.Key(args)
			again.value = atl.Earlier(s.bound(l.binding, position...))
			return effect{atl.InTurn(), t.kept(&again, lost)}
		}
		return t.again(t.env, l.in, args, func(s scope) term {
			if len(position) > 0 {
				return s.at(l.out, position[0], kept).value
			}
			return kept(s).value
		})
	})
}

// feeds returns the ways in which a feature of the object that an output has made gets values, in the order of their links.
func (t *target) feeds(out *output, x term, f *types.Feature) (found []feed) {
	is := func(alt types.Type) bool { return alt == out.element }
	for _, l := range t.links {
		switch {
		case l.feature != f || !l.owner.Shape.Can(is):
		case l.binding != nil:
			found = append(found, feed{l, func() core.Expr { return notEmpty(t.own(l, x, t.mayEmpty(true))) }, func() term { return t.own(l, x, t.lost) }})
		default:
			found = append(found, t.searched(l, out, x, true, func(x term, lost loss) term {
				return atl.Choose(same(t.identity(l.owner), x), t.kept(l, lost), emptyList())
			}))
		}
		if l.feature == f.Opposite && t.canHold(l, out) {
			found = append(found, t.inverse(l, out, x))
		}
	}
	return found
}

// canHold reports whether the value of a link can be an object of an output.
func (t *target) canHold(l *link, out *output) bool {
	class, held := t.holdersOf(l, slot{})
	return out.element.Class.Is(class) && shareAlternative(held, t.identities(atl.Of(out.element)))
}

func shareAlternative(a, b atl.Shape) bool {
	return a.Can(func(alt types.Type) bool { return slices.Contains(b.Alts, alt) })
}

func same(a, b term) core.Expr {
	if !shareAlternative(a.Shape, b.Shape) {
		return rewrite.False
	}
	return core.Apply(library.Equal, atl.Plain(a.Expr), atl.Plain(b.Expr))
}

// inverse returns the feed by which a link of the opposite feature gives an object its owner.
func (t *target) inverse(l *link, out *output, x term) feed {
	fed := t.searched(l, out, x, false, func(x term, lost loss) term {
		linked := exists(t.stored(l), func(y term) core.Expr { return same(y, x) })
		return atl.Choose(rewrite.And(linked, rewrite.Not(lost(l, x))), atl.LiteralOf(types.Sequence, t.identity(l.owner)), emptyList())
	})
	if r := out.rule; out.element.Anonymous && out == r.result() && t.alwaysLinked(t.OperationOf(&r.root().routine), l.feature, map[*core.Operation]bool{}) {
		fed.surely = func() core.Expr { return rewrite.Truth(t.mayEmpty(false)(l, x) == rewrite.False) }
	}
	return fed
}

// result returns the output that a call of a rule returns, or nil.
func (r *rule) result() *output {
	switch {
	case r.Lazy && len(r.outputs) > 0:
		return r.outputs[0]
	case r.returnsOwnOutput():
		return r.output(atl.BareName(r.Do[len(r.Do)-1]))
	}
	return nil
}

// searched returns the feed of a link that is looked for in the run. list gives what it adds to an object each time that it runs.
// An object that looks like others is not sure to be the one that gets it, unless the link is in its own rule.
func (t *target) searched(l *link, out *output, x term, isOwner bool, list func(x term, lost loss) term) feed {
	const alike = "which of several objects that a lazy or called rule makes for the same arguments is linked"
	sure := !out.element.Anonymous || l.in == out.rule && !l.foreign && (l.binding != nil || l.ownsOwner)
	name := l.in.Name.Text + "$" + l.feature.Name
	return feed{l, func() core.Expr {
		found := t.ever(name, l.mark, []term{x}, func(given []term) core.Expr { return notEmpty(list(given[0], t.mayEmpty(isOwner))) })
		if sure || found == rewrite.False {
			return found
		}
		return rewrite.And(found, t.looksAlone(out.element))
	}, func() term {
		all := t.gathered(name, l.mark, []term{x}, func(given []term) term { return list(given[0], t.lost) })
		if !out.element.Anonymous {
			return all
		}
		return atl.Choose(t.looksAlone(out.element), all, t.unknown(alike, all.Shape))
	}}
}

// looksAlone returns whether no two objects of an element look alike, which is so if its rule never gets the same arguments twice.
func (t *target) looksAlone(e *atl.Element) core.Expr {
	if t.outputs[e].rule == nil {
		return rewrite.False
	}
	return allDifferent(joined(seq.Map(seq.Filter(t.creations, func(c *creation) bool { return c.out.element == e }), t.made)...))
}

func allDifferent(list term) core.Expr {
	v, x := atl.Each("value", list)
	return core.Quantify(library.IsUnique, list.Expr, v, x.Expr)
}

// unsure names what keeps the feeds of a feature from saying all about it, or returns "".
func (t *target) unsure(out *output, f *types.Feature) string {
	touches := func(l *link) bool { return l.feature == f || l.feature == f.Opposite }
	switch {
	case out.rule == nil:
		return "what is set in an object that newInstance makes"
	case t.reflective[""] || t.reflective[f.Name] || f.Opposite != nil && t.reflective[f.Opposite.Name]:
		return "what refSetValue or refUnsetValue does to " + f.String()
	case slices.ContainsFunc(t.links, func(l *link) bool {
		clears := l.replaces || !l.feature.Mult.Many() && l.value.Shape.Many()
		return touches(l) && clears && (l.binding == nil || f.Opposite != nil && l.feature != f || t.module.module.Refining)
	}):
		return "what a statement or a <:= takes out of " + f.String()
	case t.module.module.Refining && f.Target() != nil && t.drops():
		return "what drop takes out of " + f.String()
	}
	return ""
}

// mayBeEmpty returns what is true whenever a feature of the object that an output has made holds nothing in the end. It is
// true of more only where that depends on which of two links is made last, which the replay of a witness then decides.
func (t *target) mayBeEmpty(out *output, x term, f *types.Feature) core.Expr {
	if data, _ := t.attributes.DataType(f); data.Primitive && t.attributes.Unset(f) != nil {
		return rewrite.False
	}
	if what := t.unsure(out, f); what != "" {
		return t.perhaps(what)
	}
	if t.attributes.Unset(f) != nil {
		return rewrite.False
	}
	feeds := t.feeds(out, x, f)
	if own := seq.Filter(feeds, func(fed feed) bool { return fed.link.feature == f }); t.loosely && len(own) > 0 && len(own) < len(feeds) {
		feeds, t.loosened = own, true
	}
	return rewrite.Not(rewrite.Or(seq.Map(feeds, func(fed feed) core.Expr { return fed.surely() })...))
}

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
	return atl.Share("held", all, func(all term) term {
		switch inOneTurn := seq.All(feeds, func(fed feed) bool { return fed.link.binding != nil && fed.link.feature == f || fed.link.ownsOwner }); {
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
