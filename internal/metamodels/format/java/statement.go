package java

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A target is a statement that break or continue can name.
type target struct {
	labels      []string
	plain       bool // a break without a label ends it
	exit, again int  // the codes of its jumps; again is 0 unless it is a loop
}

func blockStatements(n *node) []*node {
	if n == nil {
		return nil
	}
	return seq.Filter(n.Parts, func(part *node) bool { return part.Kind != "token" && !part.IsExpression })
}

func (b *builder) statements(list []*node) {
	for _, n := range list {
		b.statement(n)
	}
}

// heading returns the text of a statement up to the parenthesis after its condition.
func heading(keyword string, cond *node) core.Origin {
	return core.Origin{At: cond.Pos, Text: keyword + " (" + cond.Source() + ")"}
}

func (b *builder) statement(n *node) {
	switch n.Kind {
	case "empty":
	case "block":
		scope := b.scope
		b.statements(blockStatements(n))
		b.scope = scope
	case "local":
		b.show(n.Pos, n.Source())
		b.declareLocals(n.First("variables"))
	case "evaluation":
		b.show(n.Pos, n.Source())
		b.evaluate(n.First("expression"))
	case "ifStatement":
		cond := n.First("expression")
		b.branch(heading("if", cond), b.condition(cond), func() { b.statement(n.Parts[4]) }, func() { b.statements(n.Parts[min(6, len(n.Parts)):]) })
	case "loop":
		b.breakable(n, true, func(t *target) { b.loop(n, t) })
	case "switchStatement":
		b.breakable(n, true, func(t *target) { b.switchStatement(n, t) })
	case "labelled":
		b.labels = append(b.labels, n.Text)
		if inner := n.Parts[2]; inner.Kind == "loop" || inner.Kind == "labelled" {
			b.statement(inner)
		} else {
			b.breakable(n, false, func(*target) { b.statement(inner) })
		}
	case "tryStatement":
		b.try(n)
	case "jump":
		b.jumpStatement(n)
	case "assertion":
		b.assertion(n)
	default:
		unsupported(n, "this statement")
	}
}

func (b *builder) declareLocals(group *node) {
	for _, n := range group.All("variable") {
		var x typed
		given := initializerOf(n)
		if group.Text == "var" && given != nil {
			x = b.expression(given)
		} else {
			t := b.typeOf(group.First("typeName"), n)
			if given != nil && assigns(given, n.Text) {
				unsupported(n, "assigning a variable inside its own initializer")
			}
			x = typed{t.zero(n.Pos), t}
			if given != nil {
				x = b.initial(given, t)
			}
		}
		v := b.variable(n.Text, x.t.lowered())
		b.assign(v, x.Expr)
		constant := given != nil && b.mayBeConstant(given) && b.declaresFinal(group)
		b.bind(n.Text, x.t, v)
		b.scope.constant, b.scope.ghost = constant, n.InJML
	}
}

// declaresFinal reports whether some local variables of the class have the modifier final.
func (b *builder) declaresFinal(group *node) bool {
	return b.class.syntax.Contains(func(n *node) bool { return slices.Contains(n.Parts, group) && (n.Has("final") || group.Has("final")) })
}

func (b *builder) assertion(n *node) {
	var cond core.Expr
	if x := n.First("expression"); n.InJML {
		cond = b.claim(x)
	} else {
		cond = b.condition(x)
	}
	if n.Text == "assert" {
		b.assert(cond, n, "assert", "%s is not true", strings.TrimSuffix(n.Source(), ";"))
	} else {
		b.emit(&core.Assume{Origin: origin(n.Pos), Cond: cond})
	}
}

func (b *builder) newJump() int {
	b.lastJump--
	return b.lastJump
}

// breakable lowers a statement that a break can end.
func (b *builder) breakable(n *node, plain bool, lower func(*target)) {
	t, scope := &target{labels: b.labels, plain: plain, exit: b.newJump()}, b.scope
	b.labels, b.targets = nil, append(b.targets, t)
	block, jumps := b.region(func() { lower(t) })
	b.scope, b.targets = scope, b.targets[:len(b.targets)-1]
	b.emit(block)
	b.arrive(t.exit, jumps, n.Pos)
	b.resume(jumps, n.Pos)
}

