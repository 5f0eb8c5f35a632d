package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/alloygen"
)

// program reads a paragraph of DynAlloy.
func (b *builder) program(p gen.IParagraphContext) *programSyntax {
	if c := p.Action_(); c != nil {
		return &programSyntax{name: b.word(c.NAME()), parameters: b.parameterList(c.Parameters()), pre: b.block(c.Block(0)), post: b.block(c.Block(1))}
	}
	if c := p.Correctness(); c != nil {
		return &programSyntax{
			name: b.word(c.NAME()), parameters: b.parameterList(c.Parameters()),
			pre: b.block(c.Block(0)), body: b.body(c.Body()), post: b.block(c.Block(1)),
		}
	}
	c := p.Program()
	program, lists := &programSyntax{name: b.word(c.NAME()), body: b.body(c.Body())}, c.AllParameters()
	if last := len(lists) - 1; c.LOCALS() != nil {
		program.locals, lists = b.parameterList(lists[last]), lists[:last]
	}
	program.parameters = seq.FlatMap(lists, b.parameterList)
	return program
}

func (b *builder) body(c gen.IBodyContext) *node {
	steps := c.Sequence().AllStep()
	if i := slices.IndexFunc(steps, func(s gen.IStepContext) bool { return len(s.AllIterated()) > 1 }); i >= 0 && len(steps) > 1 {
		fail(source.Ambiguous, b.input.Node(steps[i]), "a choice inside a sequence needs parentheses, to say which of + and ; comes first")
	}
	return &node{op: opSequence, pos: b.input.Pos(c.GetStart()), args: seq.Map(steps, b.step)}
}

func (b *builder) step(c gen.IStepContext) *node {
	at := b.input.Pos(c.GetStart())
	if c.TARGET() == nil {
		return &node{op: opChoice, pos: at, args: seq.Map(c.AllIterated(), b.iterated)}
	}
	target, value := b.word(c.TARGET()), b.expression(c.Expression())
	if c.NAME() == nil {
		return &node{op: opAssign, pos: at, text: target.Text, args: []*node{value}}
	}
	// x.f := e chooses a new x whose f is e. The checker adds that its other fields stay.
	next := &node{op: opName, pos: at, text: target.Text + "'"}
	field := &node{op: ".", pos: at, args: []*node{next, nameNode(b.word(c.NAME()))}}
	return &node{op: opChoose, pos: at, text: target.Text, args: []*node{{op: "=", pos: at, args: []*node{field, value}}}}
}

func (b *builder) iterated(c gen.IIteratedContext) *node {
	n := b.statement(c.Statement())
	if has(c, "*") {
		return &node{op: opRepeat, pos: b.input.Pos(c.GetStop()), args: []*node{n}}
	}
	return n
}

func (b *builder) statement(c gen.IStatementContext) *node {
	n := &node{op: opSkip, pos: b.input.Pos(c.GetStart())}
	if c.Expression() != nil {
		n.op, n.args = opAssume, []*node{b.expression(c.Expression())}
	}
	n.args = append(n.args, seq.Map(c.AllBody(), b.body)...)
	switch {
	case c.NAME() != nil:
		n.op, n.text, n.args = opInvoke, b.word(c.NAME()).Text, seq.Map(c.Arguments().AllExpression(), b.expression)
	case c.IF() != nil:
		n.op = opIf
	case c.WHILE() != nil:
		n.op = opWhile
	case c.REPEAT() != nil:
		n.op = opRepeat
	case c.Body(0) != nil:
		return n.args[0]
	}
	return n
}
