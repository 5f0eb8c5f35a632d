package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
)

const verifyDoc = `Verify that rules and operations keep their promises, from every valid state in the scope.

holds     no state in the printed scope starts a bad run
violated  the trace was replayed by the interpreter
unknown   a limit was reached; the reason says what to do

The scope bounds the state that a trace starts from, and the arguments of steps.
Steps may create more objects and store values outside it.`

func (a *app) newVerifyCmd() *cobra.Command {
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
			return source.Errorf(source.Pos{}, "verify is followed by direct, sequential, liveness or operation, and then the model").Suggest(args[0], kinds)
		},
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	cmd.AddCommand(a.newDirectCmd(), a.newSequentialCmd(), a.newLivenessCmd(), a.newOperationCmd())
	return cmd
}

// verifyFlags are the flags of every kind of verification.
type verifyFlags struct {
	searchFlags
	steps *int // nil if the kind has no such bound
}

// A verifier answers one kind of question.
type verifier func(context.Context, verify.Question) (*verify.Result, error)

// verifyCmd completes the command of one kind.
func (a *app) verifyCmd(cmd *cobra.Command, f *verifyFlags, answer verifier) *cobra.Command {
	f.addQuery(cmd, "start only where %s is true")
	cmd.Flags().StringVarP(&f.out.path, "output", "o", "", "draw the traces in `FILE` (.svg, .png or .dot), or write their first state to it")
	cmd.Args = needsModel
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.doVerify(cmd, args, f, answer) }
	return cmd
}

func (a *app) newDirectCmd() *cobra.Command {
	return a.verifyCmd(&cobra.Command{
		Use:   "direct MODEL...",
		Short: "Verify that every step from a valid state gives a valid state",
		Long: `Verify that every step from a valid state gives a valid state.

There is one violation for each step and constraint that fail, and one for a
step that has a run-time fault.`,
		Example: `  oclfind verify direct example:mutex --scope Process=1..25
  oclfind verify direct example:tables -o trace.svg`,
	}, &verifyFlags{}, verify.Direct)
}

func (a *app) newSequentialCmd() *cobra.Command {
	f := &verifyFlags{steps: new(int)}
	cmd := a.verifyCmd(&cobra.Command{
		Use:   "sequential MODEL... --steps N",
		Short: "Verify that further steps can repair every state that a step breaks",
		Long: `Verify that where a step from a valid state gives an invalid one, at most N
further steps can reach a valid one.

A violation is a step after which no continuation does.`,
		Example: "  oclfind verify sequential example:tables --steps 1",
	}, f, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		return verify.Sequential(ctx, q, *f.steps)
	})
	cmd.Flags().IntVar(f.steps, "steps", 1, "allow at most `N` further steps")
	return cmd
}

// A verifyAnswer is the document of a verification.
type verifyAnswer struct {
	*answer
	Steps      *int              `json:"steps,omitempty"`
	Violations []trace.Violation `json:"violations"`
}

func (a *app) doVerify(cmd *cobra.Command, paths []string, f *verifyFlags, answer verifier) error {
	if f.steps != nil && (*f.steps < 0 || *f.steps > verify.MaxSteps) {
		return fmt.Errorf("--steps must be from 0 to the limit of %d, not %d", verify.MaxSteps, *f.steps)
	}
	ctx, cancel, err := f.start(cmd)
	if err != nil {
		return err
	}
	defer cancel()
	if err := format.CheckSnapshotFormat(f.out.formatName()); err != nil {
		return err
	}
	request, err := a.buildRequest(cmd, paths, &f.searchFlags)
	if err != nil {
		return err
	}
	if err := a.checkOutputs(f.out.path, f.dimacs); err != nil {
		return err
	}
	var hide func()
	request.query.Progress, hide = a.showProgress()
	result, err := answer(ctx, a.questionOf(request, &f.searchFlags))
	if hide(); err != nil {
		return err
	}
	if err := a.saveFormula(f.dimacs, result.Formula); err != nil {
		return err
	}
	doc := verifyAnswer{a.newAnswer(request, &result.Result, verdictWords{"violated", "holds", exitNo, exitYes}), f.steps, append([]trace.Violation{}, result.Violations...)}
	if doc.Bindings = nil; f.stats {
		doc.addCosts()
	}
	if len(doc.Violations) > 1 {
		doc.details = append(doc.details, count(len(doc.Violations), "violation", "violations"))
	}
	if f.steps != nil {
		doc.details = append(doc.details, "up to "+count(*f.steps, "step", "steps"))
	}
	lines := doc.header()
	if f.out.path != "" && len(doc.Violations) > 0 {
		if _, err := a.send(f.out, tracesFile(f.out, doc.Violations)); err != nil {
			return err
		}
		lines = append(lines, "written to "+f.out.path)
	}
	texts := []string{comment(lines)}
	for _, v := range doc.Violations {
		texts = append(texts, v.Text())
	}
	return respond(a, doc, strings.Join(texts, "\n"))
}

func (a *app) questionOf(r *request, f *searchFlags) verify.Question {
	b := behaviour.Lower(r.query.Model)
	a.warn(b.Warnings)
	return verify.Question{Query: r.query.Query, Behaviour: b, Defined: f.properties != ""}
}

// tracesFile draws traces or, in a format that is no picture, writes the first state.
func tracesFile(out destination, all []trace.Violation) file {
	if _, err := format.PictureEncoder(out.formatName()); err == nil {
		return pictureFile(out, trace.Picture(all...))
	}
	return snapshotFile(out, all[0].Trace.Start, all[0].Model)
}

// namedSteps returns the steps that --operation names.
func namedSteps(q verify.Question, name string) ([]*core.Step, error) {
	if name == "" {
		return nil, errors.New("no operation is named: give --operation Class::name")
	}
	return verify.Named(q.Behaviour, name)
}
