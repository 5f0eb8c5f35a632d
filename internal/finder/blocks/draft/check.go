package draft

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Check is a rule for one object, or the structure of one object: its multiplicities, and its container.
type Check struct {
	Rule *Rule         // nil for the structure
	Self *value.Object // nil for a rule about no class
	// Element, unless nil, is the one element for which the rule's forAll is checked.
	Element *value.Object
	Env     *eval.Env

	rule     *enforced
	debt     int // how far it is from being met
	serial   int
	place    int // among the broken ones
	outdated bool
	retired  bool // it does not count, until that is taken back
	undone   bool // its creation has been taken back
	reads    []*cell

	elements []*Check // of its rule's forAll, in the order of the source
}

// A cell is something that an expression can read. It lists each check that has ever
// read it, so an Undo need not restore what a check depends on.
type cell struct {
	readers []*Check
	stamp   int // equal to that of the tracker while it lists the check that is being evaluated
}

// A tracker keeps the checks up to date.
type tracker struct {
	rules    []*enforced
	outdated []*Check
	broken   []*Check
	checks   int // how many have been made
	blocks   int // how many have ended
	updates  int // in the present block

	current *Check
	stamp   int
	trace   *[]value.Holder
}

// prune forgets the readers that are gone for good, and returns how many are left.
func (c *cell) prune() int {
	c.readers = slices.DeleteFunc(c.readers, func(reader *Check) bool { return reader.undone })
	return len(c.readers)
}

func (d *Draft) touch(c *cell) {
	d.effort += c.prune() / 16
	for _, reader := range c.readers {
		if len(c.readers) <= fewReaders || reader.rule.vigilance == exact {
			d.outdate(reader)
		}
	}
}

func (d *Draft) outdate(c *Check) {
	if !c.outdated && (c.Rule == nil || c.rule.vigilance != deferred) {
		c.outdated, d.outdated = true, append(d.outdated, c)
	}
}

// Read notes that an expression reads a feature, or with nil the container.
func (d *Draft) Read(o *value.Object, f *types.Feature) {
	if d.trace != nil && f != nil {
		*d.trace = append(*d.trace, value.Holder{Object: o, Feature: f})
	}
	if d.current == nil {
		return
	}
	cells := d.nodes[o].cells
	if f == nil {
		d.note(&cells[len(cells)-1])
	} else {
		d.note(&cells[o.Class.Index(f)])
	}
}

func (d *Draft) note(c *cell) {
	if d.current != nil && c.stamp != d.stamp && (len(c.readers) <= fewReaders || d.current.rule.vigilance == exact) {
		c.stamp, c.readers, d.current.reads = d.stamp, append(c.readers, d.current), append(d.current.reads, c)
	}
}

// Reads returns the features that the value of an expression depends on.
func (d *Draft) Reads(e core.Expr, env *eval.Env) (reads []value.Holder) {
	d.trace, d.changed = &reads, true
	d.eval(e, env)
	d.trace = nil
	return reads
}

// newCheck makes a check of a rule or, if that is nil, of the structure.
func (d *Draft) newCheck(r *enforced, self, element *value.Object, env *eval.Env) *Check {
	c := &Check{Self: self, Element: element, Env: env, rule: r, serial: d.checks}
	d.checks++
	var at *node
	if r != nil {
		c.Rule, at = r.Rule, d.nodes[cmp.Or(element, self)]
	}
	if at != nil {
		at.checks = append(at.checks, c)
	}
	d.trail = append(d.trail, func() {
		c.undone = true
		if at != nil {
			at.checks = at.checks[:len(at.checks)-1]
		}
	})
	d.outdate(c)
	return c
}

// Update evaluates the checks that are out of date.
func (d *Draft) Update() {
	for _, c := range d.broken {
		if len(d.outdated) > 0 && c.Rule != nil && c.rule.vigilance == nearby && len(d.broken) <= fewReaders { // Any edit may have mended it.
			d.outdate(c)
		}
	}
	for i := 0; i < len(d.outdated); i++ { // The list grows with the elements of a forAll.
		c := d.outdated[i]
		c.outdated = false
		switch {
		case c.undone || c.retired:
		case c.Rule == nil:
			d.setDebt(c, d.structuralDebt(c.Self))
		default:
			d.evaluate(c)
		}
	}
	if len(d.outdated) > 0 {
		d.noteViolations()
	}
	d.outdated = d.outdated[:0]
}

