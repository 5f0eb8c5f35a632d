package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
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

	Limit, Reason string
	// Explanation comes with all flaws but InvalidInvariant. Its core leaves the subject out.
	Explanation *Explanation
	// OrderDependent says that the flaw may rest on the order in which unordered collections are visited.
	OrderDependent bool
	Empty          bool // the model is Inconsistent, but the empty snapshot has not been ruled out
	// Endless says of a RedundantInvariant whether there is a snapshot that breaks it, and
	// fails the other invariants only because a call never ends there.
	Endless Verdict

	Invariant *core.Constraint // the subject, if it is one
	Witness   *value.Snapshot  // of InvalidInvariant
	Self      *value.Object    // for which the invariant is undefined there
	Guarded   bool             // that cannot be so where the other invariants hold
}

// A Report is what lint has found out. Its Result has the scope and the statistics.
type Report struct {
	Result
	Findings, Undecided []Finding
}

// A suspicion is a flaw with the question that decides it.
type suspicion struct {
	Finding
	*question
	class     *types.Class // of which an instance is sought
	sought    core.Expr    // the term that says so, or that an invariant is undefined
	unguarded *question    // the same among snapshots that meet the other invariants
}

// A linter is one run of Lint. The searcher has no constraints.
type linter struct {
	*searcher
	scope      *scope.Scope
	invariants []*core.Constraint // the first terms
	terms      []core.Expr
	suspicions []*suspicion
	anything   *question // whether any snapshot is valid
}

// Lint looks for flaws in the model of a query that has only invariants.
func Lint(ctx context.Context, q Query) (*Report, error) {
	return guarded(ctx, q, func(s *searcher) (*Report, error) {
		l := &linter{scope: s.resolve(), invariants: q.Invariants}
		q.Invariants = nil
		l.searcher = s.with(q, plan{})
		questions := l.suspect()
		out, err := l.survey(l.scope, l.terms, questions)
		if err != nil {
			return nil, err
		}
		report := &Report{Result: *s.result(l.scope, out)}
		if err := l.reportAll(report); err != nil {
			return nil, err
		}
		report.Stats = s.result(l.scope, out).Stats
		return report, nil
	})
}

// suspect makes the terms and the suspicions, and returns all questions.
func (l *linter) suspect() []*question {
	l.terms = closed(l.invariants)
	var all, rules []int // the rules are those that declarations and the scope imply
	for i, invariant := range l.invariants {
		if all = append(all, i); invariant.Implied != "" || invariant.Class == nil {
			rules = append(rules, i)
		}
	}
	l.anything = &question{holds: all, subject: -1}
	questions := []*question{l.anything}
	add := func(sus *suspicion, holds []int) *suspicion {
		sus.question = &question{holds: holds, subject: -1}
		if sus.sought != nil {
			sus.subject, sus.wanted, l.terms = len(l.terms), true, append(l.terms, sus.sought)
		}
		questions, l.suspicions = append(questions, sus.question), append(l.suspicions, sus)
		return sus
	}
	var classes []*suspicion
	var instances []core.Expr
	for _, class := range l.Model.Classes {
		// A class for which the scope leaves no room has been switched off.
		if !class.Hidden && (len(class.Concrete) == 0 || !class.Abstract && l.scope.Counts[class].Upper > 0) {
			instances = append(instances, instanceOf(class))
			classes = append(classes, &suspicion{Finding: Finding{Flaw: DeadClass, Subject: class.Name, Pos: class.Pos}, class: class, sought: instanceOf(class)})
		}
	}
	whole := &suspicion{Finding: Finding{Flaw: Inconsistent, Subject: cmp.Or(l.Model.Decl.Name, "the model")}}
	if l.scope.Most(l.Model.Classes) > 0 {
		whole.sought = anyOf(instances)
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
		add(&suspicion{Finding: finding}, others).subject = i
		finding.Flaw = InvalidInvariant
		undefined := *invariant
		undefined.Existential, undefined.Body = true, core.Apply(library.IsUndefined, invariant.Body)
		sus := add(&suspicion{Finding: finding, sought: undefined.Closed()}, rules)
		sus.unguarded = &question{holds: others, subject: sus.subject, wanted: true, after: sus.question}
		questions = append(questions, sus.unguarded)
	}
	return questions
}

