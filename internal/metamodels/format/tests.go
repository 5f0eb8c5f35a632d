package format

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/metamodels/trace"
)

// A TestFormat writes the counterexamples to the contracts of a program as tests in its own language.
type TestFormat struct {
	Language string // as the program names it
	// CheckPath refuses a path at which the language would not take the tests.
	CheckPath func(path string) error
	// Write returns the tests for one or more violations. It is told where the file will be, or "".
	Write func(path string, violations []trace.Violation) []byte
}

// Tests returns the test format of a name, and whether there is one.
func Tests(name string) (TestFormat, bool) {
	f, known := testFormats[name]
	return f, known
}

// TestNames lists the test formats in order.
func TestNames() []string { return slices.Sorted(maps.Keys(testFormats)) }
