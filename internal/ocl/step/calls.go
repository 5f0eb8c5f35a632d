package step

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// String spells the call as Rule(p = a, q = b), or as a.operation(1, 2).
func (c Call) String() string {
	name, vars, args := c.Step.Name, c.Step.Vars, c.Args
	if op := c.Step.Op; op != nil && op.Owner != nil {
		name, vars, args = args[0].String()+"."+op.Name, vars[1:], args[1:]
	}
	var texts []string
	for i, arg := range args {
		switch o, isObject := arg.(*value.Object); {
		case vars[i].Name == "": // It is no parameter that the model declares.
		case c.Step.Op != nil:
			texts = append(texts, arg.String())
		case !isObject || !o.Class.Hidden:
			texts = append(texts, vars[i].Name+" = "+arg.String())
		}
	}
	return fmt.Sprintf("%s(%s)", name, strings.Join(texts, ", "))
}

// Calls returns the matches, or the receivers and arguments, for which no Pre of a step is shown not to be true.
func Calls(ctx context.Context, state *value.Snapshot, s *core.Step, domain Domain) (iter.Seq[Call], error) {
	m := NewMachine(ctx, state, Options{Domain: domain})
	var calls []Call
	err := m.Calls(s, nil, func(call Call, _ bool) bool {
		calls = append(calls, call)
		return true
	})
	return slices.Values(calls), err
}

// Calls visits the calls of a step on the machine's objects until visit returns false: all, or
// those whose first values are given. A call is guarded if one of its Pre could not be decided, or depends on the order of visit.
func (m *Machine) Calls(s *core.Step, given []value.Value, visit func(call Call, guarded bool) bool) error {
	b := binder{Machine: m, step: s, plan: m.facts.planOf(s), frame: m.enter(s, nil, nil), visit: visit, candidates: make([][]value.Value, len(s.Vars))}
	for i, v := range s.Vars {
		var err error
		switch {
		case i < len(given):
			b.candidates[i] = given[i : i+1]
		case s.Op == nil:
			b.candidates[i] = m.Evaluator().Instances(v.Type.(*types.Class)).Elems
		case i == 0 && s.Op.Owner != nil:
			b.candidates[i] = seq.Filter(m.Evaluator().Instances(s.Op.Owner).Elems, func(o value.Value) bool {
				return slices.Contains(s.Receivers, o.(*value.Object).Class)
			})
		default:
			var more *excess
			b.candidates[i], more, err = m.options.Domain.arguments(m.State.Snapshot, s, v)
			if more != nil && m.options.Confined {
				b.candidates[i] = append(b.candidates[i], more.standIn)
			}
		}
		if err != nil {
			return parameterError(s, v, err)
		}
	}
	b.bind(0, false)
	return nil
}

// A binder tries values for the variables of a step, in order.
type binder struct {
	*Machine
	step       *core.Step
	plan       [][]core.Expr
	frame      *frame
	candidates [][]value.Value
	visit      func(Call, bool) bool
	tried      int
}

// planOf splits Pre into conjuncts. Entry i holds those that can be checked as soon as the first i variables are bound.
func (fs facts) planOf(s *core.Step) [][]core.Expr {
	if fs.plans[s] == nil {
		tests := seq.FlatMap(s.Pre, func(pre *core.Constraint) []core.Expr { return core.Split(library.And, pre.Body) })
		fs.plans[s] = core.ByLastVariable(tests, s.Vars)
	}
	return fs.plans[s]
}

func (b *binder) bind(bound int, guarded bool) (more bool) {
	b.tried++
	if b.tried%1024 == 0 && b.ctx.Err() != nil {
		return false
	}
	for _, test := range b.plan[bound] {
		if v := b.evaluate(test, b.frame); b.forgetOrder() || open(v) {
			guarded = true
		} else if v != value.True {
			return true
		}
	}
	if bound == len(b.step.Vars) {
		return b.visit(Call{b.step, seq.Map(b.frame.cells[:bound], (*eval.Env).Value)}, guarded)
	}
	for _, v := range b.narrowed(bound) {
		b.frame.cells[bound].Set(v)
		if !b.bind(bound+1, guarded) {
			return false
		}
	}
	return true
}

// narrowed returns the candidates for a variable: only the neighbours of an earlier one, if a rule links the two.
func (b *binder) narrowed(i int) []value.Value {
	for _, test := range b.plan[i+1] {
		if b.step.Op != nil || len(b.candidates[i]) == 1 {
			break
		}
		if from, f, to := linkTest(test); f != nil && from != to {
			if from == b.step.Vars[i] {
				from, f = to, f.Opposite
			}
			if f != nil {
				return b.neighbours(b.frame.get(from), f, b.step.Vars[i].Type.(*types.Class))
			}
		}
	}
	return b.candidates[i]
}

// linkTest takes from.f->includes(to) apart. f is nil for any other test.
func linkTest(test core.Expr) (from *core.Var, f *types.Feature, to *core.Var) {
	if includes, ok := test.(*core.Builtin); ok && includes.Op.ID == library.Includes {
		read, isRead := includes.Args[0].(*core.Navigate)
		if target, isVar := includes.Args[1].(*core.Ref); isRead && isVar && read.Feature.Target() != nil && types.Conforms(target.T, read.Feature.Elem) {
			if source, ok := read.Source.(*core.Ref); ok {
				return source.Var, read.Feature, target.Var
			}
		}
	}
	return nil, nil, nil
}

func (b *binder) neighbours(of value.Value, f *types.Feature, class *types.Class) []value.Value {
	o := of.(*value.Object)
	b.watch(o)
	found := seq.Filter(o.Stored(f), func(v value.Value) bool { return v.(*value.Object).Class.Is(class) })
	slices.SortFunc(found, value.Compare)
	return slices.Compact(found)
}
