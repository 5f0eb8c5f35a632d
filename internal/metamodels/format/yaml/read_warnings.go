package yaml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Warning is something that an analyser says may happen.
type Warning struct {
	Pos                   source.Pos
	ID, Message, Location string
	Condition             *decl.Expr
	Scope                 []decl.ScopeEntry
	Expect                string // the status that is accepted, or ""
	// Err says why the warning cannot be read. The other fields are then as far as they could be.
	Err error
}

// ReadWarnings reads a file of warnings, and adds its operations to m. Unless
// semantics is nil, it replaces the dialect that the file names, which is else m's.
func ReadWarnings(path string, data []byte, syntax Syntax, m *decl.Model, semantics *types.Dialect) ([]*Warning, error) {
	d, root := open(path, data, syntax, `a file of warnings has the key "warnings"`)
	if root == nil {
		return nil, d.errs.Err()
	}
	r := &modelReader{document: d, model: &decl.Model{Dialect: m.Dialect, Aliases: m.Aliases}, semantics: semantics, leads: map[int]int{}}
	if n := root.get("semantics"); n != nil {
		r.model.Dialect = r.dialect(n)
	}
	var warnings []*Warning
	r.record(root, "a file of warnings", fields{
		"version":    func(v *node) { r.name(v, "the version 1") },
		"semantics":  func(*node) {},
		"operations": func(v *node) { r.helpers(v, m) },
		"warnings": func(v *node) {
			if v.kind != list && !v.null() {
				r.expected(v, "a list of warnings")
			}
			seen := map[string]*node{}
			warnings = seq.Map(v.items, func(item *node) *Warning { return r.warning(item, seen) })
		},
	}, "warnings")
	return warnings, r.errs.Err()
}

// warning reads one warning. Its errors go into its Err, so that the other warnings can still be decided.
func (r *modelReader) warning(n *node, seen map[string]*node) *Warning {
	w, others := &Warning{Pos: r.pos(n)}, r.errs
	r.errs = nil
	r.record(n, "a warning", fields{
		"id": func(v *node) {
			w.ID = r.name(v, "a name").Text
			if first := seen[w.ID]; first != nil {
				r.report(source.Duplicate, v, "another warning has the id %q too", w.ID).WithNote(r.pos(first), "the first is here")
			}
			seen[w.ID] = cmp.Or(seen[w.ID], v)
		},
		"message":   func(v *node) { w.Message = strings.TrimSpace(r.text(v)) },
		"location":  into(&w.Location, r.text),
		"condition": func(v *node) { w.Condition = r.expr(v, ocl) },
		"scope":     func(v *node) { w.Scope = readEach(r, v, "scope entries", r.scopeEntry) },
		"expect": func(v *node) {
			w.Expect = v.text
			if !slices.Contains([]string{"confirmed", "discarded", "unknown"}, v.text) {
				r.expected(v, "confirmed, discarded or unknown")
			}
		},
	}, "id", "condition")
	w.Err, r.errs = r.errs.Err(), others
	return w
}

// helpers reads operations by the name of their class, or "global".
func (r *modelReader) helpers(n *node, m *decl.Model) {
	names := append([]string{"global"}, seq.Map(m.Classes, func(c *decl.Class) string { return c.Name.Text })...)
	for _, p := range r.pairs(n, "classes to their operations") {
		key, ops := r.name(p.key, "a class").Text, r.operations(p.value)
		owners := seq.Filter(m.Classes, func(c *decl.Class) bool { return strings.HasSuffix("::"+c.Package+"::"+c.Name.Text, "::"+key) })
		switch {
		case key == "global":
			m.Operations = append(m.Operations, ops...)
		case len(owners) == 0:
			r.report(source.UnknownName, p.key, "the model has no class %q", key).Suggest(key, names)
		case len(owners) > 1:
			r.report(source.Ambiguous, p.key, "%q is ambiguous", key).WithHint("write %s::%s", owners[0].Package, owners[0].Name.Text)
		default:
			owners[0].Operations = append(owners[0].Operations, ops...)
		}
	}
}
