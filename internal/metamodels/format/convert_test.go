package format_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

// conversions calls visit with what m becomes along each path of so many formats, and returns how many there were.
// A writer may refuse a model, but what it writes has to load.
func conversions(t *testing.T, m *core.Model, route string, steps int, visit func(route string, m *core.Model)) (count int) {
	t.Helper()
	for _, name := range []string{"yaml", "use", "ecore"} {
		data, _, err := format.EncodeModel(name, m)
		if err != nil {
			t.Logf("%s to %s is refused: %v", route, name, err)
			continue
		}
		path, route := filepath.Join(t.TempDir(), "m."+name), route+" to "+name
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		converted, err := format.Loader{}.Model(path)
		if err != nil {
			t.Errorf("%s does not load: %v", route, err)
			continue
		}
		visit(route, converted)
		count++
		if steps > 1 {
			count += conversions(t, converted, route, steps-1, visit)
		}
	}
	return count
}

func loadsOnEveryPath(t *testing.T, path string, m *core.Model) {
	t.Helper()
	unfolded, err := unfold.Model(m, 2, value.Null)
	if err != nil {
		t.Fatal(err)
	}
	ignore := func(string, *core.Model) {}
	if conversions(t, m, path, 2, ignore) == 0 || conversions(t, unfolded, path+", unfolded,", 1, ignore) == 0 {
		t.Errorf("no format takes %s", path)
	}
}

func TestWhatIsWrittenLoads(t *testing.T) {
	for _, path := range []string{
		"../../../metamodels/cpl.yaml", "../../../metamodels/folders.yaml", "../../../metamodels/orders.yaml", "../../../metamodels/school.yaml",
		"../../dev/generate/everything.yaml", "yaml/testdata/everything.yaml", "use/testdata/campus.use", "use/testdata/shop.yaml",
		"xmi/testdata/firm.use", "xmi/testdata/library.yaml", "xmi/testdata/shop.ecore",
	} {
		m, err := format.Loader{}.Model(path)
		if err != nil {
			t.Fatal(err)
		}
		loadsOnEveryPath(t, path, m)
	}
}
