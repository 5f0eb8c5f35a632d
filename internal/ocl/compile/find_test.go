package compile_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// verdictOf searches for a snapshot with as many objects of each class as like has, on which condition is true.
func verdictOf(t *testing.T, m *core.Model, like *value.Snapshot, condition string) query.Verdict {
	t.Helper()
	spec := scope.NewSpec()
	spec.Default = &types.Range{}
	for _, o := range like.Objects {
		n := spec.Classes[o.Class].Upper + 1
		spec.Classes[o.Class] = types.Range{Lower: n, Upper: n}
	}
	for _, class := range m.Classes {
		if _, counted := spec.Classes[class]; !counted && !class.Abstract {
			spec.Classes[class] = types.Range{}
		}
	}
	body := must(check.NewReader(m, nil).Condition(source.Inline("condition", condition)))(t)
	result, err := find.Find(t.Context(), find.Query{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants, Conditions: []*core.Constraint{{Body: body}}}})
	if err != nil {
		t.Fatalf("%s: %v", condition, err)
	}
	return result.Verdict
}

// describe says that there are objects like those of s, from which each role leads where it does in s.
func describe(t *testing.T, m *core.Model, s *value.Snapshot) string {
	t.Helper()
	var quantifiers string
	facts := []string{"true"}
	for i, o := range s.Objects {
		if o.Class.Ends != nil {
			continue
		}
		quantifiers += fmt.Sprintf("%s.allInstances()->exists(%s | ", o.Class, o)
		facts = append(facts, fmt.Sprintf("%s.oclIsTypeOf(%s)", o, o.Class))
		for _, earlier := range s.Objects[:i] {
			if earlier.Class == o.Class {
				facts = append(facts, fmt.Sprintf("%s <> %s", o, earlier))
			}
		}
		for _, route := range m.Routes {
			if f := route.Feature; o.Class.Is(f.Owner) && f.Target().Ends == nil {
				text := o.Name + "." + f.Role
				if f.From != "" {
					text += "[" + f.From + "]"
				}
				e := must(check.NewReader(m, s).Expression(source.Inline("navigation", text+"->asBag()")))(t)
				facts = append(facts, fmt.Sprintf("%s->asBag() = %s", text, eval.New(t.Context(), s).Eval(e, nil)))
			}
		}
	}
	return quantifiers + strings.Join(facts, " and ") + strings.Repeat(")", strings.Count(quantifiers, "|"))
}

// A search re-checks its witness, so an invalid snapshot tests that the encoding
// allows no more than the evaluator, and a valid one that it allows no less.
func TestFindAgreesWithTheEvaluator(t *testing.T) {
	random, verdicts := rand.New(rand.NewPCG(5, 6)), map[query.Verdict]int{}
	for range 200 {
		text := randomAssociations(random)
		m, err := load(t, text)
		if err != nil {
			continue
		}
		for range 3 {
			s := randomLinks(random, m)
			valid := len(eval.New(t.Context(), s).Validate(m.Invariants)) == 0
			verdict := verdictOf(t, m, s, describe(t, m, s))
			verdicts[verdict]++
			if verdict == query.Unknown || valid && verdict != query.Found {
				t.Fatalf("%s\nnothing found for %s", text, describe(t, m, s))
			}
		}
	}
	if verdicts[query.Found] < 20 || verdicts[query.None] < 20 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}
