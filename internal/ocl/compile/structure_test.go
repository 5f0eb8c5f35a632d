package compile_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A structureCase is an archive in testdata/structure: a model, then snapshots.
// A snapshot's comments give the constraints that it breaks, as "# breaks: A::b,
// C::d", and values on it, as "# expression => value : Type".
type structureCase struct {
	model     *core.Model
	snapshots []snapshotCase
}

type snapshotCase struct {
	name, path string
	snapshot   *value.Snapshot
	breaks     []string
	values     [][2]string
}

func forEachStructure(t *testing.T, test func(*testing.T, structureCase)) {
	for _, path := range must(filepath.Glob("testdata/structure/*.txtar"))(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			var c structureCase
			for _, file := range must(txtar.ParseFile(path))(t).Files {
				saved := save(t, file.Name, string(file.Data))
				if c.model == nil {
					c.model = must(format.Loader{}.Model(saved))(t)
					continue
				}
				s := snapshotCase{name: file.Name, path: saved, snapshot: must(new(format.Loader).Snapshot(saved, c.model))(t)}
				for line := range strings.Lines(string(file.Data)) {
					comment, _ := strings.CutPrefix(strings.TrimSpace(line), "# ")
					if names, ok := strings.CutPrefix(comment, "breaks: "); ok {
						s.breaks = strings.Split(names, ", ")
					} else if text, want, ok := strings.Cut(comment, " => "); ok {
						s.values = append(s.values, [2]string{text, want})
					}
				}
				c.snapshots = append(c.snapshots, s)
			}
			test(t, c)
		})
	}
}

func (s snapshotCase) checkViolations(t *testing.T, m *core.Model, snapshot *value.Snapshot) {
	t.Helper()
	var broken []string
	for _, v := range eval.New(t.Context(), snapshot).Validate(m.Invariants) {
		broken = append(broken, v.Constraint)
	}
	slices.Sort(broken)
	broken = slices.Compact(broken)
	if !slices.Equal(broken, s.breaks) {
		t.Errorf("%s breaks %v, want %v", s.name, broken, s.breaks)
	}
}

func TestSnapshotsBreakTheirConstraints(t *testing.T) {
	forEachStructure(t, func(t *testing.T, c structureCase) {
		for _, s := range c.snapshots {
			s.checkViolations(t, c.model, s.snapshot)
		}
	})
}

func TestValuesAsWrittenAndAsPrinted(t *testing.T) {
	forEachStructure(t, func(t *testing.T, c structureCase) {
		for _, s := range c.snapshots {
			reader := check.NewReader(c.model, s.snapshot)
			for _, row := range s.values {
				text := row[0]
				for range 2 {
					e, err := reader.Expression(source.Inline("expression", text))
					if err != nil {
						t.Error(err)
						break
					}
					if got := eval.New(t.Context(), s.snapshot).Eval(e, nil).String() + " : " + e.Type().String(); got != row[1] {
						t.Errorf("%s: %s is %s, want %s", s.name, text, got, row[1])
						break
					}
					text = printer.Expr(e)
				}
			}
		}
	})
}

func TestRedeclaredModelsJudgeAlike(t *testing.T) {
	forEachStructure(t, func(t *testing.T, c structureCase) {
		printed := must(compile.Model(printer.DeclarePrinted(c.model), nil))(t)
		lowered := must(compile.Model(printer.DeclareLowered(c.model, printer.Style{}), nil))(t)
		for _, s := range c.snapshots {
			s.checkViolations(t, printed, must(new(format.Loader).Snapshot(s.path, printed))(t))
			if len(c.model.Associations) > 0 {
				s.checkViolations(t, lowered, rebuild(s.snapshot, lowered))
			}
		}
	})
}

// rebuild copies a snapshot for a model whose classes and features have the same names.
func rebuild(s *value.Snapshot, m *core.Model) *value.Snapshot {
	rebuilt := &value.Snapshot{}
	for _, o := range s.Objects {
		rebuilt.Add(o.Name, m.Class(o.Class.Name))
	}
	for _, o := range s.Objects {
		twin := rebuilt.Object(o.Name)
		for _, f := range o.Class.Features {
			for _, v := range o.Stored(f) {
				if target, ok := v.(*value.Object); ok {
					v = rebuilt.Object(target.Name)
				}
				twin.Append(twin.Class.Feature(f.Name), v)
			}
		}
	}
	rebuilt.Finish()
	return rebuilt
}

func TestInsertingLinksRebuildsTheSnapshot(t *testing.T) {
	forEachStructure(t, func(t *testing.T, c structureCase) {
		for _, s := range c.snapshots {
			if len(s.breaks) > 0 {
				continue
			}
			rebuilt := &value.Snapshot{}
			for _, o := range s.snapshot.Objects {
				if !o.Class.Hidden {
					twin := rebuilt.Add(o.Name, o.Class)
					for _, f := range o.Class.Features {
						if c.model.Declared[f] != nil {
							twin.Append(f, o.Stored(f)...)
						}
					}
				}
			}
			for _, a := range c.model.Associations {
				links, inOrder := a.Links(s.snapshot)
				if !inOrder {
					t.Errorf("%s: the links of %s have no order", s.name, a.Name)
				}
				for _, link := range links {
					twin := core.Link{Qualifiers: link.Qualifiers}
					if link.Instance != nil && !a.Class.Hidden {
						twin.Instance = rebuilt.Object(link.Instance.Name)
					}
					for _, o := range link.Objects {
						twin.Objects = append(twin.Objects, rebuilt.Object(o.Name))
					}
					a.Insert(rebuilt, twin)
				}
			}
			rebuilt.Finish()
			checkSameNavigations(t, c.model, s.name, rebuilt, s.snapshot)
		}
	})
}

