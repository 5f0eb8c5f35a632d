package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// BandedLinks restricts each adjacency matrix to a band: objects may be linked only if they stand
// near each other. That makes the formula linear in the number of objects. It under-approximates, since
// it only forbids links. It goes through the large parts of the scope, with little effort, since a band is mostly either easy or hopeless.
var BandedLinks = Strategy{Name: bandedLinks, Relation: Under, Propose: proposeBands}

const bandedLinks = "banded links"

const (
	// A part with more possible links or objects than these is large.
	manyLinks, manyObjects = 400, 100
	// An open problem wants every link to be possible, and so takes bands only past openLinks.
	openLinks = 30_000
)

// bands suit chains, rings, balanced trees, narrow trees and other graphs, in this order.
var bands = []scope.Part{
	{Band: 1, Forward: true}, {Band: 1, Forward: true, Round: true}, {Band: 1, Forward: true, Branching: true},
	{Band: 3, Forward: true}, {Band: 3, Round: true},
}

// proposeBands tries each band on the large parts of the scope.
func proposeBands(p query.Problem, try Try) {
	price := Likely
	if p.Bounds.LeastObjects() <= scope.FewObjects && !p.Open { // A small witness is more likely.
		price = Fallback
		if HasLongStrings(p) && !p.Tuning.Eager {
			return
		}
	}
	tried := ladder{p.Bounds}
	for _, part := range parts(p) {
		if part.Needed || part.Characters != 0 || !p.Tuning.Eager && !isLarge(p, part) {
			continue
		}
		for i, band := range bands {
			if i > 0 && (band.Forward && !p.Bounds.HasSelfLinks() || p.Bounds.PossibleLinks() == 0) {
				continue // The direction matters only to links within a class.
			}
			band.Objects, band.Magnitude = part.Objects, part.Magnitude
			a := within(p, band)
			a.Name, a.Price, a.Effort.Base = bandedLinks, max(a.Price, price), work.Step/25
			if !tried.climb(a) {
				continue
			}
			if _, ok := try(a); !ok {
				return
			}
		}
	}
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
