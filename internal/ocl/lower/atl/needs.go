package atl

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The functions of this file build the Needs of a Problem. Each gives nil for an operand that is nil.

// Numeral returns an Integer as it is written.
func Numeral(n int) ast.Expr { return &ast.Literal{Kind: ast.Integer, Text: strconv.Itoa(n)} }

// Calling returns a call of an operation.
func Calling(receiver ast.Expr, name string, args ...ast.Expr) ast.Expr {
	if receiver == nil {
		return nil
	}
	arrow := slices.Contains([]string{"size", "notEmpty", "isEmpty", "excludes"}, name)
	return &ast.Member{Source: receiver, Arrow: arrow, Path: ast.Path{name}, Called: true, Args: args}
}

// Comparing returns an infix operator with its operands.
func Comparing(left ast.Expr, operator string, right ast.Expr) ast.Expr {
	if left == nil || right == nil {
		return nil
	}
	return &ast.Operator{Name: operator, Operands: []ast.Expr{left, right}}
}

// Negation returns the opposite of a condition.
func Negation(e ast.Expr) ast.Expr {
	if e == nil {
		return nil
	}
	return &ast.Operator{Name: "not", Operands: []ast.Expr{e}}
}

// Between returns that x is at least least and at most most. One of the two may be nil.
func Between(least, x, most ast.Expr) ast.Expr {
	above, below := Comparing(x, ">=", least), Comparing(x, "<=", most)
	switch {
	case least == nil:
		return below
	case most == nil:
		return above
	}
	return Comparing(above, "and", below)
}

// Among returns that x is an instance of the classes of wanted, and not of those of unwanted. It is nil if unwanted has other values.
func (env Env) Among(x ast.Expr, wanted, unwanted Shape) (test ast.Expr) {
	if env.Rules == nil || unwanted.Can(not(types.Is[*types.Class])) {
		return nil
	}
	tests := func(in, out Shape) []ast.Expr {
		return seq.Map(cover(in, out, false), func(class *types.Class) ast.Expr {
			name := map[bool]string{true: "oclIsTypeOf", false: "oclIsKindOf"}[out.Can(within(class))]
			return Calling(x, name, &ast.Member{Path: env.Rules.PathOf(class)})
		})
	}
	list, operator := tests(wanted, unwanted), "or"
	if others := tests(unwanted, wanted); len(list) == 0 || len(others) < len(list) || wanted.Can(not(types.Is[*types.Class])) {
		list, operator = seq.Map(others, Negation), "and"
	}
	for i, one := range list {
		if i == 0 {
			test = one
		} else {
			test = Comparing(test, operator, one)
		}
	}
	return test
}
