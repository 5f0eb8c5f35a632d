package library_test

import (
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/library"
)

func TestOperationsOnCharacterClassesAreRefused(t *testing.T) {
	for pattern, isRefused := range map[string]bool{
		`[a-z&&[^b]]`: true, `[a-z&&b]`: true, `x[a-d[m-p]]+`: true,
		`[&]&&`: false, `[a\&&]`: false, `[[:alpha:]]`: false, `[a[]`: false, `[a\[]]`: false, `\Q[&&]\E`: false, `[a[]\]`: false,
	} {
		if _, err := library.ParsePattern(pattern); (err != nil) != isRefused {
			t.Errorf("%s gives the error %v", pattern, err)
		}
	}
}
