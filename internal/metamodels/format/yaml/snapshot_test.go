package yaml

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const shop = `
enums:
  Answer: [yes, no, null]
classes:
  Thing: {abstract: true}
  Box:
    extends: Thing
    attributes:
      name: String[0..1]
      count: Integer[0..1]
      weight: Real[0..1]
      open: Boolean[0..1]
      limit: UnlimitedNatural[0..1]
      answer: Answer[0..1]
      tags: String[*]
      grid: Sequence(Set(Answer))[0..1]
      bags: Bag(Integer)[*]
      some: Collection(Real)[0..1]
      pair: |
        Tuple(x : Integer, box : Box)[0..1]
      any: {type: "OclAny[*]", ordered: true}
      shape: Shape[0..1]
      heavy: {type: Boolean, derive: weight > 9}
    references:
      items: {type: "Item[*]", ordered: true, opposite: box}
  Item:
    references:
      box: Box[0..1]
  Shape:
    datatype: true
    attributes:
      sides: Integer[0..1]
    operations:
      Shape: {params: {sides: Integer}}
  Star:
    datatype: true
    extends: Shape
    operations:
      Star: {params: {sides: Integer}, super: sides}
associations:
  Swap:
    ends: {giver: "Box[*]", taker: "Box[*]", swapped: "Item[*]"}
  Slot:
    ends:
      rack: {type: "Box[*]", qualifiers: {place: Integer}}
      held: Item[0..1]
  Near:
    ends: {left: "Item[*]", right: "Item[*]"}
`

func mustRead(t testing.TB, m *core.Model, text string, syntax Syntax) *value.Snapshot {
	t.Helper()
	s, err := ReadSnapshot("s", []byte(text), syntax, m)
	if err != nil {
		t.Fatalf("%.500s\n%v", text, err)
	}
	return s
}

func mustWrite(t testing.TB, m *core.Model, s *value.Snapshot, syntax Syntax) string {
	t.Helper()
	data, warnings, err := WriteSnapshot(s, m, syntax)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return string(data)
}

func TestValues(t *testing.T) {
	m := mustLoad(t, shop)
	box := m.Class("Box")
	for _, c := range []struct{ feature, input, value, output string }{
		{"name", "007", "'007'", `"007"`},
		{"name", "no", "'no'", `"no"`},
		{"name", `"null"`, "'null'", `"null"`},
		{"name", "''", "''", `""`},
		{"name", "null", "null", ""},
		{"name", "[a, b]", "invalid", "[a, b]"},
		{"count", "-123456789012345678901234567890", "-123456789012345678901234567890", "-123456789012345678901234567890"},
		{"count", "010", "10", "10"},
		{"weight", "2", "2.0", "2.0"},
		{"weight", "-.5", "-0.5", "-0.5"},
		{"weight", "1e-22", "0.0000000000000000000001", "0.0000000000000000000001"},
		{"weight", "1/3", "0.33333333333333333", `"1/3"`},
		{"open", "False", "false", "false"},
		{"limit", `"*"`, "*", `"*"`},
		{"answer", "Answer::no", "Answer::no", `"no"`},
		{"answer", "null", "Answer::_'null'", `"null"`},
		{"answer", "~", "null", ""},
		{"tags", "b", "Set{'b'}", "[b]"},
		{"tags", "[]", "Set{}", ""},
		{"grid", "[]", "Sequence{}", "[]"},
		{"grid", "[[null, ~], [], ~]", "Sequence{Set{null, Answer::_'null'}, Set{}, null}", `[[~, "null"], [], ~]`},
		{"bags", "[[1, 1], []]", "Set{Bag{}, Bag{1, 1}}", "[[], [1, 1]]"},
		{"some", "{Bag: [1]}", "Bag{1.0}", "{Bag: [1.0]}"},
		{"pair", "{box: b}", "Tuple{box = b, x = null}", "{box: b, x: ~}"},
		{"any", `[1, 2.0, "1", true, b, {Box: b}]`, "OrderedSet{1, 2.0, '1', true, 'b', b}", `[1, 2.0, "1", true, b, {Box: b}]`},
		{"any", `[{Answer: no}, {UnlimitedNatural: "*"}]`, "OrderedSet{Answer::no, *}", `[{Answer: "no"}, {UnlimitedNatural: "*"}]`},
		{"any", "{Set: [{Tuple: {a: 1}}]}", "OrderedSet{Set{Tuple{a = 1}}}", "[{Set: [{Tuple: {a: 1}}]}]"},
	} {
		s := mustRead(t, m, fmt.Sprintf("Box: {b: {%s: %s}}", c.feature, c.input), YAML)
		want := "Box:\n  b: {}\n"
		if c.output != "" {
			want = fmt.Sprintf("Box:\n  b: {%s: %s}\n", c.feature, c.output)
		}
		if got := mustWrite(t, m, s, YAML); got != want {
			t.Errorf("%s: wrote %q, want %q", c.input, got, want)
		}
		for _, s := range []*value.Snapshot{s, mustRead(t, m, want, YAML), mustRead(t, m, mustWrite(t, m, s, JSON), JSON)} {
			if got := s.Object("b").Get(box.Feature(c.feature)).String(); got != c.value {
				t.Errorf("%s: read %s, want %s", c.input, got, c.value)
			}
		}
	}
}

