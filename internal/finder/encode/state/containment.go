package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// Containment has to be a forest. Cycles are ruled out by vertex elimination, or in a
// large component by ranks that fall along each link. Both admit exactly the acyclic graphs.

// holders returns the candidate containment links that lead to a slot, each turned towards the container.
func (s *State) holders(o *Slot) []Link {
	var links []Link
	for _, a := range s.associations {
		if a.feature.Containment {
			links = append(links, a.backward[o]...)
		}
	}
	return links
}

// Container returns the object that contains the one in a slot, or null.
func (s *State) Container(o *Slot) *sym.Value {
	for _, f := range s.storedFeatures() {
		if f.Containment && o.Object.Class.Is(f.Target()) {
			s.association(f)
		}
	}
	return s.OneOf(s.MergeLinks(s.holders(o)), false)
}

// requireContainment demands that no object is held by two containment links, and that those links form no cycle.
func (s *State) requireContainment() {
	fresh := s.associations[s.contained:]
	s.contained = len(s.associations)
	if !slices.ContainsFunc(fresh, func(a *association) bool { return a.feature.Containment }) {
		return
	}
	parents := make([][]Link, len(s.Slots))
	for _, o := range s.Slots {
		holders := s.holders(o)
		s.Require(s.sym.AtMostOne(WhensOf(holders)))
		parents[o.id] = s.MergeLinks(holders)
	}
	s.forbidCycles(parents)
}

// maxEliminated bounds the slots among which cycles are ruled out by
// elimination, which propagates well but is cubic.
const maxEliminated = 100

// forbidCycles demands that following edges, of which each slot has at most one, never leads back.
func (s *State) forbidCycles(edges [][]Link) {
	for _, component := range cyclicComponents(s.Slots, edges) {
		inside := make(map[*Slot]int, len(component))
		for i, o := range component {
			inside[o] = i
		}
		local := seq.Map(component, func(o *Slot) []Link {
			return seq.Filter(edges[o.id], func(l Link) bool { _, ok := inside[l.To]; return ok })
		})
		if len(component) <= maxEliminated {
			s.eliminate(local, inside)
		} else {
			s.rankDownwards(local, inside)
		}
	}
}

// eliminate takes vertices out one by one, those with the fewest edges first,
// and gives their neighbours the paths that led through them.
func (s *State) eliminate(edges [][]Link, inside map[*Slot]int) {
	e, n := s.sym, len(edges)
	ways := make([][][]lit, n)
	for i := range ways {
		ways[i] = make([][]lit, n)
		for _, l := range edges[i] {
			ways[i][inside[l.To]] = []lit{l.When}
		}
	}
	left := make([]int, n)
	for i := range left {
		left[i] = i
	}
	neighbours := func(k int) (in, out []int) {
		for _, i := range left {
			if i != k && ways[i][k] != nil {
				in = append(in, i)
			}
			if i != k && ways[k][i] != nil {
				out = append(out, i)
			}
		}
		return in, out
	}
	for len(left) > 0 {
		best, cheapest := 0, n*n
		for place, k := range left {
			if in, out := neighbours(k); len(in)*len(out) < cheapest {
				best, cheapest = place, len(in)*len(out)
			}
		}
		k := left[best]
		in, out := neighbours(k)
		left = slices.Delete(left, best, best+1)
		s.Require(e.Or(ways[k][k]...).Not())
		onward := seq.Map(out, func(j int) lit { return e.Or(ways[k][j]...) })
		for _, i := range in {
			into := e.Or(ways[i][k]...)
			for place, j := range out {
				ways[i][j] = append(ways[i][j], e.And(into, onward[place]))
			}
		}
	}
}

// rankDownwards gives each vertex a number that is above that of its successor.
func (s *State) rankDownwards(edges [][]Link, inside map[*Slot]int) {
	e, ranks := s.sym, make([]*circuit.Int, len(edges))
	for i := range ranks {
		ranks[i] = e.NewUpTo(int64(len(edges) - 1))
	}
	for i, links := range edges {
		next := seq.Map(links, func(l Link) *circuit.Int { return ranks[inside[l.To]] })
		s.Require(e.Implies(e.Or(WhensOf(links)...), e.Less(e.ChooseInt(WhensOf(links), next), ranks[i])))
	}
}

// cyclicComponents returns the strongly connected components that have several slots.
func cyclicComponents(slots []*Slot, edges [][]Link) [][]*Slot {
	component := graph.Components(slots, func(o *Slot) []*Slot {
		return seq.Map(edges[o.id], func(l Link) *Slot { return l.To })
	})
	members := make([][]*Slot, len(slots))
	for _, o := range slots {
		members[component[o]] = append(members[component[o]], o)
	}
	return slices.DeleteFunc(members, func(m []*Slot) bool { return len(m) < 2 })
}
