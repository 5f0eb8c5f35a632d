package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A frame gives a variable its value, inside the frames of other variables. The outermost has none.
type frame struct {
	outer    *frame
	variable *variable
	value    core.Expr // nil for a formula, which is lowered where it is used
	// origin is the term that gives the value or holds it, and originIn the frame of that term. For this they are nil.
	origin   *term
	originIn *frame
	// looped says that a quantifier goes through the values of the variable.
	looped bool

	t *relationType // see [lowering.rangeOf]
}

func (f *frame) with(v *variable, value core.Expr) *frame {
	return &frame{outer: f, variable: v, value: value}
}

// from is with for a value that a term gives or holds.
func (f *frame) from(v *variable, value core.Expr, origin *term, in *frame) *frame {
	return &frame{outer: f, variable: v, value: value, origin: origin, originIn: in}
}

func (f *frame) lookUp(v *variable) *frame {
	for f.variable != v {
		f = f.outer
	}
	return f
}

// loops returns the frames of the quantifiers around a place, the outermost first.
func (f *frame) loops() (loops []*frame) {
	for ; f != nil; f = f.outer {
		if f.looped {
			loops = append(loops, f)
		}
	}
	slices.Reverse(loops)
	return loops
}

// rangeOf returns a type that holds every value of a frame's variable.
func (l *lowering) rangeOf(f *frame) *relationType {
	if f.t == nil && f.origin == nil {
		f.t = f.variable.t
	} else if f.t == nil {
		f.t = l.upperBound(f.origin, f.originIn)
	}
	return f.t
}

// upperBound returns a type that holds every value of a term.
func (l *lowering) upperBound(t *term, in *frame) *relationType {
	ranges := map[*variable]*relationType{}
	t.walk(func(use *term) {
		l.spend(use.pos)
		for f := in; f != nil && use.op == opVariable && ranges[use.variable] == nil; f = f.outer {
			if f.variable == use.variable {
				ranges[use.variable] = l.rangeOf(f)
			}
		}
	})
	return l.typeIn(t, ranges, true)
}

// loop calls an iterator on the atoms of a set. body is given the relation that has just the atom.
func (l *lowering) loop(id library.ID, set core.Expr, body func(atom core.Expr) core.Expr) core.Expr {
	v := &core.Var{Type: types.Any}
	return core.Quantify(id, core.Apply(library.AtomsOf, set), v, body(core.Apply(library.AsRelation, v.Use(set.Pos()))))
}

// naming gives body expressions that are cheap to repeat in the place of some values.
func (l *lowering) naming(values []core.Expr, body func(named []core.Expr) core.Expr) core.Expr {
	named, vars := slices.Clone(values), make([]*core.Var, len(values))
	for i, e := range values {
		if !isCheap(e) {
			vars[i] = &core.Var{Type: e.Type()}
			named[i] = vars[i].Use(e.Pos())
		}
	}
	result := body(named)
	for i, v := range slices.Backward(vars) {
		if _, constant := result.(*core.Const); v != nil && !constant {
			result = core.Bind(v, values[i], result)
		}
	}
	return result
}

// named is naming for one value.
func (l *lowering) named(e core.Expr, body func(core.Expr) core.Expr) core.Expr {
	return l.naming([]core.Expr{e}, func(named []core.Expr) core.Expr { return body(named[0]) })
}

func isCheap(e core.Expr) bool {
	switch e := e.(type) {
	case *core.Ref, *core.Const:
		return true
	case *core.Call:
		return len(e.Args) == 0
	case *core.Builtin:
		return e.Op.ID == library.AsRelation && isCheap(e.Args[0])
	}
	return false
}
