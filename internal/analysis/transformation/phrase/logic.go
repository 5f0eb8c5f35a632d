package phrase

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
)

// The functions of this file build ATL, and simplify as they do.

var (
	undefined = variable("OclUndefined")
	// aborted stands where the run has aborted before, so that any value will do.
	aborted ast.Expr = &ast.Literal{Kind: ast.Null, Text: "OclUndefined"}
)

func variable(name string) ast.Expr { return &ast.Member{Path: ast.Path{name}} }

func truth(b bool) ast.Expr { return &ast.Literal{Kind: ast.Boolean, Text: strconv.FormatBool(b)} }

func is(e ast.Expr, b bool) bool {
	literal, ok := e.(*ast.Literal)
	return ok && literal.Kind == ast.Boolean && literal.Text == strconv.FormatBool(b)
}

func alike(a, b ast.Expr) bool { return reflect.DeepEqual(a, b) }

func method(receiver ast.Expr, name string, args ...ast.Expr) *ast.Member {
	return &ast.Member{Source: receiver, Path: ast.Path{name}, Called: true, Args: args}
}

func iterator(source ast.Expr, name string, v *ast.Variable, body ast.Expr) *ast.Member {
	return &ast.Member{Source: source, Arrow: true, Path: ast.Path{name}, Called: true, Iterators: []*ast.Variable{v}, Args: []ast.Expr{body}}
}

// called returns e if it is a call of one of some names, and else nil.
func called(e ast.Expr, names ...string) *ast.Member {
	if m, ok := e.(*ast.Member); ok && m.Called && slices.Contains(names, m.Path.Last()) {
		return m
	}
	return nil
}

// contains reports whether e, or anything in it, passes test.
func contains(e ast.Expr, test func(ast.Expr) bool) bool {
	var parts []ast.Expr
	switch e := e.(type) {
	case nil:
		return false
	case *ast.Member:
		parts = append([]ast.Expr{e.Source}, e.Args...)
		if e.Acc != nil {
			parts = append(parts, e.Acc.Init)
		}
	case *ast.Operator:
		parts = e.Operands
	case *ast.If:
		parts = []ast.Expr{e.Cond, e.Then, e.Else}
	case *ast.Collection:
		parts = seq.FlatMap(e.Items, func(item ast.Item) []ast.Expr { return []ast.Expr{item.First, item.Last} })
	case *ast.Tuple:
		parts = seq.Map(e.Parts, func(v *ast.Variable) ast.Expr { return v.Init })
	}
	return test(e) || slices.ContainsFunc(parts, func(part ast.Expr) bool { return contains(part, test) })
}

func mentions(e ast.Expr, v *ast.Variable) bool {
	return contains(e, func(x ast.Expr) bool { return atl.BareName(x) == v.Name })
}

// isMade reports whether e is the tuple that stands for an object of the target.
func isMade(e ast.Expr) bool {
	tuple, ok := e.(*ast.Tuple)
	return ok && len(tuple.Parts) > 0 && strings.HasPrefix(tuple.Parts[0].Name, "$")
}

// pushed applies f to the branches of a conditional, and else to e.
func pushed(e ast.Expr, f func(ast.Expr) ast.Expr) ast.Expr {
	if branches, ok := e.(*ast.If); ok {
		return choice(branches.Cond, pushed(branches.Then, f), pushed(branches.Else, f))
	}
	if e == aborted {
		return e
	}
	return f(e)
}

func part(e ast.Expr, name string) ast.Expr {
	return pushed(e, func(e ast.Expr) ast.Expr {
		if tuple, ok := e.(*ast.Tuple); ok {
			if found := seq.Find(tuple.Parts, func(v *ast.Variable) bool { return v.Name == name }); found != nil {
				return found.Init
			}
		}
		switch {
		case e == undefined:
			return aborted
		case strings.HasPrefix(name, "$java"):
			return e
		case strings.HasPrefix(name, "$"):
			return unspeakable
		}
		return &ast.Member{Source: e, Path: ast.Path{name}}
	})
}

