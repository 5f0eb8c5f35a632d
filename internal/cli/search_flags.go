package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/unfold"
)

const builtInSolver = "gini"

// searchFlags are the flags of the commands that search.
type searchFlags struct {
	modelFlags
	out                           destination
	conditions, where, whereFiles []string
	claims, negate                []string
	scope                         []string
	properties, section           string
	max, depth                    int
	timeout                       time.Duration
	minimal, stats                bool
	root, solver, dimacs          string
	jobs                          int
}

// addBounds adds the flags that say in what scope to look, and for how long.
func (f *searchFlags) addBounds(cmd *cobra.Command) {
	f.add(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.max, "max", 0, "at most `N` objects of each class that has no scope of its own (default 5)")
	flags.StringArrayVar(&f.scope, "scope", nil, "a bound `KEY=VALUES`, such as Book=1..3 or Integer=0..10; repeatable")
	onePerKey(flags, "scope")
	flags.StringVar(&f.properties, "properties", "", "take the scope from a USE Model Validator `FILE`")
	flags.StringVar(&f.section, "section", "", "the section `NAME` of that file (default the first)")
	flags.DurationVar(&f.timeout, "timeout", f.timeout, "answer unknown after this `TIME`, such as 30s")
}

// addSetting adds those, and the flags that say by what means to search.
func (f *searchFlags) addSetting(cmd *cobra.Command) {
	f.addBounds(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.depth, "depth", 0, "unfold recursion exactly `N` times (default: until the verdict is certain)")
	flags.IntVar(&f.jobs, "jobs", 0, "use at most `N` cores; the answer is the same (default all)")
	flags.StringVar(&f.solver, "solver", builtInSolver, "gini, which is built in, or a `PROGRAM` such as cadical that reads DIMACS")
}

// addQuery adds those, and the flags of a command that asks one question. usage words a condition's help.
func (f *searchFlags) addQuery(cmd *cobra.Command, usage string) {
	f.addSetting(cmd)
	flags := cmd.Flags()
	usage += "; repeatable"
	flags.StringArrayVar(&f.conditions, "condition", nil, fmt.Sprintf(usage, "the model's condition `NAME`"))
	flags.StringArrayVar(&f.where, "where", nil, fmt.Sprintf(usage, "`OCL`"))
	flags.StringArrayVar(&f.whereFiles, "where-file", nil, fmt.Sprintf(usage, "the OCL in `FILE`"))
	flags.StringVar(&f.dimacs, "dimacs", "", "search the whole scope at once, and write the last formula to `FILE`")
	flags.BoolVar(&f.stats, "stats", false, "name the constraints that cost the most clauses")
}

// start checks the flags, and returns the context of the search.
func (f *searchFlags) start(cmd *cobra.Command) (ctx context.Context, cancel context.CancelFunc, err error) {
	if err := f.check(cmd); err != nil {
		return nil, nil, err
	}
	if f.jobs > 0 {
		runtime.GOMAXPROCS(min(f.jobs, runtime.GOMAXPROCS(0)))
	}
	if f.timeout > 0 {
		ctx, cancel = context.WithTimeout(cmd.Context(), f.timeout)
		return ctx, cancel, nil
	}
	return cmd.Context(), func() {}, nil
}

// check refuses flags that make no sense whatever the model.
func (f *searchFlags) check(cmd *cobra.Command) error {
	switch {
	case f.max < 0 || f.max > scope.MaxCount:
		return fmt.Errorf("--max must be from 0 to the limit of %d, not %d", scope.MaxCount, f.max)
	case cmd.Flags().Changed("timeout") && f.timeout <= 0:
		return errors.New("--timeout must be above 0")
	case cmd.Flags().Changed("jobs") && f.jobs < 1:
		return errors.New("--jobs must be 1 or more")
	case f.section != "" && f.properties == "":
		return errors.New("--section needs --properties")
	case cmd.Flags().Changed("depth"):
		return checkDepth(f.depth)
	}
	return nil
}

func checkDepth(depth int) error {
	if err := unfold.CheckDepth(depth); err != nil {
		return fmt.Errorf("--depth: %w", err)
	}
	return nil
}
