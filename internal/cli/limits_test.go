package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each row passes a limit of docs/search/limits.md, and the answer has to name it.
func TestLimits(t *testing.T) {
	nested := strings.Repeat("(", 3001) + "true" + strings.Repeat(")", 3001)
	var chain, aliases strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&chain, "  C%d: {extends: C%d}\n", i+1, i)
		fmt.Fprintf(&aliases, "a%[1]d: &a%[1]d [*a%[2]d, *a%[2]d]\n", i+1, i)
	}
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"large.yaml":   "",
		"nested.yaml":  strings.Repeat("[", 2002) + strings.Repeat("]", 2002),
		"nested.ecore": strings.Repeat("<a>", 5002),
		"nested.soil":  "!x := " + nested,
		"nested.atl":   "module m; create O : L from I : L; helper def : x : Boolean = " + nested + ";",
		"chain.yaml":   "classes:\n  C0: {}\n" + chain.String(),
		"aliases.yaml": "a0: &a0 [x]\n" + aliases.String(),
		"long.txt":     strings.Repeat("1+", 250_001),
		"steps.yaml":   "classes: {A: {attributes: {n: Integer}, operations: {set: {params: {k: Integer}, do: self.n := k}}}}",
		"start.yaml":   "A: {a: {n: 0}}",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Truncate("large.yaml", 64<<20+1); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"validate large.yaml", 2, "limit of 64 MB"},
		{"convert nested.yaml --to use", 2, "limit of 2000 levels"},
		{"lint nested.ecore", 2, "limit of 5000 levels"},
		{"check example:list --assert " + nested, 2, "limit of 3000 levels"},
		{"validate example:list --snapshot nested.soil", 2, "limit of 3000 levels"},
		{"atl nested.atl --metamodel L=example:list", 2, "limit of 3000 levels"},
		{"validate chain.yaml", 2, "C1001 are over the limit of 1000 levels"},
		{"validate aliases.yaml", 2, "limit of 10 times"},
		{"eval --file long.txt", 2, "limit of 500000 tokens"},
		{"eval -e 1e10000", 2, "limit of 9999"},
		{"confirm example:list --warnings start.yaml --max 100001", 2, "--max must be from 0 to the limit of 100000"},
		{"find example:list --scope Node=100001", 2, "limit of 100000 for Node"},
		{"find example:list --scope String.length=1001", 2, "limit of 1000 for String.length"},
		{"verify direct example:mutex --depth 2001", 2, "--depth: the depth must be from 1 to the limit of 2000"},
		{"unfold example:list --depth 2001", 2, "--depth: the depth must be from 1 to the limit of 2000"},
		{"verify sequential example:mutex --steps 1001", 2, "--steps must be from 0 to the limit of 1000"},
		{"explore steps.yaml --from start.yaml", 2, "limit of 100000; bound it, as in --scope"},
		{"explore steps.yaml --from start.yaml --scope Integer=0..9 --limit 5", 3, "more than 5 states; raise --limit"},
		{"find example:list --where Set{1..200001}->exists(x|Node.allInstances()->exists(value=x))", 3, "size limit"},
		{"eval -e Sequence{1..99}->iterate(x;n:Integer=3|n*n) --format json", 3, `"limit": "size"`},
		{"find example:list -o " + filepath.Join("missing", "w.yaml") + " --where false", 2, "w.yaml: "},
	} {
		var output strings.Builder
		a := newClient(&output, &output)
		a.run(t.Context(), strings.Fields(c.line))
		if a.status != c.status || !strings.Contains(output.String(), c.want) {
			t.Errorf("%.80s: got status %d, want %d and %q in:\n%.300s", c.line, a.status, c.status, c.want, &output)
		}
	}
}
