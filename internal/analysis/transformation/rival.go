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

// An object has one container, and a single-valued end of an association holds one link. So EMF takes a link
// away when a later one needs such a slot. Two links that can need the same are rivals.

// A slot is a place that only one link can have.
type slot struct {
	feature *types.Feature // of its holder; nil for the place in a container
	ofOwner bool           // its holder is the owner of the link, and not its value
}

// moves reports whether setting a feature gives an object a container.
func moves(f *types.Feature) bool { return f.Containing() != nil }

func (l *link) slots() (found []slot) {
	f, back := l.feature, l.feature.Opposite
	switch {
	case f.Containment:
		found = append(found, slot{nil, false})
	case back != nil && !back.Mult.Many():
		found = append(found, slot{back, false})
	}
	switch {
	case back != nil && back.Containment:
		found = append(found, slot{nil, true})
	case back != nil && !f.Mult.Many():
		found = append(found, slot{f, true})
	}
	return found
}

// A rivalry is a slot that two links can both need.
type rivalry struct {
	mine, theirs slot
	other        *link
	holders      atl.Shape // the identities for which it counts
}

// holdersOf returns the class and the identities of the holders of a slot of a link.
func (t *target) holdersOf(l *link, s slot) (*types.Class, atl.Shape) {
	if s.ofOwner {
		return l.feature.Owner, t.identities(l.owner.Shape)
	}
	if t.storedShapes[l.mark] == nil {
		t.storedShapes[l.mark] = new(t.stored(l).Shape.Elem())
	}
	return l.feature.Target(), *t.storedShapes[l.mark]
}

// exposes reports whether other links than this one can know the holder of a slot, if an element has made that.
func (t *target) exposes(l *link, s slot, e *atl.Element) bool {
	return s.ofOwner || l.foreign || l.own && t.outputs[e].rule == l.in
}

// private reports whether the holder of a slot is an output of the link's own application.
func (l *link) private(s slot) bool {
	if s.ofOwner {
		return l.binding != nil || l.ownsOwner
	}
	return !l.foreign
}

func (t *target) rivalries(l *link) (found []rivalry) {
	for _, mine := range l.slots() {
		class, holders := t.holdersOf(l, mine)
		for _, other := range t.links {
			for _, theirs := range other.slots() {
				if mine.feature != theirs.feature {
					continue
				}
				otherClass, others := t.holdersOf(other, theirs)
				once := other.mark == l.mark && mine == theirs && l.private(mine) && (!l.repeats || mine.ofOwner && l.binding != nil)
				shared := holders.Only(func(alt types.Type) bool {
					e, made := alt.(*atl.Element)
					switch {
					case !slices.Contains(others.Alts, alt), once && (made || mine.ofOwner || !l.value.Shape.Leaves().Can(types.Is[*types.Class])):
						return false
					case made && e.Anonymous:
						return t.rivalsFor(e, l, mine, other, theirs)
					}
					return made || mine.ofOwner || theirs.ofOwner || !t.apart(l, other)
				})
				if class.Overlaps(otherClass) && !shared.Empty() {
					found = append(found, rivalry{mine, theirs, other, shared})
				}
			}
		}
	}
	return found
}

// takesParts reports whether a link runs once for the input of a rule that no other can match, and takes the objects of only what is inside that.
func (t *target) takesParts(l *link) bool {
	return l.located && l.place.Inside() && l.in.resolves() && !l.repeats && l.binding != nil && !l.value.Shape.Leaves().Can(t.standsFor)
}

// apart reports whether two such links never take the same object. They could only if the way down of one passed through the input of the other, or if both started alike.
func (t *target) apart(a, b *link) bool {
	passes := func(a, b *link) bool { return slices.ContainsFunc(a.place.Through, b.in.classes[0].Overlaps) }
	alike := a.in == b.in && a.mark != b.mark && slices.ContainsFunc(a.place.Firsts, func(f *types.Feature) bool { return slices.Contains(b.place.Firsts, f) })
	return t.takesParts(a) && t.takesParts(b) && !passes(a, b) && !passes(b, a) && !alike
}

// rivalsFor reports whether two links can have one object of an element whose objects look alike. One that
// comes fresh from a call has only the rivals that its own rule has given it.
func (t *target) rivalsFor(e *atl.Element, l *link, mine slot, other *link, theirs slot) bool {
	inside := func(l *link, s slot) bool { return s.ofOwner || l.own && t.outputs[e].rule == l.in }
	return t.exposes(l, mine, e) && t.exposes(other, theirs, e) || e == elementOf(t.outputs[e].result()) && inside(l, mine) != inside(other, theirs)
}

func elementOf(out *output) *atl.Element {
	if out == nil {
		return nil
	}
	return out.element
}

// result returns the output that a call of an output's rule returns, or nil.
func (out *output) result() *output {
	if out.rule == nil {
		return nil
	}
	return out.rule.result()
}

