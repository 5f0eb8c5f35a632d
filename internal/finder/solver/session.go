package solver

import (
	"context"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A Session asks a solver about the literals of a circuit. It writes the clauses
// that each question needs, and replaces a solver that a budget has stopped.
type Session struct {
	// Writer has the numbering of the current solver.
	Writer *circuit.Writer
	// Formula holds the clauses of the current solver. It is nil unless Record was called.
	Formula *Formula
	// Work and Time are what all questions have taken.
	Work work.Amount
	Time time.Duration

	factory  Factory
	circuit  *circuit.Circuit
	solver   Solver
	stopped  bool
	asserted []circuit.Lit
	blocked  [][]circuit.Lit
	model    []bool
	// assumedFalse says that the last question has not reached the solver, since it assumed False.
	assumedFalse bool
}

// Open starts a session on a circuit, in which some literals hold. Its methods add clauses, and so have to run under [circuit.Build].
func (f Factory) Open(c *circuit.Circuit, asserted ...circuit.Lit) *Session {
	s := &Session{factory: f, circuit: c, asserted: slices.Clone(asserted)}
	s.Reset()
	return s
}

// Record makes a new session keep its Formula.
func (s *Session) Record() { s.Formula = &Formula{} }

// AddClause takes a clause from the Writer.
func (s *Session) AddClause(lits []int32) {
	if s.Formula != nil {
		s.Formula.AddClause(lits)
	}
	s.solver.AddClause(lits)
}

// Assert makes literals hold for good.
func (s *Session) Assert(lits ...circuit.Lit) {
	for _, l := range lits {
		s.Writer.Assert(l)
	}
	s.asserted = append(s.asserted, lits...)
}

// Asserted returns the literals that hold for good.
func (s *Session) Asserted() []circuit.Lit { return s.asserted }

// Checkpoint returns a function that takes back all that is asserted from now on, and every blocking clause.
func (s *Session) Checkpoint() (rollBack func()) {
	asserted := len(s.asserted)
	return func() {
		s.asserted = s.asserted[:asserted]
		s.Reset()
	}
}

// Block adds a blocking clause: until the next Reset, not all of the facts hold.
func (s *Session) Block(facts ...circuit.Lit) {
	s.AddClause(seq.Map(facts, func(l circuit.Lit) int32 { return s.Writer.Literal(l.Not()) }))
	s.blocked = append(s.blocked, facts)
}

// Confine makes literals hold until the next Reset.
func (s *Session) Confine(lits ...circuit.Lit) {
	for _, l := range lits {
		s.Block(l.Not())
	}
}

// Reset takes a new solver, which knows what was asserted and nothing else.
func (s *Session) Reset() {
	s.solver, s.Writer, s.stopped, s.blocked = s.factory.New(), circuit.NewWriter(s.circuit, s), false, nil
	if s.Formula != nil {
		s.Record()
	}
	for _, l := range s.asserted {
		s.Writer.Assert(l)
	}
	s.circuit.Limit += s.Writer.Clauses // Writing the clauses again does not make the circuit larger.
}

// Incrementally calls f, and has the built-in solver answer the questions that it asks.
func (s *Session) Incrementally(f func()) {
	if chosen := s.factory; !chosen.Incremental() {
		s.factory, s.stopped = Factory{}, true
		defer func() { s.factory, s.stopped = chosen, true }()
	}
	f()
}

// Literals returns the solver's literals that imply those of the circuit.
func (s *Session) Literals(lits ...circuit.Lit) []int32 {
	if blocked := s.blocked; s.stopped {
		s.Reset()
		for _, facts := range blocked {
			s.Block(facts...)
		}
	}
	return seq.Map(lits, s.Writer.Literal)
}

// Solve decides whether the assumed literals can hold, within a budget.
func (s *Session) Solve(ctx context.Context, budget work.Amount, assumed ...circuit.Lit) Answer {
	s.assumedFalse = slices.Contains(assumed, circuit.False)
	if s.assumedFalse {
		return Unsatisfiable
	}
	lits := s.Literals(assumed...)
	started := work.Now(ctx)
	answer, spent := s.solver.Solve(ctx, budget, lits...)
	s.Work, s.Time, s.stopped = s.Work+spent, s.Time+work.Now(ctx).Sub(started), answer == Undecided
	if answer == Satisfiable {
		s.model = s.solver.Model()
	}
	return answer
}

// Solution returns, after Satisfiable, the values of all literals. They stay the same when the session goes on.
func (s *Session) Solution() func(circuit.Lit) bool { return s.Writer.Solution(s.model) }

// Core returns, after Unsatisfiable, a test for those of the assumed literals that cannot hold together.
func (s *Session) Core(ctx context.Context) func(circuit.Lit) bool {
	if s.assumedFalse {
		return func(l circuit.Lit) bool { return l == circuit.False }
	}
	core := map[int32]bool{}
	for _, l := range s.solver.Core(ctx) {
		core[l] = true
	}
	return func(l circuit.Lit) bool { return core[s.Writer.Literal(l)] }
}

// LastInCore returns the place of the last of the assumed literals that is in the core, or -1.
func (s *Session) LastInCore(ctx context.Context, assumed []circuit.Lit) int {
	inCore, last := s.Core(ctx), len(assumed)-1
	for last >= 0 && !inCore(assumed[last]) {
		last--
	}
	return last
}
