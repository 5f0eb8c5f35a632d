package solver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/base/work"
)

// A program is a solver that reads a DIMACS file and answers as the SAT competition asks. Each question starts it anew.
type program struct {
	Factory
	Formula
	model   []bool
	refuted []int32 // the assumptions of the last question that had no solution
}

// A program's propagations cannot be counted. A run is charged by the size of its
// formula, and a run that takes longer than freeTime is charged for that time too.
const (
	runCost         = 200
	freeTime        = time.Second
	tick            = 10 * time.Millisecond
	propagationTime = 500 * time.Nanosecond
)

func (p *program) Model() []bool { return p.model }

func (p *program) Solve(ctx context.Context, budget work.Amount, assumptions ...int32) (Answer, work.Amount) {
	if ctx.Err() != nil || budget < 0 {
		return Undecided, 0
	}
	f := p.With(assumptions...)
	output, spent, err := p.runWithin(ctx, budget, f)
	answer, model := parseAnswer(output, f.variables)
	switch {
	case ctx.Err() != nil || errors.Is(err, context.Canceled):
		return Undecided, spent
	case err != nil:
	case answer == Undecided:
		err = p.failure(`printed neither "s SATISFIABLE" nor "s UNSATISFIABLE"`)
	case answer == Satisfiable && !f.satisfiedBy(model):
		err = p.failure("printed no solution, or a wrong one")
	default:
		p.model, p.refuted = model, slices.Clone(assumptions)
		return answer, spent
	}
	p.fail(err)
	return Undecided, spent
}

// Core finds, by bisection, the shortest prefix of the assumptions that has no solution. A program gives no core of its own.
func (p *program) Core(ctx context.Context) []int32 {
	assumptions := p.refuted
	return assumptions[:sort.Search(len(assumptions), func(n int) bool {
		answer, _ := p.Solve(ctx, work.Step, assumptions[:n]...)
		return answer == Unsatisfiable
	})]
}

// runWithin is run, but ends with context.Canceled when the budget is spent.
func (p *program) runWithin(ctx context.Context, budget work.Amount, f *Formula) (output string, spent work.Amount, err error) {
	spent = runCost + work.Amount(f.clauses/4)
	work.Spend(ctx, spent)
	running, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan struct{})
	go func() {
		defer close(done)
		output, err = p.run(running, f)
	}()
	for wait := freeTime; spent <= budget || wait == freeTime; wait = tick {
		select {
		case <-done:
			return output, spent, err
		case <-time.After(wait):
			spent += work.Amount(tick / propagationTime)
			work.Spend(ctx, work.Amount(tick/propagationTime))
		}
	}
	cancel()
	<-done
	return "", spent, context.Canceled
}

// run returns what the program prints about a formula. It leaves no file and no process behind.
func (p *program) run(ctx context.Context, f *Formula) (string, error) {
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
	return "", p.failure("failed: " + err.Error() + last)
}

// failure returns the error that says what the program did wrong.
func (p *program) failure(did string) error {
	return source.NewError(source.Solver, source.Pos{}, "the solver %s %s", p.path, did)
}

// maxQuoted is how many of a failed solver's last lines are shown.
const maxQuoted = 10

// waitDelay is how long a solver's children may keep its output open after it has ended.
const waitDelay = time.Second

func parseAnswer(output string, variables int) (answer Answer, model []bool) {
	model = make([]bool, variables+1)
	for line := range strings.Lines(output) {
		switch words := strings.Fields(line); {
		case slices.Equal(words, []string{"s", "SATISFIABLE"}):
			answer = Satisfiable
		case slices.Equal(words, []string{"s", "UNSATISFIABLE"}):
			answer = Unsatisfiable
		case len(words) > 0 && words[0] == "v":
			for _, word := range words[1:] {
				if v, err := strconv.Atoi(word); err == nil && v > 0 && v <= variables {
					model[v] = true
				}
			}
		}
	}
	return answer, model
}
