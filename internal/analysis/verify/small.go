package verify

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The scope of a program gives every number the range of its type, and no sub-scope narrows a range that is given. Over
// such wide numbers it can be hard to rule out one round of a loop, which keeps the search from a fault in the second.
// So a small part of the scope is searched by itself. Only the first state and the arguments are small, not what a run computes.

// The bounds of the small part.
const (
	smallNumber = 7
	smallCount  = 3
)

// smallPart returns the part of a scope that has few objects, and only the numbers near 0 of each range that has any.
func smallPart(sc *scope.Scope) *scope.Scope {
	counts := map[*types.Class]int{}
	for class := range sc.Counts {
		counts[class] = smallCount
	}
	small := sc.Within(counts)
	small.Spec = sc.Clone()
	for basic, d := range small.Basics {
		small.Basics[basic] = nearZero(d)
	}
	for member, d := range small.Values {
		small.Values[member] = nearZero(d)
	}
	return small
}

func nearZero(d scope.Domain) scope.Domain {
	if d.Grid == nil {
		return d
	}
	near := d.Within(interval.Interval{Lo: big.NewRat(-smallNumber-1, 1), Hi: big.NewRat(smallNumber, 1)})
	if near.Grid == nil {
		return d
	}
	return near
}
