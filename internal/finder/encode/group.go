package encode

import (
	"slices"
)

// A share is an element that may be a simple constant, and where it is.
type share struct {
	place int
	when  lit
}

// A group is a simple constant with the elements that can be it.
type group struct {
	value  *Value
	shares []share
}

func (g group) whens() []lit {
	whens := make([]lit, len(g.shares))
	for i, s := range g.shares {
		whens[i] = s.when
	}
	return whens
}

// groups sorts elements by the simple constants that they can be. It fails if
// they are not simple, or if comparing them in pairs is cheaper.
func (e *Encoder) groups(elems []element) ([]group, bool) {
	var groups []group
	place := map[int32]int{}
	for i, elem := range elems {
		branches, ok := e.split(elem.value, max(16, 2*len(elems)))
		if !ok {
			return nil, false
		}
		e.Spend(len(branches))
		for _, b := range branches {
			id := e.identify(b.value)
			if _, seen := place[id]; !seen {
				place[id], groups = len(groups), append(groups, group{value: b.value})
			}
			g := &groups[place[id]]
			g.shares = append(g.shares, share{i, e.And(elem.in, b.when)})
		}
	}
	slices.SortFunc(groups, func(a, b group) int { return int(a.value.id - b.value.id) })
	return groups, true
}

// distinct drops repeats if c is a set by its kind. A Set keeps the least of equal
// elements, and an OrderedSet the first.
func (e *Encoder) distinct(c *collection) *collection {
	if !c.kind.Unique() || len(c.elems) == 0 {
		return c
	}
	groups, simple := e.groups(c.elems)
	shared := slices.ContainsFunc(groups, func(g group) bool { return len(g.shares) > 1 })
	switch {
	case simple && c.kind.Ordered() && !shared:
		return c
	case simple && (c.order != listed || len(groups) < len(c.elems) && slices.ContainsFunc(c.elems, func(x element) bool { return x.in != yes })):
		return e.byGroups(c, groups)
	}
	// Equal elements of a Set can differ only if one holds a Real where the other has an Integer.
	careful := c.kind.Ordered() || mixesNumbers(c)
	return e.filter(c, func(i int, v *Value) lit {
		var beaten []lit
		for j, other := range c.elems {
			if j == i || j > i && (!careful || c.order == listed) {
				continue
			}
			same := e.And(other.in, e.equal(other.value, v))
			if same != no && careful {
				same = e.And(same, e.before(c, j, i))
			}
			beaten = append(beaten, same)
		}
		return e.Or(beaten...).Not()
	})
}

// byGroups gives each simple constant one element, which stands where its first occurrence does.
func (e *Encoder) byGroups(c *collection, groups []group) *collection {
	var elems []element
	groups = slices.DeleteFunc(groups, func(g group) bool { return e.Or(g.whens()...) == no })
	for _, g := range groups {
		elems = append(elems, element{e.Or(g.whens()...), g.value})
	}
	if c.order == ascending {
		return &collection{kind: c.kind, elems: elems}
	}
	return e.arranged(c.kind, elems, func(i, j int) lit {
		var ways []lit
		for _, mine := range groups[i].shares {
			ahead := []lit{mine.when}
			for _, theirs := range groups[j].shares {
				ahead = append(ahead, e.Implies(theirs.when, e.before(c, mine.place, theirs.place)))
			}
			ways = append(ways, e.And(ahead...))
		}
		return e.Or(ways...)
	})
}

// mixesNumbers reports whether both Integers and Reals can occur at one place in the elements of c.
func mixesNumbers(c *collection) bool {
	flags := map[string]lit{}
	var mixes func(v *Value, path string) bool
	mixes = func(v *Value, path string) bool {
		return slices.ContainsFunc(v.forms, func(f form) bool {
			switch p := f.payload.(type) {
			case number:
				earlier, seen := flags[path]
				flags[path] = p.real
				return !p.real.Constant() || seen && earlier != p.real
			case *collection:
				return slices.ContainsFunc(p.elems, func(elem element) bool { return mixes(elem.value, path+"/") })
			case *tuple:
				for i, part := range p.parts {
					if mixes(part, path+"."+p.names[i]) {
						return true
					}
				}
			}
			return false
		})
	}
	return mixes(of(c), "")
}
