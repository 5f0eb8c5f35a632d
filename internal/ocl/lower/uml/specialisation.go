package uml

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A specialisation is an association that subsets or redefines another, its parent.
// What one end says holds for the whole association, since all ends have the same links.
type specialisation struct {
	child *association
	ends  []int // the child's end for each of the parent's
	end   int   // the parent's end that the child names
	// implied says that the child names only an association more general than the parent.
	// Its class at an end may then be one that merely shares instances with the parent's.
	implied bool
}

func (a *association) asSpecialisation() specialisation {
	return specialisation{child: a, ends: identity(len(a.Ends))}
}

// exceeds reports whether the child can have an object at the parent's end i that the parent cannot.
func (r specialisation) exceeds(parent *association, i int) bool {
	return !r.child.Ends[r.ends[i]].Class.Is(parent.Ends[i].Class)
}

func (r specialisation) navigation(from, to int) *types.Feature {
	return r.child.navigations[[2]int{r.ends[from], r.ends[to]}]
}

// compose returns next, which refines r's child, as a refinement of r's parent.
func (r specialisation) compose(next specialisation) specialisation {
	next.ends, next.end = seq.Map(r.ends, func(end int) int { return next.ends[end] }), r.end
	return next
}

// contributors returns the associations whose links are a's too without being stored in it.
func (a *association) contributors() []specialisation {
	if a.union {
		return a.subsetters
	}
	return a.redefiners
}

func identity(n int) []int {
	places := make([]int, n)
	for i := range places {
		places[i] = i
	}
	return places
}

// endsFit reports whether each link of child can be one of parent.
func endsFit(child, parent *association, ends []int) bool {
	if len(child.Ends) != len(parent.Ends) {
		return false
	}
	for i, end := range parent.Ends {
		want, have := parent.decl.Ends[i], child.decl.Ends[ends[i]]
		if !child.Ends[ends[i]].Class.Is(end.Class) || qualified(want) && !sameQualifiers(want, have) {
			return false
		}
	}
	return true
}

func sameQualifiers(a, b *decl.End) bool {
	return slices.EqualFunc(a.Qualifiers, b.Qualifiers, func(a, b decl.Param) bool { return a.Type.Text == b.Type.Text })
}

// specialises reports whether a subsets or redefines other, however indirectly.
func (a *association) specialises(other *association) bool {
	return slices.Contains(a.ancestors(), other)
}

func (a *association) ancestors() []*association {
	return graph.Reachable(a.parents, func(a *association) []*association { return a.parents })
}

// resolveSpecialisations resolves the roles that ends subset and redefine.
func (l *Lowering) resolveSpecialisations(all []*association) {
	withRole := map[string][]*association{}
	for _, a := range all {
		for _, end := range a.Ends {
			if !a.inherited {
				withRole[end.Role] = append(withRole[end.Role], a)
			}
		}
	}
	for _, a := range all {
		for i, end := range a.decl.Ends {
			for _, role := range end.Subsets {
				l.specialise(a, i, role, withRole, "subset", func(parent *association) *[]specialisation { return &parent.subsetters })
			}
			for _, role := range end.Redefines {
				l.specialise(a, i, role, withRole, "redefine", func(parent *association) *[]specialisation { return &parent.redefiners })
			}
		}
	}
}

// specialise records a as a refinement of each association that has a fitting end of that role.
func (l *Lowering) specialise(a *association, i int, role decl.Name, withRole map[string][]*association, verb string, list func(*association) *[]specialisation) {
	var misfit *association
	found := false
	for _, parent := range withRole[role.Text] {
		for j, end := range parent.Ends {
			if parent == a || end.Role != role.Text {
				continue
			}
			ends := identity(len(a.Ends))
			if len(ends) == 2 && i != j {
				slices.Reverse(ends)
			}
			if !endsFit(a, parent, ends) || ends[j] != i {
				misfit = parent
				continue
			}
			found = true
			if parent.specialises(a) {
				l.checker.Errors.Report(source.Cycle, role.Pos, "%s and %s subset or redefine each other", a.Name, parent.Name).
					WithNote(parent.Pos, check.DeclaredHere, parent.Name)
				continue
			}
			a.parents = append(a.parents, parent)
			if !slices.ContainsFunc(*list(parent), func(r specialisation) bool { return r.child == a && slices.Equal(r.ends, ends) }) {
				*list(parent) = append(*list(parent), specialisation{child: a, ends: ends, end: j})
			}
		}
	}
	switch {
	case found, l.checker.BrokenNames[role.Text]:
	case misfit != nil:
		l.checker.Errors.Report(source.TypeMismatch, role.Pos, "%s cannot %s %q of %s", a.Ends[i].Role, verb, role.Text, misfit.Name).
			WithNote(misfit.Pos, check.DeclaredHere, misfit.Name).
			WithHint("each end must be of the same class as its counterpart or of a subclass, with the same qualifiers")
	default:
		l.checker.Errors.Report(source.UnknownName, role.Pos, "no other association has a role %q to %s", role.Text, verb).Suggest(role.Text, slices.Collect(maps.Keys(withRole)))
	}
}

