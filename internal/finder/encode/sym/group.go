package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A group is a simple constant with the elements that can be it.
type group struct {
	value       *Value
	occurrences []circuit.Option[int] // the index of each element, and where it is there and is the constant
}

// element returns the constant of a group, which is there where one of its occurrences is.
func (e *Encoder) element(g group) Guarded { return Guarded{e.Or(Whens(g.occurrences)...), g.value} }

// groups sorts elements by the simple constants that they can be. It fails if
// they are not simple, or if comparing them in pairs is cheaper.
func (e *Encoder) groups(elems []Guarded) ([]group, bool) {
	var groups []group
	place := map[int32]int{}
	for i, elem := range elems {
		branches, ok := e.Split(elem.Value, max(16, 2*len(elems)))
		if !ok {
			return nil, false
		}
		e.Spend(len(branches))
		for _, b := range branches {
			id := e.identify(b.Value)
			if _, seen := place[id]; !seen {
				place[id], groups = len(groups), append(groups, group{value: b.Value})
			}
			g := &groups[place[id]]
			g.occurrences = append(g.occurrences, circuit.Option[int]{Value: i, When: e.And(elem.When, b.When)})
		}
	}
	slices.SortFunc(groups, func(a, b group) int { return int(a.value.id - b.value.id) })
	return groups, true
}

// Distinct drops repeats if c is a set by its kind. A Set keeps the least of equal
// elements, and an OrderedSet the first.
func (e *Encoder) Distinct(c *Collection) *Collection {
	if !c.Kind.Unique() || len(c.Elems) == 0 {
		return c
	}
	groups, simple := e.groups(c.Elems)
	shared := slices.ContainsFunc(groups, func(g group) bool { return len(g.occurrences) > 1 })
	switch {
	case simple && c.Kind.Ordered() && !shared:
		return c
	case simple && (c.Order != Listed || len(groups) < len(c.Elems) && slices.ContainsFunc(c.Elems, func(x Guarded) bool { return x.When != yes })):
		return e.byGroups(c, groups)
	}
	if c.Order == ascending {
		c = e.withoutCopies(c)
	}
	// Equal elements of a Set can differ only if one holds a Real where the other has an Integer.
	orderMatters := c.Kind.Ordered() || mixesNumbers(c)
	return e.Filter(c, func(i int, v *Value) lit {
		var earlier []lit
		for j, other := range c.Elems {
			if j == i || j > i && (!orderMatters || c.Order == Listed) {
				continue
			}
			same := e.And(other.When, e.Equals(other.Value, v))
			if same != no && orderMatters {
				same = e.And(same, e.Precedes(c, j, i))
			}
			earlier = append(earlier, same)
		}
		return e.Or(earlier...).Not()
	})
}

// withoutCopies merges the elements of a Set that are the same circuit. A recursion that adds the same tuples again then keeps its size.
func (e *Encoder) withoutCopies(c *Collection) *Collection {
	var elems []Guarded
	place := map[int32]int{}
	for _, elem := range c.Elems {
		if i, seen := place[e.identify(elem.Value)]; seen {
			elems[i].When = e.Or(elems[i].When, elem.When)
		} else {
			place[elem.Value.id], elems = len(elems), append(elems, elem)
		}
	}
	if len(elems) == len(c.Elems) {
		return c
	}
	return &Collection{Kind: c.Kind, Elems: elems}
}

// byGroups gives each simple constant one element, which stands where its first occurrence does.
func (e *Encoder) byGroups(c *Collection, groups []group) *Collection {
	groups = seq.Filter(groups, func(g group) bool { return e.element(g).When != no })
	elems := seq.Map(groups, e.element)
	if c.Order == ascending {
		return &Collection{Kind: c.Kind, Elems: elems}
	}
	return e.Arrange(c.Kind, elems, func(i, j int) lit {
		var ways []lit
		for _, mine := range groups[i].occurrences {
			ahead := []lit{mine.When}
			for _, theirs := range groups[j].occurrences {
				ahead = append(ahead, e.Implies(theirs.When, e.Precedes(c, mine.Value, theirs.Value)))
			}
			ways = append(ways, e.And(ahead...))
		}
		return e.Or(ways...)
	})
}

// mixesNumbers reports whether both Integers and Reals can occur at one place in the elements of c.
func mixesNumbers(c *Collection) bool {
	flags := map[string]lit{}
	var mixes func(v *Value, path string) bool
	mixes = func(v *Value, path string) bool {
		return slices.ContainsFunc(v.Forms, func(f Form) bool {
			switch p := f.Payload.(type) {
			case Number:
				earlier, seen := flags[path]
				flags[path] = p.Real
				return !p.Real.Constant() || seen && earlier != p.Real
			case *Collection:
				return slices.ContainsFunc(p.Elems, func(elem Guarded) bool { return mixes(elem.Value, path+"/") })
			case *Tuple:
				for i, part := range p.Parts {
					if mixes(part, path+"."+p.Names[i]) {
						return true
					}
				}
			}
			return false
		})
	}
	return mixes(Of(c), "")
}

// Constants returns one element for each simple constant that some elements can be. It fails if they can be anything else.
func (e *Encoder) Constants(elems []Guarded) ([]Guarded, bool) {
	groups, simple := e.groups(elems)
	return seq.Map(groups, e.element), simple
}

// AllDifferent returns whether no two of the elements that are there are equal.
func (e *Encoder) AllDifferent(elems []Guarded) lit {
	var demands []lit
	if groups, simple := e.groups(elems); simple {
		for _, g := range groups {
			demands = append(demands, e.AtMostOne(Whens(g.occurrences)))
		}
		return e.And(append(demands, e.fitsInto(elems, len(groups)))...)
	}
	if limit := e.state.Scope().DistinctStrings; limit > 0 && !slices.ContainsFunc(elems, func(elem Guarded) bool {
		t, when := As[*Text](elem.Value)
		return when != yes || t.Code == nil
	}) {
		// A numbered string is one that the state stores or a run chooses, or a constant.
		demands = append(demands, e.fitsInto(elems, limit+e.Precision.Chosen+len(e.strings.codes)))
	}
	for i, a := range elems {
		for _, b := range elems[:i] {
			demands = append(demands, e.And(a.When, b.When, e.Equals(a.Value, b.Value)).Not())
		}
	}
	return e.And(demands...)
}

// fitsInto returns where at most so many elements are there. For different elements with that many possible values
// this is implied, but it is the pigeonhole principle, which a SAT solver is slow to prove.
func (e *Encoder) fitsInto(elems []Guarded, values int) lit {
	if e.Precision.NoCounting {
		return yes
	}
	return e.LessOrEqual(e.Count(GuardsOf(elems)), e.Const(int64(values)))
}
