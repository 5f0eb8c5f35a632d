package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSaveKeepsWhatWasRead(t *testing.T) {
	for _, test := range []struct {
		role        role
		save, cache bool // whether Save and SaveCache may replace it
	}{{asInput, false, false}, {asCache, false, true}, {asCandidate, true, true}} {
		for _, asNewCache := range []bool{false, true} {
			files, path := &Files{}, filepath.Join(t.TempDir(), "file")
			if err := files.Save(path, []byte("old")); err != nil {
				t.Fatal(err)
			}
			if _, err := files.read(path, test.role); err != nil {
				t.Fatal(err)
			}
			save, allowed := files.Save, test.save
			if asNewCache {
				save, allowed = files.SaveCache, test.cache
			}
			err := save(path, []byte("new"))
			now, _ := os.ReadFile(path)
			replaced := err == nil && string(now) == "new"
			refused := err != nil && strings.Contains(err.Error(), "would replace") && string(now) == "old"
			if allowed && !replaced || !allowed && !refused {
				t.Errorf("role %d, as a cache %t: the file holds %q, and the error is %v", test.role, asNewCache, now, err)
			}
			if err := new(Files).Save(path, nil); err != nil {
				t.Errorf("another run cannot replace the file: %v", err)
			}
		}
	}
}
