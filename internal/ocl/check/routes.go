package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// route declares every navigation over an association, after those that it is computed from.
func (c *checker) route(a *association) {
	if a.routed {
		return
	}
	a.routed, a.reached, a.gathered = true, map[[2]int]*types.Feature{}, map[*types.Feature]string{}
	for _, r := range a.contributors() {
		c.route(r.child)
	}
	if derived := a.derivedEnd(); derived >= 0 && len(a.decl.Ends[derived].DeriveParams) > 0 {
		c.declareDerivation(a, derived)
	}
	var own [2]*types.Feature
	if !a.tabular() {
		own = c.ownEnds(a)
	} else if a.Derived || len(a.redefiners) > 0 {
		c.tabulate(a)
	}
	for from := range a.Ends {
		for to, end := range a.Ends {
			if from == to {
				continue
			}
			route := &core.Route{Association: a.Association, From: a.Ends[from], Narrowed: a.narrowings(from, to)}
			if a.tabular() {
				c.routeByLinks(a, route, from, to)
			} else {
				route.Feature = c.withContributors(a, from, to, own[to])
			}
			a.reached[[2]int{from, to}] = route.Feature
			if a.super == nil || a.super.Ends[to].Role != end.Role {
				c.addRoute(route)
			}
		}
		if a.decl.HasClass {
			c.routeToLinks(a, from)
		}
	}
}

// navigationType is the type that USE gives a navigation without qualifier values.
func (a *association) navigationType(from, to int) types.Type {
	end := a.Ends[to]
	switch {
	case qualified(a.decl.Ends[from]), qualified(a.decl.Ends[to]) && end.Mult.Many():
		return types.Collection{Kind: types.KindWith(end.Ordered, false), Elem: end.Class}
	case len(a.Ends) > 2:
		return types.Collection{Kind: types.KindWith(end.Ordered, true), Elem: end.Class}
	}
	return asMany(end, end.Class)
}

// asMany returns elem, or a collection of it, as the end's multiplicity says.
func asMany(end *core.End, elem types.Type) types.Type {
	if end.Mult.Many() {
		return types.Collection{Kind: types.KindWith(end.Ordered, true), Elem: elem}
	}
	return elem
}

// derivedRole adds a navigation of type t, whose operation is yet to be defined.
func (c *checker) derivedRole(a *association, from int, role string, t types.Type) *core.Operation {
	f := &types.Feature{Pos: a.Pos, Elem: t, Mult: atMostOne}
	if to := slices.IndexFunc(a.Ends, func(end *core.End) bool { return end != a.Ends[from] && end.Role == role }); to >= 0 {
		f.Pos = a.endPos(to)
	}
	if collection, many := t.(types.Collection); many {
		f.Elem, f.Kind, f.Mult = collection.Elem, collection.Kind, anyNumber
	}
	return deriver(c.addRole(a, from, role, f))
}

func (c *checker) derivedEnd(a *association, from, to int) *core.Operation {
	return c.derivedRole(a, from, a.Ends[to].Role, a.navigationType(from, to))
}

// gather defines the navigation to an end by the collection of the objects there.
func (c *checker) gather(a *association, op *core.Operation, objects string) *types.Feature {
	if !op.Feature.Mult.Many() {
		a.gathered[op.Feature] = objects
	}
	return c.define(op, shaped(objects, op.Returns)).Feature
}

