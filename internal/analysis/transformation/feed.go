package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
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

// stores returns whether a link puts the object of an identity in its feature.
func (t *target) stores(l *link, x term) core.Expr {
	return exists(t.stored(l), func(y term) core.Expr { return same(y, x) })
}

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
		return atl.Choose(rewrite.And(t.stores(l, x), rewrite.Not(lost(l, x))), atl.LiteralOf(types.Sequence, t.identity(l.owner)), emptyList())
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
