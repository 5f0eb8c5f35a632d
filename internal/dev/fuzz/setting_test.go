package fuzz_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func FuzzWarnings(f *testing.F) {
	seed(f, texts(f, "../../../metamodels/samples/*.yaml")...)
	f.Add("semantics: atl\noperations: {global: {f: {returns: Boolean, body: true}}}\nwarnings: [{id: a, condition: f(), scope: {Location: 0..8}, expect: confirmed}]")
	f.Fuzz(func(t *testing.T, text string) {
		var warnings []*yaml.Warning
		m, err := format.Loader{Prepare: func(d *decl.Model) (err error) {
			warnings, err = yaml.ReadWarnings("w.yaml", []byte(text), yaml.YAML, d, nil)
			return err
		}}.Model(cpl)
		if refused(t, err) {
			return
		}
		for _, w := range warnings {
			if refused(t, w.Err) {
				continue
			}
			_, err := check.NewReader(m, nil).Typed(w.Condition, types.Boolean, "a condition", nil)
			refused(t, err)
			for _, entry := range w.Scope {
				refused(t, scope.NewSpec().Set(m, entry))
			}
		}
	})
}

func FuzzProperties(f *testing.F) {
	seed(f,
		"[a]\nStudent_max = 2\nStudent = Set{ada}\nTutoring = Set{(ada,student2)}\nBooking_max = -1\nReal_min = 0.5\nMember_name = Set{'a'} -- x",
		"# c\nInteger_min = -3\nInteger_max = 4\nReal_step = 0.5\nString_max = 2\nMember_name_min = 1\nTutoring_min = 1\naggregationcyclefreeness = on\nforbiddensharing = on",
	)
	dir, m := folder(f.TempDir()), load(f, campus)
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := properties.Read(nil, dir.save(t, "c.properties", text), "", m); !refused(t, err) {
			c.Hints()
			c.Scope.Resolve(m, nil).Entries(true)
		}
	})
}

// FuzzBounds reads each input as scope entries, one a line, and as a file of tight bounds.
func FuzzBounds(f *testing.F) {
	empty, err := new(verify.Store).Encode()
	if err != nil {
		f.Fatal(err)
	}
	seed(f,
		"default=0..3\ntotal=7\nA=2\nInteger=-5..10\nA.i=200,300\nReal=0..10 step 0.5\nA.r=1/3, 2e-3",
		"String=a, 'b c'\nString.length=0..4\nA.intList.size=1..2\nA.colour=red\nA.p=true\nUnlimitedNatural=1,*",
		string(empty), strings.Replace(string(empty), "null", `[{"hash": "a", "fields": {"node1.left": {}}}]`, 1),
	)
	m := load(f, everything)
	f.Fuzz(func(t *testing.T, text string) {
		spec := scope.NewSpec()
		for entry := range strings.SplitSeq(text, "\n") {
			refused(t, spec.SetText(m, entry))
		}
		scope.Text(spec.Resolve(m, nil).Entries(true))
		if store := new(verify.Store); refused(t, store.Decode([]byte(text))) && store.Len() > 0 {
			t.Error("a damaged file has left bounds")
		}
	})
}
