package uml2

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

type element = xmltree.Element

// A document is a file of UML.
type document struct {
	top          *element
	roots        []*element // those of UML itself
	applications []*element // of stereotypes
	ids          map[string]*element
}

// A location is a URI as one file writes it.
type location struct {
	from *source.File
	uri  string
}

var umlNamespace = lazy.Regexp(`^https?://(www\.eclipse\.org/uml2/[\d.]+/UML|(www|schema)\.omg\.org/spec/UML/[\d.]+(/uml\.xml)?)/?$`)

func isUML(e *element) bool { return umlNamespace().MatchString(e.Name.Space) }

// Holds reports whether an XMI document with that root element holds a model of UML 2.
func Holds(top *xmltree.Element) bool { return slices.ContainsFunc(top.Roots(), isUML) }

func (r *reader) parse(path string, data []byte) (*document, error) {
	const hint = "a .uml file must be as Papyrus or Eclipse UML2 saves it; from another tool, export the model as XMI 2"
	top, err := xmltree.Parse(path, data)
	if err != nil {
		switch e := source.First(err); {
		case e.Pos.File == nil:
		case strings.Contains(e.Pos.File.Text, "@startuml"):
			return nil, source.NewError(source.Unsupported, e.Pos, "this is a diagram of PlantUML, which is not supported").WithHint(hint)
		case strings.Contains(e.Pos.File.Text, "\n<<<<<<< "):
			return nil, e.WithHint("the file has the marks of a merge conflict that is not resolved")
		}
		return nil, err
	}
	d := &document{top: top, ids: map[string]*element{}}
	for _, root := range top.Roots() {
		if isUML(root) {
			d.roots = append(d.roots, root)
		} else {
			d.applications = append(d.applications, root)
		}
	}
	if len(d.roots) == 0 {
		return nil, source.NewError(source.Unsupported, top.Pos, "this file holds no model of UML 2").WithHint(hint)
	}
	if len(r.documents) == 0 && seq.All(d.roots, func(e *element) bool { return kindOf(e) == "Profile" }) {
		return nil, source.NewError(source.Unsupported, top.Pos, "this is a profile, which extends UML itself and is no class model").WithHint("give a model that applies it")
	}
	d.index(top)
	absolute := r.Files.Absolute(path)
	r.documents, r.model.Files = append(r.documents, d), append(r.model.Files, absolute)
	r.in[top.Pos.File], r.opened[absolute] = d, d
	return d, nil
}

func (d *document) index(e *element) {
	if id := e.Attr(xmltree.XMI, "id"); id != nil && d.ids[id.Value] == nil {
		d.ids[id.Value] = e
	}
	for _, child := range e.Children {
		d.index(child)
	}
}

// open returns the document in a file, or nil after an error.
func (r *reader) open(path string) *document {
	d, known := r.opened[r.Files.Absolute(path)]
	if known {
		return d
	}
	data, err := r.Files.ReadBytes(path)
	if err == nil {
		d, err = r.parse(path, data)
	}
	r.errs.Add(err)
	r.opened[r.Files.Absolute(path)] = d
	return d
}

// A link is a reference as it is written.
type link struct {
	uri, fragment string
	kind          string // of the element that it leads to, if it says so
	pos           source.Pos
}

// links returns the references that a feature of e holds, as an attribute or as child elements.
func links(e *element, feature string) []link {
	return seq.Map(e.Links(feature), func(l xmltree.Link) link {
		uri, fragment := xmltree.SplitReference(l.Text)
		fragment, _, _ = strings.Cut(fragment, "?") // IBM's tools add the element's name as a query
		return link{uri, fragment, l.Type, l.Pos}
	})
}

// installed reports whether a link leads into what a tool has installed, and not into a file of the user's.
func (l link) installed() bool {
	return libraryOf(l.uri) != noLibrary || slices.ContainsFunc([]string{"pathmap:", "platform:/plugin/", "http:", "https:"}, func(scheme string) bool {
		return strings.HasPrefix(l.uri, scheme)
	})
}

