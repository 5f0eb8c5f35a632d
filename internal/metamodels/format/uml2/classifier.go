package uml2

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A form is what a classifier is declared as.
type form int

const (
	primitive form = iota
	enumeration
	structured // a data type with attributes
	object
)

// A classifier is a type of the model, or of a library if it has no element.
type classifier struct {
	*element
	kind string
	name decl.Name
	in   *namespace
	form form
	ref  string // the name by which declarations refer to it

	supers, subs           []*classifier
	ancestors, descendants []*classifier // each starts with the classifier itself

	class *decl.Class
	enum  *decl.Enum
	data  datatype.Type // of a primitive

	own        []*property            // those that are navigated from it
	has        map[string][]*property // its own and inherited properties, by their final names
	operations []*operation
	valueRules []clause // the invariants of a primitive or an enumeration
}

func (c *classifier) is(other *classifier) bool { return slices.Contains(c.ancestors, other) }

// ocl returns the classifier's name in OCL's syntax.
func (c *classifier) ocl() string { return value.QuotePath(c.ref) }

func (r *reader) declareClassifiers() {
	r.linkHierarchy()
	if len(r.errs) > 0 {
		return
	}
	r.chooseForms()
	named := seq.Filter(r.classifiers, func(c *classifier) bool { return c.form != primitive })
	r.nameClassifiers(named)
	declared := map[string]bool{"#" + ecore.URI: true}
	for _, c := range named {
		r.declarePackage(c.in, declared)
		if c.form == enumeration {
			r.declareEnum(c)
			continue
		}
		c.class = &decl.Class{
			Name: c.name, Package: c.in.path, DataType: c.form == structured,
			Abstract: c.kind == "Interface" || r.flag(c.element, "isAbstract", false),
		}
		c.has, r.model.Classes = map[string][]*property{}, append(r.model.Classes, c.class)
	}
	for _, c := range r.classifiers {
		r.declareSupers(c)
	}
	r.closeHierarchy()
}

// maxInheritance is the checker's limit on a chain of superclasses. Here it bounds the lists of ancestors.
const maxInheritance = 1000

func (r *reader) linkHierarchy() {
	for _, c := range r.classifiers {
		for _, l := range superLinks(c.element) {
			switch target := r.resolve(l); {
			case target == c.element:
				r.warn(l.pos, "%s specialises itself, which says nothing", c.name.Text)
			case r.classifierOf[target] != nil:
				c.supers = seq.AppendNew(c.supers, r.classifierOf[target])
			case r.associationOf[target] != nil: // see specialise
			case target != nil:
				r.warn(l.pos, "%s specialises something that is no class, so it inherits nothing from that", c.name.Text)
			case !l.installed():
				r.reportMissing(l)
			case strings.HasSuffix(c.kind, "Type"):
				c.supers = append(c.supers, r.libraryType(l))
			default:
				r.warnUnchecked(l.pos, "%s specialises a class of %s, which is not at hand, so it inherits nothing from that", c.name.Text, l.file())
			}
		}
	}
	for _, e := range r.realisations {
		for _, client := range r.classifiersAt(e, "client") {
			for _, supplier := range r.classifiersAt(e, "supplier") {
				if supplier.kind == "Interface" && client != supplier {
					client.supers = seq.AppendNew(client.supers, supplier)
				}
			}
		}
	}
	levels := map[*classifier]int{}
	for _, c := range r.classifiers {
		if !r.checkLevels(c, 0, levels) {
			return
		}
	}
	r.closeHierarchy()
}

// checkLevels reports whether the supertypes of c have no cycle and no chain over the limit. below counts the subtypes that wait for c.
func (r *reader) checkLevels(c *classifier, below int, levels map[*classifier]int) bool {
	const visiting = -1
	if level, known := levels[c]; known {
		if level == visiting {
			r.errs.Report(source.Cycle, c.name.Pos, "%s inherits from itself: its superclasses form a cycle", c.name.Text)
		}
		return level != visiting
	}
	levels[c] = visiting
	level := 0
	for _, super := range c.supers {
		if below <= maxInheritance && !r.checkLevels(super, below+1, levels) {
			return false
		}
		level = max(level, levels[super]+1)
	}
	if levels[c] = level; level+below > maxInheritance {
		r.errs.Report(source.Limit, c.name.Pos, "the generalisations around %s are over the limit of %d levels", c.name.Text, maxInheritance)
		return false
	}
	return true
}

func (r *reader) closeHierarchy() {
	for _, c := range r.classifiers {
		c.subs, c.descendants = nil, []*classifier{c}
	}
	for _, c := range r.classifiers {
		c.ancestors = graph.Reachable([]*classifier{c}, func(c *classifier) []*classifier { return c.supers })
		for _, super := range c.supers {
			super.subs = append(super.subs, c)
		}
		for _, ancestor := range c.ancestors[1:] {
			ancestor.descendants = append(ancestor.descendants, c)
		}
	}
}

