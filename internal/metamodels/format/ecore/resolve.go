package ecore

import (
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// links returns the references that a feature of e holds, as an attribute or as child elements.
func links(e *element, feature string) []decl.Name {
	return seq.Map(e.Links(feature), func(l xmltree.Link) decl.Name { return decl.Name{Text: l.Text, Pos: l.Pos} })
}

// A target is what a reference leads to: an element of a file, or something of EMF's by name.
type target struct {
	*element
	builtin string
}

func (t target) found() bool { return t != target{} }

const missingFileHint = "name its .ecore file after the model, or put it beside the model; nothing is fetched"

// resolve follows a reference, and reports one that leads nowhere.
func (r *reader) resolve(link decl.Name) target {
	d := r.in[link.Pos.File] // nil if the link is in a snapshot
	if d != nil && d.text != nil {
		if reference, isName := d.text.References[link.Pos]; isName {
			return r.lookUp(reference, link.Pos)
		}
	}
	uri, fragment := xmltree.SplitReference(link.Text)
	if known := predefined(uri); known != "" {
		return r.resolveBuiltin(known, strings.TrimPrefix(fragment, "//"), link.Pos)
	}
	if uri != "" {
		d = r.locate(link.Pos.File.Name, uri)
		if d == nil {
			r.errs.Report(source.FileAccess, link.Pos, "cannot find the metamodel %q", uri).WithHint(missingFileHint)
			return target{}
		}
		r.need(d)
	}
	if e := d.ids[fragment]; e != nil {
		return target{element: e}
	}
	return target{element: r.follow(d, d.packageAt(uri), fragment, link)}
}

// builtinNamed returns what one of EMF's packages has under that name, if anything.
func builtinNamed(uri, name string) target {
	class, _, _ := strings.Cut(name, "/")
	switch {
	case uri == XMLTypeURI && name == AnyType:
		return target{builtin: name}
	case uri == XMLNamespace:
		name = datatype.XMLPrefix + map[string]string{"LangType": "Token", "SpaceType": "NCName", "SpaceTypeObject": "NCName"}[name]
	case uri == XMLTypeURI:
		name = datatype.XMLPrefix + name
	}
	if _, ok := datatype.Named(name); ok || uri == URI && metaclasses[class] != nil {
		return target{builtin: name}
	}
	return target{}
}

func (r *reader) resolveBuiltin(uri, name string, pos source.Pos) target {
	if t := builtinNamed(uri, name); t.found() {
		return t
	}
	class, _, _ := strings.Cut(name, "/")
	r.errs.Report(source.UnknownName, pos, "unknown type %q of %s", class, uri).Suggest(class, []string{"EString", "EInt", "EBoolean", "EDouble", "EDate", rootClass})
	return target{}
}

// follow walks a path such as //Book/title, /1/String or //@eClassifiers.3.
// named is the package that the reference's URI stands for, if any.
func (r *reader) follow(d *document, named *element, fragment string, link decl.Name) *element {
	segments := strings.Split(fragment, "/")
	var at *element
	if len(segments) > 1 && segments[0] == "" {
		if i, err := strconv.Atoi("0" + segments[1]); err == nil && i < len(d.roots) {
			at = d.roots[i]
		}
		if named != nil && len(segments) > 2 && r.membersOf(named).named[segments[2]] != nil {
			at = named
		}
	}
	if at == nil {
		r.errs.Report(source.UnknownName, link.Pos, "the reference %q leads nowhere", link.Text).WithHint("a class of this file is written #//Name")
		return nil
	}
	for i, segment := range segments[2:] {
		segment = xmltree.DecodeURI(segment)
		inside := r.membersOf(at)
		if inside.named[segment] == nil {
			r.errs.Report(source.UnknownName, link.Pos, "the reference %q leads nowhere: %s has no %q", link.Text, at.Get("name"), segment).Suggest(segment, inside.names)
			return nil
		}
		at = inside.named[segment]
		// A type or a feature is sought, so a classifier wins over a package of its name, and a feature over an operation, if the rest of the path fits it.
		if rest, winner := segments[i+3:], inside.winners[segment]; winner != nil && (len(rest) == 0 || r.membersOf(winner).named[xmltree.DecodeURI(rest[0])] != nil) {
			at = winner
		}
	}
	return at
}

// members are the children of an element, by every segment that a path can name them with.
type members struct {
	named map[string]*element
	names []string

	winners map[string]*element // the first classifier or feature of each name
}

func (r *reader) membersOf(e *element) *members {
	if m := r.members[e]; m != nil {
		return m
	}
	m := &members{named: e.BySegment(), winners: map[string]*element{}}
	for _, child := range e.Children {
		m.names = append(m.names, child.Get("name"))
		if tag := child.Name.Local; (tag == "eClassifiers" || tag == "eStructuralFeatures") && m.winners[child.Get("name")] == nil {
			m.winners[child.Get("name")] = child
		}
	}
	r.members[e] = m
	return m
}
