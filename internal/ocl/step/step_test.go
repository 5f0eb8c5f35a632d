package step_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/step"
)

// outcomes describes the different runs of a step: of a rule, or of an operation on the object a.
func outcomes(t *testing.T, model, start, name string, contract bool) string {
	t.Helper()
	m := steptest.Model(t, model)
	steps, err := behaviour.Lower(m).Named(name)
	steptest.Must(t, err)
	steptest.Must(t, core.Runnable(steps...))
	before := steptest.Snapshot(t, m, start)
	options := step.Options{Contract: contract, Domain: steptest.Domain(t, m, "Integer=0..2"), Fuel: 200_000}
	calls, err := step.Calls(t.Context(), before, steps[0], options.Domain)
	steptest.Must(t, err)
	var all []string
	for call := range calls {
		if call.Step.Op != nil && call.Args[0].String() != "a" {
			continue
		}
		for run := range step.All(t.Context(), before, call, options) {
			parts := trace.Changes(before, run.After)
			if run.Result != nil {
				parts = append(parts, "= "+run.Result.String())
			}
			if run.Fault != nil {
				parts = []string{"!" + run.Fault.Constraint + run.Fault.Limit}
			}
			all = append(all, "<"+strings.Join(parts, "; ")+">")
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

const nodes = `
classes:
  Node:
    attributes:
      x: {type: Integer, init: 1}
      r: Real[0..1]
    references:
      next: Node[0..1]
      parent: {type: 'Node[0..1]', opposite: kids}
      kids: {type: 'Node[*]', opposite: parent, containment: true, ordered: true}
    operations:
      inc: {pre: {small: x < 2}, do: x := x + 1}
      big: {returns: Boolean, body: x > 0}
      fact:
        params: {n: Integer}
        returns: Integer
        do: if n = 0 then result := 1 else result := self.fact(n - 1); result := result * n end
      spin: {params: {n: Integer}, do: self.spin(n + 1)}
      guess: {post: x > x@pre}
      op:
        %s
  Leaf:
    extends: Node
    operations:
      inc: {do: x := 9}
`

const threeNodes = `{Node: {a: {x: 0, next: b, kids: [b]}, b: {x: 1, next: a}}, Leaf: {c: {x: 2}}}`

func TestStatements(t *testing.T) {
	for _, c := range [][2]string{
		{"x := 2; next.x := x", "<a.x: 0 -> 2; b.x: 1 -> 2>"},
		{"r := 1", "<a.r: null -> 1.0>"},
		{"n := self.fact(5); x := n", "<a.x: 0 -> 120>"},
		{"for n in Node.allInstances() do x := x * 10 + n.x end", "<a.x: 0 -> 12>"},
		{"for i in Sequence{1, 2} do declare n : Integer; if n = null then x := x + 1 end; n := i end", "<a.x: 0 -> 2>"},
		{"for n in Leaf.allInstances() do n.inc() end; inc()", "<a.x: 0 -> 1; c.x: 2 -> 9>"},
		{"next := new Node", "<a.next: b -> node1; + node1 : Node {x: 1}>"},
		{"n := next; destroy n; if n = null then x := 1 end", "<- b : Node {x: 1, next: a, parent: a}; a.x: 0 -> 1; a.next: b -> null; a.kids: [b] -> []>"},
		{"next.parent := null", "<a.kids: [b] -> []; b.parent: a -> null>"},
		{"kids := kids->prepend(Leaf.allInstances()->any(true))", "<a.kids: [b] -> [c, b]; c.parent: null -> a>"},
		{"n := new Node; n.parent := self; if n.oclContainer() = self then x := 1 end", "<a.x: 0 -> 1; a.kids: [b] -> [b, node1]; + node1 : Node {x: 1, parent: a}>"},
		{"choose x := 1 or x := 2 or assume false end", "<a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"choose assume x = 5 or self.big(); x := 2 or inc() or end", "<> <a.x: 0 -> 1>"},
		{"choose if x = 1 or x = 0 then x := 2 end or if true then x := 1 end end", "<a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"repeat x := (x + 1) mod 3 end", "<> <a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"declare repeat : Integer, assume : Integer; repeat := 1; assume := repeat; x := assume", "<a.x: 0 -> 1>"},
		{"i := 0; while i < 40 do i := i + 1; choose x := 0 or x := 1 end end", "<> <a.x: 0 -> 1>"},
		{"inc(); guess()", "<a.x: 0 -> 2>"},
		{"inc(); inc(); inc()", "<!Node::small>"},
		{"parent.x := 1", "<!null-write>"},
		{"parent.inc()", "<!null-call>"},
		{"x := parent.x", "<!invalid-value>"},
		{"if null then x := 1 end", "<!invalid-value>"},
		{"s := kids; destroy next; kids := s", "<!invalid-value>"},
		{"n := self; i := 0; while n <> null do i := i + 1; n := n.next end", "<!endless>"},
		{"spin(0)", "<!endless>"},
		{"i := 0; while i < 100 do i := i + 1 end; x := i", "<a.x: 0 -> 100>"},
		{"while x < 100 do x := x + 1 end", "<a.x: 0 -> 100>"},
		{"x := self.fact(40); x := 1", "<a.x: 0 -> 1>"},
		{"repeat x := x + 1 end; assume false", "<!depth>"},
		{"while x >= 0 do x := x + 1 end", "<!depth>"},
	} {
		if got := outcomes(t, fmt.Sprintf(nodes, fmt.Sprintf("do: %q", c[0])), threeNodes, "op", true); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestContracts(t *testing.T) {
	for _, c := range [][2]string{
		{"{}", "<>"},
		{"{do: inc(); inc(); inc()}", ""},
		{"{post: x = x@pre - 7}", "<a.x: 0 -> -7>"},
		{"{post: x > x@pre}", "<a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"{post: big()}", "<a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"{post: next@pre.x = 0}", "<b.x: 1 -> 0>"},
		{"{post: 'kids@pre->forAll(k | k.x = k.x@pre + 1)'}", "<b.x: 1 -> 2>"},
		{"{post: next.x@pre = 2}", "<a.next: b -> c>"},
		{"{returns: Integer, post: result = x@pre + 5}", "<= 5>"},
		{"{returns: Integer, post: result > 1}", "<= 2>"},
		{"{returns: Leaf, post: result.oclIsNew() and result.x = 0}", "<+ leaf1 : Leaf {x: 0}; = leaf1>"},
		{"{post: Leaf.allInstances()->size() < Leaf.allInstances@pre()->size()}", "<- c : Leaf {x: 2}>"},
		{"{post: 'Node.allInstances() = Node.allInstances@pre()->excluding(self)'}", "<- a : Node {x: 0, next: b, kids: [b]}; b.next: a -> null; b.parent: a -> null>"},
		{"{post: 'x = 2 and Node.allInstances()->size() < Node.allInstances@pre()->size() and Leaf.allInstances()->isEmpty()'}", "<- c : Leaf {x: 2}; a.x: 0 -> 2>"},
		{"{post: 'Node.allInstances()->excludes(self)'}", "<- a : Node {x: 0, next: b, kids: [b]}; b.next: a -> null; b.parent: a -> null>"},
		{"{params: {n: Leaf}, pre: n <> null, post: 'not Node.allInstances()->includes(n)'}", "<- c : Leaf {x: 2}>"},
		{"{post: 'Node.allInstances()->excludesAll(kids@pre)'}", "<- b : Node {x: 1, next: a, parent: a}; a.next: b -> null; a.kids: [b] -> []>"},
		{"{post: 'kids@pre->forAll(k | Node.allInstances()->excludes(k))'}", "<- b : Node {x: 1, next: a, parent: a}; a.next: b -> null; a.kids: [b] -> []>"},
		{"{params: {n: Integer}, pre: n > 0, when: n < 2, do: x := n}", "<a.x: 0 -> 1>"},
		{"{params: {n: Integer}, do: x := n, keep: x = 2}", "<a.x: 0 -> 2>"},
	} {
		if got := outcomes(t, fmt.Sprintf(nodes, c[0]), threeNodes, "op", false); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
	for _, c := range [][2]string{
		{"{do: x := 1, post: {up: x = x@pre + 2}}", "<!Node::up>"},
		{"{params: {n: Integer}, pre: n = 1, do: x := n; n := 2, post: x = n}", "<a.x: 0 -> 1>"},
		{"{do: next := new Node, post: next.oclIsNew() and next.x@pre.oclIsInvalid() and next@pre.x = 1}", "<a.next: b -> node1; + node1 : Node {x: 1}>"},
	} {
		if got := outcomes(t, fmt.Sprintf(nodes, c[0]), threeNodes, "op", true); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

const school = `model School
class Person attributes n : Integer operations op() begin %s end end
class Course end
association Takes between Person[*] role student Course[*] role course end
associationclass Job between Person[*] role worker Course[*] role place attributes pay : Integer init = 2 end
association Trio between Person[*] role one Person[*] role two Course[*] role at end
`

func TestLinks(t *testing.T) {
	const start, c = `{Person: {a: {course: [c]}}, Course: {c: {}}}`, "c := self.course->any(true); "
	for _, c := range [][2]string{
		{c + "delete (self, c) from Takes", "<a.course: [c] -> []; c.student: [a] -> []>"},
		{c + "insert (self, c) into Takes", "<!invalid-value>"},
		{c + "delete (self, c) from Job", "<!invalid-value>"},
		{"insert (self, null) into Takes", "<!null-write>"},
		{c + "insert (self, self, c) into Trio", "<+ Trio {one: a, two: a, at: c}>"},
		{c + "insert (self, self, c) into Trio; delete (self, self, c) from Trio", "<>"},
		{c + "j := new Job between (self, c); self.n := j.pay; destroy c", "<- c : Course {student: [a]}; a.n: null -> 2; a.course: [c] -> []>"},
		{"if self.n > 0 then self.n := 1 else self.n := 2 end", "<a.n: null -> 2>"},
		{"choose self.n := 1 or self.n := 2 end", "<a.n: null -> 1> <a.n: null -> 2>"},
	} {
		if got := outcomes(t, fmt.Sprintf(school, c[0]), start, "op", true); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestLifecycles(t *testing.T) {
	const model = `
classes:
  Door:
    attributes: {x: Integer}
    operations:
      op: {params: {n: Integer}, do: x := n}
      other: {}
    lifecycle:
      initial: shut
      states: {shut: {}, low: {invariant: x < 1}, high: {invariant: x > 1}, open: {}}
      transitions: [%s]
`
	for _, c := range [][2]string{
		{"{from: shut, to: open, on: other}", "<> <a.x: 0 -> 1> <a.x: 0 -> 2>"},
		{"{from: open, to: shut, on: op}", ""},
		{"{from: shut, to: open, on: op, guard: n = 1}", "<a.x: 0 -> 1; a.$state: shut -> open>"},
		{"{from: shut, to: open, on: op, guard: n = 0}, {from: shut, to: shut, on: op, guard: n = 0}", "<> <a.$state: shut -> open>"},
		{"{from: shut, to: open, on: op, guard: n > 0, post: x = x@pre + 1}", "<!Door::shut_op_open> <a.x: 0 -> 1; a.$state: shut -> open>"},
		{"{from: shut, to: low, on: op, guard: n <> 1}, {from: shut, to: high, on: op, guard: n <> 1}", "<a.$state: shut -> low> <a.x: 0 -> 2; a.$state: shut -> high>"},
	} {
		if got := outcomes(t, fmt.Sprintf(model, c[0]), "Door: {a: {x: 0}}", "op", false); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestTransitionReadsDestroyedArgument(t *testing.T) {
	const model = `
classes:
  Door:
    operations:
      op: {params: {d: Door}, pre: d <> null and d <> self, do: destroy d}
    lifecycle:
      initial: shut
      transitions: [{from: shut, to: open, on: op, post: 'Door.allInstances() = Door.allInstances@pre()->excluding(d)'}]
`
	const want = "<- b : Door {$state: shut}; a.$state: shut -> open>"
	if got := outcomes(t, model, "Door: {a: {}, b: {}}", "op", true); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRules(t *testing.T) {
	for _, c := range [][2]string{
		{"{lhs: {Node: {p: {next: q}, q: {x: 1}}}, rhs: {Node: {p: {x: {ocl: q.x}}, q: {x: {ocl: p.x}}}}}", "<a.x: 0 -> 1; a.next: b -> null; b.x: 1 -> 0>"},
		{"{lhs: {Node: {p: {}}}, rhs: {}}", "<- c : Leaf {x: 2}>"},
		{"{lhs: {Node: {p: {next: q, kids: [q]}, q: {}}}, rhs: {Node: {p: {}}}}", ""},
		{"{lhs: {Node: {p: {next: q}, q: {next: p, parent: p}}}, rhs: {Node: {p: {}}}}", "<- b : Node {x: 1, next: a, parent: a}; a.next: b -> null; a.kids: [b] -> []>"},
		{"{lhs: {Node: {p: {x: 0}}, Leaf: {q: {}}}, rhs: {Node: {p: {next: q}}, Leaf: {q: {}}}}", "<a.next: b -> [b, c]>"},
		{"{lhs: {Node: {p: {next: null}}}, rhs: {Node: {p: {}, n: {next: p}}}}", "<+ node1 : Node {x: 1, next: c}>"},
		{"{lhs: {Node: {p: {}}}, rhs: {Node: {p: {x: 7}}}, nacs: [{Leaf: {q: {}}}]}", "<c.x: 2 -> 7>"},
		{"{lhs: {Node: {p: {}}}, rhs: {Node: {p: {x: 7}}}, nacs: [{Leaf: {p: {}}}], when: p.x > 0}", "<b.x: 1 -> 7>"},
	} {
		if got := outcomes(t, fmt.Sprintf(nodes, "{}")+"rules:\n  R: "+c[0], threeNodes, "R", false); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
	const trio = `
classes: {P: {}}
associations: {Trio: {ends: {u: 'P[*]', v: 'P[*]', w: 'P[*]'}}}
rules:
  R:
    lhs: {P: {p: {}, q: {}}, Trio: [{u: p, v: p, w: q}]}
    rhs: {P: {p: {}, q: {}}, Trio: [{u: q, v: p, w: q}]}
`
	const want = "<- Trio {u: a, v: a, w: b}; + Trio {u: b, v: a, w: b}>"
	if got := outcomes(t, trio, "{P: {a: {}, b: {}}, Trio: [{u: a, v: a, w: b}]}", "R", false); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
