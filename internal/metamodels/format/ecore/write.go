package ecore

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type writer struct {
	*Layout
	declared       *decl.Model
	roots          []*element
	packages       map[string]*element
	fragments      map[string]string          // the reference to each package
	classes        map[[2]string]*types.Class // by package and name
	signatures     map[signature]*core.Operation
	renamed        map[string]string       // operations
	written        map[source.Pos]*element // by the position of the declared name
	errs, warnings source.Errors
}

// A signature tells a checked operation from all others.
type signature struct {
	owner *types.Class
	name  decl.Name
}

// Write returns m as one Ecore file. What Ecore has no place for goes into
// annotations that Read understands, with a warning if EMF then sees less.
func Write(m *core.Model) ([]byte, source.Errors, error) {
	w := newWriter(m)
	for _, p := range w.Packages {
		if !w.isBuiltin(p.Path) {
			w.writePackage(p)
		}
	}
	if len(w.roots) == 0 {
		w.writePackage(w.Package(""))
	}
	if w.declared.Name != w.roots[0].Get("name") {
		annotate(w.roots[0], OwnURI, "model", w.declared.Name)
	}
	if w.declared.Dialect != types.OCL {
		annotate(w.roots[0], OwnURI, "semantics", w.declared.Dialect.String())
		w.warnings.Report(source.Lossy, source.Pos{}, "the expressions keep the %s semantics, which Eclipse does not know: it reads them as OCL 2.4", w.declared.Dialect)
	}
	for _, class := range m.Classes {
		if class.Hidden {
			w.warnings.Report(remark.LinksAsObjects, class.Pos, "the links of %s become the objects of a class, so a scope bounds them like any others", class).About(class.Name)
		}
		if class.SharesOrder() {
			w.warnings.Report(source.Lossy, class.Pos, "Ecore orders each end of %s by itself, so it also allows orders that no one list of links has", class)
		}
	}
	w.writeGlobals(w.roots[0])
	if rules := w.declared.Rules; len(rules) > 0 {
		w.warnings.Report(remark.BehaviourLost, rules[0].Name.Pos, "Ecore cannot hold rules, so they are left out")
	}
	for _, class := range w.declared.Classes {
		w.writeClass(class)
	}
	for _, enum := range w.declared.Enums {
		w.writeEnum(enum)
	}
	w.writeAnnotations()
	if err := w.errs.Err(); err != nil {
		return nil, nil, err
	}
	data, err := xmltree.Document(w.roots, [][2]string{{builtinPackage, URI}}, "").Bytes()
	if err == nil && len(m.Lifecycles)+len(m.Associations) > 0 {
		err = w.checkWritten(data, m)
	}
	return data, w.warnings, err
}

func newWriter(m *core.Model) *writer {
	w := &writer{
		Layout: NewLayout(m), declared: printer.Declare(m), packages: map[string]*element{}, fragments: map[string]string{},
		classes: map[[2]string]*types.Class{}, signatures: map[signature]*core.Operation{}, written: map[source.Pos]*element{},
	}
	if len(m.Associations) > 0 || m.Decl.Dialect != types.OCL {
		w.renamed = renameGenerated(m)
		w.declared = printer.DeclareLowered(m, printer.Style{Name: func(name string) string { return value.QuoteName(cmp.Or(w.renamed[name], name)) }})
	}
	for _, class := range m.Classes {
		w.classes[[2]string{class.Package, simpleName(class)}] = class
	}
	for _, op := range m.Operations {
		w.signatures[signature{op.Owner, decl.Name{Text: op.Name, Pos: op.Pos}}] = op
	}
	return w
}

// renameGenerated gives the operations that the checker made names without a $, which EMF does not allow.
func renameGenerated(m *core.Model) map[string]string {
	taken, renamed := map[string]bool{}, map[string]string{}
	for _, op := range m.Operations {
		taken[op.Name] = true
	}
	for _, op := range m.Operations {
		if op.Spelling != core.Ordinary && op.Feature == nil && strings.Contains(op.Name, "$") && renamed[op.Name] == "" {
			renamed[op.Name] = unused(xmlName(op.Name), taken)
		}
	}
	return renamed
}

// checkWritten refuses a file whose OCL needs a lifecycle, and warns of statements that need one or an association.
func (w *writer) checkWritten(data []byte, m *core.Model) error {
	steps := slices.DeleteFunc(behaviour.Lower(m).Steps, func(s *core.Step) bool { return s.Op == nil || s.Op.Decl.Do == nil || s.Err != nil })
	if len(steps)+len(m.Lifecycles) == 0 {
		return nil
	}
	var written *core.Model
	d, err := Read("", data, Options{})
	if err == nil {
		written, err = compile.Model(d, nil)
	}
	if err != nil {
		return source.NewError(source.Unsupported, source.Pos{}, "Ecore cannot hold lifecycles or associations, and the model's OCL needs them: %s", source.First(err).Message)
	}
	rewritten := behaviour.Lower(written).Steps
	for _, s := range steps {
		at := s.Op.Decl.Do.Pos()
		broken := seq.Find(rewritten, func(other *core.Step) bool {
			return other.Err != nil && other.Name == s.Name && other.Op.Decl.Do != nil && other.Op.Decl.Do.Text == s.Op.Decl.Do.Text
		})
		if broken != nil {
			w.warnings.Report(remark.BehaviourLost, at, "Ecore has no associations or lifecycles, so the statements of %s cannot run there: %s", s.Name, source.First(broken.Err).Message)
		} else if links := destroyedLinks(s, m); links != nil {
			w.warnings.Report(remark.BehaviourLost, at, "in Ecore the links of %s are objects like any others, so they stay when %s destroys what they link", links, s.Name)
		}
	}
	return nil
}

