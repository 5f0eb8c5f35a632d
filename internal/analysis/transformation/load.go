package transformation

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Files names what a transformation is read from.
type Files struct {
	Module string
	// Metamodels gives the files of each metamodel, as a command takes them. The module's comments may name the others.
	Metamodels map[string][]string
	// Libraries gives the file of a library that is not beside the module. Of several, the last counts.
	Libraries map[string][]string
}

// A Transformation is a module with its libraries and metamodels.
type Transformation struct {
	// Source is the metamodels of all inputs as one. Witnesses are its snapshots.
	Source *core.Model

	module     *atlparser.Unit
	libraries  []*atlparser.Unit
	metamodels map[string]*metamodel
	// absent has an error for each library that was not found. The engine needs a library only once one of its helpers is called.
	absent source.Errors
}

// A metamodel is what a name before a ! stands for.
type metamodel struct {
	model  *core.Model
	reader *check.Reader
	pkg    ast.Path // that its classes were put in, to keep them apart from those of another source
}

// Load reads a transformation. The loader reads its source metamodels.
func Load(files Files, loader format.Loader) (*Transformation, error) {
	t := &Transformation{metamodels: map[string]*metamodel{}}
	var err error
	t.module, err = readUnit(loader.Files, files.Module)
	if err != nil {
		return nil, err
	}
	if t.module.Library {
		return nil, source.NewError(source.Invalid, t.module.Pos(), "this is a library, which cannot run").WithHint("give the module that uses it")
	}
	var errs source.Errors
	errs.Add(t.readLibraries(loader.Files, t.module, files, map[string]bool{}))
	files.Metamodels, err = t.locateMetamodels(loader.Files, files)
	if errs.Add(err); len(errs) > 0 {
		return nil, slices.Concat(t.absent, errs).Err()
	}
	errs.Add(t.loadSource(files, loader))
	for _, name := range slices.Sorted(maps.Keys(files.Metamodels)) {
		if !t.isSource(name) {
			m, err := format.Loader{Files: loader.Files, Examples: loader.Examples, Prepare: dropOCL}.Model(files.Metamodels[name]...)
			errs.Add(err)
			if err == nil {
				t.metamodels[name] = &metamodel{model: m, reader: check.NewReader(m, nil)}
			}
		}
	}
	return t, errs.Err()
}

// dropOCL leaves a target metamodel without the OCL that ATL never runs, so that a fault in it does no harm.
func dropOCL(d *decl.Model) error {
	d.Conditions, d.Operations = nil, nil
	for _, class := range d.Classes {
		class.Invariants, class.Operations = nil, nil
	}
	return nil
}

func readUnit(disk *source.Files, path string) (*atlparser.Unit, error) {
	file, err := disk.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return atlparser.Read(file)
}

func (t *Transformation) readLibraries(disk *source.Files, user *atlparser.Unit, files Files, seen map[string]bool) error {
	var errs source.Errors
	for _, name := range user.Uses {
		if seen[name.Text] {
			continue
		}
		seen[name.Text] = true
		paths := append([]string{filepath.Join(filepath.Dir(files.Module), name.Text+".atl")}, files.Libraries[name.Text]...)
		switch library, err := readUnit(disk, paths[len(paths)-1]); {
		case len(paths) == 1 && errors.Is(err, fs.ErrNotExist):
			t.absent.Report(remark.NoLibrary, name.Pos, "the library %s is not beside the transformation", name.Text).About(name.Text)
		case err != nil:
			errs.Add(err)
		case !library.Library:
			errs.Report(source.Invalid, library.Pos(), "%s is used as a library, but is a module", name.Text)
		default:
			errs.Add(t.readLibraries(disk, library, files, seen))
			t.libraries = append(t.libraries, library)
		}
	}
	return errs.Err()
}

// inputsOf returns the input models that have a metamodel.
func (t *Transformation) inputsOf(metamodel string) []atlparser.Model {
	return seq.Filter(t.module.Inputs, func(m atlparser.Model) bool { return m.Metamodel.Text == metamodel })
}

