package java

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A check assumes the static invariants, so the initial values have to meet them. No initializer that is accepted has an
// effect or reads a variable of another class, so it makes no difference when a class is first used.

// An initialization is a step that gives static fields their first values, and asserts what they have to meet.
type initialization struct {
	*core.Step
	// only, unless nil, is the field whose being not null the step shows. A check that never reads it does not rely on that.
	only *field
}

// initializations returns a step for the static invariants of each class, and one for each static field that is not nullable.
func (l *lowering) initializations() (all []initialization) {
	for _, c := range l.classes {
		if invariants := c.invariantsThatAre(true); len(invariants) > 0 && c.broken == nil {
			all = append(all, initialization{Step: l.initialStep(c, func(b *builder) {
				for _, n := range invariants {
					b.assert(b.invariantOf(c, n), n, "invariant", "%s is not true of the initial values", clauseText(n))
				}
			})})
		}
		for _, f := range c.fields {
			if f.static && f.neverNull() && !isText(initializerOf(f.syntax)) {
				all = append(all, initialization{only: f, Step: l.initialStep(c, func(b *builder) {
					b.assert(b.fieldIsSet(f), f.syntax, "non_null", "the initial value of %s is or holds null, but is not nullable", f.name)
				})})
			}
		}
	}
	return all
}

// reliedOn returns the initializations that the check of a step assumes to be right.
func (l *lowering) reliedOn(s *core.Step, all []initialization) (steps []*core.Step) {
	if len(all) == 0 || core.Runnable(s) != nil {
		return nil
	}
	read := core.FeaturesRead(append(core.ExprsOf(s), core.Closed(l.model.Invariants)...)...)
	for _, each := range all {
		if each.only == nil || slices.Contains(read, each.only.feature) {
			steps = append(steps, each.Step)
		}
	}
	return steps
}

// initialStep returns the step that runs the initializers on which some assertions depend, and then those.
func (l *lowering) initialStep(c *class, assertions func(*builder)) *core.Step {
	m := &method{name: "static", owner: c, static: true, returns: voidType}
	s := &core.Step{Name: m.String(), Pos: m.place().Pos, Body: &core.Block{}}
	s.Err = source.Attempt(func() {
		b := l.newBuilder(c, m)
		b.begin(s)
		holder := b.allocate(l.statics, m.place()).Expr
		last := b.nested(func() { assertions(b) })
		fields := seq.Filter(l.storedFields(), func(f *field) bool { return f.static })
		blocks := map[*field]*core.Block{}
		for needed, i := staticsRead(last, fields), 0; i < len(needed); i++ {
			blocks[needed[i]] = b.initializer(needed[i], holder)
			for _, other := range staticsRead(blocks[needed[i]], fields) {
				if other.owner != needed[i].owner {
					unsupported(needed[i].syntax, "an initial value that depends on when the class "+needed[i].owner.name+" is first used")
				}
				needed = seq.AppendNew(needed, other)
			}
		}
		fields = seq.Filter(fields, func(f *field) bool { return blocks[f] != nil })
		for _, f := range fields {
			b.write(holder, f, f.t.zero(s.Pos))
		}
		for _, f := range fields {
			b.emit(blocks[f])
			b.assert(b.jumpIs(0, s.Pos), f.syntax, "signals_only", "the initializer of %s throws", f.name)
		}
		b.emit(last)
	})
	l.finish()
	return s
}

func (b *builder) initializer(f *field, holder core.Expr) *core.Block {
	class := b.class
	defer func() { b.class = class }()
	b.class = f.owner
	return b.nested(func() {
		b.show(f.syntax.Pos, f.syntax.Source())
		if n := initializerOf(f.syntax); n != nil {
			b.write(holder, f, b.initial(n, f.t).Expr)
		}
	})
}

// staticsRead returns those of some fields that a block reads.
func staticsRead(block *core.Block, fields []*field) []*field {
	var read []*types.Feature
	core.WalkStmt(block, func(s core.Stmt) { read = append(read, core.FeaturesRead(core.Operands(s)...)...) })
	return seq.Filter(fields, func(f *field) bool { return slices.Contains(read, f.feature) })
}

// checkInitialization fails for a class whose first use could run code with an effect: its own, that of an ancestor,
// or that of a class whose field an initializer reads (JLS 12.4.1).
func (b *builder) checkInitialization(first *class) {
	used := []*class{first}
	for i := 0; i < len(used); i++ {
		for _, c := range used[i].ancestors {
			if c == used[i] || !c.isInterface() || slices.ContainsFunc(c.methods, func(m *method) bool { return m.body() != nil }) {
				used = seq.AppendNew(used, b.inside(c).checkInitializers()...)
			}
		}
	}
}

// checkInitializers fails unless the static initializers of the class are free of effects. It returns the classes whose fields they read.
func (b *builder) checkInitializers() (read []*class) {
	for _, member := range b.class.syntax.All("member") {
		if member.First("initializer") != nil && member.Has("static") {
			unsupported(member, "a static initializer")
		}
	}
	for _, f := range b.class.fields {
		if !f.static || f.constant {
			continue
		}
		initializerOf(f.syntax).Contains(func(n *node) bool {
			if b.mayAct(n) {
				unsupported(f.syntax, "a static field whose initializer may have an effect")
			}
			if other := b.staticField(n); other != nil && !other.constant {
				read = append(read, other.owner)
			}
			return false
		})
	}
	return read
}

// staticField returns the field that a part of a static initializer names, or nil.
func (b *builder) staticField(n *node) *field {
	switch {
	case n.Kind == "word":
		return b.class.visibleField(n.Text)
	case n.Kind == "select" && b.className(n.Parts[0]) != nil:
		return b.className(n.Parts[0]).field(n.Text)
	}
	return nil
}

// isLength reports whether a part of a static initializer is a constant that is not negative, or a field that starts as a literal.
func (b *builder) isLength(n *node) bool {
	if f := b.staticField(n); f != nil && !f.constant && f.owner == b.class && initializerOf(f.syntax) != nil {
		n = initializerOf(f.syntax)
	}
	if !b.mayBeConstant(n) {
		return false
	}
	inner := b.newBuilder(b.class, nil)
	inner.pure = true
	length := known(inner.expression(n).Expr)
	return length != nil && length.Sign() >= 0
}

// mayAct reports whether a part of an initializer assigns, may run code of the program, or may throw.
func (b *builder) mayAct(n *node) bool {
	switch n.Kind {
	case "creation":
		name := n.First("name")
		runsCode := n.First("arguments") != nil && (n.First("braced") != nil || name != nil && b.named[lastName(name)] != nil)
		return runsCode || !seq.All(n.All("expression"), b.isLength)
	case "index", "switchExpression":
		return true
	case "select": // Only a member of a class is sure to have no null before it.
		return b.named[n.Parts[0].Source()] == nil && !slices.ContainsFunc([]string{"Integer", "Long", "Short", "Byte", "Character"}, func(name string) bool {
			return b.isLibrary(n.Parts[0], name)
		})
	case "cast":
		return b.typeOf(n.Parts[1], nil).reference()
	case "binary":
		return (n.Text == "/" || n.Text == "%") && (n.Parts[1].Kind != "literal" || n.Parts[1].Text[0] == '0')
	case "invoke":
		return !b.isLibrary(n.Parts[0], "Math")
	}
	return hasEffect(n)
}
