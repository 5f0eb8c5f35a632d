package app

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/scope"
)

func TestExtentStaysShort(t *testing.T) {
	bounds := Scope{{Key: "Integer", Values: "0..9"}, {Key: "A.n", Values: int64Range}, {Key: "Real", Values: "0.5"}, {Key: "String", Values: strings.Repeat("a,", 30)}}
	for _, class := range []string{"A", "B", "C", "D"} {
		bounds = append(bounds, scope.Entry{Key: class, Values: "0..5", Class: true})
	}
	bounds = append(bounds, scope.Entry{Key: "E", Values: "0..20", Class: true})
	for keys, want := range map[string]string{
		"A.n":                    "up to A.n of 64 bits",
		"E":                      "up to E=0..20",
		"A B Integer":            "up to A=0..5, B=0..5, Integer=0..9",
		"A B C D E":              "up to 0..5 of each of 4 classes, E=0..20",
		"A B C D E Integer Real": "up to 0..5 of each of 4 classes, E=0..20, Integer=0..9 and 1 more",
		"String String.length":   "up to the bound on String, the bound on String.length",
	} {
		if got := bounds.extent(strings.Fields(keys)); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}