func checkSameNavigations(t *testing.T, m *core.Model, name string, copied, original *value.Snapshot) {
	t.Helper()
	for _, route := range m.Routes {
		navigation := route.Feature.Role
		if route.Feature.From != "" {
			navigation += "[" + route.Feature.From + "]"
		}
		text := route.From.Class.Name + ".allInstances()->asSequence()->collectNested(x | x." + navigation + ")"
		e := must(check.NewReader(m, nil).Expression(source.Inline("expression", text)))(t)
		got, want := eval.New(t.Context(), copied).Eval(e, nil), eval.New(t.Context(), original).Eval(e, nil)
		if got.String() != want.String() {
			t.Errorf("%s: %s is %s, want %s", name, text, got, want)
		}
	}
}

func TestOrderSurvivesEveryFormat(t *testing.T) {
	forEachStructure(t, func(t *testing.T, c structureCase) {
		for _, s := range c.snapshots {
			if len(s.breaks) > 0 || len(c.model.Associations) == 0 {
				continue
			}
			// The links get their names in reverse, which must make no difference.
			renamed := s.snapshot.Renamed(func(i int) string {
				if o := s.snapshot.Objects[i]; !o.Class.Hidden {
					return o.Name
				}
				return fmt.Sprintf("link%d", len(s.snapshot.Objects)-i)
			})
			checkSameNavigations(t, c.model, s.name+" with other names", renamed, s.snapshot)
			for _, name := range []string{"yaml", "json", "soil", "xmi"} {
				data, _, err := format.EncodeSnapshot(name, "", renamed, c.model)
				if err != nil {
					t.Fatal(err)
				}
				read := must(new(format.Loader).Snapshot(save(t, "s."+name, string(data)), c.model))(t)
				checkSameNavigations(t, c.model, s.name+" as "+name, read, s.snapshot)
			}
		}
	})
}

func TestCrossingRedefinitionsLeaveNoLinks(t *testing.T) {
	m := must(load(t, `model M class Depot end class Office < Depot end class Parcel end class Letter < Parcel end
		association Holds between Depot[*] role depots Parcel[*] role parcels end
		association Files between Office[*] role offices redefines depots Parcel[*] role filed end
		association Sorts between Depot[*] role sorters redefines depots Letter[*] role letters end`))(t)
	if len(m.Warnings) != 2 || !strings.Contains(m.Warnings.Error(), "Files can have no links") {
		t.Errorf("got the warnings %v, want one for each association that can have no links", m.Warnings)
	}
	s := snapshotCase{name: "a filed parcel", breaks: []string{"Office::letters_redefines_filed"}}
	s.checkViolations(t, m, must(new(format.Loader).Snapshot(save(t, "s.yaml", "{Office: {o: {filed: [p]}}, Parcel: {p: {}}}"), m))(t))
}

func TestContradictingOrdersAreReported(t *testing.T) {
	m := must(load(t, "model M class A end class B end association R between A[*] ordered B[*] ordered end"))(t)
	path := save(t, "s.yaml", "{A: {a1: {b: [b1, b2]}, a2: {b: [b2, b1]}}, B: {b1: {a: [a2, a1]}, b2: {a: [a1, a2]}}}")
	if links, inOrder := m.Association("R").Links(must(new(format.Loader).Snapshot(path, m))(t)); inOrder || len(links) != 4 {
		t.Errorf("got %d links, in order: %t; want 4 in no order", len(links), inOrder)
	}
}

func TestPartRulesCanBeSwitchedOff(t *testing.T) {
	declared := must(load(t, `model M class A end class B end
		composition AB between A[*] role owner B[*] role owned end
		composition BA between B[*] role keeper A[*] role kept end
		composition AA between A[*] role outer A[*] role inner end`))(t).Decl
	const (
		longCycle  = "{A: {a: {owned: [b]}}, B: {b: {kept: [a]}}}"
		shortCycle = "{A: {a1: {inner: [a2]}, a2: {inner: [a1]}}}"
		shared     = "{A: {a1: {inner: [a2]}, a2: {}}, B: {b: {kept: [a2]}}}"
	)
	for _, cycles := range []bool{false, true} {
		for _, sharing := range []bool{false, true} {
			d := *declared
			d.AllowPartCycles, d.AllowSharedParts = cycles, sharing
			m := must(compile.Model(&d, nil))(t)
			for text, want := range map[string]bool{longCycle: cycles, shortCycle: false, shared: sharing} {
				violations := eval.New(t.Context(), must(new(format.Loader).Snapshot(save(t, "s.yaml", text), m))(t)).Validate(m.Invariants)
				if valid := len(violations) == 0; valid != want {
					t.Errorf("cycles %t, sharing %t: %s is valid: %t", cycles, sharing, text, valid)
				}
			}
		}
	}
}