func (t *Transformation) isSource(metamodel string) bool { return len(t.inputsOf(metamodel)) > 0 }

// loadSource loads the first source metamodel with the declarations of the others added to it.
func (t *Transformation) loadSource(files Files, loader format.Loader) error {
	var names []string
	for _, input := range t.module.Inputs {
		if name := input.Metamodel.Text; t.metamodels[name] == nil {
			names, t.metamodels[name] = append(names, name), &metamodel{}
		}
	}
	loader.Prepare = func(whole *decl.Model) error {
		var errs source.Errors
		for i, name := range names[1:] {
			if slices.ContainsFunc(names[:i+1], func(other string) bool { return slices.Equal(files.Metamodels[other], files.Metamodels[name]) }) {
				errs.Report(source.Unsupported, t.inputsOf(name)[0].Metamodel.Pos, "two source metamodels are the same file, which is not supported").WithHint("give both inputs one metamodel name")
			} else if m, err := (format.Loader{Files: loader.Files, Examples: loader.Examples}).Model(files.Metamodels[name]...); err != nil {
				errs.Add(err)
			} else {
				t.metamodels[names[0]].qualify(whole, names[0], i == 0)
				t.metamodels[name].qualify(m.Decl, name, true)
				merge(whole, m.Decl)
			}
		}
		return errs.Err()
	}
	var err error
	t.Source, err = loader.Model(files.Metamodels[names[0]]...)
	if err != nil {
		return err
	}
	reader := check.NewReader(t.Source, nil)
	for _, name := range names {
		t.metamodels[name].model, t.metamodels[name].reader = t.Source, reader
	}
	return nil
}

// qualify gives the types of a declaration a package if they have none, and notes theirs.
func (m *metamodel) qualify(d *decl.Model, name string, first bool) {
	if !first || len(d.Classes) == 0 {
		return
	}
	for _, class := range d.Classes {
		class.Package = cmp.Or(class.Package, name)
	}
	for _, enum := range d.Enums {
		enum.Package = cmp.Or(enum.Package, name)
	}
	m.pkg = strings.Split(d.Classes[0].Package, "::")
}

func merge(whole, part *decl.Model) {
	whole.Packages, whole.Enums = append(whole.Packages, part.Packages...), append(whole.Enums, part.Enums...)
	whole.Classes, whole.Associations = append(whole.Classes, part.Classes...), append(whole.Associations, part.Associations...)
	whole.Operations, whole.Scope = append(whole.Operations, part.Operations...), append(whole.Scope, part.Scope...)
}

// typeNamed resolves Metamodel!Class, or the name of a basic type.
func (t *Transformation) typeNamed(path ast.Path, pos source.Pos) (types.Type, *source.Error) {
	if basic, ok := types.BasicNamed(path[0]); ok && len(path) == 1 {
		return basic, nil
	}
	if path.String() == "OclType" {
		return types.Meta{Of: types.Any}, nil
	}
	if len(path) == 1 {
		return nil, source.NewError(source.UnknownName, pos, "unknown type %q", path[0]).WithHint("a class is written with its metamodel, as in %s!%s", t.module.Inputs[0].Metamodel.Text, path[0])
	}
	m := t.metamodels[path[0]]
	if m == nil {
		return nil, source.NewError(source.UnknownName, pos, "unknown metamodel %q", path[0]).Suggest(path[0], slices.Collect(maps.Keys(t.metamodels)))
	}
	inside := strings.Split(path[1:].String(), "::")
	if len(inside) == 1 {
		inside = slices.Concat(m.pkg, inside)
	}
	if class := m.model.Class(path.Last()); class != nil { // even one that is called String
		return class, nil
	}
	return m.reader.TypeNamed(inside, pos)
}

// rank orders the files: the module, then its libraries.
func (t *Transformation) rank(file *source.File) int {
	return slices.IndexFunc(t.libraries, func(library *atlparser.Unit) bool { return library.File == file })
}
