package app

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/sarif"
)

// BatchOptions are those of the commands that decide many warnings. The timeout is for each warning.
type BatchOptions struct {
	SearchOptions
	PictureOptions
	Shard      *string `json:"shard"`
	WitnessDir string  `json:"witness-dir"`
	To         *string `json:"to"`
}

// An Outcome is what the documents say of one warning.
type Outcome struct {
	Status Verdict `json:"status"`
	Reason string  `json:"reason"`
	Limit  string  `json:"limit,omitempty"`
	Grounds
	Vacuous     bool      `json:"vacuous,omitempty"`
	Scope       Scope     `json:"scope"`
	Witness     *Snapshot `json:"witness"`
	Bindings    Bindings  `json:"bindings,omitzero"`
	Marked      []string  `json:"marked,omitzero"`
	WitnessFile string    `json:"witness_file,omitempty"`
	TimeMS      float64   `json:"time_ms"`

	About  Subject `json:"-"`
	Answer *Answer `json:"-"` // of the search, or nil if there was none
	Err    error   `json:"-"` // if the status is Failed
	// Qualified says that the warning is discarded under a bound that may matter.
	Qualified bool `json:"-"`
	// Contradiction, unless empty, says how the scope in which it is discarded contradicts itself.
	Contradiction string `json:"-"`
}

// A Subject is a warning before it is decided.
type Subject struct {
	Name    string     // unique in the batch
	Rule    string     // what kind of thing it is
	Message string     // what may go wrong
	Place   string     // file:line:column, or less
	Pos     source.Pos // that place, if its file has been read
	Expect  Verdict    // the status that is accepted, or ""
	Fatal   bool
}

// Accepted reports whether the warning has the status that it expects, or else is discarded.
func (o *Outcome) Accepted() bool {
	return o.Status != Failed && o.Status == cmp.Or(o.About.Expect, Discarded)
}

// Statement returns what may go wrong and, if that is discarded, how far it has been ruled out.
func (o *Outcome) Statement() string {
	if o.Status != Discarded {
		return o.About.Message
	}
	return o.About.Message + "; ruled out " + o.Extent
}

// An item is one warning while a batch is decided.
type item struct {
	Outcome
	// ask gives the search. If it is nil the warning is confirmed without one.
	ask func() (confirm.Question, error)
	// then, unless nil, goes on from the outcome of the search.
	then    func(context.Context, confirm.Outcome)
	unseen  bool   // its witness is not shown
	file    string // where its witness goes, or ""
	decided confirm.Outcome
}

// A batch is the work of Confirm or ATL.
type batch struct {
	*run
	options     BatchOptions
	format      string // of the witnesses
	part, parts int    // of the shard
}

var shardText = lazy.Regexp(`^(\d{1,9})/(\d{1,9})$`)

// newBatch checks the options before anything is loaded.
func (r *run) newBatch(o BatchOptions, usualFormat string) (*batch, error) {
	b, shard := &batch{run: r, options: o, format: valueOr(o.To, usualFormat)}, valueOr(o.Shard, "1/1")
	if match := shardText().FindStringSubmatch(shard); match != nil {
		b.part, _ = strconv.Atoi(match[1])
		b.parts, _ = strconv.Atoi(match[2])
	}
	if b.part < 1 || b.part > b.parts {
		return nil, r.refuse("{shard} is I/N with I from 1 to N, such as 2/8, not %q", shard)
	}
	return b, cmp.Or(format.CheckSnapshotFormat(b.format), r.checkOptions(o.SearchOptions), r.checkManyQuestions(o.SearchOptions, "a batch"))
}

