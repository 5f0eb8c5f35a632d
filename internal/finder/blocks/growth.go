package blocks

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A growth is the making of one snapshot.
type growth struct {
	*Generator
	ctx      context.Context
	draft    *draft.Draft
	random   *draw.Source
	census   *census
	mender   *repair.Mender
	spent    work.Amount // what has been reported of the draft's work
	deadline work.Amount // of the present repair, in the draft's work
	usual    work.Amount // about what a block takes that is kept
	spares   bool        // see goal

	records     map[*types.Class]*record
	tried       int          // blocks
	blocks      []checkpoint // the state before each block that has been kept
	checkpoints []checkpoint // the states that an audit has passed
	enriched    int          // how many of the first objects have had their optional links
	accounts    map[*types.Feature]*account
}

// A checkpoint is a state of the draft in which no check was broken.
type checkpoint struct {
	work    work.Amount
	mark    draft.Mark
	objects int
}

// A record says how the blocks of one class have fared.
type record struct {
	failures int // in a row
	futile   int // failures since any block was kept
	rest     int // until so many blocks have been tried
	method   int
}

func (g *Generator) newGrowth(ctx context.Context, r *rand.Rand, plain bool) *growth {
	w := &growth{Generator: g, ctx: ctx, draft: draft.New(ctx, g.problem.Bounds), records: map[*types.Class]*record{}, accounts: map[*types.Feature]*account{}}
	w.random = draw.New(w.draft, r, plain)
	w.census = newCensus(w.draft, w.random, g.outline)
	w.mender = repair.New(w.draft, w.random, w.census, g.outline, g.normal, func() bool { return w.goOn() && w.draft.Work() < w.deadline })
	for _, class := range w.census.classes {
		w.records[class] = &record{}
	}
	return w
}

// goOn reports the work so far, and whether there may be more.
func (w *growth) goOn() bool {
	if unreported := w.draft.Work() - w.spent; unreported > work.Step/100 {
		w.spent += unreported
		work.Spend(w.ctx, unreported)
	}
	return w.ctx.Err() == nil
}

func (w *growth) here() checkpoint {
	return checkpoint{w.draft.Work(), w.draft.Mark(), len(w.draft.Objects)}
}

func (w *growth) backTo(c checkpoint) {
	w.draft.Undo(c.mark)
	w.draft.Update()
	w.draft.Settled, w.enriched = min(w.draft.Settled, c.objects), min(w.enriched, c.objects)
	isLater := func(other checkpoint) bool { return other.mark > c.mark }
	for len(w.blocks) > 0 && isLater(w.blocks[len(w.blocks)-1]) {
		w.blocks = w.blocks[:len(w.blocks)-1]
	}
	w.checkpoints = slices.DeleteFunc(w.checkpoints, isLater)
}

// What a block gets at the first try. Failures raise each, up to maxDoublings times.
const (
	basePatience = 8
	baseObjects  = 24
	baseWork     = 20_000 // and usualFactor times the usual
	usualFactor  = 12
	maxDoublings = 4
)

// block makes an edit and repairs what that breaks, or else leaves the draft as it was.
func (w *growth) block(doublings int, edit func() bool) bool {
	before := w.here()
	w.census.ceiling = before.objects + baseObjects<<(2*doublings)
	w.deadline = before.work + (baseWork+usualFactor*w.usual)<<doublings
	if w.checkpoints == nil {
		w.deadline += work.Step << doublings // Nothing tells yet what is usual.
	}
	if !edit() || !w.mender.Settle(basePatience<<min(doublings, maxDoublings)) {
		w.backTo(before)
		return false
	}
	w.draft.EndBlock()
	w.usual += (w.draft.Work() - before.work - w.usual) / 8
	return true
}

const (
	// A class is given up after so many futile blocks, or patientTries if the scope demands it.
	casualTries, patientTries = 2, 10
	// Where at most nearlyDone objects are missing, the last blocks are taken back, up to maxRetreats times.
	nearlyDone, maxRetreats = 24, 9
	// batch is how many objects get their optional links together, so that those also lead from older objects to younger ones.
	batch = 40
)

