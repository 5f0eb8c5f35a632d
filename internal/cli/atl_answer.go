package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
)

// explain words the reason in terms of the transformation.
func (p *problem) explain(analysis *transformation.Analysis) {
	switch out := p.outcome; {
	case p.condition == rewrite.False:
		p.Reason = "nothing calls " + p.Within
	case p.Limit == "body" && analysis.Unknowns(p.condition) != "":
		p.Reason = "it depends on " + analysis.Unknowns(p.condition) + ", which oclfind does not compute"
	case out.Always && !analysis.Remembers:
		p.Reason = "the run aborts somewhere else first, on every such input in the scope"
	case out.Obstructed:
		p.Reason = "the run aborts somewhere else first, on this witness"
	}
}

// urgency orders the report: what aborts a run, what spoils its output, what another fault hides, what typing shows, and the rest.
func (p *problem) urgency() int {
	switch {
	case p.Status != confirm.Confirmed:
		return 4 + slices.Index([]confirm.Status{confirm.Error, confirm.Unknown, confirm.Discarded}, p.Status)
	case p.Static:
		return 3
	case p.outcome.Obstructed:
		return 2
	case p.fatal:
		return 0
	}
	return 1
}

// problemsText lists the problems, the most urgent first, with the later ones of one cause folded into the first.
func problemsText(problems []*problem, entries []problemJSON, m *core.Model, discarded bool) string {
	type cause struct {
		kind   atl.Kind
		status confirm.Status
		text   string
	}
	conditions, repeats, leaders := map[*problem]string{}, map[*problem][]string{}, map[cause]*problem{}
	for i, p := range problems {
		conditions[p] = entries[i].Condition
	}
	shown := slices.SortedStableFunc(slices.Values(problems), func(x, y *problem) int { return x.urgency() - y.urgency() })
	shown = slices.DeleteFunc(shown, func(p *problem) bool {
		key := cause{p.Kind, p.Status, cmp.Or(p.Cause, p.Message)}
		if leader := leaders[key]; leader != nil && p.Status == confirm.Confirmed && conditions[p] == "" {
			repeats[leader] = append(repeats[leader], strings.TrimPrefix(p.place, leader.Pos.File.Name+":"))
			return true
		}
		leaders[key] = p
		return p.Status == confirm.Discarded && !discarded
	})
	var text strings.Builder
	for _, p := range shown {
		label, notes := string(p.Kind), []string{}
		if p.Status != confirm.Confirmed {
			label = string(p.Status) + " " + label
		}
		if p.Hint != "" {
			notes = append(notes, "hint: "+p.Hint)
		}
		if places := slices.Compact(repeats[p]); places != nil {
			notes = append(notes, "the same cause at "+strings.Join(places, ", "))
		}
		if conditions[p] != "" {
			notes = append(notes, "condition: "+strings.ReplaceAll(conditions[p], "\n", "\n  "))
		}
		text.WriteString(p.entry(m, label+" in "+p.Within, notes...))
	}
	return text.String()
}
