package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Choices are the inputs that decide how some runs go, as opposed to where they start.
type Choices struct {
	Inputs []circuit.Lit
	// Defined holds literals that say that a value is the one that a postcondition gives it.
	Defined []circuit.Lit
	// Sound holds where the inputs stand for values.
	Sound []circuit.Lit
}

// Collect returns the choices of the runs that build makes. They range over the
// whole scope even in a part of it, so that something can be said of all such runs.
func (m *Machine) Collect(build func()) *Choices {
	m.choices = &Choices{}
	defer func() { m.choices = nil }()
	build()
	return m.choices
}

// choosing runs choose, which makes inputs and reads no feature.
func (m *Machine) choosing(choose func()) {
	inputs, constraints := len(m.Inputs()), len(m.State.constraints)
	choose()
	if m.choices != nil {
		m.choices.Inputs = append(m.choices.Inputs, m.Inputs()[inputs:]...)
		m.choices.Sound = append(m.choices.Sound, m.State.constraints[constraints:]...)
	}
}

// Alternatives returns n literals of which any one, and only one, holds.
func (m *Machine) Alternatives(n int) []circuit.Lit {
	guards := make([]lit, n)
	if n > 0 {
		m.choosing(func() {
			index := m.State.newIndex(n)
			m.State.wish(wishSmall, m.Smallness(index)...)
			for i := range guards {
				guards[i] = m.Equal(index, m.Const(int64(i)))
			}
		})
	}
	return guards
}

// anyValueOf returns a value that choose makes with a maker, and where it is a proper one.
func (m *Machine) anyValueOf(h *Heap, class *types.Class, f *types.Feature, sc *scope.Scope, choose func(k maker, live lit) *Value) (v *Value, fits lit) {
	if m.choices != nil {
		sc = sc.Narrow(scope.Part{})
	}
	m.choosing(func() {
		before := len(m.State.constraints)
		fits = m.Input()
		v = choose(maker{State: m.State, class: class, feature: f, bounds: sc, among: h, chosen: true}, fits)
		fits = m.And(append(slices.Clone(m.State.constraints[before:]), fits)...)
	})
	return v, fits
}

// anyFor is anyValueOf for a variable.
func (m *Machine) anyFor(h *Heap, v *core.Var, sc *scope.Scope, choose func(k maker, live lit) *Value) (*Value, lit) {
	f := m.layout.standIns[v]
	if f == nil {
		f = &types.Feature{Name: v.Name, Owner: &types.Class{}, Elem: v.Type, Mult: types.Between(0, 1)}
		m.layout.standIns[v] = f
	}
	return m.anyValueOf(h, f.Owner, f, sc, choose)
}

// anyObject returns the object in one of some slots, and where it exists.
func (m *Machine) anyObject(h *Heap, slots []*slot) (*Value, lit) {
	links, there := make([]link, len(slots)), make([]lit, len(slots))
	for i, when := range m.Alternatives(len(slots)) {
		links[i], there[i] = link{slots[i], when}, m.Implies(when, h.exists(slots[i]))
	}
	return m.State.oneOf(links, true), m.And(append(there, circuit.Bool(len(slots) > 0))...)
}

// Bind gives variables any values in the scope. An object is one of the heap.
// A value, or an element of a collection in it, is null only if nullable is set.
func (m *Machine) Bind(h *Heap, vars []*core.Var, nullable bool) Binding {
	b := Binding{Vars: vars, Fits: yes}
	for _, v := range vars {
		var x *Value
		var fits lit
		if class, isClass := v.Type.(*types.Class); isClass && !nullable {
			x, fits = m.anyObject(h, h.members(class))
		} else {
			x, fits = m.anyFor(h, v, m.State.scope, func(k maker, live lit) *Value {
				if nullable {
					return k.optional(v.Type, live)
				}
				k.defined = true
				return k.one(v.Type, live)
			})
		}
		b.Values, b.Fits = append(b.Values, x), m.And(b.Fits, fits)
	}
	return b
}

// AnyCall returns a call of a step with any match, or any receiver and arguments.
func (m *Machine) AnyCall(h *Heap, step *core.Step) Call {
	if step.Receivers == nil {
		return Call{step, m.Bind(h, step.Vars, m.nullable(step))}
	}
	receiver, fits := m.anyObject(h, slices.DeleteFunc(slices.Clone(h.all()), func(o *slot) bool {
		return !slices.Contains(step.Receivers, o.object.Class) || !m.State.mayReceive(o)
	}))
	params := m.Bind(h, step.Vars[1:], m.nullable(step))
	return Call{step, Binding{step.Vars, append([]*Value{receiver}, params.Values...), m.And(fits, params.Fits)}}
}

func (m *Machine) nullable(step *core.Step) bool {
	return step.Nullable && step.Op != nil && !m.Defined
}

// option makes a choice in a run.
func (r *runner) option(f flow, n int) []lit {
	guards := r.Alternatives(n)
	r.t.decisions = append(r.t.decisions, decision{when: f.live, options: guards})
	return guards
}
