// Package solver decides CNF formulas, with the built-in gini or with a program that
// reads DIMACS. Every SAT solver of a search comes from one [Factory].
package solver

import (
	"context"

	"github.com/oclfind/oclfind/internal/base/work"
)

// An Answer is what a solver makes of one question.
type Answer int

// The answers.
const (
	Undecided Answer = iota // the budget ran out, or the context ended
	Satisfiable
	Unsatisfiable
)

// A Solver is an incremental SAT solver. Literals are numbered as in DIMACS.
type Solver interface {
	// AddClause adds a clause, which may be empty. It does not keep the slice.
	AddClause(lits []int32)
	// Solve decides the clauses together with some assumptions, and returns the work
	// that it has also reported to the context's meter. After Undecided the solver must not be asked again.
	Solve(ctx context.Context, budget work.Amount, assumptions ...int32) (Answer, work.Amount)
	// Model gives, after Satisfiable, the value of each variable by its number. It
	// may be shorter than the last variable, and never changes.
	Model() []bool
	// Core gives, after Unsatisfiable, assumptions that cannot hold together.
	Core(ctx context.Context) []int32
}

// BuiltIn is the name of the solver that needs no installing.
const BuiltIn = "gini"

// A Factory makes solvers of one kind. The zero Factory makes the built-in one.
type Factory struct {
	path executable
	fail func(error)
}

// Named returns the factory for the built-in solver, or for a program, by its name or path.
func Named(name string) (Factory, error) {
	if name == BuiltIn {
		return Factory{}, nil
	}
	path, err := find(name, "use the built-in "+BuiltIn)
	return Factory{path: path}, err
}

// OnFailure returns a factory whose solvers call fail if their program does not work. They then answer Undecided.
func (f Factory) OnFailure(fail func(error)) Factory {
	f.fail = fail
	return f
}

// Incremental reports whether a small question to a large formula is cheap. A program reads the whole formula for each.
func (f Factory) Incremental() bool { return f.path == "" }

// New returns a solver without clauses.
func (f Factory) New() Solver {
	if f.Incremental() {
		return newGini()
	}
	return &program{Factory: f}
}
