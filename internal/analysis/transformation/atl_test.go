package transformation_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/weaken"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func analyseFile(t *testing.T, path string) (*core.Model, *scope.Spec, *transformation.Analysis) {
	t.Helper()
	files := transformation.Files{Modules: []string{path}, Metamodels: map[string][]string{"Goods": {"testdata/goods.ecore"}}}
	for _, name := range []string{"Tree", "Staff", "Report", "Graph", "Boxes"} {
		files.Metamodels[name] = []string{"testdata/" + strings.ToLower(name) + ".yaml"}
	}
	loaded, err := transformation.Load(files, format.Loader{})
	if err != nil {
		t.Fatal(err)
	}
	analysis, err := transformation.Analyse(loaded, transformation.Assertions{})
	if err != nil {
		t.Fatal(err)
	}
	spec, err := scope.Declared(loaded.Source)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Source, spec, analysis
}

// TestMarkedProblems requires the confirmed problems to be those that comments mark, and all others to be discarded.
func TestMarkedProblems(t *testing.T) {
	text, err := os.ReadFile("testdata/features.atl")
	if err != nil {
		t.Fatal(err)
	}
	var want, got []string
	for i, line := range strings.Split(string(text), "\n") {
		if marks := regexp.MustCompile(`\S.* -- ([a-z -]+)\r?$`).FindStringSubmatch(line); marks != nil {
			for _, kind := range strings.Fields(marks[1]) {
				want = append(want, fmt.Sprint(i+1, " ", kind))
			}
		}
	}
	m, spec, analysis := analyseFile(t, "testdata/features.atl")
	outcomes := confirm.Batch{Jobs: 2, Timeout: time.Minute}.Run(t.Context(), len(analysis.Problems), func(i int) (confirm.Question, error) {
		return analysis.Question(query.Query{Model: m, Scope: spec}, analysis.Problems[i]), nil
	})
	for i, p := range analysis.Problems {
		line, _ := p.Pos.LineColumn()
		shown := confirm.Confirmed
		if p.Kind == defect.DeadRule { // A witness revives it.
			shown = confirm.Discarded
		}
		if p.Static || outcomes[i].Status == shown {
			got = append(got, fmt.Sprint(line, " ", p.Kind))
		} else if outcomes[i].Status != confirm.Discarded && outcomes[i].Status != confirm.Confirmed {
			t.Errorf("%s: %s is %s: %v", p.Pos, p.Kind, outcomes[i].Status, outcomes[i].Err)
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("confirmed\n%q, want\n%q", got, want)
	}
}

// TestConditionsOnRandomInputs requires the printed form of a path condition to have its value, and each looser one to follow from it.
func TestConditionsOnRandomInputs(t *testing.T) {
	loosened := 0
	for _, name := range []string{"features", "faulty", "sound"} {
		m, spec, analysis := analyseFile(t, "testdata/"+name+".atl")
		random, sc := rand.New(rand.NewPCG(1, 2)), spec.Resolve(m, nil)
		var inputs []*eval.Evaluator
		for range 150 {
			if input := generate.Snapshot(random, sc); input != nil {
				inputs = append(inputs, eval.New(t.Context(), input))
			}
		}
		for _, p := range analysis.Problems {
			condition := analysis.Condition(p)
			looser, text := weaken.Conditions(condition), printer.Whole(condition, m)
			reread, err := check.NewReader(m, nil).Condition(source.Inline("condition", text))
			if err != nil {
				t.Fatalf("%s: %v", p.Pos, err)
			}
			for _, input := range inputs {
				result := input.Eval(condition, nil)
				if again := input.Eval(reread, nil); again != result {
					t.Fatalf("%s: the condition is %s, but %s as printed:\n%s", p.Pos, result, again, text)
				}
				for _, cases := range looser {
					if result != value.True {
						break
					}
					loosened++
					if !slices.ContainsFunc(cases, func(e core.Expr) bool { return input.Eval(e, nil) == value.True }) {
						t.Fatalf("%s: the condition is true, but a looser one is not:\n%s", p.Pos, text)
					}
				}
			}
		}
	}
	if loosened < 100 {
		t.Errorf("only %d inputs met a condition that can be loosened", loosened)
	}
}