// reportAll adds what has become of each suspicion. A redundancy that is hard to confirm comes last, so that it takes no time from the others.
func (l *linter) reportAll(r *Report) error {
	var hard []*suspicion
	for _, sus := range l.suspicions {
		sus.Scope, sus.OrderDependent = r.Scope, sus.unordered && sus.verdict == None
		if sus.Flaw == RedundantInvariant && sus.verdict == None && !l.empty(sus.Invariant.Class) {
			if err := l.retryGrown(sus, firstRetry); err != nil {
				return err
			}
			if sus.isOpen() {
				hard = append(hard, sus)
				continue
			}
		}
		// Everything follows from there being no valid snapshot.
		if err := l.report(r, sus); err != nil || l.anything.verdict == None {
			return err
		}
	}
	for _, sus := range hard {
		if err := l.retryGrown(sus, lastRetry); err != nil {
			return err
		}
		if err := l.report(r, sus); err != nil {
			return err
		}
	}
	return nil
}

// report adds what has become of a suspicion.
func (l *linter) report(r *Report, sus *suspicion) (err error) {
	shown := false
	switch {
	case sus.Flaw == Inconsistent && l.anything.verdict == None:
		sus.question, sus.sought = l.anything, nil
		shown, err = true, l.explainLack(sus)
	case sus.Flaw == RedundantInvariant && l.empty(sus.Invariant.Class) && sus.verdict != Found:
	case sus.verdict == Unknown:
		sus.Limit, sus.Reason = sus.limit, sus.reason
		r.Undecided = append(r.Undecided, sus.Finding)
	case sus.Flaw == InvalidInvariant:
		if shown = sus.verdict == Found; shown {
			err = l.showUndefined(sus)
		}
	case sus.verdict == Found:
	case sus.Flaw == RedundantInvariant:
		shown, err = true, l.explainRedundancy(sus)
	default:
		sus.Empty = sus.Flaw == Inconsistent
		shown, err = true, l.explainLack(sus)
	}
	if shown {
		r.Findings = append(r.Findings, sus.Finding)
	}
	return err
}

// empty reports whether a class can have no instance, which makes its invariants follow from anything.
func (l *linter) empty(class *types.Class) bool {
	return !slices.ContainsFunc(l.suspicions, func(sus *suspicion) bool { return sus.class != nil && sus.class.Is(class) && sus.verdict != None })
}

// query returns a searcher with some of the terms as invariants, and with what is sought.
func (l *linter) query(terms []int, sought core.Expr, refuted ...*core.Constraint) *searcher {
	q := l.asking(nil, nil, refuted)
	for _, term := range terms {
		q.Invariants = append(q.Invariants, l.invariants[term])
	}
	if sought != nil {
		q.Conditions = condition(sought)
	}
	return l.with(q, plan{})
}

// explainLack finds the core of a suspicion whose question has no witness.
func (l *linter) explainLack(sus *suspicion, refuted ...*core.Constraint) (err error) {
	sc, budget := l.scope, 4*stageBudget+sus.work
	fixed := causesOf(Refuted, refuted)
	if sus.sought != nil {
		fixed = causesOf(Condition, condition(sus.sought))
	}
	s := l.query(sus.holds, sus.sought, refuted...)
	// The rules of associations have had a part in the counts of their links.
	suspects := l.query(slices.DeleteFunc(slices.Clone(sus.holds), func(term int) bool {
		return !slices.Contains(sus.needed, term) && !l.invariants[term].OfAssociation
	}), nil).demands()
	if sus.Explanation, err = s.conflict(sc, fixed, suspects, budget); err != nil {
		return err
	}
	s.size, s.Jobs = surveySize, 1
	return s.blame(sus.Explanation, sc, slices.Concat(fixed, sus.Explanation.Core), widenings[:1], stageBudget)
}

// showUndefined gives a plain witness, which meets the other invariants if it can.
func (l *linter) showUndefined(sus *suspicion) error {
	q := sus.question
	if sus.Guarded = sus.unguarded.verdict == None; sus.unguarded.verdict == Found {
		q = sus.unguarded
	}
	s := l.query(q.holds, sus.sought)
	s.size = surveySize
	out, err := s.outlined(l.scope, stageBudget)
	sus.Witness = cmp.Or(out.witness, q.witness)
	for _, o := range sus.Witness.Objects {
		self := constant(o, o.Class)
		body := &core.Let{Node: core.Node{T: types.Boolean}, Var: sus.Invariant.Self, Init: self, Body: sus.Invariant.Body}
		if sus.Self == nil && o.Class.Is(sus.Invariant.Class) && l.evaluate(sus.Witness, []core.Expr{core.Apply(library.IsUndefined, body)})[0] == value.True {
			sus.Self = o
		}
	}
	return err
}
