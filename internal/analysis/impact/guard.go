package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// precondition returns what has to hold before a step, beside its own guards and
// the invariant, for the invariant to hold after it. It returns nil if OCL cannot say that.
func precondition(m *core.Model, s *core.Step, invariant core.Expr) core.Expr {
	q := weakest(m, s, invariant)
	if q == nil {
		return nil
	}
	g := &guard{Simplifier: newSimplifier(nil), step: s, invariant: core.Split(library.And, newSimplifier(nil).Simplify(invariant))}
	for _, pre := range s.Pre {
		g.Simplifier = g.Assuming(withStateTests(m, pre.Body), true)
	}
	for _, v := range s.Matched() {
		g.Simplifier = g.Assuming(core.Apply(library.NotEqual, v.Use(s.Pos), core.Null(s.Pos)), true)
		if class := v.Type.(*types.Class); !class.Hidden {
			g.Simplifier = g.Assuming(core.Apply(library.Includes, core.Instances(class), v.Use(s.Pos)), true)
		}
	}
	q = g.splitQuantifiers(g.Simplify(q))
	for _, part := range g.invariant {
		g.Simplifier = g.Assuming(part, true)
	}
	for _, instance := range g.instances {
		g.Simplifier = g.Assuming(g.Simplify(instance), true)
	}
	q = g.byCases(g.Simplify(q))
	if rewrite.Size(q) > maxNodes || !expressible(q, s) {
		return nil
	}
	return q
}

// A guard narrows a precondition to the objects that a step changes.
type guard struct {
	rewrite.Simplifier
	step          *core.Step
	invariant     []core.Expr // its conjuncts
	instances     []core.Expr // their instances for the special cases
	splits, cases int
}

const (
	maxSplits = 32 // special cases
	maxCases  = 3  // ifs at the top, inside one another
)

// splitQuantifiers splits each forAll over a class into its instances for the objects that the
// step touches, and a forAll over the other objects. The latter is dropped if the invariant already says it.
func (g *guard) splitQuantifiers(e core.Expr) core.Expr {
	if total := g.splitTotal(e); total != nil {
		return total
	}
	loop, ok := rewrite.Quantifier(e)
	if !ok || loop.Op.ID != library.ForAll {
		return core.WithChildren(e, g.splitQuantifiers)
	}
	over, v, body := loop.Source, loop.Vars[0], loop.Body
	var parts, others []core.Expr
	for rewrite.Operands(over, library.Excluding) != nil {
		args := rewrite.Operands(over, library.Excluding)
		over, others = args[0], append(others, core.Apply(library.NotEqual, v.Use(loop.At), args[1]))
	}
	class, ok := rewrite.Extent(over).(*types.Class)
	if !ok {
		return core.WithChildren(e, g.splitQuantifiers)
	}
	excluded := len(others)
	for object := g.specialCase(body, v, class); object != nil; object = g.specialCase(body, v, class) {
		is := core.Apply(library.Equal, v.Use(loop.At), object)
		premise := slices.Concat(others[:excluded], g.defined(object))
		parts = append(parts, g.splitQuantifiers(g.Simplify(rewrite.Replace(core.Apply(library.Implies, core.Join(library.And, loop.At, premise...), loop.Body), v, object))))
		body, others = g.Assuming(is, false).Simplify(body), append(others, core.Apply(library.Not, is))
		g.instantiate(class, object)
	}
	if whole := core.Quantify(library.ForAll, over, v, body); !slices.ContainsFunc(g.invariant, func(part core.Expr) bool { return g.restates(part, whole) }) {
		parts = append(parts, core.Quantify(library.ForAll, over, v, core.Apply(library.Implies, core.Join(library.And, loop.At, others...), g.splitQuantifiers(body))))
	}
	return g.Simplify(core.Join(library.And, loop.At, parts...))
}

// splitTotal turns a sum or a count over a class into its value before the step, with a
// correction for an object that the step touches. It returns nil for anything else.
func (g *guard) splitTotal(e core.Expr) core.Expr {
	call, ok := core.Bare(e).(*core.Builtin)
	if !ok {
		return nil
	}
	loop, ok := core.Bare(call.Args[0]).(*core.Loop)
	if !ok || len(loop.Vars) != 1 {
		return nil
	}
	counts := call.Op.ID == library.Size && loop.Op.ID == library.Select
	sums := call.Op.ID == library.Sum && loop.Op.Name == "collect" && types.Conforms(loop.Body.Type(), types.Real)
	class, ok := rewrite.Extent(loop.Source).(*types.Class)
	if !ok || !counts && !sums {
		return nil
	}
	v := loop.Vars[0]
	object := g.specialCase(loop.Body, v, class)
	if object == nil || rewrite.ValueOf(g.Simplify(core.Join(library.And, loop.At, g.defined(object)...))) != value.True {
		return nil
	}
	rest := *loop
	rest.Body = g.Assuming(core.Apply(library.Equal, v.Use(loop.At), object), false).Simplify(loop.Body)
	share := func(body core.Expr) core.Expr {
		body = rewrite.Replace(body, v, object)
		if counts {
			return core.Conditional(body, core.Integer(1, loop.At), core.Integer(0, loop.At))
		}
		return body
	}
	before := g.splitQuantifiers(&core.Builtin{Node: call.Node, Op: call.Op, Args: []core.Expr{&rest}})
	return g.Simplify(core.Apply(library.Add, core.Apply(library.Subtract, before, share(rest.Body)), share(loop.Body)))
}

