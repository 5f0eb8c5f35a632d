package explore_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/steptest"
)

// A default size leaves a doubt exactly where the conditions of a step do not rule longer collections out.
func TestDefaultSizes(t *testing.T) {
	const model = `
classes:
  C:
    attributes:
      x: {type: Integer, init: 0}
      one: Sequence(Integer)
      many: {type: 'Integer[*]', ordered: true, unique: false}
      few: {type: 'Integer[0..2]', ordered: true, unique: false}
    references:
      chain: {type: 'C[*]', ordered: true, unique: false}
    operations:
      op: %s
`
	for _, c := range []struct{ op, entry, key string }{
		{`{params: {s: Sequence(Integer)}, do: x := 1}`, "", "arguments.size"},
		{`{params: {s: Sequence(Integer)}, do: x := 1}`, "arguments.size=0..2", ""},
		{`{params: {s: Set(Integer)}, do: x := 1}`, "", ""},
		{`{params: {s: Bag(Integer)}, pre: s->size() <= 5, do: x := 1}`, "", ""},
		{`{params: {s: Bag(Integer)}, pre: 6 > s->size(), do: x := 1}`, "", ""},
		{`{params: {s: Bag(Integer)}, pre: s->size() <= 6, do: x := 1}`, "", "arguments.size"},
		{`{params: {s: Bag(Integer)}, pre: s->size() = 6, do: x := 1}`, "", "arguments.size"},
		{`{params: {s: Bag(Integer)}, pre: s->size() <> 6, do: x := 1}`, "", "arguments.size"},
		{`{params: {s: Bag(Integer)}, pre: x = 1, do: x := 0}`, "", ""},
		{`{params: {s: Bag(Integer)}, pre: "let t = s->select(i | i = 0) in t->size() < 2", do: x := 1}`, "", "arguments.size"},
		{`{params: {s: Bag(Integer), t: Bag(Integer)}, pre: s->size() > 7 and t->size() > 7, do: x := 1}`, "", "arguments.size"},
		{`{returns: Bag(Integer), post: result->size() = 6 and x = 1}`, "", "arguments.size"},
		{`{post: one->size() = 6}`, "", "C.one.size"},
		{`{post: one->size() = 6}`, "C.one.size=0..5", ""},
		{`{post: one->includes(1) and one->size() = 2}`, "", ""},
		{`{post: many->size() = 12}`, "", "C.many.size"},
		{`{post: many = many@pre->append(1)}`, "", "C.many.size"},
		{`{pre: many->size() < 3, post: many = many@pre->append(1)}`, "", ""},
		{`{post: C.allInstances()->forAll(many->isEmpty())}`, "", ""},
		{`{post: many->size() = 6 and chain->size() = 6}`, "", "C.chain.size|C.many.size"},
		{`{post: chain->size() < 3}`, "", ""},
		{`{post: few->notEmpty()}`, "", ""},
		{`{do: one := one->append(1)}`, "", "C.one.size"},
	} {
		entries := append([]string{"Integer=0..1"}, strings.Fields(c.entry)...)
		space := run(t, optionsOf(t, steptest.Model(t, fmt.Sprintf(model, c.op)), "C: {c: {x: 0, one: []}}", entries...))
		if key := space.Reason.Subject; c.key == "" && space.Limit != "" || c.key != "" && (space.Limit != "scope" || !strings.Contains(c.key, key)) {
			t.Errorf("%s %s: got the limit %q (%s), want the key %q", c.op, c.entry, space.Limit, space.Reason.Text, c.key)
		}
	}
}

// Each step keeps x < 2 in ascending order. The limit is order exactly if another order does not.
func TestOtherOrders(t *testing.T) {
	const model = `
classes:
  C:
    attributes: {x: Integer}
    operations:
      op: {pre: %q, do: %q}
    invariants: {small: %q}
`
	const many = "Set{1..30}"
	for _, c := range []struct {
		pre, do, invariant string
		doubted            bool
	}{
		{do: "x := Set{1, 2}->any(true)", doubted: true},
		{do: "x := Set{0, 1, 2}->any(i | i < 2)"},
		{do: "x := " + many + "->asSequence()->first().min(1)"},
		{do: "x := Set{1, 2}->asSequence()->first()", doubted: true},
		{do: "x := Bag{1, 1, 2}->asSequence()->at(2)", doubted: true},
		{do: "x := 3 - Set{1, 2}->asOrderedSet()->last()", doubted: true},
		{do: "x := Set{1, 2}->sortedBy(0)->first()", doubted: true},
		{do: "x := Set{0, 1, 2, 3}->sortedBy(i | i.div(2))->first()"},
		{do: "x := Sequence{Set{1, 2}}->flatten()->first()", doubted: true},
		{do: "x := Sequence{0}->collect(Set{1, 2})->first()", doubted: true},
		{do: "x := Sequence{0}->includingAll(Set{1, 2})->at(2)", doubted: true},
		{do: "x := Sequence{0}->closure(Set{1, 2})->excluding(0)->first()", doubted: true},
		{do: "x := Set{1, 2}->iterate(i; a : Integer = 0 | 3 - i)", doubted: true},
		{do: "x := " + many + "->iterate(i; a : Integer = 0 | if i > 1 then a else a + i endif)"},
		{do: "x := " + many + "->iterate(i; a : Integer = 0 | 1)", doubted: true},
		{do: "for i in Set{1, 2} do x := 3 - i end", doubted: true},
		{do: "for i in Set{0, 1, 2} do x := i.min(1) end"},
		{do: "x := -464; for i in " + many + " do x := x + i end"},
		{do: "x := 0; for i in Set{1, 2} do if x = 0 then x := x + i end end", doubted: true},
		{do: "x := 1.div(2 - Set{1, 2}->any(true))", doubted: true},
		{pre: "Set{1, 2}->any(true) = 2", do: "x := 2", doubted: true},
		{pre: "Set{1, 2}->any(true) = 1", do: "x := Set{1, 2}->any(true)"},
		{do: "x := 1", invariant: "x + Set{0, 1}->any(true) < 2", doubted: true},
		{do: "x := 1", invariant: "Set{0, 1}->any(true) = Set{1, 0}->any(true)"},
		{do: "x := 1", invariant: "not Set{0, 1}->iterate(i; a : Boolean = true | a and 1.div(1 - i) = 0)", doubted: true},
	} {
		text := fmt.Sprintf(model, cmp.Or(c.pre, "true"), c.do, cmp.Or(c.invariant, "x < 2"))
		space := run(t, optionsOf(t, steptest.Model(t, text), "C: {c: {x: 0}}", "Integer=0..3"))
		if len(space.Violations)+len(space.Faults) > 0 || space.Limit != "" {
			t.Fatalf("%+v: the ascending order is not valid", c)
		}
		if space.CheckOrders(false); space.Limit != map[bool]string{true: "order"}[c.doubted] {
			t.Errorf("%+v: got the limit %q (%s)", c, space.Limit, space.Reason.Text)
		}
	}
}
