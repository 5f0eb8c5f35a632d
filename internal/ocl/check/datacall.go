package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A dataHelper names one of the operations that each data type is given.
type dataHelper struct {
	of       *types.Tuple
	spelling core.Spelling
}

// Family returns the data types that inheritance relates to t, in any number of steps.
func (c *Checker) Family(t *types.Tuple) []*types.Tuple {
	return graph.Reachable([]*types.Tuple{t}, func(member *types.Tuple) []*types.Tuple {
		return seq.Filter(c.Model.DataTypes, func(other *types.Tuple) bool { return types.Conforms(other, member) || types.Conforms(member, other) })
	})
}

// dataMember finds an attribute or an operation of a data type, or returns nil.
func (c Env) dataMember(from core.Expr, t *types.Tuple, s *member) core.Expr {
	if a, ok := t.Data.Attribute(s.name); ok && !s.Called {
		return c.part(from, t, a.Part, s.Pos())
	}
	return c.call(s, from, func(op *core.Operation) bool {
		return op.Receiver != nil && types.Conforms(t, op.Receiver) && (op.Spelling == core.Ordinary || !s.Called)
	})
}

// dataVariant returns the operation that runs instead of op for a value of exactly the type t.
func (c *Checker) dataVariant(op *core.Operation, t *types.Tuple) *core.Operation {
	for _, other := range c.operations[op.Name] {
		if other.Receiver != nil && types.Conforms(t, other.Receiver) && types.Conforms(other.Receiver, op.Receiver) && other.SameSignature(op) {
			op = other
		}
	}
	return op
}

// checkDataOverrides reports the overrides of op that cannot stand for it.
func (c *Checker) checkDataOverrides(op *core.Operation) {
	for _, t := range op.Receiver.Data.Concrete {
		variant := c.dataVariant(op, t)
		c.checkResult(variant, op)
		for _, other := range c.operations[op.Name] {
			if other.Receiver != nil && types.Conforms(t, other.Receiver) && other.SameSignature(op) && !types.Conforms(variant.Receiver, other.Receiver) {
				c.Errors.Report(source.Conflict, t.Data.Pos, "%s inherits %q from several data types", t, op.Name).
					WithNote(variant.Pos, DeclaredHere, variant).WithNote(other.Pos, DeclaredHere, other).WithHint("override it in %s", t)
			}
		}
	}
}

// dispatch calls an operation of a data type, choosing among its overrides by the receiver's tag.
func (c Env) dispatch(op *core.Operation, args []core.Expr, s *member) core.Expr {
	pos, static := s.Pos(), types.DataType(args[0].Type())
	help := func(t *types.Tuple, spelling core.Spelling, e core.Expr) core.Expr {
		return c.dataHelpers[dataHelper{t, spelling}].Call(pos, e)
	}
	var variants []*core.Operation
	for _, t := range static.Data.Concrete {
		variants = seq.AppendNew(variants, c.dataVariant(op, t))
	}
	if len(variants) == 0 || len(variants) == 1 && variants[0] == op {
		args[0] = help(static, core.NotNull, args[0])
		return c.atPre(op.Call(pos, args...), s)
	}
	vars := seq.Map(args, func(arg core.Expr) *core.Var { return &core.Var{Type: arg.Type()} })
	// Built from the most general variant outwards, so that the most specific is tried first.
	slices.SortStableFunc(variants, func(a, b *core.Operation) int { return len(a.Receiver.Data.Ancestors) - len(b.Receiver.Data.Ancestors) })
	var e core.Expr
	node := core.Node{T: op.Returns, At: pos}
	for _, variant := range variants {
		operands := core.Uses(vars, pos)
		operands[0] = help(variant.Receiver, core.NotNull, help(variant.Receiver, core.Cast, operands[0]))
		if call := c.atPre(variant.Call(pos, operands...), s); e == nil {
			e = call
		} else {
			e = &core.If{Node: node, Cond: help(variant.Receiver, core.KindTest, vars[0].Use(pos)), Then: call, Else: e}
		}
	}
	for i, v := range slices.Backward(vars) {
		e = &core.Let{Node: node, Var: v, Init: args[i], Body: e}
	}
	return c.lower(e)
}

// testDataType lowers a library call that tells data types apart, which only their tags can do. For any other call it returns nil.
func (c Env) testDataType(e *core.Builtin) core.Expr {
	spelling, isTest := map[library.ID]core.Spelling{library.IsKindOf: core.KindTest, library.IsTypeOf: core.TypeTest, library.AsType: core.Cast}[e.Op.ID]
	have := types.DataType(e.Args[0].Type())
	if e.Op.ID == library.TypeOf && have != nil {
		c.Errors.Report(source.Unsupported, e.Pos(), "oclType is not supported on a data type").WithHint("use oclIsTypeOf")
		return Broken(e.Pos())
	}
	if !isTest && e.Op.ID != library.SelectByKind && e.Op.ID != library.SelectByType {
		return nil
	}
	meta, _ := e.Args[1].Type().(types.Meta)
	want := types.DataType(meta.Of)
	switch {
	case types.DataType(types.Innermost(meta.Of)) == nil:
		return nil
	case !isTest:
		c.Errors.Report(source.Unsupported, e.Pos(), "%s is not supported on data types", e.Op.Name).WithHint("write ->select(oclIsKindOf(%s)).oclAsType(%[1]s)", meta.Of)
	case have == nil || want == nil || !slices.Contains(c.Family(want), have):
		c.Errors.Report(source.Unsupported, e.Pos(), "%s can only tell %s from the data types that inheritance relates it to, not from %s", e.Op.Name, meta.Of, e.Args[0].Type())
	default:
		call := c.dataHelpers[dataHelper{want, spelling}].Call(e.Pos(), e.Args[0])
		if lowered, ok := c.lower(e).(*core.Fallback); ok {
			return core.OrElse(call, lowered.Else)
		}
		return call
	}
	return Broken(e.Pos())
}
