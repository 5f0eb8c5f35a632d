package fuzz_test

import (
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
)

func FuzzCOOML(f *testing.F) {
	seed(f, texts(f, "../../../metamodels/samples/*.cooml")...)
	seed(f,
		`Class N { P: OR{ root(this) EXI{N n : this.up(n)} } } d(X, 0) <- root(X). d(X, K + 1) <- up(X, Y), d(Y, K).
		false <- X.N(), not d(X, _). false <- max(K, d(_, K), M), count(root(X), C), M / 2 > -C.`,
		`Class A { P: EXI{String s, float x : p(this, s, x)} } Class B { ENV{A a : p(a, "s", 1.5)} Q: FOR{A c : p(c, _, _) | OR{ q(c) not q(a) }} }
		q(red). r() <- q(X), X = red.`,
	)
	dir := folder(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		_, err := format.Loader{}.Model(dir.save(t, "m.cooml", text))
		refused(t, err)
	})
}
