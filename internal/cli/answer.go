package cli

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// lineBreak is what ends a comment in YAML.
var lineBreak = lazy.Regexp(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)

// comment returns lines as a YAML comment.
func comment(lines []string) string {
	return "# " + lineBreak().ReplaceAllString(strings.Join(lines, "\n"), "\n# ") + "\n"
}

// scopeText lists a scope, with the count that most classes have as the default.
func scopeText(entries app.Scope) string {
	usual, tally := "", map[string]int{}
	for _, entry := range entries {
		if entry.Class {
			tally[entry.Values]++
			if tally[entry.Values] > max(tally[usual], 2) {
				usual = entry.Values
			}
		}
	}
	var parts []string
	if usual != "" {
		parts = append(parts, "default="+usual)
	}
	for _, entry := range entries {
		if !entry.Class || entry.Values != usual {
			parts = append(parts, entry.Key+"="+entry.Values)
		}
	}
	if parts == nil {
		return "no objects"
	}
	return strings.Join(parts, "  ")
}

// causeLines gives each cause of an explanation with its place.
func causeLines(x app.Explanation) []string {
	return seq.Map(x.Causes, func(cause app.Cause) string { return cause.Prefix() + cause.Demand })
}

// A coreWording has the line that goes before a core, and the one that stands for an empty core.
type coreWording struct{ some, none string }

var (
	conflict = coreWording{"these conflict:", "no constraint is to blame: this scope has no witness even without them"}
	needs    = coreWording{"in this scope it needs:", "in this scope it needs no invariant, multiplicity or condition"}
)

// header returns the lines that go before the witness of an answer. details come first in the brackets after the verdict.
func header(a app.Answer, core coreWording, details ...string) []string {
	if a.Limit != "" {
		details = append(details, a.Limit+" limit")
	}
	if a.Witness != nil && !a.Witness.IsShownByNotation() {
		details = append(details, count(a.Witness.Size(), "object", "objects"))
	}
	if a.Invariants > 0 {
		details = append(details, count(a.Invariants, "invariant", "invariants"))
	}
	if a.Depth > 0 {
		details = append(details, fmt.Sprintf("depth %d", a.Depth))
	}
	lines := []string{string(a.Verdict)}
	if a.Proved != nil {
		lines[0] += " " + a.Extent
	}
	if details != nil {
		lines[0] += " (" + strings.Join(details, ", ") + ")"
	}
	if a.Reason != "" {
		lines = append(lines, a.Reason)
	}
	if a.Verdict == app.Unknown && a.Extent != "" {
		lines = append(lines, "no witness "+a.Extent)
	}
	switch {
	case len(a.Causes) > 0:
		lines = append(lines, core.some, "  "+strings.Join(causeLines(a.Explanation), "\n  "))
	case a.Core != nil:
		lines = append(lines, core.none)
	}
	lines = append(append(lines, seq.Map(a.Bindings, app.Binding.String)...), "scope: "+scopeText(a.Scope))
	if stats := a.Stats; stats.Costs != nil {
		lines = append(lines, fmt.Sprintf("%d variables, %d clauses; %d ms to encode, %d ms to solve", stats.Variables, stats.Clauses, stats.EncodeMS, stats.SolveMS))
		if stats.Strategy != "" {
			lines = append(lines, fmt.Sprintf("strategy: %s, with %d units of work", stats.Strategy, stats.Work))
		}
		for _, cost := range stats.Costs {
			lines = append(lines, fmt.Sprintf("%9d  %s", cost.Clauses, cost.Constraint))
		}
	}
	return lines
}
