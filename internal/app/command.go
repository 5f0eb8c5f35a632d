package app

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A CommandResult is the answer to one of the commands that a model brings.
type CommandResult struct {
	Number int    `json:"number"` // from 1
	Name   string `json:"name"`
	Kind   string `json:"kind"` // run or check
	Place
	// Expected is the verdict that the command expects. If it does not say, a run is to be found, and a check is to hold.
	Expected Verdict `json:"expected"`
	Answer
}

// IsUnexpected reports whether the command is decided, but not as it expects.
func (c *CommandResult) IsUnexpected() bool {
	return c.Verdict != c.Expected && c.Verdict != Unknown && c.Verdict != Failed
}

// defaultRounds is how often a loop is unrolled that neither its command nor the request bounds.
const defaultRounds = 10

// verdictsOf returns those of a command with a witness and without one.
func verdictsOf(c *core.Command) (found, none Verdict) {
	if c.Checks {
		return Violated, Holds
	}
	return Found, None
}

func kindOf(c *core.Command) string {
	if c.Checks {
		return "check"
	}
	return "run"
}

// checkCommandOptions refuses what would change the question or the scope of a command.
func (f *findRun) checkCommandOptions(language string) error {
	type option struct {
		field string
		given bool
	}
	for _, o := range []option{
		{"{max}", f.Max != nil}, {"{scope}", f.Scope != nil}, {"{properties}", f.Properties != ""}, {"{skip}", f.Skip != nil},
		{"{condition}", f.Conditions != nil}, {"{where}", f.Where != nil}, {"{where-file}", f.WhereFiles != nil}, {"{assert}", f.claims != nil},
		{"{negate}", f.Negate != nil}, {"{root}", f.Root != ""}, {"{partial}", f.Partial != nil}, {"{operation}", f.Operation != nil},
		{"{prove}", f.Prove}, {"{prover}", f.Prover != nil}, {"{smtlib}", f.SMTLIB != ""}, {"{explain}", f.Explain},
		{"{seed}", f.Seed != nil}, {"{near-misses}", f.NearMisses}, {"{classify}", f.Classify != nil}, {"{cover}", f.Cover},
	} {
		if o.given {
			return f.refuse("a command of %s brings its own question and scope, so it takes no "+o.field, language)
		}
	}
	if f.Command == nil && (f.Several() || f.OutDir != nil || f.Destination != Destination{} || f.DIMACS != "") {
		return f.refuse("a file or a list is of one question: choose it with {command}")
	}
	return nil
}

// respondToScript answers the command that is asked for, or else all.
func (f *findRun) respondToScript(ctx context.Context, m *Model, script core.Script) (*FindResponse, error) {
	if err := f.checkCommandOptions(script.Language()); err != nil {
		return nil, err
	}
	if f.Command == nil {
		return f.runCommands(ctx, m, script.Commands())
	}
	c, err := f.chooseCommand(script.Commands())
	if err != nil {
		return nil, err
	}
	if found, _ := verdictsOf(c); found != f.found {
		asker := "find"
		if c.Checks {
			asker = "check"
		}
		return nil, source.NewError(source.Invalid, c.Pos, "%s is a %s command: give it to %s", c.Text, kindOf(c), asker)
	}
	return f.runCommand(ctx, m, c)
}

// chooseCommand returns the command with the name or the number that is asked for.
func (f *findRun) chooseCommand(commands []*core.Command) (*core.Command, error) {
	number := func(c *core.Command) string { return strconv.Itoa(slices.Index(commands, c) + 1) }
	named := seq.Filter(commands, func(c *core.Command) bool { return c.Text == *f.Command || number(c) == *f.Command })
	if ofKind := seq.Filter(named, func(c *core.Command) bool { return c.Checks == (f.found == Violated) }); len(ofKind) > 0 {
		named = ofKind
	}
	switch len(named) {
	case 0:
		names := seq.Map(commands, func(c *core.Command) string { return c.Text })
		return nil, source.NewError(source.UnknownName, source.Pos{}, "the model has no command %q", *f.Command).Suggest(*f.Command, names)
	case 1:
		return named[0], nil
	}
	return nil, source.NewError(source.Ambiguous, named[0].Pos, "several commands have the name %s", *f.Command).
		WithHint("choose one by its number: %s", seq.Join(named, ", ", number))
}

func (f *findRun) runCommand(ctx context.Context, m *Model, c *core.Command) (*FindResponse, error) {
	limited, cancel := f.withLimits(ctx)
	defer cancel()
	one, rounds := *f, valueOr(f.Depth, defaultRounds)
	lowered, cutOff, err := c.Lower(rounds)
	if err != nil {
		return nil, err
	}
	if m, err = f.withBounds(lowered, m.from); err != nil {
		return nil, err
	}
	m.ofCommand = true
	one.Conditions, one.Depth = []string{lowered.Conditions[0].Name}, nil
	if cutOff {
		one.Depth = &rounds
	}
	one.found, one.none = verdictsOf(c)
	return one.respondIn(ctx, limited, m)
}

// runCommands answers each command, and compares that with what it expects. An error costs only its own command.
func (f *findRun) runCommands(ctx context.Context, m *Model, commands []*core.Command) (*FindResponse, error) {
	response := &FindResponse{Answer: Answer{Verdict: Holds}}
	for i, c := range commands {
		found, none := verdictsOf(c)
		result := &CommandResult{Number: i + 1, Name: c.Text, Kind: kindOf(c), Place: placeOf(c.Pos), Expected: none}
		if valueOr(c.Expects, !c.Checks) {
			result.Expected = found
		}
		if one, err := f.runCommand(ctx, m, c); err != nil {
			result.Verdict, result.Reason = Failed, source.First(err).Message
			f.notify(Failure{f.forClient(err)})
		} else {
			result.Answer = one.Answer
		}
		response.Commands = append(response.Commands, result)
	}
	first := func(verdict Verdict) *CommandResult {
		return seq.Find(response.Commands, func(c *CommandResult) bool { return c.Verdict == verdict })
	}
	if worst := cmp.Or(first(Failed), seq.Find(response.Commands, (*CommandResult).IsUnexpected), first(Unknown)); worst != nil {
		response.Verdict, response.Limit = worst.Verdict, worst.Limit
		if worst.IsUnexpected() {
			response.Verdict = Violated
		}
	}
	return response, nil
}
