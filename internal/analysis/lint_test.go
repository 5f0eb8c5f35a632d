package analysis_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// invariant returns a random invariant without recursion.
func (m *tiny) invariant(name string) *core.Constraint {
	class := generate.Pick(m.Rand, m.model.Classes...)
	m.Vars = []*core.Var{{Name: "x", Type: class}}
	for {
		loop := core.Bare(m.constraints(class.Name + ".allInstances()->forAll(x | " + m.Of(types.Boolean, 1+m.Rand.IntN(2)) + ")")[0].Body).(*core.Loop)
		if len(core.Reachable([]core.Expr{loop})) == 0 {
			return &core.Constraint{Name: name, Class: class, Self: loop.Vars[0], Body: loop.Body}
		}
	}
}

func TestLintEqualsBruteForce(t *testing.T) {
	kinds := map[lint.Flaw]int{}
	eachListed(t, 5, func(m *tiny) {
		if len(m.spec.Links) > 0 {
			return
		}
		q := m.query()
		q.Invariants = []*core.Constraint{m.invariant("i"), m.invariant("j"), m.invariant("k")}
		alive, independent, want := map[*types.Class]bool{}, map[*core.Constraint]bool{}, map[string]bool{}
		valid := 0
		for _, s := range m.wellFormed {
			ev := eval.New(m.Context(), s)
			broken := slices.DeleteFunc(slices.Clone(q.Invariants), func(c *core.Constraint) bool { return ev.Eval(c.Closed(), nil) == value.True })
			if len(broken) == 1 {
				independent[broken[0]] = true
			} else if len(broken) == 0 {
				valid++
			}
			for _, o := range s.Objects {
				alive[o.Class] = alive[o.Class] || len(broken) == 0
				for _, c := range q.Invariants {
					if o.Class.Is(c.Class) {
						if v := ev.Eval(c.Body, (*eval.Env)(nil).With(c.Self, o)); v == value.Null || v == value.Invalid {
							want["invalid-invariant "+c.String()] = true
						}
					}
				}
			}
		}
		for _, class := range m.model.Classes {
			if !class.Abstract && !alive[class] {
				want["dead-class "+class.Name] = true
			}
		}
		for _, c := range q.Invariants {
			if !independent[c] && slices.ContainsFunc(c.Class.Concrete, func(class *types.Class) bool { return alive[class] }) {
				want["redundant-invariant "+c.String()] = true
			}
		}
		if valid == 0 {
			clear(want)
		}
		if !slices.Contains(slices.Collect(maps.Values(alive)), true) {
			want["inconsistent the model"] = true
		}
		for _, q.Tuning = range []query.Tuning{{}, {NoBatch: true}, {NoBatch: true, Eager: true}} {
			report, err := lint.Lint(m.Context(), q.Query)
			m.succeed(err)
			got := map[string]bool{}
			for _, f := range report.Findings {
				got[string(f.Flaw)+" "+f.Subject] = true
				kinds[f.Flaw]++
			}
			if len(report.Undecided) > 0 || !maps.Equal(got, want) {
				m.fail("lint finds %v and leaves %v, want %v; %+v", got, report.Undecided, want, q.Tuning)
			}
		}
	})
	if len(kinds) < 4 {
		t.Errorf("the models have only the flaws %v", kinds)
	}
}

// TestCoresAreMinimal compares with every snapshot of the model without its multiplicities.
func TestCoresAreMinimal(t *testing.T) {
	withMultiplicity := 0
	eachListed(t, 6, func(m *tiny) {
		m.spec.Links, m.spec.Loose = nil, map[*types.Feature]bool{}
		for _, class := range m.model.Classes {
			for _, f := range class.Own {
				m.spec.Loose[f] = true
			}
		}
		loose, complete := generate.Every(m.spec.Resolve(m.model, nil), 3000)
		m.spec.Loose = nil
		if !complete {
			return
		}
		q := m.query("OclAny.allInstances()->notEmpty()")
		for _, class := range m.model.Classes {
			for _, f := range class.Own {
				if n := slices.IndexFunc([]int{0, 1}, func(n int) bool { return !f.Mult.Allows(n) }); n >= 0 && m.Rand.IntN(3) > 0 {
					q = m.query(fmt.Sprintf("%s.allInstances()->exists(x | x.%s->size() = %d)", class, f.Name, n))
				}
			}
		}
		q.Explain, q.Invariants = true, nil
		var x *explain.Explanation
		proved := false
		for x == nil && len(q.Invariants) < 8 {
			result, err := find.Find(m.Context(), q)
			m.succeed(err)
			if result.Verdict == query.None {
				x, proved = result.Explanation, result.Proved
			} else {
				q.Invariants = append(q.Invariants, m.invariant(string(rune('i'+len(q.Invariants)))))
			}
		}
		if x == nil {
			return
		}
		needed := map[string]bool{}
		for _, s := range loose {
			broken := map[string]bool{}
			for _, v := range eval.New(m.Context(), s).Validate(slices.Concat(q.Invariants, q.Conditions)) {
				if slices.ContainsFunc(x.Core, func(c explain.Cause) bool { return c.Name == v.Constraint }) {
					broken[v.Constraint] = true
				}
			}
			if len(broken) == 0 {
				m.fail("the core %v allows %s", x.Core, leastSpelling(s, nothingKept))
			} else if len(broken) == 1 {
				maps.Copy(needed, broken)
			}
		}
		// Only a proof may add causes that the scope does not need, and just then the core does not claim to be minimal.
		if x.Minimal != (len(needed) == len(x.Core)) || !x.Minimal && !proved {
			m.fail("of the core %v, only %v are needed", x.Core, needed)
		}
		if slices.ContainsFunc(x.Core, func(c explain.Cause) bool { return c.Kind == explain.Multiplicity }) {
			withMultiplicity++
		}
	})
	if withMultiplicity == 0 {
		t.Error("no core has a multiplicity")
	}
}
