package transformation

import (
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Most links that give an object a container follow the tree of the source or that of the calls, and no
// cycle consists of those. One needs a link that strays from both, or only links within one application of a rule.

// A nesting says that a link can put an object of one element in one of another.
type nesting struct {
	link        *link
	whole, part *atl.Element
	inOneRule   bool // both can come from one application
}

func (t *target) nestings() (found []nesting) {
	for _, l := range t.links {
		if !moves(l.feature) {
			continue
		}
		for _, owner := range l.owner.Shape.Only(types.Is[*atl.Element]).Alts {
			for _, e := range t.Elements {
				if !t.canHold(l, t.outputs[e]) {
					continue
				}
				n := nesting{l, owner.(*atl.Element), e, l.own && t.outputs[e].rule == l.in && slices.Contains(l.value.Shape.Leaves().Alts, types.Type(e))}
				if !l.feature.Containment {
					n.whole, n.part = n.part, n.whole
				}
				found = append(found, n)
			}
		}
	}
	return found
}

// strays reports whether a link can join objects that neither the source nor the calls nest in that way.
func (l *link) strays() bool {
	follows := l.located && l.in.resolves() && (l.feature.Containment && l.place.Inside() || !l.feature.Containment && l.place.Around())
	return l.foreign || l.binding == nil && !l.ownsOwner || l.value.Shape.Leaves().Can(resolvable) && !follows
}

func (l *link) makesOneOf(nestings []nesting) bool {
	return slices.ContainsFunc(nestings, func(n nesting) bool { return n.link == l })
}

// onCycles returns the nestings that can be part of a cycle of them.
func onCycles(all []nesting) []nesting {
	parts := map[*atl.Element][]*atl.Element{}
	for _, n := range all {
		parts[n.whole] = append(parts[n.whole], n.part)
	}
	component := graph.Components(seq.Map(all, func(n nesting) *atl.Element { return n.whole }), func(e *atl.Element) []*atl.Element { return parts[e] })
	return seq.Filter(all, func(n nesting) bool { return component[n.whole] == component[n.part] })
}

// canRecur reports whether what a containment holds can in turn contain an owner of it.
func (t *target) canRecur(f *types.Feature) bool {
	inner := func(outer *types.Feature) []*types.Feature {
		return seq.Filter(t.Source.Stored(), func(g *types.Feature) bool { return g.Containment && g.Owner.Overlaps(outer.Target()) })
	}
	return slices.Contains(graph.Reachable(inner(f), inner), f)
}

// checkCycles lists the links that can make an object contain itself, if only until a later link takes it away.
func (t *target) checkCycles() {
	all := t.nestings()
	recurring := onCycles(all)
	closing := slices.Concat(
		seq.Filter(recurring, func(n nesting) bool { return n.link.strays() }),
		onCycles(seq.Filter(all, func(n nesting) bool { return n.inOneRule })))
	wholes := sync.OnceValue(func() *core.Operation { return t.wholes(recurring) })
	for _, l := range t.links {
		amongSource := t.module.module.Refining && moves(l.feature) && l.strays() && t.canRecur(l.feature.Containing())
		if !amongSource && !l.makesOneOf(closing) {
			continue
		}
		t.env.Within = l.in.Name.Text
		p := atl.Problem{Kind: defect.ContainmentCycle, Pos: l.name.Pos, Subject: l.feature.Containing().String(), Message: l.feature.Name + " can make an object contain itself"}
		t.want(p, l.mark, exists(t.stored(l), func(part term) core.Expr {
			whole := t.identity(l.owner)
			if !l.feature.Containment {
				whole, part = part, whole
			}
			v := &core.Var{Name: "part", Type: wholes().Vars[0].Type}
			start := rewrite.Cast(atl.Plain(atl.LiteralOf(types.Sequence, whole).Expr), wholes().Returns)
			around := core.Quantify(library.Closure, start, v, wholes().Call(l.name.Pos, v.Use(l.name.Pos)))
			return rewrite.Or(same(whole, part), core.Apply(library.Includes, around, atl.Plain(part.Expr)))
		}))
	}
}

// wholes returns an operation that lists the objects in which the links of some nestings ever put that of an identity.
func (t *target) wholes(among []nesting) *core.Operation {
	shape := t.shapeOf(types.Any)
	v, self := atl.Variable("self", atl.Stand(shape))
	var all term
	if t.module.module.Refining {
		all = t.unknown("what contains an object in refining mode", atl.CollectionOf(types.Sequence, shape))
	} else {
		links := seq.Filter(t.links, func(l *link) bool { return l.makesOneOf(among) })
		all = joined(seq.Map(links, func(l *link) term { return t.wholesBy(l, self) })...)
	}
	op := t.NewOperation("wholes", t.module.module.Pos())
	op.Vars, op.Returns = []*core.Var{v}, types.Collection{Kind: types.Sequence, Elem: v.Type}
	op.Body = rewrite.Cast(atl.Plain(all.Expr), op.Returns)
	return op
}

// wholesBy lists the objects in which one link ever puts that of an identity.
func (t *target) wholesBy(l *link, part term) term {
	return t.gathered(l.in.Name.Text+"$"+l.feature.Name+"$wholes", l.mark, []term{part}, func(given []term) term {
		if !l.feature.Containment {
			return atl.Choose(same(t.identity(l.owner), given[0]), t.stored(l), emptyList())
		}
		return atl.Choose(t.stores(l, given[0]), atl.LiteralOf(types.Sequence, t.identity(l.owner)), emptyList())
	})
}
