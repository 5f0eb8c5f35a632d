// Package solver decides CNF formulas. It is the only user of gini, which ends the
// process if it is asked again after it has found its clauses unsatisfiable.
package solver

import (
	"context"
	"reflect"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"
)

// An Outcome is the answer to one question.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota // the budget ran out, or the context ended
	Satisfiable
	Unsatisfiable
)

// Unlimited is the budget that never runs out.
const Unlimited = int64(1) << 62

// A Solver is an incremental SAT solver. Literals are numbered as in DIMACS.
type Solver struct {
	gini    *gini.Gini
	refuted bool // the clauses are unsatisfiable by themselves
	spent   bool // a budget ran out
	model   []bool
	core    []int32
	work    int64
}

// New returns a solver without clauses.
func New() *Solver { return &Solver{gini: gini.New()} }

// AddClause adds a clause, which may be empty.
func (s *Solver) AddClause(lits []int32) {
	if s.refuted = s.refuted || len(lits) == 0; s.refuted {
		return
	}
	for _, l := range lits {
		s.gini.Add(z.Dimacs2Lit(int(l)))
	}
	s.gini.Add(z.LitNull)
}

// Work returns the budget that has been used so far.
func (s *Solver) Work() int64 { return s.work }

// propagations reads gini's own counter, for which it has no method.
func (s *Solver) propagations() int64 {
	return reflect.ValueOf(s.gini).Elem().FieldByName("xo").Elem().FieldByName("Trail").Elem().FieldByName("Props").Int()
}

// Solve decides the clauses together with some assumptions. The budget counts
// propagations, not time, so that the outcome is the same on every machine. A
// search that overruns it stops at no fixed point, so the solver decides nothing afterwards.
func (s *Solver) Solve(ctx context.Context, budget int64, assumptions ...int32) Outcome {
	s.core = nil
	switch {
	case s.refuted:
		return Unsatisfiable
	case s.spent || ctx.Err() != nil:
		return Undecided
	}
	for _, l := range assumptions {
		if lit := z.Dimacs2Lit(int(l)); lit.Var() > s.gini.MaxVar() {
			s.AddClause([]int32{l, -l}) // gini must have seen the variable
		}
	}
	for _, l := range assumptions {
		s.gini.Assume(z.Dimacs2Lit(int(l)))
	}
	start := s.propagations()
	result := s.run(func() bool { return ctx.Err() == nil && s.propagations()-start <= budget })
	used := s.propagations() - start
	if result == 0 || used > budget {
		s.spent, s.work = true, s.work+min(used, budget)
		return Undecided
	}
	s.work += used
	if result > 0 {
		s.model = make([]bool, s.gini.MaxVar()+1)
		for v := z.Var(1); v <= s.gini.MaxVar(); v++ {
			s.model[v] = s.gini.Value(v.Pos())
		}
		return Satisfiable
	}
	for _, l := range s.gini.Why(nil) {
		s.core = append(s.core, int32(l.Dimacs()))
	}
	// Adding any clause makes gini drop the conflict, on which it would otherwise die.
	s.refuted = len(s.core) == 0
	s.AddClause([]int32{1, -1})
	return Unsatisfiable
}

// run searches until there is a result or goOn says no. Pausing does not change gini's search.
func (s *Solver) run(goOn func() bool) int {
	search := s.gini.GoSolve()
	for {
		result, running := search.Pause()
		if !running {
			return result
		}
		more := goOn()
		search.Unpause()
		if !more {
			return search.Stop()
		}
	}
}

// Model returns the values of the variables in the last satisfying assignment,
// by their numbers. It may be shorter than the last variable, and never changes.
func (s *Solver) Model() []bool { return s.model }

// Core returns, after Unsatisfiable, assumptions that cannot hold together.
func (s *Solver) Core() []int32 { return s.core }