// run adds blocks until the snapshot has its size. It reports whether that is a witness.
func (w *growth) run() bool {
	for retreats := 0; w.goOn(); {
		debt, population := w.census.debt(), w.census.population()
		class := w.nextClass(population < w.census.size)
		switch {
		case class != nil:
			w.add(class)
			w.tend(population)
		case debt == 0:
			w.enrich()
			w.useTheRest()
			if w.pursue() && w.audit() {
				return true
			}
			if len(w.pending()) > 0 && w.census.debt() == 0 {
				return false
			}
		case debt > nearlyDone || retreats == maxRetreats || len(w.blocks) == 0:
			return false
		default:
			w.retreat(retreats)
			retreats++
		}
	}
	return false
}

// nextClass returns the class for the next block, or nil if no block is wanted or none is likely to work.
func (w *growth) nextClass(short bool) *types.Class {
	w.census.ceiling = len(w.draft.Objects) + 1
	open := seq.Filter(w.census.classes, func(class *types.Class) bool {
		tries := casualTries
		if w.census.isOwed(class) {
			tries = patientTries
		} else if !short {
			return false
		}
		return w.records[class].futile < tries && w.census.Allows(class)
	})
	w.draft.Spend(4 * len(w.census.classes))
	if awake := seq.Filter(open, func(class *types.Class) bool { return w.records[class].rest <= w.tried }); len(awake) > 0 {
		open = awake
	}
	return w.census.Choose(open)
}

// add tries a block for a class. A class that fails again and again rests ever longer, since what it needs may come later.
func (w *growth) add(class *types.Class) {
	r, before := w.records[class], w.here()
	w.tried++
	if !w.blockFor(class, r) {
		r.failures, r.futile, r.method = r.failures+1, r.futile+1, r.method+1
		if r.failures > 2 {
			r.rest = w.tried + 1<<min(r.failures-2, 20)
		}
		return
	}
	w.blocks, r.failures = append(w.blocks, before), 0
	if w.random.OneIn(4) {
		r.method = 0
	}
	for _, other := range w.records {
		other.futile = 0
	}
}

// The methods of a block, in the order in which they are tried.
const (
	cloning = 3 + iota
	grafting
	methods
)

func (w *growth) blockFor(class *types.Class, r *record) bool {
	doublings, first := min(r.futile/2, maxDoublings), len(w.draft.Objects)
	if w.draft.Count(class) < w.census.quotas[class].Lower {
		doublings = min(r.failures/2, maxDoublings)
	}
	var copied bool
	switch peers, method := w.draft.OfClass(class), r.method%methods; {
	case method == cloning && len(peers) > 0:
		copied = w.block(doublings, func() bool { return w.clone(draw.Pick(w.random, peers)) })
	case method >= cloning && w.example(class) != nil:
		copied = w.block(doublings, func() bool { return w.graft(w.example(class)) && w.draft.Count(class) > len(peers) })
	default:
		return w.block(doublings, func() bool { return w.mender.Plant(class) })
	}
	if copied {
		w.vary(w.draft.Objects[first:])
	}
	return copied
}

// tend does what is due after so many blocks: optional links, audits and reports.
func (w *growth) tend(population int) {
	objects := len(w.draft.Objects)
	if objects >= w.enriched+batch {
		w.enrich()
	}
	if last := w.checkpoints[len(w.checkpoints)-1]; objects >= last.objects*3/2+batch {
		w.pursue()
		w.audit()
	}
	if w.problem.Progress != nil && w.tried%batch == 0 {
		w.problem.Progress(fmt.Sprintf("growing: %d of %d objects", population, w.census.size))
	}
}

// maxRounds is after how many repairs in one audit the rules that are still broken are watched more closely.
const maxRounds = 3

