package solver

import (
	"context"
	"errors"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/work"
)

// A program is a solver that reads a DIMACS file and answers as the SAT competition asks. Each question starts it anew.
type program struct {
	Factory
	Formula
	model   []bool
	refuted []int32 // the assumptions of the last question that had no solution
}

func (p *program) Model() []bool { return p.model }

func (p *program) Solve(ctx context.Context, budget work.Amount, assumptions ...int32) (Answer, work.Amount) {
	if ctx.Err() != nil || budget < 0 {
		return Undecided, 0
	}
	f := p.With(assumptions...)
	output, spent, err := p.path.runWithin(ctx, budget, input{".cnf", work.Amount(f.clauses / 4), f.WriteDIMACS})
	answer, model := parseAnswer(output, f.variables)
	switch {
	case ctx.Err() != nil || errors.Is(err, context.Canceled):
		return Undecided, spent
	case err != nil:
	case answer == Undecided:
		err = p.path.failure(`printed neither "s SATISFIABLE" nor "s UNSATISFIABLE"`)
	case answer == Satisfiable && !f.satisfiedBy(model):
		err = p.path.failure("printed no solution, or a wrong one")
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
