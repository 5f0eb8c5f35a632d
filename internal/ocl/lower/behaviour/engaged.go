package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// In USE a lifecycle takes no notice of the calls that an object gets while it is in a transition. So in that dialect
// a callee has a further variable for each lifecycle, which holds those objects. A script has [core.Engage] instead.

// tracksTransitions reports whether callees have those variables.
func (l *lowering) tracksTransitions() bool {
	return l.script == nil && l.model.Decl.Dialect == types.USE && len(l.states) > 0
}

// calleeOf returns the step that runs when a statement calls an operation.
func (l *lowering) calleeOf(op *core.Operation) *core.Step {
	if !l.tracksTransitions() {
		return l.stepOf(op)
	}
	if l.callees[op] == nil {
		s := l.signature(op)
		s.Vars = slices.Concat(op.Vars, seq.Map(l.states, func(f *types.Feature) *core.Var { return &core.Var{Type: setOf(f.Owner)} }))
		l.callees[op], l.pending = s, append(l.pending, s)
	}
	return l.callees[op]
}

func setOf(class *types.Class) types.Collection {
	return types.Collection{Kind: types.Set, Elem: class}
}

// engagedBefore returns the objects that are in a transition of a lifecycle when a step is entered, or nil if it has no variable for them.
func (l *lowering) engagedBefore(s *core.Step, state *types.Feature) core.Expr {
	if further := s.Vars[len(s.Op.Vars):]; len(further) > 0 {
		return further[slices.Index(l.states, state)].Use(s.Pos)
	}
	return nil
}

// engagedArguments returns what the statements pass for the further variables of a callee.
func (p *program) engagedArguments() []core.Expr {
	if !p.lowering.tracksTransitions() {
		return nil
	}
	return seq.Map(p.lowering.states, func(state *types.Feature) core.Expr {
		objects := p.lowering.engagedBefore(p.step, state)
		if objects == nil {
			objects = &core.Collection{Node: core.Node{T: setOf(state.Owner), At: p.at}, Kind: types.Set}
		}
		own := seq.Find(p.firings, func(m *firing) bool { return m.state == state })
		if own == nil {
			return objects
		}
		return core.Apply(library.Including, objects, core.OrElse(own.self, value.Null))
	})
}
