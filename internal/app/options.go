package app

import (
	"context"
	"time"

	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/unfold"
)

// The options that requests share come in layers, each of which embeds the one before. A field has
// the meaning that the manual gives the flag of its JSON name. A nil pointer asks for the default.

// ModelOptions say how to load a model.
type ModelOptions struct {
	Model      []string `json:"model"`
	Semantics  string   `json:"semantics"`
	Skip       []string `json:"skip"`
	SkipFaulty bool     `json:"skip-faulty"`
	Properties string   `json:"properties"`
	Section    string   `json:"section"`
	Loaded     Loaded   `json:"-"`

	tolerance, reported tolerance
}

// ScopeOptions say in what scope to look, and for how long.
type ScopeOptions struct {
	ModelOptions
	Max     *int      `json:"max"`
	Scope   []string  `json:"scope"`
	Timeout *Duration `json:"timeout"`
}

// SearchOptions say by what means to search.
type SearchOptions struct {
	ScopeOptions
	Depth *int `json:"depth"`
	Jobs  *int `json:"jobs"`
	// Memory limits that of the whole process. A client inside another program leaves it out, and then gets what that program leaves free.
	Memory *memory.Size `json:"memory"`
	Solver *string      `json:"solver"`
	Prove  bool         `json:"prove"`
	Prover *string      `json:"prover"`
	SMTLIB string       `json:"smtlib"` // only a command that asks one question takes it
}

// QueryOptions are those of a command that asks one question.
type QueryOptions struct {
	SearchOptions
	Conditions []string `json:"condition"`
	Where      []string `json:"where"`
	WhereFiles []string `json:"where-file"`
	DIMACS     string   `json:"dimacs"`
	Stats      bool     `json:"stats"`
}

const (
	// BuiltInSolver names the solver that needs no program.
	BuiltInSolver = solver.BuiltIn
	// DefaultTimeout is the time for Lint, for each warning of a batch, and for a request that demands a proof. Others have no limit.
	DefaultTimeout = time.Minute
)

// DefaultMemory returns the limit for a client that has the process to itself.
func DefaultMemory() memory.Size { return min(4*memory.GB, memory.Room()) }

// A Duration is a time that JSON spells with its unit, as in "30s".
type Duration time.Duration

// MarshalText spells the time.
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// UnmarshalText reads a time.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}

// valueOr returns the value of an option, or its default.
func valueOr[T any](option *T, usual T) T {
	if option == nil {
		return usual
	}
	return *option
}

// checkOptions refuses options that make no sense whatever the model.
func (r *run) checkOptions(o SearchOptions) error {
	switch most := valueOr(o.Max, 0); {
	case most < 0 || most > scope.MaxCount:
		return r.refuse("{max} must be from 0 to the limit of %d, not %d", scope.MaxCount, most)
	case valueOr(o.Timeout, 1) <= 0:
		return r.refuse("{timeout} must be above 0, or be left unset")
	case valueOr(o.Memory, memory.Least) < memory.Least:
		return r.refuse("{memory} must be %s or more", memory.Least)
	case valueOr(o.Jobs, 1) < 1:
		return r.refuse("{jobs} must be 1 or more, or be left unset for all cores")
	case r.Confined && (o.Prover != nil || valueOr(o.Solver, BuiltInSolver) != BuiltInSolver):
		return r.refuse("the server starts no program, so it takes no {prover}, and no {solver} but %s", BuiltInSolver)
	case valueOr(o.Prover, "z3") == "":
		return r.refuse("{prover} must be z3, cvc5 or the path of a program, or be left unset")
	case o.Section != "" && o.Properties == "":
		return r.refuse("{section} needs {properties}")
	}
	if err := unfold.CheckDepth(valueOr(o.Depth, 1)); err != nil {
		return r.refuse("{depth}: %v", err)
	}
	return nil
}

// checkManyQuestions refuses what only a command that asks one question can do.
func (r *run) checkManyQuestions(o SearchOptions, asker string) error {
	if o.SMTLIB != "" {
		return r.refuse("{smtlib} writes the problem of one question, and %s has many: put the one that matters to find or check", asker)
	}
	return nil
}

// withLimits starts the clock of a search, and watches its memory. The search for a proof may have no end, so it always has a time limit.
func (o SearchOptions) withLimits(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Prove && o.Timeout == nil {
		o.Timeout = new(Duration(DefaultTimeout))
	}
	timed, stopClock := o.withTimeout(ctx)
	limited, stopWatching := memory.Within(o.memoryLimit(timed))
	return limited, func() {
		stopWatching()
		stopClock()
	}
}

// memoryLimit returns the limit on memory, with the context in which to watch it.
func (o SearchOptions) memoryLimit(ctx context.Context) (context.Context, memory.Size) {
	if o.Memory == nil {
		return memory.AsGuest(ctx)
	}
	return ctx, *o.Memory
}

// withTimeout starts the clock of a request.
func (o ScopeOptions) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout == nil {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Duration(*o.Timeout))
}
