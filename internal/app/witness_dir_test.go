package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestEachIDGetsAFileOfItsOwn(t *testing.T) {
	long, longest := strings.Repeat("x", 300), strings.Repeat("y", maxFileName-len(".yaml"))
	ids := []string{"plain", longest, "plain", "Leak", "leak", "LEAK", "Éa", "éa", "../up", long + "1", long + "2", "x" + strings.Repeat("é", 200), strings.Repeat("/", 100)}
	names, dir := fileNames(ids, ".yaml"), t.TempDir()
	if names[0] != "plain.yaml" || names[1] != longest+".yaml" {
		t.Errorf("an id that will do as a name is not kept: %q", names[:2])
	}
	for i, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil || !utf8.ValidString(name) || filepath.Base(name) != name {
			t.Errorf("%q gets the name %q: %v", ids[i], name, err)
		}
		for j, other := range names[:i] {
			if strings.EqualFold(name, other) {
				t.Errorf("%q and %q share %q", ids[j], ids[i], name)
			}
		}
	}
}
