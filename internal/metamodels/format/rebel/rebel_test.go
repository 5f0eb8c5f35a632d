package rebel_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/dev/steptest"
)

// withModules returns an application whose files are some modules, each in the place that its name gives.
func withModules(texts ...string) *app.App {
	files := fstest.MapFS{}
	for _, text := range texts {
		files[strings.ReplaceAll(strings.Fields(text)[1], ".", "/")+".ebl"] = &fstest.MapFile{Data: []byte(text)}
	}
	return &app.App{Files: files}
}

func scoped(model string, scope ...string) app.ScopeOptions {
	return app.ScopeOptions{ModelOptions: app.ModelOptions{Model: []string{model}}, Scope: scope}
}

// counts explores a model, and returns its verdict, states, transitions and deadlocks.
func counts(t *testing.T, a *app.App, model string, scope ...string) string {
	t.Helper()
	got, err := a.Explore(t.Context(), app.ExploreRequest{ScopeOptions: scoped(model, scope...)})
	steptest.Must(t, err)
	return fmt.Sprintf("%s %d %d %d", got.Verdict, got.States, got.Transitions, got.Deadlocks)
}

func TestCountsOfBruteForce(t *testing.T) {
	for _, c := range []struct{ model, scope, want string }{
		{"race/Runner.ebl", "Integer=0..10;Runner=3", "valid 1728 4752 64"},
		{"loose/Payment.ebl", "Account=2;Payment=1;Money=-1..2 step 1", "invalid 356 1774 12"},
	} {
		if got := counts(t, new(app.App), filepath.Join("testdata", c.model), strings.Split(c.scope, ";")...); got != c.want {
			t.Errorf("%s: got %s, want %s", c.model, got, c.want)
		}
	}
}

const functions = `
function fall(n: Integer): Integer = (n <= 0) ? 1 : (n * fall(n - 1));
function rate(f: Frequency): Percentage = case f { Daily => 1%; Yearly => 7%; ANY => 0%; };
function max(self: Money, let: Money): Money = (self > let) ? self : let;
`

// probe returns a module whose one event has a precondition.
func probe(condition string) string {
	return `module Probe specification Probe { fields { id: Integer @key } events { go[twice = fall] } lifeCycle { initial a -> b: go final b } }
		event go[limit: set[String] = {"it's", "b"}, twice: Integer -> Integer]() { preconditions { ` + condition + `; } }` + functions
}

func TestExpressions(t *testing.T) {
	for _, truth := range []string{
		"-7 / 2 == -4 && -7 % 2 == 1 && 7 / -2 == -3 && -7 / -2 == 4 && 7 % -2 == 1 && 100 / 7 / (9 / 4) == 7",
		"EUR 0.99 * 50% == EUR 0.49 && 50% * -EUR 0.99 == -EUR 0.50 && 7 * 50% == 3 && 50% * 50% == 25%",
		"EUR 1.00 / 3 == EUR 0.33 && 3 * EUR 0.33 + 1 == EUR 1.00 && EUR 1.25.amount == 125",
		"EUR 1.00 != USD 1.00 && not (EUR 1.00 < USD 2.00) && not (EUR 1.00 >= USD 0.00) && (USD 1.00 + EUR 1.00).currency == USD",
		"max(USD 1.00, USD 2.50) == USD 2.50 && max(EUR 3.00, CUR_CHF 1.00).currency == CUR_CHF",
		"fall(4) == 24 && twice(3) == 6",
		"rate(Yearly) == 7% && rate(Weekly) == 0%",
		`"it's" in limit && not ("c" in limit) && |limit| == 2`,
		"{x : {1..6} | x % 2 == 0, x > 2} == {4, 6} && {1} + 2 - 1 + {3} - {2} == {3} && |{}| == 0",
		"forall x : {1, 2} | exists y : {2, 3} | y > x",
		"(1 : True, 2 : False)[1] && 2 in (2 : 0) && ((1 : 1) + (1 : 2))[1] == 2 && (1 : 1) - 1 == ()",
		"1 Mar 2020 - 28 Feb 2020 == 2 && 31 Dec 1969 < 1 Jan 1970",
		"False -> False -> False",
		"1 + True ? 1 : 2 * 3 == 4",
		"this instate a && not (initialized this) && Probe[1] instate {a b} && not (finalized Probe[1]) && Probe[1].id == 1",
		"not (initialized Probe[2]) && not (Probe[2] instate a)",
		"NL12ABCD34 != NL12ABCD35",
	} {
		for condition, want := range map[string]string{truth: "valid 2 1 1", "not (" + truth + ")": "valid 1 0 1"} {
			if got := counts(t, withModules(probe(condition)), "Probe.ebl"); got != want {
				t.Errorf("%s: got %s, want %s", condition, got, want)
			}
		}
	}
}

