// Package steptest loads models and snapshots from text, for the tests of steps.
package steptest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Load loads a metamodel in USE's syntax if it starts with "model", and else in YAML.
func Load(t testing.TB, text string) (*core.Model, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "m.yaml")
	if strings.HasPrefix(text, "model") {
		path = strings.TrimSuffix(path, "yaml") + "use"
	}
	Must(t, os.WriteFile(path, []byte(text), 0o600))
	return format.Loader{}.Model(path)
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Model is Load for a text without errors.
func Model(t testing.TB, text string) *core.Model {
	t.Helper()
	m, err := Load(t, text)
	Must(t, err)
	return m
}

// Snapshot reads a snapshot in YAML.
func Snapshot(t testing.TB, m *core.Model, text string) *value.Snapshot {
	t.Helper()
	s, err := yaml.ReadSnapshot("s.yaml", []byte(text), yaml.YAML, m)
	Must(t, err)
	return s
}

// Domain returns the model's own scope with further entries. No parameter is null in it.
func Domain(t testing.TB, m *core.Model, entries ...string) step.Domain {
	t.Helper()
	spec, err := scope.Declared(m)
	Must(t, err)
	for _, entry := range entries {
		Must(t, spec.SetText(m, entry))
	}
	return step.Domain{Scope: spec.Resolve(m, nil), Defined: true}
}

// Start is a valid snapshot of every [RandomModel].
const Start = `{Cell: {a: {x: 0, next: b, box: k}, b: {x: 0}}, Box: {k: {}}}`

const randomFrame = `
semantics: %s
classes:
  Box:
    references:
      cells: {type: 'Cell[*]', opposite: box}
  Cell:
    attributes:
      x: {type: Integer, init: 0}
    references:
      next: Cell[0..1]
      box: {type: 'Box[0..1]', opposite: cells}
    invariants:
      low: x < 2 or box = null
    operations:
      high: {returns: Boolean, body: x > 0}
      bump: {pre: x < 2, do: self.x := x + 1}
      one: {params: {c: Cell}, do: %q}
      two: {do: %q}
    lifecycle:
      initial: cold
      transitions:
        - {from: cold, to: hot, on: two}
        - {from: hot, to: cold, on: two, guard: x > 0}
rules:
%s
scope: {Integer: 0..2, Cell: 0..3, Box: 0..1}
`

var (
	randomTests = []string{"x = 0", "high()", "next = null", "box <> null", "Cell.allInstances()->exists(x = 2)", "oclIsInState(hot)"}
	randomActs  = []string{
		"self.x := 0", "self.x := x + 1", "$.x := x", "self.next := $", "self.next := null", "$.bump()", "self.box := $.box", "$.box := null",
		"self.box := Box.allInstances()->any(true)", "if next = null then self.next := new Cell end", "if $ <> self then destroy $ end",
		"for e in Cell.allInstances()->reject(high()) do e.x := 1 end",
	}
	randomRules = []string{
		"{lhs: {Cell: {p: {next: q}, q: {}}}, rhs: {Cell: {p: {}, q: {}}}}",
		"{lhs: {Cell: {p: {x: 1}, q: {}}}, rhs: {Cell: {p: {next: q}, q: {}}}, when: p.next = null}",
		"{lhs: {Cell: {p: {}}}, rhs: {}, when: p.x > 0}",
		"{lhs: {Cell: {p: {box: k}}, Box: {k: {}}}, rhs: {Box: {k: {}}}}",
		"{lhs: {Box: {k: {}}}, rhs: {Box: {k: {cells: [n]}}, Cell: {n: {x: 1}}}, nacs: [{Cell: {o: {box: k}}}]}",
		"{lhs: {Cell: {p: {box: null}}, Box: {k: {}}}, rhs: {Cell: {p: {box: k, x: 0}}, Box: {k: {}}}}",
		"{lhs: {Cell: {p: {next: q}, q: {}}}, rhs: {Cell: {p: {next: q, x: {ocl: q.x}}, q: {x: {ocl: p.x}, $state: cold}}}}",
	}
)

// RandomModel returns a model with a few rules and operations, whose states are few. choices lets statements choose.
func RandomModel(r *rand.Rand, choices bool) string {
	pick := func(list []string) string { return list[r.IntN(len(list))] }
	var statement func(other string, depth int) string
	statement = func(other string, depth int) string {
		switch n := r.IntN(8); {
		case depth == 0 || n > 3:
		case n == 0:
			return fmt.Sprintf("if %s then %s else %s end", pick(randomTests), statement(other, depth-1), statement(other, depth-1))
		case n == 1 && choices:
			return fmt.Sprintf("choose %s or %s end", statement(other, depth-1), statement(other, depth-1))
		case n == 2:
			return "assume " + pick(randomTests) + "; " + statement(other, depth-1)
		default:
			return statement(other, depth-1) + "; " + statement(other, depth-1)
		}
		return strings.ReplaceAll(pick(randomActs), "$", other)
	}
	return fmt.Sprintf(randomFrame, pick([]string{"ocl", "use"}), statement("c", 2), statement("next", 2), "  R: "+pick(randomRules)+"\n  S: "+pick(randomRules))
}
