package uml

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// declareStorage declares the features that hold an association's links.
func (l *Lowering) declareStorage(a *association) {
	switch {
	case a.super != nil:
		l.shareLinkClass(a)
	case a.Derived:
		for i, end := range a.Ends {
			end.Qualifiers = l.qualifiers(a, i)
		}
	case a.Class == nil && !a.naryOrQualified():
		for to, end := range a.Ends {
			end.Feature = l.addRole(a, 1-to, end.Role, &types.Feature{
				Pos: a.endPos(to), Elem: end.Class, Mult: a.storedMult(to), Kind: types.KindWith(end.Ordered, true),
			})
		}
		a.Ends[0].Feature.Opposite, a.Ends[1].Feature.Opposite = a.Ends[1].Feature, a.Ends[0].Feature
	default:
		l.storeInClass(a)
	}
}

// storedMult is the multiplicity that the stored links have to meet by themselves.
func (a *association) storedMult(to int) types.Multiplicity {
	switch {
	case a.naryOrQualified():
		return anyNumber
	case len(a.redefiners) > 0:
		return types.Between(0, a.Ends[to].Mult.Hull().Upper)
	}
	return a.Ends[to].Mult
}

// addRole gives the class at one end a feature that OCL reaches by the name role.
func (l *Lowering) addRole(a *association, from int, role string, f *types.Feature) *types.Feature {
	start := a.Ends[from]
	f.Owner, f.Role = start.Class, role
	name := role
	if slices.ContainsFunc(a.Ends, func(other *core.End) bool {
		return other != start && other.Class.Overlaps(start.Class) && (other.Role != role || start.Role == role)
	}) {
		f.From, name = start.Role, role+"_"+start.Role
	}
	return l.checker.AddFeature(f, name, name+"_"+a.Name)
}

func (l *Lowering) qualifiers(a *association, i int) []*types.Feature {
	var all []*types.Feature
	names := check.Namespace{}
	for _, q := range a.decl.Ends[i].Qualifiers {
		f := &types.Feature{Name: q.Name.Text, Owner: a.Class, Pos: q.Name.Pos, Elem: l.checker.DeclaredType(q.Type, ""), Mult: exactlyOne}
		if l.model.Decl.Dialect == types.USE {
			f.Mult = atMostOne
		}
		if l.checker.Declare(names, "qualifier", q.Name) && !types.Storable(f.Elem) {
			l.checker.Errors.Report(source.Unsupported, q.Type.Pos, "a snapshot cannot store a value of type %s", f.Elem)
		}
		all = append(all, f)
	}
	return all
}

// storeInClass makes each link an object with a reference to each end. The order
// of an ordered end is that of the references from the other ends to their links.
func (l *Lowering) storeInClass(a *association) {
	if a.Class == nil {
		a.Class = &types.Class{Name: a.Name, Pos: a.Pos, Hidden: true}
		l.model.Classes = append(l.model.Classes, a.Class)
	}
	for i, end := range a.Ends {
		end.Feature = l.checker.AddFeature(&types.Feature{Owner: a.Class, Pos: a.endPos(i), Elem: end.Class, Mult: exactlyOne}, end.Role)
		back := &types.Feature{Pos: a.Pos, Elem: a.Class, Mult: anyNumber, Kind: types.KindWith(a.ordersLinksAt(i), true), Opposite: end.Feature}
		if len(a.Ends) == 2 {
			back.Mult = a.storedMult(1 - i)
		}
		if a.Class.Hidden {
			back.Owner, back.Role = end.Class, a.Name
			l.checker.AddFeature(back, a.Name+"_"+end.Role)
		} else {
			l.addRole(a, i, a.linkRole(), back)
		}
		end.Feature.Opposite = back
		a.Class.Ends = append(a.Class.Ends, end.Feature)
	}
	for i, end := range a.Ends {
		end.Qualifiers = l.qualifiers(a, i)
		for _, q := range end.Qualifiers {
			l.checker.AddFeature(q, q.Name)
		}
	}
	differences := []string{"link = self"}
	for _, f := range slices.Concat(a.Class.Ends[1:], a.Qualifiers()) {
		differences = append(differences, l.gen.Read("link", f)+" <> "+l.gen.Read("self", f))
	}
	first := a.Class.Ends[0]
	a.Unique = l.imply(a.Class, "unique", a.Pos, "no two links join the same objects", fmt.Sprintf(
		"%s = null or %s->forAll(link | %s)", l.gen.Read("self", first), l.gen.Read(l.gen.Read("self", first), first.Opposite), strings.Join(differences, " or ")))
}

