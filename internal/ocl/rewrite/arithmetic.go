package rewrite

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A sum is a chain of + and -, in which no term is both added and subtracted.
type sum struct {
	plus, minus []core.Expr
	constant    value.Number
}

func (s *sum) add(e core.Expr, negative bool) {
	own, other := &s.plus, &s.minus
	if negative {
		own, other = other, own
	}
	if n, ok := ValueOf(e).(value.Number); ok && negative {
		s.constant = s.constant.Add(n.Neg())
	} else if ok {
		s.constant = s.constant.Add(n)
	} else if args := slices.Concat(Operands(e, library.Add), Operands(e, library.Subtract)); args != nil {
		s.add(args[0], negative)
		s.add(args[1], negative != (Operands(e, library.Subtract) != nil))
	} else if i := slices.IndexFunc(*other, func(term core.Expr) bool { return Same(term, e) }); i >= 0 {
		*other = slices.Delete(*other, i, i+1)
	} else {
		*own = append(*own, e)
	}
}

func (s sum) expr(at source.Pos) core.Expr {
	if len(s.plus) == 0 {
		s.plus, s.constant = []core.Expr{core.Number(s.constant, at)}, value.Int(0)
	}
	e := core.Join(library.Add, at, s.plus...)
	for _, term := range s.minus {
		e = core.Apply(library.Subtract, e, term)
	}
	switch s.constant.Sign() {
	case 1:
		return core.Apply(library.Add, e, core.Number(s.constant, at))
	case -1:
		return core.Apply(library.Subtract, e, core.Number(s.constant.Neg(), at))
	}
	return e
}

var comparisons = []library.ID{library.Equal, library.NotEqual, library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual}

// foldArithmetic cancels the terms of a sum and adds up its constants. If the sum is compared with a constant, they move to that side.
func foldArithmetic(e core.Expr) core.Expr {
	call, ok := e.(*core.Builtin)
	if !ok || len(call.Args) != 2 || slices.ContainsFunc(call.Args, func(e core.Expr) bool { return e.Type() != types.Integer && e.Type() != types.Real }) {
		return nil
	}
	var s sum
	folded := e
	if bound, ok := ValueOf(call.Args[1]).(value.Number); ok && slices.Contains(comparisons, call.Op.ID) {
		s.add(call.Args[0], false)
		bound, s.constant = bound.Add(s.constant.Neg()), value.Int(0)
		folded = &core.Builtin{Node: call.Node, Op: call.Op, Args: []core.Expr{s.expr(call.At), core.Number(bound, call.At)}}
	} else if call.Op.ID == library.Add || call.Op.ID == library.Subtract {
		s.add(e, false)
		folded = s.expr(call.At)
	}
	if Size(folded) < Size(e) {
		return folded
	}
	return nil
}

// impliesBound reports whether a and b compare one expression with constants in the same way, and a implies b.
func impliesBound(a, b core.Expr) bool {
	for id, sign := range map[library.ID]int{library.Less: 1, library.LessOrEqual: 1, library.Greater: -1, library.GreaterOrEqual: -1} {
		if x, y := Operands(a, id), Operands(b, id); x != nil && y != nil && Same(x[0], y[0]) {
			known, isKnown := ValueOf(x[1]).(value.Number)
			asked, isAsked := ValueOf(y[1]).(value.Number)
			return isKnown && isAsked && asked.Cmp(known)*sign >= 0
		}
	}
	return false
}
