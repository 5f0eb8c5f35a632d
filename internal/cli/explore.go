package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/diagram"
	"github.com/oclfind/oclfind/internal/explore"
	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/step"
	"github.com/oclfind/oclfind/internal/trace"
)

func init() { commands = append(commands, (*app).newExploreCmd) }

// spaceFlags are the flags of the commands that visit states.
type spaceFlags struct {
	search   searchFlags
	from     string
	symmetry bool
	limit    int
}

func (f *spaceFlags) add(cmd *cobra.Command) {
	all := &cobra.Command{}
	f.search.add(all)
	flags := cmd.Flags()
	for _, name := range []string{"semantics", "skip", "max", "scope", "properties", "section", "timeout"} {
		flags.AddFlag(all.Flags().Lookup(name))
	}
	flags.StringVar(&f.from, "from", "", "start from the snapshot in `FILE`")
	flags.BoolVar(&f.symmetry, "symmetry", false, "count states up to the renaming of objects")
	flags.IntVar(&f.limit, "limit", explore.DefaultLimit, "answer unknown if there are more than `N` states")
}

// begin checks the flags, starts the clock, and has garbage collected before it outgrows the room for so many state spaces.
func (f *spaceFlags) begin(cmd *cobra.Command, spaces int64) (context.Context, context.CancelFunc, error) {
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), spaces*explore.MaxBytes))
	err := f.search.check(cmd)
	if f.from == "" {
		err = errors.New("--from is needed: it names the snapshot to start from, which find -o can write")
	} else if f.limit < 1 || f.limit > explore.MaxLimit {
		err = fmt.Errorf("--limit must be from 1 to the limit of %d, not %d", explore.MaxLimit, f.limit)
	}
	if f.search.timeout > 0 {
		ctx, cancel := context.WithTimeout(cmd.Context(), f.search.timeout)
		return ctx, cancel, err
	}
	return cmd.Context(), func() {}, err
}

// options says how to explore the model of a request.
func (f *spaceFlags) options(r *request) (explore.Options, error) {
	m := r.query.Model
	b := check.Behaviour(m)
	invariants := slices.Concat(r.query.Invariants, b.Invariants[len(m.Invariants):])
	var roots []core.Expr
	for _, invariant := range b.Invariants {
		roots = append(roots, invariant.Closed())
	}
	start, err := format.LoadSnapshot(f.from, m)
	return explore.Options{
		Behaviour: b, Invariants: invariants, Start: start, Symmetry: f.symmetry, Limit: f.limit,
		Domain: step.Domain{Scope: r.query.Scope.Resolve(m, roots), Defined: f.search.properties != ""},
	}, err
}

const exploreDoc = `Visit every state that the rules and operations reach from a snapshot, and give
a shortest trace to each invariant that breaks. Parameters range over the scope,
and a step that would store a value outside it is left out.`

func (a *app) newExploreCmd() *cobra.Command {
	var flags spaceFlags
	var out destination
	cmd := &cobra.Command{
		Use:   "explore MODEL... --from SNAPSHOT",
		Short: "Visit the states that steps can reach",
		Long:  exploreDoc,
		Example: `  oclfind find example:mutex --condition idle --scope Process=3 -o start.yaml
  oclfind explore example:mutex --from start.yaml
  oclfind explore example:mutex --from start.yaml --symmetry -o states.svg`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error { return a.doExplore(cmd, args, &flags, out) },
	}
	flags.add(cmd)
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "draw the state graph in `FILE`: .svg, .png or .dot")
	return cmd
}

// maxDrawn bounds the states of a graph that Graphviz is to lay out.
const maxDrawn = 20_000

