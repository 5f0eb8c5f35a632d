package uml2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file reads subsets, redefines and union. Between association ends that fit each other, subsets and
// union are declared as such. The rest becomes invariants and derived features.
//
// A redefinition of an end is read as a subset with the same objects. That of decl follows USE and says more:
// it binds the narrower class at the other end too, where UML does so only if that end redefines as well.

// chooseHolders lets each attribute that redefines a property take its values from that, and notes who subsets whom.
func (r *reader) chooseHolders() {
	for _, p := range r.properties {
		if p.holder == nil && p.association == nil {
			p.holder = seq.Find(p.redefines, func(q *property) bool { return q.owner != p.owner && !q.union && conforms(p, q) })
		}
	}
	for _, a := range r.associations {
		r.subsetGenerals(a)
	}
	for _, p := range r.properties {
		for _, q := range seq.AppendNew(slices.Clone(p.subsets), p.redefines...) {
			q.subsetters = seq.AppendNew(q.subsetters, p)
			// Links that one end of a union gets are those of its other end too.
			if back, union := p.opposite(), q.opposite(); back != nil && union != nil && union.union && back != union && back.owner.is(union.owner) {
				union.subsetters = seq.AppendNew(union.subsetters, back)
			}
		}
	}
}

// conforms reports whether the values of p can be values of q.
func conforms(p, q *property) bool { return p.typ.is(q.typ) || p.typ.ref == q.typ.ref }

// subsetGenerals makes the links of an association links of those that it specialises.
func (r *reader) subsetGenerals(a *association) {
	for _, l := range superLinks(a.element) {
		super := r.associationOf[r.resolve(l)]
		if super == nil || super == a || a.class != nil && super.class != nil {
			continue
		}
		ends := slices.Clone(a.ends)
		if len(ends) == 2 && (!fits(ends, super.ends) || len(super.ends) == 2 && specialises(ends[0], super.ends[1])) {
			slices.Reverse(ends)
		}
		if !fits(ends, super.ends) || super.ends[0].association != super {
			r.warnUnchecked(l.pos, "the ends of %s do not fit those of the association that it specialises, so that is not checked", a.name.Text)
		} else if !specialises(ends[0], super.ends[0]) && !specialises(ends[1], super.ends[1]) {
			ends[1].subsets = append(ends[1].subsets, super.ends[1])
		}
	}
}

func specialises(p, q *property) bool {
	return slices.Contains(p.subsets, q) || slices.Contains(p.redefines, q)
}

// unionOfSubsetters returns OCL for the values of the properties that subset p.
func (p *property) unionOfSubsetters() string {
	text := "Set{}"
	for _, sub := range p.subsetters {
		switch {
		case sub.holder == p, !conforms(sub, p):
		case sub.owner == p.owner:
			text += "->union(" + sub.read("self", p.owner) + "->asSet())"
		default:
			text += fmt.Sprintf("->union(Set{self}->selectByKind(%s)->collect(x | %s->asSet())->asSet())", sub.owner.ocl(), sub.read("x", sub.owner))
		}
	}
	return text
}