// linkRole is the name by which the linked objects reach the instances of an association class.
func (a *association) linkRole() string { return decl.DefaultRole(a.Name) }

// shareLinkClass stores a's links as those of the association class that it extends.
func (l *Lowering) shareLinkClass(a *association) {
	a.Class.Ends = a.super.Class.Ends
	for i, end := range a.Ends {
		inherited := a.super.Ends[i]
		end.Feature, end.Qualifiers = inherited.Feature, inherited.Qualifiers
		if end.Class != inherited.Class {
			l.imply(a.Class, end.Role, a.endPos(i), "the object at this end is a "+end.Class.Name,
				fmt.Sprintf("%s.oclIsKindOf(%s)", l.gen.Read("self", end.Feature), l.gen.Type(end.Class)))
		}
		if end.Role != inherited.Role {
			f := l.checker.AddFeature(&types.Feature{Owner: a.Class, Pos: a.endPos(i), Elem: end.Class, Mult: atMostOne}, end.Role)
			l.define(deriver(f), l.storedLinks(a).end("self", i))
		}
	}
}

// A linkView is a way for generated text to read links: as objects, or as tuples.
type linkView struct {
	all       string
	at        func(i int) string // the links that have self at an end
	end       func(link string, i int) string
	qualifier func(link string, i, k int) string
}

// storedLinks reads the instances of an association's class.
func (l *Lowering) storedLinks(a *association) linkView {
	return linkView{
		all: l.gen.AllInstances(a.Class),
		at:  func(i int) string { return l.instancesAt(a, "self", i) },
		end: func(link string, i int) string {
			object := l.gen.Read(link, a.Ends[i].Feature)
			if a.Ends[i].Feature.Elem != a.Ends[i].Class {
				object += ".oclAsType(" + l.gen.Type(a.Ends[i].Class) + ")"
			}
			return object
		},
		qualifier: func(link string, i, k int) string { return l.gen.Read(link, a.Ends[i].Qualifiers[k]) },
	}
}

// instancesAt gives the instances of an association's class that have an object at an end.
func (l *Lowering) instancesAt(a *association, object string, i int) string {
	links := l.gen.Read(object, a.Ends[i].Feature.Opposite)
	if a.super != nil {
		links += "->selectByKind(" + l.gen.Type(a.Class) + ")"
	}
	return links
}

func endPart(i int) string { return fmt.Sprintf("end%d", i) }

func qualifierPart(i, k int) string { return fmt.Sprintf("qualifier%d_%d", i, k) }

// allLinks reads all the links of an association that is tabular or has a class.
func (l *Lowering) allLinks(a *association) linkView {
	if a.linkSet == nil {
		return l.storedLinks(a)
	}
	return tupleView(l.gen.Call(a.linkSet))
}

// tupleView reads a collection of tuples as links.
func tupleView(all string) linkView {
	return linkView{
		all:       all,
		at:        func(i int) string { return fmt.Sprintf("%s->select(link | link.%s = self)", all, endPart(i)) },
		end:       func(link string, i int) string { return link + "." + endPart(i) },
		qualifier: func(link string, i, k int) string { return link + "." + qualifierPart(i, k) },
	}
}

