package ocl_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/metamodels"
	"github.com/oclfind/oclfind/ocl"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var hall = metamodels.Loader{FS: fstest.MapFS{
	"hall.use": {Data: []byte(`model Hall
enum Meal {fish, rice}
dataType Spot
operations
  Spot(row : Integer, seat : Integer)
end
class Person
attributes
  name : String
end
class Guest < Person
attributes
  paid : Boolean
  fee : Real
  meal : Meal
  spot : Spot
  notes : Tuple(tries : Sequence(Integer))
  age : Integer
  shout : String derive: name.toUpperCase()
end
association Invites between
  Person[0..1] role host
  Guest[*] role guests
end`)},
	"hall.soil": {Data: []byte(`!new Person('bob')
!new Guest('ann')
!ann.name := 'it\'s'
!ann.paid := true
!ann.fee := 2.5
!ann.meal := Meal::rice
!ann.spot := Spot(2, 7)
!ann.notes := Tuple{tries = Sequence{3, null}}
!insert (bob, ann) into Invites`)},
	"twice.yaml": {Data: []byte("classes:\n  A:\n    attributes: {x: Integer}\n    references: {x: A}\n")},
}}

func TestWalkEachKindOfValue(t *testing.T) {
	snapshot := must(hall.LoadSnapshot("hall.soil", must(hall.Load("hall.use"))))
	ann, _ := snapshot.Object("ann")
	bob, _ := snapshot.Object("bob")
	only := func(o ocl.Object, feature string) ocl.Value { return o.Values(feature)[0] }
	notes, _ := only(ann, "notes").Parts()
	tries, _ := notes["tries"].Elements()
	host, _ := only(ann, "host").Object()
	guest, _ := only(bob, "guests").Object()
	_, isThere := snapshot.Object("cy")
	for i, c := range []struct{ got, want string }{
		{fmt.Sprintln(only(ann, "name").Text()), "it's true"},
		{fmt.Sprintln(only(ann, "paid").Bool()), "true true"},
		{fmt.Sprintln(only(ann, "fee").Number()), "5/2 true"},
		{fmt.Sprintln(only(ann, "meal").Literal()), "rice true"},
		{fmt.Sprintln(only(ann, "spot").Parts()), "map[row:2 seat:7] true"},
		{fmt.Sprintln(only(ann, "name").Number()), "<nil> false"},
		{fmt.Sprintln(tries[0].IsNull(), tries[1].IsNull()), "false true"},
		{fmt.Sprintln(host == bob, guest == ann, isThere), "true true false"},
		{fmt.Sprintln(ann.Class(), ann.Is("Person"), bob.Is("Guest")), "Guest true false"},
		{fmt.Sprintln(ann.Values("age"), ann.Values("shout"), ann.Values("nothing")), "[] [] []"},
		{fmt.Sprintln(slices.Contains(ann.Features(), "name"), slices.Contains(ann.Features(), "shout")), "true false"},
		{fmt.Sprintln(snapshot.Eval(t.Context(), "ann.shout.size()")), "4 <nil>"},
	} {
		if c.got != c.want+"\n" {
			t.Errorf("row %d: got %q, want %q", i, c.got, c.want)
		}
	}
}

func TestConditionsHaveDialectsAndWarnings(t *testing.T) {
	m := must(hall.Load("hall.use"))
	const inUSE = "Guest.allInstances()->exists(g | g.age.isUndefined())"
	if _, err := m.ParseCondition(inUSE); err != nil {
		t.Errorf("in the model's dialect: %v", err)
	}
	if _, err := m.ParseConditionIn("sql", inUSE); err == nil {
		t.Error("an unknown dialect is accepted")
	}
	if _, err := m.ParseConditionIn(ocl.OCL, "invalid.oclIsInvalid()"); err != nil {
		t.Errorf("in OCL: %v", err)
	}
	if _, err := m.ParseCondition("invalid.oclIsInvalid()"); err == nil {
		t.Error("USE has the literal invalid")
	}
	warnings := must(m.ParseCondition("Guest.allInstances()->exists(g | g.name = 1)")).Warnings()
	if len(warnings) != 1 || warnings[0].Pos.File != "condition" || len(m.Warnings()) > 0 {
		t.Errorf("got %v and %v, want one warning about the condition", warnings, m.Warnings())
	}
}

func TestErrorsHaveRelatedPlaces(t *testing.T) {
	_, err := hall.Load("twice.yaml")
	wrong, ok := errors.AsType[*ocl.Error](err)
	if !ok || errors.Is(err, ocl.ErrInternal) {
		t.Fatalf("got %v, want an *ocl.Error", err)
	}
	d := wrong.Diagnostics()[0]
	if d.Code != "duplicate" || d.Pos.File != "twice.yaml" || d.Pos.Line != 4 || len(d.Related) != 1 || d.Related[0].Pos.Line != 3 {
		t.Errorf("got %+v, want a duplicate on line 4 that refers to line 3", d)
	}
}

func TestZeroHandlesAreEmpty(t *testing.T) {
	for _, handle := range []any{
		ocl.Object{}, ocl.Value{}, &ocl.Snapshot{}, &ocl.Model{}, &ocl.Condition{}, &ocl.Error{},
		(*ocl.Snapshot)(nil), (*ocl.Model)(nil), (*ocl.Condition)(nil), (*ocl.Error)(nil),
	} {
		for method, call := range reflect.ValueOf(handle).Methods() {
			var args []reflect.Value
			for in := range call.Type().Ins() {
				if in.Kind() == reflect.String {
					args = append(args, reflect.Zero(in))
				} else {
					args = append(args, reflect.ValueOf(t.Context()))
				}
			}
			for _, out := range call.Call(args) {
				_, refused := out.Interface().(*ocl.Error)
				if empty := out.IsZero() || out.Kind() == reflect.Slice && out.Len() == 0; !empty && !refused {
					t.Errorf("%T.%s gives %v, want nothing or an *ocl.Error", handle, method.Name, out)
				}
			}
		}
	}
}
