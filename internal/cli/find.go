package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const findDoc = `Find a snapshot that meets the invariants and every condition.

found    the witness was evaluated against the model as written
none     no snapshot is a witness: of any size, or up to the bounds that it names
unknown  a limit was reached; the reason says what to do

The witness is printed as a YAML snapshot under a comment with the verdict, so
the output can be given to validate and eval as it is.`

func (c *client) newFindCmd() *cobra.Command {
	var r app.FindRequest
	cmd := &cobra.Command{
		Use:   "find MODEL...",
		Short: "Find a snapshot that meets the invariants and the conditions",
		Long:  findDoc,
		Example: `  oclfind find example:cpl --condition unresolved
  oclfind find example:list --max 8 --where 'Node.allInstances()->exists(n | n.length() = 7)'
  oclfind find example:folders --condition large --minimal -o witness.svg
  oclfind find example:list --max 3 --scope Integer=0 --count
  oclfind find example:bank --operation Transfer::book
  oclfind find example:folders --limit 10 --seed 1 --out-dir inputs --to xmi
  oclfind find example:folders --root Folder --scope total=10000 --seed 1 -o large.xmi
  oclfind find example:orders --near-misses --out-dir broken
  oclfind find example:list --max 6 --where 'Node.allInstances()->exists(n | n.length() = 7)' --explain`,
		RunE: asking(c, c.app.Find, &r, c.reportFind),
	}
	c.addWitnessFlags(cmd, &r)
	cmd.Flags().BoolVar(&r.NearMisses, "near-misses", false, "for each invariant, a snapshot that breaks it alone")
	optional(cmd, &r.Operation, "operation", cmd.Flags().String, "", "find a call of `Class::name` that keeps its contract, with the states before and after")
	return cmd
}

func (c *client) newCheckCmd() *cobra.Command {
	var r app.CheckRequest
	cmd := &cobra.Command{
		Use:   "check MODEL... --assert OCL",
		Short: "Check that a claim follows from the invariants",
		Long: `Check that a claim follows from the invariants and conditions.

It holds for every size if that can be proved, and else up to the bounds that the
answer names. With --prove, only a proof will do.

It is violated by a snapshot in which it is not true: false, null, invalid, or
shown never to end. That snapshot is printed as find prints a witness.`,
		Example: `  oclfind check example:folders --max 3 --assert 'Entry.allInstances()->forAll(e | e.level() <= 6)'
  oclfind check example:orders --assert 'Order.allInstances()->forAll(o | o.total() <= 120)'
  oclfind check example:list --assert 'Node.allInstances()->forAll(n | n.value < n.value + 1)' --prove`,
		RunE: asking(c, c.app.Check, &r, c.reportFind),
	}
	c.addWitnessFlags(cmd, &r.FindRequest)
	cmd.Flags().StringArrayVar(&r.Claims, "assert", nil, "the claim, as `OCL`; if repeated, all have to hold")
	return cmd
}

// addWitnessFlags adds what find and check share.
func (c *client) addWitnessFlags(cmd *cobra.Command, o *app.FindRequest) {
	beforeRun(cmd, func([]string) { c.stream.options, c.app.Yield = o, c.printListed })
	addQueryFlags(cmd, &o.QueryOptions, "%s has to be true")
	addDestinationFlags(cmd, &o.Destination, "the witness")
	addPictureFlags(cmd, &o.PictureOptions)
	flags := cmd.Flags()
	flags.StringArrayVar(&o.Negate, "negate", nil, "the invariant `Class::name` has to fail for some object; repeatable")
	optional(cmd, &o.Command, "command", flags.String, "", "answer the command of an Alloy or DynAlloy model that has this `NAME` or number; without it, all are run")
	flags.BoolVar(&o.Minimal, "minimal", false, "find a witness with the fewest objects")
	flags.StringVar(&o.Root, "root", "", "one instance of `CLASS` has to contain every other object")
	optional(cmd, &o.Partial, "partial", flags.String, "", "keep the objects, values and links of the snapshot in `FILE`, and complete them")
	optional(cmd, &o.Seed, "seed", flags.Int64, 0, "choose snapshots at random, the same ones for the same `N`")
	flags.BoolVar(&o.Explain, "explain", false, "if there is no snapshot, name a minimal set of constraints that conflict")
	flags.BoolVar(&o.All, "all", false, "print every snapshot, once up to renaming of objects")
	flags.BoolVar(&o.Count, "count", false, "count them instead")
	optional(cmd, &o.Limit, "limit", flags.Int, 0, "stop after `N` snapshots; with --seed they differ in structure")
	flags.StringArrayVar(&o.Classify, "classify", nil, "one snapshot for each value of the term `OCL`; repeatable")
	flags.BoolVar(&o.Cover, "cover", false, "a few snapshots that use every class, feature and literal that can be used")
	optional(cmd, &o.OutDir, "out-dir", flags.String, "", "write a file for each snapshot into `DIR`, in the format of --to")
}

