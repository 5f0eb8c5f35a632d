package transformation

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Files names what a transformation is read from.
type Files struct {
	// Modules has a module or a query, and then the modules that are superimposed on it.
	Modules []string
	// Metamodels gives the files of each metamodel, as a command takes them. The module's comments may name the others.
	Metamodels map[string][]string
	// Libraries gives the file of a library that is not beside the module. Of several, the last counts.
	Libraries map[string][]string
	// Lax lets the source break its lower bounds.
	Lax bool
}

// A Transformation is a module or a query, with its libraries and metamodels. It never changes.
type Transformation struct {
	// Source is the metamodels of all inputs as one. Witnesses are its snapshots.
	Source *core.Model
	// Outputs are the models that it makes.
	Outputs []Output
	// SourceFiles are the files of the metamodels of all inputs.
	SourceFiles []string
	// MetamodelWarnings are those of the metamodels of all inputs and outputs.
	MetamodelWarnings source.Errors

	module     *atlparser.Unit // with what is superimposed on it
	libraries  []*atlparser.Unit
	files      []*source.File // of the modules, and then of the libraries
	metamodels map[string]*metamodel
	attributes *emf.Attributes
	strict     map[*decl.Feature]types.Multiplicity // the bounds that Lax has taken off
	// absent has an error for each library that was not found.
	absent source.Errors
	// unsupported has an error for each unit that is not for the engine which the analysis follows.
	unsupported source.Errors
	// faulty has the errors in the OCL of the targets. The engine never runs that, so each costs only its own constraint.
	faulty source.Errors
}

// An Output is a model that a transformation makes.
type Output struct {
	Name       string
	Model      *core.Model
	Files      []string           // of its metamodel
	invariants []*core.Constraint // those that are not skipped
}

// Load reads a transformation. The loader reads its source metamodels, and names the constraints to skip.
func Load(files Files, loader format.Loader) (*Transformation, error) {
	t := &Transformation{metamodels: map[string]*metamodel{}, strict: map[*decl.Feature]types.Multiplicity{}}
	var errs source.Errors
	seen := map[string]bool{}
	for _, path := range files.Modules {
		unit, err := t.readUnit(loader.Files, path)
		if err != nil {
			return nil, err
		}
		if unit.Library {
			return nil, source.NewError(source.Invalid, unit.Pos(), "this is a library, which cannot run").WithHint("give the module that uses it")
		}
		seen[strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))] = true
		errs.Add(t.readLibraries(loader.Files, unit, files, seen))
		errs.Add(t.superimpose(unit))
	}
	t.files = append(t.files, seq.Map(t.libraries, func(library *atlparser.Unit) *source.File { return library.File })...)
	if t.module.Query != nil {
		t.nameInputs(files)
	}
	var err error
	files.Metamodels, err = t.locateMetamodels(loader.Files, files)
	if errs.Add(err); len(errs) > 0 {
		return nil, slices.Concat(t.absent, errs).Err()
	}
	skipped := loader.Skip
	loader.Skip, err = t.loadTargets(files, loader)
	errs.Add(t.loadSource(files, loader))
	if errs.Add(err); len(errs) > 0 {
		return nil, errs.Err()
	}
	for _, output := range t.module.Outputs {
		m := t.metamodels[output.Metamodel.Text].model
		checked := seq.Filter(m.Invariants, func(c *core.Constraint) bool { return !slices.Contains(skipped, c.String()) })
		t.Outputs = append(t.Outputs, Output{output.Name.Text, m, files.Metamodels[output.Metamodel.Text], checked})
	}
	for _, input := range t.module.Inputs {
		t.SourceFiles = seq.AppendNew(t.SourceFiles, files.Metamodels[input.Metamodel.Text]...)
	}
	t.attributes = emf.Of(seq.Map(slices.Collect(maps.Values(t.metamodels)), func(m *metamodel) *core.Model { return m.model })...)
	return t, nil
}

func (t *Transformation) readUnit(disk *source.Files, path string) (*atlparser.Unit, error) {
	file, err := disk.ReadFile(path)
	if err != nil {
		return nil, err
	}
	unit, err := atlparser.Read(file)
	if err == nil {
		t.unsupported.Add(checkEngine(unit))
	}
	return unit, err
}