// declareRedefinition declares an attribute whose values an inherited property holds.
func (r *reader) declareRedefinition(p *property) {
	holder, class := p.holder, p.owner.class
	values := holder.read("self", p.owner)
	switch {
	case p.derive != nil && holder.derive != nil && holder.association == nil && holder.holder == nil && !holder.stored && !p.stored && p.name.Text == holder.name.Text:
		f := p.feature()
		f.Derive, class.Features = p.derive, append(class.Features, f)
		return
	case p.derive != nil:
		r.equate(p)
	case p.init != nil && (holder.init == nil || holder.init.Text != p.init.Text):
		r.warn(p.init.Pos(), "the default of %s is ignored, since it redefines %s", p, holder)
	}
	var demands []string
	narrowed := values
	if p.typ.ref != holder.typ.ref {
		demands = append(demands, values+"->forAll(x | x.oclIsKindOf("+p.typ.ocl()+"))")
		narrowed += "->collect(x | x.oclAsType(" + p.typ.ocl() + "))"
	}
	own, inherited := p.mult.Hull(), holder.mult.Hull()
	if own.Lower > inherited.Lower {
		demands = append(demands, fmt.Sprintf("%s->size() >= %d", values, own.Lower))
	}
	if own.Upper != types.Unbounded && (inherited.Upper == types.Unbounded || own.Upper < inherited.Upper) {
		demands = append(demands, fmt.Sprintf("%s->size() <= %d", values, own.Upper))
	}
	if holder.repeats && !p.repeats && p.mult.Many() {
		demands = append(demands, values+"->isUnique(x | x)")
	}
	if len(demands) > 0 {
		imply(p.owner, p.name, "redefines_"+holder.name.Text, strings.Join(demands, " and "))
	}
	if p.name.Text != holder.name.Text {
		f := p.feature()
		f.Derive, class.Features = generated(p.name.Pos, p.valueOf(narrowed)), append(class.Features, f)
	}
}

// specialise states what is left of subsets, redefines and union once the properties are declared.
func (r *reader) specialise() {
	declared := map[[2]*property]bool{}
	for _, q := range r.properties {
		for _, p := range q.subsetters {
			if declared[[2]*property{p, q}] = canSubset(p, q); declared[[2]*property{p, q}] {
				p.end.Subsets = append(p.end.Subsets, decl.Name{Text: q.name.Text, Pos: p.name.Pos})
				p.association.supers = append(p.association.supers, q.association)
			}
			r.constrainSubset(p, q, declared[[2]*property{p, q}])
		}
	}
	for _, q := range r.properties {
		if !q.union || q.association == nil || q.derive != nil {
			continue
		}
		isDeclared := func(end *property) bool {
			return end.end != nil && end.derive == nil && seq.All(end.subsetters, func(p *property) bool { return declared[[2]*property{p, end}] })
		}
		if q.association.class == nil && seq.All(q.association.ends, isDeclared) {
			q.end.Union = true
		} else {
			imply(q.owner, q.name, "union", q.read("self", q.owner)+"->asSet() = "+q.unionOfSubsetters())
		}
	}
}

// canSubset reports whether the lowering of associations takes p as a subset of q, and of no other end.
func canSubset(p, q *property) bool {
	if p.end == nil || q.end == nil || len(p.owner.has[q.name.Text]) > 1 {
		return false
	}
	a, super := p.association, q.association
	ends := slices.Clone(a.ends)
	if len(ends) == 2 && slices.Index(ends, p) != slices.Index(super.ends, q) {
		slices.Reverse(ends)
	}
	sameQualifiers := func(p, q *property) bool {
		return len(q.end.Qualifiers) == 0 || slices.EqualFunc(p.end.Qualifiers, q.end.Qualifiers, func(a, b decl.Param) bool { return a.Type.Text == b.Type.Text })
	}
	return fits(ends, super.ends) && slices.Index(ends, p) == slices.Index(super.ends, q) && slices.EqualFunc(ends, super.ends, sameQualifiers) &&
		!slices.Contains(graph.Reachable([]*association{super}, func(a *association) []*association { return a.supers }), a)
}

// constrainSubset says that p has some of the values of q, unless that is declared, and all if it redefines q.
func (r *reader) constrainSubset(p, q *property, declared bool) {
	own, all := p.read("self", p.owner)+"->asSet()", q.read("self", p.owner)+"->asSet()"
	switch {
	case p.holder == q:
	case !conforms(p, q) && !conforms(q, p):
		r.warn(p.name.Pos, "%s cannot have the values of %s, which is of another type, so it is taken as a property of its own", p, q)
	case slices.Contains(p.redefines, q):
		imply(p.owner, p.name, "redefines_"+q.name.Text, own+" = "+all)
	case q.union && q.association == nil && q.derive.Engine == decl.NoEngine && conforms(p, q): // it is computed from p
	case !declared:
		imply(p.owner, p.name, "subsets_"+q.name.Text, all+"->includesAll("+own+")")
	}
}
