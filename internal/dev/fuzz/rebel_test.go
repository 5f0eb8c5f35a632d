package fuzz_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
)

func FuzzRebel(f *testing.F) {
	for _, pattern := range []string{"../../../metamodels/samples/*.ebl", "../../metamodels/format/rebel/testdata/lift/*.ebl"} {
		joined := "module A\n" // One file can hold all the definitions of a model.
		for line := range strings.Lines(strings.Join(texts(f, pattern), "\n")) {
			if !strings.HasPrefix(line, "module") && !strings.HasPrefix(line, "import") {
				joined += line
			}
		}
		seed(f, joined)
	}
	seed(f, `module A
		specification A { fields { k: IBAN @key m: map[Currency : Integer] s: set[Date] x: Money } events { e[] } }
		function f(p: Period): Money = case p { Day => USD 1.00; ANY => EUR 2.50 * 3% / 2; };
		event e[g: Period -> Money = f](n: Integer) { postconditions {
			new this.m == this.m + (EUR : n % 2); new this.s == {d : this.s | d > 1 Jan 2020}; new this.x == (n in {1..3}) ? g(Day) : -this.x;
			forall c : this.m | |this.s| >= this.m[c] -> finalized A[NL01AB2];
		} }`)
	dir := folder(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		m, err := format.Loader{}.Model(dir.save(t, "A.ebl", text))
		if refused(t, err) {
			return
		}
		for _, step := range behaviour.Lower(m).Steps {
			refused(t, step.Err)
		}
	})
}
