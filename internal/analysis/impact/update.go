package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A selector selects the nodes that read a part of the state.
type selector func(core.Expr) bool

func readOf(f *types.Feature) selector {
	return func(e core.Expr) bool {
		read, ok := e.(*core.Navigate)
		return ok && read.Feature == f || f.Containment && core.ReadsContainment(e)
	}
}

// instancesOf selects each allInstances that can have an instance of class, or of a subclass.
func instancesOf(class *types.Class) selector {
	return func(e core.Expr) bool {
		t := rewrite.Extent(e)
		return t != nil && slices.ContainsFunc(class.Concrete, func(c *types.Class) bool { return types.Conforms(c, t) })
	}
}

func reads(q core.Expr, selects selector) bool { return core.Reaches([]core.Expr{q}, selects) }

// replace applies change to the selected nodes of q, and inlines the queries that contain such a node,
// except for tests of a state. change returns nil if it fails, and then replace does too.
func (c *calculus) replace(q core.Expr, selects selector, change func(core.Expr) core.Expr) core.Expr {
	failed := q == nil
	var visit func(q core.Expr, expanding []*core.Operation) core.Expr
	visit = func(q core.Expr, expanding []*core.Operation) core.Expr {
		return core.Rewrite(q, func(e core.Expr) core.Expr {
			call, isCall := e.(*core.Call)
			if failed || !selects(e) && (!isCall || !reads(&core.Call{Op: call.Op}, selects)) {
				return e
			}
			var changed core.Expr
			if !isCall || call.Op.Spelling == core.StateTest {
				changed = change(e)
			} else if c.budget > 0 && len(call.Op.Overrides) == 0 && !slices.Contains(expanding, call.Op) {
				c.budget--
				changed = visit(call.Op.Body, append(slices.Clip(expanding), call.Op))
				for i, v := range call.Op.Vars {
					changed = rewrite.Replace(changed, v, call.Args[i])
				}
			}
			failed = failed || changed == nil || rewrite.Size(changed) > maxNodes
			if failed {
				return e
			}
			return changed
		})
	}
	q = visit(q, nil)
	if failed {
		return nil
	}
	return q
}

// update rewrites q for the state in which f has a new value in one object. now computes that from the old value.
func (c *calculus) update(q, object core.Expr, f *types.Feature, now func(old core.Expr) core.Expr) core.Expr {
	return c.replace(q, readOf(f), func(e core.Expr) core.Expr {
		read, ok := e.(*core.Navigate)
		if !ok || read.All {
			return nil
		}
		return core.Conditional(core.Apply(library.Equal, read.Source, rewrite.Fresh(object)), rewrite.Fresh(now(core.Read(object, f))), e)
	})
}

func (c *calculus) store(q, object core.Expr, f *types.Feature, v core.Expr) core.Expr {
	if f.State {
		return c.replace(q, readOf(f), func(e core.Expr) core.Expr {
			test, ok := e.(*core.Call)
			if !ok || stateName(f, v) == "" {
				return nil
			}
			return core.Conditional(core.Apply(library.Equal, test.Args[0], object), core.Truth(test.Op.Name == stateName(f, v), test.At), e)
		})
	}
	if v.Type() == types.Void && f.Mult.Many() {
		v = core.Empty(f, v.Pos())
	}
	back := f.Opposite
	if back == nil || !reads(q, readOf(back)) {
		return c.update(q, object, f, func(core.Expr) core.Expr { return v })
	}
	if back == f || back.Kind != types.Set || !back.Mult.Many() || f.Repeats() {
		return nil
	}
	// Both ends change at once, so the new value must not be read as if either had changed before.
	given, owner := &core.Var{Type: f.Type()}, &core.Var{Type: f.Owner}
	q = c.update(q, owner.Use(v.Pos()), f, func(core.Expr) core.Expr { return given.Use(v.Pos()) })
	q = c.replace(q, readOf(back), func(e core.Expr) core.Expr {
		read, ok := e.(*core.Navigate)
		if !ok {
			return nil
		}
		linked := core.Apply(map[bool]library.ID{true: library.Includes, false: library.Equal}[f.Mult.Many()], given.Use(read.At), read.Source)
		return core.Conditional(linked, core.Apply(library.Including, e, owner.Use(read.At)), core.Apply(library.Excluding, rewrite.Fresh(e), owner.Use(read.At)))
	})
	return rewrite.Replace(rewrite.Replace(q, given, v), owner, object)
}

// link applies a change to both ends of a link.
func (c *calculus) link(q, from core.Expr, f *types.Feature, to core.Expr, change func(old core.Expr, f *types.Feature, other core.Expr) core.Expr) core.Expr {
	if f.Repeats() && reads(q, readOf(f)) || f.Opposite != nil && f.Opposite.Repeats() && reads(q, readOf(f.Opposite)) {
		return nil
	}
	a, b := &core.Var{Type: from.Type()}, &core.Var{Type: to.Type()}
	first, second := a.Use(from.Pos()), b.Use(to.Pos())
	q = c.update(q, first, f, func(old core.Expr) core.Expr { return change(old, f, second) })
	if f.Opposite != nil {
		q = c.update(q, second, f.Opposite, func(old core.Expr) core.Expr { return change(old, f.Opposite, first) })
	}
	return rewrite.Replace(rewrite.Replace(q, a, from), b, to)
}

func connected(old core.Expr, f *types.Feature, other core.Expr) core.Expr {
	if f.Mult.Many() {
		return core.Apply(library.Including, old, other)
	}
	fits := core.Apply(library.Or, core.Apply(library.Equal, old, core.Null(old.Pos())), core.Apply(library.Equal, old, other))
	return core.Conditional(fits, other, core.Constant(value.Invalid, types.Invalid, old.Pos()))
}

func disconnected(old core.Expr, f *types.Feature, other core.Expr) core.Expr {
	if f.Mult.Many() {
		return core.Apply(library.Excluding, old, other)
	}
	return core.Conditional(core.Apply(library.Equal, old, other), core.Null(old.Pos()), old)
}

// create eliminates the new object from q. No expression denotes it in the state before, so it fails unless every operation on it folds away.
func (c *calculus) create(q core.Expr, v *core.Var, class *types.Class) core.Expr {
	made := &core.Var{Type: class}
	q = c.replace(q, func(e core.Expr) bool {
		return rewrite.Extent(e) != nil && e == core.Bare(e) && types.Conforms(class, rewrite.Extent(e))
	}, func(e core.Expr) core.Expr {
		return core.Apply(library.Including, e, made.Use(e.Pos()))
	})
	q = rewrite.Replace(q, v, made.Use(class.Pos))
	if q == nil {
		return nil
	}
	q = newSimplifier(made).Simplify(q)
	if core.Mentions(q, made) {
		return nil
	}
	return q
}

// destroy is for rules, which delete no object that still has a link.
func (c *calculus) destroy(q, objects core.Expr) core.Expr {
	class, single := objects.Type().(*types.Class)
	if several, ok := objects.(*core.Builtin); ok && several.Op.ID == library.Including {
		return c.destroy(c.destroy(q, several.Args[1]), several.Args[0])
	} else if core.IsEmptyLiteral(objects) {
		return q
	} else if !single || c.running[0].Op != nil {
		return nil
	}
	return c.replace(q, func(e core.Expr) bool { return e == core.Bare(e) && instancesOf(class)(e) }, func(e core.Expr) core.Expr {
		return core.Apply(library.Excluding, e, objects)
	})
}
