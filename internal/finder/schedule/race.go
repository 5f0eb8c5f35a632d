package schedule

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
)

// A race shares cores among strategies by weighted fair queuing. Each strategy runs in a lane
// with a virtual clock, which its work advances by the price of the current attempt. The lanes
// that are furthest behind get the cores, and the others wait where they are, so no work is done twice.
//
// The winner is the lane that has a verdict at the earliest virtual time. A lane is ended only when
// it can no longer win, so which lanes really ran at the same time has no bearing on the result.
type race struct {
	mutex  sync.Mutex
	turn   sync.Cond
	cores  int
	work   work.Amount // of all lanes
	lanes  []*lane
	winner *lane
}

type lane struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	place  int
	// offers says which verdicts the lane may give. Once it has finished, it says which it gave.
	offers      strategy.Relation
	price       strategy.Price
	work, clock work.Amount
	budget      work.Amount
	running     bool
	proves      bool // its None is for every size, and so comes before any other
	out         bool // it has finished or lost
}

const (
	// A lane keeps its core until it is a quarter and leastTurn ahead of a waiting one, so turns grow geometrically.
	leastTurn = 30_000
	// A spare core stays idle until the lanes have done headStart, within which most searches end.
	headStart = 25_000
	// lead bounds how many times as far as the first lane a lane may get on a spare core, where it would only use up memory.
	lead = 8
	// A strategy that is delayed loses delayShare times its delay from its budget, so that a search with a small budget goes without it.
	delayShare = 8
)

var errLost = errors.New("another strategy has won")

func newRace(ctx context.Context, strategies []strategy.Strategy, cores int, budget work.Amount) *race {
	r := &race{cores: max(cores, 1)}
	r.turn.L = &r.mutex
	for i, s := range strategies {
		l := &lane{place: i, offers: s.Relation, price: strategy.Likely, clock: s.Delay, budget: budget - delayShare*s.Delay, proves: s.Name == strategy.Proof.Name}
		l.ctx, l.cancel = context.WithCancelCause(work.WithMeter(ctx, func(amount work.Amount) { r.spend(l, amount) }))
		r.lanes = append(r.lanes, l)
	}
	return r
}

// stagger gives the strategies their head starts, by holding back the others that can find a witness.
func (r *race) stagger(p query.Problem, strategies []strategy.Strategy) {
	for i, s := range strategies {
		if s.Lead == nil || p.Tuning.Eager {
			continue
		}
		lead := s.Lead(p)
		r.lanes[i].clock += max(-lead, 0)
		for j, l := range r.lanes {
			if j != i && !l.proves && strategies[j].Name != strategy.Census.Name {
				l.clock += max(lead, 0)
			}
		}
	}
}

// spend advances a lane's clock, and returns when it has a core again or its context has ended.
func (r *race) spend(l *lane, amount work.Amount) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.work += amount
	l.work += amount
	l.clock += amount * work.Amount(l.price)
	if l.work > l.budget {
		l.cancel(work.ErrOverBudget)
	}
	r.dispatch()
	for !l.running && l.ctx.Err() == nil {
		r.turn.Wait()
	}
}

// finish takes a lane out of the race. An error counts as a verdict of either kind.
func (r *race) finish(l *lane, v query.Verdict, failed bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	l.offers = map[query.Verdict]strategy.Relation{query.Found: strategy.Under, query.None: strategy.Over}[v]
	if failed {
		l.offers = strategy.Exact
	}
	if !l.out && l.offers != 0 && (r.winner == nil || l.isBefore(r.winner)) {
		r.winner = l
	}
	l.out = true
	l.cancel(nil)
	r.dispatch()
}

func (l *lane) isBefore(other *lane) bool {
	if l.proves != other.proves && l.offers&other.offers&strategy.Over != 0 {
		return l.proves
	}
	return cmp.Or(cmp.Compare(l.clock, other.clock), l.place-other.place) < 0
}

// dispatch ends the lanes that can no longer win, and hands the cores to the others.
func (r *race) dispatch() {
	var live []*lane
	for _, l := range r.lanes {
		// Sound strategies never disagree, so a lane that offers only the other verdict has lost.
		if !l.out && r.winner != nil && (l.offers&r.winner.offers == 0 || r.winner.isBefore(l)) {
			l.out = true
			l.cancel(errLost)
		}
		if !l.out {
			live = append(live, l)
		}
	}
	slices.SortStableFunc(live, func(a, b *lane) int { return cmp.Compare(a.claim(), b.claim()) })
	for i, l := range live {
		isDue := l.work > 0 || l.clock <= live[0].clock
		l.running = i == 0 || i < r.cores && isDue && r.work > headStart && l.clock <= lead*(live[0].clock+leastTurn)
	}
	r.turn.Broadcast()
}

// claim is the virtual time by which a lane competes for a core.
func (l *lane) claim() work.Amount {
	if l.running {
		return (l.clock - leastTurn) * 4 / 5
	}
	return l.clock
}
