package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/memory"
)

// beforeRun has a command call f once its flags are parsed.
func beforeRun(cmd *cobra.Command, f func(args []string)) {
	earlier := cmd.PreRun
	cmd.PreRun = func(cmd *cobra.Command, args []string) {
		if earlier != nil {
			earlier(cmd, args)
		}
		f(args)
	}
}

// optional points a field of a request at the value of a flag if that is given, and else leaves it nil.
func optional[T any](cmd *cobra.Command, field **T, name string, declare func(name string, usual T, usage string) *T, usual T, usage string) {
	value := declare(name, usual, usage)
	beforeRun(cmd, func([]string) {
		if cmd.Flags().Changed(name) {
			*field = value
		}
	})
}

// addModelFlags makes the arguments the files of a model, and adds the flags that say how to load it.
// A command whose usage line demands a model is refused without one.
func addModelFlags(cmd *cobra.Command, o *app.ModelOptions) {
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 && strings.Contains(cmd.Use, " MODEL...") {
			return errors.New("no model is given: try " + cmd.CommandPath() + " example:cpl, or see --help")
		}
		return nil
	}
	beforeRun(cmd, func(args []string) { o.Model = args })
	cmd.Flags().StringVar(&o.Semantics, "semantics", "", "read OCL as `ocl` (OCL 2.4), use or atl; the default depends on the model")
	cmd.Flags().StringArrayVar(&o.Skip, "skip", nil, "leave out the invariant `Class::name`; repeatable")
	cmd.Flags().BoolVar(&o.SkipFaulty, "skip-faulty", false, "leave out each constraint and body that has an error, and name it")
}

// addScopeFlags adds those, and the flags that say in what scope to look, and for how long.
func addScopeFlags(cmd *cobra.Command, o *app.ScopeOptions, timeout time.Duration) {
	addModelFlags(cmd, &o.ModelOptions)
	flags := cmd.Flags()
	optional(cmd, &o.Max, "max", flags.Int, 0, "at most `N` objects of each class that has no scope of its own (default 5)")
	flags.StringArrayVar(&o.Scope, "scope", nil, "a bound `KEY=VALUES`, such as Book=1..3 or Integer=0..10; repeatable")
	flags.StringVar(&o.Properties, "properties", "", "take the scope from a USE Model Validator `FILE`")
	flags.StringVar(&o.Section, "section", "", "the section `NAME` of that file (default the first)")
	duration := func(name string, usual app.Duration, usage string) *app.Duration {
		return (*app.Duration)(flags.Duration(name, time.Duration(usual), usage))
	}
	optional(cmd, &o.Timeout, "timeout", duration, app.Duration(timeout), "answer unknown after this `TIME`, such as 30s")
}

// addSearchFlags adds those, and the flags that say by what means to search.
func addSearchFlags(cmd *cobra.Command, o *app.SearchOptions, timeout time.Duration) {
	addScopeFlags(cmd, &o.ScopeOptions, timeout)
	flags := cmd.Flags()
	optional(cmd, &o.Depth, "depth", flags.Int, 0, "unfold recursion exactly `N` times (default: until the verdict is certain)")
	optional(cmd, &o.Jobs, "jobs", flags.Int, 0, "use at most `N` cores; the answer is the same (default all)")
	o.Memory = new(memory.Size)
	flags.TextVar(o.Memory, "memory", app.DefaultMemory(), "answer unknown at about this `SIZE` of memory, such as 500MB")
	optional(cmd, &o.Solver, "solver", flags.String, app.BuiltInSolver, "gini, which is built in, or a `PROGRAM` such as cadical that reads DIMACS")
	flags.BoolVar(&o.Prove, "prove", false, "answer unknown unless there is a witness, or a proof for every size; --timeout is then 1m by default")
	optional(cmd, &o.Prover, "prover", flags.String, "", "give what the built-in prover cannot show to z3, cvc5 or another `PROGRAM` that reads SMT-LIB")
	flags.StringVar(&o.SMTLIB, "smtlib", "", "write the problem of the proof for every size to `FILE`, as SMT-LIB")
	flags.Lookup("smtlib").Hidden = true // a command that asks many questions says why it takes none
	beforeRun(cmd, func([]string) {
		memory.CollectBefore(*o.Memory)
		if o.Jobs != nil && *o.Jobs > 0 {
			runtime.GOMAXPROCS(min(*o.Jobs, runtime.GOMAXPROCS(0)))
		}
	})
}

