package rewrite

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Normalizer gives one form to the ways of spelling a constraint, so that
// the encoder and the defaults of a scope have to recognise only that form:
//
//   - A let is inlined if its variable is read once, or its value is cheap.
//   - Negation is pushed inwards (negation normal form). There is no implies and no reject.
//   - A Fallback stays only where it can change a value.
//   - A constant stands on the right of a comparison. A size is compared with 0 by isEmpty and notEmpty.
//   - A forAll or exists has one variable, and takes over the test of a select that it runs over.
//   - An iterate that adds up is a sum, one that gathers is a collect, and one that joins tests is a quantifier.
//   - Pairwise <> is isUnique. An any that picks the sole element is single.
//
// Every rule is exact. Most hold only for operands that are never null, invalid
// or missing, and apply where the analysis in faults.go shows that.
// A Normalizer is for one goroutine.
type Normalizer struct {
	bodies map[*core.Operation]normalBody
}

type normalBody struct {
	expr   core.Expr
	faults faults
}

// Expr returns the normal form of e. It has the same free variables, or fewer, and calls the same operations.
func (n *Normalizer) Expr(e core.Expr) core.Expr { return n.newPass(e).visit(e) }

// Body returns the normal form of the body of op, or nil if it has none.
func (n *Normalizer) Body(op *core.Operation) core.Expr { return n.body(op).expr }

func (n *Normalizer) body(op *core.Operation) normalBody {
	if body, known := n.bodies[op]; known {
		return body
	}
	if n.bodies == nil {
		n.bodies = map[*core.Operation]normalBody{}
	}
	n.bodies[op] = normalBody{faults: anyFault} // which is all that a recursive call learns
	if op.Body != nil {
		p := n.newPass(op.Body)
		for _, v := range op.Vars {
			p.vars[v] = mayBeNull | mayHoldNull // a call is not made with invalid or missing arguments
		}
		if op.Owner != nil {
			p.vars[op.Vars[0]] = 0
		}
		body := p.visit(op.Body)
		n.bodies[op] = normalBody{body, p.faultsOf(body)}
	}
	return n.bodies[op]
}

// A pass normalises one expression. It binds new variables throughout, so that inlining captures none.
type pass struct {
	*Normalizer
	values map[*core.Var]core.Expr // what stands for each variable of the input
	reads  map[*core.Var]int       // of each variable of the input; one in a loop that the variable is bound outside counts as several
	vars   map[*core.Var]faults
	faults map[core.Expr]faults
}

func (n *Normalizer) newPass(e core.Expr) *pass {
	p := &pass{n, map[*core.Var]core.Expr{}, map[*core.Var]int{}, map[*core.Var]faults{}, map[core.Expr]faults{}}
	p.countReads(e, 0, map[*core.Var]int{})
	return p
}

// countReads fills in reads. e is inside so many loops, and boundAt says the same of each let.
func (p *pass) countReads(e core.Expr, loops int, boundAt map[*core.Var]int) {
	if ref, ok := e.(*core.Ref); ok {
		p.reads[ref.Var] += 1 + loops - boundAt[ref.Var]
	}
	children := core.Children(e)
	for i, child := range children {
		inner := loops
		if let, ok := e.(*core.Let); ok {
			boundAt[let.Var] = loops
		} else if vars, _ := core.Binding(e); vars != nil && i == len(children)-1 {
			inner++
		}
		p.countReads(child, inner, boundAt)
	}
}

// visit returns the normal form of e. The other rules take and return normal forms.
func (p *pass) visit(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.Const:
		if b, ok := e.Value.(value.Bool); ok {
			return Truth(bool(b))
		}
		return e
	case *core.Ref:
		return cmp.Or(p.values[e.Var], core.Expr(e))
	case *core.Let:
		return p.let(e)
	case *core.Loop:
		if PicksSole(e) {
			return p.visit(core.Apply(library.Single, e.Source))
		}
		source := strictly(p.visit(e.Source))
		vars, body := p.bind(e.Vars, e.Body, p.elementOf(source))
		return p.loop(&core.Loop{Node: e.Node, Op: e.Op, Source: source, Vars: vars, Body: body})
	case *core.Iterate:
		visited := withOperands(e, p.visit).(*core.Iterate)
		vars, body := p.bind([]*core.Var{e.Var, e.Acc}, e.Body, p.elementOf(visited.Source), mayBeNull|mayHoldNull)
		return p.accumulated(rebind(visited, vars, body).(*core.Iterate), false)
	case *core.AtPre: // which needs its X to stay the node that it is
		return &core.AtPre{Node: e.Node, X: core.WithChildren(e.X, p.visit)}
	}
	switch e := core.WithChildren(e, p.visit).(type) {
	case *core.Fallback:
		return p.fallback(e.X, e.Else)
	case *core.Navigate:
		e.Source = strictly(e.Source)
		return e
	case *core.If:
		return p.conditional(e)
	case *core.Builtin:
		return p.builtin(e)
	default:
		return e
	}
}

