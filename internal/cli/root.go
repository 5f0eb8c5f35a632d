// Package cli is the oclfind command: its flags, its answers as text and JSON, and its
// response to signals. Nothing else prints or decides an exit status.
//
// A command has a file of its name. The flags that several share come in layers: modelFlags
// load a model, searchFlags make a request of it, and batchFlags and spaceFlags add to those.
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
	"sync/atomic"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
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

// An app is one run of the command.
type app struct {
	files  *source.Files // all reading and writing goes through it
	out    output
	stderr io.Writer
	args   []string
	format string
	status int
	warned map[string]bool

	// These are for the goroutine that waits for signals.
	heeding   atomic.Bool // the command has reached work that ends with its context
	wantsJSON atomic.Bool
}

func newApp(stdout, stderr io.Writer) *app {
	files := &source.Files{}
	return &app{files: files, out: output{stdout: stdout, files: files}, stderr: stderr, warned: map[string]bool{}}
}

// Main runs the command with the process's arguments, and returns its exit status.
func Main() int {
	debug.SetGCPercent(200)
	a := newApp(os.Stdout, os.Stderr)
	return a.interruptibly(func(ctx context.Context) { a.run(ctx, os.Args[1:]) })
}

// Run runs the command with the given arguments until it or ctx ends, and returns its exit status. It leaves signals alone.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a := newApp(stdout, stderr)
	a.run(ctx, args)
	return a.status
}

func (a *app) run(ctx context.Context, args []string) {
	defer func() {
		if r := recover(); r != nil {
			a.fail(exitFault, fmt.Errorf("internal error: %v\nThis is a fault of oclfind, not of your model. Please report it, with this trace:\n%s", r, debug.Stack()))
		}
	}()
	root := a.newRootCmd()
	a.args = args
	root.SetArgs(args)
	// cobra drops the errors of writing its help.
	if err := cmp.Or(root.ExecuteContext(ctx), a.out.err); errors.Is(err, query.ErrFault) {
		a.fail(exitFault, fmt.Errorf("%w\nThis is a fault of oclfind, not of your model. Please report it", err))
	} else if err != nil {
		a.fail(exitBadInput, err)
	}
}

const rootDoc = `oclfind finds an instance of a metamodel that meets OCL conditions, or shows
that the scope holds none.

MODEL is a metamodel (.yaml, .use, .ecore, or example:NAME), followed by any
Complete OCL files (.ocl) and further .ecore files that it needs.

Exit status: 0 found, holds or valid; 1 none, violated or invalid; 2 bad input;
3 unknown; 4 a fault of oclfind's own.`

func (a *app) newRootCmd() *cobra.Command {
	root := &cobra.Command{
		Use:           "oclfind",
		Short:         "An OCL model finder",
		Long:          rootDoc,
		Example:       "  oclfind find example:cpl --condition unresolved",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			a.wantsJSON.Store(a.format == "json")
			if cmd.DisableFlagParsing { // a request for completions holds an unfinished command line
				return nil
			}
			return cmp.Or(checkRepeats(cmd, a.args), checkChoices(cmd))
		},
	}
	root.SetOut(&a.out)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok && bad.GetFlag().Value.Type() == "duration" {
			return fmt.Errorf("--%s is a time with its unit, such as 30s or 5m, not %q", bad.GetFlag().Name, bad.GetValue())
		}
		return source.Errorf(source.Pos{}, "%v", err).WithHint("see %s --help", cmd.CommandPath())
	})
	root.PersistentFlags().StringVar(&a.format, "format", "text", "text, or json for one JSON document; confirm and atl also take sarif")
	root.Flags().Bool("version", false, "print which build this is") // cobra's own would also claim -v
	root.AddCommand(
		a.newFindCmd(), a.newCheckCmd(), a.newValidateCmd(), a.newEvalCmd(), a.newUnfoldCmd(), a.newConvertCmd(), a.newLintCmd(),
		a.newConfirmCmd(), a.newATLCmd(), a.newVerifyCmd(), a.newExploreCmd(), a.newImpactCmd(), a.newExamplesCmd(),
	)
	addCompletions(root)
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

// needsModel is the check on arguments of the commands that take MODEL...
func needsModel(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("no model is given: try " + cmd.CommandPath() + " example:cpl, or see --help")
	}
	return nil
}
