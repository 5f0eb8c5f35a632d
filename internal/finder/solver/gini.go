package solver

import (
	"context"
	"reflect"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/oclfind/oclfind/internal/base/work"
)

// A giniSolver is the only user of gini. It hides two faults of that library: gini ends
// the process if it is asked again after a conflict, and has no method that tells its work.
type giniSolver struct {
	gini    *gini.Gini
	refuted bool // the clauses are unsatisfiable by themselves
	model   []bool
	core    []int32
}

func newGini() *giniSolver { return &giniSolver{gini: gini.New()} }

func (s *giniSolver) AddClause(lits []int32) {
	s.refuted = s.refuted || len(lits) == 0
	if s.refuted {
		return
	}
	for _, l := range lits {
		s.gini.Add(z.Dimacs2Lit(int(l)))
	}
	s.gini.Add(z.LitNull)
}

func (s *giniSolver) Model() []bool                { return s.model }
func (s *giniSolver) Core(context.Context) []int32 { return s.core }

// propagations reads gini's own counter.
func (s *giniSolver) propagations() work.Amount {
	return work.Amount(reflect.ValueOf(s.gini).Elem().FieldByName("xo").Elem().FieldByName("Trail").Elem().FieldByName("Props").Int())
}

func (s *giniSolver) Solve(ctx context.Context, budget work.Amount, assumptions ...int32) (Answer, work.Amount) {
	s.core = nil
	switch {
	case s.refuted:
		return Unsatisfiable, 0
	case ctx.Err() != nil || budget < 0:
		return Undecided, 0
	}
	for _, l := range assumptions {
		if z.Dimacs2Lit(int(l)).Var() > s.gini.MaxVar() {
			s.AddClause([]int32{l, -l}) // gini must have seen the variable
		}
	}
	for _, l := range assumptions {
		s.gini.Assume(z.Dimacs2Lit(int(l)))
	}
	result, spent := s.run(ctx, budget)
	switch {
	case result == 0:
		return Undecided, spent
	case result > 0:
		s.model = make([]bool, s.gini.MaxVar()+1)
		for v := z.Var(1); v <= s.gini.MaxVar(); v++ {
			s.model[v] = s.gini.Value(v.Pos())
		}
		return Satisfiable, spent
	}
	for _, l := range s.gini.Why(nil) {
		s.core = append(s.core, int32(l.Dimacs()))
	}
	s.refuted = len(s.core) == 0
	// Adding any clause makes gini drop the conflict, on which it would otherwise die.
	s.AddClause([]int32{1, -1})
	return Unsatisfiable, spent
}

// run searches until there is a result or the budget is spent. Pausing does not change
// gini's search, but it happens at no fixed point. So work past the budget is not
// counted and its result is dropped, which makes both the same on every machine.
func (s *giniSolver) run(ctx context.Context, budget work.Amount) (result int, spent work.Amount) {
	start, search := s.propagations(), s.gini.GoSolve()
	for {
		result, running := search.Pause()
		used := s.propagations() - start
		work.Spend(ctx, min(used, budget)-spent)
		spent = min(used, budget)
		if running {
			search.Unpause()
		}
		if used > budget || ctx.Err() != nil {
			if running {
				search.Stop()
			}
			return 0, spent
		}
		if !running {
			return result, spent
		}
	}
}
