package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// store declares the features that hold an association's links.
func (c *checker) store(a *association) {
	switch {
	case a.super != nil:
		c.shareLinkClass(a)
	case a.Derived:
		for i, end := range a.Ends {
			end.Qualifiers = c.qualifiers(a, i)
		}
	case a.Class == nil && !a.tabular():
		for to, end := range a.Ends {
			end.Feature = c.addRole(a, 1-to, end.Role, &types.Feature{
				Pos: a.endPos(to), Elem: end.Class, Mult: a.storedMult(to), Kind: types.KindWith(end.Ordered, true),
			})
		}
		a.Ends[0].Feature.Opposite, a.Ends[1].Feature.Opposite = a.Ends[1].Feature, a.Ends[0].Feature
	default:
		c.storeInClass(a)
	}
}

// storedMult is the multiplicity that the stored links have to meet by themselves.
func (a *association) storedMult(to int) types.Multiplicity {
	switch {
	case a.tabular():
		return anyNumber
	case len(a.redefiners) > 0:
		return types.Between(0, a.Ends[to].Mult.Hull().Upper)
	}
	return a.Ends[to].Mult
}

// addRole gives the class at one end a feature that OCL reaches by the name role.
func (c *checker) addRole(a *association, from int, role string, f *types.Feature) *types.Feature {
	start := a.Ends[from]
	f.Owner, f.Role = start.Class, role
	name := role
	if slices.ContainsFunc(a.Ends, func(other *core.End) bool {
		return other != start && overlap(other.Class, start.Class) && (other.Role != role || start.Role == role)
	}) {
		f.From, name = start.Role, role+"_"+start.Role
	}
	return c.addFeature(f, name, name+"_"+a.Name)
}

func (c *checker) qualifiers(a *association, i int) []*types.Feature {
	var all []*types.Feature
	for _, q := range a.decl.Ends[i].Qualifiers {
		f := &types.Feature{Name: q.Name.Text, Owner: a.Class, Pos: q.Name.Pos, Elem: c.declaredType(q.Type, ""), Mult: exactlyOne}
		if c.model.Decl.Dialect == types.USE {
			f.Mult = atMostOne
		}
		if slices.ContainsFunc(all, func(other *types.Feature) bool { return other.Name == f.Name }) {
			c.errs.Addf(f.Pos, "the qualifier %q is declared twice", f.Name)
		} else if !storable(f.Elem) {
			c.errs.Addf(q.Type.Pos, "a snapshot cannot store a value of type %s", f.Elem)
		}
		all = append(all, f)
	}
	return all
}

// storeInClass makes each link an object with a reference to each end. The order
// of an ordered end is that of the references from the other ends to their links.
func (c *checker) storeInClass(a *association) {
	if a.Class == nil {
		a.Class = &types.Class{Name: a.Name, Pos: a.Pos, Hidden: true}
		c.model.Classes = append(c.model.Classes, a.Class)
	}
	for i, end := range a.Ends {
		end.Feature = c.addFeature(&types.Feature{Owner: a.Class, Pos: a.endPos(i), Elem: end.Class, Mult: exactlyOne}, end.Role)
		back := &types.Feature{Pos: a.Pos, Elem: a.Class, Mult: anyNumber, Kind: types.KindWith(a.ordersLinksAt(i), true), Opposite: end.Feature}
		if len(a.Ends) == 2 {
			back.Mult = a.storedMult(1 - i)
		}
		if a.Class.Hidden {
			back.Owner, back.Role = end.Class, a.Name
			c.addFeature(back, a.Name+"_"+end.Role)
		} else {
			c.addRole(a, i, a.linkRole(), back)
		}
		end.Feature.Opposite = back
		a.Class.Ends = append(a.Class.Ends, end.Feature)
	}
	for i, end := range a.Ends {
		end.Qualifiers = c.qualifiers(a, i)
		for _, q := range end.Qualifiers {
			c.addFeature(q, q.Name)
		}
	}
	differences := []string{"link = self"}
	for _, f := range slices.Concat(a.Class.Ends[1:], a.Qualifiers()) {
		differences = append(differences, c.read("link", f)+" <> "+c.read("self", f))
	}
	first := a.Class.Ends[0]
	c.rules = append(c.rules, rule{a.Class, "unique", a.Pos, "no two links join the same objects", fmt.Sprintf(
		"%s = null or %s->forAll(link | %s)", c.read("self", first), c.read(c.read("self", first), first.Opposite), strings.Join(differences, " or "))})
}

