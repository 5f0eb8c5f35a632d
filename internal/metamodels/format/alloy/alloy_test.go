package alloy_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/dev/errortest"
)

func ask(t *testing.T, name, text string, change func(*app.FindRequest)) (*app.FindResponse, error) {
	t.Helper()
	var request app.FindRequest
	request.Model = []string{name}
	if change != nil {
		change(&request)
	}
	return (&app.App{Files: fstest.MapFS{name: {Data: []byte(text)}}}).Find(t.Context(), request)
}

func asExpected(t *testing.T, response *app.FindResponse, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if len(response.Commands) == 0 {
		t.Fatal("no command was run")
	}
	for _, c := range response.Commands {
		if c.Verdict != c.Expected {
			t.Errorf("%d. %s is %s, want %s: %s %v", c.Number, c.Name, c.Verdict, c.Expected, c.Reason, c.Notation)
		}
		if c.IsProved() {
			t.Errorf("%s is said to hold for every size", c.Name)
		}
	}
}

// The Alloy Analyzer gives each command of the .als files the verdict that it expects, if it can analyse it.
func TestCommandsGiveWhatTheyExpect(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.*als")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var request app.FindRequest
			request.Model = []string{filepath.Base(path)}
			response, err := (&app.App{Files: os.DirFS("testdata")}).Find(t.Context(), request)
			asExpected(t, response, err)
		})
	}
}

func TestEveryFunctionOfTheLibraryIsWellTyped(t *testing.T) {
	paths, err := filepath.Glob("util/*.als")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(path, func(t *testing.T) {
			response, err := ask(t, "m.als", string(text), nil)
			asExpected(t, response, err)
		})
	}
}

// The counts are those of unlabelled structures: 7 functions and 104 binary relations on three points, and 9 rooted forests on four.
func TestCountsUpToRenaming(t *testing.T) {
	for text, want := range map[string]int{
		"sig P { f: P } run {} for exactly 3 P":                            7,
		"sig P { r: set P } run {} for exactly 3 P":                        104,
		"sig P { up: lone P } run { no ^up & iden } for exactly 4 P":       9,
		"sig P {} sig Q extends P {} sig R in P {} run {} for exactly 2 P": 10,
		"open util/ordering[P] sig P {} sig R in P {} run {} for 3":        8,
	} {
		response, err := ask(t, "m.als", text, func(r *app.FindRequest) { r.Command, r.Count = new("1"), true })
		if err != nil || response.Count != want || !response.Complete {
			t.Errorf("%s: got %+v, %v; want %d", text, response, err, want)
		}
	}
}

func TestAWitnessIsShownAsSignaturesAndFields(t *testing.T) {
	const text = `abstract sig A { n: Int, w: A -> String } sig B extends A {} sig C in A {}
		run { some b: B | b.n = 2 and w = b -> b -> "x" and C = b } for 1`
	response, err := ask(t, "m.als", text, func(r *app.FindRequest) { r.Command = new("run$1") })
	want := []string{"A = {B$0}", "A.n = {B$0->2}", `A.w = {B$0->B$0->"x"}`, "B = {B$0}", "C = {B$0}", "$b = {B$0}"}
	if err != nil || !slices.Equal(response.Notation, want) {
		t.Errorf("got %+v, %v", response, err)
	}
}

func TestALoopWithoutLursIsCutOff(t *testing.T) {
	const text = `action up[n: Int] { pre {} post { n' = n.plus[1] } }
		program reach[n: Int] { [n = 0]?; up[n]*; [n = 5]? } run reach`
	for depth, want := range map[int]app.Verdict{4: app.Unknown, 5: app.Found} {
		response, err := ask(t, "m.dals", text, func(r *app.FindRequest) { r.Command, r.Depth = new("reach"), &depth })
		if err != nil || response.Verdict != want || want == app.Unknown && response.Limit != "depth" {
			t.Errorf("depth %d: got %+v, %v; want %s", depth, response, err, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range [][3]string{
		{"als", "var sig A {}", `m.als:1:1: "var" belongs to Alloy's temporal logic`},
		{"als", "sig A { f: A } run { f' = f }", "temporal logic"},
		{"als", "sig A {} run { always some A }", "temporal logic"},
		{"als", "sig A { f: A } run { some g }", `nothing has the name "g"`},
		{"als", "sig A { f: A } run { A = f }", "does not take A and A->A"},
		{"als", "sig A { f: A } sig B { f: B } run { some f }", "can mean the field A<:f or the field B<:f"},
		{"als", "sig A {} pred p[a: A] {} run { p }", "p takes [A], but is given []"},
		{"als", "sig A {} run { A }", "a formula is needed"},
		{"als", "sig A {} run { some (A one -> A) }", "a multiplicity can stand only"},
		{"als", "sig A extends A {}", "inside itself"},
		{"als", "// nothing", "declares nothing"},
		{"als", "open nowhere", "there is no module nowhere"},
		{"als", "open m", "opens itself"},
		{"als", "sig A {} fun f: A { f } run { some f }", "f is recursive"},
		{"als", "let m = m run { m }", "may use itself"},
		{"als", "sig A {} run { all s: set A | some s }", "would have to try every value"},
		{"als", "sig A, B {} run {} for 2 A", "lacks a bound for B"},
		{"als", "sig A {} run {} for 1..4 A", "a scope that grows"},
		{"als", "run {} for 20 Int", "over the limit of 12"},
		{"als", "sig A {} run { some A" + strings.Repeat("->A", 8) + " }", "over the limit of 8"},
		{"als", "run { " + strings.Repeat("not ", 20_000) + "some univ }", "beyond the limit of 10000"},
		{"als", "let d[x] = x + x run { some " + strings.Repeat("d[", 40) + "univ" + strings.Repeat("]", 40) + " }", "over the limit of 5000000 terms"},
		{"dals", "program p[n: Int] { skip; skip + skip }", "needs parentheses"},
		{"dals", "program p[n: Int] { call p[n] }", "calls itself"},
		{"dals", "action a[n: Int] { pre {} post { n' = 1 } } program p[] { a[3] }", "has to be a variable"},
		{"dals", "program q[a, b: Int] { a := 1; b := a } program p[n: Int] { call q[n, n] }", "passed twice"},
	} {
		_, err := ask(t, "m."+c[0], c[1], func(r *app.FindRequest) { r.Command = new("1") })
		if !errortest.Says(t, err, c[2]) {
			t.Errorf("%.60s: got %v, want %q", c[1], err, c[2])
		}
	}
}