// constrainSpecialisations states what subsets and redefines demand of a's links.
func (l *Lowering) constrainSpecialisations(a *association) {
	if a.union {
		return
	}
	for _, r := range a.subsetters {
		from := (r.end + 1) % len(a.Ends)
		var text string
		if a.naryOrQualified() {
			parent, child := l.allLinks(a), l.allLinks(r.child)
			text = fmt.Sprintf("%s->includesAll(%s)", a.tuples(parent.at(from), parent, identity(len(a.Ends))), a.tuples(child.at(r.ends[from]), child, r.ends))
		} else {
			text = fmt.Sprintf("%s->includesAll(%s->asSet())", l.gen.Read("self", a.navigations[[2]int{from, r.end}]), l.gen.Read("self", r.navigation(from, r.end)))
		}
		l.constrainSpecialisation(a, r, r.child.Ends[r.ends[from]].Class, "subsets", "each link of "+r.child.Name+" is also one of "+a.Name, text)
	}
	if !a.Derived {
		l.excludeRedefined(a, slices.Concat(a.redefiners, a.excluders))
	}
}

// excludeRedefined leaves a no stored link with an object that a redefining association is meant for.
func (l *Lowering) excludeRedefined(a *association, redefiners []specialisation) {
	for _, r := range redefiners {
		var further []specialisation
		for _, next := range r.child.redefiners {
			if !r.implied && !next.implied { // the implied ones are all listed already
				further = append(further, r.compose(next))
			}
		}
		l.excludeRedefined(a, further)
		for i, end := range a.Ends {
			class := r.child.Ends[r.ends[i]].Class
			if class == end.Class || r.exceeds(a, i) && !class.Overlaps(end.Class) {
				continue
			}
			text := l.storedAt(a, i, r.child) + "->isEmpty()"
			if r.exceeds(a, i) {
				class, text = end.Class, fmt.Sprintf("self.oclIsKindOf(%s) implies %s", l.gen.Type(class), text)
			}
			r.end = (i + 1) % len(a.Ends)
			l.constrainSpecialisation(a, r, class, "redefines", "its links are those of "+r.child.Name+", not of "+a.Name, text)
		}
	}
}

// storedAt gives the links that a stores with self at an end, less those that are instances of except.
func (l *Lowering) storedAt(a *association, i int, except *association) string {
	if a.Class == nil {
		return l.gen.Read("self", a.Ends[1-i].Feature)
	}
	links := l.storedLinks(a).at(i)
	if except != nil && except.Class != nil && except.Class.Is(a.Class) {
		links += "->reject(link | link.oclIsKindOf(" + l.gen.Type(except.Class) + "))"
	}
	return links
}

func (l *Lowering) constrainSpecialisation(a *association, r specialisation, class *types.Class, verb, demand, text string) {
	end := r.ends[r.end]
	name := r.child.Ends[end].Role + "_" + verb + "_" + a.Ends[r.end].Role
	l.imply(class, name, r.child.endPos(end), demand, text)
}

// narrowings finds the subclasses from which redefinitions let a navigation reach only a subclass.
func (a *association) narrowings(from, to int) []core.Narrowing {
	var found []core.Narrowing
	for _, r := range a.redefiners {
		n := core.Narrowing{From: r.child.Ends[r.ends[from]].Class, To: r.child.Ends[r.ends[to]].Class}
		escapes := func(other specialisation) bool {
			return other.child.Ends[other.ends[from]].Class.Overlaps(n.From) && !other.child.Ends[other.ends[to]].Class.Is(n.To)
		}
		if !a.Derived && n.From != a.Ends[from].Class && n.To != a.Ends[to].Class && !r.exceeds(a, to) && !slices.ContainsFunc(a.redefiners, escapes) {
			found = append(found, n)
		}
	}
	return found
}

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

// closure returns the associations that one step or more lead to from r, each once, with their ends for those of r's parent.
func (r specialisation) closure(steps func(*association) []specialisation) []specialisation {
	found := []specialisation{r}
	for i := 0; i < len(found); i++ {
		for _, step := range steps(found[i].child) {
			if next := found[i].compose(step); !slices.ContainsFunc(found, next.sameChild) {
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
	ancestors := a.asSpecialisation().closure(func(a *association) []specialisation { return generals[a] })
	known := slices.Concat(ancestors, a.asSpecialisation().closure(redefiners))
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
