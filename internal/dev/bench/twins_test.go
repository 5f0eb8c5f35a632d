package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/cli"
)

// cost runs a row, and returns the clauses of the formula that answers it or, if its witness is grown, the work.
func cost(t *testing.T, r row) int {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cli.Run(t.Context(), slices.Concat(r.args, []string{"--format", "json", "--stats"}), &stdout, &stderr)
	var result struct {
		Verdict string
		Stats   struct{ Clauses, Work int }
	}
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil || result.Verdict != r.answer || result.Stats.Work == 0 && result.Stats.Clauses == 0 {
		t.Fatalf("%s: want %s, got %+v: %v %s", r.name, r.answer, result, err, &stderr)
	}
	return cmp.Or(result.Stats.Clauses, result.Stats.Work)
}

// TestTwinsCostWhatTheirRowsDo shows that no technique depends on how a constraint is spelt.
func TestTwinsCostWhatTheirRowsDo(t *testing.T) {
	t.Chdir("../../../testdata/bench")
	rows, err := readSuite("suite.tsv")
	if err != nil {
		t.Fatal(err)
	}
	twins, err := readSuite("twins.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, twin := range twins {
		name, wording, _ := strings.Cut(twin.name, "/")
		if wording == "default-range" && twin.answer == "none" {
			continue // It rules out more than its row does.
		}
		i := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
		if i < 0 {
			t.Fatalf("%s is the twin of no row", twin.name)
		}
		if own, reworded := cost(t, rows[i]), cost(t, twin); reworded > 3*own {
			t.Errorf("%s costs %d, and its row %d", twin.name, reworded, own)
		}
	}
}
