package growth

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// An Effort is the work that goes into making a None worth more than its scope.
type Effort struct {
	Proving work.Amount // for a proof for every size
	Growing work.Amount // for the searches in wider scopes; with 0 the defaults stay as they are
	Probing work.Amount // for each search that only adds a remark to the verdict
	// among is how many queries have to share the time that is left.
	among int
	// frugal says that both may rise to a small part of what the search itself has taken.
	frugal bool
}

const (
	// growing is for one query. It takes about two seconds.
	growing = 40 * work.Step
	// growingInBatch is for each of many. Small searches take longer for their work, so this is about a tenth in time.
	growingInBatch = 2 * work.Step
	// probing and probingInBatch are for a search that only adds a remark.
	probing, probingInBatch = 10 * work.Step, work.Step
	// leastProving is enough for most proofs.
	leastProving = 20_000
	// leastGrowing is enough to try wide numbers on a few objects.
	leastGrowing = work.Step / 2
	// frugalShare says how many times as much work the search has taken as a frugal effort may.
	frugalShare = 20
)

// Alone returns the effort for a query that is asked by itself. A user who has set every
// count has chosen what the search may cost, and gets little more than that.
func Alone(q query.Query) Effort {
	if q.Scope.Stated != nil { // The model has no meaning in another scope.
		return Effort{among: 1}
	}
	e := Effort{Proving: work.Step, Growing: growing, Probing: probing, among: 1}
	if q.Scope.CountsGiven(q.Model) && !q.Prove {
		e.Growing, e.frugal = leastGrowing, true
		if q.SMT == (solver.SMT{}) && !q.KeepSMTLIB {
			e.Proving = leastProving
		}
	}
	return e
}

// InBatch returns the effort for one of many queries.
func InBatch(q query.Query) Effort {
	e := Alone(q)
	e.Proving, e.Growing = min(e.Proving, work.Step/5), min(e.Growing, growingInBatch)
	e.Probing = probingInBatch
	return e
}

// Among returns the effort for one of n queries that make up an answer together. It is no less than that in a batch.
func (e Effort) Among(n int) Effort {
	n = max(n, 1)
	e.Growing = max(e.Growing/work.Amount(n), min(e.Growing, growingInBatch))
	e.Proving = max(e.Proving/work.Amount(n), min(e.Proving, work.Step/5))
	e.among *= n
	return e
}

// Scaled returns the effort with a fraction of the work for growing, unless it is frugal anyway.
func (e Effort) Scaled(times, parts work.Amount) Effort {
	if !e.frugal {
		e.Growing = e.Growing * times / parts
	}
	return e
}

// Fixed returns the effort without growth.
func (e Effort) Fixed() Effort {
	e.Growing = 0
	return e
}

// after returns the effort once the search itself has taken some work.
func (e Effort) after(spent work.Amount) Effort {
	if e.frugal {
		e.Proving = max(e.Proving, min(spent/frugalShare, work.Step))
	}
	if e.frugal && e.Growing > 0 {
		e.Growing = max(e.Growing, min(spent/frugalShare, growing))
	}
	return e
}