func (b *builder) jumpStatement(n *node) {
	b.show(n.Pos, strings.TrimSuffix(n.Source(), ";"))
	switch x := n.First("expression"); {
	case n.Text == "return" && (x == nil) == (b.result == nil):
		if x != nil {
			b.assign(b.result, b.convert(b.expression(x), b.method.returns, x).Expr)
		}
		b.leave(returning, n.Pos)
		return
	case n.Text == "throw" && x != nil:
		b.assign(b.jump, b.convert(b.expression(x), b.library["Throwable"], x).Expr)
		b.jumps[throwing], b.out = true, &core.Block{}
		return
	}
	label := n.First("id")
	for _, t := range slices.Backward(b.targets) {
		code := map[string]int{"break": t.exit, "continue": t.again}[n.Text]
		if code != 0 && (label == nil && t.plain || label != nil && slices.Contains(t.labels, label.Text)) {
			b.leave(code, n.Pos)
			return
		}
	}
	fail(source.Invalid, n, "this %s does not fit its place", n.Text)
}

// switchStatement runs each group that is selected, or that the one before falls into.
func (b *builder) switchStatement(n *node, t *target) {
	written := n.First("expression")
	x := b.keep(b.expression(written))
	if !x.t.integral() {
		unsupported(written, "a switch on "+x.t.name)
	}
	for _, group := range n.All("switchGroup") {
		if group.First("pattern") != nil || group.Text == "case" && group.Has("default") {
			unsupported(group, "a pattern")
		}
	}
	b.emit(&core.Assign{Origin: heading("switch", written), Var: b.variable("selector", types.Integer), Value: x.Expr})
	matches := func(labels []*node) core.Expr {
		return core.Join(library.Or, n.Pos, seq.Map(labels, func(label *node) core.Expr { return b.operate("==", x, b.expression(label), label).Expr })...)
	}
	labels := func(group *node) []*node { return group.All("expression") }
	noLabel := not(matches(seq.FlatMap(n.All("switchGroup"), labels)))
	entered := b.variable("entered", types.Boolean)
	b.assign(entered, core.Truth(false, n.Pos))
	for _, group := range n.All("switchGroup") {
		selected := noLabel
		if group.Text == "case" {
			selected = matches(labels(group))
		}
		b.assign(entered, or(entered.Use(n.Pos), selected))
		b.branch(origin(group.Pos), entered.Use(n.Pos), func() {
			b.statements(blockStatements(group))
			if group.Has("->") {
				b.leave(t.exit, group.Pos)
			}
		}, func() {})
	}
}

func (b *builder) try(n *node) {
	if resources := n.First("parenthesized"); resources != nil {
		unsupported(resources, "try with resources")
	}
	blocks := n.All("block")
	block, jumps := b.region(func() {
		b.emit(b.nested(func() { b.statement(blocks[0]) }))
		b.handle(n.All("handler"))
	})
	b.emit(block)
	if len(blocks) == 1 {
		b.resume(jumps, n.Pos)
		return
	}
	// The jump that is under way waits, and is lost if the finally block starts another.
	waiting := seq.Filter([]*core.Var{b.jump, b.result}, func(v *core.Var) bool { return v != nil })
	saved := seq.Map(waiting, func(v *core.Var) *core.Var { return b.variable("waiting", v.Type) })
	for i, v := range waiting {
		b.assign(saved[i], v.Use(n.Pos))
	}
	b.assign(b.jump, core.Integer(0, n.Pos))
	b.statement(blocks[1])
	for i, v := range waiting {
		b.assign(v, saved[i].Use(n.Pos))
	}
	b.resume(jumps, n.Pos)
}

// handle runs the first handler that takes the exception under way.
func (b *builder) handle(handlers []*node) {
	if len(handlers) == 0 {
		return
	}
	n := handlers[0]
	caught := seq.Map(n.All("typeName"), b.exceptionType)
	t := caught[0]
	if len(caught) > 1 {
		t = b.library["Throwable"]
	}
	b.emit(&core.Branch{Origin: origin(n.Pos), Cond: b.isAmong(b.jump.Use(n.Pos), caught...), Then: b.nested(func() {
		scope, v := b.scope, b.variable(n.First("id").Text, types.Integer)
		b.show(n.Pos, "catch ("+seq.Join(n.All("typeName"), " | ", (*node).Source)+" "+v.Name+")")
		b.assign(v, b.jump.Use(n.Pos))
		b.assign(b.jump, core.Integer(0, n.Pos))
		b.bind(v.Name, t, v)
		b.statement(n.First("block"))
		b.scope = scope
	}), Else: b.nested(func() { b.handle(handlers[1:]) })})
}

func (b *builder) exceptionType(n *node) *javaType {
	t := b.typeOf(n, nil)
	if t.code == 0 {
		fail(source.TypeMismatch, n, "%s is no exception", t.name)
	}
	return t
}
