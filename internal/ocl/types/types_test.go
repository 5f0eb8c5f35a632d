package types

import "testing"

func TestCommonIsTheMostSpecificUpperBound(t *testing.T) {
	top := &Class{Name: "Top"}
	left, right := &Class{Name: "Left", Supers: []*Class{top}}, &Class{Name: "Right", Supers: []*Class{top}}
	both, other := &Class{Name: "Both", Supers: []*Class{left, right}}, &Class{Name: "Other", Supers: []*Class{right}}
	Complete([]*Class{top, left, right, both, other})
	data := func(name string, supers ...*Tuple) *Tuple {
		d := &Tuple{Parts: []Part{{"a", Integer}}, Data: &Data{Name: name}}
		d.Data.Ancestors = append([]*Tuple{d}, supers...)
		return d
	}
	shape := data("Shape")
	box, line := data("Box", shape), data("Line", shape)
	for _, row := range []struct {
		a, b Type
		want string
	}{
		{Integer, Real, "Real"},
		{Integer, String, "OclAny"},
		{Void, left, "Left"},
		{Invalid, Void, "OclVoid"},
		{left, right, "Top"},
		{both, other, "Right"},
		{left, Integer, "OclAny"},
		{Collection{Set, both}, Collection{Bag, left}, "Collection(Left)"},
		{NewTuple(Part{"a", Integer}), NewTuple(Part{"a", Real}), "Tuple(a : Real)"},
		{NewTuple(Part{"a", Integer}), NewTuple(Part{"b", Integer}), "OclAny"},
		{box, line, "Shape"},
		{box, data("Date"), "OclAny"},
		{box, NewTuple(Part{"a", Integer}), "OclAny"},
	} {
		for _, got := range []Type{Common(row.a, row.b), Common(row.b, row.a)} {
			if got.String() != row.want || !Conforms(row.a, got) || !Conforms(row.b, got) {
				t.Errorf("%s and %s have %s in common, want %s", row.a, row.b, got, row.want)
			}
		}
	}
}

func TestMultiplicityOfSeveralRanges(t *testing.T) {
	m := Multiplicity{{4, Unbounded}, {1, 2}}
	for n, want := range []bool{false, true, true, false, true, true} {
		if m.Allows(n) != want {
			t.Errorf("%s allows %d: got %t", m, n, !want)
		}
	}
	if got := m.Hull().String(); got != "1..*" {
		t.Errorf("the hull of %s is %s", m, got)
	}
}