// readLibraries reads what a unit uses. If that is a module, the unit is to be superimposed on it.
func (t *Transformation) readLibraries(disk *source.Files, user *atlparser.Unit, files Files, seen map[string]bool) error {
	var errs source.Errors
	for _, name := range user.Uses {
		if seen[name.Text] {
			continue
		}
		seen[name.Text] = true
		paths := append([]string{filepath.Join(filepath.Dir(user.File.Name), name.Text+".atl")}, files.Libraries[name.Text]...)
		if user.Library {
			paths[0] = filepath.Join(filepath.Dir(files.Modules[0]), name.Text+".atl")
		}
		switch used, err := t.readUnit(disk, paths[len(paths)-1]); {
		case len(paths) == 1 && errors.Is(err, fs.ErrNotExist):
			t.absent.Report(remark.NoLibrary, name.Pos, "the library %s is not beside the transformation", name.Text).About(name.Text)
		case err != nil:
			errs.Add(err)
		case used.Library:
			errs.Add(t.readLibraries(disk, used, files, seen))
			t.libraries = append(t.libraries, used)
		case user.Library || user.Query != nil || used.Query != nil:
			errs.Report(source.Invalid, used.Pos(), "%s is used as a library, but is none", name.Text)
		default:
			errs.Add(t.readLibraries(disk, used, files, seen))
			errs.Add(t.superimpose(used))
		}
	}
	return errs.Err()
}

// superimpose lays a unit over the module so far. Its rules replace those of their names, and its helpers go after the others, so that they count.
func (t *Transformation) superimpose(unit *atlparser.Unit) error {
	t.files = append(t.files, unit.File)
	base := t.module
	switch {
	case base == nil:
		t.module = unit
		return nil
	case base.Query != nil || unit.Query != nil || base.Refining != unit.Refining:
		return source.NewError(source.Invalid, unit.Pos(), "only modules can be superimposed, and both or neither have to be in refining mode")
	}
	older := len(base.Rules)
	for _, r := range unit.Rules {
		if i := slices.IndexFunc(base.Rules[:older], func(old *atlparser.Rule) bool { return old.Name.Text == r.Name.Text }); i >= 0 {
			base.Rules[i] = r
		} else {
			base.Rules = append(base.Rules, r)
		}
	}
	more := func(models, others []atlparser.Model) []atlparser.Model {
		return append(models, seq.Filter(others, func(other atlparser.Model) bool {
			return !slices.ContainsFunc(models, func(m atlparser.Model) bool { return m.Name.Text == other.Name.Text })
		})...)
	}
	base.Inputs, base.Outputs = more(base.Inputs, unit.Inputs), more(base.Outputs, unit.Outputs)
	base.Helpers, base.Locations = append(base.Helpers, unit.Helpers...), append(base.Locations, unit.Locations...)
	base.Preconditions, base.Postconditions = append(base.Preconditions, unit.Preconditions...), append(base.Postconditions, unit.Postconditions...)
	return nil
}

// nameInputs gives a query, which names no model, an input for each metamodel that it or its libraries name.
func (t *Transformation) nameInputs(files Files) {
	add := func(name string, pos source.Pos) {
		if !t.isSource(name) {
			t.module.Inputs = append(t.module.Inputs, atlparser.Model{Name: decl.Name{Text: name}, Metamodel: decl.Name{Text: name, Pos: pos}})
		}
	}
	for _, name := range t.module.Metamodels {
		add(name.Text, name.Pos)
	}
	for _, name := range slices.Sorted(maps.Keys(files.Metamodels)) {
		add(name, t.module.Pos())
	}
	for _, library := range t.libraries {
		for _, name := range library.Metamodels {
			add(name.Text, name.Pos)
		}
	}
}

// rank orders the files: the modules, then the libraries, and then any other.
func (t *Transformation) rank(file *source.File) int {
	if i := slices.Index(t.files, file); i >= 0 {
		return i
	}
	return len(t.files)
}

// Units returns the files of the modules, and then those of the libraries.
func (t *Transformation) Units() []string {
	return seq.Map(t.files, func(file *source.File) string { return file.Name })
}

// IsQuery reports whether the transformation computes a value, and makes no model.
func (t *Transformation) IsQuery() bool { return t.module.Query != nil }
