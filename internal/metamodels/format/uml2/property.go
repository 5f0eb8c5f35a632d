package uml2

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A property is an attribute or an end of an association.
type property struct {
	*element
	given   string // the name in the file, or the default role
	name    decl.Name
	typ     *classifier // nil if it has none
	typePos source.Pos
	mult    types.Multiplicity

	ordered, repeats, derived, union, static bool
	derive, init                             *decl.Expr
	stored                                   bool // although it has a derivation

	// owner is the class that it is navigated from. An end of an n-ary association has several, and this is the first.
	owner       *classifier
	association *association // nil for an attribute
	end         *decl.End

	subsets, redefines []*property
	subsetters         []*property // those that subset or redefine it
	// holder is the inherited property that stores the values of an attribute that redefines it.
	holder *property
}

func (p *property) String() string {
	if p.owner == nil {
		return p.given
	}
	return p.owner.name.Text + "::" + p.given
}

func (p *property) composite() bool { return p.Get("aggregation") == "composite" }

// readProperties finds the attributes and association ends, and the class that each is navigated from.
func (r *reader) readProperties() {
	for _, c := range r.classifiers {
		if c.form == enumeration && len(attributesOf(c.element)) > 0 {
			r.warn(c.name.Pos, "%s is an enumeration, so its attributes are left out", c.name.Text)
		}
		if c.class != nil {
			for _, e := range attributesOf(c.element) {
				r.property(e).owner = c
			}
		}
	}
	r.associations = slices.DeleteFunc(r.associations, func(a *association) bool { return !r.readAssociation(a) })
	r.properties = slices.DeleteFunc(r.properties, func(p *property) bool {
		if p.owner != nil && p.typ == nil {
			r.warn(p.name.Pos, "%s has no type, so it is left out", p)
		}
		leftOut := p.owner == nil || p.typ == nil
		if leftOut {
			delete(r.propertyOf, p.element)
		}
		return leftOut
	})
	for _, p := range r.properties {
		if p.given == "" {
			p.given = decl.DefaultRole(cmp.Or(p.typ.name.Text, "unnamed"))
			if p.association == nil && p.Attr("", "association") == nil {
				r.warn(p.name.Pos, "this attribute of %s has no name, so it is called %s", p.owner.name.Text, p.given)
			}
		}
		r.words[p.given], p.owner.own = true, append(p.owner.own, p)
	}
	for _, p := range r.properties {
		p.subsets, p.redefines = r.propertiesAt(p, "subsettedProperty", "subset"), r.propertiesAt(p, "redefinedProperty", "redefine")
		r.readDefault(p)
	}
}

func (r *reader) property(e *element) *property {
	if p := r.propertyOf[e]; p != nil {
		return p
	}
	p := &property{
		element: e, name: nameOf(e), given: nameOf(e).Text, mult: r.multiplicity(e), union: r.flag(e, "isDerivedUnion", false),
		derived: r.flag(e, "isDerived", false), static: r.flag(e, "isStatic", false),
	}
	p.typ, p.typePos = r.typeOf(e, true)
	if p.mult.Many() {
		p.ordered, p.repeats = r.flag(e, "isOrdered", false), !r.flag(e, "isUnique", true) && !p.composite()
	}
	if p.mult.Hull().Upper == 0 {
		r.warn(p.name.Pos, "the upper bound of %q is 0, so it can have no value", p.given)
	}
	r.properties, r.propertyOf[e] = append(r.properties, p), p
	return p
}

// propertiesAt returns the properties that p subsets or redefines.
func (r *reader) propertiesAt(p *property, feature, verb string) []*property {
	var found []*property
	for _, l := range links(p.element, feature) {
		switch other := r.propertyOf[r.resolve(l)]; {
		case other == p:
		case other == nil || !p.owner.is(other.owner):
			r.warnUnchecked(l.pos, "%s is said to %s a property that its class does not have, which is not checked", p, verb)
		default:
			found = seq.AppendNew(found, other)
		}
	}
	return found
}

// multiplicity returns the bounds of a property or a parameter. Each is 1 unless it is given.
func (r *reader) multiplicity(e *element) types.Multiplicity {
	lower, upper := r.bound(e, "lower"), r.bound(e, "upper")
	if lower == types.Unbounded { // people type * into both fields
		lower = 0
		r.warn(e.Pos, "the lower bound of %q is *, which is read as 0", nameOf(e).Text)
	}
	if upper != types.Unbounded && lower > upper {
		r.errs.Report(source.Conflict, e.Pos, "the lower bound %d of %q is above its upper bound %d", lower, nameOf(e).Text, upper).
			WithHint("a bound that is left out is 1, and one without a value is 0")
		upper = lower
	}
	return types.Between(lower, upper)
}