// tuples gives the links that v reads as tuples of a's table. ends gives v's place for each of a's ends.
func (a *association) tuples(links string, v linkView, ends []int) string {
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
func (l *Lowering) fittingTuples(a *association, r specialisation, links string, v linkView) string {
	cast := v
	cast.end = func(link string, place int) string {
		if i := slices.Index(r.ends, place); r.exceeds(a, i) {
			return v.end(link, place) + ".oclAsType(" + l.gen.Type(a.Ends[i].Class) + ")"
		}
		return v.end(link, place)
	}
	for i, end := range a.Ends {
		if r.exceeds(a, i) {
			links += fmt.Sprintf("->select(link | %s.oclIsKindOf(%s))", v.end("link", r.ends[i]), l.gen.Type(end.Class))
		}
	}
	return a.tuples(links, cast, r.ends)
}

// defineLinkSet defines the table of a tabular association whose links are not just those that it stores.
func (l *Lowering) defineLinkSet(a *association) {
	var sources []string
	switch {
	case a.union:
	case a.Derived:
		sources = append(sources, l.derivedTuples(a, ""))
	default:
		sources = append(sources, a.tuples(l.gen.AllInstances(a.Class), l.storedLinks(a), identity(len(a.Ends))))
	}
	for _, r := range a.contributors() {
		v := l.allLinks(r.child)
		sources = append(sources, l.fittingTuples(a, r, v.all, v))
	}
	var parts []types.Part
	for i, end := range a.Ends {
		parts = append(parts, types.Part{Name: endPart(i), Type: end.Class})
		for k, q := range end.Qualifiers {
			parts = append(parts, types.Part{Name: qualifierPart(i, k), Type: q.Elem})
		}
	}
	table := types.Collection{Kind: types.Set, Elem: types.NewTuple(parts...)}
	a.linkSet = l.define(&core.Operation{Name: a.Name + "$links", Pos: a.Pos, Returns: table, Spelling: core.Internal}, unionOf(sources, false))
}

// orderedLinksAt gives the tuples of a's table that have self at an end, in order: first those that a
// has by itself, then those of each contributor.
func (l *Lowering) orderedLinksAt(a *association, from int) string {
	var sources []string
	var visit func(r specialisation)
	visit = func(r specialisation) {
		switch part, start := r.child, r.ends[from]; {
		case part.union:
		case part.Derived:
			v := tupleView(l.derivedTuples(part, "->asSequence()"))
			sources = append(sources, l.fittingTuples(a, r, v.at(start), v))
		default:
			own := l.fittingTuples(a, r, l.instancesAt(part, "owner", start), l.storedLinks(part))
			sources = append(sources, l.collectIf("self", part.Ends[start].Class, own))
		}
		for _, next := range r.child.contributors() {
			visit(r.compose(next))
		}
	}
	visit(a.asSpecialisation())
	if len(sources) == 0 {
		return l.allLinks(a).at(from)
	}
	return "(" + unionOf(sources, true) + ")->asOrderedSet()"
}

// derivedTuples gives the links of a derived n-ary association, by trying all objects at the other ends.
// conversion is applied to those. If it makes them a sequence, the links keep the order that the derivation gives.
func (l *Lowering) derivedTuples(a *association, conversion string) string {
	derived := a.derivedEnd()
	var loops, args, parts []string
	for i, end := range a.Ends {
		parts = append(parts, endPart(i)+" = "+endPart(i))
		if i != derived {
			loops, args = append(loops, fmt.Sprintf("%s->collect(%s | ", l.gen.AllInstances(end.Class)+conversion, endPart(i))), append(args, endPart(i))
		}
	}
	return fmt.Sprintf("%s%s->collect(%s | Tuple{%s})%s",
		strings.Join(loops, ""), l.gen.Call(a.derivation, args...), endPart(derived), strings.Join(parts, ", "), strings.Repeat(")", len(loops)))
}
