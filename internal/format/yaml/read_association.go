package yaml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// associationKinds spells each decl.AssociationKind.
var associationKinds = []string{decl.Plain: "association", decl.Aggregation: "aggregation", decl.Composition: "composition"}

func (r *modelReader) association(name decl.Name, n *node) *decl.Association {
	a := &decl.Association{Name: name}
	r.record(n, "an association", fields{
		"class": func(v *node) { a.HasClass = r.flag(v) },
		"kind": func(v *node) {
			i := slices.Index(associationKinds, v.text)
			if a.Kind = decl.AssociationKind(i); i < 0 {
				r.expected(v, "association, aggregation or composition").Suggest(v.text, associationKinds)
			}
		},
		"ends": func(v *node) {
			if a.Ends = readEach(r, v, "roles to ends", r.associationEnd); len(a.Ends) < 2 && (v.kind == mapping || v.null()) {
				r.errorf(v, "an association needs two ends or more")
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
		"ordered":    func(v *node) { end.Ordered = r.flag(v) },
		"qualifiers": func(v *node) { end.Qualifiers = r.params(v) },
		"subsets":    func(v *node) { end.Subsets = r.names(v, "a role") },
		"redefines":  func(v *node) { end.Redefines = r.names(v, "a role") },
		"union":      func(v *node) { end.Union = r.flag(v) },
		"derive":     func(v *node) { end.Derive = r.expr(v, ocl) },
		"params": func(v *node) {
			if end.DeriveParams = r.params(v); n.get("derive") == nil {
				r.errorf(v, `only an end with "derive" has parameters`)
			}
		},
	}, "type")
	return end
}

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
			if operations = r.names(v, "an operation"); len(operations) == 0 {
				r.errorf(v, "the list of operations is empty")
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
