package stmt

import (
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Loop unrolling. A while or a repeat gets as many rounds as the depth. A run that needs more is marked as cut off,
// not dropped.

func (r *runner) loop(fr *frame, s core.Stmt, f flow) flow {
	if s, isFor := s.(*core.For); isFor {
		return r.forEach(fr, s, f)
	}
	var heads, exits []flow
	for f.live != no {
		var again lit
		if while, isWhile := s.(*core.While); isWhile {
			again = r.condition(fr, &f, while.Cond)
		} else {
			again, heads = r.option(f, 2)[1], append(heads, f)
		}
		exits = append(exits, r.only(f, again.Not()))
		f = r.only(f, again)
		if len(exits) > r.exprs.Depth() {
			f = r.only(f, r.allNew(heads))
		}
		f = r.descend(f, len(exits))
		if f.live != no {
			f = r.exec(fr, core.Nested(s)[0], f)
		}
	}
	return r.join(exits...)
}

// descend returns the runs that enter the nth round of a loop or the nth level of a recursion. Beyond the depth it
// cuts them off.
func (r *runner) descend(f flow, n int) flow {
	if f.live != no && n > r.exprs.Depth() {
		r.cutOffRun(&f, yes)
		r.Unfinished = true
	}
	return f
}

// maxComparedRounds bounds the rounds of a repeat that are compared with each other.
const maxComparedRounds = 65

// allNew returns where no round of a repeat starts in the same state as an earlier one. A run that returns to a state
// reaches nothing that a shorter run does not, so blocking it loses nothing.
func (r *runner) allNew(heads []flow) lit {
	if len(heads) > maxComparedRounds {
		return yes
	}
	var differ []lit
	for i, later := range heads {
		for _, earlier := range heads[:i] {
			same := []lit{earlier.heap.Same(later.heap)}
			for k, v := range later.vars {
				same = append(same, r.sym.Equals(v, earlier.vars[k]))
			}
			differ = append(differ, r.sym.And(same...).Not())
		}
	}
	return r.sym.And(differ...)
}

func (r *runner) forEach(fr *frame, s *core.For, f flow) flow {
	for _, form := range r.operand(fr, &f, s.In).Forms {
		for _, elem := range r.sym.InVisitOrder(form.Payload.(*sym.Collection)) {
			there := r.sym.And(form.When, elem.When)
			round := r.only(f, there)
			if round.live == no {
				continue
			}
			end := r.exec(fr, s.Body, fr.assign(round, s.Var, elem.Value))
			joined := r.join(end, r.only(f, there.Not()))
			if end.live == round.live {
				joined.live = f.live
			}
			f = joined
		}
	}
	return f
}
