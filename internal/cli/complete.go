package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/metamodels"
)

const onlyWords = cobra.ShellCompDirectiveNoFileComp

// flagCompleters has one entry for each flag, of whatever command, that takes more than a file, a number or free text.
var flagCompleters = map[string]cobra.CompletionFunc{
	"condition":   fromModel(func(m *app.Outline) []string { return m.Conditions }),
	"root":        fromModel(func(m *app.Outline) []string { return m.Classes }),
	"negate":      fromModel(func(m *app.Outline) []string { return m.Invariants }),
	"skip":        fromModel(func(m *app.Outline) []string { return slices.Concat(m.Invariants, m.Faulty) }),
	"operation":   fromModel(func(m *app.Outline) []string { return m.Operations }),
	"scope":       completeScope,
	"against":     completeModel,
	"metamodel":   completeMetamodel,
	"to":          completeFormat,
	"semantics":   fromList(app.Dialects()...),
	"solver":      cobra.FixedCompletions([]string{app.BuiltInSolver, "cadical"}, cobra.ShellCompDirectiveDefault),
	"prover":      cobra.FixedCompletions([]string{"z3", "cvc5"}, cobra.ShellCompDirectiveDefault),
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
			complete = func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
				return starting(typed, choices(cmd)[flag.Name]), onlyWords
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

func fromList(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return starting(typed, words), onlyWords
	}
}

func fromModel(words func(*app.Outline) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return starting(typed, words(modelSoFar(cmd, args))), onlyWords
	}
}

// silent answers the requests of completion. A shell has no place for warnings or errors.
var silent = app.App{Examples: metamodels.Examples()}

// modelSoFar returns the names in the model of an unfinished command line, or none if it cannot be loaded.
func modelSoFar(cmd *cobra.Command, args []string) *app.Outline {
	outline, _ := silent.Outline(context.Background(), app.OutlineRequest{
		ModelOptions:        app.ModelOptions{Model: args, Semantics: cmd.Flag("semantics").Value.String()},
		TransformationFiles: app.TransformationFiles{Metamodels: givenOnce(cmd, "metamodel"), Libraries: givenOnce(cmd, "library")},
	})
	return cmp.Or(outline, &app.Outline{})
}

// givenOnce returns the values of a repeatable flag, which cobra reads twice before it completes.
func givenOnce(cmd *cobra.Command, name string) []string {
	all, _ := cmd.Flags().GetStringArray(name) // none if the command has no such flag
	return seq.AppendNew(nil, all...)
}

func exampleModels(prefix string) []string {
	return seq.Map(silent.ListExamples().Examples, func(e app.Example) string { return prefix + app.ExamplePrefix + e.Name })
}

// completeModel offers files, or the built-in models once no file starts like the word.
func completeModel(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	files, _ := filepath.Glob(typed + "*") // a bad pattern matches none
	if words := starting(typed, exampleModels("")); len(words) > 0 && len(files) == 0 {
		return words, onlyWords
	}
	extensions, _, _ := app.Formats()
	return extensions, cobra.ShellCompDirectiveFilterFileExt
}

func completeMetamodel(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if name, path, _ := strings.Cut(typed, "="); strings.HasPrefix(path, app.ExamplePrefix) {
		return starting(typed, exampleModels(name+"=")), onlyWords
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// completeFormat offers the formats of what the command writes: a model or a snapshot.
func completeFormat(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	_, ofModels, ofSnapshots := app.Formats()
	if cmd.Name() == "unfold" || cmd.Name() == "convert" && !cmd.Flags().Changed("snapshot") {
		return fromList(ofModels...)(cmd, args, typed)
	}
	return fromList(ofSnapshots...)(cmd, args, typed)
}

// completeScope offers keys, those of features only after a class's name, and then any literals.
func completeScope(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := []string{"default=", "total=", "Integer=", "Real=", "String=", "String.length=", "UnlimitedNatural="}
	m := modelSoFar(cmd, args)
	words = append(words, seq.Map(m.Classes, func(class string) string { return class + "=" })...)
	for _, f := range m.Features {
		if f.Literals != nil && strings.HasPrefix(typed, f.Key+"=") {
			before := typed[:strings.LastIndexAny(typed, "=,")+1]
			return starting(typed, seq.Map(f.Literals, func(literal string) string { return before + literal })), onlyWords
		}
		if strings.HasPrefix(typed, f.Class) {
			words = append(words, f.Key+"=")
		}
	}
	return starting(typed, words), onlyWords | cobra.ShellCompDirectiveNoSpace
}
