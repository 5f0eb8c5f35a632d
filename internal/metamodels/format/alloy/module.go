package alloy

import (
	"cmp"
	"embed"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// libraryFiles has the modules under util.
//
//go:embed util/*.als
var libraryFiles embed.FS

// maxModules bounds the modules of a world. A file counts once for each list of arguments.
const maxModules = 1000

// A world is a root module with all that it opens.
type world struct {
	files      *source.Files
	units      map[string]*unit // by path
	library    map[*unit]bool
	modules    []*module // the root first
	signatures []*signature
	builtIn
	// terms counts those that have been made, against [maxTerms].
	terms int
}

// A module is a file with signatures for its parameters.
type module struct {
	*unit
	prefix    string  // the aliases that lead to it from the root, as in a/b/
	opener    *module // nil for the root
	arguments []*signature
	imports   []imported
	pending   []*opening // whose arguments are not known yet

	signatureNamed map[string]*signature
	fieldsNamed    map[string][]*field
	functionsNamed map[string][]*function
	macroNamed     map[string]*macroSyntax
	nameable       []*module // see [module.visible]
}

type imported struct {
	*module
	alias   string
	private bool
}

// instantiate declares the paragraphs of a unit.
func (w *world) instantiate(u *unit, arguments []*signature, opener *module, prefix string) *module {
	m := &module{
		unit: u, prefix: prefix, opener: opener, arguments: arguments, pending: slices.Clone(u.openings),
		signatureNamed: map[string]*signature{}, fieldsNamed: map[string][]*field{},
		functionsNamed: map[string][]*function{}, macroNamed: map[string]*macroSyntax{},
	}
	w.modules = append(w.modules, m)
	for _, syntax := range u.signatures {
		if m.signatureNamed[syntax.name.Text] != nil || m.parameter(syntax.name.Text) != nil {
			fail(source.Duplicate, syntax.name.Pos, "there is another signature with the name %s", syntax.name.Text)
		}
		s := &signature{signatureSyntax: syntax, module: m, label: prefix + syntax.name.Text}
		m.signatureNamed[syntax.name.Text], w.signatures = s, append(w.signatures, s)
	}
	for _, syntax := range u.functions {
		m.functionsNamed[syntax.name.Text] = append(m.functionsNamed[syntax.name.Text], &function{functionSyntax: syntax, module: m})
	}
	for _, macro := range u.macros {
		if m.macroNamed[macro.name.Text] != nil {
			fail(source.Duplicate, macro.name.Pos, "there is another macro with the name %s", macro.name.Text)
		}
		m.macroNamed[macro.name.Text] = macro
	}
	for i, parameter := range u.parameters {
		arguments[i].forcedExact = arguments[i].forcedExact || parameter.exact
	}
	return m
}

// openAll opens modules until none is left. An argument may be a signature of a module that is opened later.
func (w *world) openAll() {
	for progress := true; progress; {
		progress = false
		for i := 0; i < len(w.modules); i++ {
			m := w.modules[i]
			m.pending = slices.DeleteFunc(m.pending, func(o *opening) bool {
				arguments := seq.Map(o.arguments, func(name decl.Name) *signature { return w.findSignature(m, name) })
				if slices.Contains(arguments, nil) {
					return false
				}
				w.open(m, o, arguments)
				progress = true
				return true
			})
		}
	}
	for _, m := range w.modules {
		for _, o := range m.pending {
			for _, name := range o.arguments {
				w.signatureFor(m, name)
			}
		}
		m.nameable = m.visible()
	}
}

func (w *world) open(m *module, o *opening, arguments []*signature) {
	u := w.locate(m, o.path)
	if len(u.parameters) != len(arguments) {
		fail(source.TypeMismatch, o.path.Pos, "%s takes %d signatures, not %d", o.path.Text, len(u.parameters), len(arguments))
	}
	for outer := m; outer != nil; outer = outer.opener {
		if outer.unit == u {
			fail(source.Cycle, o.path.Pos, "%s opens itself", o.path.Text)
		}
	}
	opened := seq.Find(w.modules, func(known *module) bool { return known.unit == u && slices.Equal(known.arguments, arguments) })
	alias := cmp.Or(o.alias, path.Base(o.path.Text))
	// An alias that is only implied gives way to one that is written, and to an earlier one.
	if other := m.aliased(alias); o.alias == "" && (other != nil || slices.ContainsFunc(m.openings, func(o *opening) bool { return o.alias == alias })) {
		alias = strings.Join(append([]string{alias}, seq.Map(arguments, (*signature).String)...), "$")
	} else if other != nil && other.module != opened {
		fail(source.Duplicate, o.path.Pos, "another module has the alias %s", alias)
	}
	if opened == nil {
		if len(w.modules) == maxModules {
			fail(source.Limit, o.path.Pos, "the modules are over the limit of %d", maxModules)
		}
		opened = w.instantiate(u, arguments, m, m.prefix+alias+"/")
	}
	m.imports = append(m.imports, imported{opened, alias, o.private})
}

// locate reads the module that m opens by a path. The path starts in the folder where m's own name does.
func (w *world) locate(m *module, name decl.Name) *unit {
	own, wanted := strings.Split(m.name, "/"), strings.Split(name.Text, "/")
	for len(own) > 1 && len(wanted) > 1 && own[0] == wanted[0] {
		own, wanted = own[1:], wanted[1:]
	}
	onDisk := filepath.Join(filepath.Dir(m.file.Name), strings.Repeat("../", len(own)-1), filepath.Join(wanted...)+".als")
	if _, err := w.files.Stat(onDisk); err == nil && !w.library[m.unit] {
		if w.units[onDisk] == nil {
			file, err := w.files.ReadFile(onDisk)
			source.AbortOn(err)
			w.units[onDisk] = parse(file, false)
		}
		return w.units[onDisk]
	}
	key := "<" + name.Text + ">"
	if w.units[key] == nil {
		text, err := libraryFiles.ReadFile(name.Text + ".als")
		if err != nil {
			fail(source.UnknownName, name.Pos, "there is no module %s: the library has none, and there is no file %s", name.Text, onDisk)
		}
		w.units[key] = parse(source.NewFile(key, string(text)), false)
		w.library[w.units[key]] = true
	}
	return w.units[key]
}

func (m *module) aliased(alias string) *imported {
	if i := slices.IndexFunc(m.imports, func(i imported) bool { return i.alias == alias }); i >= 0 {
		return &m.imports[i]
	}
	return nil
}

func (m *module) parameter(name string) *signature {
	if i := slices.IndexFunc(m.parameters, func(p moduleParameter) bool { return p.Text == name }); i >= 0 {
		return m.arguments[i]
	}
	return nil
}

// visible returns the modules whose names m can use: itself, those that it opens, and those that they do not open in private.
func (m *module) visible() []*module {
	if m.nameable != nil {
		return m.nameable
	}
	all := []*module{m}
	for i := 0; i < len(all); i++ {
		for _, opened := range all[i].imports {
			if i == 0 || !opened.private {
				all = seq.AppendNew(all, opened.module)
			}
		}
	}
	return all
}

// lookUp returns what a name means in m. declared gives what one module has under a plain name, with its private parts if own is set.
func lookUp[T any](m *module, name string, declared func(in *module, name string, own bool) []T) []T {
	qualifiers, in := strings.Split(name, "/"), m
	plain := qualifiers[len(qualifiers)-1]
	for i, alias := range qualifiers[:len(qualifiers)-1] {
		if i == 0 && alias == "this" {
			continue
		}
		opened := in.aliased(alias)
		if opened == nil || opened.private && in != m {
			return nil
		}
		in = opened.module
	}
	if found := declared(in, plain, in == m); len(qualifiers) > 1 && len(found) > 0 {
		return found
	}
	return seq.FlatMap(in.visible(), func(in *module) []T { return declared(in, plain, in == m) })
}

func (w *world) signaturesNamed(m *module, name string) []*signature {
	if s := w.named(name); s != nil {
		return []*signature{s}
	}
	found := lookUp(m, name, func(in *module, name string, own bool) []*signature {
		if s := in.signatureNamed[name]; s != nil && (own || !s.private) {
			return []*signature{s}
		}
		return nil
	})
	if s := m.parameter(strings.TrimPrefix(name, "this/")); s != nil {
		return seq.AppendNew(found, s)
	}
	return found
}

// findSignature returns the one signature that a name can mean, or nil if there is none.
func (w *world) findSignature(m *module, name decl.Name) *signature {
	found := append(w.signaturesNamed(m, name.Text), nil)
	if len(found) > 2 {
		fail(source.Ambiguous, name.Pos, "%s can be the signature %s or %s", name.Text, found[0], found[1])
	}
	return found[0]
}

func (w *world) signatureFor(m *module, name decl.Name) *signature {
	s := w.findSignature(m, name)
	if s == nil {
		known := seq.Map(w.signatures, func(s *signature) string { return s.name.Text })
		source.NewError(source.UnknownName, name.Pos, "there is no signature %q", name.Text).Suggest(name.Text, known).Abort()
	}
	return s
}