// ownEnds returns the features that lead to each end by the links of a binary association itself.
func (c *checker) ownEnds(a *association) (own [2]*types.Feature) {
	switch derived := a.derivedEnd(); {
	case a.union:
	case derived >= 0:
		forth, back := c.derivedEnd(a, 1-derived, derived), c.derivedEnd(a, derived, 1-derived)
		if a.derive != nil {
			c.define(forth, c.invoke(a.derive, "self"))
		} else {
			c.deriveEnd(forth, a.decl.Ends[derived], a.Ends[derived].Class)
		}
		c.gather(a, back, fmt.Sprintf("%s->select(other | %s->includes(self))", c.allOf(forth.Owner), c.read("other", forth.Feature)))
		own[derived], own[1-derived] = forth.Feature, back.Feature
	case a.Class == nil:
		own[0], own[1] = a.Ends[0].Feature, a.Ends[1].Feature
	default:
		v := c.storedView(a)
		for to := range own {
			op, links := c.derivedEnd(a, 1-to, to), v.at(1-to)
			if a.super == nil && !a.Ends[to].Mult.Many() {
				own[to] = c.define(op, fmt.Sprintf("if %s = null then null else %s endif", links, v.end(links, to))).Feature
			} else {
				own[to] = c.gather(a, op, fmt.Sprintf("%s->collect(link | %s)", links, v.end("link", to)))
			}
		}
	}
	return own
}

// withContributors returns the navigation of a binary association by its own links, which a union lacks, and those of its contributors.
func (c *checker) withContributors(a *association, from, to int, own *types.Feature) *types.Feature {
	var sources []string
	if own != nil {
		if len(a.redefiners) == 0 {
			return own
		}
		sources = append(sources, c.read("self", own))
	}
	for _, r := range a.contributors() {
		objects := c.readIf("self", a.Ends[from].Class, r.navigation(from, to))
		if r.strays(a, to) {
			objects += "->selectByKind(" + c.typeText(a.Ends[to].Class) + ")"
		}
		sources = append(sources, objects)
	}
	return c.gather(a, c.derivedEnd(a, from, to), joined(sources, a.Ends[to].Ordered))
}

// routeByLinks navigates a tabular association.
func (c *checker) routeByLinks(a *association, route *core.Route, from, to int) {
	v, end := c.view(a), a.Ends[to]
	if end.Ordered && a.table != nil {
		v.at = func(i int) string { return c.listedAt(a, i) }
	}
	objects := func(links string) string { return fmt.Sprintf("%s->collect(link | %s)", links, v.end("link", to)) }
	route.Feature = c.gather(a, c.derivedEnd(a, from, to), objects(v.at(from)))
	c.qualify(a, route, from, v, asMany(end, end.Class), objects)
}

// routeToLinks navigates from an end to the instances of the association class.
func (c *checker) routeToLinks(a *association, from int) {
	var t, chosen types.Type = types.Collection{Kind: types.Set, Elem: a.Class}, nil
	if len(a.Ends) == 2 {
		other := a.Ends[1-from]
		chosen = asMany(other, a.Class)
		if t = chosen; qualified(a.decl.Ends[from]) {
			t = types.Collection{Kind: types.KindWith(other.Ordered, false), Elem: a.Class}
		}
	}
	v := c.storedView(a)
	route := &core.Route{Association: a.Association, From: a.Ends[from], Feature: a.Ends[from].Feature.Opposite}
	if route.Feature.Type() != t {
		route.Feature = c.define(c.derivedRole(a, from, a.linkRole(), t), shaped(v.at(from), t)).Feature
	}
	c.qualify(a, route, from, v, chosen, func(links string) string { return links })
	c.addRoute(route)
}

// qualify gives a route the operation that takes the values of its start's qualifiers, if there are any.
func (c *checker) qualify(a *association, route *core.Route, from int, v view, returns types.Type, result func(links string) string) {
	start := a.Ends[from]
	if len(start.Qualifiers) == 0 {
		return
	}
	op := &core.Operation{
		Name: route.Feature.Name + "$at", Pos: route.Feature.Pos, Owner: start.Class, Vars: []*core.Var{selfOf(start.Class)},
		Returns: returns, Spelling: core.Qualified, Qualifies: route.Feature,
	}
	var tests []string
	for k, q := range start.Qualifiers {
		op.Vars = append(op.Vars, &core.Var{Name: qualifierPart(from, k), Type: q.Elem})
		tests = append(tests, v.qualifier("link", from, k)+" = "+qualifierPart(from, k))
	}
	route.Qualified = c.define(op, shaped(result(fmt.Sprintf("%s->select(link | %s)", v.at(from), strings.Join(tests, " and "))), returns))
}

