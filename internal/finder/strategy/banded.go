package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// BandedLinks restricts each adjacency matrix to a band: objects may be linked only if they stand
// near each other. That makes the formula linear in the number of objects. It under-approximates, since
// it only forbids links. [SubScope] tries it before each large part, so it has no turn of its own.
const BandedLinks = "banded links"

const (
	// A part with more possible links or objects than these is first tried with bands.
	manyLinks, manyObjects = 400, 100
	// An open problem wants every link to be possible, and so takes bands only past openLinks.
	openLinks = 30_000
)

// bands suit chains, rings, balanced trees, narrow trees and other graphs, in this order.
var bands = []scope.Part{
	{Band: 1, Forward: true}, {Band: 1, Forward: true, Round: true}, {Band: 1, Forward: true, Branching: true},
	{Band: 3, Forward: true}, {Band: 3, Round: true},
}

// banded returns the attempts at a part of the scope with banded links, if the part is large.
func banded(p query.Problem, part scope.Part) (attempts []Attempt) {
	if part.Needed || part.Characters != 0 || !p.Tuning.Eager && !isLarge(p, part) {
		return nil
	}
	for i, band := range bands {
		if i > 0 && band.Forward && !p.Bounds.HasSelfLinks() {
			continue // The direction matters only to links within a class.
		}
		band.Objects, band.Magnitude = part.Objects, part.Magnitude
		a := within(p, band)
		a.Name, a.Effort.Base = BandedLinks, work.Step/25 // A band is either easy or hopeless.
		attempts = append(attempts, a)
	}
	return attempts
}

// isLarge goes by the objects that a part has, which the scope's lower bounds may make many more than it asks for.
func isLarge(p query.Problem, part scope.Part) bool {
	if p.Open && p.Bounds.PossibleLinks() <= openLinks {
		return false
	}
	narrow := p.Bounds.Narrow(part)
	if mostObjects(narrow) > manyObjects {
		return true
	}
	links := narrow.PossibleLinks()
	return mostObjects(narrow) > 2 && (links > tooManyLinks || links > manyLinks && !IsSparse(p))
}