// linkRole is the name by which the linked objects reach the instances of an association class.
func (a *association) linkRole() string { return decl.DefaultRole(a.Name) }

// shareLinkClass stores a's links as those of the association class that it extends.
func (c *checker) shareLinkClass(a *association) {
	a.Class.Ends = a.super.Class.Ends
	for i, end := range a.Ends {
		inherited := a.super.Ends[i]
		end.Feature, end.Qualifiers = inherited.Feature, inherited.Qualifiers
		if end.Class != inherited.Class {
			c.rules = append(c.rules, rule{a.Class, end.Role, a.endPos(i), "the object at this end is a " + end.Class.Name,
				fmt.Sprintf("%s.oclIsKindOf(%s)", c.read("self", end.Feature), c.typeText(end.Class))})
		}
		if end.Role != inherited.Role {
			f := c.addFeature(&types.Feature{Owner: a.Class, Pos: a.endPos(i), Elem: end.Class, Mult: atMostOne}, end.Role)
			c.define(deriver(f), c.storedView(a).end("self", i))
		}
	}
}

// A view is a way for generated text to read links: as objects, or as tuples.
type view struct {
	all       string
	at        func(i int) string // the links that have self at an end
	end       func(link string, i int) string
	qualifier func(link string, i, k int) string
}

// storedView reads the instances of an association's class.
func (c *checker) storedView(a *association) view {
	return view{
		all: c.allOf(a.Class),
		at:  func(i int) string { return c.instancesAt(a, "self", i) },
		end: func(link string, i int) string {
			object := c.read(link, a.Ends[i].Feature)
			if a.Ends[i].Feature.Elem != a.Ends[i].Class {
				object += ".oclAsType(" + c.typeText(a.Ends[i].Class) + ")"
			}
			return object
		},
		qualifier: func(link string, i, k int) string { return c.read(link, a.Ends[i].Qualifiers[k]) },
	}
}

// instancesAt gives the instances of an association's class that have an object at an end.
func (c *checker) instancesAt(a *association, object string, i int) string {
	links := c.read(object, a.Ends[i].Feature.Opposite)
	if a.super != nil {
		links += "->selectByKind(" + c.typeText(a.Class) + ")"
	}
	return links
}

func endPart(i int) string          { return fmt.Sprintf("end%d", i) }
func qualifierPart(i, k int) string { return fmt.Sprintf("qualifier%d_%d", i, k) }

// view reads all the links of an association that is tabular or has a class.
func (c *checker) view(a *association) view {
	if a.table == nil {
		return c.storedView(a)
	}
	all := c.invoke(a.table)
	return view{
		all:       all,
		at:        func(i int) string { return fmt.Sprintf("%s->select(link | link.%s = self)", all, endPart(i)) },
		end:       func(link string, i int) string { return link + "." + endPart(i) },
		qualifier: func(link string, i, k int) string { return link + "." + qualifierPart(i, k) },
	}
}

// tuples gives the links that v reads as tuples of a's table. ends gives v's place for each of a's ends.
func (a *association) tuples(links string, v view, ends []int) string {
	var parts []string
	for i, end := range a.Ends {
		parts = append(parts, endPart(i)+" = "+v.end("link", ends[i]))
		for k := range end.Qualifiers {
			parts = append(parts, qualifierPart(i, k)+" = "+v.qualifier("link", ends[i], k))
		}
	}
	return fmt.Sprintf("%s->collect(link | Tuple{%s})", links, strings.Join(parts, ", "))
}

// fittingTuples is tuples for those links of a contributor whose objects fit a's ends.
func (c *checker) fittingTuples(a *association, r refinement, links string, v view) string {
	cast := v
	cast.end = func(link string, place int) string {
		if i := slices.Index(r.ends, place); r.strays(a, i) {
			return v.end(link, place) + ".oclAsType(" + c.typeText(a.Ends[i].Class) + ")"
		}
		return v.end(link, place)
	}
	for i, end := range a.Ends {
		if r.strays(a, i) {
			links += fmt.Sprintf("->select(link | %s.oclIsKindOf(%s))", v.end("link", r.ends[i]), c.typeText(end.Class))
		}
	}
	return a.tuples(links, cast, r.ends)
}

