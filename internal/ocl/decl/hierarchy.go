package decl

import (
	"slices"
	"strings"
)

// A Hierarchy finds the classes of a model that has not been checked yet, by their unqualified names.
type Hierarchy map[string][]*Class

// NewHierarchy indexes the classes that m has now.
func NewHierarchy(m *Model) Hierarchy {
	h := Hierarchy{}
	for _, class := range m.Classes {
		h[class.Name.Text] = append(h[class.Name.Text], class)
	}
	return h
}

// FullName returns the name of a class with its packages.
func (class *Class) FullName() string {
	return strings.TrimPrefix(class.Package+"::"+class.Name.Text, "::")
}

// Named returns the classes that a name can mean in a package. As in the
// checker, a qualifier only chooses between classes of one name.
func (h Hierarchy) Named(name, from string) []*Class {
	path := strings.Split(name, "::")
	found := h[path[len(path)-1]]
	for _, wanted := range []string{from + "::" + name, name} {
		kept := slices.DeleteFunc(slices.Clone(found), func(c *Class) bool { return !strings.HasSuffix("::"+c.FullName(), "::"+wanted) })
		if len(kept) > 0 {
			found = kept
		}
	}
	return found
}

// Ancestors returns a class and then its superclasses, the nearest first.
func (h Hierarchy) Ancestors(class *Class) []*Class {
	all, seen := []*Class{class}, map[*Class]bool{class: true}
	for i := 0; i < len(all); i++ {
		for _, name := range all[i].Supers {
			if found := h.Named(name.Text, all[i].Package); len(found) > 0 && !seen[found[0]] {
				all, seen[found[0]] = append(all, found[0]), true
			}
		}
	}
	return all
}

// Feature returns the feature of that name that a class has or inherits, and its owner.
func (h Hierarchy) Feature(class *Class, name string) (*Feature, *Class) {
	for _, owner := range h.Ancestors(class) {
		if i := slices.IndexFunc(owner.Features, func(f *Feature) bool { return f.Name.Text == name }); i >= 0 {
			return owner.Features[i], owner
		}
	}
	return nil, nil
}
