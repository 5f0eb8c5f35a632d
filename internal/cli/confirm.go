package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const confirmDoc = `Decide which of an analyser's warnings can really happen.

Each warning has a condition on the model. It is confirmed by a smallest valid
snapshot that meets the condition, and discarded if the scope holds none. One
that cannot be read or decided costs only its own result.

Exit status: 0 if none is confirmed, 1 if one is, 2 if one cannot be read, and 3
if one is unknown. A warning that has the status which it expects does not count.`

func (a *app) newConfirmCmd() *cobra.Command {
	var flags batchFlags
	var path string
	cmd := &cobra.Command{
		Use:   "confirm MODEL... --warnings FILE",
		Short: "Decide which of an analyser's warnings can really happen",
		Long:  confirmDoc,
		Example: `  oclfind examples cpl-warnings.yaml > warnings.yaml
  oclfind confirm example:cpl --warnings warnings.yaml --witness-dir witnesses
  oclfind confirm example:cpl --warnings warnings.yaml --shard 1/2 --format sarif`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			if path == "" {
				return errors.New("nothing to confirm: give --warnings FILE")
			}
			return a.doConfirm(cmd, args, path, &flags)
		},
	}
	flags.add(cmd, "yaml")
	cmd.Flags().StringVar(&path, "warnings", "", "the warnings, from a YAML or JSON `FILE`")
	return cmd
}

type warningJSON struct {
	ID       string         `json:"id"`
	Message  string         `json:"message,omitempty"`
	Location string         `json:"location,omitempty"`
	Expect   confirm.Status `json:"expect,omitempty"`
	outcomeJSON
}

func (a *app) doConfirm(cmd *cobra.Command, paths []string, path string, f *batchFlags) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	data, err := a.files.ReadBytes(path)
	if err != nil {
		return err
	}
	loader, err := f.loader(a.files)
	if err != nil {
		return err
	}
	var warnings []*yaml.Warning
	f.extend = func(d *decl.Model) (err error) {
		syntax := map[bool]yaml.Syntax{true: yaml.JSON, false: yaml.YAML}[format.Of(path) == "json"]
		warnings, err = yaml.ReadWarnings(path, data, syntax, d, loader.Semantics)
		return err
	}
	r, faults, err := despite(&f.modelFlags, func(faulty string) bool { return faulty == path },
		func() (*request, error) { return a.buildRequest(cmd, paths, &f.searchFlags) })
	if err != nil {
		return err
	}
	broken := map[string]error{} // the first error of each helper
	for _, e := range slices.Backward(faults) {
		broken[e.Within] = e
	}
	var items []*item
	written := map[*item]*yaml.Warning{}
	noticed := make([]source.Errors, len(warnings)) // in each condition, which a worker checks
	for i, w := range warnings {
		it := &item{
			name: w.ID, rule: cmp.Or(w.ID, "warning"), message: cmp.Or(w.Message, w.ID), place: cmp.Or(w.Location, w.Pos.String()),
			expect: confirm.Status(w.Expect), ask: func() (confirm.Question, error) { return question(r, w, f.scope, broken, &noticed[i]) },
		}
		items, written[it] = append(items, it), w
	}
	items, err = a.decide(cmd.Context(), r, f, items)
	if err != nil {
		return err
	}
	a.warn(slices.Concat(noticed...))
	document := struct {
		Warnings []warningJSON `json:"warnings"`
	}{[]warningJSON{}}
	for _, it := range items {
		document.Warnings = append(document.Warnings, warningJSON{it.name, written[it].Message, written[it].Location, it.expect, it.outcomeJSON})
	}
	return respondToBatch(a, f, items, document, func() string { return warningsText(items, r.query.Model, f.discarded) })
}

// question returns the search for a warning. Its scope wins over the model's, and the flags' entries win over that.
// It sets noticed to what the checker has to say of the condition.
func question(r *request, w *yaml.Warning, entries []string, broken map[string]error, noticed *source.Errors) (confirm.Question, error) {
	if w.Err != nil {
		return confirm.Question{}, w.Err
	}
	var errs source.Errors
	q := r.query
	reader := check.NewReader(q.Model, nil)
	body, err := reader.Typed(w.Condition, types.Boolean, "a condition", nil)
	*noticed = reader.Warnings()
	errs.Add(err)
	for _, op := range core.Reachable([]core.Expr{body}) {
		errs.Add(broken[op.String()])
	}
	q.Conditions, q.Scope = []*core.Constraint{{Name: w.ID, Pos: w.Pos, Body: body}}, q.Scope.Clone()
	for _, entry := range w.Scope {
		errs.Add(q.Scope.Set(q.Model, entry))
	}
	for _, entry := range entries {
		errs.Add(q.Scope.SetText(q.Model, entry))
	}
	return confirm.Question{Query: q.Query}, errs.Err()
}

func warningsText(items []*item, m *core.Model, discarded bool) string {
	var text strings.Builder
	for _, it := range items {
		label := string(it.Status)
		switch {
		case it.Status == it.expect:
			label += ", as expected"
		case it.expect != "":
			label += ", but expected to be " + string(it.expect)
		}
		if it.message != it.name {
			label += ": " + it.name
		}
		if discarded || it.Status != confirm.Discarded || it.exitStatus() != exitYes {
			text.WriteString(it.entry(m, label))
		}
	}
	return text.String()
}