// addRoute makes a route known by its role. Like USE it lets a class inherit one
// role from two unrelated classes, and lets an attribute hide a role.
func (c *checker) addRoute(route *core.Route) {
	f := route.Feature
	for _, other := range c.routes[f.Role] {
		if start := other.From.Class; other.Association != route.Association && (start.Is(f.Owner) || f.Owner.Is(start)) {
			c.errs.Addf(f.Pos, "%s already has a role %q, from the association %s", start, f.Role, other.Association.Name).WithHint("give this end another role")
			return
		}
	}
	for _, other := range c.features[f.Role] {
		if c.model.Declared[other] != nil && overlap(f.Owner, other.Owner) {
			c.warnings.Addf(f.Pos, "%s hides the role %q of %s", other, f.Role, route.Association.Name).WithHint("give this end another role")
		}
	}
	c.routes[f.Role] = append(c.routes[f.Role], route)
	c.model.Routes = append(c.model.Routes, route)
}

// limitEnds states the multiplicities that the stored features do not.
func (c *checker) limitEnds(a *association) {
	for to, end := range a.Ends {
		from := 0
		if to == 0 {
			from = 1
		}
		var text string
		switch stored := !a.Derived && a.super == nil && len(a.redefiners) == 0; {
		case unlimited(end.Mult), a.inherited, stored && !a.tabular():
			continue
		case len(a.Ends) > 2:
			text = c.limitForEachTuple(a, from, to)
		case qualified(a.decl.Ends[from]):
			text = c.limitForEachQualifier(a, from, to)
		default:
			// A single-valued navigation is invalid if it finds several objects, which USE could not tell from none.
			f := a.reached[[2]int{from, to}]
			text = sizeIn(cmp.Or(a.gathered[f], c.read("self", f))+"->asSet()", end.Mult)
		}
		demand := fmt.Sprintf("the multiplicity of %s in %s is %s", end.Role, a.Name, end.Mult)
		c.rules = append(c.rules, rule{a.Ends[from].Class, end.Role, a.endPos(to), demand, text})
	}
}

// limitForEachTuple counts the links of every combination of objects at the other ends.
func (c *checker) limitForEachTuple(a *association, from, to int) string {
	v, mult := c.view(a), a.Ends[to].Mult
	var loops, tests []string
	if mult.Allows(0) { // then only the combinations that are linked matter
		loops = append(loops, v.at(from)+"->forAll(some | ")
	}
	for i, end := range a.Ends {
		switch {
		case i == from || i == to:
		case mult.Allows(0):
			tests = append(tests, v.end("link", i)+" = "+v.end("some", i))
		default:
			loops = append(loops, fmt.Sprintf("%s->forAll(%s | ", c.allOf(end.Class), endPart(i)))
			tests = append(tests, v.end("link", i)+" = "+endPart(i))
		}
	}
	links := fmt.Sprintf("%s->select(link | %s)", v.at(from), strings.Join(tests, " and "))
	return strings.Join(loops, "") + sizeIn(links, mult) + strings.Repeat(")", len(loops))
}

// limitForEachQualifier counts the objects for each qualifier value in use. As in
// USE, a lower bound asks for one such value, not for all.
func (c *checker) limitForEachQualifier(a *association, from, to int) string {
	v, mult := c.view(a), a.Ends[to].Mult
	var tests []string
	for k := range a.Ends[from].Qualifiers {
		tests = append(tests, v.qualifier("link", from, k)+" = "+v.qualifier("some", from, k))
	}
	objects := fmt.Sprintf("%s->select(link | %s)->collect(link | %s)->asSet()", v.at(from), strings.Join(tests, " and "), v.end("link", to))
	text := fmt.Sprintf("%s->forAll(some | %s)", v.at(from), sizeIn(objects, mult))
	if !mult.Allows(0) {
		text += " and " + v.at(from) + "->notEmpty()"
	}
	return text
}
