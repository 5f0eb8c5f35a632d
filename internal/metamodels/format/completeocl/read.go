// Package completeocl reads Complete OCL documents, which add constraints and
// definitions to a metamodel of any format.
package completeocl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/completegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// An Importer is [ecore.Import] for a metamodel in any format.
type Importer func(m *decl.Model, uri decl.Name, exact bool) (packages []string, err error)

// A reader adds one document to a model.
type reader struct {
	model    *decl.Model
	options  ecore.Options
	importer Importer
	file     *source.File
	classes  decl.Hierarchy
	errs     source.Errors
	imports  []decl.Name // of metamodels
	aliases  map[string][]string
}

// Read reads a document whose imports supply the metamodel.
func Read(path string, data []byte, options ecore.Options, importer Importer) (*decl.Model, error) {
	m := &decl.Model{Dialect: options.Dialect()}
	if err := Extend(m, path, data, options, importer); err != nil {
		return nil, err
	}
	if len(m.Packages) > 0 {
		m.Name = m.Packages[0].Path
	}
	return m, nil
}

// Extend adds a document, and those that it imports, to m. A file that m has already is passed over.
func Extend(m *decl.Model, path string, data []byte, options ecore.Options, importer Importer) error {
	if slices.Contains(m.Files, options.Files.Absolute(path)) {
		return nil
	}
	m.Files = append(m.Files, options.Files.Absolute(path))
	file, err := source.Decode(path, data)
	if err != nil {
		return err
	}
	parts, err := cut(file, options.Dialect())
	if err != nil {
		return err
	}
	r := &reader{model: m, options: options, importer: importer, file: file, aliases: map[string][]string{}}
	blocks := r.blocks(parts)
	if len(parts) == 0 || !slices.ContainsFunc(parts, func(p part) bool { return !strings.HasSuffix(p.keyword, "package") }) {
		m.Warnings.Report(source.Suspicious, file.At(0), "the file has no context, so it adds nothing to the model")
	}
	if len(r.errs) == 0 && len(blocks) > 0 && len(m.Classes)+len(m.Enums) == 0 {
		r.reportNoMetamodel()
	}
	if len(r.errs) > 0 {
		return r.errs.Err()
	}
	r.declareRoot(blocks)
	r.classes = decl.NewHierarchy(m)
	// Definitions come first, since an earlier context may give a contract to one.
	for _, ofTypes := range []bool{true, false} {
		for _, b := range blocks {
			if b.isOfType() == ofTypes {
				r.readBlock(b)
			}
		}
	}
	return r.errs.Err()
}

func (r *reader) reportNoMetamodel() {
	const hint = "name its file before this one, or put it beside this one; nothing is fetched"
	if len(r.imports) > 0 {
		r.errs.Report(source.FileAccess, r.imports[0].Pos, "cannot find the metamodel %q", r.imports[0].Text).WithHint(hint)
		return
	}
	r.errs.Report(source.Missing, r.file.At(0), "this document imports no metamodel").WithHint("name the metamodel's file before this one")
}

// A block is a context with its clauses, and the path of the package around it, which may be empty.
type block struct {
	part
	pkg     string
	clauses []part
}

// blocks follows the imports of a document, and returns its contexts. An error in a context or a clause is left to that.
func (r *reader) blocks(parts []part) (blocks []*block) {
	var current *block
	var open *part
	pkg := ""
	for _, p := range parts {
		p.aliases = r.aliases
		switch head := p.head.(type) {
		case *gen.ImportingContext:
			r.importFile(p, head)
		case *gen.PackageStartContext:
			r.checkClosed(open)
			open, pkg = &p, strings.TrimSuffix(p.unaliased(join(p.segments(head.Path())).Text+"::"), "::")
		case *gen.PackageEndContext:
			if open == nil {
				r.errs.Report(source.Syntax, p.pos, "syntax error: there is no package to end")
			}
			open, pkg = nil, ""
		default:
			switch {
			case p.keyword == "context":
				current = &block{part: p, pkg: pkg}
				blocks = append(blocks, current)
			case p.isClause() && current != nil:
				current.clauses = append(current.clauses, p)
				if p.derails {
					current = &block{part: part{err: p.err, derails: true}}
					blocks = append(blocks, current)
				}
			case p.err != nil:
				r.errs.Add(p.err)
			default:
				r.errs.Report(source.Syntax, p.pos, "syntax error: unexpected %q", p.keyword).WithHint("a context has to come first")
			}
			continue
		}
		current = nil
	}
	r.checkClosed(open)
	return blocks
}

func (r *reader) checkClosed(open *part) {
	if open != nil {
		r.errs.Report(source.Syntax, open.pos, "syntax error: this package has no end").WithHint(`close it with "endpackage"`)
	}
}

// importFile follows an import. A metamodel that cannot be found is no fault if another
// has been given; a document is, since its constraints would be lost.
func (r *reader) importFile(p part, importing *gen.ImportingContext) {
	if importing.STRING() == nil {
		return
	}
	pos := p.input.Pos(importing.STRING().GetSymbol())
	uri, _, _ := strings.Cut(parser.Unquote(importing.STRING().GetText()), "#")
	switch {
	case p.keyword == "library":
		r.model.Warnings.Report(source.Suspicious, pos, "the library %q is not read; OCL's standard library is used", uri)
	case ecore.IsEcoreItself(uri):
		ecore.DeclareMentioned(r.model, r.file.Text, pos)
	case !source.HasExtension(uri, ".ocl"):
		// The first import may name a twin of the model that is given. A further one has to be another metamodel.
		packages, err := r.importer(r.model, decl.Name{Text: parser.Unquote(importing.STRING().GetText()), Pos: pos}, len(r.imports) > 0)
		r.errs.Add(err)
		r.imports = append(r.imports, decl.Name{Text: uri, Pos: pos})
		if alias := importing.AnyName(); alias != nil && len(packages) > 0 {
			r.aliases[p.name(alias).Text] = packages
		}
	default:
		path := ecore.FindFile(r.options.Files, r.file.Name, uri, r.options.Others)
		if path == "" {
			r.errs.Report(source.FileAccess, pos, "cannot find the document %q", uri).WithHint("name it after the model, or put it beside this file; nothing is fetched")
			return
		}
		data, err := r.options.Files.ReadBytes(path)
		if err == nil {
			err = Extend(r.model, path, data, r.options, r.importer)
		}
		r.errs.Add(err)
	}
}

func (r *reader) expr(clause part) *decl.Expr {
	return &decl.Expr{Snippet: clause.expression, Dialect: r.options.Dialect(), Engine: decl.Pivot, Aliases: r.aliases}
}
