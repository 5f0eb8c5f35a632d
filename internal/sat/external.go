package sat

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Formula is a list of clauses, each ended by 0.
type Formula struct {
	lits               []int32
	variables, clauses int
}

// AddClause adds a clause, which may be empty.
func (f *Formula) AddClause(lits []int32) {
	for _, l := range lits {
		f.variables = max(f.variables, int(l), int(-l))
	}
	f.lits, f.clauses = append(append(f.lits, lits...), 0), f.clauses+1
}

// Clauses returns the clauses, which the caller must not change.
func (f *Formula) Clauses() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for rest := f.lits; len(rest) > 0; {
			end := slices.Index(rest, 0)
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end+1:]
		}
	}
}

// with returns f with a unit clause for each of lits.
func (f *Formula) with(lits []int32) *Formula {
	extended := *f
	extended.lits = slices.Clip(f.lits)
	for _, l := range lits {
		extended.AddClause([]int32{l})
	}
	return &extended
}

// WriteDIMACS writes the formula, with a unit clause for each assumption.
func (f *Formula) WriteDIMACS(w io.Writer, assumptions ...int32) error {
	f = f.with(assumptions)
	out := bufio.NewWriter(w)
	line := fmt.Appendf(nil, "p cnf %d %d\n", f.variables, f.clauses)
	for _, l := range f.lits {
		if line = append(strconv.AppendInt(line, int64(l), 10), ' '); l == 0 {
			line[len(line)-1] = '\n'
			_, _ = out.Write(line) // Flush reports the error
			line = line[:0]
		}
	}
	_, _ = out.Write(line)
	return out.Flush()
}

// satisfiedBy reports whether model makes every clause true.
func (f *Formula) satisfiedBy(model []bool) bool {
	met := false
	for _, l := range f.lits {
		if l == 0 && !met {
			return false
		}
		met = l != 0 && (met || model[max(l, -l)] == (l > 0))
	}
	return true
}

// A Program is a solver that reads a DIMACS file and answers as the SAT competition asks.
type Program struct{ path string }

// FindProgram looks a program up by its name or path.
func FindProgram(name string) (*Program, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, fmt.Errorf("the solver %q cannot be run: %w; install it, or leave out --solver to use the built-in gini", name, errors.Unwrap(err))
	}
	return &Program{path}, nil
}

// Solve decides a formula with some assumptions, and returns a model if there is one.
func (p *Program) Solve(ctx context.Context, f *Formula, assumptions ...int32) (Outcome, []bool, error) {
	f = f.with(assumptions)
	file, err := os.CreateTemp("", "oclfind-*.cnf")
	if err != nil {
		return Undecided, nil, err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := errors.Join(f.WriteDIMACS(file), file.Close()); err != nil {
		return Undecided, nil, err
	}
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, p.path, file.Name())
	command.Stderr, command.WaitDelay = &stderr, waitDelay
	output, err := command.Output()
	if ctx.Err() != nil {
		return Undecided, nil, nil
	}
	// A solver that answers ends with 10 or 20, or with 0.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && (exit.ExitCode() == 10 || exit.ExitCode() == 20) {
		err = nil
	}
	if err != nil {
		return Undecided, nil, fmt.Errorf("the solver %s failed: %w\n%s", p.path, err, strings.TrimSpace(stderr.String()))
	}
	switch outcome, model := parseAnswer(string(output), f.variables); {
	case outcome == Undecided:
		return Undecided, nil, fmt.Errorf(`the solver %s printed neither "s SATISFIABLE" nor "s UNSATISFIABLE"`, p.path)
	case outcome == Satisfiable && !f.satisfiedBy(model):
		return Undecided, nil, fmt.Errorf("the solver %s printed no solution, or a wrong one", p.path)
	default:
		return outcome, model, nil
	}
}

// waitDelay is how long a solver's children may keep its output open after it has ended.
const waitDelay = time.Second

func parseAnswer(output string, variables int) (outcome Outcome, model []bool) {
	model = make([]bool, variables+1)
	for line := range strings.Lines(output) {
		switch words := strings.Fields(line); {
		case slices.Equal(words, []string{"s", "SATISFIABLE"}):
			outcome = Satisfiable
		case slices.Equal(words, []string{"s", "UNSATISFIABLE"}):
			outcome = Unsatisfiable
		case len(words) > 0 && words[0] == "v":
			for _, word := range words[1:] {
				if v, err := strconv.Atoi(word); err == nil && v > 0 && v <= variables {
					model[v] = true
				}
			}
		}
	}
	return outcome, model
}
