package rebel

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// maxModules bounds the files of one model.
const maxModules = 1000

// A module is one file.
type module struct {
	name    string // with its packages, as in bank.Account
	path    string
	input   *parser.Input
	tree    rebelgen.IUnitContext
	tokens  []antlr.Token
	imports []*module

	specifications definitions[*specification]
	events         definitions[rebelgen.IEventContext]
	functions      definitions[*function]
	invariants     definitions[rebelgen.IInvariantContext]
}

// definitions are those of one kind in a module, by their names.
type definitions[T any] map[string]T

func (m *module) pos(node antlr.ParserRuleContext) source.Pos { return m.input.Node(node) }

func (m *module) nameOf(node antlr.ParserRuleContext) decl.Name {
	return decl.Name{Text: node.GetText(), Pos: m.pos(node)}
}

// split cuts a.b.C into a.b and C.
func split(path string) (qualifier, name string) {
	i := strings.LastIndex(path, ".")
	return path[:max(i, 0)], path[i+1:]
}

// lastOf returns the name at the end of a path.
func (m *module) lastOf(path rebelgen.IPathContext) decl.Name {
	return decl.Name{Text: path.GetStop().GetText(), Pos: m.input.Pos(path.GetStop())}
}

// parse returns the module in a file, or the one of that name that has been read already. It returns nil after an error.
func (r *reader) parse(path string, data []byte) *module {
	file, err := source.Decode(path, data)
	if err != nil {
		r.errs.Add(err)
		return nil
	}
	m := &module{path: path, input: parser.NewInput(file.Whole())}
	m.tree, err = parser.Run(m.input, rebelgen.NewRebelLexer, rebelgen.NewRebelParser, func(p *rebelgen.RebelParser) rebelgen.IUnitContext {
		m.tokens = p.GetTokenStream().(*antlr.CommonTokenStream).GetAllTokens()
		m.input.LimitStatements(p, ";", "specification")
		return p.Unit()
	})
	if err != nil {
		r.errs.Add(m.explained(err))
		return nil
	}
	m.name = m.tree.Path().GetText()
	if first := r.moduleNamed(m.name); first != nil {
		if !source.SamePlace(first.path, path) {
			r.errs.Report(source.Duplicate, m.pos(m.tree.Path()), "two files are the module %s", m.name).WithNote(first.pos(first.tree.Path()), "this is the other")
		}
		return first
	}
	r.modules = append(r.modules, m)
	r.index(m)
	return m
}

// explained adds a hint to a syntax error that comes of writing a remainder as 7%2.
func (m *module) explained(err error) error {
	cause := source.First(err)
	for i := 1; i < len(m.tokens); i++ {
		if before := m.tokens[i-1]; before.GetTokenType() == rebelgen.RebelLexerPERCENTAGE && m.input.Pos(m.tokens[i]) == cause.Pos {
			return cause.WithHint("%s is a Percentage; for a remainder, put a space before the %%", before.GetText())
		}
	}
	return err
}

func (r *reader) moduleNamed(name string) *module {
	return seq.Find(r.modules, func(m *module) bool { return m.name == name })
}

// index lists the definitions of a module.
func (r *reader) index(m *module) {
	for _, tree := range m.tree.AllSpecification() {
		s := &specification{module: m, tree: tree, name: decl.Name{Text: tree.TYPE().GetText(), Pos: m.input.Pos(tree.TYPE().GetSymbol())}}
		m.specifications.add(r, s.name, s)
		r.specifications = append(r.specifications, s)
	}
	for _, tree := range m.tree.AllEvent() {
		m.events.add(r, m.lastOf(tree.Path()), tree)
	}
	for _, tree := range m.tree.AllFunction() {
		m.functions.add(r, m.lastOf(tree.Path()), &function{module: m, tree: tree})
	}
	for _, tree := range m.tree.AllInvariant() {
		m.invariants.add(r, m.lastOf(tree.Path()), tree)
	}
}

