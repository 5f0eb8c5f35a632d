package scope_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

const depot = `
classes:
  Job:
    attributes: {secs: Integer, millis: Integer, rate: Real, price: Real, tags: 'String[0..8]'}
    references: {cells: {type: 'Cell[*]', containment: true}, few: 'Cell[0..9]', many: 'Cell[0..1000]'}
    operations:
      limit: {returns: Integer, body: 2 * 3 + 1}
      epsilon: {returns: Real, body: 1 / 1000}
      count: {returns: Integer, body: cells->size()}
      over: {params: {k: Integer}, returns: Boolean, body: cells->size() > k}
      down: {params: {k: Integer}, returns: Integer, body: if k <= 0 then 0 else down(k - 1) endif}
  Cell: {attributes: {weight: Integer}}
  Vehicle: {abstract: true}
  Truck:
    extends: Vehicle
    references: {axles: {type: 'Axle[2]', containment: true}, spares: {type: 'Wheel[3]', containment: true}}
  Bike: {extends: Vehicle, references: {wheels: {type: 'Wheel[2..3]', containment: true}}}
  Axle: {references: {wheels: {type: 'Wheel[2]', containment: true}}}
  Wheel: {references: {bolts: {type: 'Bolt[2]', containment: true}}}
  Bolt: {}
  Shelf: {references: {top: {type: 'Jar[*]', containment: true}, bottom: {type: 'Jar[*]', containment: true}}}
  Jar: {references: {lid: {type: Lid, opposite: jars}}}
  Lid: {references: {jars: {type: 'Jar[0..2]', opposite: lid}}}
`

// fit returns the fitted and the fixed scope for a condition on a job j, and some entries that are separated by semicolons.
func fit(t *testing.T, condition, entries string) (fitted, fixed *scope.Scope) {
	t.Helper()
	m, err := format.Loader{Examples: fstest.MapFS{"m.yaml": {Data: []byte(depot)}}}.Model("example:m")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(condition, "j.") {
		condition = "Job.allInstances()->exists(j | " + condition + ")"
	}
	root, err := check.NewReader(m, nil).Condition(source.Inline("condition", condition))
	if err != nil {
		t.Fatal(err)
	}
	spec := scope.NewSpec()
	for _, entry := range strings.FieldsFunc(entries, func(r rune) bool { return r == ';' }) {
		if err := spec.SetText(m, entry); err != nil {
			t.Fatal(err)
		}
	}
	return spec.Fit(m, []core.Expr{root}, nil), spec.Resolve(m, []core.Expr{root})
}

// wholeReal is the end of a range of Reals, which is printed with a decimal if an entry has given it.
var wholeReal = regexp.MustCompile(`\.0\b`)

func printed(sc *scope.Scope) []string {
	return seq.Map(sc.Entries(false), func(e scope.Entry) string { return e.Key + "=" + wholeReal.ReplaceAllString(e.Values, "") })
}

