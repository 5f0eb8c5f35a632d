package unfold

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A folder turns each iterate of one expression into step operations without a
// receiver. Step i returns the accumulator if there is no element i, and else
// passes the body's value on to step i+1. The last step is the bottom value.
type folder struct {
	*unfolder
	name string
	text *decl.Expr
	self *core.Var // nil if there is none
	// partial holds the lets whose value may be invalid or missing. Passing such a value would make the
	// call fail even if the body never reads it, so each step computes it again.
	partial map[*core.Var]core.Expr
	done    map[*core.Var]core.Expr // the call for each iterate, by its accumulator
}

func (u *unfolder) withoutIterate(body core.Expr, self *core.Var, name string, text *decl.Expr) core.Expr {
	f := folder{u, name, text, self, map[*core.Var]core.Expr{}, map[*core.Var]core.Expr{}}
	core.Walk(body, func(e core.Expr) {
		if let, ok := e.(*core.Let); ok && !f.safe(let.Init) {
			f.partial[let.Var] = let.Init
		}
	})
	return f.replace(body)
}

func (f folder) safe(e core.Expr) bool {
	switch e := core.Bare(e).(type) {
	case *core.Const:
		return e.Value != value.Invalid
	case *core.Ref:
		return f.partial[e.Var] == nil
	case *core.Navigate:
		source, ok := e.Source.(*core.Ref)
		return ok && source.Var == f.self
	}
	return false
}

func (f folder) replace(e core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		fold, ok := e.(*core.Iterate)
		if !ok {
			return e
		}
		if f.done[fold.Acc] == nil {
			f.done[fold.Acc] = f.steps(fold)
		}
		return f.done[fold.Acc]
	})
}

// closeOver wraps e in the partial lets that it reads.
func (f folder) closeOver(e core.Expr) core.Expr {
	for {
		free := core.FreeVars(e)
		i := slices.IndexFunc(free, func(v *core.Var) bool { return f.partial[v] != nil })
		if i < 0 {
			return e
		}
		e = &core.Let{Node: core.Node{T: e.Type(), At: e.Pos()}, Var: free[i], Init: f.replace(f.partial[free[i]]), Body: e}
	}
}

// steps makes the operations for an iterate that holds no other, and returns the call of the first.
func (f folder) steps(fold *core.Iterate) core.Expr {
	at, body := fold.At, f.closeOver(fold.Body)
	core.Walk(body, func(e core.Expr) {
		if core.LooksBack(e) {
			f.errs.Report(source.Unsupported, e.Pos(), "an iterate that reads the state before a step cannot be unfolded, since an operation sees only one state")
		}
	})
	sequence := core.Apply(library.AsSequence, fold.Source)

	var params []*core.Var
	param := func(name string, t types.Type) *core.Var {
		for name == "" || name == "self" || slices.ContainsFunc(params, func(p *core.Var) bool { return p.Name == name }) {
			name = "the_" + name
		}
		params = append(params, &core.Var{Name: name, Type: t})
		return params[len(params)-1]
	}
	items := param("items", sequence.Type())
	renamed := map[*core.Var]core.Expr{fold.Acc: param(fold.Acc.Name, fold.Acc.Type).Use(at)}
	first, passed := []core.Expr{sequence, fold.Init}, []core.Expr{}
	for _, v := range core.FreeVars(body) {
		if v != fold.Var && v != fold.Acc {
			renamed[v] = param(v.Name, v.Type).Use(at)
			first, passed = append(first, v.Use(at)), append(passed, renamed[v])
		}
	}
	body = rewrite.Substitute(body, func(v *core.Var) core.Expr { return renamed[v] })

	stem, ops := f.newStem(f.name+"_step"), make([]*core.Operation, f.depth)
	for i := range ops {
		ops[i] = &core.Operation{Name: stem + strconv.Itoa(i+1), Pos: at, Vars: params, Returns: fold.T, MadeFrom: f.text, Body: f.bottomAt(fold)}
	}
	for i, op := range ops[:len(ops)-1] {
		position := core.Integer(i+1, at)
		next := &core.Call{Node: fold.Node, Op: ops[i+1], Args: append([]core.Expr{items.Use(at), body}, passed...)}
		op.Body = &core.If{
			Node: fold.Node,
			Cond: core.Apply(library.Less, core.Apply(library.Size, items.Use(at)), position),
			Then: renamed[fold.Acc],
			Else: &core.Let{Node: fold.Node, Var: fold.Var, Init: core.Apply(library.At, items.Use(at), position), Body: next},
		}
	}
	ops[len(ops)-1].Bottom = true
	f.made = append(f.made, ops...)
	return &core.Call{Node: fold.Node, Op: ops[0], Args: first}
}
