package use

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/grammar/soilparser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A loader reads a file and those that it imports, each once.
type loader struct {
	files   *source.Files
	dialect types.Dialect
	given   []string
	units   map[string]*unit // by absolute path
	order   []*unit          // each before those that it imports
	errs    source.Errors
	broken  bool // so much is missing that the checker's errors would only mislead
}

func (l *loader) fail(err error) {
	l.errs.Add(err)
	l.broken = true
}

// load returns nil if the file cannot be parsed.
func (l *loader) load(path string, data []byte) *unit {
	file, err := source.Decode(path, data)
	if err != nil {
		l.fail(err)
		return nil
	}
	u := &unit{loader: l, file: file, input: parser.NewInput(file.Whole()), visible: map[string]*element{}, unnamed: map[string]int{}}
	tree, err := soilparser.File(u.input)
	if err != nil {
		l.fail(err)
		return nil
	}
	l.units[l.files.Absolute(path)], l.order = u, append(l.order, u)
	for _, clause := range tree.AllImportClause() {
		u.importing = u.input.Pos(clause.STRING().GetSymbol())
		if from := u.open(clause.STRING().GetSymbol()); from != nil {
			u.importFrom(from, clause)
		}
	}
	if !l.broken {
		u.declare(tree)
	}
	u.importing = source.Pos{}
	return u
}