func (r *reader) bound(e *element, which string) int {
	text, pos := "1", e.Pos
	if a := e.Attr("", which); a != nil {
		text, pos = a.Value, a.ValuePos
	}
	if specs := e.All(which + "Value"); len(specs) > 0 {
		text, pos = "0", specs[0].Pos
		if bodies := bodiesOf(specs[0]); len(bodies) > 0 {
			text, pos = strings.TrimSpace(bodies[0].Text), bodies[0].Pos()
		}
	}
	if slices.Contains([]string{"*", "-1", "n", "N"}, text) {
		return types.Unbounded
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 0 {
		r.errs.Report(source.TypeMismatch, pos, "%q cannot be the %s bound of %q", text, which, nameOf(e).Text).WithHint("a bound is a count, or * for many")
		return map[string]int{"lower": 0, "upper": types.Unbounded}[which]
	}
	return int(n)
}

// declareProperties declares the attributes and associations, and the invariants that they imply.
func (r *reader) declareProperties() {
	r.chooseHolders()
	r.declareAssociations()
	for _, p := range r.properties {
		if p.association == nil {
			r.declareAttribute(p)
		}
		r.constrainValues(p)
	}
	r.specialise()
	r.constrainIdentifiers()
	r.addCapitalRoles()
}

func (p *property) feature() *decl.Feature {
	return &decl.Feature{Name: p.name, Type: decl.Name{Text: p.typ.ref, Pos: p.typePos}, Mult: p.mult, Ordered: p.ordered, NotUnique: p.repeats}
}

func (r *reader) declareAttribute(p *property) {
	if p.static && p.derive == nil && r.flag(p.element, "isReadOnly", false) { // a constant
		p.derive, p.init = p.init, nil
	}
	if p.union && p.derive == nil {
		p.derive = generated(p.name.Pos, p.valueOf(p.unionOfSubsetters()))
	}
	if p.static && p.derive == nil {
		r.constrainStatic(p)
	}
	if p.holder != nil {
		r.declareRedefinition(p)
		return
	}
	f, class := p.feature(), p.owner.class
	if p.stored {
		r.equate(p)
	} else {
		f.Derive = p.derive
	}
	if !class.DataType && f.Derive == nil {
		f.Init, f.Containment = p.init, p.composite() && p.typ.form == object
	}
	if p.typ.form == primitive && !class.DataType {
		f.DataType = storedAs(p.typ.data, p.mult)
	}
	if p.typ.data.Opaque {
		r.warn(p.typePos, "%s has the type %s, whose values OCL does not know, so they are read as strings", p, p.typ.name.Text)
	}
	if p.derived && p.derive == nil {
		r.model.WarnUnderived(f, p.String())
	}
	class.Features = append(class.Features, f)
}

// read returns OCL that navigates p from an object of a class.
func (p *property) read(object string, class *classifier) string {
	if len(class.has[p.name.Text]) > 1 && class != p.owner {
		object += ".oclAsType(" + p.owner.ocl() + ")"
	}
	text := object + "." + value.QuoteName(p.name.Text)
	if p.association != nil {
		starts := seq.Filter(p.association.others(p), func(end *property) bool { return class.is(end.typ) })
		if len(starts) > 1 {
			text += "[" + value.QuoteName(starts[0].name.Text) + "]"
		}
	}
	return text
}

// valueOf returns a collection as a value of p. One element too many makes a single value invalid.
func (p *property) valueOf(collection string) string {
	if p.mult.Many() {
		return collection + "->as" + types.KindWith(p.ordered, !p.repeats).String() + "()"
	}
	return "let all = " + collection + "->asSet() in if all->isEmpty() then null else all->any(all->size() = 1) endif"
}

// constrainValues applies the invariants of a primitive type or an enumeration to the values of p.
func (r *reader) constrainValues(p *property) {
	for _, t := range p.typ.ancestors {
		for _, rule := range t.valueRules {
			name := decl.Name{Text: p.name.Text + "_" + cmp.Or(rule.name.Text, t.name.Text), Pos: rule.name.Pos}
			body := r.wrapped(p.read("self", p.owner)+"->forAll(self | ", rule.body, ")")
			p.owner.class.AddInvariant(&decl.Constraint{Name: name, Body: body})
		}
	}
}

// constrainStatic makes all instances agree on the value of a static attribute.
func (r *reader) constrainStatic(p *property) {
	if p.owner.form != object {
		r.warn(p.name.Pos, "%s is static, but each value of the data type gets its own", p)
		return
	}
	imply(p.owner, p.name, "static", p.owner.ocl()+".allInstances()->forAll(other | "+p.read("other", p.owner)+" = "+p.read("self", p.owner)+")")
}

// constrainIdentifiers says that the properties of a class that are marked isID, with those that it inherits, tell its instances apart.
func (r *reader) constrainIdentifiers() {
	keys := map[*classifier][]*property{}
	for _, p := range r.properties {
		if r.flag(p.element, "isID", false) && p.owner.form == object {
			keys[p.owner] = append(keys[p.owner], p)
		}
	}
	for _, c := range r.classifiers {
		if len(keys[c]) == 0 {
			continue
		}
		instances := c.ocl() + ".allInstances()"
		for _, sub := range c.descendants[1:] {
			if len(keys[sub]) > 0 { // it has a longer identifier
				instances += "->reject(x | x.oclIsKindOf(" + sub.ocl() + "))"
			}
		}
		var parts []string
		for i, p := range seq.FlatMap(c.ancestors, func(ancestor *classifier) []*property { return keys[ancestor] }) {
			parts = append(parts, "key"+strconv.Itoa(i)+" = "+p.read("x", c))
			if p.mult.Allows(0) {
				instances += "->select(x | " + p.read("x", c) + "->notEmpty())"
			}
		}
		key := "Tuple{" + strings.Join(parts, ", ") + "}"
		if len(parts) == 1 {
			key = keys[c][0].read("x", c)
		}
		imply(c, keys[c][0].name, "identifies", instances+"->isUnique(x | "+key+")")
	}
}
