package step

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// confine ends the run if it has left the scope and the options forbid that. A value that was outside before the step may stay.
func (m *Machine) confine() (inside bool) {
	if !m.options.Confined {
		return true
	}
	m.State.Touched(start, func(o *value.Object, f *types.Feature) {
		m.fuel--
		switch {
		case m.run.Outcome != Done || !m.State.Has(o):
		case f == nil:
			m.confineCount(o.Class)
		default:
			m.confineValues(o, f)
		}
	})
	for _, condition := range m.options.Domain.Bounds {
		if m.run.Outcome == Done && m.breaksAnew(condition) {
			m.leave(condition.ScopeKey, true, "it would pass the bound %s", condition.Name)
		}
	}
	return m.run.Outcome == Done
}

// breaksAnew reports whether a condition is false that was not before the step.
func (m *Machine) breaksAnew(condition *core.Constraint) (anew bool) {
	if m.Evaluator().Eval(condition.Body, nil) == value.False {
		m.State.Rewound(start, func() {
			m.Changed(true)
			anew = m.Evaluator().Eval(condition.Body, nil) != value.False
		})
		m.Changed(true)
	}
	return anew
}

// leave ends the run at an entry of the scope. given says that the user has set that.
func (m *Machine) leave(key string, given bool, format string, args ...any) {
	m.end(Outside, &Fault{Pos: m.run.Step.Pos, Constraint: key, AtDefault: !given, Message: fmt.Sprintf(format, args...)})
}

func (m *Machine) confineCount(class *types.Class) {
	sc := m.options.Domain.Scope
	limit := func(key string, given bool, classes []*types.Class, most int) {
		count := func() (n int) {
			for _, o := range m.State.Objects {
				if slices.Contains(classes, o.Class) {
					n++
				}
			}
			return n
		}
		now, before := count(), 0
		if now > most {
			m.State.Rewound(start, func() { before = count() })
			if now > before {
				m.leave(key, given, "it would make %d objects, and the scope of %s has %d", now, key, most)
			}
		}
	}
	if _, given := sc.Classes[class]; given || !class.Hidden {
		limit(class.Name, sc.CountGiven(class), []*types.Class{class}, sc.Counts[class].Upper)
	}
	for _, group := range sc.Groups {
		if slices.Contains(group.Classes, class) {
			limit(group.Key, true, group.Classes, group.Count.Upper)
		}
	}
}

func (m *Machine) confineValues(o *value.Object, f *types.Feature) {
	l, values := lister{scope: m.options.Domain.Scope, class: o.Class, feature: f}, o.Stored(f)
	before := func() (old []value.Value) {
		m.State.Rewound(start, func() { old = o.Stored(f) })
		return old
	}
	if _, given := l.scope.Size(o.Class, f); given || f.Mult.Many() && (f.Target() == nil || f.Repeats()) {
		// A multiplicity is no bound of the scope: to break it makes a state that is not valid.
		most := l.scope.ListSize(o.Class, f).Upper
		if !given && most == f.Mult.Hull().Upper {
			most++
		}
		if len(values) > most && len(values) > len(before()) {
			m.leave(l.sizeBound().key, given, "it would store %d values in %s", len(values), l.key())
		}
	}
	for _, v := range values {
		if f.State {
			break
		}
		if b := l.passed(v, f.Elem); b != nil && !slices.ContainsFunc(before(), func(old value.Value) bool { return value.Equal(old, v) }) {
			m.leave(b.key, b.given, "it would store %s in %s", v, l.key())
		}
	}
}

// A bound is an entry of the scope. given says that the user has set it.
type bound struct {
	key   string
	given bool
}

// passed returns a bound that keeps a value of type t out of the scope, or nil if there is none.
func (l *lister) passed(v value.Value, t types.Type) *bound {
	switch v := v.(type) {
	case *value.Collection:
		many, ok := t.(types.Collection)
		if ok && len(v.Elems) > l.scope.ListSize(l.class, l.feature).Upper {
			return new(l.sizeBound())
		}
		for i := 0; ok && i < len(v.Elems); i++ {
			if b := l.passed(v.Elems[i], many.Elem); b != nil {
				return b
			}
		}
		return nil
	case *value.Tuple:
		tuple, ok := t.(*types.Tuple)
		if ok && len(v.Parts) != len(tuple.Parts) {
			return &bound{key: l.key()}
		}
		for i := 0; ok && i < len(v.Parts); i++ {
			if b := l.passed(v.Parts[i], tuple.Parts[i].Type); b != nil {
				return b
			}
		}
		return nil
	case value.String:
		if r := l.scope.Length; r != nil && !r.Allows(len([]rune(v))) {
			return &bound{l.key(), true}
		}
	case *value.Object:
		return nil
	}
	if d, bounded, _ := l.scope.Domain(l.class, l.feature, t); bounded && v != value.Null && !d.Has(v) {
		return &bound{l.key(), l.scope.ValuesGiven(l.class, l.feature, t)}
	}
	return nil
}

func (l *lister) key() string { return l.class.Name + "." + l.feature.Name }

// sizeBound returns the entry that bounds the size of the collections.
func (l *lister) sizeBound() bound {
	_, given := l.scope.Size(l.class, l.feature)
	if l.class.Name == "" {
		return bound{scope.ArgumentSizeKey, given}
	}
	return bound{l.key() + ".size", given}
}
