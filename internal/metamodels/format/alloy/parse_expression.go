package alloy

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/alloygen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// maxDepth bounds the operators that are inside one another, which those in a row are too.
const maxDepth = 10_000

// The levels at which operators bind, from the loosest.
const (
	levelElse = iota // it ends an operand
	levelBinder
	levelOr
	levelIff
	levelImplies
	levelAnd
	levelNot
	levelComparison
	levelShift
	levelUnion
	levelTimes
	levelCount
	levelOverride
	levelIntersection
	levelArrow
	levelDomain
	levelRange
)

func infixLevel(op string) int {
	switch op {
	case "else":
		return levelElse
	case "||":
		return levelOr
	case "<=>":
		return levelIff
	case "=>":
		return levelImplies
	case "&&":
		return levelAnd
	case "<<", ">>", ">>>":
		return levelShift
	case "+", "-", "fun/add", "fun/sub":
		return levelUnion
	case "fun/mul", "fun/div", "fun/rem":
		return levelTimes
	case "++":
		return levelOverride
	case "&":
		return levelIntersection
	case "->":
		return levelArrow
	case "<:":
		return levelDomain
	case ":>":
		return levelRange
	}
	return levelComparison
}

// operandLevel returns the loosest level of an operator that the operand of a prefix can have.
func operandLevel(op string) int {
	switch op {
	case opQuantifier, opLet:
		return levelBinder
	case "!":
		return levelNot
	case "#", opSum:
		return levelCount
	}
	return levelShift
}

var symbols = map[string]string{"or": "||", "iff": "<=>", "implies": "=>", "and": "&&", "not": "!", "=<": "<=", "int": opSum}

func (b *builder) operator(token antlr.Token) *node {
	n := &node{op: token.GetText(), pos: b.input.Pos(token)}
	if symbol, ok := symbols[n.op]; ok {
		n.op = symbol
	}
	return n
}

// An item is an operand, or an operator that lacks its operands.
type item struct {
	*node
	prefix, negated bool
}

// A climber applies the precedence of operators to a row of items.
type climber struct {
	*builder
	items []item
}

func (b *builder) expression(c gen.IExpressionContext) *node {
	row, depth := &climber{builder: b}, b.depth
	for _, child := range c.GetChildren() {
		if operand, ok := child.(*gen.OperandContext); ok {
			row.addOperand(operand)
		} else {
			row.addInfix(child.(*gen.OperatorContext))
		}
	}
	b.depth = depth
	n := row.climb(levelBinder)
	if len(row.items) > 0 {
		fail(source.Syntax, row.items[0].pos, "this else follows no implies")
	}
	return n
}

// descend counts one more level. The expression that it is in takes that back.
func (b *builder) descend(at antlr.ParserRuleContext) {
	b.depth++
	if b.depth > maxDepth {
		fail(source.Limit, b.input.Pos(at.GetStart()), "operators are nested or chained beyond the limit of %d", maxDepth)
	}
}

func (c *climber) addInfix(op *gen.OperatorContext) {
	c.descend(op)
	next := item{node: c.operator(op.GetStop()), negated: op.NEGATED() != nil}
	if has(op, "->") {
		multiplicity := func(token antlr.TerminalNode) string {
			if token == nil || token.GetText() == "set" {
				return ""
			}
			return token.GetText()
		}
		next.op, next.left, next.right = "->", multiplicity(op.LEFT_MULTIPLICITY()), multiplicity(op.RIGHT_MULTIPLICITY())
	}
	c.items = append(c.items, next)
}

func (c *climber) addOperand(operand gen.IOperandContext) {
	for ; operand.Unary() == nil; operand = operand.Operand() {
		c.descend(operand)
		n := c.operator(operand.GetStart())
		if operand.QUANTIFIER() != nil {
			n.op, n.text = opQuantifier, n.op
		}
		n.declarations = c.declarations(operand.AllDeclaration())
		if operand.Block() != nil {
			n.args = []*node{c.block(operand.Block())}
			c.items = append(c.items, item{node: n})
			return
		}
		c.items = append(c.items, item{node: n, prefix: true})
	}
	n, depth := c.unary(operand.Unary()), c.depth
	for _, suffix := range operand.AllSuffix() {
		c.descend(suffix)
		at := c.input.Pos(suffix.GetStart())
		if suffix.Unary() != nil {
			n = &node{op: ".", pos: at, args: []*node{n, c.unary(suffix.Unary())}}
			continue
		}
		for _, argument := range suffix.Arguments().AllExpression() {
			c.descend(argument)
			n = &node{op: ".", pos: at, args: []*node{c.expression(argument), n}}
		}
	}
	c.items, c.depth = append(c.items, item{node: n}), depth
}

