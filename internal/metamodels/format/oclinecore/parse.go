// Package oclinecore translates OCLinEcore text into the elements of the Ecore file
// that Eclipse saves for it. Their positions point into the text. Package ecore gives
// them their meaning, and looks up the names, which may lead into other files.
package oclinecore

import (
	"cmp"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/oclinecoregen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// Notation lets package ecore read such files.
var Notation = &ecore.Notation{Parse: parse, DeclaredURIs: declaredURIs}

// A translator builds a document from a parse tree.
type translator struct {
	*ecore.Text
	input      *parser.Input
	parameters map[string]int // how many of the type parameters in scope have each name
	errs       source.Errors
}

// parse translates a file.
func parse(path string, data []byte) (*ecore.Text, error) {
	file, err := source.Decode(path, data)
	if err != nil {
		return nil, err
	}
	t := &translator{Text: &ecore.Text{References: map[source.Pos]ecore.Reference{}}, input: parser.NewInput(file.Whole()), parameters: map[string]int{}}
	ends := &endChecker{input: t.input}
	tree, err := parser.Run(t.input, newLexer, gen.NewOCLinEcoreParser, func(p *gen.OCLinEcoreParser) gen.IDocumentContext {
		ends.tokens = p.GetTokenStream()
		p.AddParseListener(ends)
		return p.Document()
	})
	if err := cmp.Or(ends.err, err); err != nil {
		return nil, err
	}
	for _, block := range tree.AllPackageBlock() {
		t.Roots = append(t.Roots, t.packageBlock(nil, "EPackage", block))
	}
	if len(t.Roots) == 0 {
		return nil, source.NewError(source.Missing, file.At(0), "the file has no package")
	}
	for _, importing := range tree.AllImporting() {
		t.importing(importing)
	}
	if err := t.errs.Err(); err != nil {
		return nil, err
	}
	return t.Text, nil
}

var packageURI = lazy.Regexp(`\bpackage\s[^{};=]*=\s*('(?:[^'\\]|\\.)*')`)

func declaredURIs(text string) []string {
	return seq.Map(packageURI().FindAllStringSubmatch(text, -1), func(match []string) string { return parser.Unquote(match[1]) })
}

func (t *translator) importing(tree gen.IImportingContext) {
	if tree.GetUri() == nil { // it names a package that is visible already
		return
	}
	imported := ecore.TextImport{URI: t.text(tree.GetUri())}
	if tree.GetKind().GetText() == "library" {
		t.Warnings.Report(source.Suspicious, imported.URI.Pos, "the library %q is not read; OCL's standard library is used", imported.URI.Text)
		return
	}
	if tree.GetAlias() != nil {
		imported.Alias = t.name(tree.GetAlias()).Text
	}
	if tree.Path() != nil {
		imported.Path = t.path(tree.Path())
	}
	t.Imports = append(t.Imports, imported)
	annotate(t.Roots[0], ecore.ImportURI, decl.Name{Text: imported.Alias, Pos: imported.URI.Pos}, source.Generated(imported.URI.Pos, imported.URI.Text))
}

func (t *translator) packageBlock(parent *element, tag string, tree gen.IPackageBlockContext) *element {
	e := named(parent, tag, t.name(tree.GetId()))
	if tree.GetUri() != nil {
		set(e, "nsURI", t.text(tree.GetUri()))
	}
	if tree.GetPrefix() != nil {
		set(e, "nsPrefix", t.name(tree.GetPrefix()))
	}
	t.annotations(e, tree.AllAnnotation())
	for _, classifier := range tree.AllClassifier() {
		t.classifier(e, classifier)
	}
	for _, block := range tree.AllPackageBlock() {
		t.packageBlock(e, "eSubpackages", block)
	}
	return e
}

func (t *translator) name(tree gen.INameContext) decl.Name {
	return decl.Name{Text: parser.Name(tree.GetText()), Pos: t.input.Node(tree)}
}

// label returns the name of a clause, or an empty name at its keyword.
func (t *translator) label(name gen.INameContext, clause antlr.ParserRuleContext) decl.Name {
	if name == nil {
		return decl.Name{Pos: t.input.Pos(clause.GetStart())}
	}
	return t.name(name)
}

func (t *translator) path(tree gen.IPathContext) []string {
	return seq.Map(tree.AllName(), func(name gen.INameContext) string { return t.name(name).Text })
}
