package draw_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func newSource(t *testing.T, plain bool) (*draw.Source, *types.Class) {
	t.Helper()
	m, err := generate.Load("classes: {A: {attributes: {n: Integer}}}", types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	return draw.New(draft.New(t.Context(), scope.NewSpec().Resolve(m, nil)), rand.New(rand.NewPCG(1, 1)), plain), m.Class("A")
}

func TestMembersMatchAndVary(t *testing.T) {
	patterns := []string{
		`[a-z]+(\.[a-z]+)*`, `[A-Z][a-z]{2,5} [0-9]{4}`, `(?i)id_\d+`, `\w+@\w+\.(com|org)`, `^[^a-zA-Z0-9]{3}$`, `[α-ω]+`, `.*x.*`, `(a|b)*c{2,}[ab]{6}`,
	}
	for _, plain := range []bool{false, true} {
		source, _ := newSource(t, plain)
		for _, pattern := range patterns {
			whole, seen := regexp.MustCompile(`^(?:`+pattern+`)$`), map[value.String]bool{}
			for range 100 {
				member := source.Member(pattern)
				seen[member] = true
				if !whole.MatchString(string(member)) {
					t.Fatalf("%s does not match %s", member, pattern)
				}
			}
			if !plain && len(seen) < 50 {
				t.Errorf("%s has only %d different members in 100", pattern, len(seen))
			}
		}
	}
}

func TestNumbersOfAnOpenRangeHaveAllSizesAndBothSigns(t *testing.T) {
	source, class := newSource(t, false)
	seen := map[int]bool{}
	for range 3000 {
		n := source.Value(class, class.Features[0], interval.Interval{}).(value.Number)
		seen[n.Sign()*len(n.Mul(value.Int(n.Sign())).String())] = true
	}
	for digits := -10; digits <= 10; digits++ {
		if !seen[digits] && (digits >= -4 || digits == -10) {
			t.Errorf("no number has %d digits, with the sign of that", digits)
		}
	}
}
