package step

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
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
	for _, bound := range m.options.Domain.Bounds {
		if m.run.Outcome == Done && m.breaksAnew(bound) {
			m.leave(bound.ScopeKey, true, "it would pass the bound %s", bound.Name)
		}
	}
	return m.run.Outcome == Done
}

// breaksAnew reports whether a condition is false that was not before the step.
func (m *Machine) breaksAnew(bound *core.Constraint) (anew bool) {
	if m.Evaluator().Eval(bound.Body, nil) == value.False {
		m.State.Rewound(start, func() {
			m.Changed(true)
			anew = m.Evaluator().Eval(bound.Body, nil) != value.False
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
	key := func() string { return o.Class.Name + "." + f.Name }
	if _, given := l.scope.Size(o.Class, f); given || f.Mult.Many() && (f.Target() == nil || f.Repeats()) {
		// A multiplicity is no bound of the scope: to break it makes a state that is not valid.
		most := l.scope.ListSize(o.Class, f).Upper
		if !given && most == f.Mult.Hull().Upper {
			most++
		}
		if len(values) > most && len(values) > len(before()) {
			m.leave(key()+".size", given, "it would store %d values in %s", len(values), key())
		}
	}
	for _, v := range values {
		if !f.State && !l.has(v, f.Elem) && !slices.ContainsFunc(before(), func(old value.Value) bool { return value.Equal(old, v) }) {
			m.leave(key(), l.scope.ValuesGiven(o.Class, f), "it would store %s in %s", v, key())
		}
	}
}

// has reports whether a value of type t is in the scope.
func (l lister) has(v value.Value, t types.Type) bool {
	switch v := v.(type) {
	case *value.Collection:
		many, ok := t.(types.Collection)
		return !ok || len(v.Elems) <= l.scope.ListSize(l.class, l.feature).Upper &&
			seq.All(v.Elems, func(e value.Value) bool { return l.has(e, many.Elem) })
	case *value.Tuple:
		tuple, ok := t.(*types.Tuple)
		return !ok || slices.EqualFunc(v.Parts, tuple.Parts, func(e value.Value, p types.Part) bool { return l.has(e, p.Type) })
	case value.String:
		if r := l.scope.Length; r != nil && !r.Allows(len([]rune(v))) {
			return false
		}
	case *value.Object:
		return true
	}
	d, bounded, _ := l.scope.Domain(l.class, l.feature, t)
	return !bounded || v == value.Null || d.Has(v)
}
