package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/confirm"
	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/format/sarif"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/search"
	"github.com/oclfind/oclfind/internal/source"
)

// batchFlags are the flags of the commands that decide many warnings.
type batchFlags struct {
	searchFlags
	shard, witnessDir, to string
	discarded             bool

	part, parts int // of the shard
}

func (f *batchFlags) add(cmd *cobra.Command, witnessFormat string) {
	f.timeout = time.Minute
	f.addSetting(cmd)
	flags := cmd.Flags()
	flags.Lookup("timeout").Usage = "the `TIME` for each warning, after which it is unknown"
	flags.StringVar(&f.shard, "shard", "1/1", "decide only part `I/N` of the batch: warning k, from 0, is in part k mod N + 1")
	flags.StringVar(&f.witnessDir, "witness-dir", "", "write each witness to a file in `DIR`")
	flags.StringVar(&f.to, "to", witnessFormat, "the `FORMAT` of those files")
	flags.BoolVar(&f.discarded, "discarded", false, "show the discarded ones too, which the text only counts")
	cmd.Annotations = map[string]string{moreFormats: "sarif"}
}

var shardText = regexp.MustCompile(`^(\d{1,9})/(\d{1,9})$`)

// check checks the flags before anything is loaded.
func (f *batchFlags) check(cmd *cobra.Command) error {
	if match := shardText.FindStringSubmatch(f.shard); match != nil {
		f.part, _ = strconv.Atoi(match[1])
		f.parts, _ = strconv.Atoi(match[2])
	}
	if f.part < 1 || f.part > f.parts {
		return fmt.Errorf("--shard is I/N with I from 1 to N, such as 2/8, not %q", f.shard)
	}
	if _, err := format.SnapshotEncoder(f.to); err != nil {
		return err
	}
	if err := f.searchFlags.check(cmd); err != nil || f.witnessDir == "" {
		return err
	}
	if err := os.MkdirAll(f.witnessDir, 0o750); err != nil {
		return source.FileError(f.witnessDir, err)
	}
	return nil
}

// An item is one warning of a batch.
type item struct {
	name    string     // unique in the batch
	rule    string     // what kind of thing it is
	message string     // what may go wrong
	place   string     // file:line:column, or less
	pos     source.Pos // that place, if its file has been read
	expect  confirm.Status
	fatal   bool
	// ask gives the search. If it is nil the warning is confirmed without one.
	ask func() (confirm.Question, error)

	outcome confirm.Outcome
	outcomeJSON
}

// An outcomeJSON is what the documents say of each warning.
type outcomeJSON struct {
	Status      confirm.Status    `json:"status"`
	Reason      string            `json:"reason"`
	Limit       string            `json:"limit,omitempty"`
	Vacuous     bool              `json:"vacuous,omitempty"`
	Scope       map[string]string `json:"scope"`
	Witness     json.RawMessage   `json:"witness"`
	Bindings    map[string]string `json:"bindings,omitzero"`
	WitnessFile string            `json:"witness_file,omitempty"`
	TimeMS      float64           `json:"time_ms"`
}

// inShard returns the items that this run decides.
func (f *batchFlags) inShard(items []*item) (kept []*item) {
	for k, it := range items {
		if k%f.parts+1 == f.part {
			kept = append(kept, it)
		}
	}
	return kept
}

// decide answers the items, writes their witnesses, and sets the exit status.
func (a *app) decide(ctx context.Context, r *request, f *batchFlags, items []*item) {
	searched := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.ask == nil })
	// Many short searches would each start the collector, which waits for the heap to grow by a share of its size.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)
	batch := confirm.Batch{Jobs: r.query.Jobs, Timeout: f.timeout}
	show, hide := showProgress(a.stderr)
	if show != nil {
		batch.Progress = func(done int) { show(fmt.Sprintf("%d of %d decided", done, len(searched))) }
	}
	for i, out := range batch.Run(ctx, len(searched), func(i int) (confirm.Question, error) { return searched[i].ask() }) {
		searched[i].outcome = out
	}
	hide()
	statuses := []int{exitYes}
	for _, it := range items {
		if it.ask == nil {
			it.outcome.Status = confirm.Confirmed
		}
		if err := a.describe(it, r, f); err != nil {
			it.outcome.Err, it.Status, it.Reason = err, confirm.Error, errorText(err)
			a.note(err.Error())
		}
		statuses = append(statuses, it.exitStatus())
	}
	urgency := []int{exitYes, exitUnknown, exitNo, exitBadInput, exitFault}
	a.status = slices.MaxFunc(statuses, func(x, y int) int { return slices.Index(urgency, x) - slices.Index(urgency, y) })
}

// errorText gives the first error with its position, on one line.
func errorText(err error) string {
	var list source.Errors
	list.Add(err)
	text, _, _ := strings.Cut(list[0].Message, "\n")
	if list[0].Hint != "" {
		text += "; " + list[0].Hint
	}
	return strings.TrimPrefix(list[0].Pos.String()+": "+text, ": ")
}

func (it *item) exitStatus() int {
	switch {
	case errors.Is(it.outcome.Err, search.ErrFault):
		return exitFault
	case it.Status == confirm.Error:
		return exitBadInput
	case it.Status == it.expect, it.Status == confirm.Discarded && it.expect == "":
		return exitYes
	case it.Status == confirm.Unknown:
		return exitUnknown
	}
	return exitNo
}

