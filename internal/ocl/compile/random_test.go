package compile_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomAssociations returns a model whose associations mix every feature, often without a meaning.
func randomAssociations(random *rand.Rand) string {
	var text strings.Builder
	text.WriteString("model M class A end class B < A end\n")
	ends := pick(random, 2, 2, 2, 3)
	for n := range pick(random, 1, 2, 3) {
		kind := pick(random, "association", "association", "associationclass", "aggregation", "composition")
		fmt.Fprintf(&text, "%s R%d", kind, n)
		if kind == "associationclass" && n > 0 && random.IntN(2) == 0 {
			fmt.Fprintf(&text, " < R%d", n-1)
		}
		text.WriteString(" between\n")
		for i := range ends {
			class := pick(random, "A", "A", "B")
			fmt.Fprintf(&text, "  %s[%s] role r%d_%d", class, pick(random, "*", "*", "0..1", "0..1", "1", "0, 2"), n, i)
			other := fmt.Sprintf("r%d_%d", random.IntN(max(n, 1)), pick(random, i, i, i, 0))
			options := []string{"", "", "", "", " ordered", " union", " qualifier (q : Boolean)", " derived = null", " derived(x : A, y : A) = null"}
			if n > 0 {
				options = append(options, " subsets "+other, " subsets "+other, " redefines "+other, " redefines "+other)
			}
			text.WriteString(pick(random, options...) + "\n")
		}
		text.WriteString("end\n")
	}
	return text.String()
}

func randomLinks(random *rand.Rand, m *core.Model) *value.Snapshot {
	s := &value.Snapshot{}
	a, b1, b2 := s.Add("a", m.Class("A")), s.Add("b1", m.Class("B")), s.Add("b2", m.Class("B"))
	for _, association := range m.Associations {
		for n := random.IntN(3); n > 0 && !association.Derived; n-- {
			var link core.Link
			for _, end := range association.Ends {
				o := pick(random, a, b1, b2)
				if !o.Class.Is(end.Class) {
					o = b1
				}
				link.Objects = append(link.Objects, o)
				for range end.Qualifiers {
					link.Qualifiers = append(link.Qualifiers, pick(random, value.True, value.False))
				}
			}
			association.Insert(s, link)
		}
	}
	s.Finish()
	return s
}

// An error in generated text would show a handle, or speak of types that the user never wrote.
var leak = regexp.MustCompile(`\$\d|implies|syntax error|cannot take|cannot be applied|has no (feature|operation)|unknown name`)

func TestRandomAssociationsAreLoweredOrRefused(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(3, 4)), 0
	for range 400 {
		text := randomAssociations(random)
		m, err := load(t, text)
		reported, _ := errors.AsType[source.Errors](err)
		for _, e := range reported {
			if leak.MatchString(e.Message) {
				t.Fatalf("%s\n%v", text, e)
			}
		}
		if err != nil {
			continue
		}
		accepted++
		lowered, err := compile.Model(printer.DeclareLowered(m, printer.Style{}), nil)
		if err != nil {
			t.Fatalf("%s\nlowered: %v", text, err)
		}
		for range 5 {
			s := randomLinks(random, m)
			got, want := eval.New(t.Context(), rebuild(s, lowered)).Validate(lowered.Invariants), eval.New(t.Context(), s).Validate(m.Invariants)
			if len(got) != len(want) {
				t.Fatalf("%s\nlowered, it has the violations %v, want %v", text, got, want)
			}
			if len(want) == 0 {
				checkSymmetry(t, text, m, s)
			}
		}
	}
	if accepted < 100 {
		t.Errorf("only %d models were accepted", accepted)
	}
}

// checkSymmetry requires that whatever a navigation reaches leads back by the opposite one.
func checkSymmetry(t *testing.T, model string, m *core.Model, s *value.Snapshot) {
	t.Helper()
	for _, a := range m.Associations {
		from, to := a.Ends[0], a.Ends[1]
		start := func(end *core.End) string {
			if len(a.Ends) == 2 {
				return ""
			}
			return "[" + end.Role + "]"
		}
		text := fmt.Sprintf("%s.allInstances->forAll(x | %s.allInstances->forAll(y | x.%s%s->includes(y) = y.%s%s->includes(x)))",
			from.Class, to.Class, to.Role, start(from), from.Role, start(to))
		e := must(check.NewReader(m, s).Condition(source.Inline("text", text)))(t)
		if got := eval.New(t.Context(), s).Eval(e, nil); got != value.True {
			t.Fatalf("%s\n%s is %s", model, text, got)
		}
	}
}
