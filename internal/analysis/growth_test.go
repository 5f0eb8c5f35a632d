package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// eachQuantified calls test with queries about random models that are mostly made of quantifiers, whose cones are narrow.
func eachQuantified(t *testing.T, queries int, test func(m *tiny, q query.Query, text string)) {
	for seed := *tinySeed; seed < *tinySeed+uint64(*tinyModels); seed++ {
		r := rand.New(rand.NewPCG(seed, 16))
		m := newTiny(t, seed, r, 2+r.IntN(3), 2)
		m.Grammar = generate.NewGrammar(m.model, generate.Plain(m.model))
		for range queries {
			conditions, refuted := []string{m.quantified(3, nil)}, []string(nil)
			for range r.IntN(3) {
				conditions = append(conditions, m.quantified(2, nil))
			}
			if r.IntN(3) == 0 {
				refuted = []string{m.quantified(3, nil)}
			}
			q := query.Query{Model: m.model, Scope: m.spec, Invariants: m.model.Invariants, Conditions: m.constraints(conditions...), Refuted: m.constraints(refuted...)}
			test(m, q, fmt.Sprintf("-seed %d, %s\n%s\nconditions: %q\nrefuted: %q", seed, m.model.Decl.Dialect, m.yaml, conditions, refuted))
		}
	}
}

// quantified returns a Boolean expression in some variables for objects.
func (m *tiny) quantified(depth int, vars []*core.Var) string {
	r := m.Rand
	class := generate.Pick(r, m.model.Classes...)
	source := class.Name + ".allInstances()"
	var atoms []string
	for _, v := range vars {
		for _, f := range v.Type.(*types.Class).Features {
			read := v.Name + "." + f.Name
			if f.Target() != nil && f.Mult.Many() && r.IntN(2) == 0 {
				class, source = f.Target(), read
			}
			if f.Target() != nil && !f.Mult.Many() {
				atoms = append(atoms, read+" <> "+generate.Pick(r, vars...).Name, read+".oclIsUndefined()")
			} else if f.Type() == types.Integer {
				atoms = append(atoms, read+generate.Pick(r, " > 1", " < 0", " = 1", " > 2"))
			}
		}
		atoms = append(atoms, v.Name+" <> "+generate.Pick(r, vars...).Name)
	}
	x := &core.Var{Name: fmt.Sprint("x", len(vars)), Type: class}
	inner := append(slices.Clip(vars), x)
	switch kind := r.IntN(12); {
	case len(vars) > 0 && depth == 0 && kind < 3:
		m.Vars = vars
		return "(" + m.Of(types.Boolean, 1+r.IntN(2)) + ")"
	case len(vars) > 0 && depth == 0 && kind < 5:
		return source + "->" + generate.Pick(r, "includes", "excludes") + "(" + generate.Pick(r, vars...).Name + ")"
	case len(vars) > 0 && depth == 0 && kind < 10:
		return "(" + generate.Pick(r, atoms...) + ")"
	case depth == 0:
		return source + "->" + generate.Pick(r, "isEmpty()", "notEmpty()", "notEmpty()")
	case kind < 1:
		return "(not " + m.quantified(depth, vars) + ")"
	case kind < 4:
		return "(" + m.quantified(depth-1, vars) + generate.Pick(r, " and ", " and ", " or ", " implies ", " xor ") + m.quantified(depth-1, vars) + ")"
	case kind < 5:
		m.Vars = inner
		return source + "->isUnique(" + x.Name + " | " + m.Of(generate.Pick[types.Type](r, types.Integer, types.Boolean), 1) + ")"
	}
	return source + "->" + generate.Pick(r, "forAll", "exists", "exists") + "(" + x.Name + " | " + m.quantified(depth-1, inner) + ")"
}

// withEntries returns the query with some more entries in its scope.
func (m *tiny) withEntries(q query.Query, entries []scope.Entry) query.Query {
	q.Scope = q.Scope.Clone()
	for _, entry := range entries {
		m.succeed(q.Scope.SetText(m.model, scope.Text([]scope.Entry{entry})))
	}
	return q
}

// bounded searches one scope, with no proof and no growth.
func (m *tiny) bounded(p query.Problem) query.Result {
	result, err := schedule.Solve(m.Context(), p, 4*work.Step, nil)
	m.succeed(err)
	return result
}

