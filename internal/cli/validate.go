package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

func (a *app) newValidateCmd() *cobra.Command {
	var flags modelFlags
	var snapshot string
	cmd := &cobra.Command{
		Use:   "validate MODEL... [--snapshot FILE]",
		Short: "Check that a model is well typed, and that a snapshot is an instance of it",
		Example: `  oclfind validate example:cpl
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind validate example:cpl --snapshot witness.yaml`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := a.load(args, flags)
			if err != nil {
				return err
			}
			return a.doValidate(cmd.Context(), m, snapshot)
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&snapshot, "snapshot", "", "the objects to check, from `FILE`")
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
}

func (a *app) doValidate(ctx context.Context, m *core.Model, path string) error {
	result := validateJSON{Verdict: "valid", Classes: len(m.Decl.Classes), Invariants: len(m.Invariants), Violations: []violationJSON{}}
	summary := count(result.Classes, "class", "classes") + ", " + count(result.Invariants, "invariant", "invariants")
	var lines strings.Builder
	interrupted := false
	if path != "" {
		snapshot, err := format.LoadSnapshot(path, m)
		if err != nil {
			return err
		}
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
		result.Verdict, result.Limit, a.status = "invalid", "", exitNo
	case interrupted:
		result.Verdict, a.status = "unknown", exitUnknown
	case len(result.Undecided) > 0:
		result.Verdict, a.status = "unknown", exitUnknown
		result.Reason = result.Undecided[0].Constraint + " cannot be decided; --skip leaves it out"
	}
	if interrupted {
		result.Reason = "the validation was interrupted"
		fmt.Fprintf(&lines, "  %s\n", result.Reason)
	}
	return respond(a, result, fmt.Sprintf("%s (%s)\n%s", result.Verdict, summary, &lines))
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
