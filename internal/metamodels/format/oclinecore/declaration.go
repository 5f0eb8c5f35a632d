package oclinecore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/oclinecoregen"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// kinds gives the class of Ecore that each keyword declares.
var kinds = map[string]string{"class": "EClass", "datatype": "EDataType", "enum": "EEnum", "attribute": "EAttribute", "property": "EReference"}

// qualifiersOf lists the words that each kind of declaration takes in braces.
var qualifiersOf = map[string]string{
	"class": "abstract interface", "datatype": "serializable", "enum": "serializable",
	"attribute": "derived id ordered readonly transient unique unsettable volatile",
	"property":  "composes derived ordered readonly resolve transient unique unsettable volatile",
	"operation": "derived ordered transient unique", "parameter": "ordered unique", "opposite": "ordered unique",
}

// qualifiers holds the words in a declaration's braces, with the ! of those that have one.
type qualifiers map[string]bool

// Unlike in Ecore, many values are not ordered unless the text says so.
func (q qualifiers) ordered() bool { return q["ordered"] }
func (q qualifiers) unique() bool  { return q["unique"] || !q["!unique"] }

func (t *translator) qualifiers(tree gen.IQualifiersContext, kind string) qualifiers {
	if tree == nil {
		return nil
	}
	found, allowed := qualifiers{}, strings.Fields(qualifiersOf[kind])
	for _, qualifier := range tree.AllQualifier() {
		if word := qualifier.Name().GetText(); !slices.Contains(allowed, word) {
			t.errs.Report(source.UnknownName, t.input.Node(qualifier.Name()), "this %s cannot be %q", kind, word).
				WithHint("its qualifiers are %s", strings.Join(allowed, ", ")).Suggest(word, allowed)
		}
		found[qualifier.GetText()] = true
	}
	return found
}

func (t *translator) classifier(pkg *element, tree gen.IClassifierContext) {
	e, keyword := named(pkg, "eClassifiers", t.name(tree.Name())), tree.GetKind().GetText()
	setKind(e, kinds[keyword])
	if q := t.qualifiers(tree.Qualifiers(), keyword); keyword == "class" {
		setFlag(e, "abstract", tree.GetAbstract() != nil || q["abstract"])
		setFlag(e, "interface", q["interface"])
	}
	if tree.GetJava() != nil {
		set(e, "instanceClassName", t.text(tree.GetJava()))
	}
	leave := t.typeParameters(e, tree.TypeParameters())
	defer leave()
	for _, super := range tree.AllTypeName() {
		t.linkType(e, "eSuperTypes", super)
	}
	t.annotations(e, tree.AllAnnotation())
	for _, literal := range tree.AllLiteral() {
		declared := named(e, "eLiterals", t.name(literal.Name()))
		if literal.GetSpelling() != nil {
			set(declared, "literal", t.text(literal.GetSpelling()))
		}
		t.annotations(declared, literal.AllAnnotation())
	}
	for _, feature := range tree.AllFeature() {
		t.feature(e, feature)
	}
	for _, operation := range tree.AllOperation() {
		t.operation(e, "eOperations", operation)
	}
	for _, invariant := range tree.AllInvariant() {
		name, body := t.label(invariant.Name(), invariant), t.expression(invariant.Expression(), invariant)
		switch {
		case invariant.GetCallable() != nil && keyword == "class" && name.Text != "":
			callableInvariant(e, name, body)
		case name.Text != "" || body.Text != "":
			annotate(e, ecore.PivotURI, name, body)
		}
		if name.Text != "" && body.Text == "" { // Only Java can check it.
			annotate(e, ecore.URI, decl.Name{Text: "constraints", Pos: name.Pos}, source.Generated(name.Pos, name.Text))
		}
		if message := invariant.Message(); message != nil {
			bracketed := t.input.Text(message)
			annotate(e, ecore.PivotURI, decl.Name{Text: name.Text + "$message", Pos: name.Pos}, source.Generated(bracketed.Pos(), bracketed.Text[1:len(bracketed.Text)-1]))
		}
	}
}

// callableInvariant adds the operation by which EMF checks an invariant.
func callableInvariant(class *element, name decl.Name, body source.Snippet) {
	op := named(class, "eOperations", name)
	linkBuiltin(op, "EBoolean", name.Pos)
	linkBuiltin(named(op, "eParameters", decl.Name{Text: "diagnostics", Pos: name.Pos}), "EDiagnosticChain", name.Pos)
	linkBuiltin(named(op, "eParameters", decl.Name{Text: "context", Pos: name.Pos}), "EMap", name.Pos)
	annotate(op, ecore.PivotURI, decl.Name{Text: "body", Pos: name.Pos}, body)
}

