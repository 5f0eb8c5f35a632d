// Package use reads and writes the .use files of USE, the UML-based
// Specification Environment. Its View tells how USE sees any model, which the
// packages for USE's other formats need too.
package use

import (
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Read reads a model, and what it imports from the given files or from beside
// it. Its expressions get the dialect. A model may come back with errors.
func Read(files *source.Files, path string, data []byte, dialect types.Dialect, given []string) (*decl.Model, error) {
	l := &loader{files: files, dialect: dialect, given: given, units: map[string]*unit{}}
	main := l.load(path, data)
	if l.broken {
		return nil, l.errs.Err()
	}
	return l.assemble(main), l.errs.Err()
}

// An element is what can be imported: an enumeration, a class, an association,
// or the class and the association that make an association class.
type element struct {
	name        decl.Name
	unit        *unit
	enum        *decl.Enum
	class       *decl.Class
	association *decl.Association
	texts       []antlr.ParserRuleContext // its definition, and the constraints given elsewhere
}

// A unit is one file.
type unit struct {
	*loader
	file  *source.File
	input *parser.Input
	name  string

	elements  []*element
	visible   map[string]*element // by name, or as Model::Name if it was imported so
	imported  []*element
	unnamed   map[string]int // how many constraints got a name, by prefix
	importing source.Pos     // the import that is being read, until the file is complete
}

func (u *unit) declare(tree usegen.IFileContext) {
	u.name = u.nameOf(tree.Name()).Text
	var contexts []usegen.IConstraintsContext
	classifiers := map[string][]usegen.IClassifierContext{}
	for _, d := range tree.AllDefinition() {
		switch {
		case d.Enumeration() != nil:
			u.enumeration(d.Enumeration())
		case d.Association() != nil:
			c := d.Association()
			a := u.association(u.nameOf(c.Name()), c.GetKind(), c.AllAssociationEnd())
			u.add(&element{name: a.Name, association: a}, c)
		case d.Classifier() != nil:
			kind := strings.ToLower(d.Classifier().GetKind().GetText())
			classifiers[kind] = append(classifiers[kind], d.Classifier())
		default:
			contexts = append(contexts, d.Constraints())
		}
	}
	// USE numbers unnamed constraints in this order. A signal is no part of a snapshot.
	for _, kind := range []string{"datatype", "class", "associationclass"} {
		for _, c := range classifiers[kind] {
			u.classifier(c, kind)
		}
	}
	for _, c := range contexts {
		for _, context := range c.AllClassContext() {
			u.classContext(context)
		}
		for _, context := range c.AllOperationContext() {
			u.operationContext(context)
		}
	}
}

func (u *unit) add(e *element, text antlr.ParserRuleContext) {
	e.unit, e.texts = u, []antlr.ParserRuleContext{text}
	u.elements = append(u.elements, e)
	if first := u.visible[e.name.Text]; first != nil && first.unit != u && (first.class != nil || first.enum != nil) {
		u.errs.Report(source.Duplicate, e.name.Pos, "%q is imported from %s already", e.name.Text, first.unit.file.Name).
			WithNote(first.name.Pos, "it is declared here").WithHint("import it as %s#%s", first.unit.name, e.name.Text)
	}
	u.visible[e.name.Text] = e
}

func (u *unit) enumeration(c usegen.IEnumerationContext) {
	enum := &decl.Enum{Name: u.nameOf(c.Name())}
	enum.Literals = seq.Map(c.AllAnyName(), func(literal usegen.IAnyNameContext) decl.Literal { return decl.Literal{Name: u.nameOf(literal)} })
	u.add(&element{name: enum.Name, enum: enum}, c)
}

func (u *unit) pos(c antlr.ParserRuleContext) source.Pos { return u.input.Node(c) }

func (u *unit) nameOf(c antlr.ParserRuleContext) decl.Name {
	return decl.Name{Text: parser.Name(c.GetStart().GetText()), Pos: u.pos(c)}
}

// nameOr returns the name, or else the next of prefix1, prefix2 and so on.
func (u *unit) nameOr(name usegen.INameContext, prefix string, at antlr.ParserRuleContext) decl.Name {
	if name != nil {
		return u.nameOf(name)
	}
	u.unnamed[prefix]++
	return decl.Name{Text: prefix + strconv.Itoa(u.unnamed[prefix]), Pos: u.pos(at)}
}

// typeOf returns a type as the checker reads it. c is nil if the type was left out.
func (u *unit) typeOf(c antlr.ParserRuleContext) decl.Name {
	if c == nil {
		return decl.Name{}
	}
	if c.GetStart() == c.GetStop() {
		return u.nameOf(c)
	}
	text := strings.NewReplacer("#", "::", "::", "::", ",", ", ", ":", " : ").Replace(c.GetText())
	return decl.Name{Text: text, Pos: u.pos(c)}
}

// text returns the source of an expression or of statements. c is nil if there is none.
func (u *unit) text(c antlr.ParserRuleContext) *decl.Expr {
	if c == nil {
		return nil
	}
	start, snippet := u.pos(c), u.input.Text(c)
	if len(u.imported) > 0 {
		// OCL's grammar knows Model#Class as Model!Class.
		text := []byte(snippet.Text)
		eachToken(c, func(parent antlr.Tree, token antlr.Token) {
			if _, inPath := parent.(*usegen.PathContext); inPath && token.GetText() == "#" {
				text[u.input.Pos(token).Offset-start.Offset] = '!'
			}
		})
		if string(text) != snippet.Text {
			snippet = source.Embedded(start, string(text), nil)
		}
	}
	return &decl.Expr{Snippet: snippet, Dialect: u.dialect}
}

func eachToken(tree antlr.Tree, visit func(parent antlr.Tree, token antlr.Token)) {
	for _, child := range tree.GetChildren() {
		if leaf, ok := child.(antlr.TerminalNode); ok {
			visit(tree, leaf.GetSymbol())
		} else {
			eachToken(child, visit)
		}
	}
}
