// Package cli is the oclfind command. It turns flags into a request of package app, prints the
// response as text or JSON, chooses the exit status, and answers signals. Nothing else does those.
//
// A file has one command, or a few of one kind, with their flags and their text. flags.go has the flags that many share.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/metamodels"
)

// The exit statuses.
const (
	exitYes      = 0 // found, holds, valid
	exitNo       = 1 // none, violated, invalid
	exitBadInput = 2
	exitUnknown  = 3
	exitFault    = 4 // of oclfind's own
)

// mostUrgent returns the status of a command that has had both outcomes.
func mostUrgent(x, y int) int {
	urgency := []int{exitYes, exitUnknown, exitNo, exitBadInput, exitFault}
	return urgency[max(slices.Index(urgency, x), slices.Index(urgency, y))]
}

// statusOf gives the exit status for each verdict that is not a yes.
var statusOf = map[app.Verdict]int{app.None: exitNo, app.Violated: exitNo, app.Invalid: exitNo, app.Unknown: exitUnknown, app.Failed: exitBadInput}

// A client is one run of the command.
type client struct {
	app    app.App
	out    output
	stderr io.Writer
	args   []string
	format string
	status int

	notices  app.Notices
	progress progressLine
	stream   stream

	// These are for the goroutine that waits for signals.
	cancellable atomic.Bool // the command has reached work that ends with its context, and has an answer even then
	wantsJSON   atomic.Bool
}

func newClient(stdout, stderr io.Writer) *client {
	c := &client{out: output{stdout: stdout}, stderr: stderr}
	c.app = app.App{Examples: metamodels.Examples(), Notify: c.notify, Advise: advise, Spell: flagName, Saving: &c.out.turn}
	return c
}

// Main runs the command with the process's arguments, and returns its exit status.
func Main() int {
	debug.SetGCPercent(200)
	c := newClient(os.Stdout, os.Stderr)
	return c.interruptibly(func(ctx context.Context) { c.run(ctx, os.Args[1:]) })
}

// Run runs the command with the given arguments until it or ctx ends, and returns its exit status. It leaves signals alone.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := newClient(stdout, stderr)
	c.run(ctx, args)
	return c.status
}

func (c *client) run(ctx context.Context, args []string) {
	defer func() {
		if r := recover(); r != nil {
			c.fail(exitFault, fmt.Errorf("internal error: %v\nThis is a fault of oclfind, not of your model. Please report it, with this trace:\n%s", r, debug.Stack()))
		}
	}()
	root := c.newRootCmd()
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		addCompletions(root)
	}
	c.args = args
	root.SetArgs(args)
	// cobra drops the errors of writing its help.
	switch err := cmp.Or(root.ExecuteContext(ctx), c.out.err); {
	case errors.Is(err, app.ErrFault):
		c.fail(exitFault, fmt.Errorf("%w\nThis is a fault of oclfind, not of your model. Please report it", err))
	case err != nil:
		c.fail(exitBadInput, err)
	}
}

const rootDoc = `oclfind finds an instance of a metamodel that meets OCL conditions, or shows
that there is none: of any size, or up to the bounds that it names.

MODEL is a metamodel (.yaml, .use, .ecore, .oclinecore, .uml, or example:NAME),
followed by any Complete OCL files (.ocl) and further metamodels that it needs.

Exit status: 0 found, holds or valid; 1 none, violated or invalid; 2 bad input;
3 unknown; 4 a fault of oclfind's own.`

func (c *client) newRootCmd() *cobra.Command {
	root := &cobra.Command{
		Use:           "oclfind",
		Short:         "An OCL model finder",
		Long:          rootDoc,
		Example:       "  oclfind find example:cpl --condition unresolved",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			c.wantsJSON.Store(c.format == "json")
			if cmd.DisableFlagParsing { // a request for completions holds an unfinished command line
				return nil
			}
			return cmp.Or(checkRepeats(cmd, c.args), checkChoices(cmd))
		},
	}
	root.SetOut(&c.out)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok && bad.GetFlag().Value.Type() == "duration" {
			return fmt.Errorf("--%s is a time with its unit, such as 30s or 5m, not %q", bad.GetFlag().Name, bad.GetValue())
		}
		return source.NewError(source.Syntax, source.Pos{}, "%v", err).WithHint("see %s --help", cmd.CommandPath())
	})
	root.PersistentFlags().StringVar(&c.format, "format", "text", "text, or json for one JSON document; lint, validate, confirm and atl also take sarif")
	root.Flags().Bool("version", false, "print which build this is") // cobra's own would also claim -v
	root.AddCommand(
		c.newFindCmd(), c.newCheckCmd(), c.newValidateCmd(), c.newEvalCmd(), c.newUnfoldCmd(), c.newConvertCmd(), c.newLintCmd(),
		c.newConfirmCmd(), c.newATLCmd(), c.newVerifyCmd(), c.newExploreCmd(), c.newImpactCmd(), c.newExamplesCmd(),
		c.newLSPCmd(),
		c.newServeCmd(),
	)
	return root
}

// version names the build. Go derives the module's version from the tag or the commit.
func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(info.Main.Version, name)
	}
	return fmt.Sprintf("%s %s %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// asking returns what cobra runs for a command: it sends a request, as the flags have filled it in, and prints
// the response. report sets the exit status, and returns the response as text.
func asking[Request, Response any](c *client, method func(context.Context, Request) (*Response, error), request *Request,
	report func(*Response) string,
) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		response, err := method(cmd.Context(), *request)
		if response == nil {
			return err
		}
		return errors.Join(err, respond(c, response, report(response)))
	}
}