func (a *app) doExplore(cmd *cobra.Command, paths []string, f *spaceFlags, out destination) error {
	ctx, cancel, err := f.begin(cmd, 1)
	defer cancel()
	if err != nil {
		return err
	}
	draw, err := format.PictureEncoder(out.formatName())
	if out.path != "" && err != nil {
		return err
	}
	r, err := a.buildRequest(cmd, paths, &f.search)
	if err != nil {
		return err
	}
	options, err := f.options(r)
	if err != nil {
		return err
	}
	if out.path != "" {
		options.Arrows = map[bool]int{true: maxDrawn, false: diagram.MaxBoxes}[out.formatName() == "dot"]
	}
	update, hide := showProgress(a.stderr)
	options.Progress = update
	space, err := explore.Run(ctx, options)
	if hide(); err != nil {
		return err
	}
	doc := a.describeSpace(space)
	if err := respond(a, doc, doc.text()); err != nil || out.path == "" {
		return err
	}
	picture, err := space.Picture()
	if err != nil {
		return err
	}
	data, warnings, err := draw(picture)
	if a.warn(warnings); err != nil {
		return err
	}
	return format.Save(out.path, data)
}

type exploreJSON struct {
	Verdict     string            `json:"verdict"`
	Reason      string            `json:"reason"`
	Limit       string            `json:"limit,omitempty"`
	States      int               `json:"states"`
	Transitions int               `json:"transitions"`
	Deadlocks   int               `json:"deadlocks"`
	Depth       int               `json:"depth"`
	Complete    bool              `json:"complete"`
	Scope       map[string]string `json:"scope"`
	Notes       []string          `json:"notes"`
	LeftOut     []leftOutJSON     `json:"left_out"`
	Violations  []trace.Violation `json:"violations"`
	Faults      []trace.Violation `json:"faults"`

	scope string
}

type leftOutJSON struct {
	Step    string `json:"step"`
	Key     string `json:"key"`
	Count   int    `json:"count"`
	Message string `json:"message"`
}

func leftOut(space *explore.Space) []leftOutJSON {
	all := []leftOutJSON{}
	for _, f := range space.LeftOut {
		all = append(all, leftOutJSON{f.Step.Name, f.Constraint, f.Count, f.Message})
	}
	return all
}

func (l leftOutJSON) String() string {
	return fmt.Sprintf("left out: %s, %s, outside the scope; the first time %s", l.Step, count(l.Count, "time", "times"), l.Message)
}

// scopeOf returns the scope for JSON and as text.
func scopeOf(space *explore.Space) (map[string]string, string) {
	entries, byKey := space.Scope().Entries(false), map[string]string{}
	for _, entry := range entries {
		byKey[entry.Key] = entry.Values
	}
	return byKey, scopeText(entries)
}

func (a *app) describeSpace(space *explore.Space) exploreJSON {
	doc := exploreJSON{
		Verdict: "valid", Reason: space.Reason, Limit: space.Limit, Complete: space.Limit == "",
		States: space.States, Transitions: space.Transitions, Deadlocks: space.Deadlocks, Depth: space.Depth,
		Notes: space.Notes(), LeftOut: leftOut(space), Violations: []trace.Violation{}, Faults: []trace.Violation{},
	}
	doc.Scope, doc.scope = scopeOf(space)
	for _, f := range space.Violations {
		doc.Violations = append(doc.Violations, space.Explain(f))
	}
	for _, f := range space.Faults {
		doc.Faults = append(doc.Faults, space.Explain(f))
	}
	if len(doc.Violations) > 0 {
		doc.Verdict, a.status = "invalid", exitNo
	} else if !doc.Complete {
		doc.Verdict, a.status = "unknown", exitUnknown
	}
	return doc
}

func (doc exploreJSON) text() string {
	lines := []string{fmt.Sprintf("%s (%s, %s, %s, depth %d)", doc.Verdict, count(doc.States, "state", "states"),
		count(doc.Transitions, "transition", "transitions"), count(doc.Deadlocks, "deadlock", "deadlocks"), doc.Depth)}
	if len(doc.Faults) > 0 {
		lines[0] += ", with " + count(len(doc.Faults), "run-time fault", "run-time faults")
	}
	if !doc.Complete {
		lines = append(lines, "not complete: "+doc.Reason)
	}
	lines = append(append(lines, "scope: "+doc.scope), doc.Notes...)
	for _, l := range doc.LeftOut {
		lines = append(lines, l.String())
	}
	text := strings.Join(lines, "\n") + "\n"
	for _, v := range doc.Violations {
		text += "\n" + v.Text()
	}
	for _, v := range doc.Faults {
		text += "\na fault, so no transition: " + v.Text()
	}
	return text
}
