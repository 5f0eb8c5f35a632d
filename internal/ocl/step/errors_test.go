package step_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
)

// wantError checks that err is one error with these words, at the place of the ^ in text.
func wantError(t *testing.T, err error, text, words string) {
	t.Helper()
	var errs source.Errors
	errs.Add(err)
	_, rest, _ := strings.Cut(text, "^")
	if len(errs) != 1 || !strings.Contains(errs[0].Message+errs[0].Hint, words) || !strings.HasPrefix(errs[0].Pos.File.Text[errs[0].Pos.Offset:], rest) {
		t.Errorf("%.200s\n got %.500v\nwant %q", text, err, words)
	}
}

func TestStatementErrors(t *testing.T) {
	for text, words := range map[string]string{
		"x := ^'a'":                         "must be Integer",
		"self.^y := 1":                      `"y"`,
		"^self := next":                     "cannot be assigned",
		"^x = 1":                            "written with :=",
		"x := 1 + self.^fact(1)":            "inside an expression",
		"x := self.^inc()":                  "returns nothing",
		"self.^inc(1)":                      "takes 0 arguments",
		"self.^incr()":                      `did you mean "inc"`,
		"next := new ^Nod":                  `did you mean "Node"`,
		"destroy ^x":                        "only objects",
		"insert (self, self) into ^Kids":    "unknown association",
		"while ^x do inc() end":             "must be Boolean",
		"n := null; n := ^self":             "give it another with declare",
		"kids.^x := 1":                      "a feature of one object",
		"choose inc() or x := ^; inc() end": "syntax error",
	} {
		m := steptest.Model(t, fmt.Sprintf(nodes, fmt.Sprintf("do: %q", strings.Replace(text, "^", "", 1))))
		wantError(t, core.Runnable(behaviour.Lower(m).Steps...), text, words)
	}
	deep := strings.Repeat("repeat ", 5000) + "inc()" + strings.Repeat(" end", 5000)
	wantError(t, core.Runnable(behaviour.Lower(steptest.Model(t, fmt.Sprintf(nodes, "do: "+deep))).Steps...), "^repeat", "nesting is over the limit")
}

func TestRuleErrors(t *testing.T) {
	for text, words := range map[string]string{
		"{lhs: {^Nod: {p: {}}}, rhs: {}}":                                  `did you mean "Node"`,
		"{lhs: {Node: {p: {^nxt: p}}}, rhs: {}}":                           `did you mean "next"`,
		"{lhs: {Node: {p: {next: ^q}}}, rhs: {}}":                          `no object "q"`,
		"{lhs: {Node: {p: {x: ^one}}}, rhs: {}}":                           "type Integer",
		"{lhs: {Node: {p: {}}, Leaf: {^p: {}}}, rhs: {}}":                  "given twice",
		"{lhs: {Node: {p: {}}}, rhs: {Leaf: {^p: {}}}}":                    "cannot change that",
		"{lhs: {Node: {p: {}}}, rhs: {Node: {q: {next: ^p}}}}":             "the rule deletes",
		"{lhs: {}, rhs: {Node: {q: {}, s: {x: {ocl: ^q.x}}}}}":             `unknown name "q"`,
		"{lhs: {Node: {p: {}}}, rhs: {}, nacs: [{Node: {q: {next: ^s}}}]}": `no object "s"`,
		"{lhs: {Node: {p: {}}}, rhs: {}, nacs: [^{}]}":                     "never apply",
		"{lhs: {Node: {p: {}}}, rhs: {}, when: p.^x}":                      "must be Boolean",
		"^{lhs: {}}": `needs the key "rhs"`,
	} {
		_, err := steptest.Load(t, fmt.Sprintf(nodes, "{}")+"rules:\n  R: "+strings.Replace(text, "^", "", 1))
		wantError(t, err, text, words)
	}
}
