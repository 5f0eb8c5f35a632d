package draft

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A rule that reads much of the snapshot for each object, as one about all siblings does, would make each edit
// as dear as validating the whole. Such a rule is watched less closely, and an Audit finds what that has missed.

// A vigilance says after which edits the checks of a rule are evaluated.
type vigilance int

const (
	exact    vigilance = iota // after each edit to what they have read
	nearby                    // after an edit at their object, or to what only a few have read
	deferred                  // never
)

// fewReaders is up to how many readers a cell tells of an edit even those that watch only nearby.
const fewReaders = 16

// A watch chooses the vigilance of a rule by its cost, which is in steps of the evaluator.
type watch struct {
	vigilance vigilance
	cost      int // of its recent evaluations
	dearest   int // of one evaluation
	allowance int // for each Update
	violated  int // the last block in which it was broken though the structure was whole
}

const (
	firstAllowance = 500
	// A rule may use up the allowance of so many updates at once.
	savings = 400
	// A rule is deferred only if it has not been violated for so many blocks, nor in the later half of all.
	quiet = 16
	// It is then enough that one check has taken the allowance of so many updates.
	dearCheck = 2
	// distrust is by how much the allowance of a rule grows when it has to be watched more closely.
	distrust = 8
)

func (d *Draft) setVigilance(r *enforced, v vigilance) {
	was := r.vigilance
	r.vigilance, r.cost, d.trail = v, 0, append(d.trail, func() { r.vigilance = was })
}

// EndBlock settles the objects, and watches less closely the rules that have become too dear. No check may be broken.
func (d *Draft) EndBlock() {
	d.Settled = len(d.Objects)
	for _, r := range d.rules {
		r.cost = max(r.cost-d.updates*r.allowance, 0)
		isDear, isQuiet := r.cost > savings*r.allowance, r.violated+max(quiet, d.blocks/2) < d.blocks
		switch {
		case r.vigilance != deferred && r.violated == 0 && r.dearest > savings*r.allowance: // There is no time to wait and see.
			d.setVigilance(r, deferred)
		case r.vigilance == exact && isDear:
			d.setVigilance(r, nearby)
		case r.vigilance != deferred && isQuiet && (isDear || r.dearest > dearCheck*r.allowance):
			d.setVigilance(r, deferred)
		}
	}
	d.blocks, d.updates, d.touched = d.blocks+1, 0, d.touched[:0]
}

// noteViolations notes the rules that are broken, unless that may be only because some object is not complete yet.
func (d *Draft) noteViolations() {
	d.updates++
	if len(d.broken) <= fewReaders && seq.All(d.broken, func(c *Check) bool { return c.Rule != nil }) {
		for _, c := range d.broken {
			c.rule.violated = d.blocks + 1
		}
	}
}

// alert puts the checks out of date that watch only nearby: those at an object, and at the targets of its single-valued references.
func (d *Draft) alert(o *value.Object) {
	alertAt := func(o *value.Object) {
		for _, c := range d.nodes[o].checks {
			if c.rule.vigilance == nearby {
				d.outdate(c)
			}
		}
	}
	alertAt(o)
	for _, f := range o.Class.Features {
		if f.Target() != nil && !f.Mult.Many() && len(o.Stored(f)) > 0 {
			alertAt(o.Stored(f)[0].(*value.Object))
		}
	}
}

// Audit evaluates the rules that are not watched exactly, and returns those that are broken.
func (d *Draft) Audit() (broken []*Rule) {
	for _, r := range d.rules {
		isBroken := func(c *Check) bool { return !c.retired && !d.meets(c) }
		if r.vigilance != exact && slices.ContainsFunc(r.checks, isBroken) {
			broken = append(broken, r.Rule)
		}
	}
	return broken
}

// meets evaluates a check and those of its elements, without a note of what they read.
func (d *Draft) meets(c *Check) bool {
	if c.Rule.ForAll == nil {
		return d.eval(c.Rule.Body, c.Env) == value.True
	}
	source, ok := d.eval(c.Rule.ForAll.Source, c.Env).(*value.Collection)
	excused := map[value.Value]bool{}
	for _, element := range c.elements {
		if element.retired {
			excused[element.Element] = true
		}
	}
	return ok && eval.EachBinding(c.Rule.ForAll.Vars, source.Elems, c.Env, func(env *eval.Env) bool {
		return excused[env.Value()] || d.eval(c.Rule.ForAll.Body, env) == value.True
	})
}

// Recheck evaluates all the checks of some rules, and defers none of them any longer. If closer is set, it watches each more closely than before.
func (d *Draft) Recheck(rules []*Rule, closer bool) {
	for _, r := range d.rules {
		if !slices.Contains(rules, r.Rule) {
			continue
		}
		if r.vigilance == deferred || closer {
			d.setVigilance(r, max(r.vigilance-1, exact))
			r.allowance = min(distrust*r.allowance, 1<<30)
		}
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
