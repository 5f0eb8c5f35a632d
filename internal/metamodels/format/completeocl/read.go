// Package completeocl reads Complete OCL documents, which add constraints and
// definitions to a metamodel of any format.
package completeocl

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/completegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A reader adds one document to a model.
type reader struct {
	model   *decl.Model
	options ecore.Options
	file    *source.File
	input   *parser.Input
	classes decl.Hierarchy
	errs    source.Errors
}

// Extend adds a document, and those that it imports, to m. A file that m has already is passed over.
func Extend(m *decl.Model, path string, data []byte, options ecore.Options) error {
	if slices.Contains(m.Files, options.Files.Absolute(path)) {
		return nil
	}
	m.Files = append(m.Files, options.Files.Absolute(path))
	file, err := source.Decode(path, data)
	if err != nil {
		return err
	}
	r := &reader{model: m, options: options, file: file, input: parser.NewInput(file.Whole())}
	document, err := parser.Run(r.input, gen.NewCompleteOCLLexer, gen.NewCompleteOCLParser, (*gen.CompleteOCLParser).Document)
	if err != nil {
		return err
	}
	for _, importing := range document.AllImporting() {
		r.importFile(importing)
	}
	r.classes = decl.NewHierarchy(m)
	blocks := r.contexts(document)
	if len(blocks)+len(document.AllImporting()) == 0 {
		m.Warnings.Report(source.Suspicious, file.At(0), "the file has no context, so it adds nothing to the model")
	}
	// Definitions come first, since an earlier context may give a contract to one.
	for _, b := range blocks {
		if context, ok := b.context.(*gen.ClassContextContext); ok {
			r.classContext(context, b.pkg)
		}
	}
	for _, b := range blocks {
		switch context := b.context.(type) {
		case *gen.OperationContextContext:
			r.operationContext(context, b.pkg)
		case *gen.PropertyContextContext:
			r.propertyContext(context, b.pkg)
		}
	}
	if len(m.Associations) == 0 { // an association names its own ends
		navigated := ecore.Navigated{}
		navigated.Scan(file.Text)
		navigated.AddOpposites(m)
	}
	return r.errs.Err()
}

// A block is a context with the path of the package around it, which may be empty.
type block struct {
	context gen.IContextBlockContext
	pkg     string
}

func (r *reader) contexts(document gen.IDocumentContext) []block {
	var blocks []block
	for _, child := range document.GetChildren() {
		switch child := child.(type) {
		case gen.IPackageBlockContext:
			for _, context := range child.AllContextBlock() {
				blocks = append(blocks, block{context, r.path(child.Path()).Text})
			}
		case gen.IContextBlockContext:
			blocks = append(blocks, block{context: child})
		}
	}
	return blocks
}

// importFile follows an import. A metamodel that cannot be found is no fault,
// since the model was given; a document is, since its constraints would be lost.
func (r *reader) importFile(importing gen.IImportingContext) {
	if importing.STRING() == nil {
		return
	}
	pos := r.input.Pos(importing.STRING().GetSymbol())
	uri, _, _ := strings.Cut(parser.Unquote(importing.STRING().GetText()), "#")
	switch {
	case importing.GetKind().GetText() == "library":
		r.model.Warnings.Report(source.Suspicious, pos, "the library %q is not read; OCL's standard library is used", uri)
	case !source.HasExtension(uri, ".ocl"):
		r.errs.Add(ecore.Import(r.model, r.file.Name, uri, r.options))
	default:
		path := ecore.FindFile(r.options.Files, r.file.Name, uri, r.options.Others)
		if path == "" {
			r.errs.Report(source.FileAccess, pos, "cannot find the document %q", uri).WithHint("name it after the model, or put it beside this file; nothing is fetched")
			return
		}
		data, err := r.options.Files.ReadBytes(path)
		if err == nil {
			err = Extend(r.model, path, data, r.options)
		}
		r.errs.Add(err)
	}
}

// expr returns an expression in OCL 2.4, whatever the dialect of the model, unless the user chose one.
func (r *reader) expr(tree gen.IExpressionContext) *decl.Expr {
	e := &decl.Expr{Snippet: r.input.Text(tree), Dialect: types.OCL}
	if r.options.Semantics != nil {
		e.Dialect = *r.options.Semantics
	}
	return e
}

func (r *reader) name(tree antlr.ParserRuleContext) decl.Name {
	return decl.Name{Text: parser.Name(tree.GetText()), Pos: r.input.Pos(tree.GetStart())}
}

// label returns the name of a clause, or an empty name at its keyword.
func (r *reader) label(label gen.ILabelContext) decl.Name {
	if label.AnyName() != nil {
		return r.name(label.AnyName())
	}
	return decl.Name{Pos: r.input.Pos(label.GetParent().(antlr.ParserRuleContext).GetStart())}
}

// segments returns the names of a path, without the MM of MM!Class.
func (r *reader) segments(path gen.IPathContext) []decl.Name {
	names := []decl.Name{r.name(path.Name(len(path.AllName()) - 1))}
	for _, name := range path.AllAnyName() {
		names = append(names, r.name(name))
	}
	return names
}

func join(names []decl.Name) decl.Name {
	joined := names[0]
	for _, name := range names[1:] {
		joined = decl.Name{Text: joined.Text + "::" + name.Text, Pos: joined.Pos.To(name.Pos.End())}
	}
	return joined
}

func (r *reader) path(path gen.IPathContext) decl.Name { return join(r.segments(path)) }

func (r *reader) typeName(t gen.ITypeNameContext) decl.Name {
	if t.Path() != nil {
		return r.path(t.Path())
	}
	text := r.input.Text(t.StructuredType())
	return decl.Name{Text: text.Text, Pos: r.input.Node(t)}
}

func (r *reader) parameters(list gen.IParametersContext) []decl.Param {
	if list == nil {
		return nil
	}
	return seq.Map(list.AllParameter(), func(p gen.IParameterContext) decl.Param {
		return decl.Param{Name: r.name(p.AnyName()), Type: r.typeName(p.TypeName())}
	})
}
