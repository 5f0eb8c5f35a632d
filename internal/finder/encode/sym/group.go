package sym

import "slices"

// A occurrence is an element that may be a simple constant, and where it is.
type occurrence struct {
	place int
	when  lit
}

// A group is a simple constant with the elements that can be it.
type group struct {
	value       *Value
	occurrences []occurrence
}

func (g group) whens() []lit {
	whens := make([]lit, len(g.occurrences))
	for i, s := range g.occurrences {
		whens[i] = s.when
	}
	return whens
}

// groups sorts elements by the simple constants that they can be. It fails if
// they are not simple, or if comparing them in pairs is cheaper.
func (e *Encoder) groups(elems []Element) ([]group, bool) {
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
			g.occurrences = append(g.occurrences, occurrence{i, e.And(elem.In, b.When)})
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
	case simple && (c.Order != Listed || len(groups) < len(c.Elems) && slices.ContainsFunc(c.Elems, func(x Element) bool { return x.In != yes })):
		return e.byGroups(c, groups)
	}
	// Equal elements of a Set can differ only if one holds a Real where the other has an Integer.
	careful := c.Kind.Ordered() || mixesNumbers(c)
	return e.Filter(c, func(i int, v *Value) lit {
		var beaten []lit
		for j, other := range c.Elems {
			if j == i || j > i && (!careful || c.Order == Listed) {
				continue
			}
			same := e.And(other.In, e.Equals(other.Value, v))
			if same != no && careful {
				same = e.And(same, e.Precedes(c, j, i))
			}
			beaten = append(beaten, same)
		}
		return e.Or(beaten...).Not()
	})
}

// byGroups gives each simple constant one element, which stands where its first occurrence does.
func (e *Encoder) byGroups(c *Collection, groups []group) *Collection {
	var elems []Element
	groups = slices.DeleteFunc(groups, func(g group) bool { return e.Or(g.whens()...) == no })
	for _, g := range groups {
		elems = append(elems, Element{e.Or(g.whens()...), g.value})
	}
	if c.Order == ascending {
		return &Collection{Kind: c.Kind, Elems: elems}
	}
	return e.Arrange(c.Kind, elems, func(i, j int) lit {
		var ways []lit
		for _, mine := range groups[i].occurrences {
			ahead := []lit{mine.when}
			for _, theirs := range groups[j].occurrences {
				ahead = append(ahead, e.Implies(theirs.when, e.Precedes(c, mine.place, theirs.place)))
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
				return slices.ContainsFunc(p.Elems, func(elem Element) bool { return mixes(elem.Value, path+"/") })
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
func (e *Encoder) Constants(elems []Element) ([]Element, bool) {
	groups, simple := e.groups(elems)
	constants := make([]Element, len(groups))
	for i, g := range groups {
		constants[i] = Element{e.Or(g.whens()...), g.value}
	}
	return constants, simple
}
