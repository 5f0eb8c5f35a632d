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
		"states":  into(&l.States, r.states),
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
		return seq.Map(r.names(n, "a state"), func(name decl.Name) decl.State { return decl.State{Name: name} })
	}
	return readEach(r, n, "states", func(name decl.Name, v *node) decl.State {
		s := decl.State{Name: name}
		r.record(v, "a state", fields{
			"final":     into(&s.Final, r.flag),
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
	return seq.Map(operations, func(on decl.Name) decl.Transition {
		t.On = on
		return t
	})
}

func (w modelWriter) lifecycle(l *decl.Lifecycle) *node {
	return newMapping().set("name", optional(l.Name.Text)).set("initial", str(l.Initial.Text)).
		set("states", w.states(l)).set("transitions", blockList(seq.Map(l.Transitions, w.transition)))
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

func (w modelWriter) transition(t decl.Transition) *node {
	return compact(newMapping().set("from", str(t.From.Text)).set("to", str(t.To.Text)).
		set("on", str(t.On.Text)).set("guard", w.expr(t.Guard)).set("post", w.expr(t.Post)))
}

func (r *modelReader) rule(name decl.Name, n *node) *decl.Rule {
	rule := &decl.Rule{Name: name}
	r.record(n, "a rule", fields{
		"lhs":  into(&rule.LHS, r.pattern),
		"rhs":  into(&rule.RHS, r.pattern),
		"when": func(v *node) { rule.When = r.contract(v, "when") },
		"keep": func(v *node) { rule.Keep = r.contract(v, "keep") },
		"nacs": func(v *node) {
			for _, item := range v.each() {
				if len(item.pairs) == 0 && (item.kind == mapping || item.null()) {
					r.report(source.Invalid, item, "an empty negative condition extends every match, so the rule would never apply")
				}
				rule.NACs = append(rule.NACs, r.pattern(item))
			}
		},
	}, "lhs", "rhs")
	return rule
}

func (r *modelReader) pattern(n *node) decl.Pattern {
	var pattern decl.Pattern
	for _, group := range r.pairs(n, "classes to their objects") {
		class := r.name(group.key, "a class")
		if group.value.kind == list {
			for _, link := range group.value.items {
				pattern = append(pattern, &decl.Figure{Name: decl.Name{Pos: r.pos(link)}, Class: class, Slots: r.slots(link)})
			}
			continue
		}
		for _, object := range r.pairs(group.value, "names to objects") {
			pattern = append(pattern, &decl.Figure{Name: r.name(object.key, "the name of an object"), Class: class, Slots: r.slots(object.value)})
		}
	}
	return pattern
}

func (r *modelReader) slots(n *node) []decl.Slot {
	return readEach(r, n, "features to values", func(feature decl.Name, v *node) decl.Slot {
		slot := decl.Slot{Feature: feature, List: v.kind == list}
		if v.kind == mapping {
			slot.OCL = r.expr(v, ocl)
			return slot
		}
		for _, item := range v.each() {
			if !item.scalar() {
				r.expected(item, "a single value").WithHint("write the whole value in OCL, as {ocl: ...}")
			} else if item.blank() && hashLiteral().MatchString(r.comment(item)) {
				r.expected(item, "a value")
			}
			slot.Values = append(slot.Values, decl.Scalar{Name: decl.Name{Text: item.text, Pos: r.pos(item)}, Quoted: item.kind != plain})
		}
		return slot
	})
}

func (w modelWriter) rule(rule *decl.Rule) (string, *node) {
	nacs := blockList(seq.Map(rule.NACs, w.pattern))
	n := newMapping().add("lhs", w.pattern(rule.LHS)).add("rhs", w.pattern(rule.RHS))
	return rule.Name.Text, n.set("nacs", nacs).set("when", w.contract(rule.When, "when")).set("keep", w.contract(rule.Keep, "keep"))
}

func (w modelWriter) pattern(pattern decl.Pattern) *node {
	n := newMapping()
	for _, figure := range pattern {
		slots := flowMapping()
		for _, slot := range figure.Slots {
			slots.add(slot.Feature.Text, w.slot(slot))
		}
		if n.get(figure.Class.Text) == nil {
			n.add(figure.Class.Text, flowMapping())
		}
		if group := n.get(figure.Class.Text); figure.Name.Text == "" {
			group.kind, group.items = list, append(group.items, slots)
		} else {
			group.add(figure.Name.Text, slots)
		}
	}
	return n
}

func (w modelWriter) slot(slot decl.Slot) *node {
	switch {
	case slot.OCL != nil:
		return flowMapping().set("semantics", w.semantics(slot.OCL.Dialect, w.model.Dialect)).set("ocl", code(slot.OCL.Text))
	case slot.List:
		return flowList(seq.Map(slot.Values, slotValue))
	}
	return slotValue(slot.Values[0])
}

func slotValue(v decl.Scalar) *node {
	written := token(v.Text)
	switch _, isBoolean := written.boolean(); {
	case !v.Quoted && written.null():
		return token("null")
	case !v.Quoted && (isBoolean || numeral(written) != nil):
		return written
	}
	return str(v.Text)
}
