// Package lint looks for flaws in a model: each is a question for the finder, and all are asked as one batch.
package lint

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Flaw is a kind of fault in a model.
type Flaw string

// The flaws.
const (
	Inconsistent       Flaw = "inconsistent"        // no valid snapshot has an object
	DeadClass          Flaw = "dead-class"          // none has an instance of the class
	RedundantInvariant Flaw = "redundant-invariant" // it follows from the others
	InvalidInvariant   Flaw = "invalid-invariant"   // it can be null or invalid where the declarations are met
)

// A Finding is a flaw that has been shown or, if it has a Limit, could be neither shown nor ruled out.
type Finding struct {
	Flaw    Flaw
	Subject string
	Pos     source.Pos
	Scope   []scope.Entry
	// Proved and RestsOn are as in a query.Result, for a flaw that comes with an Explanation.
	Proved  bool
	RestsOn []string

	Limit  query.Limit
	Reason remark.Remark
	// Explanation comes with all flaws but InvalidInvariant. Its core leaves the subject out.
	Explanation *explain.Explanation
	Empty       bool // the model is Inconsistent, but the empty snapshot has not been ruled out
	// Endless says of a RedundantInvariant whether there is a snapshot that breaks it, and
	// fails the other invariants only because a call never ends there.
	Endless query.Verdict

	Invariant *core.Constraint // the subject, if it is one
	Witness   *value.Snapshot  // of InvalidInvariant
	Self      *value.Object    // for which the invariant is undefined there
	Guarded   bool             // that cannot be so where the other invariants hold
}

// A Report is what lint has found out. Its Result has the scope and the statistics.
type Report struct {
	find.Result
	Findings, Undecided []Finding
}

// A suspicion is a flaw with the question that decides it.
type suspicion struct {
	Finding
	*schedule.Question
	class     *types.Class       // of which an instance is sought
	sought    core.Expr          // the term that says so, or that an invariant is undefined
	unguarded *schedule.Question // the same among snapshots that meet the other invariants
	bounds    *scope.Scope       // in which the question was last asked
	pursuit   *growth.Search     // nil until it has had no witness there
	proving   work.Amount        // the work that a proof has had
	refitted  bool               // it has been asked in a scope of its own, if it needs one
}

// A linter is one run of Lint.
type linter struct {
	ctx        context.Context
	problem    query.Problem      // has terms and no constraints
	invariants []*core.Constraint // the first terms
	suspicions []*suspicion
	anything   *suspicion // that no snapshot is valid
}

// Lint looks for flaws in the model of a query that has only invariants.
func Lint(ctx context.Context, q query.Query) (*Report, error) {
	return query.Run(&q.Settings, func() (*Report, error) {
		l := &linter{ctx: ctx, problem: q.Resolve(), invariants: q.Invariants}
		l.problem.Invariants = nil
		questions := l.suspect()
		shared, err := schedule.Batch(ctx, l.problem, questions, l.prove)
		if err != nil {
			return nil, err
		}
		for _, question := range questions {
			shared.Bounded = append(shared.Bounded, question.Result.Bounded...)
		}
		shared.Stop = query.Stop{}
		report := &Report{Result: *find.Describe(l.problem, shared)}
		if err := l.conclude(report); err != nil {
			return nil, err
		}
		report.Stats.Encode, report.Stats.Solve = q.Times()
		return report, nil
	})
}

// suspect makes the terms and the suspicions, and returns all questions.
func (l *linter) suspect() []*schedule.Question {
	l.problem.Terms = core.Closed(l.invariants)
	var all, rules []int // the rules are those that declarations and the scope imply
	for i, invariant := range l.invariants {
		all = append(all, i)
		if invariant.Implied != "" || invariant.Class == nil {
			rules = append(rules, i)
		}
	}
	var questions []*schedule.Question
	add := func(sus *suspicion, holds []int) *suspicion {
		sus.Question, sus.bounds = &schedule.Question{Holds: holds, Term: -1}, l.problem.Bounds
		if sus.sought != nil {
			sus.Term, sus.Wanted, l.problem.Terms = len(l.problem.Terms), true, append(l.problem.Terms, sus.sought)
		}
		questions, l.suspicions = append(questions, sus.Question), append(l.suspicions, sus)
		return sus
	}
	var classes []*suspicion
	var instances []core.Expr
	for _, class := range l.problem.Model.Classes {
		// A class for which the scope leaves no room has been switched off.
		if !class.Hidden && (len(class.Concrete) == 0 || !class.Abstract && l.problem.Bounds.Counts[class].Upper > 0) {
			instances = append(instances, core.InstanceOf(class))
			classes = append(classes, &suspicion{Finding: Finding{Flaw: DeadClass, Subject: class.Name, Pos: class.Pos}, class: class, sought: core.InstanceOf(class)})
		}
	}
	whole := &suspicion{Finding: Finding{Flaw: Inconsistent, Subject: cmp.Or(l.problem.Model.Decl.Name, "the model")}}
	l.anything = add(&suspicion{Finding: whole.Finding}, all)
	if l.problem.Bounds.Most(l.problem.Model.Classes) > 0 {
		whole.sought = core.AnyOf(instances...)
	}
	for _, sus := range append([]*suspicion{whole}, classes...) {
		add(sus, all)
	}
	for i, invariant := range l.invariants {
		if slices.Contains(rules, i) {
			continue
		}
		others := slices.Delete(slices.Clone(all), i, i+1)
		finding := Finding{Flaw: RedundantInvariant, Subject: invariant.String(), Pos: invariant.Pos, Invariant: invariant}
		add(&suspicion{Finding: finding}, others).Term = i
		finding.Flaw = InvalidInvariant
		undefined := *invariant
		undefined.Existential, undefined.Body = true, core.Apply(library.IsUndefined, invariant.Body)
		sus := add(&suspicion{Finding: finding, sought: undefined.Closed()}, rules)
		sus.unguarded = &schedule.Question{Holds: others, Term: sus.Term, Wanted: true, After: sus.Question}
		questions = append(questions, sus.unguarded)
	}
	return questions
}
