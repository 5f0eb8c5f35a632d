package verify

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A visibility analysis finds out by which ways a check of an operation can come to see an object.
type visibility struct {
	model    *core.Model
	features map[*types.Feature]bool
	visible  map[*types.Class]bool
}

// leastRanked is the fewest values of a number for which it pays to know only how it compares.
const leastRanked = 8

// labellingFor returns the labelling of the states in which a step is called.
//
// It follows the features that any step uses, so that operations share their bounds. An object
// that no such path leads to from the call, or from a visible object, is never read or written
// and breaks no constraint, so a counterexample is still one without it.
func (c *checker) labellingFor(s *core.Step) *state.Labelling {
	if s.Op == nil {
		return nil
	}
	v := &visibility{c.Model, map[*types.Feature]bool{}, map[*types.Class]bool{}}
	for _, other := range core.Called(c.Behaviour.Steps...) {
		if other.Err == nil {
			(&visibility{v.model, v.features, map[*types.Class]bool{}}).step(other)
		}
	}
	for _, called := range core.Called(s) {
		v.step(called)
	}
	v.read(core.Closed(c.Invariants, c.Conditions, c.Refuted)...)
	for _, param := range s.Op.Params() {
		if _, isObject := param.Type.(*types.Class); !isObject {
			v.expose(param.Type)
		}
	}
	for class, count := range c.Scope.Classes {
		if class.Abstract && count.Lower > 0 {
			v.expose(class)
		}
	}
	if c.Scope.Total != nil && c.Scope.Total.Lower > 0 {
		v.expose(types.Any)
	}
	l := &state.Labelling{Receivers: s.Receivers, Visible: v.visible, Ranking: leastRanked}
	if c.Tuning.Eager {
		l.Ranking = 2
	}
	l.Features = seq.Filter(c.Model.Stored(), func(f *types.Feature) bool { return v.follows(f, c.demands) })
	return l
}

// demands reports whether a feature, which may be nil, is constrained even if nothing reads it.
func (c *checker) demands(f *types.Feature) bool {
	if f == nil {
		return false
	}
	for member, size := range c.Scope.Sizes {
		if member.Feature == f && size.Lower > 0 {
			return true
		}
	}
	return f.Containment || !f.Mult.Allows(0) || len(f.Mult) > 1 || c.Scope.Defined[f]
}

// follows reports whether the labelling has a feature, and makes visible what following it cannot account for.
func (v *visibility) follows(f *types.Feature, demands func(*types.Feature) bool) bool {
	used := v.features[f] || v.features[f.Opposite]
	if f.Target() == nil || f.Repeats() {
		if used || demands(f) {
			v.expose(f.Elem)
		}
		if f.Target() != nil && demands(f) {
			v.expose(f.Owner)
		}
		return used
	}
	if demands(f) { // a step can break it for an object that it never sees, and that object cannot be left blank
		v.expose(f.Owner)
	}
	return used || demands(f) || demands(f.Opposite)
}

// expose makes all objects visible that a value of a type can hold.
func (v *visibility) expose(t types.Type) {
	for _, class := range v.model.ClassesIn(t) {
		v.visible[class] = true
	}
}

func (v *visibility) step(s *core.Step) {
	v.read(s.Exprs()...)
	core.WalkStmt(s.Body, func(stmt core.Stmt) {
		if _, f := core.Written(stmt); f != nil {
			v.features[f] = true
		}
		switch stmt := stmt.(type) {
		case *core.Havoc:
			v.expose(stmt.Feature.Elem)
		case *core.Pick:
			v.expose(stmt.Var.Type)
		}
	})
}

func (v *visibility) read(roots ...core.Expr) {
	core.WalkCalled(roots, func(x core.Expr) {
		switch x := x.(type) {
		case *core.Navigate:
			v.features[x.Feature] = true
		case *core.Builtin: // oclContainer needs no case: whatever can contain is visible
			if x.Op.ID != library.AllInstances {
				return
			}
			if named, isConstant := core.Bare(x.Args[0]).(*core.Const); isConstant {
				v.expose(named.T.(types.Meta).Of)
			} else {
				v.expose(types.Any)
			}
		}
	})
}