func (c *climber) next() item {
	first := c.items[0]
	c.items = c.items[1:]
	return first
}

// climb applies the operators from some level on.
func (c *climber) climb(least int) *node {
	first := c.next()
	left := first.node
	if first.prefix {
		left = c.applied(left, c.climb(operandLevel(left.op)))
	}
	for len(c.items) > 0 && infixLevel(c.items[0].op) >= least {
		op := c.next()
		level := infixLevel(op.op)
		if op.op != "=>" && op.op != "->" { // These group to the right.
			level++
		}
		op.args = []*node{left, c.climb(level)}
		if op.op == "=>" && len(c.items) > 0 && c.items[0].op == "else" {
			c.next()
			op.op, op.args = opIf, append(op.args, c.climb(level))
		}
		if op.op == "in" {
			op.args[1] = asBound(op.args[1])
		}
		left = op.node
		if op.negated {
			left = &node{op: "!", pos: op.pos, args: []*node{left}}
		}
	}
	return left
}

func (b *builder) applied(prefix, operand *node) *node {
	prefix.args = []*node{operand}
	switch prefix.op {
	case "set":
		prefix.op, prefix.text = opMultiplicity, "set"
	case "seq":
		b.open("util/sequniv", "seq", prefix.pos)
		indices := nameNode(decl.Name{Text: "seq/Int", Pos: prefix.pos})
		prefix.op, prefix.left, prefix.right, prefix.args = "->", "seq", "lone", []*node{indices, operand}
	}
	return prefix
}

// asBound reads the one, lone or some at the start of an expression as a multiplicity.
func asBound(n *node) *node {
	if n.op == "one" || n.op == "lone" || n.op == "some" {
		n.op, n.text = opMultiplicity, n.op
	}
	return n
}

func nameNode(name decl.Name) *node { return &node{op: opName, text: name.Text, pos: name.Pos} }

func (b *builder) unary(c gen.IUnaryContext) *node {
	at := b.input.Pos(c.GetStart())
	switch {
	case c.NAME() != nil:
		n := nameNode(b.word(c.NAME()))
		if c.GetChildCount() > 1 {
			n.text = "@" + n.text
		}
		return n
	case c.Unary() != nil:
		b.descend(c)
		return &node{op: c.GetStart().GetText(), pos: at, args: []*node{b.unary(c.Unary())}}
	case c.NEGATIVE() != nil:
		return &node{op: opNumber, pos: at, number: -b.number(c.NUMBER())}
	case c.NUMBER() != nil:
		return &node{op: opNumber, pos: at, number: b.number(c.NUMBER())}
	case c.STRING() != nil:
		return &node{op: opString, pos: at, text: c.GetText()}
	case c.COMPREHENSION() == nil:
		return b.expressionOrBlock(c.Expression(), c.Block())
	}
	n := &node{op: opComprehension, pos: at, declarations: b.declarations(c.AllDeclaration()), args: []*node{{op: "&&", pos: at}}}
	if c.Expression() != nil || c.Block() != nil {
		n.args[0] = b.expressionOrBlock(c.Expression(), c.Block())
	}
	return n
}

func (b *builder) expressionOrBlock(expression gen.IExpressionContext, block gen.IBlockContext) *node {
	if block != nil {
		return b.block(block)
	}
	return b.expression(expression)
}

// block returns the one expression in some braces, or else the conjunction of all.
func (b *builder) block(c gen.IBlockContext) *node {
	all := seq.Map(c.AllExpression(), b.expression)
	if len(all) == 1 {
		return all[0]
	}
	return &node{op: "&&", pos: b.input.Pos(c.GetStart()), args: all}
}
