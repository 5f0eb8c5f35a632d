package cli

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/seq"
)

// reportCommands gives a line to each of the commands that a model brings.
func reportCommands(r *app.FindResponse) string {
	expected := seq.Filter(r.Commands, func(c *app.CommandResult) bool { return c.Verdict == c.Expected })
	var text strings.Builder
	text.WriteString(comment([]string{fmt.Sprintf("%s (%d of %s as expected)", r.Verdict, len(expected), count(len(r.Commands), "command", "commands"))}))
	for _, c := range r.Commands {
		outcome := string(c.Verdict)
		if c.Proved != nil {
			outcome += " " + c.Extent
		}
		if c.IsUnexpected() {
			outcome += "; expected: " + string(c.Expected)
		} else if c.Verdict != c.Expected {
			outcome += ": " + c.Reason
		}
		fmt.Fprintf(&text, "%d. %s %s: %s\n", c.Number, c.Kind, c.Name, outcome)
	}
	return text.String()
}

// notationText returns the lines that show a witness in its own language, under a comment.
func notationText(lines []string, witness *app.Snapshot) string {
	return comment(lines) + seq.Join(witness.Notation(), "", func(line string) string { return line + "\n" })
}
