package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/app"
)

// A stream is the state of a list whose snapshots are printed as they are found.
type stream struct {
	options *app.FindRequest
	open    bool        // the JSON document has been begun, and its list of witnesses is not closed
	pairs   []*app.Pair // for the end of that document
}

// printListed prints one snapshot of a list.
func (c *client) printListed(s *app.Listed) error {
	o := c.stream.options
	if c.format == "json" && s.Pair != nil {
		c.stream.pairs = append(c.stream.pairs, s.Pair)
	}
	switch {
	case !o.Shows():
		return nil
	case c.format == "json":
		return c.printElement(s.Witness)
	}
	lines := []string{fmt.Sprintf("snapshot %d (%s)", s.Number, count(s.Witness.Size(), "object", "objects"))}
	for i, text := range s.Values {
		lines = append(lines, o.Classify[i]+" = "+text)
	}
	if s.Pair != nil {
		lines = append(lines, pairLines(s.Pair)...)
	}
	if s.Path != "" {
		lines[0] += ": " + s.Path
		return c.out.print(comment(lines))
	}
	data, lost, err := s.Witness.Encode(o.Format())
	for _, w := range lost {
		c.warn(w)
	}
	switch {
	case err != nil:
		return err
	case o.Format() == "json":
		return c.out.print(string(data))
	}
	return c.out.print("---\n" + comment(lines) + string(data))
}

// printElement adds a witness to the list with which the JSON document starts.
func (c *client) printElement(witness *app.Snapshot) error {
	data, err := witness.MarshalJSON()
	if err != nil {
		return err
	}
	line := bytes.NewBufferString(",\n    ")
	if !c.stream.open {
		line, c.stream.open = bytes.NewBufferString("{\n  \"witnesses\": [\n    "), true
	}
	if err := json.Compact(line, data); err != nil {
		panic(err) // the writer is ours
	}
	return c.out.print(line.String())
}

// reportList gives what follows the snapshots of a list.
func (c *client) reportList(r *app.FindResponse) string {
	r.Pairs = c.stream.pairs
	if r.Limit != "" { // the snapshots that were found are witnesses, but the question was for more of them
		c.status = mostUrgent(c.status, exitUnknown)
	}
	var details []string
	if r.Count > 0 {
		details = []string{count(r.Count, "snapshot", "snapshots"), map[bool]string{true: "complete", false: "not complete"}[r.Complete]}
	}
	lines := header(r.Answer, details...)
	if len(r.Unusable) > 0 && r.Count > 0 {
		lines = append(lines, "no snapshot in the scope uses "+strings.Join(r.Unusable, ", "))
	}
	if o := c.stream.options; o.Shows() && o.OutDir == nil {
		return c.commentOn(o.Format(), lines)
	}
	return comment(lines)
}
