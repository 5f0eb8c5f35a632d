package rebel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/dev/steptest"
)

const (
	opened = "lifeCycle { initial i -> o: open  o -> o: go }"
	looped = "lifeCycle { initial i -> i: go -> o: open  final o }"
	opens  = "event open() { postconditions { new this.x == 0; } } "
)

// small returns a module whose specification has the key id, the events open and go, and one invariant.
func small(fields, lifecycle, events, invariant string) string {
	return "module S specification S { fields { id: Integer @key " + fields + " } events { open[] go[] } invariants { good } " +
		lifecycle + " } " + events + " invariant good { " + invariant + "; }"
}

func TestVerdicts(t *testing.T) {
	const (
		number = "x: Integer"
		two    = "x: Integer note: Integer"
		idle   = " event go() {}"
		lowers = "event go() { postconditions { new this.x == -1; } }"
		stores = " postconditions { new this.x == m; } }" + idle
	)
	for _, c := range []struct {
		name, text string
		isSafe     bool
	}{
		{"another field is never set", small(two, "", opens+lowers, "this.x >= 0"), false},
		{"a loop on the initial state", small(two, looped, opens+lowers, "this.x >= 0"), false},
		{"false whatever the unset field is", small(two, "", opens+lowers, "this.note > 0 && this.x >= 0"), false},
		{"an invariant about an unset field", small(two, "", opens+lowers, "this.note == 1"), true},
		{"!= on an unset field", small(number, opened, "event open() { preconditions { this.x != 5; } }"+idle, "False"), true},
		{"the size of an unset set", small("x: set[Integer]", opened, "event open() { preconditions { |this.x| == 0; } }"+idle, "False"), true},
		{"this by its key", small(number, opened, opens+"event go() { postconditions { new S[this.id].x == -1; } }", "this.x >= 0"), false},
		{"keys of a map that turn out equal", small("x: map[Integer : Integer]", opened,
			"event open() { postconditions { new this.x == (1 : 0, 0 + 1 : 1); } }"+idle, "this.x[1] == 0"), false},

		{"any currency", small("x: Money", opened, "event open(m: Money) {"+stores, "this.x.currency == EUR"), false},
		{"a third currency", small("x: Money", opened, "event open(m: Money) {"+stores, "this.x.cur in {EUR, USD}"), false},
		{"a currency that is not read", small("x: Money", opened, "event open(m: Money) { preconditions { not (m < EUR 0.00); }"+stores, "this.x >= EUR 0.00"), false},
		{"a field that starts in any currency", small("x: Money", opened, "event open() {}"+idle, "this.x.cur == EUR"), false},
		{"a parameter of the type Currency", small("x: Currency", opened, "event open(m: Currency) {"+stores, "this.x == EUR || this.x == USD"), false},
		{"a currency that is tied", small("x: Money", opened, "event open(m: Money) { preconditions { m >= EUR 0.00; }"+stores, "this.x.cur == EUR"), true},
		{"a set of tied amounts", small("x: set[Money]", opened,
			"event open(m: Money) { preconditions { m.cur == EUR; } postconditions { new this.x == {m}; } }"+idle, "forall m : this.x | m.cur == EUR"), true},
	} {
		a, options := withModules(c.text), scoped("S.ebl", "S=1", "Integer=-1..1", "Money=0..1 step 1")
		explored, err := a.Explore(t.Context(), app.ExploreRequest{ScopeOptions: options})
		steptest.Must(t, err)
		var request app.VerifyOptions
		request.ScopeOptions = options
		verified, err := a.VerifyDirect(t.Context(), request)
		steptest.Must(t, err)
		want := [2]app.Verdict{app.Invalid, app.Violated}
		if c.isSafe {
			want = [2]app.Verdict{app.Valid, app.Holds}
		}
		if got := [2]app.Verdict{explored.Verdict, verified.Verdict}; got != want {
			t.Errorf("%s: got %s, want %s", c.name, got, want)
		}
	}
}