// cell returns a module with a cell of two fields, and a hand whose one event is given.
func cell(push string) string {
	return `module Cell
		specification Cell { fields { id: Integer @key  a: Integer  b: Integer } events { make[] setA[] setB[] stay[] leave[] }
			lifeCycle { initial none -> on: make  on -> on: setA, setB, stay -> off: leave  final off } }
		specification Hand { fields { id: Integer @key } events { push[] } lifeCycle { initial up -> down: push final down } }
		event make() { postconditions { new this.a == 0; new this.b == 0; } }
		event setA(n: Integer) { postconditions { new this.a == n; } }
		event setB(n: Integer) { postconditions { new this.b == n; } }
		event stay() {}
		event leave() {}
		event push() { ` + push + " }"
}

// TestSync asks both the interpreter and the solver whether the hand can move from a state in which both fields are 0.
func TestSync(t *testing.T) {
	for push, possible := range map[string]bool{
		"sync { Cell[1].setA(1); }":                  true,
		"sync { Cell[2].setA(1); }":                  false,
		"sync { Cell[1].make(); }":                   false,
		"sync { Cell[1].setA(1); Cell[1].setA(1); }": true,
		"sync { Cell[1].setA(1); Cell[1].setA(0); }": false,
		"sync { Cell[1].setA(1); Cell[1].setB(1); }": false,
		"sync { Cell[1].setA(0); Cell[1].setB(0); }": false,
		"sync { Cell[1].stay(); Cell[1].leave(); }":  false,
		"sync { Cell[1].leave(); Cell[1].stay(); }":  false,

		"postconditions { new Cell[1].a == Cell[1].a + 1; } sync { Cell[1].setA(1); }": true,
		"postconditions { new Cell[1] instate off; } sync { Cell[1].leave(); }":        true,
		"postconditions { Cell[1] instate off; } sync { Cell[1].leave(); }":            false,
	} {
		a := withModules(cell("preconditions { Cell[1].a == 0 && Cell[1].b == 0; } " + push))
		options := scoped("Cell.ebl", "Integer=0..1", "Cell=1", "Hand=1")
		const moved = "Hand.allInstances()->forAll(oclIsInState(up))"
		explored, err := a.Impact(t.Context(), app.ImpactRequest{ExploreRequest: app.ExploreRequest{ScopeOptions: options}, Changes: []string{moved}})
		steptest.Must(t, err)
		request := app.FindRequest{Operation: new("Hand::push")}
		request.ScopeOptions = options
		solved, err := a.Find(t.Context(), request)
		steptest.Must(t, err)
		if explored.Removed > 0 != possible || solved.Verdict == app.Found != possible {
			t.Errorf("%s: it leads to %d states and the solver says %s, but is possible: %t", push, explored.Removed, solved.Verdict, possible)
		}
	}
}

