package java

import (
	"math/big"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// loop lowers any loop to one that runs while no jump is under way. A false condition is a break.
func (b *builder) loop(n *node, t *target) {
	t.again = b.newJump()
	b.statements(blockStatements(n.First("loopStart")))
	test, next, body := b.parts(n, t)
	var invariants, measures []*node
	for _, clause := range n.All("loopClause") {
		switch {
		case len(clause.All("expression")) > 1, strings.HasPrefix(clause.Text, "loop_") && !strings.HasPrefix(clause.Text, "loop_invariant"):
			unsupported(clause, "the clause "+clauseText(clause))
		case strings.HasPrefix(clause.Text, "decreas"):
			measures = append(measures, clause)
		default:
			invariants = append(invariants, clause)
		}
	}
	maintain := func() {
		for _, clause := range invariants {
			b.assert(b.claim(clause.First("expression")), clause, "maintaining", "%s is not true", clauseText(clause))
		}
	}
	round := func() {
		before := seq.Map(measures, func(clause *node) core.Expr { return b.keep(b.measure(clause, true)).Expr })
		test()
		for i, clause := range measures {
			b.assert(with(library.GreaterOrEqual, before[i], new(big.Int)), clause, "decreases", "%s is negative at the start of a round", clauseText(clause))
		}
		block, jumps := b.region(func() { b.statement(body) })
		b.emit(block)
		b.arrive(t.again, jumps, n.Pos)
		b.resume(jumps, n.Pos)
		next()
		maintain()
		for i, clause := range measures {
			b.assert(core.Apply(library.Less, b.measure(clause, false).Expr, before[i]), clause, "decreases", "%s does not get less in a round", clauseText(clause))
		}
	}
	maintain()
	if changed, ok := b.summarisable(n); ok && len(invariants) > 0 {
		if len(measures) == 0 {
			b.summarise(n, changed, invariants, func() { b.progress(n, round) })
		} else {
			b.summarise(n, changed, invariants, round)
		}
		return
	}
	b.emit(&core.While{Origin: origin(n.Pos), Cond: b.jumpIs(0, n.Pos), Body: b.nested(round)})
}

// measure returns the value of a decreases clause. If it is lenient, one that is undefined counts as negative.
func (b *builder) measure(clause *node, lenient bool) (x typed) {
	b.specified(func() { x = b.convert(b.expression(clause.First("expression")), bigintType, clause) })
	if lenient {
		x.Expr = core.OrElse(x.Expr, value.Int(-1))
	}
	return x
}

// progress runs a round of a loop that has no decreases clause, and asserts that the loop is nearer to its end. The
// variables have finitely many values, so any function of them will do that gets less in each round but the last.
func (b *builder) progress(n *node, round func()) {
	cond := n.First("expression")
	distance, goesOn := core.Integer(0, n.Pos), core.Truth(true, n.Pos)
	if cond != nil {
		probe := *b // A part that cannot be an expression leaves the builder as it was.
		probe.specification = true
		for _, gap := range probe.gaps(cond, true) {
			distance = core.Apply(library.Add, distance, core.OrElse(gap, value.Int(0)))
		}
		probe.specification, probe.pure = false, true
		_ = source.Attempt(func() { goesOn = core.OrElse(probe.condition(cond), value.True) }) // Without it, the last round has to count too.
	}
	before := b.keep(typed{distance, bigintType}).Expr
	round()
	b.assert(implies(goesOn, core.Apply(library.Less, distance, before)), n, "decreases", "the loop is not seen to end")
}

// gaps returns how far each comparison in a condition is from having the other truth value. Those of elements are left out.
func (b *builder) gaps(n *node, truth bool) (all []core.Expr) {
	_, orders := comparisons[n.Text]
	switch {
	case n.Kind == "prefix" && n.Text == "!":
		return b.gaps(n.Parts[0], !truth)
	case n.Kind != "binary":
	case slices.Contains([]string{"&&", "||", "&", "|"}, n.Text):
		return append(b.gaps(n.Parts[0], truth), b.gaps(n.Parts[1], truth)...)
	case (orders || n.Text == "==" || n.Text == "!=") && !n.Contains(func(part *node) bool { return part.Kind == "index" }):
		_ = source.Attempt(func() { // What is no number has no gap.
			gap := b.arithmetic("-", b.expression(n.Parts[0]), b.expression(n.Parts[1]), n).Expr
			switch {
			case !orders:
				gap = core.Apply(library.Abs, gap)
			case (n.Text[0] == '<') == truth:
				gap = core.Apply(library.Subtract, core.Integer(0, n.Pos), gap)
			}
			all = []core.Expr{gap}
		})
	}
	return all
}

// parts returns what a loop does before and after its body in each round, and the body.
func (b *builder) parts(n *node, t *target) (test, next func(), body *node) {
	cond, at := n.First("expression"), n.Pos
	leaveUnless := func(shown core.Origin, goOn core.Expr) {
		rest := &core.Block{}
		b.emit(&core.Branch{Origin: shown, Cond: goOn, Then: rest, Else: b.nested(func() { b.leave(t.exit, at) })})
		b.out = rest
	}
	test = func() {
		if cond != nil {
			leaveUnless(heading("while", cond), b.condition(cond))
		}
	}
	body = n.Parts[len(n.Parts)-1]
	each := n.First("parameter")
	switch {
	case n.Has("do"):
		return func() {}, test, n.Parts[len(n.Parts)-6]
	case each == nil:
		return test, func() { b.statements(blockStatements(n.First("update"))) }, body
	}
	array := b.keep(b.expression(cond))
	if array.t.elem == nil {
		unsupported(cond, "a loop over "+array.t.name)
	}
	b.dereference(array, cond)
	elem := array.t.elem
	if each.First("typeName").Text != "var" {
		elem = b.typeOf(each.First("typeName"), each)
	}
	index, v := b.variable("index", types.Integer), b.variable(each.First("id").Text, elem.lowered())
	b.assign(index, core.Integer(0, at))
	b.assign(v, elem.zero(at))
	b.bind(v.Name, elem, v)
	return func() {
		leaveUnless(core.Origin{At: each.Pos, Text: "for (" + each.Source() + " : " + cond.Source() + ")"}, core.Apply(library.Less, index.Use(at), core.Apply(library.Size, b.elements(array))))
		b.assign(index, plus(index.Use(at), 1))
		b.assign(v, b.convert(typed{core.Apply(library.At, b.elements(array), index.Use(at)), array.t.elem}, elem, each).Expr)
	}, func() {}, body
}

// summarisable returns the variables that a loop may assign, and whether they are primitive and all that it changes.
func (b *builder) summarisable(n *node) (changed []*local, ok bool) {
	if !b.inductive || n.First("parameter") != nil || b.mayWrite(n, map[*method]bool{}) {
		return nil, false
	}
	for l := b.scope; l != nil; l = l.outer {
		if assigns(n, l.name) {
			if l.t.bits == 0 && l.t != booleanType {
				return nil, false
			}
			changed = append(changed, l)
		}
	}
	return changed, true
}

// mayWrite reports whether some code may change the heap. It goes by names, so it errs only towards yes.
func (p *Program) mayWrite(code *node, seen map[*method]bool) bool {
	return code.Contains(func(n *node) bool {
		switch {
		case changes(n):
			return n.Parts[0].Kind != "word" || slices.ContainsFunc(p.storedFields(), func(f *field) bool { return f.name == n.Parts[0].Text })
		case n.Kind == "creation":
			isException := false
			_ = source.Attempt(func() { isException = p.createdType(n).code > 0 }) // The error is reported where the code is lowered.
			return !isException
		case n.Kind == "arrayLiteral", n.Kind == "invoke" && n.Text == "clone":
			return true
		case n.Kind == "call" || n.Kind == "invoke":
			return slices.ContainsFunc(p.methods(), func(m *method) bool {
				if m.name != n.Text || seen[m] {
					return false
				}
				seen[m] = true
				return p.mayWrite(m.body(), seen)
			})
		}
		return false
	})
}

// summarise replaces a loop by the step of an induction: one round from any values that meet the invariants.
// A round that ends without a jump has shown the invariants again, so it need not be followed.
func (b *builder) summarise(n *node, changed []*local, invariants []*node, round func()) {
	b.summarised[b.step] = true
	assume := func(cond core.Expr) { b.emit(&core.Assume{Origin: origin(n.Pos), Cond: cond}) }
	pick := func(t *javaType) core.Expr {
		v := b.variable("any", t.lowered())
		b.emit(&core.Pick{Origin: origin(n.Pos), Var: v})
		assume(not(isNull(v.Use(n.Pos))))
		if t.bits > 0 {
			assume(inRange(v.Use(n.Pos), t))
		}
		return v.Use(n.Pos)
	}
	for _, l := range changed {
		if l.t == longType { // A Pick has fewer bits.
			high := with(library.Multiply, pick(intType), power(32))
			b.assign(l.v, compute(library.Add, high, with(library.Add, pick(intType), power(31))))
		} else {
			b.assign(l.v, pick(l.t))
		}
	}
	for _, clause := range invariants {
		assume(b.claim(clause.First("expression")))
	}
	round()
	assume(core.Truth(false, n.Pos))
}
