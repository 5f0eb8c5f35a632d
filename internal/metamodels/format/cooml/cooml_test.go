package cooml_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

func filesWith(text string) fstest.MapFS { return fstest.MapFS{"m.cooml": {Data: []byte(text)}} }

const (
	nodes   = "Class Node { P: OR{ root(this) EXI{Node n : this.parent(n)} } } "
	acyclic = "above(X, Y) <- parent(X, Y). false <- above(X, X). "
	boxes   = "Class Box { P: FOR{Item i : i.Item(this) | OR{ red(i) blue(i) }} } Class Item { ENV{Box b : true} } "
	cakes   = "Class Cake { P: OR{ sweet(this) plain(this) } } "
	number  = "Class N { P: EXI{int n : this.is_(n)} } "
	judges  = "Class Cake {} Class Judge { P: FOR{Cake c : true | EXI{int m : this.mark(c, m)}} } "
)

// The counts are those of snapshots up to the names of their objects. There are 9 rooted forests with four nodes, and 4 of them are trees.
func TestCounts(t *testing.T) {
	for _, c := range []struct {
		name, text, scope string
		want              int
	}{
		{"linear recursion", nodes + acyclic + "above(X, Z) <- above(X, Y), parent(Y, Z).", "Node=4", 9},
		{"double recursion", nodes + acyclic + "above(X, Z) <- above(X, Y), above(Y, Z).", "Node=4", 9},
		{"mutual recursion", nodes + `even(X) <- root(X). even(X) <- parent(X, Y), odd(Y). odd(X) <- parent(X, Y), even(Y).
			false <- not even(X), not odd(X), X.Node().`, "Node=4", 9},
		{"recursion with numbers", nodes + `depth(X, 0) <- root(X). depth(X, N + 1) <- parent(X, Y), depth(Y, N).
			false <- X.Node(), not depth(X, _). false <- depth(_, N), N > 1.`, "Node=4", 5},
		{"recursion without a base", nodes + "p(X) <- p(X), root(X). false <- p(X). false <- parent(X, Y).", "Node=2", 1},
		{"a rule about no object", nodes + "false <- parent(_, Y), not root(Y). false <- count(root(X), N), N != 1.", "Node=0..4", 4},
		{"a choice for each element", boxes, "Box=1;Item=2", 3},
		{"a choice in two boxes", boxes + "false <- red(I), blue(J), I.Item(B), J.Item(B).", "Box=2;Item=2", 5},
		{"a value for each pair", judges, "Judge=1;Cake=2;Judge_c.mark=1..3", 6},
		{"a predicate as a generator", cakes + "Class Guest { P: FOR{Cake c : sweet(c) | this.eats(c)} } false <- eats(G, A), eats(G, B), A != B.", "Guest=1;Cake=2", 2},
		{"a condition on the environment", cakes + "Class Slice { ENV{Cake c, int n : AND{ sweet(c) n > 1 }} }", "Cake=1;Slice=1;Integer=1..3", 2},
		{"one key for both sides", "Class A { P: OR{ EXI{int a : this.fee(a)} EXI{int b : AND{ this.fee(b) b > 1 }} } }", "A=1;A.fee=1..3", 5},
		{"a choice inside a choice", "Class A { P: OR{ a(this) OR{ b(this) c(this) } false } }", "A=1", 3},
		{"a predicate of two classes", `Class Set { P: EXI{String s : this.name(s)} } Class B { P: EXI{String s : this.name(s)} }
			false <- name(X, S), name(Y, S), not X = Y. false <- name(X, if), X.B().`, "Set=1;B=1;String=if,b,c", 4},
		{"equal values count twice", number + "false <- sum(V, is_(_, V), S), S != 4.", "N=2;Integer=0..4", 3},
		{"a solution counts once", number + "v(V) <- is_(_, V). v(1). false <- sum(V, v(V), S), S != 3.", "N=2;Integer=0..3", 3},
		{"different values", number + "false <- count(V, is_(_, V), K), K > 1.", "N=2;Integer=0..2", 3},
		{"extremes", number + "false <- max(V, is_(_, V), A), min(V, is_(_, V), B), D is A - B, D != 2.", "N=0..2;Integer=0..3", 3},
		{"room for each pair", "Class C {} Class J { P: FOR{C c : true | OR{ yes(this, c) no(this, c) }} }", "J=2;C=3", 13},
		{"variables of a property's own", number + "Class A { P: AND{ not is_(_, 0) count(is_(X, 1), 1) } }", "A=1;N=2;Integer=0..2", 1},
		{"fractions", "Class A { P: EXI{float x, int y : this.at(x, y)} } false <- at(_, X, Y), not X = Y / 2.", "A=1;A.x=0..1 step 0.25;A.y=0..3", 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := count(t, c.text, c.scope); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}

// count returns the number of all the snapshots of a model in a scope.
func count(t *testing.T, text, scope string) int {
	t.Helper()
	var request app.FindRequest
	request.Model, request.Scope, request.Count = []string{"m.cooml"}, strings.Split(scope, ";"), true
	got, err := (&app.App{Files: filesWith(text)}).Find(t.Context(), request)
	steptest.Must(t, err)
	if !got.Complete {
		t.Errorf("the count of %s is not complete", text)
	}
	return got.Count
}

// Each body is tried in all orders, in a denial, under an aggregate and in a predicate with two rules.
func TestOrderOfGoalsThatDivide(t *testing.T) {
	const classes = number + "other(1). other(2). other(3). inverse(6 / X) <- is_(_, X). inverse(0) <- other(9). "
	for _, c := range []struct {
		goals [3]string
		want  int
	}{
		{[3]string{"is_(A, X)", "6 / X > 2", "X != 0"}, 2},
		{[3]string{"is_(A, X)", "6 / X > 2", "other(X)"}, 2},
		{[3]string{"is_(A, X)", "6 / X > 2", "6 / (X + 1) < 6"}, 2},
		{[3]string{"is_(A, X)", "6 / X > 2", "X < 3"}, 1},
		{[3]string{"is_(A, X), Y > 5", "Y = 6 / X", "other(Y)"}, 4},
		{[3]string{"is_(A, X), X > 0", "inverse(Y)", "Y > 2"}, 2},
	} {
		for _, order := range []string{"012", "021", "102", "120", "201", "210"} {
			body := c.goals[order[0]-'0'] + ", " + c.goals[order[1]-'0'] + ", " + c.goals[order[2]-'0'] + ". "
			for _, rules := range []string{
				"false <- " + body,
				"big(A, X) <- " + body + "false <- sum(X, big(A, X), S), S > 0.",
				"big(A, X) <- " + body + "big(A, 9) <- is_(A, 9). false <- big(_, _).",
			} {
				if got := count(t, classes+rules, "N=1;Integer=0..3"); got != c.want {
					t.Errorf("%s: got %d, want %d", rules, got, c.want)
				}
			}
		}
	}
}

func TestInformationValues(t *testing.T) {
	for _, c := range []struct {
		text, snapshot string
		want           []string
	}{
		{nodes, "Node: {a: {choice: root}, b: {choice: parent, parent: a}, c: {}}", []string{"a.Node(): [1, true]", "b.Node(): [2, [a, true]]", "c.Node(): null"}},
		{boxes, "{Box: {a: {}, b: {}}, Item: {i: {b: b, choice: blue}}}", []string{"a.Box(): []", "b.Box(): [[i, [2, true]]]", "i.Item(b): true"}},
		{judges, "{Cake: {c: {}}, Judge: {j: {}}, Judge_c: {e: {owner: j, element: c, mark: 7}}}", []string{"c.Cake(): true", "j.Judge(): [[c, [7, true]]]"}},
	} {
		m, err := format.Loader{Files: &source.Files{FS: filesWith(c.text)}}.Model("m.cooml")
		steptest.Must(t, err)
		if got := m.Decl.Notation(steptest.Snapshot(t, m, c.snapshot)); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	doubling := "p0(X) <- root(X). "
	for _, step := range strings.Fields("01 12 23 34 45 56 67 78 89") {
		doubling += strings.NewReplacer("a", step[:1], "b", step[1:]).Replace("pb(X) <- pa(X), pa(X). ")
	}
	for text, want := range map[string]string{
		"Class A { P: EXI{Int n : p(n)} }":                   "m.cooml:1:18: there is no type Int",
		"Class A { P: OR{ } }":                               `m.cooml:1:18: syntax error`,
		"Class A {} Class A {}":                              "there is a type A already",
		"Class A { P: FOR{int n : p(n) | true} }":            "a FOR ranges over the objects of a class",
		"Class A { ENV{A a : OR{ true true }} }":             "the condition of an ENV",
		"Class A { P: EXI{int n, int n : true} }":            "n has a meaning here already",
		"Class A { P: p(X) }":                                "m.cooml:1:16: no ENV, EXI or FOR declares X",
		"Class A { P: EXI{String c : c = Red} }":             "declares Red",
		"Class A { P: EXI{int Age : not p(Aeg)} }":           "declares Aeg",
		"Class A { ENV{boolean b : b = True} }":              "declares True",
		"Class A { P: FOR{A a : a = That | true} }":          "declares That",
		"Class A { P: count(p(X), N) }":                      "declares N",
		"Class A { P: EXI{int n : n = 7 % 2\n} }":            "% starts a comment",
		number + "false <- is_(_, X), X = Red.":              "the rule has Red nowhere else",
		number + "false <- is_(_, True).":                    "True is no truth value",
		number + ":- is_(_, 1).":                             "starts with false <-",
		number + "bad <- is_(_, 1).":                         "is written bad()",
		number + "false <- bad.":                             "is written bad()",
		nodes + "false <- X > 1.":                            "nothing gives X a value",
		nodes + "p(X) <- not root(X).":                       "nothing gives X a value",
		nodes + "p(X) <- X.Node(), not q(X). q(X) <- p(X).":  "p/1 depends on itself",
		nodes + "X.Node() <- root(X).":                       "no rule can derive it",
		nodes + "false <- root(1).":                          "Integer is never equal to Node",
		nodes + "false <- root(X), X < X.":                   "takes two numbers or two strings",
		nodes + "false <- root(X), X.Node(X).":               "takes an object and its environment",
		nodes + "false <- mean(X, root(X), M).":              "an atom is no value",
		nodes + "false <- sum(X, root(X), M).":               "sum takes numbers",
		nodes + doubling:                                     "limit of 400",
		"false <- 0 = 1" + strings.Repeat(" + 1", 200) + ".": "limit of 100 levels",
		strings.Repeat("p(1). ", 2001):                       "limit of 2000",
	} {
		_, err := format.Loader{Files: &source.Files{FS: filesWith(text)}}.Model("m.cooml")
		if !errortest.Says(t, err, want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
}
