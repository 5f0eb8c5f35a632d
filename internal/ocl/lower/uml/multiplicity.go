package uml

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// constrainMultiplicities states the multiplicities that the stored features do not.
func (l *Lowering) constrainMultiplicities(a *association) {
	for to, end := range a.Ends {
		from := max(0, 1-to) // the first other end
		var text string
		switch stored := !a.Derived && a.super == nil && len(a.redefiners) == 0; {
		case unlimited(end.Mult), a.inherited, stored && !a.naryOrQualified():
			continue
		case len(a.Ends) > 2:
			text = l.naryMultiplicity(a, from, to)
		case qualified(a.decl.Ends[from]):
			text = l.qualifiedMultiplicity(a, from, to)
		default:
			// A single-valued navigation is invalid if it finds several objects, which USE could not tell from none.
			f := a.navigations[[2]int{from, to}]
			text = sizeIn(cmp.Or(a.allObjects[f], l.gen.Read("self", f))+"->asSet()", end.Mult)
		}
		demand := fmt.Sprintf("the multiplicity of %s in %s is %s", end.Role, a.Name, end.Mult)
		l.imply(a.Ends[from].Class, end.Role, a.endPos(to), demand, text)
	}
}

// naryMultiplicity counts the links of every combination of objects at the other ends.
func (l *Lowering) naryMultiplicity(a *association, from, to int) string {
	v, mult := l.allLinks(a), a.Ends[to].Mult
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
			loops = append(loops, fmt.Sprintf("%s->forAll(%s | ", l.gen.AllInstances(end.Class), endPart(i)))
			tests = append(tests, v.end("link", i)+" = "+endPart(i))
		}
	}
	links := fmt.Sprintf("%s->select(link | %s)", v.at(from), strings.Join(tests, " and "))
	return strings.Join(loops, "") + sizeIn(links, mult) + strings.Repeat(")", len(loops))
}

// qualifiedMultiplicity counts the objects for each qualifier value in use. As in
// USE, a lower bound asks for one such value, not for all.
func (l *Lowering) qualifiedMultiplicity(a *association, from, to int) string {
	v, mult := l.allLinks(a), a.Ends[to].Mult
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

// constrainFeature turns what a feature's declaration demands, beyond the multiplicity of
// what is stored, into a rule named after the feature.
func (l *Lowering) constrainFeature(f *types.Feature) {
	if l.model.Declared[f] == nil || types.Innermost(f.Elem) == types.Broken {
		return
	}
	d, read := l.model.Declared[f], l.gen.Read("self", f)
	var demands, texts []string
	demand := func(words, text string) { demands, texts = append(demands, words), append(texts, "("+text+")") }
	if text := multiplicityOf(read, f.Mult); f.Derived && text != "" {
		demand("the multiplicity is "+f.Mult.String(), text)
	}
	if t, ok := datatype.Named(d.DataType); ok && t.Narrow() && !f.Derived {
		demand("the value fits an "+d.DataType, fmt.Sprintf("%s->forAll(x | %s)", d.Defined(read), within("x", t)))
	}
	if d.ID {
		demand("no other object has the same identifier", l.identifies(f, read))
	}
	if len(d.Keys) > 0 {
		demand("no two values have the same keys", fmt.Sprintf("%s->isUnique(x | %s)", read, l.keys("x", f, d.Keys)))
	}
	if len(demands) > 0 {
		l.imply(f.Owner, f.Name, f.Pos, strings.Join(demands, ", and "), strings.Join(texts, " and "))
	}
}

// multiplicityOf says that a computed value has the multiplicity m, or returns "" if any has.
func multiplicityOf(read string, m types.Multiplicity) string {
	switch {
	case unlimited(m), !m.Many() && m.Allows(0):
		return ""
	case m.Many():
		return sizeIn(read, m)
	}
	return read + ".isDefined()"
}

func within(x string, t datatype.Type) string {
	var bounds []string
	if t.Least != nil {
		bounds = append(bounds, fmt.Sprintf("%s >= %s", x, t.Least))
	}
	if t.Greatest != nil {
		bounds = append(bounds, fmt.Sprintf("%s <= %s", x, t.Greatest))
	}
	return strings.Join(bounds, " and ")
}

// keys gives the values of the keys of x, an object that f leads to.
func (l *Lowering) keys(x string, f *types.Feature, names []decl.Name) string {
	if f.Target() == nil {
		l.checker.Errors.Report(source.TypeMismatch, names[0].Pos, "%s has the type %s, but only a reference to a class can have keys", f, f.Elem)
		return x
	}
	var parts []string
	for i, name := range names {
		key := f.Target().Feature(name.Text)
		if key == nil {
			l.checker.Errors.Report(source.UnknownName, name.Pos, "%s has no feature %q", f.Target(), name.Text).Suggest(name.Text, f.Target().FeatureNames())
			return x
		}
		parts = append(parts, fmt.Sprintf("key%d = %s", i, l.gen.Read(x, key)))
	}
	if len(parts) == 1 {
		return strings.TrimPrefix(parts[0], "key0 = ")
	}
	return "Tuple{" + strings.Join(parts, ", ") + "}"
}

// identifies says that no other object has self's value of f in any identifying attribute.
func (l *Lowering) identifies(f *types.Feature, read string) string {
	var values, distinct []string
	for _, other := range l.model.Identifiers(f.Type()) {
		values = append(values, fmt.Sprintf("%s->collectNested(x | %s)", l.gen.AllInstances(other.Owner), l.gen.Read("x", other)))
		distinct = append(distinct, fmt.Sprintf("%s->forAll(x | x = self or %s = null or %[2]s <> %s)", l.gen.AllInstances(other.Owner), l.gen.Read("x", other), read))
	}
	// One call, whose result is remembered, spares a large snapshot the comparison of all pairs.
	name := "identifiers$" + f.Type().String()
	if l.identifiers[name] == nil {
		op := &core.Operation{Name: name, Pos: f.Pos, Returns: types.Boolean, Spelling: core.DataCondition}
		op.Text, op.Body = l.gen.Check(f.Pos, union(values)+"->excluding(null)->isUnique(x | x)", nil, types.Boolean)
		l.checker.Register(op)
		l.identifiers[name] = op
	}
	return fmt.Sprintf("%s or %s = null or %s", l.gen.Call(l.identifiers[name]), read, strings.Join(distinct, " and "))
}
