// Package uml2 reads UML class models as Eclipse UML2 and Papyrus save them.
// It takes what bears on snapshots, and passes over behaviour, use cases and diagrams.
package uml2

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A reader reads some files, and all that they refer to, into a new model.
type reader struct {
	ecore.Options
	model *decl.Model
	errs  source.Errors

	documents []*document
	in        map[*source.File]*document
	opened    map[string]*document // by absolute path; nil if the file has an error
	located   map[location]*document
	members   map[*element]map[string]*element
	// namesakes counts the types of each name, with those of a model that is being extended.
	namesakes map[string]int

	// What the files hold, in their order.
	classifiers  []*classifier
	associations []*association
	properties   []*property
	constraints  []*element
	realisations []*element
	partitions   []*element // generalisation sets

	classifierOf  map[*element]*classifier
	library       map[string]*classifier // the types that no file declares, by reference
	associationOf map[*element]*association
	propertyOf    map[*element]*property
	operationOf   map[*element]*operation
	contracts     map[*element]bool // the constraints that an operation lists
	navigated     map[string]bool
	called        map[string]bool // the names that OCL calls without arguments
	qualified     map[string]bool // the names that OCL has after ::
	words         map[string]bool // the names of all properties
}

// Read reads a model, the further .uml files among options.Others, and the files that they
// refer to. If there are errors it returns no model, since the checker would only repeat them.
func Read(path string, data []byte, options ecore.Options) (*decl.Model, error) {
	return read(path, data, options, map[string]int{})
}

func read(path string, data []byte, options ecore.Options, namesakes map[string]int) (*decl.Model, error) {
	r := &reader{
		Options: options, model: &decl.Model{}, namesakes: namesakes, in: map[*source.File]*document{}, opened: map[string]*document{},
		located: map[location]*document{}, members: map[*element]map[string]*element{}, classifierOf: map[*element]*classifier{},
		library: map[string]*classifier{}, associationOf: map[*element]*association{}, propertyOf: map[*element]*property{},
		operationOf: map[*element]*operation{}, contracts: map[*element]bool{}, navigated: map[string]bool{}, qualified: map[string]bool{},
		called: map[string]bool{}, words: map[string]bool{},
	}
	first, err := r.parse(path, data)
	if err != nil {
		return nil, err
	}
	r.model.Name, r.model.Dialect = nameOf(first.roots[0]).Text, r.Dialect()
	r.openOthers()
	r.collect()
	r.declareClassifiers()
	if len(r.errs) > 0 {
		return nil, r.errs.Err()
	}
	r.readProperties()
	r.readOperations()
	r.readConstraints()
	r.deriveByOperations()
	r.nameProperties()
	r.declareProperties()
	r.declareOperations()
	r.constrainPartitions()
	r.warnOfStereotypes()
	if len(r.model.Classes) == 0 {
		r.warn(first.roots[0].Pos, "the model has no classes")
	}
	if err := r.errs.Err(); err != nil {
		return nil, err
	}
	return r.model, nil
}

// openOthers opens the further UML files, and notes which names the Complete OCL files navigate.
func (r *reader) openOthers() {
	for _, path := range r.Others {
		if source.HasExtension(path, ".uml") {
			r.open(path)
		} else if source.HasExtension(path, ".ocl") {
			if file, err := r.Files.Peek(path); err == nil { // the reader of that file reports the error
				r.scan(file.Text)
			}
		}
	}
}

// Import adds to m the model that uri names, if that is to be found. Unless
// exact is set, a model in another format that m has already is taken to be its twin.
// It returns no packages, since an alias cannot stand for those of UML.
func Import(m *decl.Model, uri decl.Name, exact bool, options ecore.Options) (packages []string, err error) {
	path := ecore.FindFile(options.Files, uri.Pos.File.Name, uri.Text, slices.Concat(m.Files, options.Others))
	if path == "" || !exact && len(m.Classes) > 0 {
		return nil, nil
	}
	data, err := options.Files.ReadBytes(path)
	if err != nil {
		return nil, err
	}
	return nil, Extend(m, path, data, options)
}

// Extend adds a UML file to m, unless it has been read into m already. m may be empty.
func Extend(m *decl.Model, path string, data []byte, options ecore.Options) error {
	if slices.Contains(m.Files, options.Files.Absolute(path)) {
		return nil
	}
	namesakes, declared := map[string]int{}, map[place]*decl.Class{}
	for _, class := range m.Classes {
		namesakes[class.Name.Text]++
		declared[placeOf(options.Files, class.Name.Pos)] = class
	}
	for _, enum := range m.Enums {
		namesakes[enum.Name.Text]++
	}
	more, err := read(path, data, options, namesakes)
	if err != nil {
		return err
	}

	// The new file may refer to one that m has. Of that, only what the new file adds to its classes is taken.
	isNew := func(pos source.Pos) bool { return !slices.Contains(m.Files, placeOf(options.Files, pos).path) }
	for _, class := range more.Classes {
		if old := declared[placeOf(options.Files, class.Name.Pos)]; old == nil {
			m.Classes = append(m.Classes, class)
		} else {
			old.Features = append(old.Features, seq.Filter(class.Features, func(f *decl.Feature) bool { return isNew(f.Name.Pos) })...)
			old.Invariants = append(old.Invariants, seq.Filter(class.Invariants, func(c *decl.Constraint) bool { return isNew(c.Name.Pos) })...)
		}
	}
	m.Enums = append(m.Enums, seq.Filter(more.Enums, func(e *decl.Enum) bool { return isNew(e.Name.Pos) })...)
	m.Associations = append(m.Associations, seq.Filter(more.Associations, func(a *decl.Association) bool { return isNew(a.Name.Pos) })...)
	m.Operations = append(m.Operations, seq.Filter(more.Operations, func(op *decl.Operation) bool { return isNew(op.Name.Pos) })...)
	m.Warnings = append(m.Warnings, seq.Filter(more.Warnings, func(w *source.Error) bool { return isNew(w.Pos) })...)
	m.Narrowed = append(m.Narrowed, seq.Filter(more.Narrowed, func(e *source.Error) bool { return isNew(e.Pos) })...)
	m.Faults = append(m.Faults, seq.Filter(more.Faults, func(e *source.Error) bool { return isNew(e.Pos) })...)
	m.Packages = append(m.Packages, seq.Filter(more.Packages, func(p *decl.Package) bool {
		return !slices.ContainsFunc(m.Packages, func(old *decl.Package) bool { return old.Path == p.Path })
	})...)
	for name, basic := range more.Aliases {
		alias(m, name, basic)
	}
	if m.Name == "" {
		m.Name = more.Name
	}
	m.Files = seq.AppendNew(m.Files, more.Files...)
	return nil
}

// A place is a position that stays the same when its file is read again.
type place struct {
	path   string
	offset int
}

func placeOf(files *source.Files, pos source.Pos) place {
	if pos.File == nil {
		return place{}
	}
	return place{files.Absolute(pos.File.Name), pos.Offset}
}

func (r *reader) warn(pos source.Pos, format string, args ...any) {
	r.model.Warnings.Report(source.Suspicious, pos, format, args...)
}