// expr returns what has to be true of a check that has a rule.
func (c *Check) expr() core.Expr {
	if c.Element != nil {
		return c.Rule.ForAll.Body
	}
	return c.Rule.Body
}

func (d *Draft) evaluate(c *Check) {
	d.current, d.changed = c, true // What the evaluator remembers would hide reads.
	d.stamp++
	for _, read := range c.reads {
		read.stamp = d.stamp
	}
	before, holds := d.evaluator.Steps(), false
	if source, ok := d.sourceToFollow(c); ok {
		holds = d.follow(c, source)
		before += len(source) - len(source)/16 // The evaluator counts each element, though it has not looked at them.
	} else {
		holds = d.eval(c.expr(), c.Env) == value.True
	}
	d.current = nil
	cost := d.evaluator.Steps() - before + len(c.reads)/16
	c.rule.cost, c.rule.dearest = c.rule.cost+cost, max(c.rule.dearest, cost)
	if holds {
		d.setDebt(c, 0)
	} else {
		d.setDebt(c, 1)
	}
}

// A forAll is checked element by element if it has manyElements, and its rule has at most fewChecks.
const manyElements, fewChecks = 12, 8

// sourceToFollow returns the source of a check's forAll, if that is checked element by element.
func (d *Draft) sourceToFollow(c *Check) (elems []value.Value, ok bool) {
	if c.Rule.ForAll == nil || c.Element != nil || len(c.elements) == 0 && len(c.rule.checks) > fewChecks {
		return nil, false
	}
	source, ok := d.eval(c.Rule.ForAll.Source, c.Env).(*value.Collection)
	if !ok {
		return nil, false
	}
	return source.Elems, len(c.elements) > 0 || len(source.Elems) >= manyElements
}

// follow gives a check one for each element of its source. It reports whether they are all objects.
func (d *Draft) follow(c *Check, source []value.Value) bool {
	start, end, old := 0, len(c.elements), c.elements
	for len(source) > 0 && start < end && source[0] == old[start].Element {
		source, start = source[1:], start+1
	}
	for len(source) > 0 && start < end && source[len(source)-1] == old[end-1].Element {
		source, end = source[:len(source)-1], end-1
	}
	gone, come := slices.Clone(old[start:end]), make([]*Check, len(source))
	for i, v := range source {
		element, ok := v.(*value.Object)
		if !ok {
			return false
		}
		come[i] = d.newCheck(c.rule, c.Self, element, c.Env.With(c.Rule.ForAll.Vars[0], element))
	}
	for _, element := range gone {
		d.Excuse(element)
	}
	c.elements = slices.Replace(old, start, end, come...)
	d.trail = append(d.trail, func() { c.elements = slices.Replace(c.elements, start, start+len(come), gone...) })
	return true
}

// Excuse makes a check count no longer.
func (d *Draft) Excuse(c *Check) {
	d.setDebt(c, 0)
	was := c.retired
	c.retired, d.trail = true, append(d.trail, func() { c.retired = was })
}

func (d *Draft) setDebt(c *Check, debt int) {
	if old := c.debt; old != debt {
		d.owe(c, debt)
		d.trail = append(d.trail, func() { d.owe(c, old) })
	}
}

func (d *Draft) owe(c *Check, debt int) {
	switch {
	case c.debt == 0:
		c.place, d.broken = len(d.broken), append(d.broken, c)
	case debt == 0:
		last := d.broken[len(d.broken)-1]
		d.broken[c.place], last.place = last, c.place
		d.broken = d.broken[:len(d.broken)-1]
	}
	c.debt = debt
}

// Broken returns the checks that were not met at the last Update. The list is void after the next.
func (d *Draft) Broken() []*Check { return d.broken }

// BrokenReaders returns those of them that have read a feature.
func (d *Draft) BrokenReaders(o *value.Object, f *types.Feature) []*Check {
	return seq.Filter(d.nodes[o].cells[o.Class.Index(f)].readers, func(c *Check) bool { return c.debt > 0 })
}

// Debt returns how many values the check lacks or has too many of, or 1 if its rule is not true.
func (c *Check) Debt() int { return c.debt }

// Checks returns how many checks have been made so far.
func (d *Draft) Checks() int { return d.checks }

// Debt adds up the debts of the first so many checks that were made.
func (d *Draft) Debt(checks int) (total int) {
	d.effort += len(d.broken) / 8
	for _, c := range d.broken {
		if c.serial < checks || c.Element != nil && d.nodes[c.Element].structure.serial < checks {
			total += c.debt
		}
	}
	return total
}
