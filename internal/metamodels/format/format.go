// Package format loads and encodes models and snapshots. It chooses a format by
// the file's extension; each format's reader and writer is a package below it.
package format

import (
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Format is what can be done with the files of one extension. A nil function
// means that the format cannot do that. A writer returns the whole file, and a
// warning for each thing that the file cannot hold.
type Format struct {
	// ReadModel reads a metamodel.
	ReadModel func(in ModelInput) (*decl.Model, error)
	// ExtendModel adds what a further file says to the model that was read first.
	ExtendModel  func(m *decl.Model, in ModelInput) error
	WriteModel   func(m *core.Model) ([]byte, source.Errors, error)
	ReadSnapshot func(in Input, m *core.Model) (*value.Snapshot, error)
	// WriteSnapshot is told where the file will be, or "", so that it can refer to other files.
	WriteSnapshot func(path string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error)
	Draw          func(*diagram.Diagram) ([]byte, source.Errors, error)
	// Together says that ReadModel also reads those of the Others that have this format. They can follow no file of another.
	Together bool
	// Notation makes the format one of Ecore's, so that files in the others can refer to it.
	Notation *ecore.Notation
	// Import adds the metamodel that a Complete OCL document imports; see [ecore.Import].
	Import func(m *decl.Model, uri decl.Name, exact bool, options ecore.Options) (packages []string, err error)
	// InXMI reports whether an .xmi file with that root element holds a metamodel of this format.
	InXMI func(top *xmltree.Element) bool
	// InstanceToo says that a file is also an instance of its language's metamodel. As a snapshot it is read like one of an unknown format.
	InstanceToo bool
	// Generic says that many files with the extension are no snapshots.
	Generic bool
}

// An Input is a file that has been read.
type Input struct {
	Path  string
	Data  []byte
	Files *source.Files // reads the files that it refers to
	// Warn, unless nil, is told what the reader of a snapshot passes over.
	Warn func(...*source.Error)

	formats map[string]Format // the table, which its own rows cannot name
}

// ecoreOptions lets a reader follow references into each of Ecore's notations.
func (in Input) ecoreOptions() ecore.Options {
	options := ecore.Options{Files: in.Files, Notations: ecore.Notations{}}
	for name, f := range in.formats {
		if f.Notation != nil {
			options.Notations[name] = f.Notation
		}
	}
	return options
}

// A ModelInput is a file of a model.
type ModelInput struct {
	Input
	// Semantics, unless nil, replaces the dialect that the file has or implies.
	Semantics *types.Dialect
	// Others are the paths of the files that were given after the first.
	Others []string

	examples fs.FS
}

// open reads the file at a path that is relative to the folder of another, or that one itself if the path is empty. Beside a sample are the other samples.
func (in ModelInput) open(from, relative string) (path string, data []byte, err error) {
	if name, isSample := strings.CutPrefix(from, ExamplePrefix); isSample && in.examples != nil {
		name = cmp.Or(relative, name)
		data, err = fs.ReadFile(in.examples, "samples/"+name)
		return ExamplePrefix + name, data, err
	}
	if path = from; relative != "" {
		path = filepath.Join(filepath.Dir(from), relative)
	}
	data, err = in.Files.ReadBytes(path)
	return path, data, err
}

func (in ModelInput) ecoreOptions() ecore.Options {
	options := in.Input.ecoreOptions()
	options.Semantics, options.Others = in.Semantics, in.Others
	return options
}

// importModel adds the metamodel that uri names, in the format of its extension. Any other URI may be that of a package of Ecore.
func (in ModelInput) importModel(m *decl.Model, uri decl.Name, exact bool) (packages []string, err error) {
	file, _, _ := strings.Cut(uri.Text, "#")
	if f := in.formats[Of(file)]; f.Import != nil {
		return f.Import(m, uri, exact, in.ecoreOptions())
	}
	return ecore.Import(m, uri, exact, in.ecoreOptions())
}

// inDialect gives the dialect that was asked for to a model whose own expressions are not OCL. It is then that of the command line.
func (in ModelInput) inDialect(m *decl.Model, err error) (*decl.Model, error) {
	if m != nil && in.Semantics != nil {
		m.Dialect = *in.Semantics
	}
	return m, err
}

// Of returns the name of a file's format: its extension in lower case.
func Of(path string) string { return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")) }

// Named returns the format of a name, and whether there is one.
func Named(name string) (Format, bool) {
	f, known := formats[name]
	return f, known
}

// Names lists, in order, the formats that pass can.
func Names(can func(Format) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(formats)), func(name string) bool { return !can(formats[name]) })
}

// choose returns the format of that name if it passes can, or else an error that lists those that do.
func choose(name, task string, can func(Format) bool) (Format, error) {
	if f := formats[name]; can(f) {
		return f, nil
	}
	return Format{}, source.NewError(source.Unsupported, source.Pos{}, "cannot %s %q files; the formats are .%s", task, "."+name, strings.Join(Names(can), ", ."))
}