// isUndefined says of the first or last element that there is none.
func isUndefined(e ast.Expr) ast.Expr {
	return pushed(e, func(e ast.Expr) ast.Expr {
		switch e.(type) {
		case *ast.Tuple, *ast.Collection, *ast.Literal, *ast.Operator:
			return truth(false)
		}
		if end := called(e, "first", "last"); end != nil {
			return onCollection(end.Source, "isEmpty")
		}
		if e == undefined || called(e, "toUpper", "toLower", "toString", "size", "substring", "concat") != nil {
			return truth(e == undefined)
		}
		return method(e, "oclIsUndefined")
	})
}

func unconverted(e ast.Expr) ast.Expr {
	if conversion := called(e, "asSet", "asOrderedSet", "asSequence", "asBag"); conversion != nil {
		return unconverted(conversion.Source)
	}
	return e
}

func onCollection(source ast.Expr, name string, args ...ast.Expr) ast.Expr {
	switch name {
	case "asSet":
		source = unconverted(source)
	case "isEmpty", "notEmpty":
		if source = unconverted(source); called(source, "collect") != nil {
			return onCollection(called(source, "collect").Source, name)
		}
	}
	switch selection := called(source, "select"); {
	case selection != nil && name == "notEmpty":
		return exists(selection.Source, selection.Iterators[0], selection.Args[0])
	case selection != nil && name == "isEmpty":
		return negation(exists(selection.Source, selection.Iterators[0], selection.Args[0]))
	}
	call := method(source, name, args...)
	call.Arrow = true
	return call
}

func choice(cond, then, otherwise ast.Expr) ast.Expr {
	switch {
	case is(cond, true), otherwise == aborted, alike(then, otherwise):
		return then
	case is(cond, false), then == aborted:
		return otherwise
	case is(otherwise, false):
		return connective("and", cond, then)
	case is(then, true):
		return connective("or", cond, otherwise)
	case is(then, false):
		return connective("and", negation(cond), otherwise)
	case is(otherwise, true):
		return connective("or", negation(cond), then)
	}
	if test := called(cond, "oclIsUndefined"); test != nil && then == undefined && alike(test.Source, otherwise) {
		return otherwise
	}
	if not, ok := cond.(*ast.Operator); ok && not.Name == "not" {
		return choice(not.Operands[0], otherwise, then)
	}
	return &ast.If{Cond: cond, Then: then, Else: otherwise}
}

// joined returns the operands of a chain of one connective.
func joined(name string, e ast.Expr) []ast.Expr {
	if chain, ok := e.(*ast.Operator); ok && chain.Name == name {
		return seq.FlatMap(chain.Operands, func(operand ast.Expr) []ast.Expr { return joined(name, operand) })
	}
	return []ast.Expr{e}
}

// connective returns an "and" or an "or" whose right side counts only if the left does not decide. guarded makes that so in ATL.
func connective(name string, operands ...ast.Expr) ast.Expr {
	decisive := name == "or"
	var kept []ast.Expr
	for _, operand := range seq.FlatMap(operands, func(e ast.Expr) []ast.Expr { return joined(name, e) }) {
		switch {
		case is(operand, decisive), slices.ContainsFunc(kept, func(other ast.Expr) bool { return denies(other, operand) || denies(operand, other) }):
			return truth(decisive)
		case !is(operand, !decisive) && operand != aborted && !slices.ContainsFunc(kept, func(other ast.Expr) bool { return alike(other, operand) }):
			kept = append(kept, operand)
		}
	}
	result := truth(!decisive)
	for i, operand := range kept {
		if i == 0 {
			result = operand
		} else {
			result = &ast.Operator{Name: name, Operands: []ast.Expr{result, operand}}
		}
	}
	return result
}

func denies(a, b ast.Expr) bool {
	not, ok := a.(*ast.Operator)
	return ok && not.Name == "not" && alike(not.Operands[0], b)
}

