package yaml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func (r *modelReader) association(name decl.Name, n *node) *decl.Association {
	a := &decl.Association{Name: name}
	r.record(n, "an association", fields{
		"class": into(&a.HasClass, r.flag),
		"kind": func(v *node) {
			i := slices.Index(decl.AssociationKinds, v.text)
			a.Kind = decl.AssociationKind(i)
			if i < 0 {
				r.expected(v, "association, aggregation or composition").Suggest(v.text, decl.AssociationKinds)
			}
		},
		"ends": func(v *node) {
			a.Ends = readEach(r, v, "roles to ends", r.associationEnd)
			if len(a.Ends) < 2 && (v.kind == mapping || v.null()) {
				r.report(source.Missing, v, "an association needs two ends or more")
			}
		},
	}, "ends")
	return a
}

func (r *modelReader) associationEnd(role decl.Name, n *node) *decl.End {
	end := &decl.End{Role: role}
	readType := func(v *node) { end.Class, end.Mult = r.boundedType(v, usualBounds(n.get("derive") != nil)) }
	if n.kind != mapping {
		readType(n)
		return end
	}
	r.record(n, "an end of an association", fields{
		"type":       readType,
		"ordered":    into(&end.Ordered, r.flag),
		"qualifiers": into(&end.Qualifiers, r.params),
		"subsets":    func(v *node) { end.Subsets = r.names(v, "a role") },
		"redefines":  func(v *node) { end.Redefines = r.names(v, "a role") },
		"union":      into(&end.Union, r.flag),
		"derive":     func(v *node) { end.Derive = r.expr(v, ocl) },
		"params": func(v *node) {
			end.DeriveParams = r.params(v)
			if n.get("derive") == nil {
				r.report(source.Invalid, v, `only an end with "derive" has parameters`)
			}
		},
	}, "type")
	return end
}

func (w modelWriter) association(a *decl.Association) (string, *node) {
	n := newMapping().set("class", mark(a.HasClass))
	if a.Kind != decl.Plain {
		n.set("kind", str(decl.AssociationKinds[a.Kind]))
	}
	return a.Name.Text, n.set("ends", named(a.Ends, w.associationEnd))
}

func (w modelWriter) associationEnd(end *decl.End) (string, *node) {
	return end.RoleName(), shortest(newMapping().set("type", boundedType(end.Class, end.Mult, end.Derive != nil)).
		set("ordered", mark(end.Ordered)).set("qualifiers", writeParams(end.Qualifiers)).
		set("subsets", nameList(end.Subsets)).set("redefines", nameList(end.Redefines)).set("union", mark(end.Union)).
		set("params", writeParams(end.DeriveParams)).set("derive", w.expr(end.Derive)))
}
