package xmltree

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// New returns an element to be written. Its name is spelt with its prefix, as are those given to Set.
func New(name string) *Element { return &Element{Name: xml.Name{Local: name}} }

// Add appends a new child and returns it.
func (e *Element) Add(name string) *Element {
	child := New(name)
	e.Children = append(e.Children, child)
	return child
}

// AddMarkup appends a text or an element that is XML already.
func (e *Element) AddMarkup(markup string) { e.Children = append(e.Children, &Element{markup: markup}) }

// Set appends an attribute and returns e.
func (e *Element) Set(name, value string) *Element {
	e.Attrs = append(e.Attrs, Attr{Name: xml.Name{Local: name}, Value: value})
	return e
}

// SetIf is Set if the condition holds.
func (e *Element) SetIf(condition bool, name, value string) *Element {
	if condition {
		e.Set(name, value)
	}
	return e
}

// Document returns the root element of an XMI document: the only root itself,
// or one that holds them all. namespaces lists prefixes, each with its URI.
func Document(roots []*Element, namespaces [][2]string, schemaLocation string) *Element {
	top := New("xmi:XMI").Set("xmi:version", "2.0").Set("xmlns:xmi", XMI).Set("xmlns:xsi", XSI)
	for _, n := range namespaces {
		top.Set("xmlns:"+n[0], n[1])
	}
	top.SetIf(schemaLocation != "", "xsi:schemaLocation", schemaLocation).Children = roots
	if len(roots) == 1 {
		attrs := slices.Concat(top.Attrs, roots[0].Attrs)
		*top = *roots[0]
		top.Attrs = attrs
	}
	return top
}

// IsName reports whether text can be the name of an element or a prefix.
func IsName(text string) bool {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r == ':' || r == '>' || r == '/' || unicode.IsSpace(r) }) {
		return false
	}
	token, err := xml.NewDecoder(strings.NewReader("<" + text + ">")).RawToken()
	_, isTag := token.(xml.StartElement)
	return err == nil && isTag
}

// CheckText reports the first character that XML has no way to spell.
func CheckText(text string) error {
	if i := strings.IndexFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
	}); i >= 0 {
		r, _ := utf8.DecodeRuneInString(text[i:])
		return fmt.Errorf("XML cannot hold the character %U in %q", r, text)
	}
	return nil
}

// escaper leaves ' and most > alone, as EMF does, since OCL is full of them.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;", `"`, "&quot;", "\n", "&#xA;", "\r", "&#xD;", "\t", "&#x9;")

var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#xD;")

// EscapeText returns a text as XML.
func EscapeText(text string) string { return textEscaper.Replace(text) }

// Bytes returns the document whose root is e.
func (e *Element) Bytes() ([]byte, error) {
	b := bytes.NewBufferString(xml.Header)
	err := e.write(b, 0)
	b.WriteByte('\n')
	return b.Bytes(), err
}

// maxIndent keeps the size of a deep document linear.
const maxIndent = 40

func (e *Element) write(b *bytes.Buffer, depth int) error {
	if depth >= MaxDepth {
		return fmt.Errorf("nesting is over the limit of %d levels", MaxDepth)
	}
	if e.markup != "" {
		b.WriteString(e.markup)
		return nil
	}
	b.WriteString("<" + e.Name.Local)
	for _, a := range e.Attrs {
		if err := CheckText(a.Value); err != nil {
			return err
		}
		b.WriteString(" " + a.Name.Local + `="` + escaper.Replace(a.Value) + `"`)
	}
	switch {
	case len(e.Children) > 0:
		newLine := func(depth int) {
			if !e.Mixed {
				b.WriteString("\n" + strings.Repeat("  ", min(depth, maxIndent)))
			}
		}
		b.WriteString(">")
		for _, child := range e.Children {
			newLine(depth + 1)
			if err := child.write(b, depth+1); err != nil {
				return err
			}
		}
		newLine(depth)
		b.WriteString("</" + e.Name.Local + ">")
	case e.Text != "":
		b.WriteString(">" + escaper.Replace(e.Text) + "</" + e.Name.Local + ">")
	default:
		b.WriteString("/>")
	}
	return CheckText(e.Text)
}
