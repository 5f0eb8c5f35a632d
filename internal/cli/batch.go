package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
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
	flags.BoolVar(&f.discarded, "discarded", false, "show the discarded ones too, which the text only counts; SARIF then also has those that are as expected")
	limitTo(cmd, "format", "text", "json", "sarif")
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
	if err := format.CheckSnapshotFormat(f.to); err != nil {
		return err
	}
	return f.searchFlags.check(cmd)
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
	file    string // where its witness goes under --witness-dir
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

// decide answers and returns the items of this shard, writes their witnesses, and sets the exit status.
func (a *app) decide(ctx context.Context, r *request, f *batchFlags, all []*item) ([]*item, error) {
	items := f.inShard(all)
	if err := a.prepareWitnessDir(f, all, items); err != nil {
		return nil, err
	}
	searched := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.ask == nil })
	// Many short searches would each start the collector, which waits for the heap to grow by a share of its size.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)
	batch := confirm.Batch{Jobs: r.query.Jobs, Timeout: f.timeout}
	show, hide := a.showProgress()
	if show != nil {
		batch.Progress = func(done int) { show(fmt.Sprintf("%d of %d decided", done, len(searched))) }
	}
	for i, out := range batch.Run(ctx, len(searched), func(i int) (confirm.Question, error) { return searched[i].ask() }) {
		searched[i].outcome = out
	}
	hide()
	status := exitYes
	for _, it := range items {
		if it.ask == nil {
			it.outcome.Status = confirm.Confirmed
		}
		if err := a.describe(it, r, f); err != nil {
			it.outcome.Err, it.Status, it.Reason = err, confirm.Error, errorText(err)
			a.note(err.Error())
		}
		a.noteStaleWitness(it)
		status = mostUrgent(status, it.exitStatus())
	}
	a.status = status
	return items, nil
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
	case errors.Is(it.outcome.Err, query.ErrFault):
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
	if it.Witness, err = quote("json", out.Result.Witness, r.query.Model); err != nil || f.witnessDir == "" {
		return err
	}
	to := destination{path: it.file, to: f.to}
	if _, err = a.send(to, snapshotFile(to, out.Result.Witness, r.query.Model)); err == nil {
		it.WitnessFile = to.path
	}
	return err
}
