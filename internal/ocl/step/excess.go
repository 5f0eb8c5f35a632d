package step

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An excess is the values of a parameter, a result or an open feature that only a default of the scope keeps from being
// tried. A confined machine makes one run for them all, with a missing value in their place. If a condition is false
// whatever that value is, no run is lost. Otherwise the run is Outside.
type excess struct {
	standIn      value.Value
	key, message string
}

// excess returns what a default size has kept from the values of type t that were listed for something, or nil.
func (l *lister) excess(t types.Type, name string) *excess {
	if !l.cut || l.sizeBound().given {
		return nil
	}
	e := &excess{value.TooLarge, l.sizeBound().key, fmt.Sprintf("it may have more than %d elements in %s", l.scope.ListSize(l.class, l.feature).Upper, name)}
	if many, ok := t.(types.Collection); ok && !scope.HoldsCollection(many.Elem) {
		e.standIn = value.Longer
	}
	return e
}

// featureExcess is excess for a feature, whose values may also be only those that the keys of the starts have.
func (l *lister) featureExcess() *excess {
	if alias := l.scope.AssumedAlias(l.class, l.feature); alias != "" {
		return &excess{value.TooLarge, alias, "it may store in " + l.key() + " a value that no key of the start has"}
	}
	if !l.cut {
		return nil
	}
	return l.excess(l.feature.Type(), l.key())
}

// excessOf returns the excess for which an argument of a call stands, or nil.
func (m *Machine) excessOf(call Call) *excess {
	i := slices.IndexFunc(call.Args, value.Missing)
	if i < 0 || !m.options.Confined {
		return nil
	}
	l := lister{scope: m.options.Domain.Scope, class: free.Owner, feature: free, cut: true}
	return l.excess(call.Step.Vars[i].Type, call.Step.Vars[i].Name)
}

// longest is [eval.Evaluator.Longest].
func (m *Machine) longest(o *value.Object, f *types.Feature) int {
	if o == nil {
		return m.options.Domain.Scope.ArgumentSize().Upper
	}
	return m.options.Domain.Scope.ListSize(o.Class, f).Upper
}

// takesStandIns reports whether a run with an excess goes on through a statement. These are what a contract consists of.
func takesStandIns(s core.Stmt) bool {
	switch s.(type) {
	case *core.Block, *core.Assume, *core.Assign, *core.Branch, *core.Store, *core.Havoc, *core.Pick, *core.Choose, *core.Create:
		return true
	}
	return false
}

func (m *Machine) leaveByExcess() {
	m.run.Outcome = Done
	m.leave(m.excess.key, false, "%s", m.excess.message)
}
