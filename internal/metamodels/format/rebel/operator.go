package rebel

import (
	"fmt"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
)

func (c context) prefix(tree *rebelgen.PrefixContext) term {
	word := tree.GetOp().GetText()
	switch word {
	case "new":
		if !c.hasPast {
			c.report(source.Invalid, tree, "only a postcondition can read the new state")
			return term{}
		}
		c.isNew = true
		return c.expression(tree.Expression())
	case "initialized", "finalized":
		return c.stage(word, tree.Expression())
	}
	t := c.expression(tree.Expression())
	switch {
	case t.kind == broken:
	case word == "not" && t.kind == boolean:
		return single(boolean, "(not %s)", t.text)
	case word == "not":
		c.report(source.TypeMismatch, tree, "not takes a Boolean, and this is %s", t.sort).WithHint("it binds more tightly than other operators, so write not (a == b)")
	case t.kind == integer || t.kind == percentage || t.kind == money:
		t.text = "(- " + t.text + ")"
		return t
	default:
		c.report(source.TypeMismatch, tree, "%s cannot be negated", t.sort)
	}
	return term{}
}

func (c *context) binary(tree *rebelgen.BinaryContext) term {
	op := tree.GetOp().GetText()
	if connective, ok := map[string]string{"&&": "and", "||": "or", "->": "implies"}[op]; ok {
		a, b := c.expect(tree.Expression(0), sort{kind: boolean}), c.expect(tree.Expression(1), sort{kind: boolean})
		t := single(boolean, "(%s %s %s)", a.text, connective, b.text)
		if op == "&&" {
			t.ties = slices.Concat(a.ties, b.ties)
		}
		return t
	}
	if op == "in" {
		elements := c.members(tree.Expression(1))
		element := c.expect(tree.Expression(0), sort{kind: elements.element})
		t := single(boolean, "%s->includes(%s)", elements.text, element.text)
		t.ties = []tie{{element.input, elements.inputsRead}}
		return t
	}
	a, b := c.expression(tree.Expression(0)), c.expression(tree.Expression(1))
	if !slices.Contains([]string{"+", "-", "*", "/", "%"}, op) {
		return c.comparison(tree, op, a, b)
	}
	if a.kind == broken || b.kind == broken {
		return term{}
	}
	t := arithmetic(op, a, b)
	if a.kind == set || a.kind == mapping {
		t = c.combined(tree, op, a, b)
		t.input = nil
	}
	if t.kind == broken {
		c.mismatch(tree, op, a, b)
	}
	return t
}

func (c *context) mismatch(node antlr.ParserRuleContext, op string, a, b term) {
	c.report(source.TypeMismatch, node, "%s does not take %s and %s", op, a.sort, b.sort)
}

// comparison translates one. Amounts in different currencies are unequal, and neither is less than the other.
func (c *context) comparison(node antlr.ParserRuleContext, op string, a, b term) term {
	isEquation := op == "==" || op == "!="
	switch {
	case a.kind == broken || b.kind == broken:
		return term{}
	case !a.fits(b.sort) || a.kind == instance || !isEquation && !slices.Contains([]kind{integer, percentage, money, date}, a.kind):
		c.mismatch(node, op, a, b)
		return term{}
	case op == "!=":
		return single(boolean, "(not %s)", c.comparison(node, "==", a, b).text)
	case op == "==":
		op = "="
	}
	t := single(boolean, "(%s %s %s)", a.text, op, b.text)
	if c.hasCurrency(a.sort) {
		t.text = fmt.Sprintf("(%s = %s and %s)", a.currency, b.currency, t.text)
	}
	t.ties = tiesOf(a, b)
	return t
}

// arithmetic returns the zero term if the operator does not take the operands. As in Rebel, a sum has
// the currency of its left operand, an Integer that is added to Money counts cents, and no result has less than a cent.
func arithmetic(op string, a, b term) term {
	if op == "*" && (b.kind == money || a.kind == percentage && b.kind == integer) {
		a, b = b, a
	}
	plain, isSum := fmt.Sprintf("(%s %s %s)", a.text, op, b.text), op == "+" || op == "-"
	switch isNumber := a.kind == integer || a.kind == percentage; {
	case !isNumber && a.kind != money && a.kind != date:
		return term{}
	case a.kind == date && isSum && b.kind == integer:
		a.text = plain
	case a.kind == date && op == "-" && b.kind == date:
		return single(integer, "%s", plain)
	case a.kind == date:
		return term{}
	case isSum && a.kind == b.kind, op == "*" && b.kind == integer:
		a.text = plain
	case isSum && a.kind == money && b.kind == integer:
		a.text = fmt.Sprintf("(%s %s %s / 100)", a.text, op, b.text)
	case op == "*" && b.kind == percentage && isNumber:
		a.text = divided("/", plain, "100")
	case op == "*" && b.kind == percentage:
		a.text = "(" + plain + ".floor() / 100)"
	case isSum || b.kind != integer:
		return term{}
	case isNumber:
		a.text = divided(op, a.text, b.text)
	default:
		a.text = "(" + divided(op, cents(a.text), b.text) + " / 100)"
	}
	return a
}

func cents(amount string) string { return "(" + amount + " * 100).floor()" }

// divided returns the quotient or remainder of two integers as SMT-LIB has them, so that the remainder is never negative.
// The variables have names that Rebel cannot spell.
func divided(op, dividend, divisor string) string {
	result := "$rest"
	if op == "/" {
		result = "($a - $rest).div($b)"
	}
	return fmt.Sprintf("(let $a = %s, $b = %s, $rest = ($a.mod($b) + $b.abs()).mod($b) in %s)", dividend, divisor, result)
}