// byCases moves a test of whether two objects are the same to the top of e, if that makes e shorter.
func (g *guard) byCases(e core.Expr) core.Expr {
	var sides []core.Expr
	core.Walk(e, func(e core.Expr) {
		if cond, ok := e.(*core.If); ok && sides == nil && g.ofStep(cond.Cond) {
			sides = rewrite.Operands(cond.Cond, library.Equal)
		}
	})
	if sides == nil || g.cases >= maxCases {
		return e
	}
	same := core.Apply(library.Equal, sides...)
	one, two := *g, *g
	one.cases, two.cases = g.cases+1, g.cases+1
	one.Simplifier, two.Simplifier = g.Assuming(same, true), g.Assuming(same, false)
	merged := core.Rewrite(e, func(e core.Expr) core.Expr {
		if rewrite.Same(e, sides[0]) && types.Conforms(sides[1].Type(), e.Type()) {
			return sides[1]
		}
		return e
	})
	if split := g.Simplify(core.Conditional(same, one.byCases(one.Simplify(merged)), two.byCases(two.Simplify(e)))); rewrite.Size(split) < rewrite.Size(e) {
		return split
	}
	return e
}

// ofStep reports whether e reads variables of the step, and no others.
func (g *guard) ofStep(e core.Expr) bool {
	return len(core.FreeVars(e)) > 0 && core.ClosedBy(e, g.step.Vars)
}

func (g *guard) restates(part, whole core.Expr) bool {
	loop, ok := rewrite.Quantifier(part)
	return ok && rewrite.Same(loop, whole)
}

// specialCase returns an object of class that body compares v with, and that only the step's variables lead to.
func (g *guard) specialCase(body core.Expr, v *core.Var, class *types.Class) (object core.Expr) {
	core.Walk(body, func(e core.Expr) {
		for _, id := range []library.ID{library.Equal, library.NotEqual} {
			sides := rewrite.Operands(e, id)
			for i := 0; object == nil && i < len(sides); i++ {
				ref, ok := sides[i].(*core.Ref)
				if ok && ref.Var == v && types.Conforms(sides[1-i].Type(), class) && g.ofStep(sides[1-i]) {
					object = sides[1-i]
				}
			}
		}
	})
	g.splits++
	if g.splits > maxSplits {
		return nil
	}
	return object
}

// defined returns the test that an object exists, unless a multiplicity says so.
func (g *guard) defined(object core.Expr) []core.Expr {
	if read, ok := core.Bare(object).(*core.Navigate); ok && !read.Feature.Mult.Allows(0) {
		return nil
	}
	return []core.Expr{core.Apply(library.NotEqual, object, core.Null(object.Pos()))}
}

// instantiate records the instances of the invariant for an object.
func (g *guard) instantiate(class *types.Class, object core.Expr) {
	for _, part := range g.invariant {
		if loop, ok := rewrite.Quantifier(part); ok && loop.Op.ID == library.ForAll && rewrite.Extent(loop.Source) == class {
			premise := core.Join(library.And, loop.At, g.defined(object)...)
			g.instances = append(g.instances, core.Apply(library.Implies, premise, rewrite.Replace(loop.Body, loop.Vars[0], object)))
		}
	}
}

// expressible reports whether e can be written in OCL as a guard of s.
func expressible(e core.Expr, s *core.Step) bool {
	ok := core.ClosedBy(e, s.Vars)
	core.Walk(e, func(e core.Expr) {
		switch e := e.(type) {
		case *core.AtPre, *core.IsNew:
			ok = false
		case *core.Navigate:
			ok = ok && !e.All && !e.Feature.State
		case *core.Const:
			ok = ok && !value.Missing(e.Value)
		}
		class, _ := types.Innermost(e.Type()).(*types.Class)
		ok = ok && (class == nil || !class.Hidden)
	})
	return ok
}
