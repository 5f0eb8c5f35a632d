package solver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/base/source"
)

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
	output, err := p.run(ctx, f)
	if ctx.Err() != nil {
		return Undecided, nil, nil
	} else if err != nil {
		return Undecided, nil, err
	}
	switch outcome, model := parseAnswer(output, f.variables); {
	case outcome == Undecided:
		return Undecided, nil, fmt.Errorf(`the solver %s printed neither "s SATISFIABLE" nor "s UNSATISFIABLE"`, p.path)
	case outcome == Satisfiable && !f.satisfiedBy(model):
		return Undecided, nil, fmt.Errorf("the solver %s printed no solution, or a wrong one", p.path)
	default:
		return outcome, model, nil
	}
}

// run returns what the program prints about a formula. It leaves no file and no process behind.
func (p *Program) run(ctx context.Context, f *Formula) (string, error) {
	file, err := os.CreateTemp("", "oclfind-*.cnf")
	if err == nil {
		defer func() { _ = os.Remove(file.Name()) }()
		err = errors.Join(f.WriteDIMACS(file), file.Close())
	}
	if err != nil {
		return "", fmt.Errorf("the formula cannot be written for the solver: %w", source.FileError(os.TempDir(), err))
	}
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, p.path, file.Name())
	command.Stdout, command.Stderr, command.WaitDelay = &stdout, &stderr, waitDelay
	err = runWithChildren(command)
	// A solver that answers ends with 10 or 20, or with 0.
	if err == nil || errors.Is(err, exec.ErrWaitDelay) || slices.Contains([]int{10, 20}, command.ProcessState.ExitCode()) {
		return stdout.String(), nil
	}
	lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
	last := strings.TrimRight("\n"+strings.Join(lines[max(0, len(lines)-maxQuoted):], "\n"), "\n")
	return "", fmt.Errorf("the solver %s failed: %w%s", p.path, err, last)
}

// maxQuoted is how many of a failed solver's last lines are shown.
const maxQuoted = 10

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
