package emfvm

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	ocl "github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// byPattern makes an operation whose first argument is a regular expression. OCL's library has Java's rules for these.
func byPattern(id ocl.ID, arity int) operation {
	return operation{arity, func(c *call) datum {
		constant := func(s string) core.Expr {
			return core.Constant(value.String(c.whole(s, c.name)), types.String, c.pos)
		}
		operands := []core.Expr{constant(c.text())}
		for i := range arity {
			operands = append(operands, constant(c.textArg(i)))
		}
		if ocl.JavaRefuses(c.textArg(0)) {
			return c.abort(defect.BadValue, c.pos, "%s gets %s, which is no regular expression, and aborts", c.name, c.pretty(c.args[0], true))
		}
		if _, err := ocl.ParsePattern(c.textArg(0)); err != nil {
			return c.giveUp("the regular expression %s", c.pretty(c.args[0], true))
		}
		result := c.evaluator.Eval(core.Apply(id, operands...), nil)
		if result == value.Invalid {
			return c.abort(defect.BadValue, c.pos, "%s gets the replacement %s, with a stray \\ or a $ that names no group, and aborts", c.name, c.pretty(c.args[1], true))
		}
		return c.datumOf(result, "")
	}}
}