// describe fills in what the documents say of an item, and saves its witness.
func (a *app) describe(it *item, r *request, f *batchFlags) error {
	out := it.outcome
	it.outcomeJSON = outcomeJSON{Status: out.Status, Scope: map[string]string{}, TimeMS: float64(out.Time.Microseconds()) / 1000}
	if out.Result == nil {
		return out.Err
	}
	doc := a.newAnswer(r, out.Result, verdictWords{})
	it.Reason, it.Limit, it.Vacuous, it.Scope, it.Bindings = doc.Reason, doc.Limit, out.Result.Vacuous, doc.Scope, doc.Bindings
	if out.Result.Witness == nil {
		return nil
	}
	var err error
	if it.Witness, _, err = it.encode("json", r.query.Model); err != nil || f.witnessDir == "" {
		return err
	}
	data, warnings, err := it.encode(f.to, r.query.Model)
	if a.warn(warnings); err != nil {
		return err
	}
	it.WitnessFile = filepath.Join(f.witnessDir, fileName(it.name)+"."+f.to)
	return format.Save(it.WitnessFile, data)
}

func (it *item) encode(name string, m *core.Model) ([]byte, source.Errors, error) {
	encode, err := format.SnapshotEncoder(name)
	if err != nil {
		return nil, nil, err
	}
	return encode(it.outcome.Result.Witness, m)
}

var unsafeInName = regexp.MustCompile(`^[.-]|[^\pL\pN_.-]`)

// fileName spells a name so that it stays in its folder, and different names stay different.
func fileName(name string) string {
	return unsafeInName.ReplaceAllStringFunc(name, func(c string) string { return fmt.Sprintf("%%%02X", c) })
}

var placeText = regexp.MustCompile(`^(.*?)(?::(\d{1,9}))?(?::(\d{1,9}))?$`)

func (it *item) finding() sarif.Finding {
	kinds := map[confirm.Status]sarif.Kind{confirm.Confirmed: sarif.Fail, confirm.Discarded: sarif.Pass, confirm.Unknown: sarif.Open, confirm.Error: sarif.Open}
	finding := sarif.Finding{
		Rule: it.rule, Kind: kinds[it.Status], Fatal: it.fatal, Accepted: it.Status == confirm.Confirmed && it.expect == confirm.Confirmed,
		Text: string(it.Status) + ": " + it.message, Properties: map[string]string{"status": string(it.Status)},
	}
	if it.Reason != "" {
		finding.Text += " (" + it.Reason + ")"
	}
	for key, text := range map[string]string{"witness": string(it.Witness), "witnessFile": it.WitnessFile} {
		if text != "" {
			finding.Properties[key] = text
		}
	}
	if match := placeText.FindStringSubmatch(it.place); match != nil {
		finding.File = match[1]
		finding.Line, _ = strconv.Atoi(match[2])
		finding.Column, _ = strconv.Atoi(match[3])
	}
	return finding
}

// respondToBatch prints a batch: as SARIF, as document, or as text, which gives what goes before the summary.
func respondToBatch[Document any](a *app, items []*item, document Document, text func() string) error {
	switch a.format {
	case "json":
		return respond(a, document, "")
	case "text":
		return respond(a, document, text()+summary(items))
	}
	var findings []sarif.Finding
	for _, it := range items {
		findings = append(findings, it.finding())
	}
	return respond(a, sarif.New(findings), "")
}

func summary(items []*item) string {
	tally, accepted, vacuous, qualified := map[confirm.Status]int{}, 0, 0, 0
	for _, it := range items {
		if it.Vacuous {
			vacuous++
		} else if result := it.outcome.Result; it.Status == confirm.Discarded && result != nil && result.Reason != "" {
			qualified++
		}
		if tally[it.Status]++; it.Status == it.expect {
			accepted++
		}
	}
	text := fmt.Sprintf("%d confirmed, %d discarded, %d unknown", tally[confirm.Confirmed], tally[confirm.Discarded], tally[confirm.Unknown])
	if n := tally[confirm.Error]; n > 0 {
		text += ", " + count(n, "error", "errors")
	}
	if accepted > 0 {
		text += fmt.Sprintf("; %d as expected", accepted)
	}
	if vacuous > 0 {
		text += fmt.Sprintf("\n%d discarded only because the model allows no instance of a class: oclfind lint says why", vacuous)
	}
	if qualified > 0 {
		text += fmt.Sprintf("\n%d discarded under a bound or an order that may matter: --discarded shows which", qualified)
	}
	return text + "\n"
}

// entry returns an item as a compiler would print it. label goes before its message, and notes after its source line.
func (it *item) entry(m *core.Model, label string, notes ...string) string {
	head := (&source.Error{Pos: it.pos, Message: label + ": " + it.message}).Error()
	if it.pos.File == nil && it.place != "" {
		head = it.place + ": " + head
	}
	if it.Reason != "" {
		notes = append(notes, it.Reason)
	}
	switch result := it.outcome.Result; {
	case it.Witness != nil:
		var bound []string
		for _, b := range result.Bindings {
			bound = append(bound, b.Name+" = "+b.Value.String())
		}
		title := strings.Join(slices.DeleteFunc([]string{"witness", strings.Join(bound, ", "), it.WitnessFile}, func(s string) bool { return s == "" }), "; ")
		data, _, _ := it.encode("yaml", m) // JSON, which holds the same, has been written
		notes = append(notes, title+":\n    "+strings.ReplaceAll(strings.TrimSpace(string(data)), "\n", "\n    "))
	case result != nil:
		notes = append(notes, "scope: "+scopeText(result.Scope))
	}
	for _, note := range notes {
		head += "\n  " + note
	}
	return head + "\n\n"
}
