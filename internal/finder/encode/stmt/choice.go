package stmt

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Choices are the inputs that decide how some runs go, as opposed to where they start.
type Choices struct {
	Inputs []circuit.Lit
	// Defined has a literal for each value that a postcondition defines, which says that the value is the defined one.
	Defined []circuit.Lit
	// Sound has the constraints under which the inputs stand for legal values.
	Sound []circuit.Lit
}

// Collect returns the choices of the runs that build makes. They range over the whole scope even in a sub-scope, so
// that a claim about all choices is one about all runs.
func (m *Machine) Collect(build func()) *Choices {
	m.choices = &Choices{}
	defer func() { m.choices = nil }()
	build()
	return m.choices
}

// choosing runs choose, which makes inputs and reads no feature. It returns the constraints on those inputs.
func (m *Machine) choosing(choose func()) []lit {
	inputs := len(m.sym.Inputs())
	constraints := m.state.Track(choose)
	if m.choices != nil {
		m.choices.Inputs = append(m.choices.Inputs, m.sym.Inputs()[inputs:]...)
		m.choices.Sound = append(m.choices.Sound, constraints...)
	}
	return constraints
}

// Alternatives returns n literals of which the solver makes exactly one true.
func (m *Machine) Alternatives(n int) []circuit.Lit {
	guards := make([]lit, n)
	if n > 0 {
		m.choosing(func() {
			index := m.state.NewChoice(n)
			for i := range guards {
				guards[i] = m.sym.Equal(index, m.sym.Const(int64(i)))
			}
		})
	}
	return guards
}

// anyValueOf returns the value that choose makes with a maker, and where that value is legal.
func (m *Machine) anyValueOf(k state.Maker, choose func(k state.Maker, live lit) *sym.Value) (v *sym.Value, fits lit) {
	if m.choices != nil {
		k.Bounds = k.Bounds.Narrow(scope.Part{})
	}
	constraints := m.choosing(func() {
		fits = m.sym.Input()
		v = choose(k, fits)
	})
	return v, m.sym.And(append(constraints, fits)...)
}

// anyObject returns the object in one of some slots, and where it exists.
func (m *Machine) anyObject(h *heap.Heap, slots []*state.Slot) (*sym.Value, lit) {
	links, there := make([]state.Link, len(slots)), make([]lit, len(slots))
	for i, when := range m.Alternatives(len(slots)) {
		links[i], there[i] = state.Link{To: slots[i], When: when}, m.sym.Implies(when, h.Exists(slots[i]))
	}
	return m.state.OneOf(links, true), m.sym.And(append(there, circuit.Bool(len(slots) > 0))...)
}

// Bind gives variables any values in the scope. An object is one of the heap.
// A value, or an element of a collection in it, is null only if nullable is set.
func (m *Machine) Bind(h *heap.Heap, vars []*core.Var, nullable bool) Binding {
	b := Binding{Vars: vars, Fits: yes}
	for _, v := range vars {
		var x *sym.Value
		var fits lit
		if class, isClass := v.Type.(*types.Class); isClass && !nullable {
			x, fits = m.anyObject(h, h.Members(class))
		} else {
			x, fits = m.anyValueOf(m.state.VariableMaker(h, v, m.state.Scope()), func(k state.Maker, live lit) *sym.Value {
				if nullable {
					return k.Optional(v.Type, live)
				}
				k.Defined = true
				return k.One(v.Type, live)
			})
		}
		b.Values, b.Fits = append(b.Values, x), m.sym.And(b.Fits, fits)
	}
	return b
}

// AnyCall returns a call of a step with any match, or any receiver and arguments.
func (m *Machine) AnyCall(h *heap.Heap, step *core.Step) Call {
	if step.Receivers == nil {
		return Call{step, m.Bind(h, step.Vars, m.nullable(step))}
	}
	receiver, fits := m.anyObject(h, slices.DeleteFunc(slices.Clone(h.All()), func(o *state.Slot) bool {
		return !slices.Contains(step.Receivers, o.Object.Class) || !m.state.MayReceive(o)
	}))
	params := m.Bind(h, step.Vars[1:], m.nullable(step))
	return Call{step, Binding{step.Vars, append([]*sym.Value{receiver}, params.Values...), m.sym.And(fits, params.Fits)}}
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
