package phrase

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
)

// guarded returns a condition in which no connective evaluates a side that an earlier test protects. ATL
// evaluates both, so such a connective becomes an if or, in the body of a forAll, a select before that.
func guarded(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.If:
		return &ast.If{Cond: guarded(e.Cond), Then: guarded(e.Then), Else: guarded(e.Else)}
	case *ast.Operator:
		if e.Name != "and" && e.Name != "or" {
			return &ast.Operator{Name: e.Name, Operands: seq.Map(e.Operands, guarded)}
		}
		guards, rest := protected(e.Name, e)
		switch {
		case guards == nil:
			return &ast.Operator{Name: e.Name, Operands: seq.Map(e.Operands, guarded)}
		case e.Name == "and":
			return &ast.If{Cond: guarded(guards), Then: guarded(rest), Else: truth(false)}
		}
		return &ast.If{Cond: guarded(negation(guards)), Then: guarded(rest), Else: truth(true)}
	case *ast.Member:
		copied := *e
		copied.Source, copied.Args = guarded(e.Source), seq.Map(e.Args, guarded)
		if name := e.Path.Last(); len(e.Iterators) == 1 && (name == "forAll" || name == "exists") {
			for body := e.Args[0]; ; {
				guards, rest := protected(map[string]string{"forAll": "or", "exists": "and"}[name], body)
				if guards == nil {
					copied.Args = []ast.Expr{guarded(body)}
					break
				}
				if body = rest; name == "forAll" {
					guards = negation(guards)
				}
				copied.Source = iterator(copied.Source, "select", e.Iterators[0], guarded(guards))
			}
		}
		return &copied
	}
	return e
}

// protected splits a chain of a connective before the first operand that may need an earlier one not to abort. guards is nil if none does.
func protected(name string, e ast.Expr) (guards, rest ast.Expr) {
	operands := joined(name, e)
	for i := 1; i < len(operands); i++ {
		if !harmless(operands[i]) && !comparesAgain(operands[i-1], operands[i]) {
			return connective(name, operands[:i]...), connective(name, operands[i:]...)
		}
	}
	return nil, e
}

// harmless reports whether e only tests or compares variables and constants.
func harmless(e ast.Expr) bool {
	return !contains(e, func(x ast.Expr) bool {
		m, ok := x.(*ast.Member)
		if operator, isOperator := x.(*ast.Operator); isOperator {
			return opposites[operator.Name] == "" && operator.Name != "not"
		}
		return ok && m.Source != nil && called(m, "oclIsUndefined", "oclIsKindOf", "oclIsTypeOf") == nil
	})
}

// comparesAgain reports whether b compares with a constant what a has just compared.
func comparesAgain(a, b ast.Expr) bool {
	first, _ := a.(*ast.Operator)
	second, _ := b.(*ast.Operator)
	return first != nil && second != nil && len(second.Operands) == 2 && first.Name != "not" && alike(first.Operands[0], second.Operands[0]) && harmless(second.Operands[1])
}
