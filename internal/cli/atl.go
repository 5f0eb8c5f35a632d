package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const atlDoc = `Find the inputs on which an ATL transformation goes wrong.

It lists what may go wrong, derives the path condition of each problem, and
searches for a smallest valid source model that meets it. A problem for which
the scope holds none is discarded. Preconditions on the source come from
"-- @pre OCL" comments and from --where.

Exit status: 0 if no problem is confirmed, 1 if one is, and 3 if one is unknown.`

type atlFlags struct {
	batchFlags
	metamodels, libraries, preconditions []string
	showConditions                       bool
}

func (a *app) newATLCmd() *cobra.Command {
	var f atlFlags
	cmd := &cobra.Command{
		Use:   "atl FILE.atl --metamodel NAME=FILE...",
		Short: "Find the inputs on which an ATL transformation goes wrong",
		Long:  atlDoc,
		Example: `  oclfind examples cpl2spl.atl > cpl2spl.atl
  oclfind atl cpl2spl.atl --metamodel CPL=example:cpl --metamodel SPL=example:spl --witness-dir witnesses`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one .atl file; its metamodels go with --metamodel, and its libraries with --library")
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions([]string{"atl"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.doATL(cmd, args[0], &f) },
	}
	f.add(cmd, "xmi")
	flags := cmd.Flags()
	flags.StringArrayVar(&f.metamodels, "metamodel", nil, "the metamodel that the module calls NAME, as `NAME=FILE`; repeat a name for the files that add to it")
	flags.StringArrayVar(&f.libraries, "library", nil, "a library that is not beside the module, as `NAME=FILE`; repeatable")
	onePerKey(flags, "library")
	flags.StringArrayVar(&f.preconditions, "where", nil, "only inputs of which `OCL`, as ATL writes it, is true; repeatable")
	flags.BoolVar(&f.showConditions, "conditions", false, "show each path condition, which JSON always has")
	_ = flags.MarkHidden("properties") // it is there
	_ = flags.MarkHidden("section")
	return cmd
}

// filesOf reads the values of a NAME=FILE flag.
func filesOf(flag string, values []string) (map[string][]string, error) {
	files := map[string][]string{}
	for _, text := range values {
		name, path, _ := strings.Cut(text, "=")
		if name == "" || path == "" {
			return nil, fmt.Errorf("%s takes NAME=FILE, not %q", flag, text)
		}
		files[name] = append(files[name], path)
	}
	return files, nil
}

// loadTransformation loads a module with the values of --metamodel and --library.
func loadTransformation(path string, metamodels, libraries []string, loader format.Loader) (*transformation.Transformation, error) {
	files := transformation.Files{Module: path}
	var first, second error
	files.Metamodels, first = filesOf("--metamodel", metamodels)
	files.Libraries, second = filesOf("--library", libraries)
	if err := errors.Join(first, second); err != nil {
		return nil, err
	}
	return transformation.Load(files, loader)
}

func (a *app) analyse(path string, f *atlFlags) (*transformation.Transformation, *transformation.Analysis, error) {
	loader, err := f.loader(a.files)
	if err != nil {
		return nil, nil, err
	}
	t, err := loadTransformation(path, f.metamodels, f.libraries, loader)
	if err != nil {
		return nil, nil, err
	}
	a.warn(t.Source.Warnings)
	var where []source.Snippet
	for _, text := range f.preconditions {
		where = append(where, source.Inline("--where", text))
	}
	analysis, err := transformation.Analyse(t, where)
	if err == nil {
		a.warn(analysis.Warnings)
	}
	return t, analysis, err
}

// A problem is an item that the analysis of a transformation has listed.
type problem struct {
	*item
	*atl.Problem
	condition core.Expr // nil if typing alone shows it
}

type problemJSON struct {
	Kind      atl.Kind `json:"kind"`
	File      string   `json:"file"`
	Line      int      `json:"line"`
	Column    int      `json:"column"`
	Rule      string   `json:"rule"`
	Rules     []string `json:"rules,omitempty"`
	Message   string   `json:"message"`
	Hint      string   `json:"hint,omitempty"`
	Aborts    bool     `json:"aborts"`
	Condition string   `json:"condition"`
	// Masked says that the run on the witness aborts somewhere else first.
	Masked bool `json:"masked,omitempty"`
	outcomeJSON
}

func (a *app) doATL(cmd *cobra.Command, path string, f *atlFlags) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	t, analysis, err := a.analyse(path, f)
	if err != nil {
		return err
	}
	r, err := a.requestFor(cmd, t.Source, &f.searchFlags)
	if err != nil {
		return err
	}
	r.query.Invariants = append(r.query.Invariants, analysis.Preconditions...)
	var items []*item
	of := map[*item]*problem{}
	for _, found := range analysis.Problems {
		p := newProblem(found, analysis, r)
		items, of[p.item] = append(items, p.item), p
	}
	items, err = a.decide(cmd.Context(), r, &f.batchFlags, items)
	if err != nil {
		return err
	}
	document := struct {
		Problems []problemJSON `json:"problems"`
	}{[]problemJSON{}}
	var problems []*problem
	for _, it := range items {
		p := of[it]
		p.explain(analysis)
		entry := problemJSON{
			Kind: p.Kind, File: p.Pos.File.Name, Rule: p.Within, Rules: p.Rules, Message: p.Message, Hint: p.Hint,
			Aborts: p.fatal, Masked: p.outcome.Obstructed, outcomeJSON: p.outcomeJSON,
		}
		entry.Line, entry.Column = p.Pos.LineColumn()
		if p.condition != nil && (a.format == "json" || f.showConditions) {
			entry.Condition = printer.Whole(analysis.Given(p.condition), t.Source)
		}
		problems, document.Problems = append(problems, p), append(document.Problems, entry)
	}
	return respondToBatch(a, &f.batchFlags, items, document, func() string { return problemsText(problems, document.Problems, t.Source, f.discarded) })
}

func newProblem(found *atl.Problem, analysis *transformation.Analysis, r *request) *problem {
	line, column := found.Pos.LineColumn()
	stem := strings.TrimSuffix(filepath.Base(found.Pos.File.Name), filepath.Ext(found.Pos.File.Name))
	p := &problem{Problem: found, item: &item{
		name: strings.Join(append([]string{fmt.Sprintf("%s-%d-%d-%s", stem, line, column, found.Kind)}, found.Rules...), "-"),
		rule: string(found.Kind), message: found.Message, place: found.Pos.String(), pos: found.Pos, fatal: analysis.Aborts(found),
	}}
	if found.Static {
		return p
	}
	p.ask = func() (confirm.Question, error) {
		q := confirm.Question{Query: r.query.Query, Obstacle: func(ctx context.Context, input *value.Snapshot) core.Expr {
			return analysis.Obstacle(ctx, found, input)
		}}
		p.condition = analysis.Condition(found)
		q.PathCondition = p.condition
		q.Conditions = []*core.Constraint{{Name: "the path condition", Pos: found.Pos, Body: p.condition}}
		return q, nil
	}
	return p
}