// tabulate defines the table of a tabular association whose links are not just those that it stores.
func (c *checker) tabulate(a *association) {
	var sources []string
	switch {
	case a.union:
	case a.Derived:
		sources = append(sources, c.derivedTuples(a))
	default:
		sources = append(sources, a.tuples(c.allOf(a.Class), c.storedView(a), identity(len(a.Ends))))
	}
	for _, r := range a.contributors() {
		v := c.view(r.child)
		sources = append(sources, c.fittingTuples(a, r, v.all, v))
	}
	var parts []types.Part
	for i, end := range a.Ends {
		parts = append(parts, types.Part{Name: endPart(i), Type: end.Class})
		for k, q := range end.Qualifiers {
			parts = append(parts, types.Part{Name: qualifierPart(i, k), Type: q.Elem})
		}
		if end.Ordered && a.derivedEnd() >= 0 {
			c.warnings.Addf(a.endPos(i), "the links of %s are computed, so %q lists its objects in ascending order", a.Name, end.Role)
		}
	}
	table := types.Collection{Kind: types.Set, Elem: types.NewTuple(parts...)}
	a.table = c.define(&core.Operation{Name: a.Name + "$links", Pos: a.Pos, Returns: table, Spelling: core.Internal}, joined(sources, false))
}

// listedAt gives the tuples of a's table that have self at an end, in order: first those that a
// has by itself, then those of each contributor.
func (c *checker) listedAt(a *association, from int) string {
	var sources []string
	var visit func(r refinement)
	visit = func(r refinement) {
		switch part, start := r.child, r.ends[from]; {
		case part.union:
		case part.Derived:
			v := c.view(part)
			sources = append(sources, c.fittingTuples(a, r, v.at(start), v))
		default:
			own := c.fittingTuples(a, r, c.instancesAt(part, "owner", start), c.storedView(part))
			sources = append(sources, c.collectIf("self", part.Ends[start].Class, own))
		}
		for _, next := range r.child.contributors() {
			visit(r.then(next))
		}
	}
	visit(a.itself())
	if len(sources) == 0 {
		return c.view(a).at(from)
	}
	return "(" + joined(sources, true) + ")->asOrderedSet()"
}

// derivedTuples gives the links of a derived n-ary association, by trying all objects at the other ends.
func (c *checker) derivedTuples(a *association) string {
	derived := a.derivedEnd()
	var loops, args, parts []string
	for i, end := range a.Ends {
		parts = append(parts, endPart(i)+" = "+endPart(i))
		if i != derived {
			loops, args = append(loops, fmt.Sprintf("%s->collect(%s | ", c.allOf(end.Class), endPart(i))), append(args, endPart(i))
		}
	}
	return fmt.Sprintf("%s%s->collect(%s | Tuple{%s})%s",
		strings.Join(loops, ""), c.invoke(a.derive, args...), endPart(derived), strings.Join(parts, ", "), strings.Repeat(")", len(loops)))
}

// declareDerivation makes an operation of a derived end that names the objects at the other ends.
func (c *checker) declareDerivation(a *association, derived int) {
	d := a.decl.Ends[derived]
	others := slices.Delete(slices.Clone(a.Ends), derived, derived+1)
	a.derive = &core.Operation{Name: a.Name + "$" + a.Ends[derived].Role, Pos: endPos(d), Returns: a.navigationType(0, derived), Spelling: core.Internal}
	for i, p := range d.DeriveParams {
		v := &core.Var{Name: p.Name.Text, Type: others[i].Class}
		if p.Type.Text != "" {
			if v.Type = c.declaredType(p.Type, ""); !types.Conforms(others[i].Class, v.Type) {
				c.errs.Addf(p.Type.Pos, "the parameter %s stands for the end %q, so it must be %s or a superclass", v.Name, others[i].Role, others[i].Class)
				v.Type = types.Broken
			}
		}
		a.derive.Vars = append(a.derive.Vars, v)
	}
	c.deriveEnd(a.derive, d, a.Ends[derived].Class)
}

// deriveEnd gives op the user's derivation of an end. No link leads to null, and
// in USE a derivation that fails gives no links.
func (c *checker) deriveEnd(op *core.Operation, d *decl.End, class *types.Class) {
	op.Text = d.Derive
	c.register(op)
	check := func() {
		inside := c.inside(op.Owner, op.Vars)
		inside.dialect = d.Derive.Dialect
		body := inside.text(d.Derive, types.Any, "")
		want, many := op.Returns.(types.Collection)
		if many && !d.Mult.Many() && types.Conforms(body.Type(), class) {
			body = inside.asCollection(body)
		}
		if op.Body = inside.fitDeclared(body, op.Returns, "the derivation"); many && !isBroken(op.Body) {
			op.Body = inside.withoutNull(op.Body, want)
		}
	}
	c.bodies = append(c.bodies, func() { c.unlessSkipped(op.String(), check) })
}