func TestLayout(t *testing.T) {
	m := mustLoad(t, shop)
	for input, want := range map[string]string{
		"{}":               "{}\n",
		"version: 1\nBox:": "{}\n",
		"Item: {i10: {box: b}, i2: {right: i10}}\nBox: {b: {items: [i2]}}": "Box:\n  b: {items: [i2, i10]}\n" +
			"Item:\n  i2: {box: b, right: [i10]}\n  i10: {box: b, left: [i2]}\n",
		"Box: {b: {shape: {sides: 5, $type: Star}, any: {Shape: {}}}}": "Box:\n  b: {any: [{Shape: {}}], shape: {$type: Star, sides: 5}}\n",
		"Slot: [{held: i, rack: b, place: 2}]\nSwap: [{giver: b, taker: b, swapped: i}]\nBox: {b: }\nItem: {i: }": "Box:\n  b: {}\nItem:\n  i: {}\n" +
			"Swap:\n  - {giver: b, taker: b, swapped: i}\nSlot:\n  - {rack: b, held: i, place: 2}\n",
	} {
		s := mustRead(t, m, input, YAML)
		for _, s := range []*value.Snapshot{s, mustRead(t, m, mustWrite(t, m, s, JSON), JSON)} {
			if got := mustWrite(t, m, s, YAML); got != want {
				t.Errorf("%s\ngot\n%s\nwant\n%s", input, got, want)
			}
		}
	}
	s := mustRead(t, m, "{\"Box\":\t{\"b\": {\"name\": \"\\ud83d\\ude00\\/\", \"answer\": null}}}", JSON)
	if got, want := mustWrite(t, m, s, JSON), "{\n  \"Box\": {\n    \"b\": {\"name\": \"😀/\"}\n  }\n}\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyTextSurvivesInASnapshot(t *testing.T) {
	m, random := mustLoad(t, shop), rand.New(rand.NewPCG(3, 4))
	box, item := m.Class("Box"), m.Class("Item")
	for i := range 2000 {
		text, syntax, s := awkward(random), Syntax(i%2), &value.Snapshot{}
		o := s.Add(text, box)
		o.Append(box.Feature("name"), value.String(text))
		o.Append(box.Feature("any"), value.String(text))
		o.Append(box.Feature("tags"), value.String(awkward(random)))
		s.Add("item", item).Append(item.Feature("box"), o)
		s.Finish()
		o = mustRead(t, m, mustWrite(t, m, s, syntax), syntax).Object(text)
		if o == nil || o.Get(box.Feature("name")) != value.String(text) || o.Stored(box.Feature("any"))[0] != value.String(text) {
			t.Fatalf("%.50q changed", text)
		}
	}
}

