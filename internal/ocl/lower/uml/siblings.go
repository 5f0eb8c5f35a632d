package uml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
)

// In USE a redefinition reaches sideways. What redefines an association also redefines
// each other specialisation of it, provided that its class at some end is narrower.

// redefineSiblings adds the redefinitions that follow from the declared ones.
func (l *Lowering) redefineSiblings(all []*association) {
	generals := map[*association][]specialisation{} // the child of each is the more general association
	for _, a := range all {
		for _, r := range slices.Concat(a.subsetters, a.redefiners) {
			generals[r.child] = append(generals[r.child], r.reversed(a))
		}
		if a.super != nil {
			generals[a] = append(generals[a], specialisation{child: a.super, ends: identity(len(a.Ends))})
		}
	}
	siblings := map[*association][]specialisation{}
	for _, a := range all {
		if !a.inherited && !a.union {
			siblings[a] = a.narrowerSiblings(generals)
		}
	}
	for _, a := range all {
		for _, r := range siblings[a] {
			l.redefineBySibling(a, r)
		}
	}
}

// reversed returns the parent of r with its end for each of the child's.
func (r specialisation) reversed(parent *association) specialisation {
	ends := make([]int, len(r.ends))
	for i, end := range r.ends {
		ends[end] = i
	}
	return specialisation{child: parent, ends: ends}
}

// closure returns the associations that one step or more lead to from start, each once, with their ends for those of start's parent.
func (start specialisation) closure(steps func(*association) []specialisation) []specialisation {
	found := []specialisation{start}
	for i := 0; i < len(found); i++ {
		for _, step := range steps(found[i].child) {
			if next := found[i].then(step); !slices.ContainsFunc(found, next.sameChild) {
				found = append(found, next)
			}
		}
	}
	return found[1:]
}

func (r specialisation) sameChild(other specialisation) bool { return r.child == other.child }

// narrowerSiblings returns what redefines an association more general than a, and has a narrower class than a at some end.
func (a *association) narrowerSiblings(generals map[*association][]specialisation) []specialisation {
	redefiners := func(a *association) []specialisation { return a.redefiners }
	ancestors := a.itself().closure(func(a *association) []specialisation { return generals[a] })
	known := slices.Concat(ancestors, a.itself().closure(redefiners))
	var found []specialisation
	for _, ancestor := range ancestors {
		for _, r := range ancestor.closure(redefiners) {
			if a.narrowedBy(r) && !slices.ContainsFunc(known, r.sameChild) {
				r.implied = true
				known, found = append(known, r), append(found, r)
			}
		}
	}
	return found
}

// narrowedBy reports whether r's child has, at some end, a proper subclass of a's class.
func (a *association) narrowedBy(r specialisation) bool {
	for i, end := range a.Ends {
		if class := r.child.Ends[r.ends[i]].Class; class != end.Class && class.Is(end.Class) {
			return true
		}
	}
	return false
}

// redefineBySibling makes r a redefiner of a if some of its links can be a's, and else only a rival.
func (l *Lowering) redefineBySibling(a *association, r specialisation) {
	shares := !a.specialises(r.child)
	for i, end := range a.Ends {
		switch class := r.child.Ends[r.ends[i]].Class; {
		case class != end.Class && end.Class.Is(class):
			shares = false
			if !a.Derived {
				l.checker.Warnings.Report(source.Suspicious, a.Pos, "%s can have no links: as in USE, %s takes over those of every %s, since it is narrower at another end", a.Name, r.child.Name, class).
					WithNote(r.child.Pos, check.DeclaredHere, r.child.Name).
					WithHint("let one of the two have the narrower class at both ends")
			}
		case !class.Overlaps(end.Class), qualified(a.decl.Ends[i]) && !sameQualifiers(a.decl.Ends[i], r.child.decl.Ends[r.ends[i]]):
			shares = false
		}
	}
	if shares {
		a.redefiners, r.child.parents = append(a.redefiners, r), append(r.child.parents, a)
	} else {
		a.excluders = append(a.excluders, r)
	}
}
