package cli

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/seq"
)

// maxUnused is how many names the text gives of what no snapshot uses. JSON has them all.
const maxUnused = 12

// coverageLines says what some random snapshots use. The coverage may be nil.
func coverageLines(c *app.Coverage) []string {
	if c == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("uses %d of %s and %d of %s", c.Classes.Used, count(c.Classes.Total, "class", "classes"), c.Features.Used, count(c.Features.Total, "feature", "features"))}
	if c.Literals.Total > 0 {
		lines[0] = strings.Replace(lines[0], " and ", ", ", 1) + fmt.Sprintf(" and %d of %s", c.Literals.Used, count(c.Literals.Total, "literal", "literals"))
	}
	if len(c.Unused) == 0 {
		return lines
	}
	unused := strings.Join(c.Unused[:min(len(c.Unused), maxUnused)], ", ")
	if len(c.Unused) > maxUnused {
		unused += fmt.Sprintf(" and %d more", len(c.Unused)-maxUnused)
	}
	return append(lines, "unused: "+unused+"; --cover tells which can be used at all")
}

// reportNearMisses prints the snapshots, and gives what follows them: the invariants that have none.
func (c *client) reportNearMisses(r *app.FindResponse) string {
	if c.format == "json" {
		return ""
	}
	var lacking []string
	for _, miss := range r.NearMisses {
		lines := header(miss.Answer, conflict)
		if miss.Witness == nil {
			lacking = append(lacking, miss.Constraint+": "+strings.Join(lines[:len(lines)-1], "\n  "))
			continue
		}
		lines = append([]string{fmt.Sprintf("breaks %s (%s)", miss.Constraint, count(miss.Witness.Size(), "object", "objects"))}, seq.Map(miss.Bindings, app.Binding.String)...)
		if err := c.printDocument(lines, miss.Witness, miss.File); err != nil {
			c.fail(exitBadInput, err)
			return ""
		}
	}
	all := len(r.NearMisses)
	lines := []string{fmt.Sprintf("%s (a near miss for %d of %s)", r.Verdict, all-len(lacking), count(all, "invariant", "invariants"))}
	if all == 0 {
		lines = append(lines, r.Reason)
	}
	return c.closeStream(append(lines, lacking...))
}
