package core

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A Mismatch is the warning about a comparison between types that share no value.
type Mismatch struct {
	Warning *source.Error
	Text    *decl.Expr // the expression that holds it; nil in a statement
}

// A Comparison is a way in which an operation compares its two operands for equality.
type Comparison int

// The comparisons.
const (
	NoComparison Comparison = iota
	Equality                // the operands with each other
	Membership              // the elements of the first with the second
	Elements                // the elements of both
)

// ComparisonOf returns what an operation of the library compares.
func ComparisonOf(id library.ID) Comparison {
	switch id {
	case library.Equal, library.NotEqual:
		return Equality
	case library.Includes, library.Excludes, library.Count, library.IndexOf, library.Excluding:
		return Membership
	case library.IncludesAll, library.ExcludesAll, library.ExcludingAll, library.Intersection, library.SymmetricDifference:
		return Elements
	}
	return NoComparison
}

// Warning says what becomes of the comparison if a and b share no value. nullable says that both may be null all the same.
func (c Comparison) Warning(pos source.Pos, a, b fmt.Stringer, nullable bool) *source.Error {
	outcome, exception := "the two sides are never equal", " unless both are null"
	switch c {
	case Membership:
		outcome, exception = "the argument is never an element", " unless it is null"
	case Elements:
		outcome, exception = "the collections have no element in common", " but null"
	}
	if nullable {
		outcome += exception
	}
	return source.NewError(source.Suspicious, pos, "%s and %s share no value, so %s", a, b, outcome)
}
