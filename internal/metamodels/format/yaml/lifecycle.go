package yaml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func (r *modelReader) lifecycle(n *node) *decl.Lifecycle {
	l := &decl.Lifecycle{Name: decl.Name{Pos: r.pos(n)}}
	r.record(n, "a lifecycle", fields{
		"name":    func(v *node) { l.Name = r.name(v, "a name") },
		"initial": func(v *node) { l.Initial = r.name(v, "a state") },
		"states":  func(v *node) { l.States = r.states(v) },
		"transitions": func(v *node) {
			if v.kind != list {
				r.expected(v, "a list of transitions")
			}
			for _, item := range v.items {
				l.Transitions = append(l.Transitions, r.transitions(item)...)
			}
		},
	}, "initial")
	return l
}

// states reads a list of names, or a mapping that says more about each.
func (r *modelReader) states(n *node) []decl.State {
	if n.kind == list {
		states := make([]decl.State, len(n.items))
		for i, name := range r.names(n, "a state") {
			states[i].Name = name
		}
		return states
	}
	return readEach(r, n, "states", func(name decl.Name, v *node) decl.State {
		s := decl.State{Name: name}
		r.record(v, "a state", fields{
			"final":     func(v *node) { s.Final = r.flag(v) },
			"invariant": func(v *node) { s.Invariant = r.expr(v, ocl) },
		})
		return s
	})
}

// transitions reads one transition for each operation that the entry names.
func (r *modelReader) transitions(n *node) []decl.Transition {
	var t decl.Transition
	var operations []decl.Name
	r.record(n, "a transition", fields{
		"from": func(v *node) { t.From = r.name(v, "a state") },
		"to":   func(v *node) { t.To = r.name(v, "a state") },
		"on": func(v *node) {
			operations = r.names(v, "an operation")
			if len(operations) == 0 {
				r.report(source.Missing, v, "the list of operations is empty")
			}
		},
		"guard": func(v *node) { t.Guard = r.expr(v, ocl) },
		"post":  func(v *node) { t.Post = r.expr(v, ocl) },
	}, "from", "to", "on")
	all := make([]decl.Transition, len(operations))
	for i, on := range operations {
		t.On = on
		all[i] = t
	}
	return all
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
	return flowList(seq.Map(l.States, func(s decl.State) *node { return str(s.Name.Text) }))
}

func (w modelWriter) transitions(transitions []decl.Transition) *node {
	n := &node{kind: list}
	for _, t := range transitions {
		n.items = append(n.items, compact(newMapping().set("from", str(t.From.Text)).set("to", str(t.To.Text)).
			set("on", str(t.On.Text)).set("guard", w.expr(t.Guard)).set("post", w.expr(t.Post))))
	}
	return n
}