func TestFit(t *testing.T) {
	const bits32, bits36 = "=-2147483648..2147483647", "=-68719476736..68719476735"
	for _, c := range []struct{ condition, entries, want string }{
		{"j.secs > 5000000000", "", "Job.secs" + bits36},
		{"-5000000000 >= j.secs", "", "Job.secs" + bits36},
		{"let k = 50000 in j.secs = k * 100000", "", "Job.secs" + bits36},
		{"(j.secs - 5000000000).abs() < 10", "", "Job.secs" + bits36},
		{"Set{1, 5000000000}->includes(j.secs)", "", "Job.secs" + bits36},
		{"j.secs > 5000000000 and j.millis > j.secs", "", "Job.secs" + bits36 + ";Job.millis" + bits36},
		{"j.secs > 5000000 and j.millis = j.secs * 1000", "", "Job.millis" + bits36},
		{"j.secs <= 5000000000", "", ""},
		{"j.secs > 5000000000", "Integer=0..9", ""},
		{"j.down(j.secs) > j.down(3)", "", ""},
		{"j.rate > 0 and j.rate < 0.01", "", "Job.rate" + bits32 + " step 0.001"},
		{"j.rate > 0 and j.rate * 100 < 1", "", "Job.rate" + bits32 + " step 0.001"},
		{"j.rate > 0 and j.rate < j.epsilon()", "", "Job.rate" + bits32 + " step 0.0001"},
		{"j.rate <> 0.125", "", "Job.rate" + bits32 + " step 0.001"},
		{"j.rate > 1/3 and j.rate < 0.34", "", "Job.rate" + bits32 + " step 0.0001"},
		{"j.price >= 0.01 and j.price <= 19.99 and j.rate = j.price * 1.19", "", ""},
		{"j.rate <> 0.125", "Job.rate=0..1", ""},
		{"j.count() > j.limit()", "", "Cell=0..8"},
		{"j.over(11)", "", "Cell=0..12"},
		{"not j.over(11)", "", ""},
		{"2 * j.cells->size() - 1 >= 13", "", "Cell=0..7"},
		{"j.cells->size() div 2 > 4", "", "Cell=0..10"},
		{"j.cells->size() <= 100 * j.limit()", "", ""},
		{"j.count() > j.limit()", "Cell=0..2", ""},
		{"j.few.weight->sum() > 80", "", "Cell=0..9"},
		{"j.few.weight->sum() <= 80", "", ""},
		{"j.many.weight->sum() > 80", "", ""},
		{"j.tags->size() > j.secs", "", "Job.tags.size=0..8"},
		{"true", "Truck=2", "Wheel=0..14;Bolt=0..28"},
		{"true", "Truck=1;Bike=2", "Wheel=0..11;Bolt=0..22"},
		{"Truck.allInstances()->notEmpty() and Bike.allInstances()->notEmpty()", "", "Wheel=0..9;Bolt=0..18"},
		{"Shelf.allInstances()->forAll(top->size() = 3 and bottom->size() > 3)", "", "Jar=0..7"},
	} {
		fitted, fixed := fit(t, c.condition, c.entries)
		want := strings.FieldsFunc(c.want, func(r rune) bool { return r == ';' })
		if !strings.Contains(c.want, "Wheel") { // one truck takes that much
			want = append(want, "Wheel=0..7", "Bolt=0..14")
		}
		got := seq.Filter(printed(fitted), func(entry string) bool { return !slices.Contains(printed(fixed), entry) })
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s with %q: the defaults differ from the fixed ones in %q, want %q", c.condition, c.entries, got, want)
		}
		again, _ := fit(t, "true", strings.Join(printed(fitted), ";"))
		if !slices.Equal(slices.Sorted(slices.Values(printed(again))), slices.Sorted(slices.Values(printed(fitted)))) {
			t.Errorf("%s: the scope %q is read back as %q", c.condition, printed(fitted), printed(again))
		}
	}
}

func TestContradictions(t *testing.T) {
	for _, c := range []struct{ condition, entries, want string }{
		{"true", "", ""},
		{"true", "default=0..2;total=21", "total=21 needs 21 objects, but Job=0..2, "},
		{"true", "default=0..2;total=20", ""},
		{"true", "default=0..2;Vehicle=0..1;total=20", "Vehicle=0..1"},
		{"true", "Job=3;Cell=4;total=0..6", "Job=3 and Cell=4 need 7 objects, but total=0..6 allows only 6"},
		{"true", "Vehicle=5;Truck=0..2;Bike=0..2", "Vehicle=5 needs 5 of Vehicle, but Truck=0..2 and Bike=0..2 allow only 4"},
		{"true", "Vehicle=0..3;Truck=2;Bike=2", "Truck=2 and Bike=2 need 4 of Vehicle, but Vehicle=0..3 allows only 3"},
		{"true", "Vehicle=4;total=0..3", "Vehicle=4 needs 4 of Vehicle, but total=0..3 allows only 3"},
		{"true", "Truck=1;Wheel=0..6", "need 7 of Wheel, but Wheel=0..6 allows only 6"},
		{"true", "Truck=1;Wheel=0..7", ""},
		{"true", "Truck=1;total=0..23", "need 24 objects, but total=0..23 allows only 23"},
		{"true", "Truck=1;total=0..24", ""},
		{"true", "Jar=5;Lid=0..2", "Jar=5, Jar::lid[1] and Lid::jars[0..2] need 3 of Lid, but Lid=0..2 allows only 2"},
		{"true", "Jar=4;Lid=0..2", ""},
		{"true", "Job=1;Job.few.size=4;Cell=0..3", "Job=1 and Job.few.size=4 need 4 of Cell, but Cell=0..3 allows only 3"},
		{"true", "Job=2;Job.few.size=3;Cell=0..3", ""},
		{"true", "Job.tags.size=9..12", "Job.tags.size=9..12 allows no size that Job::tags[0..8] does"},
		{"true", "Job.tags.size=8..12", ""},
		{"Bike.allInstances()->notEmpty()", "Wheel=0..1", "no room for any Bike: one Bike and Bike::wheels[2..3] need 2 of Wheel"},
	} {
		sc, _ := fit(t, c.condition, c.entries)
		if got := strings.Join(sc.Contradictions(), "; "); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.entries, got, c.want)
		}
	}
}
