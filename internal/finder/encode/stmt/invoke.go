package stmt

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Recursive steps are inlined. A step that calls itself in two places would be copied twice at each level. But no run
// is in both calls at once, so the runs that wait at either call can share one copy. The circuit of a search in a tree
// is then as large as one path.

// A region is a list of statements with several recursive calls. It is run in passes: a run stops at such a call, and
// resumes there in the next pass.
type region struct {
	pending []pendingCall
	resumed map[*core.Invoke][]flow
}

// A pendingCall stands for the runs that are about to make one call.
type pendingCall struct {
	flow
	at     *core.Invoke
	target *core.Step
	args   []*sym.Value
}

// recursing returns the first and the last of some statements that have a recursive call.
func (r *runner) recursing(list []core.Stmt) (first, last int) {
	first = len(list)
	for i, s := range list {
		if r.program.recursive[s] > 0 {
			first, last = min(first, i), i
		}
	}
	return first, last
}

func (r *runner) block(fr *frame, list []core.Stmt, f flow) flow {
	if first, last := r.recursing(list); fr.region == nil && first < last {
		f = r.runRegion(fr, list[first:last+1], r.block(fr, list[:first], f))
		list = list[last+1:]
	}
	for _, s := range list {
		f = r.exec(fr, s, f)
	}
	return f
}

// runRegion runs statements as a region.
func (r *runner) runRegion(fr *frame, list []core.Stmt, f flow) flow {
	inner := *fr
	inner.region = &region{}
	ends := []flow{r.block(&inner, list, f)}
	for len(inner.region.pending) > 0 {
		waiting := inner.region.pending
		inner.region = &region{resumed: map[*core.Invoke][]flow{}}
		for len(waiting) > 0 {
			same := func(w pendingCall) bool { return w.target == waiting[0].target }
			group := seq.Filter(waiting, same)
			for i, resumed := range r.runCallee(fr, group) {
				inner.region.resumed[group[i].at] = append(inner.region.resumed[group[i].at], resumed)
			}
			waiting = slices.DeleteFunc(slices.Clone(waiting), same)
		}
		ends = append(ends, r.block(&inner, list, flow{}))
	}
	return r.join(ends...)
}

func (r *runner) invoke(fr *frame, s *core.Invoke, f flow) flow {
	var ends []flow
	if fr.region != nil {
		ends = slices.Clone(fr.region.resumed[s])
	}
	for _, w := range r.dispatch(fr, s, f) {
		recursive := r.program.component[w.target] == r.program.component[fr.step]
		if recursive {
			if w.live != no && r.Feasible != nil && !r.Feasible(w.live) {
				continue
			}
			w.flow = r.descend(w.flow, fr.level+1)
		}
		switch {
		case w.live == no:
		case recursive && fr.region != nil:
			fr.region.pending = append(fr.region.pending, w)
		default:
			ends = append(ends, r.runCallee(fr, []pendingCall{w})...)
		}
	}
	return r.join(ends...)
}

// dispatch computes the arguments of a call, and sorts the runs by the step that they call.
func (r *runner) dispatch(fr *frame, s *core.Invoke, f flow) []pendingCall {
	if f.live == no {
		return nil
	}
	receives := s.Targets[0].Receivers != nil
	args := make([]*sym.Value, len(s.Args))
	for i, arg := range s.Args {
		if i == 0 && receives {
			args[i] = r.object(fr, &f, arg)
		} else {
			args[i] = r.operand(fr, &f, arg)
		}
	}
	if !receives {
		return []pendingCall{{f, s, s.Targets[0], args}}
	}
	var pending []pendingCall
	all := r.state.Targets(args[0])
	for _, target := range s.Targets {
		own := seq.Filter(all, func(l state.Link) bool { return slices.Contains(target.Receivers, l.To.Object.Class) })
		w := pendingCall{f, s, target, append([]*sym.Value{r.state.OneOf(own, true)}, args[1:]...)}
		if len(own) < len(all) || len(own) == 0 {
			w.flow = r.only(f, r.sym.Or(state.WhensOf(own)...))
		}
		pending = append(pending, w)
	}
	return pending
}

// runCallee runs one copy of a step for all pending calls of it, and returns the flow with which each call resumes.
func (r *runner) runCallee(fr *frame, pending []pendingCall) []flow {
	calls := seq.Map(pending, func(w pendingCall) flow { return flow{w.live, w.heap, w.args} })
	call, target, level := r.join(calls...), pending[0].target, 0
	if r.program.component[target] == r.program.component[fr.step] {
		level = fr.level + 1
	}
	callee := newFrame(target, call.heap, level)
	end := r.exec(callee, target.Body, r.checkPreconditions(callee, callee.start(call.live, call.vars, r.sym.Null), r.Contract))
	resumed := make([]flow, len(pending))
	for i, w := range pending {
		if end.live == no {
			continue
		}
		resumed[i] = r.forget(w.flow, end.heap)
		if end.live != call.live {
			resumed[i] = r.only(resumed[i], end.live)
		}
		if w.at.Result != nil {
			resumed[i] = fr.assign(resumed[i], w.at.Result, callee.result(end, r.sym.Null))
		}
	}
	return resumed
}

// checkPreconditions evaluates the preconditions of a step. One that is not true is a fault if demanded is set, and
// otherwise blocks the run.
func (r *runner) checkPreconditions(fr *frame, f flow, demanded bool) flow {
	for _, pre := range fr.step.Pre {
		if f.live == no {
			break
		}
		if holds := r.compute(fr, &f, pre.Body).True(); demanded {
			r.fault(f, holds.Not())
		} else {
			f = r.only(f, holds)
		}
	}
	return f
}
