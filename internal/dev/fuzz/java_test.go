package fuzz_test

import (
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
)

func FuzzJava(f *testing.F) {
	seed(f, texts(f, "../../metamodels/format/java/testdata/*.java", "../../../metamodels/samples/*.java")...)
	seed(f,
		"class A { /*@ ensures \\result == (\\sum int i; 0 <= i && i < 3; a[i]); assignable a[0..1], this.*; @*/ int f(int[] a) { return a[0] >>> 1; } }",
		"class A extends B { static final int N = 1; A() { this(N); } A(int x) { super(); } } class B { enum E { X } Object o = () -> 1; }",
	)
	dir := folder(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		m, err := format.Loader{}.Model(dir.save(t, "A.java", text))
		if refused(t, err) {
			return
		}
		for _, step := range m.Rules {
			refused(t, step.Err)
		}
	})
}
