package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
)

// simple reports whether e may be written twice at no cost.
func simple(e core.Expr) bool {
	switch e.(type) {
	case *core.Ref, *core.Const:
		return true
	}
	return false
}

// Share evaluates x once for a body that reads it several times. The body has to be invalid wherever x is.
func Share(name string, x Term, body func(Term) Term) Term {
	if simple(x.Expr) {
		return body(x)
	}
	v, use := Variable(name, x)
	result := body(use)
	return Term{inline(v, x.Expr, result.Expr), result.Shape}
}

// inline returns a let or, if the body starts by evaluating the variable and
// reads it nowhere else, the body with init in its place.
func inline(v *core.Var, init, body core.Expr) core.Expr {
	var replace func(e core.Expr) core.Expr
	replace = func(e core.Expr) core.Expr {
		switch e := e.(type) {
		case *core.Ref:
			if e.Var == v {
				return init
			}
		case *core.Builtin:
			if first := replace(e.Args[0]); first != nil && !slices.ContainsFunc(e.Args[1:], func(arg core.Expr) bool { return reads(arg, v) }) {
				return core.WithChild(e, 0, first)
			}
		case *core.Navigate:
			if first := replace(e.Source); first != nil {
				return core.WithChild(e, 0, first)
			}
		}
		return nil
	}
	if replaced := replace(body); replaced != nil {
		return replaced
	}
	return core.Bind(v, init, body)
}

// reads reports whether a trace without Steps reads a variable.
func reads(e core.Expr, v *core.Var) bool {
	switch e := e.(type) {
	case *core.Ref:
		return e.Var == v
	case *Checked:
		return reads(e.Expr, v) || reads(e.Fault, v)
	case *Done:
		return reads(e.Expr, v)
	}
	return slices.ContainsFunc(core.Children(e), func(child core.Expr) bool { return reads(child, v) })
}

// eager is ATL's let: it aborts if x does, whether or not the body reads it.
func (t *Translator) eager(name string, x Term, body func(Term) Term) Term {
	v, use := Variable(name, x)
	result := body(use)
	if t.mayFail(x.Expr) {
		result.Expr = rewrite.If(apply(library.IsInvalid, use.Expr), invalid, result.Expr)
	}
	return Term{core.Bind(v, x.Expr, result.Expr), result.Shape}
}

// ShareAll evaluates operands in turn, each once, for a body that may read them in any way.
func (t *Translator) ShareAll(operands []Term, body func([]Term) Term) Term {
	i := slices.IndexFunc(operands, func(x Term) bool { return !simple(x.Expr) })
	if i < 0 {
		return body(operands)
	}
	return t.eager("operand", operands[i], func(x Term) Term {
		return t.ShareAll(slices.Concat(operands[:i], []Term{x}, operands[i+1:]), body)
	})
}

// Fail evaluates operands, and then aborts with a problem.
func (t *Translator) Fail(p *Problem, operands ...Term) Term {
	return t.ShareAll(operands, func([]Term) Term { return Check(Nothing, rewrite.True, p, true) })
}

// Abort is Fail for a place after which nothing runs, since an operand has no value.
func (t *Translator) Abort(operands ...Term) Term { return t.Fail(nil, operands...) }