func (l link) String() string { return strings.TrimPrefix(l.uri+"#"+l.fragment, "#") }

// file returns the name of the file that a link leads into.
func (l link) file() string { return path.Base(xmltree.DecodeURI(l.uri)) }

// locate returns the document that a link leads into, or nil.
func (r *reader) locate(l link) *document {
	if l.uri == "" {
		return r.in[l.pos.File]
	}
	at := location{l.pos.File, l.uri}
	d, known := r.located[at]
	if !known && libraryOf(l.uri) == noLibrary && !source.HasExtension(l.uri, ".ecore") {
		if file := ecore.FindFile(r.Files, l.pos.File.Name, l.uri, slices.Concat(r.model.Files, r.Others)); file != "" {
			d = r.open(file)
		}
		r.located[at] = d
	}
	return d
}

// resolve returns the element that a link leads to, or nil.
func (r *reader) resolve(l link) *element {
	d := r.locate(l)
	if d == nil {
		return nil
	}
	if e := d.ids[l.fragment]; e != nil {
		return e
	}
	// A file without identifiers has paths, such as //Shop/Book and /1/@packagedElement.3.
	segments := strings.Split(l.fragment, "/")
	if len(segments) < 2 || segments[0] != "" {
		return d.ids[xmltree.DecodeURI(l.fragment)]
	}
	roots := d.top.Roots()
	i, err := strconv.Atoi("0" + segments[1])
	if err != nil || i >= len(roots) {
		return nil
	}
	at := roots[i]
	for _, segment := range segments[2:] {
		if r.members[at] == nil {
			r.members[at] = at.BySegment()
		}
		if at = r.members[at][xmltree.DecodeURI(segment)]; at == nil {
			break
		}
	}
	return at
}

// targets returns the elements that a feature of e refers to or holds, without those that cannot be found.
func (r *reader) targets(e *element, feature string) []*element {
	found := seq.Filter(seq.Map(links(e, feature), r.resolve), func(target *element) bool { return target != nil })
	return append(found, owned(e, feature)...)
}

// owned returns the children of that name, without those that only refer to an element.
func owned(e *element, feature string) []*element {
	return slices.DeleteFunc(e.All(feature), isProxy)
}

func isProxy(e *element) bool { return e.Proxy() != nil }

// reportMissing reports a link that leads nowhere.
func (r *reader) reportMissing(l link) {
	// A search by name may have found another file of that name, such as the one that has the link.
	if d := r.locate(l); d == nil || l.uri != "" && d == r.in[l.pos.File] {
		r.errs.Report(source.FileAccess, l.pos, "cannot find the model %q", l.uri).
			WithHint("name its .uml file after the model, or put it beside the model; nothing is fetched")
	} else {
		r.errs.Report(source.UnknownName, l.pos, "the reference %q leads nowhere", l)
	}
}

// kindOf returns the name of an element's metaclass, or "" if the file leaves that to the feature that holds it.
func kindOf(e *element) string {
	if name, _, given := e.Type(); given {
		return name.Local
	}
	if isUML(e) {
		return e.Name.Local
	}
	return ""
}

// nameOf returns the name of an element without the blanks around it. It may be empty.
func nameOf(e *element) decl.Name {
	a := e.Attr("", "name")
	if a == nil {
		return decl.Name{Pos: e.Pos}
	}
	name := strings.Join(strings.Fields(a.Value), " ")
	if strings.Contains(name, "::") || strings.HasPrefix(name, ":") || strings.HasSuffix(name, ":") { // it would read as a path
		name = strings.ReplaceAll(name, ":", "_")
	}
	return decl.Name{Text: name, Pos: a.ValuePos}
}

func (r *reader) flag(e *element, name string, otherwise bool) bool {
	return e.Flag(name, otherwise, &r.errs)
}
