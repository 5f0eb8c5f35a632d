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

// FreeVars returns the variables that e reads and does not bind, in the order of their first use.
func FreeVars(e Expr) []*Var {
	var free []*Var
	known := map[*Var]bool{}
	Walk(e, func(e Expr) {
		switch e := e.(type) {
		case *Let:
			known[e.Var] = true
		case *Loop:
			for _, v := range e.Vars {
				known[v] = true
			}
		case *Iterate:
			known[e.Var], known[e.Acc] = true, true
		case *Ref:
			if !known[e.Var] {
				known[e.Var] = true
				free = append(free, e.Var)
			}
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