// destroyedLinks returns a class of links at whose end a step may destroy an object, or nil.
func destroyedLinks(s *core.Step, m *core.Model) (links *types.Class) {
	core.WalkStmt(s.Body, func(stmt core.Stmt) {
		if destroy, ok := stmt.(*core.Destroy); ok && links == nil {
			doomed, isClass := types.Element(destroy.Objects.Type()).(*types.Class)
			links = seq.Find(m.Classes, func(c *types.Class) bool {
				return slices.ContainsFunc(c.Ends, func(end *types.Feature) bool { return !isClass || doomed.Overlaps(end.Target()) })
			})
		}
	})
	return links
}

// annotate adds an entry to e's annotation with that source.
func annotate(e *element, uri, key, text string) {
	if len(annotations(e, uri)) == 0 {
		newAnnotation(e, uri)
	}
	addDetail(annotations(e, uri)[0], key, text)
}

func newAnnotation(e *element, uri string) *element { return e.Add("eAnnotations").Set("source", uri) }

func addDetail(annotation *element, key, text string) {
	annotation.Add("details").Set("key", key).Set("value", text)
}

// stands notes that e is written for the declaration of a name. What is made up for that declaration comes later, and does not count.
func (w *writer) stands(e *element, name decl.Name) *element {
	if w.written[name.Pos] == nil {
		w.written[name.Pos] = e
	}
	return e
}

// named gives an element a name that EMF can use, and notes the true one if that is another.
func (w *writer) named(e *element, name decl.Name) *element {
	w.stands(e, name).Set("name", w.Name(name.Text))
	if w.Name(name.Text) != name.Text {
		annotate(e, OwnURI, "name", name.Text)
		w.warnings.Report(source.Lossy, name.Pos, "XML does not take the name %q, so EMF knows it as %q", name.Text, w.Name(name.Text))
	}
	return e
}

func (w *writer) writePackage(p *decl.Package) {
	name := w.packageName(p)
	var e *element
	if outer, _ := decl.SplitPackage(p.Path); outer != "" {
		e, w.fragments[p.Path] = w.packages[outer].Add("eSubpackages"), w.fragments[outer]+"/"+url.PathEscape(name)
	} else {
		e, w.fragments[p.Path] = xmltree.New("ecore:EPackage"), "#/"
		if len(w.roots) > 0 {
			w.fragments[p.Path] += strconv.Itoa(len(w.roots))
		}
		w.roots = append(w.roots, e)
	}
	w.packages[p.Path] = e.Set("name", name).Set("nsURI", p.URI).Set("nsPrefix", p.Prefix)
	if p.Path == "" {
		annotate(e, OwnURI, "implied", "true")
	}
	for _, key := range delegateKeys {
		annotate(e, URI, key, PivotURI)
	}
}

// reference returns the reference to a class or an enumeration or, with a feature's name, to that feature.
func (w *writer) reference(kind, pkg string, names ...string) string {
	text := w.fragments[pkg]
	if w.isBuiltin(pkg) {
		text = "ecore:" + kind + " " + URI + "#/"
		if names[0] == AnyType {
			text = "ecore:" + kind + " " + XMLTypeURI + "#/"
		}
	}
	for _, name := range names {
		text += "/" + w.Name(name)
	}
	return text
}

func (w *writer) writeEnum(enum *decl.Enum) {
	e := w.named(w.packages[enum.Package].Add("eClassifiers").Set("xsi:type", "ecore:EEnum"), enum.Name)
	describeIf(e, "name", enum.XMLName)
	for i, literal := range enum.Literals {
		w.stands(e.Add("eLiterals"), literal.Name).Set("name", literal.Name.Text).SetIf(i > 0, "value", strconv.Itoa(i)).SetIf(literal.Text != "" || literal.Blank, "literal", literal.Text)
	}
}

func (w *writer) writeClass(declared *decl.Class) {
	class, isClass := w.classes[[2]string{declared.Package, declared.Name.Text}]
	if !isClass {
		w.errs.Report(source.Unsupported, declared.Name.Pos, "Ecore cannot hold the data type %s, whose values have attributes but no identity", declared.Name.Text).
			WithHint("make it a class")
		return
	}
	if w.isBuiltin(class.Package) {
		if addsToEcore(declared) {
			w.errs.Report(source.Unsupported, class.Pos, "an Ecore file cannot hold what the model adds to Ecore's own class %s", class)
		}
		return
	}
	var supers []string
	for _, super := range class.Supers {
		if !w.isBuiltin(super.Package) || simpleName(super) != rootClass {
			supers = append(supers, w.reference("EClass", super.Package, super.Name))
		}
	}
	e := w.named(w.packages[class.Package].Add("eClassifiers").Set("xsi:type", "ecore:EClass"), declared.Name)
	e.SetIf(class.Abstract, "abstract", "true").SetIf(len(supers) > 0, "eSuperTypes", strings.Join(supers, " "))
	w.writeXMLClass(e, declared)
	w.writeInvariants(e, class, declared.Invariants)
	for _, op := range declared.Operations {
		w.writeOperation(e.Add("eOperations"), class, op)
	}
	for i, f := range declared.Features {
		w.writeFeatureMaps(e, declared, i)
		w.writeFeature(e.Add("eStructuralFeatures"), class.Feature(f.Name.Text), f)
	}
	w.writeFeatureMaps(e, declared, len(declared.Features))
	for _, lifecycle := range declared.Lifecycles {
		w.warnings.Report(remark.BehaviourLost, cmp.Or(lifecycle.Name.Pos, class.Pos), "Ecore cannot hold a lifecycle, so that of %s is left out", class)
	}
}
