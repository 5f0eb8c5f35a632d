package atl

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A fact is what a test around a place has shown about an expression. Facts only
// keep problems from being listed that the solver would discard.
type fact struct {
	subject  string // see Env.key
	narrow   func(Shape) Shape
	nonEmpty bool // it is a collection that is not empty
	outer    *fact
}

// key returns a text that is the same for two chains of names only if they have the same value. For another expression it returns "".
func (env Env) key(e ast.Expr) string {
	m, ok := e.(*ast.Member)
	if literal, isLiteral := e.(*ast.Literal); isLiteral {
		return fmt.Sprint(literal.Kind, strconv.Quote(literal.Text))
	}
	if !ok || len(m.Iterators) > 0 || m.Source != nil && !m.Called && env.Rules != nil && env.changes(m) {
		return ""
	}
	if x, isVariable := env.Lookup(BareName(m)); isVariable && BareName(m) != "" {
		if _, changes := x.Expr.(*core.Call); changes {
			return ""
		}
		return fmt.Sprintf("%p", x.Expr)
	}
	if m.Source == nil && BareName(m) != "thisModule" {
		return ""
	}
	key := fmt.Sprint(strconv.Quote(m.Path.Last()), m.Called)
	for _, operand := range append([]ast.Expr{m.Source}, m.Args...) {
		inner := env.key(operand)
		if inner == "" && operand != nil {
			return ""
		}
		key += "(" + inner + ")"
	}
	return key
}

// changes reports whether a statement may set what m reads. A feature of a source object stays as it is.
func (env Env) changes(m *ast.Member) bool {
	owner, isVariable := env.Lookup(BareName(m.Source))
	isSource := isVariable && !owner.Shape.Can(types.Is[*Element]) && len(env.helpers[m.Path.Last()]) == 0
	return env.Rules.Changes(m.Path.Last()) && !isSource
}

func (env Env) knowing(subject ast.Expr, f fact) Env {
	f.subject, f.outer = env.key(subject), env.facts
	if f.subject != "" {
		env.facts = &f
	}
	return env
}

// about returns the facts about an expression.
func (env Env) about(e ast.Expr) (found []*fact) {
	if env.facts == nil {
		return nil
	}
	key := env.key(e)
	for f := env.facts; f != nil; f = f.outer {
		if f.subject == key {
			found = append(found, f)
		}
	}
	return found
}

// narrowed returns x, the value of e, with the shape that the facts leave it.
func (env Env) narrowed(e ast.Expr, x Term) Term {
	for _, f := range env.about(e) {
		if f.narrow != nil {
			x.Shape = f.narrow(x.Shape)
		}
	}
	return x
}

func (env Env) nonEmpty(e ast.Expr) bool {
	return slices.ContainsFunc(env.about(e), func(f *fact) bool { return f.nonEmpty })
}

// after returns env for a place that is reached only if e has not aborted. Each receiver that e is sure to evaluate is then known to have the member that e names.
func (env Env) after(e ast.Expr) Env {
	switch e := e.(type) {
	case *ast.Operator:
		for _, operand := range e.Operands {
			env = env.after(operand)
		}
	case *ast.Member:
		s := &site{name: e.Path.Last(), called: e.Called}
		env = env.after(e.Source)
		if e.Source != nil && totals[s.name].apply == nil && s.name != "oclAsType" && !isIterator(e, env.Rules == nil) {
			if env.helperFor(s, types.Void, nil) != nil || slices.Contains(fromJava, s.name) {
				return env
			}
			known := env
			return env.knowing(e.Source, fact{narrow: func(shape Shape) Shape {
				return shape.Only(func(alt types.Type) bool { return known.choose(s, alt, len(e.Args)) != choice{} })
			}})
		}
	}
	return env
}

// Assume returns env for a place where cond has come out true, if holds is set, and else false.
func (env Env) Assume(cond ast.Expr, holds bool) Env { return env.after(cond).assume(cond, holds) }

func (env Env) assume(cond ast.Expr, holds bool) Env {
	switch e := cond.(type) {
	case *ast.Operator:
		switch {
		case e.Name == "not":
			return env.assume(e.Operands[0], !holds)
		case e.Name == "and" && holds, e.Name == "or" && !holds:
			return env.assume(e.Operands[0], holds).assume(e.Operands[1], holds)
		case len(e.Operands) == 2:
			return env.assumeComparison(e, holds)
		}
	case *ast.Member:
		switch name, is := e.Path.Last(), env.typeTest(e); {
		case e.Source == nil || len(env.helpers[name]) > 0:
		case name == "oclIsUndefined" && !holds:
			return env.knowing(e.Source, fact{narrow: Shape.Defined})
		case name == "notEmpty" && holds, name == "isEmpty" && !holds:
			return env.knowing(e.Source, fact{nonEmpty: true})
		case is != nil && !is(types.Void):
			return env.knowing(e.Source, fact{narrow: func(s Shape) Shape {
				return s.Only(func(alt types.Type) bool { return is(alt) == holds }).OrNull(s.Null && !holds)
			}})
		}
	}
	return env
}

// assumeComparison records that x is defined after x <> OclUndefined, and not empty after a comparison of its size that rules out 0.
func (env Env) assumeComparison(e *ast.Operator, holds bool) Env {
	if BareName(e.Operands[1]) == "OclUndefined" && e.Name == map[bool]string{true: "<>", false: "="}[holds] {
		return env.knowing(e.Operands[0], fact{narrow: Shape.Defined})
	}
	size, isMember := e.Operands[0].(*ast.Member)
	bound, isLiteral := e.Operands[1].(*ast.Literal)
	if !isMember || !isLiteral || bound.Kind != ast.Integer || size.Source == nil || size.Path.Last() != "size" || !size.Called || len(env.helpers["size"]) > 0 {
		return env
	}
	n, _ := strconv.Atoi(bound.Text) // one that is too large is read as the largest
	forZero, compares := map[string]bool{"=": n == 0, "<>": n != 0, "<": n > 0, "<=": true, ">": false, ">=": n == 0}[e.Name]
	if compares && forZero != holds {
		return env.knowing(size.Source, fact{nonEmpty: true})
	}
	return env
}
