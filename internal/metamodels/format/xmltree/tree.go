// Package xmltree reads XML to a tree that knows the position of every element
// and attribute, and writes such a tree. It knows the few conventions that
// Ecore and XMI files share.
package xmltree

import (
	"encoding/xml"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
)

// The namespaces that files are written with.
const (
	XMI = "http://www.omg.org/XMI"
	XSI = "http://www.w3.org/2001/XMLSchema-instance"
)

// MaxDepth bounds elements inside one another.
const MaxDepth = 5000

// An Element is an XML element. In a tree that was read, the Space of a name is
// a URI, and that of every version of XMI is XMI.
type Element struct {
	Name     xml.Name
	Attrs    []Attr // without the declarations of namespaces, if it was read
	Children []*Element
	Text     string // only if there are no children
	Mixed    bool   // white space between its children would be a part of its text, so none is written
	markup   string // XML that is written in the place of the element, unless empty

	// Set by Parse.
	Parent     *Element
	Pos        source.Pos
	TextPos    source.Pos
	end        int // the offset after the end tag
	namespaces *namespaces
}

// An Attr is an attribute, with the positions of its name and of its value.
type Attr struct {
	Name          xml.Name
	Value         string
	Pos, ValuePos source.Pos
	Spelt         *source.Snippet // the value, if its file is in another notation than XML
}

// namespaces are those that one element declares.
type namespaces struct {
	uris  map[string]string
	outer *namespaces
}

// Attr returns the attribute of that name, or nil.
func (e *Element) Attr(space, name string) *Attr {
	if i := slices.IndexFunc(e.Attrs, func(a Attr) bool { return a.Name.Local == name && a.Name.Space == space }); i >= 0 {
		return &e.Attrs[i]
	}
	return nil
}

// Get returns the value of an attribute without a namespace, or "".
func (e *Element) Get(name string) string {
	if a := e.Attr("", name); a != nil {
		return a.Value
	}
	return ""
}

// All returns the children of that name.
func (e *Element) All(name string) []*Element {
	var found []*Element
	for _, child := range e.Children {
		if child.Name.Local == name {
			found = append(found, child)
		}
	}
	return found
}

// Type returns the type that xsi:type or xmi:type gives, if there is one.
func (e *Element) Type() (name xml.Name, pos source.Pos, ok bool) {
	a := e.Attr(XSI, "type")
	if a == nil {
		a = e.Attr(XMI, "type")
	}
	if a == nil {
		return xml.Name{}, e.Pos, false
	}
	prefix, local, qualified := strings.Cut(a.Value, ":")
	if !qualified {
		prefix, local = "", prefix
	}
	space, declared := e.namespaces.lookUp(prefix)
	if !declared {
		space = prefix
	}
	return xml.Name{Space: space, Local: local}, a.ValuePos, true
}

// Namespace returns the URI that a prefix has in e, or "". The empty prefix gives the default namespace.
func (e *Element) Namespace(prefix string) string {
	uri, _ := e.namespaces.lookUp(prefix)
	return uri
}

func (n *namespaces) lookUp(prefix string) (uri string, declared bool) {
	for ; n != nil && !declared; n = n.outer {
		uri, declared = n.uris[prefix]
	}
	return uri, declared
}

// Roots returns the objects at the top of a document whose root element is e.
func (e *Element) Roots() []*Element {
	if e.Name != (xml.Name{Space: XMI, Local: "XMI"}) {
		return []*Element{e}
	}
	return slices.DeleteFunc(slices.Clone(e.Children), func(child *Element) bool { return child.Name.Space == XMI })
}

// Snippet returns the value with the position of each of its characters.
func (a *Attr) Snippet() source.Snippet {
	if a.Spelt != nil {
		return *a.Spelt
	}
	return source.Embedded(a.ValuePos, a.Value, Escape)
}

// Snippet returns the text with the position of each of its characters.
func (e *Element) Snippet() source.Snippet { return source.Embedded(e.TextPos, e.Text, Escape) }

// Escape recognises &lt; and &#xA;, and the start of a CDATA section.
func Escape(raw string) (length, characters int) {
	const cdata, longest = "<![CDATA[", len("&#x0010FFFF;")
	switch {
	case strings.HasPrefix(raw, cdata):
		return len(cdata), 0
	case strings.HasPrefix(raw, "&"):
		return strings.IndexByte(raw[:min(len(raw), longest)], ';') + 1, 1
	}
	return 0, 0
}

// Flag returns the value of a Boolean attribute, or otherwise if there is none. It adds to errs if that is neither true nor false.
func (e *Element) Flag(name string, otherwise bool, errs *source.Errors) bool {
	a := e.Attr("", name)
	switch {
	case a == nil:
		return otherwise
	case !strings.EqualFold(a.Value, "true") && !strings.EqualFold(a.Value, "false"):
		errs.Report(source.TypeMismatch, a.ValuePos, "%s must be true or false, not %q", name, a.Value)
	}
	return strings.EqualFold(a.Value, "true")
}
