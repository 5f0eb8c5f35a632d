package blocks

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A growth is the making of one snapshot.
type growth struct {
	*Generator
	ctx          context.Context
	draft        *draft.Draft
	random       *draw.Source
	census       *census
	mender       *repair.Mender
	spent        work.Amount // what has been reported of the draft's work
	deadline     work.Amount // of the present repair, in the draft's work
	usual        work.Amount // about what a block takes that is kept
	budget       work.Amount // of the draft's work
	keepsNegated bool        // see goal

	records     map[*types.Class]*record
	tried       int          // blocks
	blocks      []checkpoint // the state before each block that has been kept
	checkpoints []checkpoint // the states that an audit has passed
	enriched    int          // how many of the first objects have had their optional links
	accounts    map[*types.Feature]*account
	blamed      map[string]work.Amount // for each constraint, how much it was in the way, the later the more
}

// A checkpoint is a state of the draft in which no check was broken.
type checkpoint struct {
	work    work.Amount
	mark    draft.Mark
	objects int
}

// The budget of a snapshot is some fifty times what a usual one takes.
const leastBudget, budgetPerObject = work.Step / 2, work.Step / 10

func (g *Generator) newGrowth(ctx context.Context, r *rand.Rand, plain bool) *growth {
	w := &growth{Generator: g, ctx: ctx, draft: draft.New(ctx, g.problem.Bounds), records: map[*types.Class]*record{}, accounts: map[*types.Feature]*account{}, blamed: map[string]work.Amount{}}
	w.random = draw.New(w.draft, r, plain)
	w.census = newCensus(w.draft, w.random, g.outline)
	w.mender = repair.New(w.draft, w.random, w.census, g.outline, g.normal, func() bool { return w.goOn() && w.draft.Work() < w.deadline })
	w.budget = leastBudget + budgetPerObject*work.Amount(w.census.size)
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
	return w.ctx.Err() == nil && w.draft.Work() < w.budget
}

func (w *growth) here() checkpoint {
	return checkpoint{w.draft.Work(), w.draft.Mark(), len(w.draft.Objects)}
}

func (w *growth) backTo(c checkpoint) {
	w.draft.Undo(c.mark)
	w.draft.Update()
	w.draft.Settled, w.enriched = min(w.draft.Settled, c.objects), min(w.enriched, c.objects)
	for len(w.blocks) > 0 && w.blocks[len(w.blocks)-1].mark >= c.mark {
		w.blocks = w.blocks[:len(w.blocks)-1]
	}
	w.checkpoints = slices.DeleteFunc(w.checkpoints, func(other checkpoint) bool { return other.mark > c.mark })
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
	if !edit() || !w.mender.Settle(basePatience<<doublings) {
		w.blame()
		w.backTo(before)
		return false
	}
	w.draft.EndBlock()
	w.usual += (w.draft.Work() - before.work - w.usual) / 8
	return true
}

const (
	// Where at most nearlyDone objects are missing, the last blocks are taken back, up to maxRetreats times.
	nearlyDone, maxRetreats = 24, 9
	// batch is how many objects get their optional links together, so that those also lead from older objects to younger ones.
	batch = 40
)

// run adds blocks until the snapshot has its size. It reports whether that is a witness.
func (w *growth) run() bool {
	for retreats := 0; w.goOn(); {
		debt, population := w.census.debt(), w.census.population()
		if debt == 0 && w.census.open {
			w.census.size, w.census.open = max(w.census.size, population+population/spareShare), false
		}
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
		d.Settled, w.census.ceiling = last.objects, 2*len(d.Objects)
		w.deadline = d.Work() + baseWork + d.Work() - last.work // More would cost more than to go back.
		if round > 2*maxRounds || !w.mender.Settle(basePatience<<maxDoublings) {
			w.backTo(last)
			d.Recheck(guilty, true)
			w.checkpoints = append(w.checkpoints, w.here())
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
