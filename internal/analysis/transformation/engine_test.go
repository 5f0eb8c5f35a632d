package transformation_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// TestInterpreterAgreesWithEngine runs queries whose results were recorded from ATL's engine.
// The analysis has to foresee each abort, and must not claim that typing shows one where there is none.
func TestInterpreterAgreesWithEngine(t *testing.T) { runQueries(t, "testdata/engine.tsv") }

// TestInterpreterAgreesWithJava does the same for the strings and regular expressions that the engine leaves to Java.
func TestInterpreterAgreesWithJava(t *testing.T) { runQueries(t, "testdata/java.tsv") }

func runQueries(t *testing.T, file string) {
	t.Helper()
	table, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "query.atl")
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		text, want, _ := strings.Cut(strings.TrimSuffix(row, "\r"), "\t")
		if err := os.WriteFile(path, []byte("query q = "+text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _, analysis := analyseFile(t, path)
		run := analysis.Replay(t.Context(), &value.Snapshot{})
		got := run.Result + run.Unsupported
		if run.Abort() != nil {
			got = "aborts"
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
		foreseen := false
		for _, p := range analysis.Problems {
			met := eval.New(t.Context(), &value.Snapshot{}).Eval(analysis.Condition(p), nil)
			foreseen = foreseen || p.Static || p.Aborts && met != value.False
			if p.Static && p.Aborts && met == value.True && want != "aborts" {
				t.Errorf("%s gives %q, but the analysis says: %s", text, want, p.Message)
			}
		}
		if want == "aborts" && !foreseen {
			t.Errorf("%s aborts, but the analysis has no problem for that", text)
		}
	}
}
