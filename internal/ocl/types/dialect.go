package types

import "fmt"

// A Dialect is a reading of OCL. The dialects differ in operator precedence, in
// what an error evaluates to, and in a few library operations.
type Dialect int

// The dialects.
const (
	OCL Dialect = iota // OCL 2.4
	USE                // as USE 7.5 evaluates it, but with exact numbers
	ATL                // as ATL's EMFVM runs it, but with exact numbers
)

func (d Dialect) String() string { return [...]string{"ocl", "use", "atl"}[d] }

// ParseDialect returns the dialect of that name.
func ParseDialect(name string) (Dialect, error) {
	for _, d := range []Dialect{OCL, USE, ATL} {
		if d.String() == name {
			return d, nil
		}
	}
	return OCL, fmt.Errorf("the semantics %q is not supported; choose ocl, use or atl", name)
}

// Precedence returns how tightly an infix operator binds, from 1 up. All of
// them group to the left.
func (d Dialect) Precedence(operator string) int {
	if d == ATL { // all connectives share one level, and so do all comparisons
		switch operator {
		case "implies", "xor", "or":
			operator = "and"
		case "=", "<>":
			operator = "<"
		}
	}
	switch operator {
	case "implies":
		return 1
	case "xor", "or":
		if (operator == "or") == (d == USE) {
			return 2
		}
		return 3
	case "and":
		return 4
	case "=", "<>":
		return 5
	case "<", "<=", ">", ">=":
		return 6
	case "+", "-":
		return 7
	}
	return 8
}
