package scope

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	// maxEstimates bounds the alternatives that are kept apart for one expression.
	maxEstimates = 16
	// maxInlined bounds the calls that are followed with their own arguments.
	maxInlined = 300
)

// A flow is an abstract interpretation that finds the constants with which each attribute and size is compared.
// It estimates an expression by the linear forms that its value, or the numbers inside that, can have.
type flow struct {
	*needs
	normal     *rewrite.Normalizer
	features   map[*types.Feature]*quantity
	variables  map[*core.Var]*quantity // those that have no estimate
	parameters map[*core.Var]*quantity
	results    map[*core.Operation]*quantity
	relations  []relation

	bound   map[*core.Var][]linear
	bodies  map[calling][]linear
	running map[*core.Operation]bool
	inlined int
}

type calling struct {
	op *core.Operation
	polarity
}

// quantityOf returns the quantity under a key, which it makes if there is none.
func quantityOf[K comparable](known map[K]*quantity, key K) []linear {
	if known[key] == nil {
		known[key] = &quantity{}
	}
	return []linear{known[key].linear()}
}

func holdsNumbers(t types.Type) bool {
	t = types.Innermost(t)
	return t == types.Any || types.Is[*types.Tuple](t) || t == types.Integer || t == types.Real || t == types.UnlimitedNatural
}

// estimate returns the alternatives for e, and notes the comparisons in it.
func (fl *flow) estimate(e core.Expr, p polarity) []linear {
	all := fl.alternatives(e, p)
	if e.Type() == nil || !holdsNumbers(e.Type()) {
		return nil
	}
	all = slices.DeleteFunc(slices.Clone(all), linear.tooLarge)
	if len(all) <= maxEstimates {
		return all
	}
	merged := []linear{(&quantity{}).linear()}
	fl.equate(merged, all)
	return merged
}

func (fl *flow) alternatives(e core.Expr, p polarity) []linear {
	children := core.Children(e)
	wanted := polarities(e, len(children), p)
	child := func(i int) []linear { return fl.estimate(children[i], wanted[i]) }
	switch e := e.(type) {
	case *core.Const:
		return constantsIn(e.Value)
	case *core.Ref:
		if estimates, known := fl.bound[e.Var]; known || !holdsNumbers(e.Var.Type) {
			return estimates
		}
		return quantityOf(fl.variables, e.Var)
	case *core.Let:
		fl.bound[e.Var] = child(0)
		return child(1)
	case *core.Navigate:
		child(0)
		return fl.stored(e.Feature)
	case *core.Loop:
		source := child(0)
		for _, v := range e.Vars {
			fl.bound[v] = source
		}
		return ofLoop(e.Op.ID, source, child(1))
	case *core.Iterate:
		acc := []linear{(&quantity{}).linear()}
		fl.bound[e.Var], fl.bound[e.Acc] = child(0), acc
		fl.equate(acc, child(1))
		fl.equate(acc, child(2))
		return acc
	}
	operands := make([][]linear, len(children))
	for i := range children {
		operands[i] = child(i)
	}
	switch e := e.(type) {
	case *core.Call:
		return seq.FlatMap(e.Op.Variants(), func(op *core.Operation) []linear { return fl.call(op, operands, p) })
	case *core.Builtin:
		return fl.builtin(e, operands, p)
	}
	return slices.Concat(operands...)
}

func (fl *flow) stored(f *types.Feature) []linear {
	if !holdsNumbers(f.Elem) {
		return nil
	}
	return quantityOf(fl.features, f)
}

func constantsIn(v value.Value) []linear {
	if n, ok := v.(value.Number); ok {
		return []linear{{offset: n}}
	}
	return seq.FlatMap(value.Inside(v), constantsIn)
}

func ofLoop(id library.ID, source, body []linear) []linear {
	switch id {
	case library.Collect, library.CollectOnce, library.CollectNested:
		return body
	case library.Closure, library.ClosureWithNull:
		return slices.Concat(source, body)
	}
	return source
}