// open returns the unit that an import names, or nil.
func (u *unit) open(token antlr.Token) *unit {
	// A backslash separates folders here; it is no escape.
	written := strings.ReplaceAll(token.GetText()[1:len(token.GetText())-1], `\`, "/")
	path := filepath.FromSlash(written)
	if !source.HasExtension(path, ".use") {
		path += ".use"
	}
	if i := slices.IndexFunc(u.given, func(g string) bool { return filepath.Base(g) == filepath.Base(path) }); i >= 0 {
		path = u.given[i]
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(u.file.Name), path)
	}
	if known := u.units[u.files.Absolute(path)]; known != nil && known.importing.File != nil {
		u.fail(source.NewError(source.Cycle, u.input.Pos(token), "the imports form a cycle: %s leads back to this file", path).
			WithNote(known.importing, "the cycle starts here"))
		return nil
	} else if known != nil {
		return known
	}
	data, err := u.files.ReadBytes(path)
	if err != nil {
		fault := source.NewError(source.FileAccess, u.input.Pos(token), "cannot import %v", err)
		if errors.Is(err, fs.ErrNotExist) {
			fault.Code = remark.MissingImport
		}
		u.fail(fault)
		return nil
	}
	return u.load(path, data)
}

func (u *unit) importFrom(from *unit, clause usegen.IImportClauseContext) {
	own := map[string]*element{}
	take := func(e *element, qualified bool) {
		u.imported = append(u.imported, e)
		u.visible[from.name+"::"+e.name.Text] = e
		if !qualified {
			u.visible[e.name.Text] = e
		}
	}
	for _, e := range from.elements {
		own[e.name.Text] = e
		if len(clause.AllImportedName()) == 0 {
			take(e, false)
		}
	}
	for _, c := range clause.AllImportedName() {
		parts := c.AllName()
		model, name := u.nameOf(parts[0]), u.nameOf(parts[len(parts)-1])
		switch {
		case u.broken:
		case len(parts) > 1 && model.Text != from.name:
			u.fail(source.NewError(source.UnknownName, model.Pos, "%s holds the model %s, not %s", from.file.Name, from.name, model.Text))
		case own[name.Text] == nil:
			u.fail(source.NewError(source.UnknownName, name.Pos, "%s declares no %q", from.file.Name, name.Text).Suggest(name.Text, slices.Collect(maps.Keys(own))))
		default:
			take(own[name.Text], len(parts) > 1)
		}
	}
}

// needed returns the elements that main declares or imports, and all elements that those refer to in
// turn. A text refers to an association by its name or by one of its roles.
func (l *loader) needed(main *unit) map[*element]bool {
	roles := map[*unit]map[string][]*element{}
	for _, u := range l.order[1:] {
		roles[u] = map[string][]*element{}
		for _, e := range slices.Concat(u.elements, u.imported) {
			if e.association == nil {
				continue
			}
			for _, end := range e.association.Ends {
				roles[u][end.Role.Text] = append(roles[u][end.Role.Text], e)
			}
			roles[u][decl.DefaultRole(e.name.Text)] = append(roles[u][decl.DefaultRole(e.name.Text)], e)
		}
	}
	found := map[*element]bool{}
	var need func(e *element)
	need = func(e *element) {
		if e == nil || found[e] {
			return
		}
		found[e] = true
		if e.unit == main {
			return
		}
		for _, text := range e.texts {
			eachToken(text, func(parent antlr.Tree, token antlr.Token) {
				switch used := useOf(parent).(type) {
				case *usegen.PathContext:
					need(e.unit.visible[token.GetText()])
					need(e.unit.visible[strings.Replace(used.GetText(), "#", "::", 1)])
				case *usegen.SuffixContext, *usegen.EndPropertyContext:
				default:
					return
				}
				for _, association := range roles[e.unit][token.GetText()] {
					need(association)
				}
			})
		}
	}
	for _, e := range slices.Concat(main.elements, main.imported) {
		need(e)
	}
	return found
}

// useOf returns the construct in which a name stands.
func useOf(tree antlr.Tree) antlr.Tree {
	for {
		switch tree.(type) {
		case *usegen.NameContext, *usegen.AnyNameContext:
			tree = tree.GetParent()
		default:
			return tree
		}
	}
}

// assemble makes one model of the elements that main needs. An imported file
// becomes a package if that is the only way to tell two names apart.
func (l *loader) assemble(main *unit) *decl.Model {
	m := &decl.Model{Name: main.name, Dialect: l.dialect}
	needed, taken := l.needed(main), map[string]bool{}
	for _, u := range l.order {
		elements := slices.DeleteFunc(slices.Clone(u.elements), func(e *element) bool { return !needed[e] })
		pkg := ""
		if slices.ContainsFunc(elements, func(e *element) bool { return taken[e.name.Text] }) {
			pkg = u.name
		}
		for _, e := range elements {
			if pkg != "" && taken[e.name.Text] && e.class == nil && e.association != nil {
				e.association.Name.Text = pkg + "_" + e.name.Text // an association has no package
			}
			taken[e.name.Text] = true
			e.addTo(m, pkg)
		}
	}
	return m
}

func (e *element) addTo(m *decl.Model, pkg string) {
	if e.enum != nil {
		e.enum.Package, m.Enums = pkg, append(m.Enums, e.enum)
	}
	if e.class != nil {
		e.class.Package, m.Classes = pkg, append(m.Classes, e.class)
	}
	if e.association != nil {
		m.Associations = append(m.Associations, e.association)
		for _, end := range e.association.Ends {
			if class := e.unit.visible[end.Class.Text]; pkg != "" && class != nil && class.unit == e.unit {
				end.Class.Text = pkg + "::" + end.Class.Text
			}
		}
	}
}

// CheckImported reports a further .use file from which m imports nothing, since it would be ignored.
func CheckImported(m *decl.Model, path string) error {
	from := func(name decl.Name) bool { return name.Pos.File != nil && name.Pos.File.Name == path }
	if slices.ContainsFunc(m.Classes, func(c *decl.Class) bool { return from(c.Name) }) ||
		slices.ContainsFunc(m.Enums, func(e *decl.Enum) bool { return from(e.Name) }) {
		return nil
	}
	return source.NewError(source.Invalid, source.Pos{}, "%s: the model imports nothing from this file", path).
		WithHint(`a .use model takes in another with: import * from "%s"`, filepath.Base(path))
}
