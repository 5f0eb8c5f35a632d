// Package errortest checks the errors that tests expect of a reader.
package errortest

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
)

// Says reports whether err is an error whose text contains want.
// It fails the test if an error in err has no code, or ends before it starts.
func Says(t testing.TB, err error, want string) bool {
	t.Helper()
	var list source.Errors
	list.Add(err)
	for _, e := range list {
		if e.Code == "" || e.Pos.End().Offset < e.Pos.Offset {
			t.Errorf("this error has the code %q and ends at %s: %v", e.Code, e.Pos.End(), e)
		}
	}
	return err != nil && strings.Contains(err.Error(), want)
}
