package analysis_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// lintStrings returns the findings for a class with two strings and some invariants.
func lintStrings(t *testing.T, entries []string, tuning query.Tuning, invariants ...string) map[string]bool {
	t.Helper()
	text := "classes:\n  A:\n    attributes: {s: String, t: 'String[0..1]'}\n    references: {r: 'A[0..1]'}\n    invariants:\n"
	for i, invariant := range invariants {
		text += fmt.Sprintf("      i%d: %q\n", i, invariant)
	}
	succeed := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
	}
	model, err := generate.Load(text, types.OCL)
	succeed(err)
	spec, err := scope.Declared(model)
	succeed(err)
	for _, entry := range entries {
		succeed(spec.SetText(model, entry))
	}
	report, err := lint.Lint(t.Context(), query.Query{Model: model, Scope: spec, Invariants: model.Invariants, Settings: query.Settings{Jobs: 1, Tuning: tuning}})
	succeed(err)
	if len(report.Undecided) > 0 {
		t.Errorf("lint leaves %v\n%s", report.Undecided, text)
	}
	found := map[string]bool{}
	for _, f := range report.Findings {
		found[string(f.Flaw)+" "+f.Subject] = true
	}
	return found
}

func TestStringAbstractionChangesNoFinding(t *testing.T) {
	for seed := *tinySeed; seed < *tinySeed+uint64(*tinyModels); seed++ {
		r := rand.New(rand.NewPCG(seed, 7))
		var word func(depth int) string
		word = func(depth int) string {
			if depth == 0 {
				return generate.Pick(r, "s", "s", "t", "r.s", "'a'", "'ab'", "''")
			}
			x, y := word(depth-1), word(0)
			return generate.Pick(r, y, "("+x+" + "+y+")", x+".toUpper()", x+".at(2)", x+".substring(1, "+y+".size())",
				"(if r = null then "+x+" else "+y+" endif)", x+".size().toString()")
		}
		claim := func() string {
			x, y := word(r.IntN(3)), word(r.IntN(2))
			return generate.Pick(r, "", "not ") + "(" + generate.Pick(r, x+" = "+y, x+" = "+y, x+" < "+y, x+".matches('a+b?')", x+".indexOf("+y+") > 1",
				fmt.Sprintf("%s.size() > %d", x, r.IntN(7)), "A.allInstances()->isUnique("+x+")") + ")"
		}
		entries, invariants := []string{"A=0..2", "String.length=0..2"}, []string{claim(), claim() + " or " + claim()}
		want := lintStrings(t, entries, query.Tuning{Off: strategy.Optional}, invariants...)
		if got := lintStrings(t, entries, query.Tuning{NoBatch: true, Eager: true}, invariants...); !maps.Equal(got, want) {
			t.Errorf("seed %d: with string abstraction lint finds %v, want %v\n%q", seed, got, want, invariants)
		}
	}
}

func TestLintOnLongStrings(t *testing.T) {
	got := lintStrings(t, []string{"A=0..6", "String.length=0..200"}, query.Tuning{},
		"A.allInstances()->isUnique(s.toUpper() + '/')",
		"A.allInstances()->isUnique(s)",
		"r = null or r.s = 'http://example.org/a/rather/long/scheme#'",
		"s.substring(s.size(), s.size()) = '#'")
	want := map[string]bool{"redundant-invariant A::i1": true, "invalid-invariant A::i3": true}
	if !maps.Equal(got, want) {
		t.Errorf("lint finds %v, want %v", got, want)
	}
}
