package encode

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// holders returns the candidate links that hold a slot, one for each link.
func (s *State) holders(o *slot) []link {
	var links []link
	for _, a := range s.associations {
		if a.feature.Containment {
			links = append(links, a.backward[o]...)
		}
	}
	return links
}

// joined returns one link for each target of links.
func (s *State) joined(links []link) []link {
	options := make([]circuit.Option[int32], len(links))
	for i, l := range links {
		options[i] = circuit.Option[int32]{Value: l.to.id, When: l.when}
	}
	links = nil
	for _, o := range circuit.Gather(s.e.Circuit, options) {
		links = append(links, link{s.slot(o.Value), o.When})
	}
	return links
}

func (s *State) container(o *slot) *Value {
	for _, f := range s.stored() {
		if f.Containment && o.object.Class.Is(f.Target()) {
			s.association(f)
		}
	}
	return s.oneOf(s.joined(s.holders(o)), false)
}

// ruleContainment demands that one link at most holds an object, and that there is no cycle.
func (s *State) ruleContainment() {
	fresh := s.associations[s.contained:]
	s.contained = len(s.associations)
	if !slices.ContainsFunc(fresh, func(a *association) bool { return a.feature.Containment }) {
		return
	}
	parents := make([][]link, len(s.slots))
	for _, o := range s.slots {
		holders := s.holders(o)
		s.require(s.e.LessOrEqual(s.e.Count(whensOf(holders)), s.e.Const(1)))
		parents[o.id] = s.joined(holders)
	}
	s.forbidCycles(parents)
}

// maxEliminated bounds the slots among which cycles are ruled out by
// elimination, which propagates well but is cubic.
const maxEliminated = 100

// forbidCycles demands that following edges, of which each slot has at most one, never leads back.
func (s *State) forbidCycles(edges [][]link) {
	for _, component := range cyclicComponents(s.slots, edges) {
		inside := make(map[*slot]int, len(component))
		for i, o := range component {
			inside[o] = i
		}
		local := make([][]link, len(component))
		for i, o := range component {
			local[i] = slices.DeleteFunc(slices.Clone(edges[o.id]), func(l link) bool { _, ok := inside[l.to]; return !ok })
		}
		if len(component) <= maxEliminated {
			s.eliminate(local, inside)
		} else {
			s.rankDownwards(local, inside)
		}
	}
}

// eliminate takes vertices out one by one, those with the fewest edges first,
// and gives their neighbours the paths that led through them.
func (s *State) eliminate(edges [][]link, inside map[*slot]int) {
	e, n := s.e, len(edges)
	ways := make([][][]lit, n)
	for i := range ways {
		ways[i] = make([][]lit, n)
		for _, l := range edges[i] {
			ways[i][inside[l.to]] = []lit{l.when}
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
		s.require(e.Or(ways[k][k]...).Not())
		onward := make([]lit, len(out))
		for place, j := range out {
			onward[place] = e.Or(ways[k][j]...)
		}
		for _, i := range in {
			into := e.Or(ways[i][k]...)
			for place, j := range out {
				ways[i][j] = append(ways[i][j], e.And(into, onward[place]))
			}
		}
	}
}

// rankDownwards gives each vertex a number that is above that of its successor.
func (s *State) rankDownwards(edges [][]link, inside map[*slot]int) {
	e, ranks := s.e, make([]*circuit.Int, len(edges))
	for i := range ranks {
		var constraint lit
		ranks[i], constraint = e.NewBinary(zero, big.NewInt(int64(len(edges)-1)))
		s.require(constraint)
	}
	for i, links := range edges {
		next := make([]*circuit.Int, len(links))
		for j, l := range links {
			next[j] = ranks[inside[l.to]]
		}
		s.require(e.Implies(e.Or(whensOf(links)...), e.Less(e.ChooseInt(whensOf(links), next), ranks[i])))
	}
}

// cyclicComponents returns the strongly connected components that have several slots.
func cyclicComponents(slots []*slot, edges [][]link) [][]*slot {
	component := graph.Components(slots, func(o *slot) []*slot {
		next := make([]*slot, len(edges[o.id]))
		for i, l := range edges[o.id] {
			next[i] = l.to
		}
		return next
	})
	members := make([][]*slot, len(slots))
	for _, o := range slots {
		members[component[o]] = append(members[component[o]], o)
	}
	return slices.DeleteFunc(members, func(m []*slot) bool { return len(m) < 2 })
}
