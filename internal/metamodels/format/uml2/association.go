package uml2

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An association is an association or an association class.
type association struct {
	*element
	class *classifier // nil unless it is an association class
	name  decl.Name
	kind  decl.AssociationKind
	ends  []*property // the whole comes first
	rules []clause
	// supers are the associations that it is declared to subset.
	supers []*association
}

// plain reports whether a link is no more than a pair of objects.
func (a *association) plain() bool {
	return len(a.ends) == 2 && a.class == nil && !slices.ContainsFunc(a.ends, func(p *property) bool { return len(p.All("qualifier")) > 0 })
}

// others returns the ends other than p.
func (a *association) others(p *property) []*property {
	return seq.Filter(a.ends, func(end *property) bool { return end != p })
}

// opposite returns the other end of a binary association, or nil.
func (p *property) opposite() *property {
	if p.association == nil || len(p.association.ends) != 2 {
		return nil
	}
	return p.association.others(p)[0]
}

// readAssociation reads the ends, and reports whether they join classes. If not, they become attributes where they can.
func (r *reader) readAssociation(a *association) bool {
	for _, l := range links(a.element, "memberEnd") {
		if r.resolve(l) == nil && !l.installed() {
			r.reportMissing(l)
		}
	}
	a.ends, a.name = seq.Map(r.endsOf(a.element), r.property), nameOf(a.element)
	for i, p := range a.ends {
		if other := a.ends[len(a.ends)-1-i]; p.typ == nil && len(a.ends) == 2 {
			p.typ = other.owner
		}
	}
	if a.name.Text == "" {
		a.name.Text = cmp.Or(seq.Join(seq.Filter(a.ends, func(p *property) bool { return p.typ != nil }), "_", func(p *property) string { return p.typ.name.Text }), "unnamed")
	}
	isClass := func(p *property) bool { return p.typ != nil && p.typ.form == object }
	switch {
	case len(a.ends) == 0 && a.class != nil && slices.ContainsFunc(a.class.supers, func(c *classifier) bool { return c.kind == a.class.kind }):
		return false // it inherits its ends
	case len(a.ends) < 2 || slices.ContainsFunc(a.ends, func(p *property) bool { return p.typ == nil || p.association != nil }):
		r.warnUnchecked(a.name.Pos, "the association %s lacks two ends of its own with a type, so it is left out", a.name.Text)
		return false
	case !seq.All(a.ends, isClass):
		r.takeAsAttributes(a)
		return false
	}
	for _, p := range a.ends {
		p.association, p.owner = a, a.others(p)[0].typ
	}
	r.readComposition(a)
	return true
}

// takeAsAttributes reads an association with an end that is no class. Values have no identity, and so no links.
func (r *reader) takeAsAttributes(a *association) {
	if len(a.ends) > 2 {
		r.warnUnchecked(a.name.Pos, "the association %s has an end that is no class, so it is left out", a.name.Text)
		return
	}
	for i, p := range a.ends {
		from := a.ends[1-i]
		if from.typ.form == object && from.owner == nil {
			p.owner = from.typ
		}
	}
	r.warnUnchecked(a.name.Pos, "the association %s has an end that is no class, so it is read as an attribute, without the multiplicity of the way back", a.name.Text)
}

// readComposition puts the whole first. UML marks the end at the parts. It demands nothing of a shared aggregation, unlike USE.
func (r *reader) readComposition(a *association) {
	switch parts := seq.Filter(a.ends, (*property).composite); {
	case len(parts) == 0:
	case len(parts) > 1 || len(a.ends) > 2:
		r.warnUnchecked(a.name.Pos, "%s has no one whole and one part, so it is read as a plain association and not as a composition", a.name.Text)
	default:
		a.kind, a.ends = decl.Composition, append(a.others(parts[0]), parts[0])
	}
}

func (r *reader) declareAssociations() {
	taken := newNames()
	for name := range r.namesakes {
		taken.taken[name] = true
	}
	for _, a := range r.associations {
		r.alignWithSuper(a)
	}
	for _, a := range r.associations {
		if a.class != nil {
			a.name = decl.Name{Text: a.class.ref, Pos: a.class.name.Pos}
		} else {
			a.name.Text = taken.free(a.name.Text)
		}
		if !r.declareRepeating(a) {
			r.declareAssociation(a)
		}
		r.constrainLinks(a)
	}
}

// alignWithSuper puts the ends of an association class in the order of the one that it specialises.
func (r *reader) alignWithSuper(a *association) {
	if a.class == nil || len(a.ends) != 2 || a.kind != decl.Plain {
		return
	}
	for _, c := range a.class.supers {
		if super := r.associationOf[c.element]; super != nil && len(super.ends) == 2 && !fits(a.ends, super.ends) {
			slices.Reverse(a.ends)
		}
	}
}

// fits reports whether each end is of the class of its counterpart or of a subclass.
func fits(ends, general []*property) bool {
	return slices.EqualFunc(ends, general, func(p, q *property) bool { return p.typ != nil && p.typ.is(q.typ) })
}

