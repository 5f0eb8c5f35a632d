package draft

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Rule is a part of a constraint that is checked on its own, so that a small edit has a small cost.
type Rule struct {
	Name string // of the constraint
	// Body has to be true for each instance of Class as Self. If Class is nil, it is closed.
	Class *types.Class
	Self  *core.Var
	Body  core.Expr
	// ForAll is Body if that can be checked for each element on its own, and else nil.
	ForAll *core.Loop

	once bool // Body does not read Self, so one instance stands for all
}

// Rules splits a closed expression in normal form. It is true just if all the rules are met.
func Rules(name string, e core.Expr) []*Rule {
	rules := split(nil, nil, e)
	for _, r := range rules {
		r.Name = name
	}
	return rules
}

func split(class *types.Class, self *core.Var, e core.Expr) (rules []*Rule) {
	for _, body := range core.Split(library.And, e) {
		r := &Rule{Class: class, Self: self, Body: body, once: class == nil || !core.Mentions(body, self)}
		if loop, ok := body.(*core.Loop); ok && loop.Op.ID == library.ForAll && len(loop.Vars) == 1 {
			if over, _ := rewrite.Extent(loop.Source).(*types.Class); over != nil && r.once && (class == nil || over.Is(class)) {
				rules = append(rules, split(over, loop.Vars[0], loop.Body)...)
				continue
			}
			if types.Is[*types.Class](loop.Vars[0].Type) {
				r.ForAll = loop
			}
		}
		rules = append(rules, r)
	}
	return rules
}

// enforced is a rule in one draft.
type enforced struct {
	*Rule
	checks []*Check
	watch
}

// Enforce makes some rules count, for the present objects and all later ones.
func (d *Draft) Enforce(rules []*Rule) {
	before := len(d.rules)
	d.trail = append(d.trail, func() { d.rules = d.rules[:before] })
	for _, rule := range rules {
		r := &enforced{Rule: rule, watch: watch{allowance: firstAllowance}}
		d.rules = append(d.rules, r)
		if r.Class == nil {
			r.checks = []*Check{d.newCheck(r, nil, nil, nil)}
			continue
		}
		for _, o := range d.Objects {
			r.apply(d, o)
		}
	}
}

// Enforces reports whether a rule counts.
func (d *Draft) Enforces(rule *Rule) bool {
	return slices.ContainsFunc(d.rules, func(r *enforced) bool { return r.Rule == rule })
}

// apply gives an object its check, if the rule is about it.
func (r *enforced) apply(d *Draft, o *value.Object) {
	if r.Class != nil && o.Class.Is(r.Class) && (!r.once || len(r.checks) == 0) {
		d.trail = append(d.trail, func() { r.checks = r.checks[:len(r.checks)-1] })
		r.checks = append(r.checks, d.newCheck(r, o, nil, (*eval.Env)(nil).With(r.Self, o)))
	}
}