func operator(name string, operands ...ast.Expr) ast.Expr {
	left, right := operands[0], operands[len(operands)-1]
	switch _, branches := left.(*ast.If); {
	case name == "not":
		return negation(left)
	case name == "and", name == "or":
		return connective(name, operands...)
	case name == "implies":
		return connective("or", negation(left), right)
	case name == "<>":
		return negation(operator("=", left, right))
	case name == "=" && right == undefined:
		return isUndefined(left)
	case name == "=" && is(right, true):
		return left
	case name == "=" && branches && contains(left, isMade):
		return pushed(left, func(x ast.Expr) ast.Expr { return operator("=", x, right) })
	case name == "=" && isMade(left) && isMade(right):
		return connective("and", operator("=", part(left, "$made"), part(right, "$made")), operator("=", part(left, "$source"), part(right, "$source")))
	case name == "=" && alike(left, right):
		return truth(true)
	}
	return folded(name, operands)
}

// folded computes an operator on two numerals or strings.
func folded(name string, operands []ast.Expr) ast.Expr {
	left, _ := operands[0].(*ast.Literal)
	right, _ := operands[len(operands)-1].(*ast.Literal)
	if left != nil && right != nil && left.Kind == right.Kind && len(operands) == 2 {
		a, notFirst := strconv.Atoi(left.Text)
		b, notSecond := strconv.Atoi(right.Text)
		holds, compares := map[string]bool{"<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b}[name]
		switch whole := left.Kind == ast.Integer && notFirst == nil && notSecond == nil; {
		case name == "=" && (whole || left.Kind == ast.String):
			return truth(left.Text == right.Text)
		case whole && compares:
			return truth(holds)
		case whole && name == "+":
			return &ast.Literal{Kind: ast.Integer, Text: strconv.Itoa(a + b)}
		}
	}
	if mirrored := map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}[name]; mirrored != "" && left != nil && right == nil {
		return &ast.Operator{Name: mirrored, Operands: []ast.Expr{operands[1], operands[0]}}
	}
	return &ast.Operator{Name: name, Operands: operands}
}

var opposites = map[string]string{
	"=": "<>", "<>": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "and": "or", "or": "and",
	"isEmpty": "notEmpty", "notEmpty": "isEmpty", "includes": "excludes", "excludes": "includes",
}

// negation returns the opposite of a condition, with the "not" as far inside as it goes.
func negation(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.Literal:
		if e == aborted {
			return e
		}
		return truth(is(e, false))
	case *ast.If:
		return choice(e.Cond, negation(e.Then), negation(e.Else))
	case *ast.Operator:
		switch {
		case e.Name == "not":
			return e.Operands[0]
		case e.Name == "and" || e.Name == "or":
			return connective(opposites[e.Name], seq.Map(e.Operands, negation)...)
		case opposites[e.Name] != "":
			return &ast.Operator{Name: opposites[e.Name], Operands: e.Operands}
		}
	case *ast.Member:
		switch name := e.Path.Last(); {
		case name == "exists" && len(e.Iterators) == 1:
			return forAll(e.Source, e.Iterators[0], negation(e.Args[0]))
		case name == "forAll" && len(e.Iterators) == 1:
			return exists(e.Source, e.Iterators[0], negation(e.Args[0]))
		case e.Arrow && opposites[name] != "":
			return onCollection(e.Source, opposites[name], e.Args...)
		}
	}
	return &ast.Operator{Name: "not", Operands: []ast.Expr{e}}
}

func exists(source ast.Expr, v *ast.Variable, body ast.Expr) ast.Expr {
	return quantified("exists", source, v, body)
}

func forAll(source ast.Expr, v *ast.Variable, body ast.Expr) ast.Expr {
	return quantified("forAll", source, v, body)
}

// quantified builds an exists or a forAll. A comparison of its variable alone becomes includes or excludes.
func quantified(name string, source ast.Expr, v *ast.Variable, body ast.Expr) ast.Expr {
	some := name == "exists"
	comparison, _ := body.(*ast.Operator)
	switch {
	case is(body, !some), body == aborted:
		return truth(!some)
	case is(body, some):
		return onCollection(source, map[bool]string{true: "notEmpty", false: "isEmpty"}[some])
	case comparison != nil && comparison.Name == map[bool]string{true: "=", false: "<>"}[some] && atl.BareName(comparison.Operands[0]) == v.Name && !mentions(comparison.Operands[1], v):
		return onCollection(source, map[bool]string{true: "includes", false: "excludes"}[some], comparison.Operands[1])
	}
	return iterator(source, name, v, body)
}
