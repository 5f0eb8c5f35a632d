package transformation_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
)

// TestVerdictsFollowJava decides an abort, and a rule, behind guards that Java's numbers and strings bear on.
func TestVerdictsFollowJava(t *testing.T) {
	const module = `module m; create OUT : Goods from IN : Goods;
		helper context Goods!Item def : taxed() : Real = self.price * 1.2;
		rule R { from i : Goods!Item (%s) to o : Goods!Item (title <- i.title, n <- i.next.n) }`
	guards := map[confirm.Status][]string{
		confirm.Confirmed: {
			"i.n = 1 and i.n / 10 * 3 <> 0.3",
			"i.price = 0.1 and i.price + 0.2 > 0.3",
			"i.taxed() > 100 and i.taxed() < 101",
			"i.price = 0.1 and i.price = 0.10000000000000001",
			"i.n = 49 and (1 / i.n * i.n).floor() = 0",
			"Sequence{0.1, 0.2}->sum() > 0.3",
			"'0.1000000000000000001'.toReal() = 0.1",
			"i.weight = 16777216 and i.weight = 16777217",
			"i.weight = 0.1 and 0.1 < i.weight",
			"i.title = 'ß' and i.title.toUpper() = 'SS'",
			"i.title = 'ΑΣ' and i.title.toLower() = 'ας'",
			"'İ'.equalsIgnoreCase('i')",
			"'😀'.size() = 2",
			"i.title.matches('.') and i.title.size() = 2",
			"i.title = '😀a' and i.title.indexOf('a') = 2",
			"i.title = '😀' and i.title.toSequence()->size() = 2",
			"i.title = '😀' and i.title < 'ﬁ'",
		},
		confirm.Discarded: {
			"i.n / 2 > i.n and i.n > 0",
			"i.taxed() > 100 and i.price < 10",
			"i.taxed() > 100 and i.taxed() <= 100",
			"i.price > 0 and i.price * 1.2 < 0",
			"i.price = 0.5 and i.price + 0.25 <> 0.75",
			"i.weight > 0.1 and i.weight <= 0.1",
			"i.title.toUpper() = 'ABC' and i.title.size() <> 3",
			"i.title.toUpper().size() < i.title.size()",
			"i.title.matches('[a-z]') and i.title.size() = 2",
			"'😀'.size() = 1",
		},
		confirm.Unknown: {
			"0.1 + 0.2 = 0.3",
			"i.title.toUpper().size() > i.title.size()",
		},
	}
	path := filepath.Join(t.TempDir(), "m.atl")
	for want, list := range guards {
		for _, guard := range list {
			if err := os.WriteFile(path, fmt.Appendf(nil, module, guard), 0o600); err != nil {
				t.Fatal(err)
			}
			m, spec, analysis := analyseFile(t, path)
			last := len(analysis.Problems) - 1
			for _, p := range []*atl.Problem{analysis.Problems[last], seq.Find(analysis.Problems, func(p *atl.Problem) bool { return p.Kind == defect.DeadRule })} {
				out, err := confirm.Decide(t.Context(), analysis.Question(query.Query{Model: m, Scope: spec}, p))
				if err != nil || out.Status != want {
					t.Errorf("behind %s, the question on %s is %s, want %s: %v", guard, p.Kind, out.Status, want, err)
				}
			}
		}
	}
}