// audit evaluates the rules that are not watched exactly, and repairs what breaks them. If that fails, it goes back to the last audit and reports false.
func (w *growth) audit() bool {
	d, last := w.draft, w.checkpoints[len(w.checkpoints)-1]
	var guilty []*draft.Rule
	for round := 0; ; round++ {
		broken := d.Audit()
		if len(broken) == 0 {
			break
		}
		guilty = append(guilty, broken...)
		d.Recheck(broken, round >= maxRounds)
		d.Settled, w.census.ceiling = last.objects, min(w.census.ceiling, 1)*2*len(d.Objects)
		w.deadline = d.Work() + baseWork + d.Work() - last.work // More would cost more than to go back.
		if !w.mender.Settle(basePatience << maxDoublings) {
			w.backTo(last)
			d.Recheck(guilty, true)
			w.checkpoints[len(w.checkpoints)-1] = w.here()
			return false
		}
	}
	w.draft.EndBlock()
	w.checkpoints = append(w.checkpoints, w.here())
	return true
}

// retreat takes back the last blocks, twice as many each time, since smaller ones may fit where these have left too little room.
func (w *growth) retreat(times int) {
	w.backTo(w.blocks[max(len(w.blocks)-1<<times, 0)])
	for _, r := range w.records {
		*r = record{}
	}
}

func (w *growth) pending() []goal {
	return seq.Filter(w.goals, func(g goal) bool { return !w.draft.Enforces(g.Rule) })
}

// pursue tries to meet the goals that do not count yet, and reports whether all do now.
func (w *growth) pursue() (all bool) {
	all = true
	for _, g := range w.pending() {
		met := false
		for try := 0; try <= maxDoublings && !met; try++ {
			met = w.block(try, func() bool {
				w.draft.Enforce([]*draft.Rule{g.Rule})
				return true
			})
		}
		if met && w.spares {
			w.draft.Enforce(g.spared)
			w.draft.Update()
			for _, c := range slices.Clone(w.draft.Broken()) {
				w.draft.Excuse(c)
			}
		}
		all = all && met
	}
	return all
}

// begin makes the first valid snapshot, from nothing or else from a witness that the solver has found.
func (w *growth) begin(solverFirst bool) bool {
	if !w.keep() {
		return false
	}
	empty := w.here()
	fromNothing := func() bool {
		for try := range maxDoublings {
			if w.block(try, func() bool { return w.start(nil) }) {
				return true
			}
		}
		return false
	}
	fromSolver := func() bool {
		nucleus := w.example(nil)
		return nucleus != nil && w.block(maxDoublings, func() bool { return w.start(nucleus) })
	}
	started, isCopy := !solverFirst && fromNothing(), false
	if !started || !w.pursue() && w.example(nil) != nil {
		w.backTo(empty)
		isCopy = fromSolver()
		if !isCopy && !fromNothing() {
			return false
		}
		w.pursue()
	}
	w.checkpoints = []checkpoint{empty}
	if !w.audit() {
		return false
	}
	w.checkpoints = w.checkpoints[1:]
	if isCopy {
		w.vary(w.draft.Objects)
	}
	return true
}

// start gives the draft its root and its invariants, and the objects of a nucleus unless that is nil.
func (w *growth) start(nucleus *value.Snapshot) bool {
	d, kept := w.draft, slices.Clone(w.draft.Objects)
	d.Root, w.census.ceiling = nil, max(w.census.ceiling, len(kept)+1)
	if nucleus != nil {
		w.adopt(nucleus)
	} else if root := d.Scope.Root; root != nil {
		if tops := seq.Filter(kept, func(o *value.Object) bool { return o.Class.Is(root) && len(o.Containers) == 0 }); len(tops) > 0 {
			d.Root = draw.Pick(w.random, tops)
		} else if class := w.census.Choose(seq.Filter(root.Concrete, w.census.Allows)); class != nil {
			d.Root = d.Create(class)
		}
	}
	if nucleus == nil {
		for _, o := range d.Objects {
			w.mender.Furnish(o)
		}
	}
	d.Reroot()
	d.Enforce(w.invariants)
	return d.Root != nil || d.Scope.Root == nil
}
