// Package ecore reads and writes metamodels as EMF saves them, with the OCL in
// their annotations. It also reads them as the text of a [Notation].
package ecore

import (
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The URIs of EMF's own packages and annotations.
const (
	URI          = "http://www.eclipse.org/emf/2002/Ecore"
	PivotURI     = URI + "/OCL/Pivot"
	ImportURI    = "http://www.eclipse.org/OCL/Import"
	XMLTypeURI   = "http://www.eclipse.org/emf/2003/XMLType"
	extendedMeta = "http:///org/eclipse/emf/ecore/util/ExtendedMetaData"
	// OwnURI marks the annotations and extensions that hold what EMF has no place for.
	OwnURI = "https://github.com/oclfind/oclfind"
)

type element = xmltree.Element

// Options say how files are read.
type Options struct {
	Semantics *types.Dialect // replaces the dialect of every expression, unless nil
	Others    []string       // files in which references are looked for first
	Files     *source.Files  // reads the files that are referred to
	Notations Notations      // in which those may be written
}

// Dialect returns OCL 2.4, unless the user chose another.
func (o Options) Dialect() types.Dialect {
	if o.Semantics != nil {
		return *o.Semantics
	}
	return types.OCL
}

// A reader adds files to a model.
type reader struct {
	Options
	model       *decl.Model
	errs        source.Errors
	documents   map[string]*document // by absolute path
	uris        map[string][]string  // of the packages in each file that was searched
	in          map[*source.File]*document
	queue       []*document           // to be declared
	paths       map[*element]string   // of packages
	members     map[*element]*members // of elements that a path has passed
	located     map[[2]string]*document
	builtins    builtins
	pivotFiles  map[*source.File]bool              // whether each names the current Eclipse OCL
	overridable map[*decl.Class][]*decl.Constraint // invariants that are written as operations
}

// Read reads a metamodel and the files that it refers to. If there are errors
// it returns no model, since the checker would only repeat them.
func Read(path string, data []byte, options Options) (*decl.Model, error) {
	m := &decl.Model{}
	r := newReader(m, options)
	d, err := r.parse(path, data)
	if err != nil {
		return nil, err
	}
	m.Name, m.Dialect = d.roots[0].Get("name"), r.dialect(d.roots[0], "")
	if name, ok := own(d.roots[0], "model"); ok {
		m.Name = name.Text
	}
	if err := r.run(d); err != nil {
		return nil, err
	}
	return m, nil
}

// Extend adds a further file to m, unless it has been read into m already.
func Extend(m *decl.Model, path string, data []byte, options Options) error {
	r := newReader(m, options)
	d, err := r.parse(path, data)
	if err != nil {
		return err
	}
	return r.run(d)
}

// Import adds to m the metamodel that uri names, and returns the paths of the packages that uri stands for. It does nothing
// if that is not to be found. Unless exact is set, neither does it if m has the same classes from another file.
func Import(m *decl.Model, uri decl.Name, exact bool, options Options) (packages []string, err error) {
	r := newReader(m, options)
	d := r.locate(uri.Pos.File.Name, uri.Text)
	if d == nil || r.hasPackagesOf(d, exact) {
		return nil, r.errs.Err()
	}
	if err := r.run(d); err != nil {
		return nil, err
	}
	return seq.Map(seq.Filter(r.namespace(TextImport{URI: uri}).packages, isPackage), r.packagePath), nil
}

// hasPackagesOf reports whether another file has given the model what a document declares.
func (r *reader) hasPackagesOf(d *document, exact bool) bool {
	sameURI := func(p *decl.Package) bool { return p.URI == d.roots[0].Get("nsURI") }
	isTwin := !exact || len(r.model.Packages) == 0 || slices.ContainsFunc(r.model.Packages, sameURI)
	return isTwin && !slices.Contains(r.model.Files, d.path) && r.hasClassesOf(d)
}

func newReader(m *decl.Model, options Options) *reader {
	return &reader{
		Options: options, model: m, documents: map[string]*document{}, in: map[*source.File]*document{},
		paths: map[*element]string{}, members: map[*element]*members{}, uris: map[string][]string{}, located: map[[2]string]*document{},
		builtins: builtins{}, pivotFiles: map[*source.File]bool{}, overridable: map[*decl.Class][]*decl.Constraint{},
	}
}

func (r *reader) hasClassesOf(d *document) bool {
	declared := map[string]bool{}
	for _, class := range r.model.Classes {
		declared[class.Name.Text] = true
	}
	return slices.ContainsFunc(d.packages, func(p *element) bool {
		classes := slices.DeleteFunc(p.All("eClassifiers"), func(e *element) bool { return kindOf(e) != "EClass" })
		return len(classes) > 0 && !slices.ContainsFunc(classes, func(e *element) bool { return !declared[e.Get("name")] })
	})
}

func (r *reader) run(first *document) error {
	r.need(first)
	for i := 0; i < len(r.queue); i++ {
		d := r.queue[i]
		if d.text != nil {
			r.model.Warnings = append(r.model.Warnings, d.text.Warnings...)
		}
		r.chooseEngine(d)
		for _, p := range d.packages {
			r.declarePackage(p)
		}
		r.declareImports(d)
	}
	r.builtins.declare(r.model)
	r.dropRepeatedClasses()
	hierarchy := decl.NewHierarchy(r.model)
	r.chooseContainers(hierarchy)
	r.exemptOverriders(hierarchy)
	r.dropRedeclared(hierarchy)
	return r.errs.Err()
}

// need queues a document to be declared, unless the model has it already.
func (r *reader) need(d *document) {
	if !slices.Contains(r.model.Files, d.path) {
		r.model.Files = append(r.model.Files, d.path)
		r.queue = append(r.queue, d)
	}
	for _, p := range d.packages {
		r.packagePath(p)
	}
}

// packagePath returns the path by which the model knows a package. Packages of
// one name but different URIs get different paths.
func (r *reader) packagePath(p *element) string {
	if path, known := r.paths[p]; known {
		return path
	}
	name := p.Get("name")
	if _, implied := own(p, "implied"); implied {
		r.paths[p] = ""
		if r.model.Implied == nil {
			r.model.Implied = r.newPackage("", p)
		}
		return ""
	}
	if p.Name.Local == "eSubpackages" && r.packagePath(p.Parent) != "" {
		name = r.packagePath(p.Parent) + "::" + name
	}
	var namesake int
	name = decl.FreeName(name, func(path string) bool {
		namesake = slices.IndexFunc(r.model.Packages, func(other *decl.Package) bool { return other.Path == path })
		return namesake >= 0 && r.model.Packages[namesake].URI != p.Get("nsURI")
	})
	if namesake < 0 {
		r.model.Packages = append(r.model.Packages, r.newPackage(name, p))
	}
	r.paths[p] = name
	return name
}

func (r *reader) newPackage(path string, p *element) *decl.Package {
	folder, _ := filepath.Abs(filepath.Dir(p.Pos.File.Name)) // without a working directory it stays unknown
	return &decl.Package{Path: path, URI: p.Get("nsURI"), Prefix: p.Get("nsPrefix"), Location: r.location(p), Folder: folder}
}

// location returns the URI of a package, relative to the folder of its file. A package in a text has none that EMF could load.
func (r *reader) location(p *element) string {
	if r.in[p.Pos.File].text != nil {
		return ""
	}
	if p.Name.Local == "eSubpackages" {
		outer := r.location(p.Parent)
		if !strings.Contains(outer, "#") {
			outer += "#/"
		}
		return outer + "/" + url.PathEscape(p.Get("name"))
	}
	location := url.PathEscape(filepath.Base(p.Pos.File.Name))
	if i := slices.Index(r.in[p.Pos.File].roots, p); i > 0 {
		location += "#/" + strconv.Itoa(i)
	}
	return location
}

func (r *reader) declarePackage(p *element) {
	r.checkSpelling(p, "EPackage")
	r.packageAnnotations(p)
	r.keepAnnotations(p, r.packagePath(p), true)
	for _, e := range p.All("eClassifiers") {
		switch kind := kindOf(e); kind {
		case "EClass":
			r.declareClass(e)
		case "EEnum":
			r.declareEnum(e)
		case "EDataType":
			r.declareDataType(e)
		default:
			r.errs.Report(source.Missing, e.Pos, "a classifier needs the xsi:type ecore:EClass, ecore:EEnum or ecore:EDataType").
				Suggest(kind, []string{"EClass", "EEnum", "EDataType"})
		}
	}
}

func (r *reader) declareEnum(e *element) {
	r.checkSpelling(e, "EEnum")
	enum := &decl.Enum{Name: r.name(e), Package: r.packagePath(e.Parent), XMLName: metaData(e, "name")}
	for _, literal := range e.All("eLiterals") {
		r.checkSpelling(literal, "EEnumLiteral")
		declared := decl.Literal{Name: r.name(literal)}
		if text := literalText(literal); text != declared.Name.Text {
			declared.Text, declared.Blank = text, text == ""
		}
		enum.Literals = append(enum.Literals, declared)
	}
	r.model.Enums = append(r.model.Enums, enum)
}

// literalText returns what XMI writes for a literal, which may be the empty text.
func literalText(e *element) string {
	if a := e.Attr("", "literal"); a != nil {
		return a.Value
	}
	return e.Get("name")
}

func (r *reader) declareClass(e *element) {
	r.checkSpelling(e, "EClass")
	class := &decl.Class{Name: r.name(e), Package: r.packagePath(e.Parent), XML: xmlClass(e)}
	class.Abstract = r.flag(e, "abstract", false) || r.flag(e, "interface", false)
	supers := links(e, "eSuperTypes")
	for _, generic := range e.All("eGenericSuperTypes") {
		supers = append(supers, links(generic, "eClassifier")...)
	}
	for _, link := range supers {
		super := r.resolve(link)
		if !super.found() || super.builtin == rootClass {
			continue
		}
		name := r.typeOf(super, link.Pos, class.Package, false).name
		if !slices.ContainsFunc(class.Supers, func(other decl.Name) bool { return other.Text == name.Text }) {
			class.Supers = append(class.Supers, name)
		}
	}
	r.model.Classes = append(r.model.Classes, class)
	for _, feature := range e.All("eStructuralFeatures") {
		r.declareFeature(class, feature)
	}
	r.declareInvariants(class, e)
	r.constrainContent(class)
	for _, op := range e.All("eOperations") {
		r.declareOperation(class, op)
	}
	// Eclipse UML2 keeps the overrides of an operation in this annotation, since EMF's generator would take them for clashes.
	for _, a := range annotations(e, "duplicates") {
		for _, op := range a.All("contents") {
			if kindOf(op) == "EOperation" && slices.ContainsFunc(r.oclTexts(op), func(text oclText) bool { return text.key.Text == "body" }) {
				r.declareOperation(class, op)
			}
		}
	}
}

// kindOf returns the name of the Ecore class that an element is said to be of.
func kindOf(e *element) string {
	name, _, _ := e.Type()
	return name.Local
}

func (r *reader) name(e *element) decl.Name {
	a := e.Attr("", "name")
	if a == nil || strings.TrimSpace(a.Value) == "" {
		r.errs.Report(source.Missing, e.Pos, "this element of %s has no name", e.Name.Local)
		return decl.Name{Pos: e.Pos}
	}
	return decl.Name{Text: nameOf(e), Pos: a.ValuePos}
}

// nameOf returns the name by which OCL knows an element.
func nameOf(e *element) string {
	if name, ok := own(e, "name"); ok {
		return name.Text
	}
	return e.Get("name")
}

func (r *reader) flag(e *element, name string, otherwise bool) bool {
	return e.Flag(name, otherwise, &r.errs)
}