func TestSnapshotErrors(t *testing.T) {
	m := mustLoad(t, shop)
	for input, want := range map[string][]string{
		"":                                       {"1:1 {}"},
		"Boz: {b: {}}\nItem: {i: {box: b}}":      {`1:1 "Box"`},
		"Thing: {t: {}}":                         {"1:1 abstract"},
		"Box: [b]":                               {"1:6 a mapping"},
		"Box: {b: {}}\nItem: {b: {}}":            {"2:8 already"},
		"Box: {b: {nme: a, heavy: true}}":        {`1:11 "name"`, "1:19 derived"},
		"Box: {b: {count: 1.0, open: yes}}":      {"1:18 Integer", "1:29 true or false"},
		`Box: {b: {count: "1", limit: -1}}`:      {"1:18 without quotes", "1:30 UnlimitedNatural"},
		"Box: {b: {weight: 1e99999}}":            {"1:19 limit"},
		"Box: {b: {answer: yess, tags: [~]}}":    {`1:19 "yes"`, "1:32 null"},
		"Box:\n  b:\n    answer: #no":            {"3:12 comment"},
		"Box: {b: {name: Smith, John}}":          {"1:17 comma"},
		"Box: {b: {items: [b, item]}}":           {"1:19 of class Box", "1:22 no object"},
		"Box: {b: {grid: [[no, no]], some: []}}": {"1:18 twice", "1:35 kind"},
		"Box: {b: {any: [[]], pair: {y: 1}}}":    {"1:17 with its type", "1:29 unknown key"},
		"Box: {b: {shape: {$type: Box}}}":        {"1:26 Shape, Star"},
		"Near: []\nSwap: {}":                     {"1:1 role", "2:7 list of links"},
		"Box: {b: }\nSwap: [{giver: b}]":         {`2:8 "taker"`, `2:8 "swapped"`},
		"Box: {b: }\nItem: {i: }\nSlot: [{rack: b, held: i}, {rack: b, held: i}]": {"3:28 twice"},
	} {
		_, err := ReadSnapshot("s", []byte(input), YAML, m)
		wantErrors(t, input, err, want...)
	}
	for input, want := range map[string]string{
		`{"Box": {"b": {"name": 5}}}`:         "1:24 String",
		"{\"Box\": {},\n \"Box\": {}}":        "2:2 twice",
		"{\"Box\": {},\n}":                    "2:1 not JSON",
		"{} {}":                               "1:4 not JSON",
		`{"verdict": "found", "witness": {}}`: `1:1 "witness"`,
	} {
		_, err := ReadSnapshot("s", []byte(input), JSON, m)
		wantErrors(t, input, err, want)
	}
}

func BenchmarkReadSnapshot(b *testing.B) {
	m := mustLoad(b, shop)
	for _, objects := range []int{10_000, 100_000} {
		var text strings.Builder
		for i := range objects / 2 {
			fmt.Fprintf(&text, "  box%d: {name: n%[1]d, count: %[1]d, answer: yes, items: [item%[1]d]}\n", i)
		}
		text.WriteString("Item:\n")
		for i := range objects / 2 {
			fmt.Fprintf(&text, "  item%d: {box: box%[1]d}\n", i)
		}
		s := mustRead(b, m, "Box:\n"+text.String(), YAML)
		for syntax, name := range []string{YAML: "yaml", JSON: "json"} {
			data := mustWrite(b, m, s, Syntax(syntax))
			b.Run(fmt.Sprint(name, "/", objects), func(b *testing.B) {
				for b.Loop() {
					mustRead(b, m, data, Syntax(syntax))
				}
			})
		}
	}
}
