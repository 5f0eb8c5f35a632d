package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An outline is a solution in which nothing looks inside strings; see sym.Precision.AbstractStrings.
// Its circuit is small however long they are. Without an outline there is no witness,
// and with one there mostly is a witness of no more objects, whose strings are cheap to spell.

// hasLongStrings reports whether characters are likely to make up most of a circuit.
func (s *searcher) hasLongStrings(sc *scope.Scope) bool {
	return sc.HasLength(shortLengths[1]+longString) || s.Tuning.Eager
}

// outlined is climb, but starts from an outline where strings are long.
func (s *searcher) outlined(sc *scope.Scope, budget int64) (outcome, error) {
	if !s.hasLongStrings(sc) || s.Goal != nil {
		return s.climb(sc, budget)
	}
	out, err := s.outline(sc)
	if err != nil || out.verdict == None {
		return out, err
	}
	if out.verdict == Found {
		if out, err = s.spellOut(sc, out.witness); err != nil || out.verdict == Found {
			return out, err
		} else if out.verdict == None { // the strings are in the way, and likely to be so in every stage
			if out, err = s.attempt(s.ctx, sc, s.newLayout(), proofLimits); err != nil || out.verdict != Unknown {
				return out, err
			}
		}
	}
	return s.climb(sc, budget)
}

// spellOut looks for a witness that has no more objects than an outline, with ever longer strings.
func (s *searcher) spellOut(sc *scope.Scope, outline *value.Snapshot) (out outcome, err error) {
	layout, tried := s.newLayout(), -1
	for _, length := range []int{shortLengths[1], shortLengths[2], 3 * shortLengths[2] / 2, 0} {
		if stage := around(sc, outline, length); stage.StringLength().Upper > tried {
			tried = stage.StringLength().Upper
			if out, err = s.attempt(s.ctx, stage, layout, outlineLimits); err != nil || out.verdict != None {
				break
			}
		}
	}
	return out, err
}

// around returns the stage that has the objects of an outline, and strings up to some length.
func around(sc *scope.Scope, outline *value.Snapshot, length int) *scope.Scope {
	counts := map[*types.Class]int{}
	for _, o := range outline.Objects {
		counts[o.Class]++
	}
	return sc.Narrow(scope.Part{Magnitude: smallMagnitude, Characters: length}).Within(counts)
}

// The limits on an outline and on spelling it out, and on a first try of the whole scope where that has failed.
var (
	outlineLimits = limits{budget: 4 * stageBudget, perVariable: effortPerVariable, size: 2 * surveySize}
	proofLimits   = limits{budget: 16 * stageBudget, perVariable: effortPerVariable, size: 4 * surveySize}
)

// fromOutline tries to settle a question by an outline.
func (v *survey) fromOutline(sc *scope.Scope, q *question) error {
	with := func(terms []int) *searcher { return v.with(v.queryOf(q, terms), plan{rough: true}) }
	out, err := with(q.needed).outline(sc)
	if err == nil && out.verdict == Found && len(q.needed) < len(q.holds) {
		if out, err = with(q.holds).outline(sc); out.verdict == None {
			q.needed = slices.Clone(q.holds)
		}
	}
	if out.verdict == None {
		q.outcome = out
	}
	if err != nil || out.verdict != Found {
		return err
	}
	outline := out.witness
	if out, err = with(q.holds).spellOut(sc, outline); out.verdict == Found {
		q.outcome = out
		v.share(out, v.evaluate(out.witness, v.terms))
	} else if err == nil && out.verdict == None && q.after == nil {
		// What keeps the outline from being spelled out is likely to be all that a proof needs.
		stage := around(sc, outline, shortLengths[2])
		q.needed = needed(nil, q.holds, func(terms []int) bool {
			if err == nil {
				out, err = with(terms).attempt(v.ctx, stage, v.newLayout(), outlineLimits)
			}
			return out.verdict == None
		})
		if err == nil {
			if out, err = with(q.needed).attempt(v.ctx, sc, v.newLayout(), proofLimits); out.verdict == None {
				q.outcome = out
			}
		}
	}
	return err
}

// outline returns None, or Found with an outline of few objects in place of a witness, or Unknown.
func (s *searcher) outline(sc *scope.Scope) (outcome, error) {
	layout := s.newLayout()
	layout.AbstractStrings = true
	ask := func(a *attempt, certain circuit.Lit) (outcome, error) {
		if !layout.AbstractStrings {
			return unknown("size", "characters are needed"), nil
		}
		a.restart()
		absences := a.encoder.State.Absences()
		result, err := a.sparsely(absences)
		switch result {
		case solver.Unsatisfiable:
			return outcome{verdict: None}, err
		case solver.Undecided:
			return unknown("time", "the search took too long"), err
		}
		holds := a.solution()
		if !holds(certain) {
			if result, err = a.sparsely(absences, certain); result == solver.Satisfiable {
				holds = a.solution()
			} else if a.encoder.Exprs.DepthLacking() > 0 && a.depth < stageDepth && a.Depth == 0 {
				return outcome{}, err
			}
		}
		return outcome{verdict: Found, witness: a.encoder.State.Decode(holds)}, err
	}
	return s.with(s.Query, plan{ask: ask}).attempt(s.ctx, sc, layout, outlineLimits)
}
