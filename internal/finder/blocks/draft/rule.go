package draft

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Rule is a part of a constraint that is checked on its own, so that a small edit has a small cost.
type Rule struct {
	// Body has to be true for each instance of Class as Self. If Class is nil, it is closed.
	Class *types.Class
	Self  *core.Var
	Body  core.Expr
	// ForAll is Body if that is checked for each element on its own, and else nil.
	ForAll *core.Loop

	once bool // Body does not read Self, so one instance stands for all
}

// fewInstances is up to how many instances a class is taken to hold large collections.
const fewInstances = 8

// Rules splits a closed expression in normal form. It is true just if all the rules are met.
func Rules(sc *scope.Scope, e core.Expr) []*Rule { return split(sc, nil, nil, e) }

func split(sc *scope.Scope, class *types.Class, self *core.Var, e core.Expr) (rules []*Rule) {
	for _, body := range core.Split(library.And, e) {
		r := &Rule{Class: class, Self: self, Body: body, once: class == nil || !core.Mentions(body, self)}
		if loop, ok := body.(*core.Loop); ok && loop.Op.ID == library.ForAll && len(loop.Vars) == 1 {
			if over, _ := rewrite.Extent(loop.Source).(*types.Class); over != nil && r.once && (class == nil || over.Is(class)) {
				rules = append(rules, split(sc, over, loop.Vars[0], loop.Body)...)
				continue
			}
			if types.Is[*types.Class](loop.Vars[0].Type) && (r.once || sc.Most(class.Concrete) <= fewInstances) {
				r.ForAll = loop
			}
		}
		rules = append(rules, r)
	}
	return rules
}

// enforced is a rule in one draft. A rule that reads a large part of the snapshot, as that of
// unique names does, would make growth quadratic. It is deferred: only an Audit looks at it.
type enforced struct {
	*Rule
	checks    []*Check
	deferred  bool
	cost      int // of its recent evaluations, in steps
	allowance int // for each block, in steps
}

const (
	firstAllowance = 2000
	// A rule may use up the allowance of so many blocks at once.
	savings = 16
	// distrust is by how much the allowance of a rule grows when an Audit finds it broken.
	distrust = 8
)

// Enforce makes some rules count, for the present objects and all later ones.
func (d *Draft) Enforce(rules []*Rule) {
	before := len(d.rules)
	d.trail = append(d.trail, func() { d.rules = d.rules[:before] })
	for _, rule := range rules {
		r := &enforced{Rule: rule, allowance: firstAllowance}
		d.rules, d.enforced[rule] = append(d.rules, r), r
		if r.Class == nil {
			r.checks = []*Check{d.newCheck(rule, nil, nil)}
			continue
		}
		for _, o := range d.Objects {
			r.apply(d, o)
		}
	}
}

// Enforces reports whether a rule counts.
func (d *Draft) Enforces(rule *Rule) bool { return slices.Contains(d.rules, d.enforced[rule]) }

// apply gives an object its check, if the rule is about it.
func (r *enforced) apply(d *Draft, o *value.Object) {
	if r.Class != nil && o.Class.Is(r.Class) && (!r.once || len(r.checks) == 0) {
		d.trail = append(d.trail, func() { r.checks = r.checks[:len(r.checks)-1] })
		r.checks = append(r.checks, d.newCheck(r.Rule, o, (*eval.Env)(nil).With(r.Self, o)))
	}
}

// EndBlock settles the objects, and defers the rules that have become too dear. No check may be broken.
func (d *Draft) EndBlock() {
	d.Settled = len(d.Objects)
	for _, r := range d.rules {
		r.cost = max(r.cost-r.allowance, 0)
		if r.cost > savings*r.allowance && !r.deferred {
			r.deferred, r.cost = true, 0
			d.trail = append(d.trail, func() { r.deferred = false })
		}
	}
}

// Audit evaluates the deferred rules, and returns those that are broken.
func (d *Draft) Audit() (broken []*Rule) {
	for _, r := range d.rules {
		isBroken := func(c *Check) bool { return !c.retired && !d.meets(c) }
		if r.deferred && slices.ContainsFunc(r.checks, isBroken) {
			broken = append(broken, r.Rule)
		}
	}
	return broken
}

// meets evaluates a check and those of its elements, without a note of what they read.
func (d *Draft) meets(c *Check) bool {
	if c.Rule.ForAll == nil {
		return d.Eval(c.Rule.Body, c.Env) == value.True
	}
	source, ok := d.Eval(c.Rule.ForAll.Source, c.Env).(*value.Collection)
	excused := map[value.Value]bool{}
	for _, element := range c.elements {
		if element.retired {
			excused[element.Element] = true
		}
	}
	return ok && eval.EachBinding(c.Rule.ForAll.Vars, source.Elems, c.Env, func(env *eval.Env) bool {
		return excused[env.Value()] || d.Eval(c.Rule.ForAll.Body, env) == value.True
	})
}

// Resume has some rules checked after each edit again, and defers them less readily.
func (d *Draft) Resume(rules []*Rule) {
	for _, r := range d.rules {
		if !slices.Contains(rules, r.Rule) {
			continue
		}
		was := r.deferred
		d.trail = append(d.trail, func() { r.deferred = was })
		r.deferred, r.allowance = false, min(distrust*r.allowance, 1<<40)
		for _, c := range r.checks {
			d.outdate(c)
			for _, element := range c.elements {
				d.outdate(element)
			}
		}
		d.Update()
		r.cost = 0
	}
}
