package use

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

type writer struct {
	*View
	out      []byte
	checker  *check.Reader
	bodies   map[*decl.Expr]core.Expr // of the texts that were not skipped
	plan     *plan
	steps    []*core.Step // nil until statements are translated
	verbatim bool         // no name changes, so a text that USE could read stays as it is
	foreign  bool         // some expression has another semantics than USE's

	errs, warnings source.Errors
}

// Write returns m as a .use file, with a warning of each thing that the file cannot hold.
func Write(m *core.Model) ([]byte, source.Errors, error) {
	w := &writer{View: NewView(m), checker: check.NewReader(m, nil), bodies: map[*decl.Expr]core.Expr{}}
	for _, op := range m.Operations {
		w.bodies[op.Text] = op.Body
		if op.Feature != nil && slices.ContainsFunc(m.Faults, func(f *core.Fault) bool { return f.Text == op.Text }) {
			w.errs.Report(source.Unsupported, op.Pos, "USE cannot hold %s, which is derived but has no value", op).WithHint("mend its derivation")
		}
	}
	for _, c := range slices.Concat(m.Invariants, m.Others) {
		w.bodies[c.Text] = c.Body
	}
	w.plan = newPlan(w.View)
	w.verbatim = len(w.Renamed()) == 0 && !w.plan.renames

	w.line(0, "model %s", NewNames(nil).Spell(cmp.Or(m.Decl.Name, "Model")))
	for _, d := range m.Decl.Enums {
		w.enumeration(d)
	}
	w.module()
	for _, d := range m.Decl.Classes {
		w.classifier(d)
	}
	for _, a := range w.Associations {
		if a.Class == nil || a.Class.Hidden {
			w.line(0, "\n%s %s between", decl.AssociationKinds[a.Kind], w.Spell(a.Name))
			w.ends(a)
			w.line(0, "end")
		}
	}
	w.namedContexts()
	w.warnOfLosses()
	if err := w.errs.Err(); err != nil {
		return nil, nil, err
	}
	return w.out, w.warnings, nil
}

func (w *writer) line(depth int, format string, args ...any) {
	w.out = fmt.Appendf(w.out, strings.Repeat("  ", depth)+format+"\n", args...)
}

// section writes the keyword of a class's section, if write writes anything, and then that.
func (w *writer) section(keyword string, write func()) {
	before := len(w.out)
	w.line(0, "%s", keyword)
	empty := len(w.out)
	write()
	if len(w.out) == empty {
		w.out = w.out[:before]
	}
}

func (w *writer) warnOfLosses() {
	d := w.Model.Decl
	if w.foreign {
		w.warnings.Report(source.Lossy, source.Pos{}, "USE has its own semantics, so a constraint may have another value there if a part of it is null or invalid")
	}
	if renamed := w.Renamed(); len(renamed) > 0 {
		w.warnings.Report(source.Lossy, source.Pos{}, "USE cannot spell some names, so they are written otherwise: %s", Some(renamed))
	}
	for _, c := range d.Conditions {
		w.warnings.Report(remark.ConditionLost, c.Name.Pos, "a .use file has no conditions, so %q is left out", c.Name.Text)
	}
	if len(d.Rules) > 0 {
		w.warnings.Report(remark.BehaviourLost, d.Rules[0].Name.Pos, "a .use file has no rules, so they are left out")
	}
	if len(d.Scope) > 0 {
		w.warnings.Report(remark.ScopeLost, d.Scope[0].Key.Pos, "a .use file has no scope, so that is left out")
	}
	if d.AllowPartCycles || d.AllowSharedParts {
		w.warnings.Report(source.Lossy, source.Pos{}, "a .use file cannot allow cycles of parts, or shared parts").
			WithHint("switch aggregationcyclefreeness or forbiddensharing off in a .properties file")
	}
}