func (t *translator) feature(class *element, tree gen.IFeatureContext) {
	e, keyword := named(class, "eStructuralFeatures", t.name(tree.GetId())), tree.GetKind().GetText()
	setKind(e, kinds[keyword])
	t.warnStatic(e, tree.GetStatic())
	q := t.qualifiers(tree.Qualifiers(), keyword)
	for _, word := range []string{"derived", "transient", "unsettable", "volatile"} {
		setFlag(e, word, q[word])
	}
	setFlag(e, "changeable", !q["readonly"])
	if tree.GetPreset() != nil {
		set(e, "defaultValueLiteral", t.text(tree.GetPreset()))
	}
	t.typed(e, tree.BoundedType(), q)
	t.annotations(e, tree.AllAnnotation())
	t.valueClauses(e, tree.AllValueClause(), q)
	if keyword == "property" {
		setFlag(e, "containment", q["composes"])
		t.otherEnd(e, tree)
		return
	}
	setFlag(e, "iD", q["id"])
	if tree.GetBack() != nil || len(tree.AllKeys())+len(tree.AllOpposite()) > 0 {
		t.errs.Report(source.Invalid, e.Pos, "an attribute has no opposite and no keys").WithHint("declare %s as a property", e.Get("name"))
	}
}

// valueClauses translates derivations and initial values. Eclipse keeps no difference between the two keywords.
// EMF computes a feature that is volatile or cannot be changed at each reading, so there an initial value is a derivation.
func (t *translator) valueClauses(e *element, clauses []gen.IValueClauseContext, q qualifiers) {
	hasDerivation := slices.ContainsFunc(clauses, func(c gen.IValueClauseContext) bool {
		return c.GetKind().GetText() == "derivation" && c.Expression() != nil
	})
	for _, clause := range clauses {
		key := decl.Name{Text: clause.GetKind().GetText(), Pos: t.input.Pos(clause.GetKind())}
		if !hasDerivation && (q["derived"] || q["volatile"] || q["readonly"]) {
			key.Text = "derivation"
		}
		annotate(e, ecore.PivotURI, key, t.expression(clause.Expression(), clause))
	}
}

// otherEnd translates what a property says about the class that it leads to: its keys, and the way back.
func (t *translator) otherEnd(e *element, tree gen.IFeatureContext) {
	linkFeature := func(feature string, tree gen.INameContext) {
		name := t.name(tree)
		t.link(feature, ecore.Reference{From: e, Path: []string{name.Text}, IsFeature: true}, name.Pos)
	}
	for _, keys := range tree.AllKeys() {
		for _, key := range keys.AllName() {
			linkFeature("eKeys", key)
		}
	}
	if tree.GetBack() != nil {
		linkFeature("eOpposite", tree.GetBack())
	}
	for i, opposite := range tree.AllOpposite() {
		name, q := t.name(opposite.Name()), t.qualifiers(opposite.Qualifiers(), "opposite")
		if i > 0 || tree.GetBack() != nil {
			t.Warnings.Report(source.Duplicate, name.Pos, "%s has an opposite already, so %s is left out", e.Get("name"), name.Text)
			continue
		}
		b := t.bounds(opposite.BoundedType().Bounds(), bounds{upper: 1})
		annotation := newAnnotation(e, ecore.OppositeURI, name.Pos)
		for _, entry := range [][2]string{
			{"body", name.Text}, {"lower", strconv.Itoa(b.lower)}, {"upper", strconv.Itoa(b.upper)},
			{"ordered", strconv.FormatBool(q.ordered())}, {"unique", strconv.FormatBool(q.unique())},
		} {
			addDetail(annotation, decl.Name{Text: entry[0], Pos: name.Pos}, source.Generated(name.Pos, entry[1]))
		}
	}
}

func (t *translator) operation(owner *element, tag string, tree gen.IOperationContext) {
	e := named(owner, tag, t.name(tree.Name()))
	t.warnStatic(e, tree.GetStatic())
	leave := t.typeParameters(e, tree.AllTypeParameters()...)
	defer leave()
	t.typed(e, tree.BoundedType(), t.qualifiers(tree.Qualifiers(), "operation"))
	t.annotations(e, tree.AllAnnotation())
	for _, parameter := range tree.AllParameter() {
		p := named(e, "eParameters", t.name(parameter.Name()))
		t.typed(p, parameter.BoundedType(), t.qualifiers(parameter.Qualifiers(), "parameter"))
		t.annotations(p, parameter.AllAnnotation())
	}
	for _, clause := range tree.AllOperationClause() {
		key, kind := t.label(clause.Name(), clause), strings.TrimSuffix(clause.GetKind().GetText(), "condition")
		if kind == "body" || key.Text == "" {
			key.Text = kind
		} else {
			key.Text = kind + "_" + key.Text
		}
		annotate(e, ecore.PivotURI, key, t.expression(clause.Expression(), clause))
	}
}

func (t *translator) warnStatic(e *element, static antlr.Token) {
	if static != nil {
		t.Warnings.Report(source.Suspicious, t.input.Pos(static), "Ecore has nothing static, so %s belongs to each object", e.Get("name"))
	}
}
