package analysis_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/enumerate"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A row is a link as numbers: which of two objects is at each end, then the value of each qualifier.
type row [3]int

// listKey spells the order in which each object at one of the ends from has its links, and
// takes the least such text over all exchanges of the two objects at each of the first ends.
func listKey(list []row, ends int, from []int) string {
	var texts []string
	for swaps := range 1 << ends {
		renamed := slices.Clone(list)
		for i := range renamed {
			for end := range ends {
				renamed[i][end] ^= swaps >> end & 1
			}
		}
		text := fmt.Sprint(slices.SortedFunc(slices.Values(renamed), func(a, b row) int { return slices.Compare(a[:], b[:]) }))
		for _, end := range from {
			text += fmt.Sprint(slices.SortedStableFunc(slices.Values(renamed), func(a, b row) int { return a[end] - b[end] }))
		}
		texts = append(texts, text)
	}
	return slices.Min(texts)
}

// everyList calls visit for each list of different rows that starts with list and has at most longest.
func everyList(list []row, longest int, visit func([]row)) {
	visit(list)
	for n := range 8 {
		if next := (row{n & 1, n >> 1 & 1, n >> 2}); len(list) < longest && !slices.Contains(list, next) {
			everyList(append(slices.Clone(list), next), longest, visit)
		}
	}
}

// rowsOf returns the list of links that a file would have.
func rowsOf(t *testing.T, a *core.Association, s *value.Snapshot) []row {
	links, inOrder := a.Links(s)
	if !inOrder {
		t.Error("no list has the order of a witness")
	}
	rows := make([]row, len(links))
	for i, link := range links {
		for end, o := range link.Objects {
			rows[i][end] = slices.IndexFunc(s.Objects, func(other *value.Object) bool { return other.Class == o.Class })
			rows[i][end] = slices.Index(s.Objects, o) - rows[i][end]
		}
		if slices.Contains(link.Qualifiers, value.True) {
			rows[i][2] = 1
		}
	}
	return rows
}

func TestListsOfLinksEqualBruteForce(t *testing.T) {
	const longest = 4
	for _, c := range []struct {
		ends string
		from []int // the ends whose objects have their links in order
	}{
		{"A[*] qualifier (q : Boolean) B[*]", nil},
		{"A[*] qualifier (q : Boolean) B[*] ordered", []int{0}},
		{"A[*] ordered qualifier (q : Boolean) B[*] ordered", []int{0, 1}},
		{"A[*] B[*] C[*] ordered", []int{0, 1}},
		{"A[*] ordered B[*] C[*] ordered", []int{0, 1, 2}},
	} {
		t.Run(c.ends, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "m.use")
			if err := os.WriteFile(path, []byte("model M class A end class B end class C end association R between "+c.ends+" end"), 0o600); err != nil {
				t.Fatal(err)
			}
			m, err := format.Loader{}.Model(path)
			if err != nil {
				t.Fatal(err)
			}
			a, spec := m.Association("R"), scope.NewSpec()
			spec.Classes[m.Class("C")], spec.Classes[a.Class] = types.Range{}, types.Range{Upper: longest}
			for _, end := range a.Ends {
				spec.Classes[end.Class] = types.Range{Lower: 2, Upper: 2}
			}
			for _, q := range a.Qualifiers() {
				spec.Defined[q] = true
			}
			missing := map[string]bool{}
			everyList(nil, longest, func(list []row) { missing[listKey(list, len(a.Ends), c.from)] = true })
			listing := enumerate.Listing{Yield: func(s *value.Snapshot, _ []value.Value) error {
				key := listKey(rowsOf(t, a, s), len(a.Ends), c.from)
				if !missing[key] {
					t.Errorf("%s is a repeat, or no witness", key)
				}
				delete(missing, key)
				return nil
			}}
			listed, err := enumerate.List(t.Context(), find.Query{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants}}, listing)
			if err != nil {
				t.Fatal(err)
			}
			if !listed.Complete || len(missing) > 0 {
				t.Errorf("after %d snapshots %d are missing, and the list is complete: %t", listed.Count, len(missing), listed.Complete)
			}
		})
	}
}
