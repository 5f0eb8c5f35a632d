package confirm

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// longerProof says how many times as much work a proof may take once its conditions are faithful.
const longerProof = 5

// Decide answers a question on one core. Conditions that are not faithful only serve to propose a witness, which they do at far less cost.
func Decide(ctx context.Context, question Question) (Outcome, error) {
	question.Plainer = map[core.Expr]core.Expr{}
	faithful, differs := question.Revised()
	if !differs {
		return question.decide(ctx)
	}
	settles := func(out Outcome, err error) bool {
		return err != nil || out.Status == Confirmed && faithful.bearsOut(ctx, out.Result.Witness)
	}
	quick := question
	quick.Effort, quick.Prove = &growth.Effort{Proving: question.effort().Proving}, false
	proposed, err := quick.decide(ctx)
	if settles(proposed, err) || proposed.Status == Unknown && ctx.Err() != nil {
		return proposed, err
	}
	if proposed.Status == Discarded && proposed.Result.Proved { // The same argument mostly holds, and a search beside it would only take time.
		p := faithful.In(proposed.Result.Bounds)
		p.Proving = longerProof * quick.Effort.Proving
		if theorem, err := schedule.Prove(ctx, p); err != nil || theorem.Proved {
			return proposed, err
		}
	}
	out, err := faithful.decide(ctx)
	if err == nil && out.Status == Unknown && proposed.Status == Discarded && ctx.Err() == nil { // A wider scope may have a witness.
		if wider, err := question.decide(ctx); settles(wider, err) {
			return wider, err
		}
	}
	return out, err
}

// Revised returns the question with faithful conditions, and whether any differs from what it was.
func (question Question) Revised() (_ Question, differs bool) {
	if question.Plainer == nil {
		question.Plainer = map[core.Expr]core.Expr{}
	}
	revised := question
	revised.Conditions = seq.Map(question.Conditions, func(c *core.Constraint) *core.Constraint {
		body := question.revise(c.Body)
		if c.Body == question.PathCondition {
			revised.PathCondition = body
		}
		if body == c.Body {
			return c
		}
		return &core.Constraint{Name: c.Name, Pos: c.Pos, Body: body}
	})
	if question.Sharper != nil {
		revised.Sharper = question.revise(question.Sharper)
	}
	return revised, !slices.Equal(revised.Conditions, question.Conditions) || revised.Sharper != question.Sharper
}

// revise returns the faithful form of a condition. The constants that this adds are not to widen the scope.
func (question Question) revise(condition core.Expr) core.Expr {
	if question.Faithful == nil {
		return condition
	}
	faithful := question.Faithful(condition)
	question.Plainer[faithful] = condition
	return faithful
}

// bearsOut reports whether a witness of other conditions is one of the question too. A replay that gets far enough stands in for the path condition.
func (question Question) bearsOut(ctx context.Context, witness *value.Snapshot) bool {
	showing, evaluator := question.replay(ctx, witness), eval.New(ctx, witness)
	return showing != Absent && seq.All(question.Conditions, func(c *core.Constraint) bool {
		if c.Body == question.PathCondition {
			return showing == Shown || evaluator.Eval(cmp.Or(question.Sharper, c.Body), nil) == value.True
		}
		return question.Plainer[c.Body] == c.Body || evaluator.Eval(c.Body, nil) == value.True
	})
}
