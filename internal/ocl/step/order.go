package step

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// NextOrder reports whether what was just computed has to be computed again, in another of the orders that [Options.Orders] has.
func (m *Machine) NextOrder() bool {
	if !m.options.Orders.Chose() {
		return false
	}
	if m.ctx.Err() != nil {
		m.forgetOrder()
		return false
	}
	m.Changed(false)
	return m.options.Orders.Next()
}

// forgetOrder reports whether an order was chosen for what was just computed, and tries no other.
func (m *Machine) forgetOrder() bool {
	if !m.options.Orders.Chose() {
		return false
	}
	m.options.Orders.Reset()
	m.Changed(false)
	return true
}

// listed returns the elements of v in the order in which they are visited.
func (m *Machine) listed(v value.Value) []value.Value {
	if c, ok := v.(*value.Collection); ok && !c.Kind.Ordered() {
		return m.options.Orders.Arranged(c.Elems)
	}
	return elements(v)
}

// rounds returns the elements of v in the order in which a loop of a step takes them.
func (m *Machine) rounds(s *core.For, in *core.Step, v value.Value) []value.Value {
	if !m.options.Orders.Listens() || in.Open { // A contract treats all objects alike.
		return elements(v)
	}
	if _, known := m.facts.commuting[s]; !known {
		m.facts.commuting[s] = commutes(s)
	}
	if m.facts.commuting[s] {
		return elements(v)
	}
	return m.listed(v)
}

// A place is a variable, or an attribute of the object that a variable holds.
type place struct {
	v *core.Var
	f *types.Feature
}

// placeOf returns the place that e reads. Its variable is nil if e is neither a variable nor a feature of one.
func placeOf(e core.Expr) (p place) {
	if read, ok := e.(*core.Navigate); ok {
		e, p.f = core.Bare(read.Source), read.Feature
	}
	if ref, ok := e.(*core.Ref); ok {
		p.v = ref.Var
	}
	return p
}

// commutes reports whether the rounds of a loop plainly do the same in any order: each of them sets
// only attributes of its own element, and adds to totals that nothing else in the loop reads.
func commutes(loop *core.For) bool {
	plain, written := true, map[place]*library.ID{}
	var reads []core.Expr
	write := func(p place, e core.Expr) {
		if p.v == loop.Var {
			plain, written[p], reads = plain && p.f != nil, nil, append(reads, e)
			return
		}
		isTotal := func(e core.Expr) bool { return placeOf(e) == p }
		op, ok := eval.Accumulation(e, isTotal)
		// Whether "and" and "or" meet an invalid operand depends on the operands before it.
		plain = plain && p.v != nil && ok && op != nil && *op != library.And && *op != library.Or && (written[p] == nil || *written[p] == *op)
		written[p] = op
		reads = append(reads, core.Rewrite(e, func(e core.Expr) core.Expr {
			if isTotal(e) {
				return core.Constant(value.Null, e.Type(), e.Pos())
			}
			return e
		}))
	}
	core.WalkStmt(loop.Body, func(s core.Stmt) {
		switch s := s.(type) {
		case *core.Block:
		case *core.Branch:
			reads = append(reads, s.Cond)
		case *core.Assign:
			write(place{v: s.Var}, s.Value)
		case *core.Store:
			owner := placeOf(core.Bare(s.Object))
			plain = plain && owner.f == nil && s.Feature.Opposite == nil && !s.Feature.Containment
			write(place{owner.v, s.Feature}, s.Value)
		default:
			plain = false
		}
	})
	for p := range written {
		for other := range written {
			// Two variables may hold one object, and a variable that is assigned holds several in turn.
			plain = plain && (p == other || (p.f == nil || p.f != other.f) && (p.f != nil || p.v != other.v))
		}
		plain = plain && !slices.ContainsFunc(reads, func(e core.Expr) bool { return seesOtherRounds(e, p, loop.Var) })
	}
	return plain
}

// seesOtherRounds reports whether e may read what the round for another element has written to a place.
func seesOtherRounds(e core.Expr, p place, element *core.Var) bool {
	if p.f == nil {
		return core.Mentions(e, p.v)
	}
	return core.Reaches([]core.Expr{e}, func(e core.Expr) bool {
		read := placeOf(e)
		return read.f == p.f && (p.v != element || read.v != element)
	})
}
