package explore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A plan lists the steps to try and the invariants to check in every state that has the same objects.
type plan struct {
	starts []start
	checks []check
}

// A start is a step with its receiver or the first objects of its match, if it has any.
type start struct {
	step    *core.Step
	given   []value.Value
	hitRate *hitRate
	known   *node[*outcome]
}

// An outcome holds all the runs of one start in one state.
type outcome struct {
	transitions int
	moves       []move
	// exits are the runs that end outside the scope. Their states are checked, but not explored.
	exits    []move
	failures []failure
}

// A move is a run that ends without a fault, and so leads to a state.
type move struct {
	call   step.Call
	writes []write
}

// A failure stands for the runs that have the same fault, leave the scope in the same way, or are undecided.
type failure struct {
	outcome step.Outcome
	fault   *step.Fault
	count   int
}

// A check is an invariant with an instance of its class, if it is about one.
type check struct {
	invariant *core.Constraint
	self      value.Value
	hitRate   *hitRate
	known     *node[value.Value]
}

func (x *explorer) planOf(s state) *plan {
	p := x.populations[s[0]]
	if p.plan != nil {
		return p.plan
	}
	made := &plan{}
	for i, st := range x.options.Behaviour.Steps {
		for _, given := range x.prefixes(st, p) {
			made.starts = append(made.starts, start{step: st, given: given, hitRate: x.stepRates[i]})
		}
	}
	for i, invariant := range x.options.Invariants {
		if invariant.Class == nil || invariant.Existential {
			made.checks = append(made.checks, check{invariant: invariant, hitRate: x.checkRates[i]})
			continue
		}
		for _, slot := range p.slots {
			if o := x.objects[slot]; o.Class.Is(invariant.Class) {
				made.checks = append(made.checks, check{invariant: invariant, self: o, hitRate: x.checkRates[i]})
			}
		}
	}
	if x.memoBytes <= maxMemoBytes {
		p.plan, x.memoBytes = made, x.memoBytes+100*(len(made.starts)+len(made.checks))
	}
	return made
}

// maxPrefixes bounds how many starts a rule is split into by more than its first object.
const maxPrefixes = 512

// prefixes returns the receivers of an operation, or the partial matches of a rule. A longer prefix leaves
// a start fewer objects to read, so its outcome is found in the cache more often.
func (x *explorer) prefixes(s *core.Step, p *population) [][]value.Value {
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
		// If steps create or destroy objects, each plan serves few states, so a large one does not pay.
		if i > 0 && (len(all)*len(objects) > maxPrefixes || len(x.populations) > 1) {
			break
		}
		all = seq.Extend(all, objects)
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
		visit(&step.Run{Call: step.Call{Step: st.step}, Outcome: step.Undecided, Fault: step.SizeFault(st.step.Pos, err)}, true)
	}
}

func (x *explorer) outcomeOf(st *start, s state) *outcome {
	return memoised(x, st.hitRate, &st.known, s, func() (*outcome, int) {
		out := &outcome{}
		x.eachRun(st, func(run *step.Run, fresh bool) bool {
			if run.Outcome == step.Outside && run.Ended {
				out.exits = append(out.exits, move{run.Call, x.writes()})
			}
			if run.Outcome == step.Done {
				// Most orders of visit lead to the same state.
				if m := (move{run.Call, x.writes()}); x.ascending == nil || fresh || !slices.Equal(m.writes, out.moves[len(out.moves)-1].writes) {
					out.moves = append(out.moves, m)
				}
				if fresh {
					out.transitions++
				}
			} else if i := slices.IndexFunc(out.failures, func(m failure) bool { return m.is(run) }); i >= 0 {
				out.failures[i].count++
			} else {
				out.failures = append(out.failures, failure{run.Outcome, run.Fault, 1})
			}
			return len(out.moves)+len(out.exits) <= maxMoves
		})
		if len(out.moves)+len(out.exits) > maxMoves {
			fault := &step.Fault{Pos: st.step.Pos, Limit: "size", Message: "it can be taken in too many ways from one state; narrow the scope"}
			out.failures = append(out.failures, failure{step.Undecided, fault, 1})
		}
		return out, 100 + 150*(len(out.moves)+len(out.exits))
	})
}

// maxMoves bounds the runs of one start in one state.
const maxMoves = 1_000_000

func (m failure) is(run *step.Run) bool {
	return m.outcome == run.Outcome && m.fault.Constraint == run.Fault.Constraint && m.fault.Pos == run.Fault.Pos && m.fault.AtDefault == run.Fault.AtDefault
}

// valueOf returns the value of an invariant in the state that is loaded. It is true only if it is so in each order of visit.
func (x *explorer) valueOf(c *check) value.Value {
	body, env := x.closed[c.invariant], (*eval.Env)(nil)
	if c.self != nil {
		body, env = c.invariant.Body, env.With(c.invariant.Self, c.self)
	}
	result := value.True
	for more := true; more; more = x.machine.NextOrder() {
		if v := x.machine.Evaluator().Eval(body, env); result == value.True {
			result = v
		}
	}
	return result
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
		for i := 0; n != 0 && i < len(x.records[n].violated); i++ {
			visit(x.records[n].violated[i], nil)
		}
	}
	checks := x.planOf(s).checks
	for i := range checks {
		c := &checks[i]
		v := memoised(x, c.hitRate, &c.known, s, func() (value.Value, int) { return x.valueOf(c), 0 })
		if value.Missing(v) && v != value.Endless {
			visit(c.invariant.String(), v)
		} else if v != value.True {
			visit(c.invariant.String(), nil)
		}
	}
}
