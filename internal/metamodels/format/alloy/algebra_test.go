package alloy_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/seq"
)

var (
	expressions = flag.Int("expressions", 150, "how many random expressions to compare")
	seed        = flag.Uint64("seed", 1, "of the random expressions")
)

// A relation has a letter for each atom of a tuple. This is a third meaning of the operators, beside the evaluator's and the encoder's.
type relation map[string]bool

const atoms = "ABC"

func (r relation) text(arity int) string {
	tuples := seq.Map(slices.Sorted(maps.Keys(r)), func(tuple string) string { return strings.Join(strings.Split(tuple, ""), "->") })
	return "(" + strings.Join(append(tuples, "none"+strings.Repeat("->none", arity-1)), " + ") + ")"
}

// every returns the tuples of some arity that pass a test.
func every(arity int, test func(tuple string) bool) relation {
	tuples, r := [][]string{nil}, relation{}
	for range arity {
		tuples = seq.Extend(tuples, strings.Split(atoms, ""))
	}
	for _, tuple := range tuples {
		if text := strings.Join(tuple, ""); test(text) {
			r[text] = true
		}
	}
	return r
}

func someAtom(test func(atom string) bool) bool { return len(every(1, test)) > 0 }

// A generator makes expressions over stored relations whose values the facts fix.
type generator struct {
	*rand.Rand
	fields, facts []string
}

func (g *generator) stored(arity int) (string, relation) {
	functional, used := g.IntN(2) == 0, relation{}
	r := every(arity, func(tuple string) bool {
		holds := g.IntN(5) < 2 && (!functional || !used[tuple[:arity-1]])
		used[tuple[:arity-1]] = used[tuple[:arity-1]] || holds
		return holds
	})
	name, multiplicity := fmt.Sprintf("f%d", len(g.fields)), "set"
	if functional {
		multiplicity = "lone"
	}
	g.fields = append(g.fields, name+": "+strings.Repeat("Atom -> ", arity-1)+multiplicity+" Atom")
	g.facts = append(g.facts, "Store."+name+" = "+r.text(arity))
	return "(Store." + name + ")", r
}

func (g *generator) expression(arity, depth int) (string, relation) {
	if depth == 0 {
		return g.stored(arity)
	}
	binary := func(op string, left, right int, has func(r, s relation, tuple string) bool) (string, relation) {
		a, r := g.expression(left, depth-1)
		b, s := g.expression(right, g.IntN(depth))
		return "(" + a + " " + op + " " + b + ")", every(arity, func(tuple string) bool { return has(r, s, tuple) })
	}
	left := max(1, arity-2) + g.IntN(min(arity+1, 4)-max(1, arity-2)+1)
	switch choice := g.IntN(12); {
	case choice == 0:
		return binary("+", arity, arity, func(r, s relation, t string) bool { return r[t] || s[t] })
	case choice == 1:
		return binary("&", arity, arity, func(r, s relation, t string) bool { return r[t] && s[t] })
	case choice == 2:
		return binary("-", arity, arity, func(r, s relation, t string) bool { return r[t] && !s[t] })
	case choice == 3:
		return binary("++", arity, arity, func(r, s relation, t string) bool {
			return s[t] || r[t] && len(every(arity, func(other string) bool { return s[other] && other[0] == t[0] })) == 0
		})
	case choice == 4:
		return binary("<:", 1, arity, func(r, s relation, t string) bool { return r[t[:1]] && s[t] })
	case choice == 5:
		return binary(":>", arity, 1, func(r, s relation, t string) bool { return r[t] && s[t[arity-1:]] })
	case choice == 6 && left < arity:
		return binary("->", left, arity-left, func(r, s relation, t string) bool { return r[t[:left]] && s[t[left:]] })
	case choice == 7:
		condition, c := g.expression(1, 0)
		branches, r := binary("else", arity, arity, func(r, s relation, t string) bool { return len(c) > 0 && r[t] || len(c) == 0 && s[t] })
		return "(some " + condition + " => " + branches[1:], r
	case choice >= 10 && arity == 2:
		return g.unary(choice == 10, depth)
	}
	return binary(".", left, arity+2-left, func(r, s relation, t string) bool {
		return someAtom(func(atom string) bool { return r[t[:left-1]+atom] && s[atom+t[left-1:]] })
	})
}

func (g *generator) unary(transpose bool, depth int) (string, relation) {
	text, r := g.expression(2, depth-1)
	if transpose {
		return "(~" + text + ")", every(2, func(t string) bool { return r[t[1:]+t[:1]] })
	}
	paths := r
	for range atoms {
		shorter := paths
		paths = every(2, func(t string) bool {
			return r[t] || someAtom(func(atom string) bool { return r[t[:1]+atom] && shorter[atom+t[1:]] })
		})
	}
	return "(^" + text + ")", paths
}

func TestRandomExpressionsHaveTheirValues(t *testing.T) {
	for i := range *expressions {
		g := &generator{Rand: rand.New(rand.NewPCG(*seed, uint64(i)))}
		arity := 1 + g.IntN(4)
		text, want := g.expression(arity, 1+g.IntN(3))
		claim := fmt.Sprintf("let e = %s | e = %s and #e = %d and (lone e <=> %[3]d < 2)", text, want.text(arity), len(want))
		model := fmt.Sprintf("abstract sig Atom {} one sig A, B, C extends Atom {} one sig Store { %s }\nfact { %s }\nrun { %s } for 8 Int\ncheck { %[3]s } for 8 Int",
			strings.Join(g.fields, ", "), strings.Join(g.facts, "\n"), claim)
		response, err := ask(t, "m.als", model, nil)
		if asExpected(t, response, err); t.Failed() {
			t.Fatal(model)
		}
	}
}
