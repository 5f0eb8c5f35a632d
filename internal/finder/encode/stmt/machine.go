// Package stmt runs statements symbolically, on heaps, and reads the runs of a solution.
package stmt

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/cube"
	"github.com/oclfind/oclfind/internal/finder/encode/expr"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/unfold"
)

type lit = circuit.Lit

const yes, no = circuit.True, circuit.False

// A Program is all that a Machine may be asked to run or evaluate. It never changes.
type Program struct {
	// Exprs holds every expression: those of the steps and their callees, and the others that were given.
	Exprs []core.Expr

	component map[*core.Step]int
	// recursive counts the calls in a statement that can lead back to its step, without those in loops.
	recursive map[core.Stmt]int
}

// NewProgram analyses some steps.
func NewProgram(steps []*core.Step, others ...core.Expr) *Program {
	p := &Program{Exprs: slices.Concat(others, core.ExprsOf(steps...)), recursive: map[core.Stmt]int{}}
	p.component = graph.Components(steps, (*core.Step).Callees)
	for _, step := range core.Called(steps...) {
		p.count(step, step.Body)
	}
	return p
}

func (p *Program) count(in *core.Step, s core.Stmt) (calls int) {
	for _, inner := range core.Nested(s) {
		calls += p.count(in, inner)
	}
	switch s := s.(type) {
	case *core.While, *core.For, *core.Repeat:
		calls = 0
	case *core.Invoke:
		calls = int(circuit.Bool(slices.ContainsFunc(s.Targets, func(t *core.Step) bool { return p.component[t] == p.component[in] })))
	}
	p.recursive[s] = calls
	return calls
}

// A Machine runs steps on heaps, with loops and recursion unfolded to the encoder's depth.
type Machine struct {
	// Contract makes a callee's precondition that is not true a fault. Otherwise it blocks the run.
	Contract bool
	// Defined rules out null arguments, even where a step allows them.
	Defined bool
	// Feasible, unless nil, is asked before a step recurses. It may return false only for a literal that holds in no witness.
	Feasible func(circuit.Lit) bool
	// Unfinished says that some run may have been cut off.
	Unfinished bool

	exprs    *expr.Evaluator
	sym      *sym.Encoder
	state    *state.State
	program  *Program
	unfolded map[core.Expr]core.Expr
	endless  lit
	choices  *Choices // nil unless they are being collected
}

// NewMachine returns a machine for the unfolding that Begin has started. endless
// holds if a value that is cut off is that of a call which never ends.
func NewMachine(e *expr.Evaluator, p *Program, endless circuit.Lit) *Machine {
	m := &Machine{exprs: e, sym: e.State().Values(), state: e.State(), program: p, endless: endless, unfolded: map[core.Expr]core.Expr{}}
	for i, x := range unfold.Query(p.Exprs, e.Depth()) {
		m.unfolded[p.Exprs[i]] = x
	}
	return m
}

// A Binding gives variables their values.
type Binding struct {
	Vars   []*core.Var
	Values []*sym.Value
	// Fits holds where the values are among those that the variables range over.
	Fits circuit.Lit
}

func (m *Machine) isTrue(v *sym.Value) sym.Claim { return m.sym.IsTrue(v, m.endless) }

// Holds returns where one of the program's expressions is true.
func (m *Machine) Holds(x core.Expr, h *heap.Heap, b Binding) sym.Claim {
	return m.isTrue(m.exprs.EncodeIn(m.unfolded[x], h, nil, b.Vars, b.Values))
}

// A Call is a step with values for its variables.
type Call struct {
	Step *core.Step
	Binding
}

// A Transition is one run of one of several calls. No two of Done, Faulted and
// Cut hold together; where none does, the run is blocked.
type Transition struct {
	Before, After      *heap.Heap
	Done, Faulted, Cut circuit.Lit
	// Fits holds where the binding of the call that is taken fits. Each of Done, Faulted and Cut implies it.
	Fits circuit.Lit

	calls     []Call
	taken     []lit
	result    *sym.Value
	decisions []decision
}

// Ends returns where the run is done.
func (m *Machine) Ends(t *Transition) sym.Claim {
	return sym.Claim{Certain: t.Done, Possible: m.sym.Or(t.Done, t.Cut)}
}

// Fails returns where the run has a fault.
func (m *Machine) Fails(t *Transition) sym.Claim {
	return sym.Claim{Certain: t.Faulted, Possible: m.sym.Or(t.Faulted, t.Cut)}
}

// Leads returns where the run is done and a claim about its end is true.
func (m *Machine) Leads(t *Transition, end sym.Claim) sym.Claim {
	return sym.Claim{Certain: m.sym.And(t.Done, end.Certain), Possible: m.sym.Or(t.Cut, m.sym.And(t.Done, end.Possible))}
}

// Take runs any one of some calls.
func (m *Machine) Take(from *heap.Heap, calls ...Call) *Transition {
	t := &Transition{Before: from, After: from, calls: calls, taken: m.Alternatives(len(calls)), result: m.sym.Null}
	r := &runner{Machine: m, t: t}
	var ends []flow
	for i, call := range calls {
		top := newFrame(call.Step, from, 0)
		fits := m.sym.And(t.taken[i], call.Fits)
		t.Fits = m.sym.Or(t.Fits, fits)
		f := r.checkPreconditions(top, top.start(fits, call.Values, m.sym.Null), false)
		f = r.exec(top, call.Step.Body, f)
		ends = append(ends, flow{f.live, f.heap, []*sym.Value{top.result(f, m.sym.Null)}})
	}
	if end := r.join(ends...); end.live != no {
		t.After, t.result, t.Done = end.heap, end.vars[0], m.sym.And(end.live, t.Faulted.Not())
	}
	t.Cut = m.sym.And(t.Cut, t.Faulted.Not())
	return t
}

// Postconditions returns the postconditions of a transition that has just one call.
func (m *Machine) Postconditions(t *Transition) []heap.Check {
	call := t.calls[0]
	vars, values := append(slices.Clip(call.Vars), call.Step.Result), append(slices.Clip(call.Values), t.result)
	return seq.Map(call.Step.Post, func(post *core.Constraint) heap.Check {
		return heap.Check{Name: post.String(), Claim: m.isTrue(m.exprs.EncodeIn(m.unfolded[post.Body], t.After, t.Before, vars, values))}
	})
}

// Splits returns what a transition from a labelled state depends on: the state, the arguments and the choices.
func (m *Machine) Splits(t *Transition) []cube.Split {
	args := seq.FlatMap(t.calls, func(call Call) []*sym.Value { return call.Values })
	// Fits is in the premise, but does not follow from how the arguments compare.
	splits := append([]cube.Split{{If: yes, On: t.Fits}}, m.state.Splits(args)...)
	for _, d := range t.decisions {
		for _, option := range d.options {
			splits = append(splits, cube.Split{If: d.when, On: option})
		}
	}
	return splits
}

// Reached says where runs that are unfolded to some depth do what is sought.
type Reached struct {
	sym.Claim
	// Unfinished says that a loop or a recursive call of a step may be cut off.
	Unfinished bool
	// Universal says that the goal is about all runs, so a solution counts only if no other run refutes it.
	Universal bool
}
