package yaml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func (w modelWriter) association(a *decl.Association) (string, *node) {
	n := newMapping().set("class", mark(a.HasClass))
	if a.Kind != decl.Plain {
		n.set("kind", str(associationKinds[a.Kind]))
	}
	return a.Name.Text, n.set("ends", named(a.Ends, w.associationEnd))
}

func (w modelWriter) associationEnd(end *decl.End) (string, *node) {
	return end.RoleName(), shortest(newMapping().set("type", boundedType(end.Class, end.Mult, end.Derive != nil)).
		set("ordered", mark(end.Ordered)).set("qualifiers", writeParams(end.Qualifiers)).
		set("subsets", nameList(end.Subsets)).set("redefines", nameList(end.Redefines)).set("union", mark(end.Union)).
		set("params", writeParams(end.DeriveParams)).set("derive", w.expr(end.Derive)))
}

func (w modelWriter) lifecycles(lifecycles []*decl.Lifecycle) *node {
	all := &node{kind: list}
	for _, l := range lifecycles {
		all.items = append(all.items, newMapping().set("name", optional(l.Name.Text)).set("initial", str(l.Initial.Text)).
			set("states", w.states(l)).set("transitions", w.transitions(l.Transitions)))
	}
	if len(all.items) == 1 {
		return all.items[0]
	}
	return all
}

// states writes a list of names, unless there is more to say about one.
func (w modelWriter) states(l *decl.Lifecycle) *node {
	if slices.ContainsFunc(l.States, func(s decl.State) bool { return s.Final || s.Invariant != nil }) {
		return named(l.States, func(s decl.State) (string, *node) {
			return s.Name.Text, compact(newMapping().set("final", mark(s.Final)).set("invariant", w.expr(s.Invariant)))
		})
	}
	names := flowList(nil)
	for _, s := range l.States {
		names.items = append(names.items, str(s.Name.Text))
	}
	return names
}

func (w modelWriter) transitions(transitions []decl.Transition) *node {
	n := &node{kind: list}
	for _, t := range transitions {
		n.items = append(n.items, compact(newMapping().set("from", str(t.From.Text)).set("to", str(t.To.Text)).
			set("on", optional(t.On.Text)).set("guard", w.expr(t.Guard)).set("post", w.expr(t.Post))))
	}
	return n
}
