package ecore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// Where an Ecore file has a URI, a text has a name. This file looks such names up.

// member returns the first child of e with that tag and name, or nil.
func (r *reader) member(e *element, tag, name string) *element {
	named := r.membersOf(e).named
	for i := 0; ; i++ {
		if child := named[name+"."+strconv.Itoa(i)]; child == nil || child.Name.Local == tag && child.Get("name") == name {
			return child
		}
	}
}

// below follows a path from e through packages to a child with that tag, or returns nil. An empty path leads to e.
func (r *reader) below(e *element, path []string, tag string) *element {
	for i, name := range path {
		step := "eSubpackages"
		if i == len(path)-1 {
			step = tag
		}
		if e = r.member(e, step, name); e == nil {
			return nil
		}
	}
	return e
}

// fromNames follows a path that starts with the name of one of the packages.
func (r *reader) fromNames(packages []*element, path []string, tag string) (found []*element) {
	for _, p := range packages {
		if p.Get("name") != path[0] || len(path) == 1 && tag == "eClassifiers" && p.Name.Local != tag {
			continue
		}
		if e := r.below(p, path[1:], tag); e != nil {
			found = append(found, e)
		}
	}
	return found
}

// inOrBelow follows a path that starts with the name of one of the packages, or else with that of something in one.
func (r *reader) inOrBelow(packages []*element, path []string, tag string) []*element {
	if found := r.fromNames(packages, path, tag); len(found) > 0 {
		return found
	}
	found := seq.Map(packages, func(p *element) *element { return r.below(p, path, tag) })
	return slices.DeleteFunc(found, func(e *element) bool { return e == nil })
}

// lookUp resolves a name in a text, and reports one that leads nowhere.
func (r *reader) lookUp(reference Reference, pos source.Pos) target {
	if reference.IsFeature {
		return r.lookUpFeature(reference.From, decl.Name{Text: reference.Path[0], Pos: pos})
	}
	d, path := r.in[pos.File], reference.Path
	for scope := reference.From; scope != nil; scope = scope.Parent {
		for _, tag := range []string{"eTypeParameters", "eClassifiers"} {
			if e := r.below(scope, path, tag); e != nil {
				return target{element: e}
			}
		}
	}
	found := r.fromNames(d.roots, path, "eClassifiers")
	if len(found) == 0 {
		found = r.importedTypes(d, path)
	}
	switch len(found) {
	case 0:
		return r.lookUpPredefined(d, reference, pos)
	case 1:
	default:
		r.errs.Report(source.Ambiguous, pos, "several packages have a type %s", strings.Join(path, "::")).
			WithNote(found[0].Pos, "one is here").WithNote(found[1].Pos, "another is here").WithHint("give each import an alias, and write alias::Name")
	}
	return target{element: found[0]}
}

// importedTypes returns the classifiers that a path names through the imports. An alias hides a package of its name.
func (r *reader) importedTypes(d *document, path []string) []*element {
	var aliased, others []*element
	for _, n := range r.namespaces(d) {
		switch {
		case n.Alias == "":
			others = seq.AppendNew(others, r.inOrBelow(n.packages, path, "eClassifiers")...)
		case n.Alias != path[0]:
			others = seq.AppendNew(others, r.fromNames(n.packages, path, "eClassifiers")...)
		case len(path) > 1:
			aliased = seq.AppendNew(aliased, r.inOrBelow(n.packages, path[1:], "eClassifiers")...)
		}
	}
	if len(aliased) > 0 {
		return aliased
	}
	return others
}

// ownNames are the names of EMF's packages.
var ownNames = map[string]string{URI: builtinPackage, XMLTypeURI: "type"}

// lookUpPredefined resolves a name that no file declares, as a type of EMF or of OCL's library.
func (r *reader) lookUpPredefined(d *document, reference Reference, pos source.Pos) target {
	last := len(reference.Path) - 1
	qualifier, name := strings.Join(reference.Path[:last], "::"), reference.Path[last]
	if builtin := LibraryTypes[name]; builtin != "" && (qualifier == "" || qualifier == "ocl") {
		return target{builtin: builtin}
	}
	var missing *namespace
	for _, n := range r.namespaces(d) {
		switch {
		case n.missing() && (n.Alias == "" && missing == nil || n.Alias == reference.Path[0]):
			missing = &n
		case n.predefined == "":
		case qualifier == "" && n.Alias == "" && builtinNamed(n.predefined, name).found(),
			qualifier != "" && (qualifier == n.Alias || qualifier == ownNames[n.predefined]):
			return r.resolveBuiltin(n.predefined, name, pos)
		}
	}
	switch {
	case qualifier == builtinPackage && (missing == nil || missing.Alias != qualifier):
		return r.resolveBuiltin(URI, name, pos)
	case missing != nil:
		r.errs.Report(source.FileAccess, pos, "unknown type %s: cannot find the metamodel %q", strings.Join(reference.Path, "::"), missing.URI.Text).WithHint(missingFileHint)
	default:
		r.reportUnknownType(reference, pos)
	}
	return target{}
}

func (r *reader) reportUnknownType(reference Reference, pos source.Pos) {
	name, names := strings.Join(reference.Path, "::"), []string{"Boolean", "Integer", "Real", "String"}
	err := r.errs.Report(source.UnknownName, pos, "unknown type %s", name)
	if builtinNamed(URI, name).found() {
		err.WithHint("Ecore's type is written %s::%s", builtinPackage, name)
		return
	}
	for scope := reference.From; scope != nil; scope = scope.Parent {
		if isPackage(scope) {
			names = append(names, r.membersOf(scope).names...)
		}
	}
	err.Suggest(name, names)
}

// lookUpFeature finds a feature that the type of a reference has or inherits.
func (r *reader) lookUpFeature(from *element, name decl.Name) target {
	var names []string
	seen, complete := map[*element]bool{}, true
	for rest := []*element{from}; len(rest) > 0; rest = rest[1:] {
		e := rest[0]
		if seen[e] {
			continue
		}
		seen[e] = true
		if f := r.member(e, "eStructuralFeatures", name.Text); f != nil {
			return target{element: f}
		}
		if e.Name.Local == "eClassifiers" {
			names = append(names, r.membersOf(e).names...)
		}
		rest = slices.Concat(rest, e.All("eGenericType"), e.All("eBounds"), e.All("eGenericSuperTypes"))
		for _, link := range slices.Concat(links(e, "eType"), links(e, "eSuperTypes"), links(e, "eClassifier"), links(e, "eTypeParameter")) {
			switch t := r.resolve(link); {
			case t.element != nil:
				rest = append(rest, t.element)
			case slices.Contains(spellings[t.builtin], name.Text):
				return target{builtin: t.builtin + "/" + name.Text}
			case !t.found():
				complete = false
			}
		}
	}
	if complete {
		r.errs.Report(source.UnknownName, name.Pos, "the type of %s has no feature %q", from.Get("name"), name.Text).Suggest(name.Text, names)
	}
	return target{}
}