func (r *reader) classifiersAt(e *element, feature string) []*classifier {
	found := seq.Map(r.targets(e, feature), func(target *element) *classifier { return r.classifierOf[target] })
	return seq.Filter(found, func(c *classifier) bool { return c != nil })
}

// nameClassifiers gives each classifier a name that no other in its package has.
func (r *reader) nameClassifiers(all []*classifier) {
	paths, first, count := newNames(), map[string]*classifier{}, map[string]int{}
	for _, c := range all {
		count[c.name.Text]++
	}
	for _, c := range all {
		// Only packages hold types, so a classifier around another acts as one. That is needed only to tell namesakes apart.
		for !c.in.isPackage && count[c.name.Text] == 1 {
			c.in = c.in.outer
		}
		if path := c.in.path + "::" + c.name.Text; c.name.Text != "" && first[path] == nil {
			first[path], paths.taken[path] = c, true
		}
	}
	for _, c := range all {
		if given, earlier := c.name.Text, first[c.in.path+"::"+c.name.Text]; earlier != c {
			c.name.Text = strings.TrimPrefix(paths.free(c.in.path+"::"+cmp.Or(given, "Unnamed")), c.in.path+"::")
			if earlier == nil {
				r.warn(c.name.Pos, "this %s has no name, so it is called %s", c.kind, c.name.Text)
			} else {
				r.model.Warnings.Report(source.Suspicious, c.name.Pos, "%s is declared twice in its package, so this one is called %s", given, c.name.Text).WithNote(earlier.name.Pos, "the first is here")
			}
		}
		r.namesakes[c.name.Text]++
	}
	for _, c := range all {
		c.ref = c.name.Text
		if _, basic := types.BasicNamed(c.ref); basic || r.namesakes[c.ref] > 1 {
			c.ref = c.in.path + "::" + c.ref
		}
	}
}

// declarePackage declares a package after those around it. declared holds the paths and the URIs that are taken.
func (r *reader) declarePackage(n *namespace, declared map[string]bool) {
	if n == nil || declared[n.path] {
		return
	}
	r.declarePackage(n.outer, declared)
	p := &decl.Package{Path: n.path}
	if !declared["#"+n.uri] {
		p.URI = n.uri
	}
	declared[n.path], declared["#"+n.uri] = true, true
	r.model.Packages = append(r.model.Packages, p)
}

func (r *reader) declareEnum(c *classifier) {
	c.enum = &decl.Enum{Name: c.name, Package: c.in.path}
	taken := newNames()
	for _, literal := range owned(c.element, "ownedLiteral") {
		name := nameOf(literal)
		given := name.Text
		if name.Text = taken.free(cmp.Or(given, "unnamed")); name.Text != given {
			r.warn(name.Pos, "this literal of %s has no name of its own, so it is called %s", c.name.Text, name.Text)
		}
		c.enum.Literals = append(c.enum.Literals, decl.Literal{Name: name})
	}
	r.model.Enums = append(r.model.Enums, c.enum)
}

// declareSupers keeps the supertypes that are of the classifier's own form.
func (r *reader) declareSupers(c *classifier) {
	c.supers = slices.DeleteFunc(c.supers, func(super *classifier) bool {
		fits := super.form == c.form && c.form != enumeration
		if !fits {
			r.warn(c.name.Pos, "the %s %s cannot specialise the %s %s, so it inherits nothing from that", c.kind, c.name.Text, super.kind, super.name.Text)
		} else if c.class != nil {
			c.class.Supers = append(c.class.Supers, decl.Name{Text: super.ref, Pos: c.name.Pos})
		}
		return !fits
	})
}

// constrainPartitions states what generalisation sets demand: that they are complete, or disjoint.
func (r *reader) constrainPartitions() {
	for _, set := range r.partitions {
		var general *classifier
		var tests []string
		for _, g := range r.targets(set, "generalization") {
			if specific, supers := r.classifierOf[g.Parent], r.classifiersAt(g, "general"); specific != nil && len(supers) > 0 && specific.is(supers[0]) {
				general, tests = supers[0], append(tests, "self.oclIsKindOf("+specific.ocl()+")")
			}
		}
		if general == nil || general.class == nil {
			continue
		}
		name := nameOf(set)
		name.Text = cmp.Or(name.Text, "subclasses")
		if r.flag(set, "isCovering", false) {
			imply(general, name, "complete", strings.Join(tests, " or "))
		}
		if r.flag(set, "isDisjoint", false) && len(tests) > 1 {
			imply(general, name, "disjoint", "Sequence{"+strings.Join(tests, ", ")+"}->count(true) <= 1")
		}
	}
}

// imply adds the invariant name_what, which a declaration implies.
func imply(c *classifier, name decl.Name, what, text string) {
	name.Text += "_" + what
	c.class.AddInvariant(&decl.Constraint{Name: name, Body: generated(name.Pos, text)})
}

func generated(pos source.Pos, text string) *decl.Expr {
	return &decl.Expr{Snippet: source.Generated(pos, text)}
}
