package oclinecore

import (
	"encoding/xml"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/oclinecoregen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

type element = xmltree.Element

// add returns a new last child of parent, or a root if that is nil.
func add(parent *element, tag string, pos source.Pos) *element {
	e := &element{Name: xml.Name{Local: tag}, Parent: parent, Pos: pos}
	if parent != nil {
		parent.Children = append(parent.Children, e)
	}
	return e
}

func named(parent *element, tag string, name decl.Name) *element {
	return set(add(parent, tag, name.Pos), "name", name)
}

func set(e *element, attribute string, value decl.Name) *element {
	e.Attrs = append(e.Attrs, xmltree.Attr{Name: xml.Name{Local: attribute}, Value: value.Text, Pos: value.Pos, ValuePos: value.Pos})
	return e
}

func setFlag(e *element, attribute string, value bool) {
	set(e, attribute, decl.Name{Text: strconv.FormatBool(value), Pos: e.Pos})
}

// setKind says which class of Ecore e is an instance of.
func setKind(e *element, kind string) {
	e.Attrs = append(e.Attrs, xmltree.Attr{Name: xml.Name{Space: xmltree.XSI, Local: "type"}, Value: kind, Pos: e.Pos, ValuePos: e.Pos})
}

// linkBuiltin gives e one of Ecore's own types.
func linkBuiltin(e *element, name string, pos source.Pos) {
	set(add(e, "eType", pos), "href", decl.Name{Text: ecore.URI + "#//" + name, Pos: pos})
}

// link adds to a feature of an element a name that is yet to be looked up.
func (t *translator) link(feature string, reference ecore.Reference, pos source.Pos) {
	set(add(reference.From, feature, pos), "href", decl.Name{Text: url.PathEscape(strings.Join(reference.Path, "::")), Pos: pos})
	t.References[pos] = reference
}

func newAnnotation(e *element, uri string, pos source.Pos) *element {
	return set(add(e, "eAnnotations", pos), "source", decl.Name{Text: uri, Pos: pos})
}

func addDetail(annotation *element, key decl.Name, value source.Snippet) {
	detail := set(add(annotation, "details", key.Pos), "key", key)
	set(detail, "value", decl.Name{Text: value.Text, Pos: value.Pos()})
	detail.Attr("", "value").Spelt = &value
}

// annotate gives e an annotation with one entry.
func annotate(e *element, uri string, key decl.Name, value source.Snippet) {
	addDetail(newAnnotation(e, uri, key.Pos), key, value)
}

// annotations translates the annotations that a text spells out. What annotations
// contain has no bearing on a model, except for the operations that convert puts there.
func (t *translator) annotations(e *element, trees []gen.IAnnotationContext) {
	for _, tree := range trees {
		annotation, details := t.annotation(e, tree), tree.AllDetail()
		if tree.Details() != nil {
			details = tree.Details().AllDetail()
		}
		for _, detail := range details {
			t.detail(annotation, detail)
		}
		for _, content := range tree.AllAnnotationContent() {
			if content.Operation() != nil {
				t.operation(annotation, "contents", content.Operation())
			}
		}
	}
}

// The sources of the annotations that have keywords of their own.
const (
	documentationURI = "http://www.eclipse.org/emf/2002/GenModel"
	sysmlURI         = "http://www.omg.org/spec/SysML"
)

// annotation adds an annotation to e, with the text of a documentation but no further details.
func (t *translator) annotation(e *element, tree gen.IAnnotationContext) *element {
	label := t.label(tree.Name(), tree)
	if tree.STRING() != nil {
		label = t.text(tree.STRING().GetSymbol())
	}
	switch tree.GetKind().GetText() {
	case "sysml":
		return newAnnotation(e, sysmlURI, label.Pos)
	case "documentation":
		annotation := newAnnotation(e, documentationURI, label.Pos)
		if tree.STRING() != nil {
			addDetail(annotation, decl.Name{Text: "documentation", Pos: label.Pos}, source.Generated(label.Pos, label.Text))
		}
		return annotation
	}
	return newAnnotation(e, label.Text, label.Pos)
}

func (t *translator) detail(annotation *element, tree gen.IDetailContext) {
	key := t.label(tree.Name(), tree)
	if tree.GetKey() != nil {
		key = t.text(tree.GetKey())
	}
	var value strings.Builder
	start := key.Pos
	for i, token := range tree.GetValues() {
		quoted, opening := token.GetText(), 1
		if token.GetTokenType() == gen.OCLinEcoreParserLONG_STRING {
			quoted, opening = quoted[1:len(quoted)-1], 2
		}
		if pos := t.input.Pos(token); i == 0 {
			start = pos.File.At(pos.Offset + opening)
		}
		value.WriteString(parser.Unquote(quoted))
	}
	addDetail(annotation, key, source.Embedded(start, value.String(), escape))
}

// escape recognises \n and \u00e9.
func escape(raw string) (length, characters int) {
	switch {
	case strings.HasPrefix(raw, `\u`):
		return min(len(`\u0000`), len(raw)), 1
	case len(raw) > 1 && raw[0] == '\\' && strings.ContainsRune(`btnfr"'\`, rune(raw[1])):
		return 2, 1
	}
	return 0, 0
}

// text returns what a string token spells.
func (t *translator) text(token antlr.Token) decl.Name {
	pos := t.input.Pos(token)
	if i := strings.IndexRune(token.GetText(), utf8.RuneError); i >= 0 {
		t.errs.Add(source.EncodingError(pos.File.At(pos.Offset + i)))
	}
	return decl.Name{Text: parser.Unquote(token.GetText()), Pos: pos}
}
