package app

import (
	"cmp"
	"context"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
)

// An atlCase is a problem of a transformation while it is decided.
type atlCase struct {
	*Problem
	item     *item
	found    *atl.Problem
	analysis *transformation.Analysis
	q        *search

	// These are set as it is decided.
	replay *transformation.Replay // of the witness
	blame  string                 // what keeps a dead rule from matching
}

func newCase(found *atl.Problem, analysis *transformation.Analysis, q *search) *atlCase {
	c := &atlCase{item: &item{}, found: found, analysis: analysis, q: q}
	c.Problem = newProblem(found, &c.item.Outcome)
	if analysis.Searchable(found) {
		c.item.ask, c.item.then = c.ask, c.follow
	}
	c.item.unseen = found.Kind == defect.DeadRule
	return c
}

func (c *atlCase) ask() (confirm.Question, error) {
	question := c.analysis.Question(c.q.about(nil).Query, c.found)
	c.Condition = PathCondition{cmp.Or(question.Sharper, question.PathCondition), c.analysis, c.q.Model}
	return question, nil
}

// follow does the searches and runs that an outcome calls for.
func (c *atlCase) follow(ctx context.Context, out confirm.Outcome) {
	base := c.q.about(nil).Query
	switch dead := c.found.Kind == defect.DeadRule; {
	case dead && out.Status == confirm.Discarded:
		c.blame = c.analysis.Blame(ctx, base, c.found)
	case !dead && out.Status == confirm.Confirmed:
		c.replay = c.analysis.Replay(ctx, out.Result.Witness)
		if c.Hint == "" && !c.found.Static {
			c.Hint = c.analysis.Fix(ctx, base, c.found, out.Result)
		}
	}
}

// unknowns describes what the condition depends on and the analysis cannot compute, or returns "".
func (c *atlCase) unknowns() string {
	return c.analysis.Unknowns(c.q.about(nil).Query, c.Condition.expr)
}

// conclude words the outcome in terms of the transformation, and reports whether the problem is to be listed. A rule that can match is not.
func (c *atlCase) conclude() bool {
	out, condition := c.item.decided, c.Condition.expr
	c.Masked = out.Obstructed
	switch {
	case c.found.Kind == defect.DeadRule && c.Status == Confirmed:
		return false
	case c.found.Kind == defect.DeadRule && c.Status == Discarded:
		c.Status, c.Vacuous, c.Reason = Confirmed, false, c.blame+"; that holds "+c.Extent
		c.Hint = "change what rules it out, or remove the rule"
		if !out.Result.Proved {
			c.Hint = "unless a source beyond the scope can match it, " + c.Hint
		}
	case c.found.Static && c.Status != Failed && (c.Witness == nil || c.Masked):
		*c.Outcome = Outcome{Status: Confirmed, About: c.About, TimeMS: c.TimeMS}
		c.Static, c.Masked, c.Condition = true, false, PathCondition{}
	case condition == rewrite.False:
		c.Reason = "nothing calls " + c.Rule
	case out.Unreplayed:
		c.Limit, c.Reason = "replay", "its path condition has witnesses, but the run on those that were tried does not show it"
	case c.Limit == "body" && c.unknowns() != "":
		c.Reason = "it depends on " + c.unknowns() + ", which oclfind does not compute"
	case out.Always && !c.analysis.Remembers:
		c.Reason = "the run aborts somewhere else first, on every such input in the scope"
	case out.Obstructed:
		c.Reason = "the run aborts somewhere else first, on this witness"
	case c.replay != nil && c.replay.Unsupported != "" && !c.replay.Shows(c.found):
		c.Reason = "the witness meets the path condition, but a run on it needs " + c.replay.Unsupported
	case c.replay != nil && c.replay.Halved:
		c.Reason = "the target holds half of a character beyond U+FFFF, so it is not shown"
	case c.replay != nil:
		c.Made = madeBy(c.replay, c.analysis)
	}
	return true
}
