package properties

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// links reads the links that have to exist.
func (r *reader) links(a *core.Association, b bounds) {
	tuples, s := r.list(b.key)
	if s != nil && a.Derived {
		r.errs.Report(source.Invalid, s.keyPos, "%s is derived, so its links cannot be listed", a.Name)
		return
	}
	var classes []*types.Class
	if a.Class != nil && !a.Class.Hidden {
		classes = append(classes, a.Class)
	}
	for _, end := range a.Ends {
		classes = append(classes, end.Class)
	}
	seen := map[string]bool{}
	for _, tuple := range tuples {
		names := strings.Split(strings.Trim(tuple.text, "()"), ",")
		if len(names) != len(classes) || tuple.text[0] != '(' {
			r.errs.Report(source.TypeMismatch, tuple.pos, "a link of %s names %d objects", a.Name, len(classes)).WithHint("their classes are, in order, %v", classes)
			continue
		}
		slots := make([]scope.Slot, len(names))
		for i, name := range names {
			slots[i] = r.slot(item{text: strings.Trim(name, " \t'"), pos: tuple.pos}, classes[i])
		}
		if id := fmt.Sprint(slots); !seen[id] {
			r.link(a, slots, len(seen))
			seen[id] = true
		}
	}
	if b.Upper != types.Unbounded && len(seen) > b.Upper {
		e := r.errs.Report(source.Conflict, s.keyPos, "%d links are listed, but %s_max allows %d", len(seen), b.key, b.Upper).WithHint("raise it, or set it to -1")
		if b.max != nil {
			e.WithNote(b.max.valPos, "the bound is set here")
		}
	}
}

func (r *reader) link(a *core.Association, slots []scope.Slot, index int) {
	if a.Class == nil {
		r.Scope.Links = append(r.Scope.Links, scope.Link{From: slots[0], Feature: a.Ends[1].Feature, To: slots[1]})
		return
	}
	instance := scope.Slot{Class: a.Class, Index: index}
	if !a.Class.Hidden {
		instance, slots = slots[0], slots[1:]
	}
	for i, end := range a.Ends {
		r.Scope.Links = append(r.Scope.Links, scope.Link{From: instance, Feature: end.Feature, To: slots[i]})
	}
}

// slot finds an instance of class by its given name, or by one such as person3.
func (r *reader) slot(name item, class *types.Class) scope.Slot {
	var known []string
	for _, c := range class.Concrete {
		given := r.Scope.Names[c]
		known = append(known, given...)
		index := slices.Index(given, name.text)
		if number, ok := strings.CutPrefix(strings.ToLower(name.text), strings.ToLower(r.key(c.Name))); ok && index < 0 {
			if n, err := strconv.Atoi(number); err == nil && n > len(given) {
				index = n - 1
			}
		}
		if index < 0 {
			continue
		}
		if bound, ok := r.Scope.Classes[c]; ok && bound.Upper != types.Unbounded && index >= bound.Upper {
			r.errs.Report(source.Conflict, name.pos, "%s is object number %d of %s, but %s_max allows %d", name.text, index+1, c.Name, r.key(c.Name), bound.Upper)
		}
		return scope.Slot{Class: c, Index: index}
	}
	r.errs.Report(source.UnknownName, name.pos, "no %s is named %q", class.Name, name.text).
		WithHint("name objects with %s = Set{%s}", r.key(class.Name), name.text).Suggest(name.text, known)
	return scope.Slot{}
}
