package expr

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Skolemisation, with the Skolem constants fixed by symmetry. If a constraint asks for some object, renaming can make
// that the first of its concrete class, and if it asks for another, the first or the second. So its quantifiers need to
// range only over those first objects, provided that symmetry breaking leaves them in place.

// A skolemiser narrows the quantifiers of one constraint.
type skolemiser struct {
	*Evaluator
	wanted bool
	used   map[*types.Class]int // how many objects of each class are set apart
}

// Skolemise returns a smaller constraint that has a witness exactly if root has one. The witness has to make it true
// if wanted is set, and otherwise anything but true.
//
// It reports whether root has a suitable quantifier. If so, the first objects are no longer interchangeable, so it may
// succeed for one constraint only, which has to be the same at each depth.
func (e *Evaluator) Skolemise(root core.Expr, wanted bool) (core.Expr, bool) {
	s := skolemiser{e, wanted, map[*types.Class]int{}}
	return s.narrow(root), len(s.used) > 0
}

func (s skolemiser) narrow(x core.Expr) core.Expr {
	junctor, quantifier := library.And, library.Exists
	if !s.wanted {
		junctor, quantifier = library.Or, library.ForAll
	}
	switch x := x.(type) {
	case *core.Fallback:
		if x.Else != value.True {
			return core.WithChildren(x, s.narrow)
		}
	case *core.Let:
		return core.WithChild(x, 1, s.narrow(x.Body))
	case *core.Builtin:
		if x.Op.ID == junctor {
			return core.WithChildren(x, s.narrow)
		}
	case *core.Loop:
		if x.Op.ID == quantifier && len(x.Vars) == 1 {
			narrowed := core.WithChild(x, 0, s.firsts(x.Source, x.Vars[0].Type))
			return core.WithChild(narrowed, 1, s.narrow(x.Body))
		}
	}
	return x
}

// firsts returns a collection without the objects that a variable of type t need not take.
func (s skolemiser) firsts(source core.Expr, t types.Type) core.Expr {
	class, isClass := t.(*types.Class)
	static, isCollection := source.Type().(types.Collection)
	if !isClass || !isCollection || static.Elem != t {
		return source
	}
	constants, ok := s.state.SkolemConstants(class, s.used)
	if !ok {
		return source
	}
	at, v := source.Pos(), &core.Var{Type: class}
	tests := seq.Map(constants, func(o *value.Object) core.Expr {
		return core.Apply(library.Equal, v.Use(at), core.Constant(o, class, at))
	})
	return core.Quantify(library.Select, source, v, core.Join(library.Or, at, append(tests, core.Apply(library.IsUndefined, v.Use(at)))...))
}