// with returns the normal form of e in which x, a normal form, stands for v.
func (p *pass) with(v *core.Var, x, e core.Expr) core.Expr {
	defer func(outer core.Expr) { p.values[v] = outer }(p.values[v])
	p.values[v] = x
	return p.visit(e)
}

// bind returns new variables, and the normal form of a body that reads them in place of old. Each can have the faults at its place, or the last.
func (p *pass) bind(old []*core.Var, body core.Expr, can ...faults) ([]*core.Var, core.Expr) {
	vars := make([]*core.Var, len(old))
	for i, v := range old {
		defer func(outer core.Expr) { p.values[v] = outer }(p.values[v])
		vars[i] = new(*v)
		p.vars[vars[i]], p.values[v] = can[min(i, len(can)-1)], vars[i].Use(body.Pos())
	}
	return vars, p.visit(body)
}

// let inlines a variable where that repeats little work. That is always exact, since a let is not strict in its value.
func (p *pass) let(e *core.Let) core.Expr {
	init := p.visit(e.Init)
	_, isNormal := p.vars[e.Var] // a rule visits it again, and its reads are not counted
	if (!isNormal && p.reads[e.Var] <= 1 || p.cheap(init)) && types.Conforms(init.Type(), e.Var.Type) {
		return p.with(e.Var, init, e.Body)
	}
	vars, body := p.bind([]*core.Var{e.Var}, e.Body, p.faultsOf(init))
	return &core.Let{Node: e.Node, Var: vars[0], Init: init, Body: body}
}

// maxCheap is the most nodes of an expression that may be evaluated again and again.
const maxCheap = 16

// cheap reports whether e is a short sum of variables and their features, or allInstances.
// Only a variable without faults counts as a source: that is self or an element of a loop, and so one known object.
func (p *pass) cheap(e core.Expr) bool {
	return !core.Contains(e, func(e core.Expr) bool {
		switch e := e.(type) {
		case *core.Const, *core.Ref, *core.Fallback:
			return false
		case *core.Navigate:
			ref, ok := e.Source.(*core.Ref)
			return !ok || p.faultsOf(ref) != 0
		case *core.Builtin:
			return !slices.Contains([]library.ID{library.Add, library.Subtract, library.Negate, library.Abs, library.AllInstances}, e.Op.ID)
		}
		return true
	}) && Size(e) <= maxCheap
}

// strictly returns an operand for a place where null has the same effect as invalid.
func strictly(e core.Expr) core.Expr {
	if f, ok := e.(*core.Fallback); ok && f.Else == value.Null {
		return f.X
	}
	return e
}

// fallback drops a Fallback that changes nothing, and moves one into "and" and "or".
func (p *pass) fallback(x core.Expr, otherwise value.Value) core.Expr {
	x = strictly(x)
	if loop, ok := x.(*core.Iterate); ok {
		x = p.accumulated(loop, true)
	}
	if !p.may(x, mayBeInvalid) && (otherwise == value.Null || !p.may(x, mayBeNull)) {
		return x
	}
	if call, ok := x.(*core.Builtin); ok && otherwise == value.False {
		// "missing and null" is missing, while "missing and false" is false.
		if call.Op.ID == library.Or || call.Op.ID == library.And && (!p.may(x, mayBeMissing) || slices.ContainsFunc(call.Args, p.total)) {
			return junction(call.Op.ID, p.fallback(call.Args[0], otherwise), p.fallback(call.Args[1], otherwise))
		}
	}
	return &core.Fallback{Node: core.Node{T: x.Type(), At: x.Pos()}, X: x, Else: otherwise}
}