// A witness in a scope that is wider in every key has to give one in the scope that is wider only in those of the cone.
func TestKeysOutsideRestsOnChangeNoVerdict(t *testing.T) {
	nones, hidden, dropped := 0, 0, 0
	eachQuantified(t, 6, func(m *tiny, q query.Query, text string) {
		first := q.Resolve()
		none := m.bounded(first)
		if none.Verdict != query.None {
			return
		}
		search, err := growth.Pursue(m.Context(), first, none, growth.Effort{})
		m.succeed(err)
		var all, named []scope.Entry
		for _, entry := range first.Bounds.Entries(true) {
			switch {
			case entry.Class || strings.HasSuffix(entry.Key, ".size"):
				entry.Values = "0..4"
			case entry.Key == "total":
				entry.Values = "0..12"
			case entry.Key == "Integer":
				entry.Values = "-3..4"
			default:
				continue
			}
			all = append(all, entry)
			if slices.Contains(search.Result.RestsOn, entry.Key) {
				named = append(named, entry)
			}
		}
		nones, dropped = nones+1, dropped+len(all)-len(named)
		if m.bounded(m.withEntries(q, all).Resolve()).Verdict != query.Found {
			return
		}
		hidden++
		if m.bounded(m.withEntries(q, named).Resolve()).Verdict == query.None {
			t.Fatalf("a wider scope has a witness, but not one that is wider only in %v\n%s", search.Result.RestsOn, text)
		}
	})
	t.Logf("%d nones, of which %d hide a witness; %d keys were left out", nones, hidden, dropped)
	if hidden == 0 || dropped == 0 {
		t.Error("the test has had nothing to compare")
	}
}

// No witness may need more objects of a class than the cone says.
func TestATrimmedScopeKeepsAWitness(t *testing.T) {
	trimmed := 0
	eachQuantified(t, 6, func(m *tiny, q query.Query, text string) {
		var entries []scope.Entry
		for _, class := range m.model.Classes {
			entries = append(entries, scope.Entry{Key: class.Name, Values: "0..4"})
		}
		p := m.withEntries(q, append(entries, scope.Entry{Key: "total", Values: "0..12"})).Resolve()
		found := m.bounded(p)
		if found.Verdict != query.Found || found.Unordered { // A cone is only made for a None that holds in every order.
			return
		}
		cone := p.Bounds.Cone(scope.Question{Invariants: q.Invariants, Conditions: q.Conditions, Refuted: q.Refuted})
		if less := cone.Trimmed(p.Bounds, p.Reads()); less.Slots() < p.Bounds.Slots() {
			trimmed++
			if m.bounded(p.In(less)).Verdict == query.None {
				t.Fatalf("no witness is left in %s\n%s", scope.Text(less.Entries(false)), text)
			}
		}
	})
	t.Logf("%d scopes were trimmed", trimmed)
	if trimmed == 0 {
		t.Error("the test has had nothing to compare")
	}
}

// A verdict on defaults has to be that of the scope which comes with it, on any number of cores.
func TestGrownVerdictsAgreeWithExplicitScopes(t *testing.T) {
	grown := map[query.Verdict]int{}
	eachQuantified(t, 2, func(m *tiny, q query.Query, text string) {
		q.Scope = q.Scope.Clone()
		q.Scope.Total, q.Scope.Links = nil, nil
		clear(q.Scope.Classes)
		if m.Rand.IntN(2) == 0 { // No default sees through this.
			count := generate.Pick(m.Rand, m.model.Classes...).Name + ".allInstances()->iterate(x; n : Integer = 0 | if n < 0 then n else 2 * n + 1 endif) > 62"
			q.Conditions, text = slices.Concat(q.Conditions, m.constraints(count)), text+"\nand: "+count
		}
		var result *find.Result
		var answers []string
		for _, jobs := range []int{1, 4} {
			var err error
			q.Jobs = jobs
			result, err = find.Find(m.Context(), find.Query{Query: q, Budget: 2 * work.Step, Effort: &growth.Effort{Growing: work.Step / 2}})
			m.succeed(err)
			answer := fmt.Sprint(result.Verdict, result.Proved, result.RestsOn, result.Scope)
			if result.Witness != nil {
				answer += describe(result.Witness, m.model)
			}
			answers = append(answers, answer)
		}
		if answers[0] != answers[1] {
			t.Fatalf("one core gives %s, and four give %s\n%s", answers[0], answers[1], text)
		}
		if result.Verdict == query.None && result.Proved == (len(result.RestsOn) > 0) {
			t.Fatalf("proved is %t, and the verdict rests on %v\n%s", result.Proved, result.RestsOn, text)
		}
		if !result.Bounds.Grown {
			return
		}
		grown[result.Verdict]++
		if explicit := m.bounded(m.withEntries(q, result.Scope).Resolve()); explicit.Verdict != query.Unknown && explicit.Verdict != result.Verdict {
			t.Fatalf("growth gives %v, and %s gives %v\n%s", result.Verdict, scope.Text(result.Scope), explicit.Verdict, text)
		}
	})
	t.Logf("growth has found %d witnesses and ruled out %d wider scopes", grown[query.Found], grown[query.None])
	if grown[query.Found] == 0 || grown[query.None] == 0 {
		t.Error("the test has had nothing to compare")
	}
}