// call follows a call. A recursive one, and any once there have been many, gives its arguments to the quantities of the parameters.
func (fl *flow) call(op *core.Operation, args [][]linear, p polarity) []linear {
	if op.Body == nil {
		return nil
	}
	follow := func(args [][]linear) []linear {
		for i, v := range op.Vars {
			fl.bound[v] = args[i]
		}
		fl.running[op] = true
		defer delete(fl.running, op)
		result := fl.estimate(fl.normal.Body(op), p)
		if recursive := fl.results[op]; recursive != nil {
			fl.equate([]linear{recursive.linear()}, result)
		}
		return result
	}
	numbers := slices.ContainsFunc(args, func(arg []linear) bool { return len(arg) > 0 })
	if numbers && !fl.running[op] && fl.inlined < maxInlined {
		fl.inlined++
		return follow(args)
	}
	params := make([][]linear, len(args))
	for i, v := range op.Vars {
		if holdsNumbers(v.Type) {
			params[i] = quantityOf(fl.parameters, v)
			fl.equate(params[i], args[i])
		}
	}
	if fl.running[op] {
		return quantityOf(fl.results, op)
	}
	result, known := fl.bodies[calling{op, p}]
	if !known {
		result = follow(params)
		fl.bodies[calling{op, p}] = result
	}
	return result
}

func (fl *flow) builtin(e *core.Builtin, operands [][]linear, p polarity) []linear {
	first, last := operands[0], operands[len(operands)-1]
	switch id := e.Op.ID; id {
	case library.Equal, library.NotEqual, library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual:
		fl.compare(id, first, last, p)
	case library.Includes, library.IncludesAll:
		fl.compare(library.Equal, first, last, p)
	case library.Excludes, library.ExcludesAll:
		fl.compare(library.NotEqual, first, last, p)
	case library.Count, library.IndexOf:
		fl.compare(library.Equal, first, last, either)
		return []linear{(&quantity{sized: e.Args[0]}).linear()}
	case library.Size, library.Length:
		return fl.sizeOf(e.Args[0])
	case library.At, library.CharAt, library.Slice, library.Substring, library.SubstringOrEmpty:
		fl.compare(library.GreaterOrEqual, fl.sizeOf(e.Args[0]), last, polarity{ifTrue: true})
		return first
	case library.Sum:
		return append(slices.Clip(first), (&quantity{summed: e.Args[0]}).linear())
	case library.Negate:
		return seq.Map(first, linear.negated)
	case library.Abs:
		return seq.FlatMap(first, func(a linear) []linear {
			if a.constant() {
				return []linear{{offset: absolute(a.offset)}}
			}
			return []linear{a, a.negated()}
		})
	case library.Floor:
		return seq.Map(first, func(a linear) linear { return a.roundedBy(value.Number.Floor) })
	case library.Round:
		return seq.Map(first, func(a linear) linear { return a.roundedBy(nearest) })
	case library.Add, library.Subtract, library.Multiply, library.Divide, library.Div, library.Mod, library.Power:
		return fl.compute(id, first, last)
	case library.Sqrt:
		return []linear{fl.nonlinear(first...)}
	}
	return slices.Concat(operands...)
}

func (fl *flow) sizeOf(e core.Expr) []linear { return []linear{(&quantity{sized: e}).linear()} }

func (fl *flow) compute(id library.ID, left, right []linear) (results []linear) {
	if len(left) == 0 || len(right) == 0 {
		return []linear{fl.nonlinear(slices.Concat(left, right)...)}
	}
	for _, a := range left {
		for _, b := range right {
			result, ok := arithmetic(id, a, b)
			if !ok {
				result = fl.nonlinear(a, b)
			}
			results = append(results, result)
		}
	}
	return results
}

// nonlinear returns a new quantity for a result. Its operands need steps as fine as it does.
func (fl *flow) nonlinear(operands ...linear) linear {
	result := &quantity{}
	for _, operand := range operands {
		for _, t := range operand.terms {
			fl.relations = append(fl.relations, relation{from: result, to: t.quantity, factor: value.Int(1), operand: true})
		}
	}
	return result.linear()
}
