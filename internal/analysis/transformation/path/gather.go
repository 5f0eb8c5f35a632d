package path

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A gatherer derives, for any trace, the sequence of all that a mark gives while the trace is evaluated. It derives nil if that is nothing.
type gatherer struct {
	*Run
	mark    *atl.Mark
	given   core.Expr
	free    []*core.Var
	unknown core.Expr
	ops     map[*core.Operation]*core.Operation
}

// All joins the sequences that given is each time that the run comes to a mark. As with Some, it may read the variables there, and some
// free ones. unknown has its type, and stands for the rounds of an iterate that depend on its accumulator.
func (r *Run) All(mark *atl.Mark, given, unknown core.Expr, free ...*core.Var) core.Expr {
	g := &gatherer{r, mark, given, free, unknown, map[*core.Operation]*core.Operation{}}
	return g.orEmpty(g.joined(seq.Map(r.marks[mark].phases, func(i int) core.Expr { return g.gather(r.phases[i]) })...))
}

func (g *gatherer) orEmpty(e core.Expr) core.Expr {
	if e == nil {
		return &core.Collection{Node: core.Node{T: g.given.Type()}, Kind: types.Sequence}
	}
	return e
}

func (g *gatherer) joined(lists ...core.Expr) (all core.Expr) {
	for _, list := range lists {
		switch {
		case all == nil:
			all = list
		case list != nil:
			all = core.Apply(library.IncludingAll, all, list)
		}
	}
	return all
}

func (g *gatherer) gather(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *atl.Mark:
		if e == g.mark {
			return g.given
		}
	case *core.If:
		then, otherwise := g.gather(e.Then), g.gather(e.Else)
		if then == nil && otherwise == nil {
			return g.gather(e.Cond)
		}
		return g.joined(g.gather(e.Cond), rewrite.If(plain(e.Cond), g.orEmpty(then), g.orEmpty(otherwise)))
	case *core.Let:
		if body := g.gather(e.Body); body != nil {
			return g.joined(g.gather(e.Init), bind(e.Var, e.Init, body))
		}
		return g.gather(e.Init)
	case *core.Loop:
		return g.joined(g.gather(e.Source), rounds(e.Source, e.Vars[0], g.gather(e.Body)))
	case *core.Iterate:
		each := g.gather(e.Body)
		if each != nil && core.Mentions(each, e.Acc) {
			return g.unknown
		}
		return g.joined(g.gather(e.Init), g.gather(e.Source), rounds(e.Source, e.Var, each))
	case *core.Call:
		return g.joined(append(seq.Map(e.Args, g.gather), g.call(e))...)
	}
	return g.joined(seq.Map(children(e), g.gather)...)
}

// rounds joins what each round of a loop gives. For one value under a test, that is a select and a collect.
func rounds(source core.Expr, v *core.Var, each core.Expr) core.Expr {
	if each == nil {
		return nil
	}
	list := core.Apply(library.AsSequence, atl.Unconverted(plain(source)))
	if choice, ok := each.(*core.If); ok && core.IsEmptyLiteral(choice.Else) {
		list, each = core.Quantify(library.Select, list, v, choice.Cond), choice.Then
	}
	one, ok := each.(*core.Collection)
	if !ok || len(one.Items) != 1 {
		return core.Quantify(library.Collect, list, v, each)
	}
	if ref, ok := one.Items[0].First.(*core.Ref); ok && ref.Var == v {
		return list
	}
	return core.Quantify(library.CollectNested, list, v, one.Items[0].First)
}

func (g *gatherer) call(e *core.Call) core.Expr {
	if !g.marks[g.mark].ops[e.Op] {
		return nil
	}
	op := g.ops[e.Op]
	if op == nil {
		op = &core.Operation{Name: e.Op.Name + "$gives", Pos: e.Op.Pos, Vars: slices.Concat(e.Op.Vars, g.free), Returns: g.given.Type()}
		g.ops[e.Op] = op
		op.Body = g.orEmpty(g.gather(g.traces[e.Op]))
	}
	return op.Call(e.At, append(seq.Map(e.Args, plain), core.Uses(g.free, e.At)...)...)
}
