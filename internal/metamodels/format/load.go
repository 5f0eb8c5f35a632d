package format

import (
	"errors"
	"html"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// ExamplePrefix marks the name of a built-in model where a path is expected.
const ExamplePrefix = "example:"

// A Loader loads models and snapshots.
type Loader struct {
	Files     *source.Files  // of the run, or nil
	Examples  fs.FS          // NAME.yaml for each built-in model
	Semantics *types.Dialect // nil for what each file has or implies
	// Unsaved gives the contents of model files that have yet to be written, by their paths.
	Unsaved map[string][]byte
	check.Options
	// Prepare, unless nil, may change the declaration before it is checked.
	Prepare func(*decl.Model) error
	// Warn, unless nil, is told what the reader of a snapshot passes over.
	Warn func(...*source.Error)
}

// Model loads a metamodel and the files that add to it, and checks the whole.
// With no path it gives the model that declares nothing.
func (l Loader) Model(paths ...string) (*core.Model, error) {
	declared := &decl.Model{}
	if l.Semantics != nil {
		declared.Dialect = *l.Semantics
	}
	var errs source.Errors
	for i, path := range paths {
		in, name, err := l.open(path)
		if err != nil {
			return nil, err
		}
		in.Others = paths[1:]
		task, can := "read a metamodel from", func(f Format) bool { return f.ReadModel != nil }
		if i > 0 {
			task, can = "add to a metamodel from", func(f Format) bool { return f.ExtendModel != nil || f.Together }
		}
		f, err := choose(name, task, can)
		switch {
		case err != nil:
			return nil, source.NewError(notAModel(name), source.Pos{}, "%s: %v", path, err)
		case i > 0 && f.Together:
			if name != Of(paths[0]) {
				errs.Report(source.Unsupported, source.Pos{}, "%s: a .%s file can be added only to another one", path, name)
			}
		case i > 0:
			errs.Add(f.ExtendModel(declared, in))
		default:
			// A reader that returns a model with its errors lets the checker add its own.
			declared, err = f.ReadModel(in)
			if declared == nil {
				return nil, err
			}
			errs.Add(err)
			l.locatePackages(declared, path)
		}
	}
	declared.ConstrainAttributes()
	if l.Prepare != nil {
		errs.Add(l.Prepare(declared))
	}
	m, err := compile.Model(declared, &l.Options)
	errs.Add(err)
	if err == nil {
		_, err = scope.Declared(m)
		errs.Add(err)
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

// locatePackages finds the Ecore files that a model in another format names relative to its own file.
func (l Loader) locatePackages(m *decl.Model, path string) {
	folder, _ := filepath.Abs(filepath.Dir(path)) // without a working directory it stays unknown
	for _, p := range m.Packages {
		uri, err := url.Parse(p.Location)
		if p.Folder != "" || err != nil || uri.Path == "" || strings.HasPrefix(uri.Path, "/") {
			continue
		}
		if _, err := l.Files.Stat(filepath.Join(filepath.Dir(path), filepath.FromSlash(uri.Path))); err == nil {
			p.Folder = folder
		}
	}
}

// notAModel returns the code of the error for a file that is given as a model, but whose format holds none.
func notAModel(name string) remark.Code {
	switch {
	case name == "properties":
		return remark.ScopeAsModel
	case formats[name].ReadSnapshot != nil:
		return remark.SnapshotAsModel
	}
	return source.Unsupported
}

// open reads a file or a built-in model, and names its format.
func (l Loader) open(path string) (in ModelInput, format string, err error) {
	in = ModelInput{Input: Input{Path: path, Files: l.Files, formats: formats}, Semantics: l.Semantics, examples: l.Examples}
	if name, ok := strings.CutPrefix(path, ExamplePrefix); ok {
		if format = Of(name); format != "yaml" && formats[format].ReadModel != nil && l.Examples != nil { // A model in another language is a sample.
			if in.Data, err = fs.ReadFile(l.Examples, "samples/"+name); err == nil {
				return in, format, nil
			}
		}
		in.Data, err = l.Example(name)
		return in, "yaml", err
	}
	if in.Data = l.Unsaved[path]; in.Data == nil {
		in.Data, err = l.Files.ReadBytes(path)
	}
	if err == nil {
		format, err = modelFormat(in.Input)
	}
	return in, format, err
}

// ExampleNames lists the built-in models.
func (l Loader) ExampleNames() []string {
	names, _ := fs.Glob(l.Examples, "*.yaml") // only a bad pattern fails
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".yaml")
	}
	return names
}

// Example returns the text of a built-in model.
func (l Loader) Example(name string) ([]byte, error) {
	data, err := fs.ReadFile(l.Examples, name+".yaml")
	if err != nil {
		names := l.ExampleNames()
		return nil, source.NewError(source.UnknownName, source.Pos{}, "there is no example %q", name).
			WithHint("the examples are %s", strings.Join(names, ", ")).Suggest(name, names)
	}
	return data, nil
}

// Snapshot reads a snapshot of m. EMF lets an XMI file have any extension,
// so one that no format claims is read as XMI.
func (l Loader) Snapshot(path string, m *core.Model) (*value.Snapshot, error) {
	data, err := l.Files.ReadBytes(path)
	if err != nil {
		return nil, err
	}
	in, name := Input{Path: path, Data: data, Files: l.Files, Warn: l.Warn, formats: formats}, Of(path)
	if f, known := formats[name]; !known || f.InstanceToo {
		s, err := formats["xmi"].ReadSnapshot(in, m)
		if e, ok := errors.AsType[*source.Error](err); ok && e.Pos.File != nil && e.Pos.Offset == 0 && e.Hint == "" {
			e.Hint = "a snapshot is read as XMI unless its name ends in .yaml, .yml, .json, .soil or .cmd"
		}
		return s, err
	}
	f, err := choose(name, "read a snapshot from", func(f Format) bool { return f.ReadSnapshot != nil })
	if err != nil {
		return nil, source.NewError(source.Unsupported, source.Pos{}, "%s: %v", path, err)
	}
	return f.ReadSnapshot(in, m)
}

var namespace = lazy.Regexp(`xmlns(?::[^\s=]+)?\s*=\s*["']([^"']*)`)

// MayBeXMI tells damaged XMI of m from a text of another kind. It has the namespace
// of a package of m, or it ends before the place where that would be declared.
func MayBeXMI(text string, m *core.Model) bool {
	packages := ecore.NewLayout(m).Packages
	return xmltree.EndsBeforeRoot(text) || slices.ContainsFunc(namespace().FindAllStringSubmatch(text, -1), func(match []string) bool {
		return slices.ContainsFunc(packages, func(p *decl.Package) bool { return p.URI == html.UnescapeString(match[1]) })
	})
}