// decide answers the items of this shard, saves their witnesses, and returns their places in all.
func (b *batch) decide(ctx context.Context, q *search, all []*item) (places []int, err error) {
	var to Destination
	if b.options.WitnessDir != "" {
		to.To = b.format
	}
	if err := b.checkPicture(b.options.PictureOptions, to, q.Model); err != nil {
		return nil, err
	}
	for k := b.part - 1; k < len(all); k += b.parts {
		places = append(places, k)
	}
	shard := mapped(places, func(k int) *item { return all[k] })
	searched := seq.Filter(shard, func(it *item) bool { return it.ask != nil })
	if err := b.prepareWitnessDir(all, searched); err != nil {
		return nil, err
	}
	// Many short searches would each start the collector, which waits for the heap to grow by a share of its size.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)
	ctx, room := b.options.memoryLimit(ctx)
	workers := confirm.Batch{
		Jobs: q.Jobs, Timeout: time.Duration(valueOr(b.options.Timeout, Duration(DefaultTimeout))), Memory: room,
		Progress: func(done int) { b.progress(fmt.Sprintf("%d of %d decided", done, len(searched))) },
	}
	workers.Then = func(ctx context.Context, i int, out confirm.Outcome) {
		if searched[i].then != nil {
			searched[i].then(ctx, out)
		}
	}
	b.notify(Started{})
	for i, out := range workers.Run(ctx, len(searched), func(i int) (confirm.Question, error) { return searched[i].ask() }) {
		searched[i].decided = out
	}
	b.notify(Stopped{})
	for _, it := range shard {
		if err := b.forClient(b.describe(it, q)); err != nil {
			it.Err, it.Status, it.Reason = err, Failed, oneLine(err)
			b.notify(Failure{err})
		}
		b.noteStaleWitness(it)
	}
	return places, nil
}

// describe fills in the outcome of an item, and saves its witness.
func (b *batch) describe(it *item, q *search) error {
	out := it.decided
	it.Status, it.TimeMS = cmp.Or(Verdict(out.Status), Confirmed), float64(out.Time.Microseconds())/1000
	if out.Result == nil {
		return out.Err
	}
	a := q.answer(out.Result, Confirmed, Discarded, false)
	it.Answer, it.Reason, it.Limit, it.Vacuous = &a, a.Reason, a.Limit, out.Result.Vacuous
	it.Grounds, it.Scope, it.Witness, it.Bindings = a.Grounds, a.Scope, a.Witness, a.Bindings
	it.Marked = a.Marked
	it.Qualified = it.Status == Discarded && !it.Vacuous && len(out.Result.Remarks) > 0
	for _, said := range out.Result.Remarks {
		if said.Code == remark.Contradiction && it.Status == Discarded && !out.Result.Proved {
			it.Contradiction = cmp.Or(it.Contradiction, said.Text)
		}
	}
	if it.Witness == nil || it.file == "" {
		return nil
	}
	_, err := b.sendWitness(Destination{Output: it.file, To: b.format}, it.Witness, b.options.PictureOptions, it.Marked)
	if err == nil {
		it.WitnessFile = it.file
	}
	return err
}

var placeText = lazy.Regexp(`^(.*?)(?::(\d{1,9}))?(?::(\d{1,9}))?$`)

func (o *Outcome) finding() sarif.Finding {
	about, kinds := o.About, map[Verdict]sarif.Kind{Confirmed: sarif.Fail, Discarded: sarif.Pass, Unknown: sarif.Open, Failed: sarif.Open}
	finding := sarif.Finding{
		Rule: about.Rule, Kind: kinds[o.Status], Fatal: about.Fatal, Accepted: o.Status == Confirmed && o.Accepted(),
		Text: string(o.Status) + ": " + o.Statement(), Properties: map[string]string{"status": string(o.Status)},
	}
	if about.Expect != "" && o.Status != about.Expect {
		finding.Text = fmt.Sprintf("%s, but expected to be %s: %s", o.Status, about.Expect, o.Statement())
		if o.Status == Discarded { // it fails the run, so it is no pass
			finding.Kind = sarif.Fail
		}
	}
	if o.Reason != "" {
		finding.Text += " (" + o.Reason + ")"
	}
	addEvidence(finding.Properties, o.Grounds, o.Witness)
	if o.WitnessFile != "" {
		finding.Properties["witnessFile"] = o.WitnessFile
	}
	if match := placeText().FindStringSubmatch(about.Place); match != nil {
		finding.File = match[1]
		finding.Line, _ = strconv.Atoi(match[2])
		finding.Column, _ = strconv.Atoi(match[3])
	}
	return finding
}