func TestSpecifications(t *testing.T) {
	const counter = `module p.Base import q.Lib
		abstract specification Base { fields { id: Integer @key  n: Integer } events { start[] add[] } invariants { small }
			lifeCycle { initial off -> on: start  on -> on: add } }`
	const library = `module q.Lib
		event start() { postconditions { new this.n == 0; } }
		event add[by: Integer = 1]() { postconditions { new this.n == this.n + by; } }
		event stop() {}
		invariant small { this.n < 4; }`
	for _, c := range []struct{ name, text, scope, want string }{
		{"inherited", "specification Set extends Base {}", "Integer=0..2", "valid 4 3 0"},
		{"broken", "specification Set extends Base {}", "Integer=0..4", "invalid 6 5 0"},
		{"overridden", "specification Set extends Base { events { add[by = 3] q.Lib.stop[] } lifeCycle { on -> end: stop final end } }", "Integer=0..3", "invalid 5 4 2"},
		{"restarted with its value", "specification Set extends Base { events { stop[] } lifeCycle { on -> off: stop } }", "Integer=0..1", "valid 5 6 0"},
		{"a field that starts with any value", "specification Set extends Base { fields { m: Boolean } }", "Integer=0..0", "valid 3 1 0"},
		{"an event without a transition", "specification Set extends Base { events { stop[] } }", "Integer=0..0", "valid 2 1 0"},
		{"one of its kind", "singleton specification Set extends Base {}", "Integer=0..0;default=3", "valid 2 1 0"},
		{"an account for each key", "external specification Set { fields { id: IBAN @key } events { pay(to: IBAN) } }", "Set=3;String=a", "valid 1 9 0"},
		{"a key for each type", "external specification Set { events { pay(n: Integer, p: Percentage) } }", "Integer=0..1;Percentage=0..2", "valid 1 6 0"},
		{"two currencies", `specification Set { fields { m: Money } events { put[] } lifeCycle { initial a -> b: put final b } }
			event put(m: Money) { preconditions { m > USD 0.00 || m >= EUR 0.00; m.cur in {EUR, USD}; } postconditions { new this.m == m; } }`, "Money=0,0.005,1", "valid 4 3 3"},
	} {
		a := withModules("module p.Main import p.Base "+c.text, counter, library)
		if got := counts(t, a, "p/Main.ebl", strings.Split(c.scope, ";")...); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// Verify may widen the numbers, but never to less than a cent.
func TestMoneyHasWholeCents(t *testing.T) {
	a := withModules(`module M specification M { fields { m: Money } events { put[] } invariants { cent } lifeCycle { initial a -> b: put final b } }
		event put(m: Money) { preconditions { m > EUR 0.00; } postconditions { new this.m == m; } }
		invariant cent { this.m >= EUR 0.01; }`)
	var request app.VerifyOptions
	request.ScopeOptions = scoped("M.ebl")
	got, err := a.VerifyDirect(t.Context(), request)
	steptest.Must(t, err)
	if got.Verdict != app.Holds {
		t.Errorf("got %s", got.Verdict)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"module Cell import Gone":                            "Cell.ebl:1:20: cannot import Gone",
		"module Cell specification Cell { fields { a == } }": `Cell.ebl:1:45: syntax error: unexpected "=="`,
		"module Cell specification Cell extends Cell {}":     "Cell extends itself",
		"module Cell specification A { fields { t: Time } }": "Cell.ebl:1:43: the type Time is not supported",
		"module Cell specification A { events { e[] } }":     "has the event e",
		"module Cell specification A { lifeCycle { a } }":    "has no initial state",

		"module Cell specification A { lifeCycle { initial a -> a: e } }":           "A does not list the event e",
		"module Cell specification A { events { e[] } } event e[n: Integer]() {}":   "the setting n of e has no default",
		"module Cell specification A { fields { k: IBAN @key r: Integer @ref=A } }": "the key of A is IBAN",
		cell("preconditions { new this.id == 1; }"):                                 "Cell.ebl:10:34: only a postcondition",
		cell("preconditions { id == 1; }"):                                          "the field is this.id",
		cell("preconditions { EUR 1.00 > 1; }"):                                     "> does not take Money and Integer",
		cell("preconditions { EUR 1.005 > EUR 1.00; }"):                             "whole cents",
		cell("preconditions { Cell[1] instate of; }"):                               "Cell has no state of",
		cell("preconditions { now == now; }"):                                       "now is not supported",
		cell("preconditions { 1" + strings.Repeat(" + 1", 500) + " > 0; }"):         "limit of 400 levels",
		cell("preconditions { " + strings.Repeat("not ", 30_000) + "True; }"):       "limit of 20000",
		cell("sync { not Cell[1].stay(); }"):                                        "not is not supported in a sync",
		cell("sync { Cell[1].setA(); }"):                                            "setA takes (n: Integer)",
		cell("sync { Hand[2].push(); }"):                                            "Cell.ebl:10:25: Hand::push synchronises with itself",
		cell("sync { " + strings.Repeat("Cell[1].stay(); ", 100) + "}"):             "limit of 100",
	} {
		_, err := withModules(text).Explore(t.Context(), app.ExploreRequest{ScopeOptions: scoped("Cell.ebl", "Integer=0..1")})
		if !errortest.Says(t, err, want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
}
