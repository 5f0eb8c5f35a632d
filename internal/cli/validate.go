package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

func (a *app) newValidateCmd() *cobra.Command {
	var flags modelFlags
	var snapshots []string
	cmd := &cobra.Command{
		Use:   "validate MODEL... [--snapshot FILE]...",
		Short: "Check that a model is well typed, and that snapshots are instances of it",
		Long: `Check that a model is well typed, and that snapshots are instances of it.

Every --snapshot is checked, and a folder stands for the snapshots in and below
it. The exit status is 2 if one cannot be read, else 1 if one is invalid, and
else 3 if one is undecided.`,
		Example: `  oclfind validate example:cpl
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind validate example:cpl --snapshot witness.yaml`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := a.load(args, flags)
			if err != nil {
				return err
			}
			return a.doValidate(cmd.Context(), m, snapshots)
		},
	}
	flags.add(cmd)
	cmd.Flags().StringArrayVar(&snapshots, "snapshot", nil, "the objects to check, from `FILE`, or from each snapshot in a folder; repeatable")
	return cmd
}

type violationJSON struct {
	Constraint string `json:"constraint"`
	Object     string `json:"object"`
	Message    string `json:"message"`
	placeJSON
	Because []partJSON `json:"because,omitempty"`
}

type partJSON struct {
	Expression string `json:"expression"`
	Value      string `json:"value"`
}

// maxExplained is how many violations say which parts decide them.
const maxExplained = 1000

type validateJSON struct {
	Verdict    string          `json:"verdict"`
	Reason     string          `json:"reason"`
	Limit      string          `json:"limit,omitempty"`
	Classes    int             `json:"classes"`
	Invariants int             `json:"invariants"`
	Violations []violationJSON `json:"violations"`
	Undecided  []violationJSON `json:"undecided,omitempty"`

	status int
	text   string
}

func (a *app) doValidate(ctx context.Context, m *core.Model, paths []string) error {
	if slices.Contains(paths, "") {
		return errors.New("--snapshot needs the name of a file or a folder")
	}
	if len(paths) > 1 || slices.ContainsFunc(paths, isFolder) {
		return a.validateAll(ctx, m, paths)
	}
	var snapshot *value.Snapshot
	if len(paths) == 1 {
		var err error
		if snapshot, err = a.loadSnapshot(paths[0], m); err != nil {
			return err
		}
	}
	result := a.validate(ctx, m, snapshot)
	a.status = result.status
	return respond(a, result, result.text)
}

const validationInterrupted = "the validation was interrupted"

// validate checks a snapshot. If that is nil, the answer is about the model alone.
func (a *app) validate(ctx context.Context, m *core.Model, snapshot *value.Snapshot) *validateJSON {
	result := &validateJSON{Verdict: "valid", Classes: len(m.Decl.Classes), Invariants: len(m.Invariants), Violations: []violationJSON{}}
	summary := count(result.Classes, "class", "classes") + ", " + count(result.Invariants, "invariant", "invariants")
	var lines strings.Builder
	interrupted := false
	if snapshot != nil {
		summary += ", " + count(snapshot.Size(), "object", "objects")
		a.heed()
		evaluator := eval.New(ctx, snapshot)
		for i, v := range evaluator.Validate(m.Invariants) {
			list := &result.Violations
			if v.Undecided != nil {
				if list, result.Limit = &result.Undecided, limitOf(ctx, v.Undecided); ctx.Err() != nil {
					interrupted = true // all that is left is undecided
					continue
				}
			}
			entry := violationJSON{Constraint: v.Constraint, Object: v.Object, Message: v.Message}
			if v.Invariant != nil {
				entry.placeJSON = placeOf(v.Invariant.Pos)
			}
			if v.Invariant != nil && v.Invariant.Implied == "" && v.Undecided == nil && i < maxExplained {
				entry.explain(why.Invariant(evaluator, v.Invariant, snapshot.Object(v.Object)))
			}
			*list = append(*list, entry)
			fmt.Fprintf(&lines, "  %s: %s\n", strings.TrimSuffix(v.Constraint+" on "+v.Object, " on "), entry.Message)
		}
	}
	switch {
	case len(result.Violations) > 0:
		result.Verdict, result.Limit, result.status = "invalid", "", exitNo
	case interrupted:
		result.Verdict, result.status = "unknown", exitUnknown
	case len(result.Undecided) > 0:
		result.Verdict, result.status = "unknown", exitUnknown
		result.Reason = result.Undecided[0].Constraint + " cannot be decided; --skip leaves it out"
	}
	if interrupted {
		result.Reason = validationInterrupted
		fmt.Fprintf(&lines, "  %s\n", result.Reason)
	}
	result.text = fmt.Sprintf("%s (%s)\n%s", result.Verdict, summary, &lines)
	return result
}

func (v *violationJSON) explain(parts []why.Part) {
	for _, p := range parts {
		v.Because = append(v.Because, partJSON(p))
	}
	if len(parts) > 0 {
		v.Message += ": " + why.Text(parts)
	}
}

// limitOf names what ran out when a value is missing.
func limitOf(ctx context.Context, missing value.Value) string {
	if ctx.Err() != nil {
		return "time"
	}
	return missing.(value.Special).Limit()
}
