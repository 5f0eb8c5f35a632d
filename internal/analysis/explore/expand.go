package explore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A plan holds the questions that are asked of each state of one population.
type plan struct {
	starts []start
	checks []check
}

// A start is a step with its receiver or the first objects of its match, if it has any.
type start struct {
	step   *core.Step
	given  []value.Value
	memory *memory
	known  *node[*outcome]
}

// An outcome is all that comes of a start in a state.
type outcome struct {
	transitions int
	moves       []move
	mishaps     []mishap
}

// A move is a run that ends well.
type move struct {
	call   step.Call
	writes []write
}

// A mishap is a run that has a fault, leaves the scope or is undecided.
type mishap struct {
	outcome step.Outcome
	fault   *step.Fault
	count   int
}

// A check is an invariant with an instance of its class, if it is about one.
type check struct {
	invariant *core.Constraint
	self      value.Value
	memory    *memory
	known     *node[value.Value]
}

func (x *explorer) planOf(s state) *plan {
	p := x.populations[s[0]]
	if p.plan != nil {
		return p.plan
	}
	made := &plan{}
	for i, st := range x.options.Behaviour.Steps {
		for _, given := range x.beginnings(st, p) {
			made.starts = append(made.starts, start{step: st, given: given, memory: x.stepMemory[i]})
		}
	}
	for i, invariant := range x.options.Invariants {
		if invariant.Class == nil || invariant.Existential {
			made.checks = append(made.checks, check{invariant: invariant, memory: x.checkMemory[i]})
			continue
		}
		for _, slot := range p.slots {
			if o := x.objects[slot]; o.Class.Is(invariant.Class) {
				made.checks = append(made.checks, check{invariant: invariant, self: o, memory: x.checkMemory[i]})
			}
		}
	}
	if x.memoBytes <= maxMemoBytes {
		p.plan, x.memoBytes = made, x.memoBytes+100*(len(made.starts)+len(made.checks))
	}
	return made
}

// maxBeginnings bounds the starts of a rule that give more than one object.
const maxBeginnings = 512

// beginnings returns the receivers of an operation, or ways to begin a match. The more
// of a match is given, the fewer objects a start reads, and the more often its outcome is known.
func (x *explorer) beginnings(s *core.Step, p *population) [][]value.Value {
	all := [][]value.Value{nil}
	for i, v := range s.Vars {
		if s.Op != nil && (i > 0 || s.Op.Owner == nil) {
			break
		}
		var objects []value.Value
		for _, slot := range p.slots {
			if o := x.objects[slot]; s.Op == nil && o.Class.Is(v.Type.(*types.Class)) || slices.Contains(s.Receivers, o.Class) {
				objects = append(objects, o)
			}
		}
		// Where objects come and go, a plan serves few states.
		if i > 0 && (len(all)*len(objects) > maxBeginnings || len(x.populations) > 1) {
			break
		}
		var longer [][]value.Value
		for _, given := range all {
			for _, o := range objects {
				longer = append(longer, append(slices.Clone(given), o))
			}
		}
		all = longer
	}
	return all
}

// eachRun visits the runs of a start in the state that is loaded, until visit returns false. fresh marks the first of each call.
func (x *explorer) eachRun(st *start, visit func(run *step.Run, fresh bool) bool) {
	err := x.machine.Calls(st.step, st.given, func(call step.Call, guarded bool) bool {
		fresh := true
		for run := range x.machine.Runs(call, guarded) {
			if run.Outcome != step.Blocked && !visit(run, fresh) {
				return false
			}
			fresh = fresh && run.Outcome != step.Done
		}
		return true
	})
	if err != nil {
		visit(&step.Run{Call: step.Call{Step: st.step}, Outcome: step.Undecided, Fault: &step.Fault{Pos: st.step.Pos, Limit: "size", Message: err.Error()}}, true)
	}
}

func (x *explorer) outcomeOf(st *start, s state) *outcome {
	return recall(x, st.memory, &st.known, s, func() (*outcome, int) {
		out := &outcome{}
		x.eachRun(st, func(run *step.Run, fresh bool) bool {
			if run.Outcome == step.Done {
				if out.moves = append(out.moves, move{run.Call, x.writes()}); fresh {
					out.transitions++
				}
			} else if i := slices.IndexFunc(out.mishaps, func(m mishap) bool { return m.is(run) }); i >= 0 {
				out.mishaps[i].count++
			} else {
				out.mishaps = append(out.mishaps, mishap{run.Outcome, run.Fault, 1})
			}
			return len(out.moves) <= maxMoves
		})
		if len(out.moves) > maxMoves {
			fault := &step.Fault{Pos: st.step.Pos, Limit: "size", Message: "it can be taken in too many ways from one state; narrow the scope"}
			out.mishaps = append(out.mishaps, mishap{step.Undecided, fault, 1})
		}
		return out, 100 + 150*len(out.moves)
	})
}

// maxMoves bounds the runs of one start in one state.
const maxMoves = 1_000_000

func (m mishap) is(run *step.Run) bool {
	return m.outcome == run.Outcome && m.fault.Constraint == run.Fault.Constraint && m.fault.Pos == run.Fault.Pos
}

// broken visits the name of each constraint that a state does not meet. undecided is nil, or says why that is not known.
func (x *explorer) broken(s state, visit func(constraint string, undecided value.Value)) {
	if x.contains {
		x.load(s)
		for _, v := range x.machine.Evaluator().Validate(nil) {
			visit(v.Constraint, nil)
		}
	}
	for _, n := range s[1:] {
		for i := 0; n != 0 && i < len(x.records[n].misfits); i++ {
			visit(x.records[n].misfits[i], nil)
		}
	}
	checks := x.planOf(s).checks
	for i := range checks {
		c := &checks[i]
		v := recall(x, c.memory, &c.known, s, func() (value.Value, int) {
			if c.self == nil {
				return x.machine.Evaluator().Eval(x.closed[c.invariant], nil), 0
			}
			return x.machine.Evaluator().Eval(c.invariant.Body, (*eval.Env)(nil).With(c.invariant.Self, c.self)), 0
		})
		if value.Missing(v) && v != value.Endless {
			visit(c.invariant.String(), v)
		} else if v != value.True {
			visit(c.invariant.String(), nil)
		}
	}
}
