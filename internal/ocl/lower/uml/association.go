package uml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An association is one that is being lowered.
type association struct {
	*core.Association
	decl *decl.Association
	// super is the association class that this one extends, and whose references it shares.
	super *association
	// subclasses are the association classes that have this one as their super.
	subclasses []*association
	// inherited says that only a subclass of an association class is declared, with no ends of its own.
	inherited bool
	union     bool

	subsetters, redefiners []specialisation
	parents                []*association // that it subsets or redefines
	// excluders redefine it only in that they keep objects from having its links. None of their links can be its own.
	excluders []specialisation

	routed      bool
	navigations map[[2]int]*types.Feature // the navigation from one end to another
	allObjects  map[*types.Feature]string // for a single-valued navigation, all the objects that it finds
	linkSet     *core.Operation           // all links as tuples, if it is tabular and they are not just those stored
	derivation  *core.Operation           // the derived end, if it names its parameters
}

// naryOrQualified reports whether a link is more than a pair of objects.
func (a *association) naryOrQualified() bool {
	return len(a.Ends) > 2 || slices.ContainsFunc(a.decl.Ends, qualified)
}

// ordersLinksAt reports whether the links of an object at one end have an order, since another end is ordered.
func (a *association) ordersLinksAt(i int) bool {
	return slices.ContainsFunc(a.Ends, func(other *core.End) bool { return other != a.Ends[i] && other.Ordered }) ||
		slices.ContainsFunc(a.subclasses, func(extension *association) bool { return extension.ordersLinksAt(i) })
}

func qualified(end *decl.End) bool { return len(end.Qualifiers) > 0 }

// derivedEnd returns the place of the end that has a derivation, or -1.
func (a *association) derivedEnd() int {
	return slices.IndexFunc(a.decl.Ends, func(end *decl.End) bool { return end.Derive != nil })
}

func (a *association) endPos(i int) source.Pos {
	return cmp.Or(a.decl.Ends[i].Role.Pos, a.decl.Ends[i].Class.Pos)
}

// DeclareAssociations lowers associations to features, link classes and rules.
func (l *Lowering) DeclareAssociations() {
	var all []*association
	names := check.Namespace{}
	for _, declared := range l.model.Decl.Associations {
		l.checker.Declare(names, "association", declared.Name)
		if a := l.resolveAssociation(declared); a != nil {
			all = append(all, a)
		}
	}
	all = l.inheritEnds(all)
	l.resolveSpecialisations(all)
	l.redefineSiblings(all)
	// An association class comes after those that it extends, which have fewer ancestors.
	depth := func(a *association) int {
		if a.super == nil {
			return 0
		}
		return len(a.Class.Ancestors)
	}
	for _, a := range slices.SortedStableFunc(slices.Values(all), func(a, b *association) int { return depth(a) - depth(b) }) {
		l.declareStorage(a)
	}
	for _, a := range all {
		l.declareNavigations(a)
	}
	for _, a := range all {
		l.model.Associations = append(l.model.Associations, a.Association)
		l.constrainMultiplicities(a)
		l.constrainSpecialisations(a)
	}
	l.constrainAggregations(all)
}

// resolveAssociation returns nil if the association has a fault.
func (l *Lowering) resolveAssociation(d *decl.Association) *association {
	before := len(l.checker.Errors)
	a := &association{Association: &core.Association{Name: d.Name.Text, Pos: d.Name.Pos, Kind: d.Kind}, decl: d}
	for _, end := range d.Ends {
		t := l.checker.DeclaredClass(end.Class, "")
		class, ok := t.(*types.Class)
		if !ok && t != types.Broken {
			l.checker.Errors.Report(source.TypeMismatch, end.Class.Pos, "the end of an association must be a class, and %s is not", t)
		}
		a.Ends = append(a.Ends, &core.End{Role: end.RoleName(), Class: class, Mult: end.Mult, Ordered: end.Ordered && end.Mult.Many()})
		a.union = a.union || end.Union
	}
	a.Derived = a.union || a.derivedEnd() >= 0
	namesakes := l.checker.TypesNamed(strings.Split(a.Name, "::"), "")
	if len(namesakes) == 1 && d.HasClass {
		a.Class, _ = namesakes[0].(*types.Class)
	}
	if d.HasClass && a.Class == nil {
		l.checker.Errors.Report(source.Missing, a.Pos, "the association class %s needs one class of that name", a.Name)
	}
	for _, t := range namesakes {
		if class, ok := t.(*types.Class); ok && !d.HasClass {
			l.checker.Errors.Report(source.Duplicate, a.Pos, "%q is the name of a class already", a.Name).
				WithNote(class.Pos, check.DeclaredHere, class).WithHint("give the association another name")
		}
	}
	l.checkWellFormed(a)
	if len(l.checker.Errors) > before {
		l.breakRoles(a)
		return nil
	}
	return a
}

