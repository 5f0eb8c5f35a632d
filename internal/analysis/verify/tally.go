package verify

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/finder/search"
)

// A tally joins the results of several searches.
type tally struct {
	Result
	unknown  *search.Result // the first
	remarks  []string
	started  time.Time
	deadline time.Time // of the probes for vacuity
}

func newTally() *tally { return &tally{started: time.Now()} }

func (t *tally) remark(text string) {
	for part := range strings.SplitSeq(text, "; ") {
		if part != "" && !slices.Contains(t.remarks, part) {
			t.remarks = append(t.remarks, part)
		}
	}
}

// add notes the result of a search about something, which may have no name.
func (t *tally) add(about string, r *search.Result) {
	encode, solve := t.Stats.Encode+r.Stats.Encode, t.Stats.Solve+r.Stats.Solve
	if r.Stats.Clauses >= t.Stats.Clauses {
		t.Stats = r.Stats
	}
	t.Stats.Encode, t.Stats.Solve = encode, solve
	t.Depth, t.Formula = max(t.Depth, r.Depth), cmp.Or(r.Formula, t.Formula)
	if len(r.Scope) > len(t.Scope) {
		t.Scope = r.Scope
	}
	switch {
	case r.Verdict == search.None:
		t.Vacuous, t.OrderDependent = t.Vacuous || r.Vacuous, t.OrderDependent || r.OrderDependent
		t.remark(r.Reason)
	case r.Verdict == search.Unknown && t.unknown == nil:
		if t.unknown = r; about != "" {
			r.Reason = about + ": " + r.Reason
		}
	}
}

func (t *tally) holds() bool { return len(t.Violations) == 0 && t.unknown == nil }

func (t *tally) result() *Result {
	switch {
	case t.holds():
		t.Verdict, t.Reason = search.None, strings.Join(t.remarks, "; ")
		return &t.Result
	case len(t.Violations) == 0:
		t.Verdict, t.Limit, t.Reason = search.Unknown, t.unknown.Limit, t.unknown.Reason
	case t.unknown != nil:
		t.Verdict, t.Reason = search.Found, "the answer may not be complete: "+t.unknown.Reason
	default:
		t.Verdict = search.Found
	}
	t.Vacuous, t.OrderDependent = false, false
	return &t.Result
}
