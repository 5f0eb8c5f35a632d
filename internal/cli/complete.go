package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A completer gives the words that can stand at the cursor, and cobra's advice to the shell.
type completer = cobra.CompletionFunc

const onlyWords = cobra.ShellCompDirectiveNoFileComp

// flagCompleters has one entry for each flag, of whatever command, that takes more than a file, a number or free text.
var flagCompleters = map[string]completer{
	"condition": fromModel(func(m *core.Model, _ []string) []string { return namesOf(m.Conditions, conditionName) }),
	"root":      fromModel(func(m *core.Model, _ []string) []string { return m.ClassNames() }),
	"negate":    fromModel(func(m *core.Model, _ []string) []string { return namesOf(m.Invariants, (*core.Constraint).String) }),
	"skip": fromModel(func(m *core.Model, faulty []string) []string {
		return append(namesOf(m.Invariants, (*core.Constraint).String), faulty...)
	}),
	"operation": fromModel(func(m *core.Model, _ []string) []string {
		return namesOf(behaviour.Lower(m).Steps, func(s *core.Step) string { return s.Name })
	}),
	"scope":       completeScope,
	"against":     completeModel,
	"metamodel":   completeMetamodel,
	"to":          completeFormat,
	"semantics":   fromList(types.OCL.String(), types.USE.String(), types.ATL.String()),
	"solver":      cobra.FixedCompletions([]string{builtInSolver, "cadical"}, cobra.ShellCompDirectiveDefault),
	"properties":  cobra.FixedCompletions([]string{"properties"}, cobra.ShellCompDirectiveFilterFileExt),
	"out-dir":     cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	"witness-dir": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
}

// addCompletions tells cobra how to complete the arguments and flags of a command and those below it.
func addCompletions(cmd *cobra.Command) {
	if strings.Contains(cmd.Use, "MODEL...") && !cmd.HasSubCommands() {
		cmd.ValidArgsFunction = completeModel
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		complete := flagCompleters[flag.Name]
		switch valueName, _ := pflag.UnquoteUsage(flag); {
		case choices(cmd)[flag.Name] != nil:
			complete = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
				return fromList(choices(cmd)[flag.Name]...)(cmd, args, typed)
			}
		case complete != nil:
		case strings.HasSuffix(valueName, "FILE"):
			return
		default:
			complete = cobra.NoFileCompletions
		}
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete) // it is there, and has none yet
	})
	for _, below := range cmd.Commands() {
		addCompletions(below)
	}
}

// starting returns the words that start as the user has, in order and each once.
func starting(typed string, words []string) []string {
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) })
}

func namesOf[T any](things []T, name func(T) string) (names []string) {
	for _, thing := range things {
		names = append(names, name(thing))
	}
	return names
}

func conditionName(c *core.Constraint) string { return c.Name }

func fromList(words ...string) completer {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return starting(typed, words), onlyWords
	}
}

func fromModel(words func(m *core.Model, faulty []string) []string) completer {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		m, faulty := modelSoFar(cmd, args)
		if m == nil {
			return nil, onlyWords
		}
		return starting(typed, words(m, faulty)), onlyWords
	}
}

// modelSoFar loads the model of an unfinished command line without its faulty constraints, which it names. It may return nil.
func modelSoFar(cmd *cobra.Command, args []string) (m *core.Model, faulty []string) {
	f := modelFlags{semantics: cmd.Flag("semantics").Value.String()}
	m, _, _ = despite(&f, func(string) bool { return true }, func() (*core.Model, error) { // a shell has no place for errors
		loader, err := f.loader(nil)
		switch {
		case err != nil || len(args) == 0:
			return nil, err
		case cmd.Flag("metamodel") == nil:
			return loader.Model(args...)
		}
		t, err := loadTransformation(args[0], givenOnce(cmd, "metamodel"), givenOnce(cmd, "library"), loader)
		if err != nil {
			return nil, err
		}
		return t.Source, nil
	})
	return m, f.skip
}

// givenOnce returns the values of a repeatable flag, which cobra reads twice before it completes.
func givenOnce(cmd *cobra.Command, name string) (values []string) {
	all, _ := cmd.Flags().GetStringArray(name) // it is of that type
	for _, v := range all {
		if !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func exampleModels(prefix string) []string {
	return namesOf(examples().ExampleNames(), func(name string) string { return prefix + format.ExamplePrefix + name })
}

// completeModel offers files, or the built-in models once no file starts like the word.
func completeModel(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	files, _ := filepath.Glob(typed + "*") // a bad pattern matches none
	if words := starting(typed, exampleModels("")); len(words) > 0 && len(files) == 0 {
		return words, onlyWords
	}
	return format.Names(func(f format.Format) bool { return f.ReadModel != nil || f.ExtendModel != nil }), cobra.ShellCompDirectiveFilterFileExt
}

func completeMetamodel(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if name, path, _ := strings.Cut(typed, "="); strings.HasPrefix(path, format.ExamplePrefix) {
		return starting(typed, exampleModels(name+"=")), onlyWords
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// completeFormat offers the formats of what the command writes: a model or a snapshot.
func completeFormat(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	ofModel := cmd.Name() == "unfold" || cmd.Name() == "convert" && !cmd.Flags().Changed("snapshot")
	return starting(typed, format.Names(func(f format.Format) bool {
		return ofModel && f.WriteModel != nil || !ofModel && f.WriteSnapshot != nil
	})), onlyWords
}

// completeScope offers keys, those of features only after a class's name, and then any literals.
func completeScope(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := []string{"default=", "total=", "Integer=", "Real=", "String=", "String.length=", "UnlimitedNatural="}
	var classes []*types.Class
	if m, _ := modelSoFar(cmd, args); m != nil {
		classes = m.Classes
	}
	for _, class := range classes {
		if words = append(words, class.Name+"="); !strings.HasPrefix(typed, class.Name) {
			continue
		}
		for _, f := range class.Features {
			key, one := class.Name+"."+f.Name, types.Innermost(f.Elem)
			if f.Derived {
				continue
			} else if f.Type() != one {
				words = append(words, key+".size=")
			}
			if enum, ok := one.(*types.Enum); ok && strings.HasPrefix(typed, key+"=") {
				before := typed[:strings.LastIndexAny(typed, "=,")+1]
				return starting(typed, namesOf(enum.Literals, func(literal string) string { return before + literal })), onlyWords
			} else if !types.HoldsObjects(one) {
				words = append(words, key+"=")
			}
		}
	}
	return starting(typed, words), onlyWords | cobra.ShellCompDirectiveNoSpace
}