// typeNamed resolves a type as it is declared in a package.
func (w *writer) typeNamed(name decl.Name, pkg string) types.Type {
	if pkg != "" && identifier().MatchString(name.Text) {
		if t, err := w.checker.Type(decl.Name{Text: pkg + "::" + name.Text, Pos: name.Pos}); err == nil {
			return t
		}
	}
	t, err := w.checker.Type(name)
	w.errs.Add(err)
	if err != nil {
		return types.Any
	}
	return t
}

func (w *writer) params(params []decl.Param, pkg string) []decl.Param {
	spelt := make([]decl.Param, len(params))
	for i, p := range params {
		spelt[i].Name.Text = w.Spell(p.Name.Text)
		if p.Type.Text != "" {
			spelt[i].Type.Text = w.Type(w.typeNamed(p.Type, pkg))
		}
	}
	return spelt
}

func (w *writer) enumeration(d *decl.Enum) {
	if len(d.Literals) == 0 {
		w.errs.Report(source.Unsupported, d.Name.Pos, "USE cannot hold %s, since an enumeration there needs a literal", d.Name.Text)
	}
	literals := seq.Join(d.Literals, ", ", func(l decl.Literal) string { return w.Spell(l.Name.Text) })
	w.line(0, "\nenum %s {%s}", w.Type(w.typeNamed(d.Name, d.Package)), literals)
}

// declaration returns the declaration of an association, or nil if it has none.
func (w *writer) declaration(a *core.Association) *decl.Association {
	return seq.Find(w.Model.Decl.Associations, func(d *decl.Association) bool { return d.Name.Pos == a.Pos && strings.HasSuffix(a.Name, d.Name.Text) })
}

func (w *writer) ends(a *core.Association) {
	declared := w.declaration(a)
	var lines []string
	for i, end := range a.Ends {
		text := fmt.Sprintf("%s[%s] role %s", w.Type(end.Class), end.Mult.Short(), w.Spell(end.Role))
		if end.Ordered {
			text += " ordered"
		}
		if declared != nil {
			text += w.endProperties(declared.Ends[i], end.Class.Package)
		} else if d := w.Model.Declared[end.Feature]; d != nil && d.Init != nil {
			w.warnings.Report(remark.BehaviourLost, d.Name.Pos, "an association end has no initial value in USE, so that of %s is left out", end.Feature)
		}
		lines = append(lines, text)
	}
	w.members(lines)
}

func (w *writer) endProperties(end *decl.End, pkg string) (text string) {
	if len(end.Qualifiers) > 0 {
		text += " qualifier (" + decl.ParamList(w.params(end.Qualifiers, pkg)) + ")"
	}
	for _, role := range end.Subsets {
		text += " subsets " + w.Spell(role.Text)
	}
	for _, role := range end.Redefines {
		text += " redefines " + w.Spell(role.Text)
	}
	if end.Union {
		text += " union"
	}
	if derivation, ok := w.text(end.Derive, "the derivation of "+end.Role.Text); ok && len(end.DeriveParams) > 0 {
		text += " derived(" + decl.ParamList(w.params(end.DeriveParams, pkg)) + ") = " + derivation
	} else if ok {
		text += " derived = " + derivation
	}
	return text
}

// keeps reports whether a text is written as its author wrote it.
func (w *writer) keeps(e *decl.Expr) bool {
	return w.verbatim && native(e.Pos()) && !w.Model.Rewritten[e] && !strings.Contains(e.Text, "!")
}

// text returns an expression as USE reads it, or false if there is none or it was skipped.
func (w *writer) text(e *decl.Expr, what string) (string, bool) {
	switch {
	case e == nil:
		return "", false
	case w.bodies[e] == nil:
		w.warnings.Report(source.Lossy, e.Pos(), "%s was skipped, and is left out", what)
		return "", false
	case w.keeps(e):
		w.foreign = w.foreign || e.Dialect != types.USE
		return e.Text, true
	}
	return w.expression(w.bodies[e], e.Dialect), true
}
