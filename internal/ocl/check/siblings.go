package check

import "slices"

// In USE a redefinition reaches sideways. What redefines an association also redefines
// each other specialisation of it, provided that its class at some end is narrower.

// relateSiblings adds the redefinitions that follow from the declared ones.
func (c *checker) relateSiblings(all []*association) {
	generals := map[*association][]refinement{} // the child of each is the more general association
	for _, a := range all {
		for _, r := range slices.Concat(a.subsetters, a.redefiners) {
			generals[r.child] = append(generals[r.child], r.reversed(a))
		}
		if a.super != nil {
			generals[a] = append(generals[a], refinement{child: a.super, ends: identity(len(a.Ends))})
		}
	}
	siblings := map[*association][]refinement{}
	for _, a := range all {
		if !a.inherited && !a.union {
			siblings[a] = a.narrowerSiblings(generals)
		}
	}
	for _, a := range all {
		for _, r := range siblings[a] {
			c.redefineBySibling(a, r)
		}
	}
}

// reversed returns the parent of r with its end for each of the child's.
func (r refinement) reversed(parent *association) refinement {
	ends := make([]int, len(r.ends))
	for i, end := range r.ends {
		ends[end] = i
	}
	return refinement{child: parent, ends: ends}
}

// reach returns the associations that one step or more lead to from start, each once, with their ends for those of start's parent.
func (start refinement) reach(steps func(*association) []refinement) []refinement {
	found := []refinement{start}
	for i := 0; i < len(found); i++ {
		for _, step := range steps(found[i].child) {
			if next := found[i].then(step); !slices.ContainsFunc(found, next.sameChild) {
				found = append(found, next)
			}
		}
	}
	return found[1:]
}

func (r refinement) sameChild(other refinement) bool { return r.child == other.child }

// narrowerSiblings returns what redefines an association more general than a, and has a narrower class than a at some end.
func (a *association) narrowerSiblings(generals map[*association][]refinement) []refinement {
	redefiners := func(a *association) []refinement { return a.redefiners }
	ancestors := a.itself().reach(func(a *association) []refinement { return generals[a] })
	known := slices.Concat(ancestors, a.itself().reach(redefiners))
	var found []refinement
	for _, ancestor := range ancestors {
		for _, r := range ancestor.reach(redefiners) {
			if a.narrowedBy(r) && !slices.ContainsFunc(known, r.sameChild) {
				r.implied = true
				known, found = append(known, r), append(found, r)
			}
		}
	}
	return found
}

// narrowedBy reports whether r's child has, at some end, a proper subclass of a's class.
func (a *association) narrowedBy(r refinement) bool {
	for i, end := range a.Ends {
		if class := r.child.Ends[r.ends[i]].Class; class != end.Class && class.Is(end.Class) {
			return true
		}
	}
	return false
}

// redefineBySibling makes r a redefiner of a if some of its links can be a's, and else only a rival.
func (c *checker) redefineBySibling(a *association, r refinement) {
	shares := !a.refines(r.child)
	for i, end := range a.Ends {
		switch class := r.child.Ends[r.ends[i]].Class; {
		case class != end.Class && end.Class.Is(class):
			shares = false
			if !a.Derived {
				c.warnings.Addf(a.Pos, "%s can have no links: as in USE, %s takes over those of every %s, since it is narrower at another end", a.Name, r.child.Name, class).
					WithHint("let one of the two have the narrower class at both ends")
			}
		case !overlap(class, end.Class), qualified(a.decl.Ends[i]) && !sameQualifiers(a.decl.Ends[i], r.child.decl.Ends[r.ends[i]]):
			shares = false
		}
	}
	if shares {
		a.redefiners, r.child.parents = append(a.redefiners, r), append(r.child.parents, a)
	} else {
		a.rivals = append(a.rivals, r)
	}
}
