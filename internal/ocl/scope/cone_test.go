package scope_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const harbour = `
classes:
  Ship:
    attributes: {name: String, tons: Integer, afloat: Boolean, flags: "Boolean[*]", cargo: "OclAny[0..1]"}
    references:
      berth: Berth[0..1]
      tug: Ship[0..1]
      crew: Sailor[*]
  Berth:
    attributes: {open: Boolean}
  Sailor:
    attributes: {age: Real}
    invariants: {adult: age >= 18}
  Crane:
    references:
      legs: {type: "Leg[3]", containment: true}
  Leg: {}
scope:
  default: 0..2
`

func TestTheKeysOfACone(t *testing.T) {
	m, err := generate.Load(harbour, types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	const some, all = "Ship.allInstances()->exists", "Ship.allInstances()->forAll"
	const twoShips = some + "(a, b | a <> b) and "
	for _, c := range []struct{ condition, entry, keys string }{
		{some + "(afloat)", "", ""},
		{some + "(a, b, c | a.afloat)", "", "Ship"},
		{"not " + all + "(a, b, c | a.afloat)", "", "Ship"},
		{all + "(tons > 0)", "", ""},
		{some + "(tons > 0)", "", "Integer"},
		{some + "(tons > 0)", "Ship.tons=1..3", "Ship.tons"},
		{some + "(name = 'a')", "", ""},
		{some + "(name.size() > 1)", "", "String.length"},
		{some + "(flags->notEmpty())", "", "Ship.flags.size"},
		{some + "(tug.afloat)", "", "Ship"},
		{some + "(crew->notEmpty())", "", "Real"},
		{some + "(crew->isEmpty())", "", ""},
		{some + "(crew->size() = 1)", "", "Sailor Real"},
		{some + "(cargo = 1)", "", "Ship Berth Sailor Crane Leg OclAny Integer Real"},
		// Each ship that is kept takes objects of its own.
		{twoShips + all + "(berth.open)", "", ""},
		{twoShips + all + "(berth.open)", "Berth=0..1", "Berth"},
		{twoShips + all + "(s | Berth.allInstances()->exists(open = s.afloat))", "Berth=0..1", "Berth"},
		{twoShips + all + "(crew->notEmpty())", "Sailor=0..1", "Sailor Real"},
		{"Crane.allInstances()->notEmpty()", "", "Leg"},
		{"Leg.allInstances()->exists(oclContainer() <> null)", "Leg=0..9", "Crane Leg"},
		{some + "(a, b | a <> b)", "total=0..1", "total"},
		{some + "(afloat)", "Crane=1", "Crane Leg"},
	} {
		spec, err := scope.Declared(m)
		if err == nil && c.entry != "" {
			err = spec.SetText(m, c.entry)
		}
		if err != nil {
			t.Fatal(err)
		}
		body, err := generate.Read(check.NewReader(m, nil), types.OCL, c.condition)
		if err != nil {
			t.Fatal(err)
		}
		cone := spec.Resolve(m, []core.Expr{body}).Cone(scope.Question{Invariants: m.Invariants, Conditions: core.Condition(body)})
		if keys := strings.Join(cone.Keys, " "); keys != c.keys {
			t.Errorf("%s with %q rests on %q, want %q", c.condition, c.entry, keys, c.keys)
		}
	}
}