func (c *client) reportFind(r *app.FindResponse) string {
	c.status = statusOf[r.Verdict]
	if r.List != nil {
		return c.reportList(r)
	}
	if r.NearMisses != nil {
		return c.reportNearMisses(r)
	}
	if r.Commands != nil {
		return reportCommands(r)
	}
	if r.File == nil && r.Witness.IsShownByNotation() {
		return notationText(header(r.Answer, conflict), r.Witness)
	}
	lines := slices.Concat(header(r.Answer, conflict), coverageLines(r.Coverage), r.Notation)
	for _, pair := range r.Pairs {
		lines = append(lines, pairLines(pair)...)
	}
	switch {
	case r.File == nil:
		return comment(lines)
	case r.File.Path != "":
		return comment(append(lines, "written to "+r.File.Path))
	}
	return c.commentOn(r.File.Format, lines) + r.File.Text
}

// commentOn returns lines as a comment for output in a format. Only YAML gets one; for other formats they go to standard error.
func (c *client) commentOn(format string, lines []string) string {
	if format == "yaml" || format == "yml" || c.format == "json" {
		return comment(lines)
	}
	c.note(strings.TrimSpace(comment(lines)))
	return ""
}

// pairLines tells of the call in a witness, and of the state after it.
func pairLines(pair *app.Pair) []string {
	lines := []string{"call: " + pair.Call}
	if pair.Result != "" {
		lines = append(lines, "result: "+pair.Result)
	}
	if pair.AfterPath != "" {
		return append(lines, "after: "+pair.AfterPath)
	}
	return append(lines, "after:", strings.TrimSuffix(pair.After.Text("  "), "\n"))
}

// A stream is the state of a list whose snapshots are printed as they are found.
type stream struct {
	options   *app.FindRequest
	open      bool        // the JSON document has been begun, and its list of witnesses is not closed
	pairs     []*app.Pair // for the end of that document, as are notations
	notations [][]string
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
		if notation := s.Witness.Notation(); notation != nil {
			c.stream.notations = append(c.stream.notations, notation)
		}
		return c.printElement(s.Witness)
	case s.Witness.IsShownByNotation() && s.Path == "" && o.To == "":
		return c.out.print(notationText([]string{fmt.Sprintf("snapshot %d", s.Number)}, s.Witness))
	}
	lines := []string{fmt.Sprintf("snapshot %d (%s)", s.Number, count(s.Witness.Size(), "object", "objects"))}
	for i, text := range s.Values {
		lines = append(lines, o.Classify[i]+" = "+text)
	}
	if s.Pair != nil {
		lines = append(lines, pairLines(s.Pair)...)
	}
	return c.printDocument(append(lines, s.Witness.Notation()...), s.Witness, s.Path)
}

// printDocument prints one snapshot of several under some lines or, if it has been saved, only those and its path.
func (c *client) printDocument(lines []string, witness *app.Snapshot, path string) error {
	o := c.stream.options
	if path != "" {
		lines[0] += ": " + path
		return c.out.print(comment(lines))
	}
	data, lost, err := witness.Encode(o.Format())
	for _, w := range lost {
		c.notify(app.Warning{Error: w})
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
	r.Pairs, r.Notations = c.stream.pairs, c.stream.notations
	if r.Limit != "" { // the snapshots that were found are witnesses, but the question was for more of them
		c.status = mostUrgent(c.status, exitUnknown)
	}
	var details []string
	if r.Count > 0 {
		details = []string{count(r.Count, "snapshot", "snapshots"), map[bool]string{true: "complete", false: "not complete"}[r.Complete]}
	}
	lines := header(r.Answer, conflict, details...)
	if len(r.Unusable) > 0 && r.Count > 0 {
		lines = append(lines, "no snapshot in the scope uses "+strings.Join(r.Unusable, ", "))
	}
	return c.closeStream(append(lines, coverageLines(r.Coverage)...))
}

// closeStream returns the lines that follow several snapshots.
func (c *client) closeStream(lines []string) string {
	if o := c.stream.options; o.Shows() && o.OutDir == nil {
		return c.commentOn(o.Format(), lines)
	}
	return comment(lines)
}