func (r *reader) declareAssociation(a *association) {
	declared := &decl.Association{Name: a.name, HasClass: a.class != nil, Kind: a.kind}
	for _, p := range a.ends {
		p.end = &decl.End{Role: p.name, Class: decl.Name{Text: p.typ.ref, Pos: p.typePos}, Mult: p.mult, Ordered: p.ordered}
		declared.Ends = append(declared.Ends, p.end)
	}
	computed := false
	for _, p := range a.ends {
		// UML keeps a qualifier with the end that it selects from, and decl with the end that it is drawn at.
		from := a.others(p)[0].end
		from.Qualifiers = append(from.Qualifiers, r.qualifiers(p)...)
		switch {
		case p.derive != nil && a.plain() && !computed:
			p.end.Derive, computed = p.derive, true
		case p.derive != nil:
			r.equate(p)
		case p.derived && !p.union && !slices.ContainsFunc(a.ends, func(end *property) bool { return end.derive != nil || end.union }):
			r.warnUnchecked(p.name.Pos, "%s is derived but the model gives no OCL for it, so its links are stored", p)
		}
		if p.repeats && p.derive == nil {
			r.model.Narrowed = append(r.model.Narrowed,
				r.model.Warnings.Report(source.Suspicious, p.name.Pos, "%s is not unique, but %s can link the same objects only once", p, a.name.Text))
		}
		if p.init != nil {
			r.warn(p.init.Pos(), "the default of %s is ignored, since that is an end of an association", p)
		}
		if p.static {
			r.constrainStatic(p)
		}
	}
	r.model.Associations = append(r.model.Associations, declared)
}

func (r *reader) qualifiers(p *property) []decl.Param {
	taken := newNames()
	return seq.Map(owned(p.element, "qualifier"), func(e *element) decl.Param {
		name := nameOf(e)
		name.Text = taken.free(cmp.Or(name.Text, "qualifier"))
		t, pos := r.typeOf(e, true)
		if t == nil || t.data.Opaque {
			r.warn(name.Pos, "the qualifier %s of %s has no type that OCL knows, so its values are read as strings", name.Text, p)
			return decl.Param{Name: name, Type: decl.Name{Text: types.String.String(), Pos: pos}}
		}
		return decl.Param{Name: name, Type: decl.Name{Text: t.ref, Pos: pos}}
	})
}

// declareRepeating declares an association that can link two objects twice. The links of an association are a set, so
// an end that is not unique becomes a reference, and the other is derived from it. That end can have no order of its own.
func (r *reader) declareRepeating(a *association) bool {
	i := slices.IndexFunc(a.ends, func(p *property) bool { return p.repeats })
	if i == 0 && a.ends[1].repeats && a.ends[1].ordered {
		i = 1
	}
	special := func(p *property) bool { return p.derived || p.derive != nil || p.union || p.static }
	if i < 0 || !a.plain() || a.kind != decl.Plain || a.ends[1-i].ordered || slices.ContainsFunc(a.ends, special) {
		return false
	}
	forth, back := a.ends[i], a.ends[1-i]
	stored, derived := forth.feature(), back.feature()
	holders := fmt.Sprintf("%s.allInstances()->select(x | %s->includes(self))", back.typ.ocl(), forth.read("x", back.typ))
	if back.repeats { // It has each object as often as that is linked.
		holders = fmt.Sprintf("%s.allInstances()->collect(x | %s->select(y | y = self)->collect(y | x))", back.typ.ocl(), forth.read("x", back.typ))
	}
	stored.Init, derived.Derive = forth.init, generated(back.name.Pos, back.valueOf(holders))
	if !back.mult.Many() {
		imply(back.owner, back.name, "multiplicity", holders+"->size() <= 1")
	}
	forth.owner.class.Features = append(forth.owner.class.Features, stored)
	back.owner.class.Features = append(back.owner.class.Features, derived)
	return true
}

// equate states the derivation of a property that stays stored as an invariant.
func (r *reader) equate(p *property) {
	conversion := "->asSet()"
	if p.mult.Many() {
		conversion = "->as" + types.KindWith(p.ordered, !p.repeats || p.end != nil).String() + "()"
	}
	body := r.wrapped(p.read("self", p.owner)+conversion+" = (", p.derive.Snippet, ")"+conversion)
	p.owner.class.AddInvariant(&decl.Constraint{Name: decl.Name{Text: p.name.Text + "_derive", Pos: p.name.Pos}, Body: body})
}

// constrainLinks states the constraints of an association, in which self is a link, as invariants of the class at its first end.
func (r *reader) constrainLinks(a *association) {
	for _, rule := range a.rules {
		from, to := a.ends[0], a.ends[1]
		start := fmt.Sprintf("let %[1]s = self in %[3]s->forAll(%[2]s | let self = Tuple{%[1]s = %[1]s, %[2]s = %[2]s} in ",
			value.QuoteName(from.given), value.QuoteName(to.given), to.read("self", from.typ))
		rule.name.Text = cmp.Or(rule.name.Text, a.name.Text)
		from.typ.class.AddInvariant(&decl.Constraint{Name: rule.name, Body: r.wrapped(start, rule.body, ")")})
	}
}
