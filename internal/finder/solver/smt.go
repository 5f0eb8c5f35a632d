package solver

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/oclfind/oclfind/internal/base/work"
)

// An SMT is a program that reads a file of SMT-LIB, such as z3 or cvc5. The zero SMT stands for none.
type SMT struct{ path executable }

// NamedSMT returns a program by its name or path.
func NamedSMT(name string) (SMT, error) {
	path, err := find(name, "do with the built-in prover")
	return SMT{path}, err
}

// Solve decides a problem that has one check-sat. Anything but a plain "unsat" or "sat" is Undecided, or an error.
func (s SMT) Solve(ctx context.Context, budget work.Amount, problem string) (Answer, error) {
	output, _, err := s.path.runWithin(ctx, budget, input{".smt2", work.Amount(len(problem) / 64), func(w io.Writer) error {
		_, err := io.WriteString(w, problem)
		return err
	}})
	switch answer := strings.TrimSpace(output); {
	case ctx.Err() != nil || errors.Is(err, context.Canceled):
		return Undecided, nil
	case err != nil:
		return Undecided, err
	case answer == "unsat":
		return Unsatisfiable, nil
	case answer == "sat":
		return Satisfiable, nil
	case answer == "unknown" || answer == "timeout":
		return Undecided, nil
	}
	return Undecided, s.path.failure(`printed something other than "unsat", "sat" or "unknown"`)
}
