package core

import (
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Same reports whether two expressions are written alike, up to the names of the variables that they bind.
func Same(a, b Expr) bool { return same(a, b, map[*Var]*Var{}) }

func same(a, b Expr, bound map[*Var]*Var) bool {
	if !sameNode(a, b, bound) {
		return false
	}
	as, bs := Children(a), Children(b)
	for i := range as {
		if len(as) != len(bs) || !same(as[i], bs[i], bound) {
			return false
		}
	}
	return len(as) == len(bs)
}

func sameNode(a, b Expr, bound map[*Var]*Var) bool {
	switch a := a.(type) {
	case *Const:
		b, ok := b.(*Const)
		return ok && value.Compare(a.Value, b.Value) == 0 && value.Equal(a.Value, b.Value)
	case *Ref:
		b, ok := b.(*Ref)
		return ok && (a.Var == b.Var || bound[a.Var] == b.Var)
	case *Let:
		b, ok := b.(*Let)
		if ok {
			bound[a.Var] = b.Var
		}
		return ok
	case *Loop:
		b, ok := b.(*Loop)
		if ok = ok && a.Op.ID == b.Op.ID && len(a.Vars) == len(b.Vars); ok {
			for i, v := range a.Vars {
				bound[v] = b.Vars[i]
			}
		}
		return ok
	case *Fallback:
		b, ok := b.(*Fallback)
		return ok && a.Else == b.Else
	case *Part:
		b, ok := b.(*Part)
		return ok && a.Name == b.Name
	case *Navigate:
		b, ok := b.(*Navigate)
		return ok && a.Feature == b.Feature && a.All == b.All
	case *Call:
		b, ok := b.(*Call)
		return ok && a.Op == b.Op
	case *Builtin:
		b, ok := b.(*Builtin)
		return ok && a.Op.ID == b.Op.ID
	case *If:
		_, ok := b.(*If)
		return ok
	case *AtPre:
		_, ok := b.(*AtPre)
		return ok
	}
	return a == b
}
