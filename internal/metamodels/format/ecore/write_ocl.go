package ecore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// writeOCL adds an expression, which may be nil, to e's annotation with that source.
func (w *writer) writeOCL(e *element, uri, key string, text *decl.Expr) {
	if text == nil {
		return
	}
	annotate(e, uri, key, text.Text)
	if text.Dialect != w.declared.Dialect {
		annotate(annotations(e, uri)[0], OwnURI, "semantics "+key, text.Dialect.String())
	}
}

// key returns a name for a constraint that is one word, and that no other in its list has.
func (w *writer) key(c *decl.Constraint, taken map[string]bool) string {
	word := strings.ReplaceAll(strings.Join(strings.Fields(c.Name.Text), "_"), "$message", "_message")
	if word != c.Name.Text {
		w.warnings.Report(source.Lossy, c.Name.Pos, "Ecore cannot hold the name %q, so the constraint is called %q", c.Name.Text, word)
	}
	return unused(word, taken)
}

func (w *writer) writeInvariants(e *element, class *types.Class, invariants []*decl.Constraint) {
	var listed []string
	taken := map[string]bool{}
	for _, c := range invariants {
		key := w.key(c, taken)
		if c.Existential {
			w.writeOCL(e, OwnURI+"/existential", key, bindVars(class, c))
			w.warnings.Report(source.Lossy, c.Name.Pos, "%s::%s is existential, so it is in an annotation that EMF does not check", class, c.Name.Text)
			continue
		}
		w.writeOCL(e, PivotURI, key, bindVars(class, c))
		listed = append(listed, key)
	}
	if len(listed) > 0 {
		annotate(e, URI, constraintsKey, strings.Join(listed, " "))
	}
}

// bindVars returns the body of an invariant with the names that its context gave to instances.
func bindVars(class *types.Class, c *decl.Constraint) *decl.Expr {
	if len(c.Vars) == 0 {
		return c.Body
	}
	names := seq.Map(c.Vars, func(v decl.Name) string { return value.QuoteName(v.Text) })
	text, quantifier := c.Body.Text, "forAll"
	if c.Existential {
		quantifier = "exists"
	}
	if len(names) > 1 {
		text = fmt.Sprintf("%s.allInstances()->%s(%s | %s\n)", value.QuotePath(class.Name), quantifier, strings.Join(names[1:], ", "), text)
	}
	return &decl.Expr{Snippet: source.Generated(c.Body.Pos(), "let "+names[0]+" = self in "+text), Dialect: c.Body.Dialect}
}

// writeOperation fills e with an operation. owner is nil if it has no receiver.
func (w *writer) writeOperation(e *element, owner *types.Class, op *decl.Operation) {
	var returns types.Type
	params := make([]types.Type, len(op.Params))
	if checked := w.signatures[signature{owner, op.Name}]; checked != nil && len(checked.Params()) == len(params) {
		returns = checked.Returns
		for i, p := range checked.Params() {
			params[i] = p.Type
		}
	}
	w.stands(e, op.Name).Set("name", cmp.Or(w.renamed[op.Name.Text], op.Name.Text))
	if op.Returns.Text != "" {
		w.writeSignatureType(e, returns, op.Returns.Text)
	}
	if op.Body != nil && resultPrefix().MatchString(op.Body.Text) { // or it would be taken for UML's way to start a body
		w.writeOCL(e, PivotURI, "body", &decl.Expr{Snippet: source.Generated(op.Body.Pos(), "("+op.Body.Text+"\n)"), Dialect: op.Body.Dialect})
	} else {
		w.writeOCL(e, PivotURI, "body", op.Body)
	}
	for i, list := range [][]*decl.Constraint{op.Pre, op.Post} {
		taken := map[string]bool{}
		for _, c := range list {
			w.writeOCL(e, PivotURI, []string{"pre_", "post_"}[i]+w.key(c, taken), c.Body)
		}
	}
	if guards := slices.Concat(op.When, op.Keep); len(guards) > 0 {
		w.warnings.Report(remark.BehaviourLost, guards[0].Name.Pos, `Ecore cannot hold "when" or "keep", so those of %s are left out`, op.Name.Text)
	}
	if op.Framed {
		w.warnings.Report(remark.BehaviourLost, op.Name.Pos, `Ecore cannot hold "changes" or "sync", so those of %s are left out`, op.Name.Text)
	}
	w.writeOCL(e, OwnURI+"/statements", "do", op.Do)
	for i, p := range op.Params {
		w.writeSignatureType(w.stands(e.Add("eParameters"), p.Name).Set("name", p.Name.Text), params[i], p.Type.Text)
	}
}

// writeGlobals writes what belongs to no class.
func (w *writer) writeGlobals(root *element) {
	if ops := w.declared.Operations; len(ops) > 0 {
		holder := newAnnotation(root, OwnURI+"/operations")
		for _, op := range ops {
			w.writeOperation(holder.Add("contents").Set("xsi:type", "ecore:EOperation"), nil, op)
			w.warnings.Report(source.Lossy, op.Name.Pos, "%s has no receiver, so it is in an annotation and Eclipse cannot call it", op.Name.Text)
		}
	}
	for _, c := range w.declared.Conditions {
		w.writeOCL(root, OwnURI+"/conditions", c.Name.Text, c.Body)
	}
	for _, declared := range w.declared.Scope {
		holder := newAnnotation(root, OwnURI+"/scope")
		addDetail(holder, "key", declared.Key.Text)
		for i, v := range declared.Values {
			key := ""
			if declared.List || len(declared.Values) > 1 {
				key = fmt.Sprintf("item%d", i+1)
			}
			addDetail(holder, cmp.Or(key, "values"), v.Text)
		}
	}
}
