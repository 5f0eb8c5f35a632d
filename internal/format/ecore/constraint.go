package ecore

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// declareInvariants reads every body, whether or not the list of constraints names it.
func (r *reader) declareInvariants(class *decl.Class, e *element) {
	mentioned := map[string]bool{}
	for _, text := range r.oclTexts(e) {
		mentioned[text.key.Text] = true
		switch {
		case text.kind != "" && !strings.HasPrefix(text.kind, "inv"):
			r.fill(nil, text, class.Name.Text)
		case text.expr == nil:
			r.warnNoOCL(class, text.key)
		default:
			class.AddInvariant(&decl.Constraint{Name: text.key, Body: text.expr})
		}
	}
	for _, a := range annotations(e, OwnURI+"/existential") {
		for _, one := range entries(a) {
			class.AddInvariant(&decl.Constraint{Name: one.key, Body: r.expr(a, one), Existential: true})
		}
	}
	listed, _ := detail(e, URI, "constraints")
	for name := range strings.FieldsSeq(listed.Text) {
		if !mentioned[name] {
			r.warnNoOCL(class, decl.Name{Text: name, Pos: listed.Pos})
		}
	}
}

func (r *reader) warnNoOCL(class *decl.Class, name decl.Name) {
	r.model.Warnings.Addf(name.Pos, "the constraint %s::%s has no OCL, so it is not checked", class.Name.Text, name.Text)
}

func (r *reader) declareOperation(class *decl.Class, e *element) {
	op := r.operation(e, class.Package, class.Name.Text+"::"+e.Get("name"))
	params := e.All("eParameters")
	if len(params) > 0 && op.Returns.Text == types.Boolean.String() && r.elementType(params[0], class.Package).data.Name == "EDiagnosticChain" {
		invariant := &decl.Constraint{Name: op.Name, Body: op.Body}
		r.overridable[class] = append(r.overridable[class], invariant)
		if op.Body == nil {
			r.warnNoOCL(class, op.Name)
		} else {
			class.AddInvariant(invariant)
		}
		return
	}
	// Java tells apart some signatures that OCL does not, such as those with EInt and with ELong.
	i := slices.IndexFunc(class.Operations, func(other *decl.Operation) bool {
		return other.Name.Text == op.Name.Text && slices.EqualFunc(other.Params, op.Params, func(a, b decl.Param) bool { return a.Type.Text == b.Type.Text })
	})
	if i < 0 || op.HasOCL() || class.Operations[i].HasOCL() {
		class.Operations = append(class.Operations, op)
	}
}

var contractKey = regexp.MustCompile(`^(pre|post)(?:condition)?(?:_(.*)|[0-9]*)$`)

func (r *reader) operation(e *element, from, name string) *decl.Operation {
	r.checkSpelling(e, "EOperation")
	op := &decl.Operation{Name: r.name(e), Returns: r.signatureType(e, from)}
	for _, p := range e.All("eParameters") {
		r.checkSpelling(p, "EParameter")
		t := r.signatureType(p, from)
		t.Text = cmp.Or(t.Text, types.Any.String())
		op.Params = append(op.Params, decl.Param{Name: r.name(p), Type: t})
	}
	contracts := map[string]*[]*decl.Constraint{"pre": &op.Pre, "post": &op.Post}
	for _, text := range r.oclTexts(e) {
		kind, label := text.kind, text.key
		if match := contractKey.FindStringSubmatch(text.key.Text); match != nil {
			kind, label.Text = match[1], match[2]
		}
		switch {
		case contracts[kind] != nil && text.expr != nil:
			decl.AddConstraint(contracts[kind], &decl.Constraint{Name: label, Body: text.expr}, kind)
		case cmp.Or(kind, label.Text) == "body":
			r.fill(&op.Body, text, name)
		default:
			r.fill(nil, text, name)
		}
	}
	for _, a := range annotations(e, OwnURI+"/statements") {
		for _, one := range entries(a) {
			op.Do = r.expr(a, one)
		}
	}
	if op.Body != nil && op.Returns.Text == "" {
		r.model.Warnings.Addf(op.Body.Pos(), "%s returns nothing, so its body is not read", name)
		op.Body = nil
	}
	if op.Body != nil && resultPrefix.MatchString(op.Body.Text) {
		n := ResultPrefix(op.Body.Text, op.Params, r.hasResultFeature(e.Parent))
		op.Body.Snippet = source.Embedded(op.Body.Locator()(n), op.Body.Text[n:], xmltree.Escape)
	}
	return op
}

func (r *reader) hasResultFeature(class *element) bool {
	var seen []*element
	for rest := []*element{class}; len(rest) > 0; rest = rest[1:] {
		if e := rest[0]; e != nil && !slices.Contains(seen, e) {
			if member := r.membersOf(e).named["result"]; member != nil {
				return true
			}
			seen = append(seen, e)
			for _, link := range links(e, "eSuperTypes") {
				rest = append(rest, r.resolve(link).element)
			}
		}
	}
	return false
}

var resultPrefix = regexp.MustCompile(`^\s*result\s*=\s*`)

// ResultPrefix returns the length of the "result =" with which UML starts a
// body, or 0. There is none if result names a parameter or, as hasFeature says, a feature.
func ResultPrefix(body string, params []decl.Param, hasFeature bool) int {
	if hasFeature || slices.ContainsFunc(params, func(p decl.Param) bool { return p.Name.Text == "result" }) {
		return 0
	}
	return len(resultPrefix.FindString(body))
}

// yieldToOverrides exempts from an invariant that is written as an operation
// the instances of the subclasses that override it.
func (r *reader) yieldToOverrides(hierarchy decl.Hierarchy) {
	for _, sub := range r.model.Classes {
		for _, override := range r.overridable[sub] {
			for _, super := range hierarchy.Ancestors(sub)[1:] {
				for _, c := range r.overridable[super] {
					if c.Name.Text == override.Name.Text && c.Body != nil {
						text := fmt.Sprintf("self.oclIsKindOf(%s) or (\n%s\n)", value.QuotePath(sub.FullName()), c.Body.Text)
						c.Body.Snippet = source.Generated(c.Body.Pos(), text)
					}
				}
			}
		}
	}
}