// addQueryFlags adds those, and the flags of a command that asks one question. usage words a condition's help.
func addQueryFlags(cmd *cobra.Command, o *app.QueryOptions, usage string) {
	addSearchFlags(cmd, &o.SearchOptions, 0)
	flags := cmd.Flags()
	usage += "; repeatable"
	flags.StringArrayVar(&o.Conditions, "condition", nil, fmt.Sprintf(usage, "the model's condition `NAME`"))
	flags.StringArrayVar(&o.Where, "where", nil, fmt.Sprintf(usage, "`OCL`"))
	flags.StringArrayVar(&o.WhereFiles, "where-file", nil, fmt.Sprintf(usage, "the OCL in `FILE`"))
	flags.StringVar(&o.DIMACS, "dimacs", "", "search the whole scope at once, and write the last formula to `FILE`")
	flags.Lookup("smtlib").Hidden = false
	flags.BoolVar(&o.Stats, "stats", false, "name the constraints that cost the most clauses")
}

func addDestinationFlags(cmd *cobra.Command, d *app.Destination, what string) {
	cmd.Flags().StringVarP(&d.Output, "output", "o", "", "write "+what+" to `FILE`, in the format that its extension names")
	cmd.Flags().StringVar(&d.To, "to", "", "write "+what+" in `FORMAT`, named like its extension")
}

// addPictureFlags adds the flags of a command that can draw.
func addPictureFlags(cmd *cobra.Command, o *app.PictureOptions) {
	flags := cmd.Flags()
	flags.StringArrayVar(&o.Hide, "hide", nil, "leave `NAME`, a Class or Class.feature, out of the picture; repeatable")
	flags.StringArrayVar(&o.Focus, "focus", nil, "draw only what is near the object or class `NAME`; repeatable")
	optional(cmd, &o.Radius, "radius", flags.Int, app.DefaultRadius, "draw what is within `N` links of the focus, or else of what is marked")
	flags.StringArrayVar(&o.Mark, "mark", nil, "mark `NAME`, an object or object.feature, in the picture; repeatable")
}

// limitTo makes a flag take only some words. The command's annotations keep them by the flag's name.
func limitTo(cmd *cobra.Command, flag string, words ...string) {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	cmd.Annotations[flag] = strings.Join(words, " ")
}

// choices returns the words of each flag that takes only some.
func choices(cmd *cobra.Command) map[string][]string {
	all := map[string][]string{"format": {"text", "json"}}
	for flag, words := range cmd.Annotations {
		all[flag] = strings.Fields(words)
	}
	return all
}

func checkChoices(cmd *cobra.Command) error {
	all := choices(cmd)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		words, last := all[name], len(all[name])-1
		if given := cmd.Flag(name).Value.String(); !slices.Contains(words, given) {
			return fmt.Errorf("--%s is %s or %s, not %q", name, strings.Join(words[:last], ", "), words[last], given)
		}
	}
	return nil
}

// keyedFlag marks a repeatable flag whose values read KEY=VALUE, and that keeps one for each key.
const keyedFlag = "keyed"

// onePerKey makes it an error to give a repeatable flag two values for one key.
func onePerKey(flags *pflag.FlagSet, name string) {
	flags.Lookup(name).Annotations = map[string][]string{keyedFlag: nil}
}

// checkRepeats refuses a command line on which one value of a flag would replace another.
// pflag keeps only the last, so the arguments are parsed once more, without setting anything.
func checkRepeats(cmd *cobra.Command, args []string) error {
	type setting struct{ flag, key string }
	given := map[setting]string{}
	flags := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true // cobra has dealt with them
	flags.AddFlagSet(cmd.Flags())
	return flags.ParseAll(args, func(flag *pflag.Flag, text string) error {
		s, value, takes := setting{flag: flag.Name}, text, "one value"
		if _, keyed := flag.Annotations[keyedFlag]; keyed {
			key, rest, _ := strings.Cut(text, "=")
			s.key, value = strings.TrimSpace(key), strings.TrimSpace(rest)
			takes += " for " + s.key
		} else if _, repeatable := flag.Value.(pflag.SliceValue); repeatable {
			return nil
		}
		if first, seen := given[s]; seen && first != value {
			return fmt.Errorf("--%s takes %s, but is given twice, with %q and with %q: leave one out", flag.Name, takes, first, value)
		}
		given[s] = value
		return nil
	})
}
