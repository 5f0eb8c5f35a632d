package app

// The files document*.go serve editors. A document is one file, named by its absolute path,
// which is checked together with whatever else it needs. Its text comes from the app's Files.

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/symbol"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Diagnosis is what is wrong with a document. Every position is in the document itself, except for the related ones.
type Diagnosis struct {
	// Trail has the files that were read or looked for. It is nil where there was nothing to lint.
	Trail            *source.Trail
	Errors, Warnings source.Errors
	// Notes say why the document, or a part of it, is not checked.
	Notes source.Errors
}

// Diagnose checks a document. A file that is none of ours has nothing wrong with it.
func (a *App) Diagnose(path string) (found *Diagnosis, err error) {
	r, end := a.begin(&err)
	defer end()
	trail := r.files.Trace(func() { found, err = r.diagnose(path) })
	if err != nil {
		return nil, err
	}
	found.Trail = trail
	return found, nil
}

func (r *run) diagnose(path string) (*Diagnosis, error) {
	d, err := r.openDocument(path)
	if err != nil {
		return nil, err
	}
	found := r.examine(d, nil)
	_ = source.Advise(slices.Concat(found.Errors, found.Warnings), r.Advise) // it returns what it is given
	var errs source.Errors
	errs.Add(found.Errors.Err())
	own := seq.Filter(found.Warnings, func(w *source.Error) bool { return w.Pos.File == nil || d.holds(w.Pos) })
	return &Diagnosis{Errors: d.gather(errs), Warnings: d.gather(own), Notes: found.Notes}, nil
}

// holds reports whether a position is in the document.
func (d *document) holds(pos source.Pos) bool {
	return pos.File != nil && filepath.Clean(pos.File.Name) == d.file.Name
}

// top returns the position of the first line, for what has no place in the document.
func (d *document) top() source.Pos {
	line, _ := d.file.Line(1)
	return d.file.Span(0, len(line))
}

// gather gives each error a place in the document. Those of another file become one, which leads to them.
func (d *document) gather(errs source.Errors) (placed source.Errors) {
	others := map[string]*source.Error{}
	for _, e := range errs {
		own := *e
		own.Message = strings.TrimSuffix(e.Message, " (in "+e.Within+")")
		switch {
		case e.Pos.File == nil:
			own.Pos = d.top()
			placed = append(placed, &own)
		case d.holds(e.Pos):
			placed = append(placed, &own)
		default:
			name := e.Pos.File.Name
			if others[name] == nil {
				line, _ := e.Pos.LineColumn()
				others[name] = placed.Report(e.Code, d.top(), "%s has an error on line %d: %s", filepath.Base(name), line, e.Message)
			}
			others[name].WithNote(e.Pos, "%s", e.Message)
		}
	}
	return placed
}

// An examination is one check of a document, and what it has found there and in the files that the document needs.
type examination struct {
	Diagnosis
	*document
	loader format.Loader
}

// examine checks a document, and goes on past faulty constraints. probe may be nil.
func (r *run) examine(d *document, probe *symbol.Probe) *Diagnosis {
	x := &examination{document: d, loader: format.Loader{Files: r.files, Examples: r.Examples}}
	x.loader.Warn = func(warnings ...*source.Error) { x.Warnings = append(x.Warnings, warnings...) }
	x.loader.Options = check.Options{Probe: probe, Tolerate: func(f *core.Fault) bool {
		if !inSearches(f) || d.holds(f.Errors[0].Pos) {
			x.Errors = append(x.Errors, f.Errors...)
		}
		return true
	}}
	switch {
	case d.role == foreignFile:
	case d.role == transformationFile:
		r.checkTransformation(x)
	case d.role == modelFile:
		x.checkModel()
	case len(d.model) == 0:
		x.Notes.Report(source.Missing, d.top(), "this file is not checked, since its model is not known").WithHint(modelHint)
	case d.role == scopeFile:
		x.checkProperties()
	case d.role == warningsFile:
		x.checkWarnings()
	default:
		if m := x.load(); m != nil {
			_, err := x.loader.Snapshot(d.file.Name, m)
			x.Errors.Add(err)
		}
	}
	return &x.Diagnosis
}

// load returns the document's model, or nil if that has errors outside its constraints.
func (x *examination) load() *core.Model {
	m, err := x.loader.Model(x.model...)
	if x.Errors.Add(err); m != nil {
		x.Warnings = append(x.Warnings, m.Warnings...)
	}
	return m
}

// checkModel checks a model with the statements of its operations, which loading leaves until they run.
func (x *examination) checkModel() {
	m := x.load()
	if m == nil {
		if e := seq.Find(x.Errors, func(e *source.Error) bool { return e.Code == source.Missing && e.Pos.Offset == 0 }); e != nil && format.Of(x.file.Name) == "ocl" {
			e.Hint = modelHint
		}
		return
	}
	if !slices.ContainsFunc(m.Operations, func(op *core.Operation) bool { return op.Decl != nil && op.Decl.Do != nil }) {
		return
	}
	steps := behaviour.Lower(m)
	x.Warnings = append(x.Warnings, steps.Warnings...)
	for _, s := range steps.Steps {
		if s.Op != nil && s.Op.Decl.Do != nil {
			x.Errors.Add(s.Err)
		}
	}
}

// checkProperties checks each section of a .properties file.
func (x *examination) checkProperties() {
	m := x.load()
	if m == nil {
		return
	}
	sections := seq.Map(sectionHead().FindAllStringSubmatch(x.file.Text, -1), func(match []string) string { return match[1] })
	if len(sections) < 2 {
		sections = []string{""}
	}
	for _, section := range sections {
		config, err := properties.Read(x.loader.Files, x.file.Name, section, m)
		if x.Errors.Add(err); err == nil {
			x.Warnings = append(x.Warnings, config.Warnings...)
		}
	}
}

// checkWarnings checks the operations, conditions and scopes of a file of warnings.
func (x *examination) checkWarnings() {
	var warnings []*yaml.Warning
	x.loader.Prepare = func(d *decl.Model) (err error) {
		data, err := x.loader.Files.ReadBytes(x.file.Name)
		if err == nil {
			warnings, err = yaml.ReadWarnings(x.file.Name, data, syntaxOf(x.file.Name), d, nil)
		}
		return err
	}
	m := x.load()
	if m == nil {
		return
	}
	reader := check.NewReader(m, nil)
	for _, w := range warnings {
		if x.Errors.Add(w.Err); w.Condition != nil {
			_, err := reader.Typed(w.Condition, types.Boolean, "a condition", nil)
			x.Errors.Add(err)
		}
		for _, entry := range w.Scope {
			x.Errors.Add(scope.NewSpec().Set(m, entry))
		}
	}
	x.Warnings = append(x.Warnings, reader.Warnings()...)
}
