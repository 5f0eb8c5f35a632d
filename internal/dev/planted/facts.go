package planted

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An observer evaluates expressions on the snapshot, and keeps the first error.
type observer struct {
	reader    *check.Reader
	evaluator *eval.Evaluator
	err       error
}

func newObserver(model, snapshot string) (*observer, error) {
	m, err := generate.Load(model, types.OCL)
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, model)
	}
	s, err := yaml.ReadSnapshot("snapshot.yaml", []byte(snapshot), yaml.YAML, m)
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, snapshot)
	}
	return &observer{reader: check.NewReader(m, s), evaluator: eval.New(context.Background(), s)}, nil
}

// A probe is an expression about the variable x. Its value holds no object, and does not depend on the names of objects.
type probe string

// at returns the value that a probe has for an object which is seen as an instance of c, written in OCL.
func (o *observer) at(p probe, c *class, x *object) string {
	text := fmt.Sprintf("let x : %s = %s in %s", c.name, x.name, p)
	e, err := generate.Read(o.reader, types.OCL, text)
	if err != nil {
		o.err = cmp.Or(o.err, fmt.Errorf("%s: %w", text, err))
		return "invalid"
	}
	return o.evaluator.Eval(e, nil).String()
}

// is returns the condition that the probe has a value. It is never null or invalid.
func (p probe) is(v string) string {
	if v == "invalid" {
		return fmt.Sprintf("(%s).oclIsInvalid()", p)
	}
	return fmt.Sprintf("(not (%s).oclIsInvalid() and (%s) = %s)", p, p, v)
}

// whole returns the probe that sees all that a path leads to.
func whole(p path) probe {
	switch {
	case p.target == nil:
		return probe("x." + p.name)
	case p.many:
		return probe("x." + p.name + "->collect(key)")
	}
	return probe("x." + p.name + ".key")
}

func (b *builder) probe(c *class) probe {
	p := generate.Pick(b.Rand, c.allPaths()...)
	x := probe("x." + p.name)
	switch {
	case len(c.instances) > few || p.target != nil && len(p.target.instances) > few:
		if p.target == nil {
			return x
		}
		return x + "->isEmpty()"
	case c == b.node() && b.oneIn(4):
		return generate.Pick[probe](b.Rand, "x.depth()", "x.name.size()", "x.kids->closure(kids)->size()")
	case p.target == nil && p.many:
		return x + generate.Pick[probe](b.Rand, "", "->count(null)", "->excluding(null)->sum()", "->size()")
	case p.target == nil || b.oneIn(3):
		return whole(p)
	case p.ordered && b.oneIn(2):
		return x + generate.Pick[probe](b.Rand, "->first().key", "->last().key", "->at(2).key")
	case p.many:
		return x + generate.Pick[probe](b.Rand, "->size()", "->isUnique(key)", "->select(y | y.key > x.key)->size()", "->forAll(y | y.key <> 1)")
	}
	return probe(strings.Replace(string(whole(generate.Pick(b.Rand, p.target.allPaths()...))), "x", string(x), 1))
}

func (b *builder) addInvariant(c *class, aboutX string) string {
	name := b.name("i")
	c.invariants = append(c.invariants, fmt.Sprintf("%s: %q", name, "let x = self in "+aboutX))
	return c.name + "::" + name
}

// addInvariants demands of some probes that they have no other values than in the snapshot.
func (b *builder) addInvariants(o *observer) {
	for _, c := range b.classes {
		if len(c.instances) == 0 {
			continue
		}
		if b.Pinned {
			b.pin(o, c)
		} else if b.oneIn(2) || len(b.classes) < few {
			p := b.probe(c)
			options := seq.Map(c.instances, func(x *object) string { return p.is(o.at(p, c, x)) })
			slices.Sort(options)
			options = slices.Compact(options)
			if len(options) <= few {
				b.addInvariant(c, strings.Join(options, " or "))
			}
		}
	}
}

// pin demands that each instance of c has the key of one in the snapshot, and its values for the paths of c.
func (b *builder) pin(o *observer, c *class) {
	if c.super == nil {
		b.addInvariant(b.root(), c.name+".allInstances()->isUnique(key)")
	}
	var options []string
	for _, x := range c.instances {
		facts := []string{"x.key = " + o.at("x.key", c, x)}
		for _, p := range c.paths {
			facts = append(facts, whole(p).is(o.at(whole(p), c, x)))
		}
		options = append(options, All(facts))
	}
	b.addInvariant(c, strings.Join(options, " or "))
}

// conditions asks for objects like some of the snapshot, and for as many of a kind as it has.
func (b *builder) conditions(o *observer) []string {
	conditions := []string{"Node.allInstances()->isUnique(key)"}
	for range 3 {
		c := b.populated(b.classes)
		x, p, q := generate.Pick(b.Rand, c.instances...), b.probe(c), b.probe(c)
		like := p.is(o.at(p, c, x)) + " and " + q.is(o.at(q, c, x))
		condition := fmt.Sprintf("%s.allInstances()->exists(x | %s)", c.name, like)
		if b.oneIn(3) {
			count := probe(fmt.Sprintf("%s.allInstances()->select(x | %s)->size()", c.name, like))
			condition = fmt.Sprintf("%s = %s", count, o.at(count, c, x))
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

// addBrokenInvariant forbids a value that a probe has in the snapshot, and returns the name of that invariant.
func (b *builder) addBrokenInvariant(o *observer) string {
	c := b.populated(b.classes)
	p := b.probe(c)
	return b.addInvariant(c, "not "+p.is(o.at(p, c, generate.Pick(b.Rand, c.instances...))))
}