// takesSlot returns whether the other link of a rivalry ever needs the slot that l has for the value x, at a time when counts is true.
// counts is told whether the two run in one application of a rule.
func (t *target) takesSlot(l *link, x term, r rivalry, unknown func(string) core.Expr, counts func(together core.Expr) core.Expr) core.Expr {
	ends := func(l *link, s slot, x term) (holder, partner term) {
		if s.ofOwner {
			return t.identity(l.owner), x
		}
		return x, t.identity(l.owner)
	}
	holder, partner := ends(l, r.mine, x)
	among := func(alt types.Type) bool { return slices.Contains(r.holders.Alts, alt) }
	if !holder.Shape.Can(among) {
		return rewrite.False
	}
	other, given := r.other, []term{atl.Narrowed(holder, among), partner}
	if other.in == l.in {
		given = append(given, term{Expr: l.key, Shape: atl.Shape{}})
	}
	takes := t.ever(other.in.Name.Text+"$"+other.feature.Name+"$takes", other.mark, given, func(given []term) core.Expr {
		together := rewrite.False
		if other.in == l.in {
			together = core.Apply(library.Equal, other.key, given[2].Expr)
		}
		when := counts(together)
		if when == rewrite.False {
			return when
		}
		return rewrite.And(exists(t.offered(other), func(y term) core.Expr {
			theirHolder, theirPartner := ends(other, r.theirs, y)
			again := rewrite.False // It makes the very same link.
			if r.sameAssociation(l) {
				again = same(theirPartner, given[1])
			}
			if again != rewrite.False && given[1].Shape.Can(isAnonymous) && !given[0].Shape.Can(isAnonymous) && other.mark == l.mark {
				again = rewrite.And(again, t.partnerIsOne(given[1]))
			}
			return rewrite.And(same(theirHolder, given[0]), rewrite.Not(again))
		}), when)
	})
	if r.holders.Can(isAnonymous) && (other.in != l.in || !l.private(r.mine) || !other.private(r.theirs)) {
		sure := rewrite.Not(atl.IsOneOf(holder, isAnonymous))
		takes = rewrite.And(takes, rewrite.Or(sure, unknown("whether two objects that a lazy or called rule makes for the same arguments are one")))
	}
	return rewrite.And(atl.IsOneOf(holder, among), takes)
}

// partnerIsOne returns whether only one object of the run has an identity, though others may look like it.
func (t *target) partnerIsOne(x term) core.Expr {
	var lists []term
	for _, c := range t.creations {
		if c.out.element.Anonymous && slices.Contains(x.Shape.Alts, types.Type(c.out.element)) {
			lists = append(lists, t.made(c))
		}
	}
	return core.Apply(library.Less, core.Apply(library.Count, joined(lists...).Expr, x.Expr), core.Integer(2, x.Expr.Pos()))
}

// overtaken returns whether the other link of a rivalry takes away that of l to the value x. unknown stands for what is not known.
func (t *target) overtaken(l *link, x term, r rivalry, unknown func(what string) core.Expr) core.Expr {
	return t.takesSlot(l, x, r, unknown, func(together core.Expr) core.Expr {
		const last = "which of two links to one object is made last"
		switch other, later := r.other, rewrite.Truth(r.other.rank > l.rank); {
		case other.in != l.in && other.in.matched() && l.in.matched():
			return later
		case other.in != l.in || other.repeats && l.repeats || l.in.Unique:
			return unknown(last)
		default:
			return rewrite.If(together, later, unknown(last))
		}
	})
}

// lost is the exact loss.
func (t *target) lost(l *link, x term) core.Expr {
	return rewrite.Or(seq.Map(t.rivalries(l), func(r rivalry) core.Expr { return t.overtaken(l, x, r, t.perhaps) })...)
}

func supposed(string) core.Expr { return rewrite.True }

// mayEmpty returns the loss that may leave the owner of a link without a value, or else its value without an owner. If
// that end holds the only slot, a rival of the same association just gives it another.
func (t *target) mayEmpty(ofOwner bool) loss {
	return func(l *link, x term) core.Expr {
		return rewrite.Or(seq.Map(t.rivalries(l), func(r rivalry) core.Expr {
			if len(l.slots()) == 1 && r.mine.ofOwner == ofOwner && r.sameAssociation(l) {
				return rewrite.False
			}
			return t.overtaken(l, x, r, supposed)
		})...)
	}
}

func (r rivalry) sameAssociation(l *link) bool {
	return r.other.feature == l.feature && r.mine == r.theirs || r.other.feature == l.feature.Opposite && r.mine != r.theirs
}

// steals returns whether a link puts a value in a container that an earlier link has put in another. Of two links, it counts the one that is written later.
func (t *target) steals(l *link, x term) core.Expr {
	return rewrite.Or(seq.Map(t.rivalries(l), func(r rivalry) core.Expr {
		if t.module.module.Refining { // It moves the objects of the source on purpose.
			r.holders = r.holders.Only(types.Is[*atl.Element])
		}
		if r.mine.feature != nil || r.other.rank > l.rank {
			return rewrite.False
		}
		return t.takesSlot(l, x, r, supposed, func(core.Expr) core.Expr { return rewrite.True })
	})...)
}
