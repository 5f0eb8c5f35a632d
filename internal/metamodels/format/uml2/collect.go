package uml2

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
)

// The kinds of classifier that a class model is made of, and those that join it only if it refers to them.
var (
	modelKinds = []string{"Class", "Interface", "AssociationClass", "DataType", "PrimitiveType", "Enumeration"}
	otherKinds = []string{
		"Signal", "Component", "Actor", "Node", "Device", "ExecutionEnvironment", "Artifact", "DeploymentSpecification", "InformationItem",
		"Collaboration", "UseCase", "Activity", "Interaction", "StateMachine", "ProtocolStateMachine", "OpaqueBehavior", "FunctionBehavior",
	}
	// structuralKinds also join it if they have attributes or constraints.
	structuralKinds = []string{"Signal", "Component"}
)

// memberFeatures hold the members of packages and classifiers. UML2 2.0 and its drafts have ownedMember.
var memberFeatures = []string{"packagedElement", "ownedMember", "nestedClassifier", "ownedType", "nestedPackage", "ownedBehavior"}

// collect finds the members of each document. Following their references adds further documents.
func (r *reader) collect() {
	for i := 0; i < len(r.documents); i++ {
		for _, root := range r.documents[i].roots {
			r.collectMember(root, r.rootPackage(root))
		}
	}
	r.keepRelevant()
}

// rootPackage returns the package around a root, which only a classifier that is saved by itself needs.
func (r *reader) rootPackage(root *element) *namespace {
	if isPackage(root) {
		return nil
	}
	return &namespace{path: rootName(r.model.Name), isPackage: true}
}

func isPackage(e *element) bool { return kindOf(e) == "Model" || kindOf(e) == "Package" }

// rootName returns the name of an outermost package. In an Ecore file, every class would extend an ecore::EObject.
func rootName(name string) string {
	if name == "ecore" {
		return "Ecore"
	}
	return cmp.Or(name, "model")
}

// A namespace is a package, or a classifier with others in it.
type namespace struct {
	path, uri string
	outer     *namespace
	isPackage bool
}

func (n *namespace) inner(e *element) *namespace {
	inner := &namespace{path: rootName(nameOf(e).Text), uri: strings.TrimSpace(e.Get("URI")), outer: n, isPackage: isPackage(e)}
	if n != nil {
		inner.path = n.path + "::" + cmp.Or(nameOf(e).Text, "unnamed")
	}
	return inner
}

func (r *reader) collectMember(e *element, in *namespace) {
	kind := kindOf(e)
	switch {
	case isPackage(e):
		r.collectImports(e)
		r.collectMerges(e)
	case slices.Contains(modelKinds, kind), slices.Contains(otherKinds, kind):
		c := &classifier{element: e, kind: kind, name: nameOf(e), in: in}
		r.classifiers, r.classifierOf[e] = append(r.classifiers, c), c
	case kind == "Constraint":
		r.constraints = append(r.constraints, e)
		return
	case kind == "Realization", kind == "InterfaceRealization":
		r.realisations = append(r.realisations, e)
		return
	case kind == "GeneralizationSet":
		r.partitions = append(r.partitions, e)
		return
	case kind != "Association":
		return
	}
	if kind == "Association" || kind == "AssociationClass" {
		a := &association{element: e, class: r.classifierOf[e]}
		r.associations, r.associationOf[e] = append(r.associations, a), a
	}
	r.constraints = append(r.constraints, owned(e, "ownedRule")...)
	r.follow(e)
	inside := in.inner(e)
	for _, child := range e.Children {
		if slices.Contains(memberFeatures, child.Name.Local) && !isProxy(child) {
			r.collectMember(child, inside)
		}
	}
}

// collectImports opens the files that a package imports, if they are at hand.
func (r *reader) collectImports(e *element) {
	for _, imported := range e.All("packageImport") {
		r.targets(imported, "importedPackage")
	}
	for _, imported := range e.All("elementImport") {
		r.targets(imported, "importedElement")
	}
}

// follow opens the files that hold a member's parts, supertypes and the types of its features.
func (r *reader) follow(e *element) {
	for _, feature := range memberFeatures {
		for _, l := range links(e, feature) {
			if r.resolve(l) == nil {
				r.reportMissing(l)
			}
		}
	}
	typed := slices.Concat(attributesOf(e), r.endsOf(e))
	for _, op := range owned(e, "ownedOperation") {
		typed = append(typed, parametersOf(op)...)
	}
	for _, one := range typed {
		r.targets(one, "type")
		r.targets(one, "association")
	}
	for _, l := range superLinks(e) {
		r.resolve(l)
	}
	for _, rule := range owned(e, "ownedRule") {
		r.targets(rule, "constrainedElement")
	}
}

func attributesOf(e *element) []*element { return owned(e, "ownedAttribute") }

func parametersOf(op *element) []*element {
	return slices.Concat(owned(op, "ownedParameter"), owned(op, "returnResult"))
}

// endsOf returns the ends of an association in their order.
func (r *reader) endsOf(e *element) []*element {
	return seq.AppendNew(nil, slices.Concat(r.targets(e, "memberEnd"), owned(e, "ownedEnd"))...)
}

// superLinks returns the references to what a classifier specialises or realises.
func superLinks(e *element) []link {
	found := seq.FlatMap(e.All("generalization"), func(g *element) []link { return links(g, "general") })
	for _, realisation := range slices.Concat(e.All("interfaceRealization"), e.All("implementation")) {
		contract := links(realisation, "contract")
		if len(contract) == 0 {
			contract = links(realisation, "supplier")
		}
		found = append(found, contract...)
	}
	return found
}

// keepRelevant drops the actors, components, behaviours and so on that have no tie to a class.
func (r *reader) keepRelevant() {
	ties := map[*element][]*element{}
	typesOf := func(typed []*element) []*element {
		return seq.FlatMap(typed, func(e *element) []*element { return r.targets(e, "type") })
	}
	var roots []*element
	for _, c := range r.classifiers {
		hasContent := len(attributesOf(c.element))+len(c.All("ownedRule")) > 0
		if slices.Contains(modelKinds, c.kind) || slices.Contains(structuralKinds, c.kind) && hasContent {
			roots = append(roots, c.element)
		}
		ties[c.element] = append(ties[c.element], typesOf(attributesOf(c.element))...)
		for _, super := range seq.Map(superLinks(c.element), r.resolve) {
			if super != nil {
				ties[c.element], ties[super] = append(ties[c.element], super), append(ties[super], c.element)
			}
		}
	}
	for _, a := range r.associations {
		for _, t := range typesOf(r.endsOf(a.element)) {
			ties[t], ties[a.element] = append(ties[t], a.element), append(ties[a.element], t)
		}
	}
	relevant := map[*element]bool{}
	for _, e := range graph.Reachable(roots, func(e *element) []*element { return ties[e] }) {
		relevant[e] = true
	}
	r.associations = seq.Filter(r.associations, func(a *association) bool { return relevant[a.element] })
	r.classifiers = seq.Filter(r.classifiers, func(c *classifier) bool { return relevant[c.element] })
	maps.DeleteFunc(r.associationOf, func(e *element, _ *association) bool { return !relevant[e] })
	maps.DeleteFunc(r.classifierOf, func(e *element, _ *classifier) bool { return !relevant[e] })
}
