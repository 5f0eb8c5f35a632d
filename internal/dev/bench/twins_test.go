package main

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/cli"
)

// clauses runs a row, and returns the size of the formula that answers it.
func clauses(t *testing.T, r row) int {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cli.Run(t.Context(), slices.Concat(r.args, []string{"--format", "json", "--stats"}), &stdout, &stderr)
	var result struct {
		Verdict string
		Stats   struct{ Clauses int }
	}
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil || result.Verdict != r.answer || result.Stats.Clauses == 0 {
		t.Fatalf("%s: want %s, got %+v: %v %s", r.name, r.answer, result, err, &stderr)
	}
	return result.Stats.Clauses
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
		if own, reworded := clauses(t, rows[i]), clauses(t, twin); reworded > 3*own {
			t.Errorf("%s has %d clauses, and its row %d", twin.name, reworded, own)
		}
	}
}
