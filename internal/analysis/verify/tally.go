package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A tally joins the results of several searches.
type tally struct {
	Result
	searches []searched
	unknown  *find.Result // the first
	// work is what the searches have taken, less what probes for vacuity have.
	work work.Amount
}

// A searched is the result of a search about something, which may have no name.
type searched struct {
	about string
	goal  *goal
	*find.Result
}

// note adds remarks that are new.
func (t *tally) note(remarks ...remark.Remark) { t.Remarks = seq.AppendNew(t.Remarks, remarks...) }

// add notes the result of a search. It returns the replay of its witness, or nil.
func (t *tally) add(r searched) *replay {
	t.record(r)
	if r.Verdict == query.Found {
		return r.goal.replayOf(r.Witness)
	}
	return nil
}

// record is add without the replay.
func (t *tally) record(r searched) {
	t.Proved = r.Proved && (t.Proved || len(t.searches) == 0)
	t.searches = append(t.searches, r)
	if r.Stats.Clauses >= t.Stats.Clauses {
		t.Stats = r.Stats
	}
	t.Stats.Encode, t.Stats.Solve, t.work = r.Stats.Encode, r.Stats.Solve, t.work+r.Stats.Work
	t.Depth, t.Formula = max(t.Depth, r.Depth), cmp.Or(r.Formula, t.Formula)
	t.RestsOn, t.Bounded = seq.AppendNew(t.RestsOn, r.RestsOn...), seq.AppendNew(t.Bounded, r.Bounded...)
	if t.SMTLIB == "" {
		t.SMTLIB = r.SMTLIB
	} else if !strings.HasSuffix(t.SMTLIB, r.SMTLIB) { // A step is asked about again after each violation.
		t.SMTLIB += "(reset)\n" + r.SMTLIB
	}
	switch {
	case r.Verdict == query.Found:
	case r.Verdict == query.None:
		t.Vacuous = t.Vacuous || r.Vacuous
		caveats := r.Caveats() // Those of the whole answer take their place.
		t.note(seq.Filter(r.Remarks, func(said remark.Remark) bool { return !slices.Contains(caveats, said) })...)
	case t.unknown == nil:
		t.unknown = r.Result
		if r.about != "" {
			r.Reason = r.Reason.After(r.about)
		}
	}
}

// leaveOpen keeps the verdict from being that all promises are kept.
func (t *tally) leaveOpen(why query.Stop) {
	if t.unknown == nil {
		t.unknown = &find.Result{}
		t.unknown.Stop = why
	}
}

func (t *tally) holds() bool { return len(t.Violations) == 0 && t.unknown == nil }

// bounds returns a scope that holds all witnesses or, if there is none, the widest that all searches have ruled out.
func (t *tally) bounds() (joint *scope.Scope) {
	found := slices.ContainsFunc(t.searches, func(s searched) bool { return s.Verdict == query.Found })
	for _, s := range t.searches {
		switch {
		case found && s.Verdict != query.Found, s.Proved && !t.Proved:
		case joint == nil:
			joint = s.Bounds
		case found:
			joint = joint.Join(s.Bounds)
		default:
			joint = joint.Meet(s.Bounds)
		}
	}
	return joint
}

// result gives the verdict of a tally.
func (c *checker) result(t *tally) *Result {
	switch {
	case t.holds():
		t.Verdict = query.None
	case len(t.Violations) == 0:
		t.Verdict, t.Stop, t.Remarks = query.Unknown, t.unknown.Stop, []remark.Remark{t.unknown.Reason}
	case t.unknown != nil:
		t.Verdict, t.Remarks = query.Found, []remark.Remark{t.unknown.Reason.After("the answer may not be complete")}
	default:
		t.Verdict, t.Remarks = query.Found, nil
	}
	if !t.holds() && t.Limit != query.Scope {
		t.RestsOn = nil
	}
	t.Bounds = t.bounds()
	t.Scope = c.withArguments(find.Describe(c.In(t.Bounds), t.Result.Result.Result).Scope, t.Bounds)
	if t.holds() {
		t.note(t.Caveats()...)
	} else {
		t.Vacuous = false
	}
	return &t.Result
}