func (d *definitions[T]) add(r *reader, name decl.Name, definition T) {
	if _, taken := (*d)[name.Text]; taken {
		r.errs.Report(source.Duplicate, name.Pos, "the module defines %s twice", name.Text)
	}
	if *d == nil {
		*d = definitions[T]{}
	}
	(*d)[name.Text] = definition
}

// followImports reads the modules that those read so far import, and theirs.
func (r *reader) followImports() {
	for i := 0; i < len(r.modules); i++ {
		m := r.modules[i]
		for _, line := range m.tree.AllImportName() {
			name := m.nameOf(line.Path())
			if len(r.modules) > maxModules {
				r.errs.Report(source.Limit, name.Pos, "the model has more modules than the limit of %d", maxModules)
				return
			}
			if imported := r.load(m, name); imported != nil {
				m.imports = append(m.imports, imported)
			}
		}
	}
}

// load returns the module that another imports, or nil after an error.
func (r *reader) load(from *module, name decl.Name) *module {
	if known := r.moduleNamed(name.Text); known != nil {
		return known
	}
	path, data, err := r.open(from.path, placeOf(from.name, name.Text))
	if err != nil {
		cause := source.First(err)
		r.errs.Report(cause.Code, cmp.Or(cause.Pos, name.Pos), "cannot import %s: %s", name.Text, cause.Message)
		return nil
	}
	m := r.parse(path, data)
	if m != nil && m.name != name.Text {
		r.errs.Report(source.Conflict, name.Pos, "%s is the module %s, and not %s", path, m.name, name.Text)
	}
	return m
}

// placeOf returns the path from the folder of one module to the file of another. Each package is a folder.
func placeOf(from, to string) string {
	up, down := strings.Split(from, "."), strings.Split(to, ".")
	for len(up) > 1 && len(down) > 1 && up[0] == down[0] {
		up, down = up[1:], down[1:]
	}
	return filepath.Join(slices.Concat(slices.Repeat([]string{".."}, len(up)-1), down)...) + extension
}

// resolve finds what a name means in a module: its own definition, or else the one that the fewest imports lead to.
// If there is none, it looks from each of the further modules. home is nil after an error.
func resolve[T any](r *reader, kind string, name decl.Name, of func(*module) definitions[T], from ...*module) (found T, home *module) {
	_, short := split(name.Text)
	homes, seen := nearest(name.Text, of, from...)
	if len(homes) == 1 {
		return of(homes[0])[short], homes[0]
	} else if len(homes) > 1 {
		r.errs.Report(source.Ambiguous, name.Pos, "both %s and %s have the %s %s", homes[0].name, homes[1].name, kind, short)
		return found, nil
	}
	var known []string
	for m := range seen {
		for other := range of(m) {
			known = append(known, other)
		}
	}
	slices.Sort(known)
	r.errs.Report(source.UnknownName, name.Pos, "no module that %s imports has the %s %s", from[0].name, kind, name.Text).Suggest(short, known)
	return found, nil
}

// nearest returns the modules with a definition of a name that the fewest imports lead to, and all that it has looked at.
func nearest[T any](name string, of func(*module) definitions[T], from ...*module) (homes []*module, seen map[*module]bool) {
	qualifier, short := split(name)
	seen = map[*module]bool{}
	for _, first := range from {
		for level := []*module{first}; len(level) > 0 && len(homes) == 0; {
			var next []*module
			for _, m := range level {
				if seen[m] {
					continue
				}
				seen[m], next = true, append(next, m.imports...)
				pkg, _ := split(m.name)
				if _, has := of(m)[short]; has && (qualifier == "" || qualifier == pkg || strings.HasSuffix("."+m.name, "."+qualifier)) {
					homes = append(homes, m)
				}
			}
			level = next
		}
	}
	return homes, seen
}

// specificationNamed returns the specification that a name means, or nil after an error.
func (r *reader) specificationNamed(name decl.Name, from ...*module) *specification {
	s, _ := resolve(r, "specification", name, func(m *module) definitions[*specification] { return m.specifications }, from...)
	return s
}