func TestMoreCurrenciesThanAreTried(t *testing.T) {
	const differ = "a != b && a != c && a != d && b != c && b != d && c != d;"
	a := withModules(small("x: Integer", opened,
		"event open(a: Currency, b: Currency, c: Currency, d: Currency) { preconditions { "+differ+" } postconditions { new this.x == -1; } } event go() {}", "this.x >= 0"))
	var request app.VerifyOptions
	request.ScopeOptions = scoped("S.ebl", "S=1", "Integer=-1..1")
	explored, err := a.Explore(t.Context(), app.ExploreRequest{ScopeOptions: request.ScopeOptions})
	steptest.Must(t, err)
	verified, err := a.VerifyDirect(t.Context(), request)
	steptest.Must(t, err)
	if explored.Verdict != app.Unknown || explored.Limit != "input" || verified.Verdict != app.Unknown {
		t.Errorf("got %s at the limit %q, and %s", explored.Verdict, explored.Limit, verified.Verdict)
	}
}

func TestKeysOfTheStart(t *testing.T) {
	a := withModules(small("x: Integer", opened, "event open() { preconditions { this.id > 100; } postconditions { new this.x == -1; } } event go(p: Percentage) {}", "this.x >= 0"))
	a.Files.(fstest.MapFS)["start.yaml"] = &fstest.MapFile{Data: []byte("S: {s: {id: 101}}")}
	request := app.ExploreRequest{ScopeOptions: scoped("S.ebl", "Integer=-1,1,101", "S=0..1", "Percentage=7")}
	got, err := a.Explore(t.Context(), request)
	steptest.Must(t, err)
	if got.Verdict != app.Unknown || !strings.HasPrefix(got.Reason, "S::open never happened") || !slices.Contains(got.Notes, "never happened: S::open, S::go") {
		t.Errorf("got %s, %q and %q", got.Verdict, got.Reason, got.Notes)
	}
	if scope := fmt.Sprint(got.Scope); !strings.Contains(scope, "Percentage") || strings.Contains(scope, "0..1") {
		t.Errorf("the scope %s has to show the one instance, and the key that bounds only a parameter", scope)
	}
	request.From = []string{"start.yaml"}
	got, err = a.Explore(t.Context(), request)
	steptest.Must(t, err)
	if got.Verdict != app.Invalid {
		t.Errorf("with the key 101: got %s", got.Verdict)
	}
}

func TestNothingIsDropped(t *testing.T) {
	for text, want := range map[string]string{
		"module Cell specification A { events { e(n: Integer) } }":                                                                            "A is not external",
		"module Cell external specification A { events { e() } } event e() {}":                                                                "write e[]",
		"module Cell abstract specification A { events { e() } } specification B extends A {}":                                                "B is not external",
		"module Cell specification A { events { e[] } } event e(n: Integer = 3) {}":                                                           "only a setting of an event can have a default",
		"module Cell specification A { fields { k: Integer @key { the number } } }":                                                           "take no braces",
		"module Cell specification A { fields { s: set[Money] } events { e[] } } event e(m: Money) { postconditions { new this.s == {m}; } }": "several currencies",

		"module Cell specification A { events { e[] } } event e(s: set[Currency]) { preconditions { |s| > 3; } }": "currencies cannot be counted",

		cell("postconditions { new Cell[1].a == 1; }"):                           "no sync that changes the field a",
		cell("postconditions { new Cell[1].b == 1; } sync { Cell[1].setA(1); }"): "no sync that changes the field b",
		cell("postconditions { new Cell[1] instate off; }"):                      "no sync that changes the state",
		cell("preconditions { (1 : 0, 1 : 1) == (); }"):                          "has this key twice",
		cell("preconditions { 7%2 == 1; }"):                                      "7% is a Percentage",
	} {
		_, err := withModules(text).Explore(t.Context(), app.ExploreRequest{ScopeOptions: scoped("Cell.ebl", "Integer=0..1")})
		if !errortest.Says(t, err, want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
}
