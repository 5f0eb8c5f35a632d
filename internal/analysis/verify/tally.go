package verify

import (
	"cmp"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// A tally joins the results of several searches.
type tally struct {
	Result
	unknown *find.Result // the first
	// work is what the searches have taken, less what probes for vacuity have.
	work work.Amount
}

// note adds remarks that are new.
func (t *tally) note(remarks ...remark.Remark) { t.Remarks = seq.AppendNew(t.Remarks, remarks...) }

// add notes the result of a search about something, which may have no name.
func (t *tally) add(about string, r *find.Result) {
	if r.Stats.Clauses >= t.Stats.Clauses {
		t.Stats = r.Stats
	}
	t.Stats.Encode, t.Stats.Solve, t.work = r.Stats.Encode, r.Stats.Solve, t.work+r.Stats.Work
	t.Depth, t.Formula = max(t.Depth, r.Depth), cmp.Or(r.Formula, t.Formula)
	if len(r.Scope) > len(t.Scope) {
		t.Scope = r.Scope
	}
	switch {
	case r.Verdict == query.None:
		t.Vacuous, t.OrderDependent = t.Vacuous || r.Vacuous, t.OrderDependent || r.OrderDependent
		t.note(r.Remarks...)
	case r.Verdict == query.Unknown && t.unknown == nil:
		t.unknown = r
		if about != "" {
			r.Reason = r.Reason.After(about)
		}
	}
}

func (t *tally) holds() bool { return len(t.Violations) == 0 && t.unknown == nil }

func (t *tally) result() *Result {
	switch {
	case t.holds():
		t.Verdict = query.None
		return &t.Result
	case len(t.Violations) == 0:
		t.Verdict, t.Stop, t.Remarks = query.Unknown, t.unknown.Stop, []remark.Remark{t.unknown.Reason}
	case t.unknown != nil:
		t.Verdict, t.Remarks = query.Found, []remark.Remark{t.unknown.Reason.After("the answer may not be complete")}
	default:
		t.Verdict, t.Remarks = query.Found, nil
	}
	t.Vacuous, t.OrderDependent = false, false
	return &t.Result
}
