package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

const verifyDoc = `Verify that rules and operations keep their promises, from every valid state.

holds     no state starts a bad run: of any size, or up to the bounds that it names
violated  the trace was replayed by the interpreter
unknown   a limit was reached; the reason says what to do

The scope bounds the state that a trace starts from, and the arguments of steps.
Steps may create more objects and store values outside it.`

func (c *client) newVerifyCmd() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "verify direct|sequential|liveness|operation MODEL...",
		Short:   "Verify that rules and operations keep their promises",
		Long:    verifyDoc,
		Example: "  oclfind verify direct example:mutex",
		RunE: func(_ *cobra.Command, args []string) error {
			kinds := []string{"direct", "sequential", "liveness", "operation"}
			if len(args) == 0 {
				args = []string{""}
			}
			return source.NewError(source.Syntax, source.Pos{}, "verify is followed by direct, sequential, liveness or operation, and then the model").Suggest(args[0], kinds)
		},
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	cmd.AddCommand(c.newDirectCmd(), c.newSequentialCmd(), c.newLivenessCmd(), c.newOperationCmd())
	return cmd
}

// addVerifyFlags adds what every kind of verification takes.
func addVerifyFlags(cmd *cobra.Command, o *app.VerifyOptions) {
	addQueryFlags(cmd, &o.QueryOptions, "start only where %s is true")
	cmd.Flags().StringVarP(&o.Output, "output", "o", "", "draw the traces in `FILE` (.svg, .png or .dot), or write their first state to it")
	addPictureFlags(cmd, &o.PictureOptions)
	cmd.Flags().BoolVar(&o.Explain, "explain", false, "if it holds, name a minimal set of invariants, multiplicities and conditions that it needs")
}

func (c *client) newDirectCmd() *cobra.Command {
	var r app.VerifyOptions
	cmd := &cobra.Command{
		Use:   "direct MODEL...",
		Short: "Verify that every step from a valid state gives a valid state",
		Long: `Verify that every step from a valid state gives a valid state.

There is one violation for each step and constraint that fail, and one for a
step that has a run-time fault.`,
		Example: `  oclfind verify direct example:mutex --scope Process=1..25
  oclfind verify direct example:tables -o trace.svg`,
		RunE: asking(c, c.app.VerifyDirect, &r, c.reportVerify),
	}
	addVerifyFlags(cmd, &r)
	return cmd
}

func (c *client) newSequentialCmd() *cobra.Command {
	var r app.SequentialRequest
	cmd := &cobra.Command{
		Use:   "sequential MODEL... --steps N",
		Short: "Verify that further steps can repair every state that a step breaks",
		Long: `Verify that where a step from a valid state gives an invalid one, at most N
further steps can reach a valid one.

A violation is a step after which no continuation does.`,
		Example: "  oclfind verify sequential example:tables --steps 1",
		RunE:    asking(c, c.app.VerifySequential, &r, c.reportVerify),
	}
	addVerifyFlags(cmd, &r.VerifyOptions)
	optional(cmd, &r.Steps, "steps", cmd.Flags().Int, app.DefaultRepairSteps, "allow at most `N` further steps")
	return cmd
}

func (c *client) newLivenessCmd() *cobra.Command {
	var r app.LivenessRequest
	cmd := &cobra.Command{
		Use:   "liveness MODEL... --for VARIABLES --if OCL --eventually OCL --steps N",
		Short: "Verify that no run loops or gets stuck before something holds",
		Long: `Verify that no run of at most N steps through valid states starts where --if
holds, and comes back to a state or gets stuck without --eventually ever holding.

No fairness is assumed: any step that can be taken may be the next.`,
		Example: `  oclfind verify liveness example:mutex --for 'p : Process' --if 'p.flag = Flag::F1' --eventually 'p.using->notEmpty()' --steps 6`,
		RunE:    asking(c, c.app.VerifyLiveness, &r, c.reportVerify),
	}
	addVerifyFlags(cmd, &r.VerifyOptions)
	flags := cmd.Flags()
	flags.StringArrayVar(&r.For, "for", nil, "`VARIABLES` of --if and --eventually, as 'p, q : Process'; repeatable")
	optional(cmd, &r.If, "if", flags.String, "true", "`OCL` that is true where a run starts")
	flags.StringVar(&r.Eventually, "eventually", "", "`OCL` that has to become true")
	optional(cmd, &r.Steps, "steps", flags.Int, app.DefaultLivenessSteps, "look at runs of at most `N` steps")
	flags.Lookup("smtlib").Hidden = true // it is refused with the reason
	return cmd
}

func (c *client) newOperationCmd() *cobra.Command {
	var r app.OperationRequest
	cmd := &cobra.Command{
		Use:   "operation MODEL... --operation Class::name",
		Short: "Verify an operation's statements against its contract",
		Long: `Verify that from every valid state that meets its preconditions, an operation ends
with no run-time fault, and that its postconditions and the invariants then hold.

Loops and recursive calls are unfolded until no run is cut off, or to --depth. A
violation shows the state before, the arguments, the statements that ran and the
state after.

The model may be .java files with JML. Without --operation, every method is checked.`,
		Example: `  oclfind verify operation example:bank --operation Account::withdraw
  oclfind verify operation example:bank --operation Transfer::book --bounds bank.bounds`,
		RunE: asking(c, c.app.VerifyOperation, &r, c.reportVerify),
	}
	addVerifyFlags(cmd, &r.VerifyOptions)
	flags := cmd.Flags()
	flags.StringVar(&r.Operation, "operation", "", "the operation or rule, as `Class::name`")
	flags.StringVar(&r.Bounds, "bounds", "", "keep the tight bounds in `FILE`, and reuse those that it has")
	flags.StringVar(&r.Tight, "tight", "auto", "`WHEN` to work out tight bounds: always, never, or auto once the search is hard")
	flags.StringVar(&r.To, "to", "", "write the violations of Java methods in this `FORMAT`: junit")
	limitTo(cmd, "tight", app.Choices("tight")...)
	return cmd
}

func (c *client) reportVerify(r *app.VerifyResponse) string {
	c.status = statusOf[r.Verdict]
	var details []string
	if len(r.Violations) > 1 {
		details = append(details, count(len(r.Violations), "violation", "violations"))
	}
	if r.Steps != nil {
		details = append(details, "up to "+count(*r.Steps, "step", "steps"))
	}
	answer := r.Answer
	answer.Witness, answer.Bindings = r.Start, r.StartBindings
	lines := header(answer, needs, details...)
	if r.Path != "" {
		lines = append(lines, "written to "+r.Path)
	}
	if r.Tests != "" {
		c.note(strings.TrimSuffix(comment(lines), "\n"))
		return r.Tests
	}
	return comment(lines) + tracesText("", r.Violations)
}

// tracesText gives each trace after an empty line and a label.
func tracesText[Trace interface{ Text() string }](label string, traces []Trace) string {
	return seq.Join(traces, "", func(t Trace) string { return "\n" + label + t.Text() })
}
