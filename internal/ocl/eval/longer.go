package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// comparisons are the operations that the least size of a collection can decide.
var comparisons = []library.ID{library.Equal, library.NotEqual, library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual}

// compareLonger computes an operation of which an operand is [value.Longer]. It has a value only if it compares such
// a collection, or its size, with something smaller.
func (ev *Evaluator) compareLonger(e *core.Builtin, env *Env) value.Value {
	id := e.Op.ID
	if (id == library.IsEmpty || id == library.NotEmpty) && ev.leastSize(e.Args[0], env) > 0 {
		return value.Bool(id == library.NotEmpty)
	}
	for i := 0; i < 2 && slices.Contains(comparisons, id); i++ {
		operand, ofSize := core.Bare(e.Args[i]), false
		if size, ok := operand.(*core.Builtin); ok && size.Op.ID == library.Size {
			operand, ofSize = size.Args[0], true
		}
		least := ev.leastSize(operand, env)
		if least == 0 {
			continue
		}
		switch other := ev.eval(e.Args[1-i], env).(type) {
		case collection:
			if !ofSize && len(other.Elems) < least {
				return value.Bool(id == library.NotEqual)
			}
		case value.Number:
			// Every comparison has one value for all sizes above the number, and some have the same at the number too.
			with := func(size value.Number) value.Value {
				args := values{other, other}
				args[i] = size
				return functions[id](ev, args)
			}
			if above := with(other.Add(value.Int(1))); ofSize && other.Cmp(value.Int(least)) <= 0 && with(value.Int(least)) == above {
				return above
			}
		}
	}
	return value.Longer
}

// leastSize returns how many elements e has at least, if it names a variable or a feature that holds [value.Longer]. Otherwise it returns 0.
func (ev *Evaluator) leastSize(e core.Expr, env *Env) int {
	if ev.Longest == nil {
		return 0
	}
	switch e := core.Bare(e).(type) {
	case *core.Ref:
		if ev.eval(e, env) == value.Longer {
			return ev.Longest(nil, nil) + 1
		}
	case *core.Navigate:
		if o, ok := ev.eval(e.Source, env).(*value.Object); ok && ev.navigate(e, o) == value.Longer {
			return ev.Longest(o, e.Feature) + 1
		}
	}
	return 0
}
