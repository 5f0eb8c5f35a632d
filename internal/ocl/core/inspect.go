package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/library"
)

// Bare returns e without the Fallback nodes around it.
func Bare(e Expr) Expr {
	for {
		f, ok := e.(*Fallback)
		if !ok {
			return e
		}
		e = f.X
	}
}

// Binding returns the variables that the node e binds, if any, and the body in which they are visible. That is its last child.
func Binding(e Expr) (vars []*Var, body Expr) {
	switch e := e.(type) {
	case *Let:
		return []*Var{e.Var}, e.Body
	case *Loop:
		return e.Vars, e.Body
	case *Iterate:
		return []*Var{e.Var, e.Acc}, e.Body
	}
	return nil, nil
}

// FreeVars returns the variables that e reads and does not bind, in the order of their first use.
func FreeVars(e Expr) []*Var {
	var free []*Var
	known := map[*Var]bool{}
	Walk(e, func(e Expr) {
		bound, _ := Binding(e)
		for _, v := range bound {
			known[v] = true
		}
		if ref, ok := e.(*Ref); ok && !known[ref.Var] {
			known[ref.Var] = true
			free = append(free, ref.Var)
		}
	})
	return free
}

// Mentions reports whether e reads v.
func Mentions(e Expr, v *Var) bool {
	return Contains(e, func(e Expr) bool {
		ref, ok := e.(*Ref)
		return ok && ref.Var == v
	})
}

// ClosedBy reports whether each free variable of e is one of vars.
func ClosedBy(e Expr, vars []*Var) bool {
	return !slices.ContainsFunc(FreeVars(e), func(v *Var) bool { return !slices.Contains(vars, v) })
}

// ByLastVariable sorts tests into lists. List i has those that can be evaluated as soon as the first i of vars are bound.
func ByLastVariable(tests []Expr, vars []*Var) [][]Expr {
	lists := make([][]Expr, len(vars)+1)
	for _, test := range tests {
		bound := 0
		for _, v := range FreeVars(test) {
			bound = max(bound, slices.Index(vars, v)+1)
		}
		lists[bound] = append(lists[bound], test)
	}
	return lists
}

// ReadsState reports whether the node e itself reads a feature, or which objects there are.
func ReadsState(e Expr) bool {
	switch e := e.(type) {
	case *Navigate:
		return true
	case *Builtin:
		return e.Op.ID == library.AllInstances || ReadsContainment(e)
	}
	return false
}

// ReadsContainment reports whether the node e itself asks for a container or for contents, and so may read any containment link.
func ReadsContainment(e Expr) bool {
	call, ok := e.(*Builtin)
	return ok && (call.Op.ID == library.Container || call.Op.ID == library.Contents)
}

// LooksBack reports whether the node e itself reads the state before a step.
func LooksBack(e Expr) bool {
	switch e.(type) {
	case *AtPre, *IsNew:
		return true
	}
	return false
}

// IsEmptyLiteral reports whether e is a collection literal without items.
func IsEmptyLiteral(e Expr) bool {
	literal, ok := e.(*Collection)
	return ok && len(literal.Items) == 0
}