// checkWellFormed refuses the combinations that have no meaning.
func (l *Lowering) checkWellFormed(a *association) {
	hasQualifiers := slices.ContainsFunc(a.decl.Ends, qualified)
	switch {
	case len(a.Ends) < 2:
		l.checker.Errors.Report(source.Missing, a.Pos, "an association needs two ends or more")
	case len(a.Ends) > 2 && a.Kind != decl.Plain:
		l.checker.Errors.Report(source.Invalid, a.Pos, "an aggregation or composition has two ends: the whole, then the part")
	case len(a.Ends) > 2 && hasQualifiers:
		l.checker.Errors.Report(source.Invalid, a.Pos, "only an association with two ends can have qualifiers")
	case a.Derived && a.decl.HasClass:
		l.checker.Errors.Report(source.Invalid, a.Pos, "the links of an association class are objects, so it cannot be derived or a union")
	case a.derivedEnd() >= 0 && hasQualifiers:
		l.checker.Errors.Report(source.Invalid, a.Pos, "a derived association cannot have qualifiers, since a derivation gives no values for them")
	}
	for i, end := range a.decl.Ends {
		first := slices.IndexFunc(a.Ends, func(other *core.End) bool {
			return other.Role == a.Ends[i].Role && (len(a.Ends) > 2 || other.Class == a.Ends[i].Class)
		})
		if first < i {
			l.checker.Errors.Report(source.Duplicate, a.endPos(i), "two ends of %s have the role %q", a.Name, a.Ends[i].Role).
				WithNote(a.endPos(first), "the other end is here").WithHint("give each end a role of its own")
		}
		switch {
		case end.Derive == nil:
		case i != a.derivedEnd():
			l.checker.Errors.Report(source.Conflict, a.endPos(i), "only one end of an association can be derived; the others follow from it").
				WithNote(a.endPos(a.derivedEnd()), "this end is derived already")
		case a.union:
			l.checker.Errors.Report(source.Conflict, a.endPos(i), "%s cannot be both derived and a union", a.Name)
		case len(end.DeriveParams) != len(a.Ends)-1 && (len(end.DeriveParams) > 0 || len(a.Ends) > 2):
			l.checker.Errors.Report(source.TypeMismatch, a.endPos(i), "the derivation needs %s, one for each other end", check.Counted(len(a.Ends)-1, "parameter"))
		}
	}
}

// breakRoles lets expressions name the roles of a faulty association without further errors.
func (l *Lowering) breakRoles(a *association) {
	for _, end := range a.Ends {
		l.checker.BrokenNames[end.Role] = true
	}
	if a.decl.HasClass {
		l.checker.BrokenNames[decl.DefaultRole(a.Name)] = true
	}
}

// inheritEnds links each association class to the one that it extends, and makes
// an association of each subclass that declares none.
func (l *Lowering) inheritEnds(all []*association) []*association {
	ofClass := map[*types.Class]*association{}
	for _, a := range all {
		if a.Class != nil {
			ofClass[a.Class] = a
		}
	}
	supersFirst := slices.SortedStableFunc(slices.Values(l.checker.Classes), func(a, b check.Class) int { return len(a.Ancestors) - len(b.Ancestors) })
	for _, class := range supersFirst {
		a := ofClass[class.Class]
		for _, super := range class.Supers {
			parent := ofClass[super]
			switch {
			case parent == nil:
			case a == nil:
				a = inheritedFrom(parent, class.Class)
				ofClass[class.Class], all, parent.subclasses = a, append(all, a), append(parent.subclasses, a)
			case a.super != nil:
				l.checker.Errors.Report(source.Conflict, class.Pos, "%s extends two association classes, %s and %s", class.Name, a.super.Name, parent.Name).
					WithNote(a.super.Pos, check.DeclaredHere, a.super.Name).WithNote(parent.Pos, check.DeclaredHere, parent.Name)
			case !endsFit(a, parent, identity(len(a.Ends))) || a.countQualifiers() != parent.countQualifiers():
				l.checker.Errors.Report(source.TypeMismatch, a.Pos, "%s extends %s, so its ends must be of the same classes or subclasses, in the same order and with the same qualifiers", a.Name, parent.Name).
					WithNote(parent.Pos, check.DeclaredHere, parent.Name)
			default:
				a.super, parent.subclasses = parent, append(parent.subclasses, a)
			}
		}
	}
	return all
}

func inheritedFrom(parent *association, class *types.Class) *association {
	d := &decl.Association{Name: decl.Name{Text: class.Name, Pos: class.Pos}, HasClass: true}
	a := &association{Association: &core.Association{Name: class.Name, Pos: class.Pos, Kind: parent.Kind, Class: class}, decl: d, super: parent, inherited: true}
	for i, end := range parent.Ends {
		a.Ends = append(a.Ends, new(*end))
		d.Ends = append(d.Ends, &decl.End{Role: decl.Name{Text: end.Role, Pos: class.Pos}, Qualifiers: parent.decl.Ends[i].Qualifiers})
	}
	return a
}

func (a *association) countQualifiers() (n int) {
	for _, end := range a.decl.Ends {
		n += len(end.Qualifiers)
	}
	return n
}
