package core

import (
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// Read returns the navigation of a stored feature.
func Read(object Expr, f *types.Feature) Expr {
	return &Navigate{Node: Node{f.Type(), object.Pos()}, Source: object, Feature: f}
}

// Held returns all that a stored reference holds as a collection, however many that is.
func Held(object Expr, f *types.Feature) Expr {
	if f.Mult.Many() {
		return Read(object, f)
	}
	return &Navigate{Node: Node{types.Collection{Kind: types.Set, Elem: f.Elem}, object.Pos()}, Source: object, Feature: f, All: true}
}

// Truth returns the constant true or false.
func Truth(b bool, at source.Pos) Expr { return &Const{Node{types.Boolean, at}, value.Bool(b)} }

// Join returns the And or the Or of a list, which may be empty.
func Join(id library.ID, at source.Pos, list ...Expr) Expr {
	if len(list) == 0 {
		return Truth(id == library.And, at)
	}
	joined := list[0]
	for _, e := range list[1:] {
		joined = Apply(id, joined, e)
	}
	return joined
}

// Split undoes Join. It looks through the Fallback nodes that turn no operand into true.
func Split(id library.ID, e Expr) []Expr {
	inner := e
	if f, ok := e.(*Fallback); ok && f.Else != value.True {
		inner = f.X
	}
	if b, ok := inner.(*Builtin); ok && b.Op.ID == id {
		return append(Split(id, b.Args[0]), Split(id, b.Args[1])...)
	}
	return []Expr{e}
}

// Quantify returns ForAll, Exists, Select or Collect over a collection.
func Quantify(id library.ID, over Expr, v *Var, body Expr) Expr {
	var t types.Type = types.Boolean
	switch id {
	case library.Select:
		t = over.Type()
	case library.Collect:
		t = types.Collection{Kind: types.KindWith(over.Type().(types.Collection).Kind.Ordered(), false), Elem: types.Innermost(body.Type())}
	}
	return &Loop{Node{t, body.Pos()}, library.ByID(id), over, []*Var{v}, body}
}

// Substitute replaces the variables for which with returns an expression.
func Substitute(e Expr, with func(*Var) Expr) Expr {
	return Rewrite(e, func(e Expr) Expr {
		if ref, ok := e.(*Ref); ok {
			if replacement := with(ref.Var); replacement != nil {
				return replacement
			}
		}
		return e
	})
}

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

// WalkCalled is Walk for roots and for the bodies of all that they can call.
func WalkCalled(roots []Expr, visit func(Expr)) {
	for _, root := range roots {
		Walk(root, visit)
	}
	for _, op := range Reachable(roots) {
		Walk(op.Body, visit)
	}
}
