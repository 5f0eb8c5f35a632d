package yaml

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func (r *modelReader) rule(name decl.Name, n *node) *decl.Rule {
	rule := &decl.Rule{Name: name}
	r.record(n, "a rule", fields{
		"lhs":  func(v *node) { rule.LHS = r.pattern(v) },
		"rhs":  func(v *node) { rule.RHS = r.pattern(v) },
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
			} else if item.blank() && hashLiteral.MatchString(r.comment(item)) {
				r.expected(item, "a value")
			}
			slot.Values = append(slot.Values, decl.Scalar{Name: decl.Name{Text: item.text, Pos: r.pos(item)}, Quoted: item.kind != plain})
		}
		return slot
	})
}

func (w modelWriter) rule(rule *decl.Rule) (string, *node) {
	nacs := &node{kind: list, items: seq.Map(rule.NACs, w.pattern)}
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
	if slot.OCL != nil {
		return flowMapping().set("semantics", w.semantics(slot.OCL.Dialect, w.model.Dialect)).set("ocl", code(slot.OCL.Text))
	}
	values := flowList(nil)
	for _, v := range slot.Values {
		item := str(v.Text)
		if written := (&node{text: v.Text}); !v.Quoted {
			if _, isBoolean := written.boolean(); written.null() {
				item = token("null")
			} else if isBoolean || numeral(written) != nil {
				item = token(v.Text)
			}
		}
		values.items = append(values.items, item)
	}
	if !slot.List {
		return values.items[0]
	}
	return values
}
