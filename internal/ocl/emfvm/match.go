package emfvm

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A rule is a rule with its relatives, and with what it has matched.
type rule struct {
	*atlparser.Rule
	parent   *rule
	children []*rule
	matches  []*match
	memory   map[datum]*match // of a unique lazy rule, by each of its arguments
}

// A match is one application of a rule.
type match struct {
	rule    *rule
	in      *scope // its inputs and using variables
	outputs []datum
}

type rules struct {
	all      []*rule
	named    map[string]*rule
	resolved map[datum]*match // by the source object, or the tuple of several
}

func (r *rule) frame() frame   { return frame{r.Name.Text, r.Name.Pos} }
func (r *rule) matched() bool  { return r.Inputs != nil && !r.Lazy }
func (r *rule) callable() bool { return !r.matched() && r.parent == nil }

// inherited returns parts of a rule, and then those of its ancestors whose names it does not have.
func inherited[Part any](r *rule, parts func(*rule) []Part, name func(Part) string) (all []Part) {
	for ; r != nil; r = r.parent {
		nearer := seq.Map(all, name)
		all = append(all, seq.Filter(parts(r), func(p Part) bool { return !slices.Contains(nearer, name(p)) })...)
	}
	return all
}

func (r *rule) outputs() []*atlparser.Output {
	return inherited(r, func(r *rule) []*atlparser.Output { return r.Outputs }, func(o *atlparser.Output) string { return o.Name })
}

func (r *rule) variables() []*ast.Variable {
	return inherited(r, func(r *rule) []*ast.Variable { return r.Using }, func(v *ast.Variable) string { return v.Name })
}

func (r *rule) bindings(output string) []*atlparser.Binding {
	return inherited(r, func(r *rule) []*atlparser.Binding {
		if own := seq.Find(r.Outputs, func(o *atlparser.Output) bool { return o.Name == output }); own != nil {
			return own.Bindings
		}
		return nil
	}, func(b *atlparser.Binding) string { return b.Feature.Text })
}

func (m *machine) declareRules() {
	m.rules = rules{named: map[string]*rule{}, resolved: map[datum]*match{}}
	for _, written := range m.Module.Rules {
		r := &rule{Rule: written, memory: map[datum]*match{}}
		m.rules.all, m.rules.named[r.Name.Text] = append(m.rules.all, r), r
	}
	for _, r := range m.rules.all {
		if r.parent = m.rules.named[r.Extends.Text]; r.parent != nil {
			r.parent.children = append(r.parent.children, r)
		}
	}
}

func (m *machine) matchAll() {
	for _, r := range m.rules.all {
		if r.matched() && r.parent == nil {
			m.within(r.frame(), func() datum { m.matchFrom(r, r.Inputs, nil); return nil })
		}
	}
}

// matchFrom tries a family of rules on all objects for the inputs that are left.
func (m *machine) matchFrom(root *rule, left []*atlparser.Input, in *scope) {
	if len(left) == 0 {
		if root.Filter == nil || m.passes(root.Filter, in) {
			if r := m.choose(root, in); r != nil {
				m.within(r.frame(), func() datum { m.record(r, in); return nil })
			}
		}
		return
	}
	input := left[0]
	class, _ := m.typeNamed(input.Type.Path, input.Type.Pos()).(*types.Class)
	holders := m.inputsWith(class)
	if len(holders) == 0 {
		m.abort(defect.UnknownType, input.Type.Pos(), "%s is no class of a source", input.Type.Path.Last())
	}
	candidates := m.extent(class)
	if len(input.Models) > 0 && len(input.Models) < len(holders) {
		candidates = m.instances(class, input.Models[0].Text, input.Pos()).items
	}
	for _, o := range candidates {
		m.spend(0)
		m.matchFrom(root, left[1:], in.with(input.Name, o))
	}
}

// choose returns the rule that applies among r and those that extend it, or nil. It tries those with a filter first, and r last of its group.
func (m *machine) choose(r *rule, in *scope) *rule {
	if len(r.children) == 0 {
		return r
	}
	candidates := slices.Clone(r.children)
	if !r.Abstract {
		candidates = append(candidates, r)
	}
	for _, filtered := range []bool{true, false} {
		for _, candidate := range candidates {
			switch {
			case (candidate.Filter != nil) != filtered || !m.accepts(candidate, in):
			case candidate == r:
				return r
			default:
				return m.choose(candidate, in)
			}
		}
	}
	return nil
}

func (m *machine) accepts(r *rule, in *scope) bool {
	return m.within(r.frame(), func() datum {
		typed := seq.All(r.Inputs, func(input *atlparser.Input) bool {
			o, ok := in.find(input.Name).value.(*object)
			return ok && types.Conforms(o.class, m.typeNamed(input.Type.Path, input.Type.Pos()))
		})
		return boolean(typed && (r.Filter == nil || m.passes(r.Filter, in)))
	}) == boolean(true)
}

// record makes the outputs of a match, and lets its inputs resolve to them.
func (m *machine) record(r *rule, in *scope) {
	for ancestor := r; ancestor != nil; ancestor = ancestor.parent {
		m.run.Matched[ancestor.Name.Text] = true
	}
	made := m.instantiate(r, in)
	r.matches = append(r.matches, made)
	if r.NoDefault {
		return
	}
	key := in.value
	if len(r.Inputs) > 1 {
		inputs := &tuple{map[string]datum{}}
		for _, input := range r.Inputs {
			inputs.parts[input.Name] = in.find(input.Name).value
		}
		key = keyOf(inputs)
	}
	if other := m.rules.resolved[key]; other != nil {
		a, b := other.rule, r
		if slices.Index(m.rules.all, a) > slices.Index(m.rules.all, b) {
			a, b = b, a
		}
		m.note(Fault{
			Kind: defect.RuleConflict, Pos: b.Name.Pos, Within: b.Name.Text, Rules: []string{a.Name.Text, b.Name.Text}, Aborts: true,
			Message: fmt.Sprintf("%s and %s match the same %s, and the run aborts", a.Name.Text, b.Name.Text, in.value.sort()),
		})
	}
	m.rules.resolved[key] = made
}

// resolve replaces each source object by the first output of the rule that has matched it, and flattens a collection.
func (m *machine) resolve(c *call, d datum) datum {
	if list, ok := d.(*collection); ok {
		return sequence(seq.FlatMap(list.items, func(item datum) []datum { return leaves(m.resolve(c, item)) })...)
	}
	found := m.rules.resolved[keyOf(d)]
	switch {
	case found == nil, m.Module.Refining:
		return d
	case len(found.outputs) == 0:
		return m.abort(defect.BadValue, c.pos, "%s gets an instance of %s for which %s makes nothing, and the run aborts", c.name, d.sort(), found.rule.Name.Text)
	}
	return found.outputs[0]
}

func resolveTemp(c *call) datum {
	if found := c.rules.resolved[keyOf(c.args[0])]; found != nil {
		if i := slices.IndexFunc(found.rule.outputs(), func(o *atlparser.Output) bool { return text(o.Name) == c.args[1] }); i >= 0 {
			return found.outputs[i]
		}
	}
	if !is[undefined](c.args[0]) {
		c.note(Fault{
			Kind: defect.UnresolvedTemp, Pos: c.pos,
			Message: fmt.Sprintf("no rule makes an output %s for an instance of %s, and resolveTemp gives OclUndefined", c.pretty(c.args[1], true), c.args[0].sort()),
		})
	}
	return undefined{}
}
