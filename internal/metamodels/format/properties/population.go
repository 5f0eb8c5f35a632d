package properties

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// bounds is what a pair of keys such as C_min and C_max says.
type bounds struct {
	types.Range
	key      string
	min, max *setting // nil where the default is in force
}

// bounds reads a pair of keys whose default is exactly one. The upper bound may be -1.
func (r *reader) bounds(key string) bounds {
	b := bounds{key: key}
	b.Lower, b.min = r.count(key+"_min", 1)
	b.Upper, b.max = r.count(key+"_max", 1)
	b.Lower = max(b.Lower, 0)
	if b.Upper != types.Unbounded && b.Upper < b.Lower {
		if b.max != nil {
			r.Warnings.Report(source.Suspicious, b.max.valPos, "%s_max is below %s_min, and is raised to %d", key, key, b.Lower)
		}
		b.Upper = b.Lower
	}
	return b
}

func (b bounds) defaulted() bool { return b.min == nil || b.max == nil }

func (b bounds) String() string { return fmt.Sprintf("%s (%s)", b.key, b.Range) }

func (r *reader) classes() {
	taken := map[string]source.Pos{}
	for _, class := range r.view.Classes() {
		key, namesKey := r.key(class.Name), r.key(class.Name)
		links := r.view.AssociationOf(class)
		if links != nil {
			namesKey += "_ac"
		}
		names, _ := r.list(namesKey)
		for _, name := range names {
			if first, twice := taken[name.text]; twice {
				r.errs.Report(source.Duplicate, name.pos, "two objects are named %q", name.text).WithNote(first, "the first is here")
			}
			taken[name.text] = name.pos
			r.Scope.Names[class] = append(r.Scope.Names[class], name.text)
		}
		if links != nil && links.Class == class {
			continue // the bounds of its association hold for it
		}
		b := r.bounds(key)
		if class.Abstract {
			if b.min != nil && b.Lower > 0 {
				r.Warnings.Report(source.Suspicious, b.min.keyPos, "%s is abstract, so it has no direct instances, and %s_min is ignored", class.Name, key)
			}
			continue
		}
		if b.Upper == types.Unbounded {
			b.Upper = b.Lower
			r.Warnings.Report(source.Suspicious, b.max.valPos, "a class needs a limit, so %s_max = -1 means exactly %d", key, b.Lower)
		}
		r.populate(class, b)
		if b.defaulted() {
			r.defaultObjects = append(r.defaultObjects, defaulted{class, b})
		}
	}
}

func (r *reader) populate(class *types.Class, b bounds) {
	if at, most := b.max, max(b.Lower, b.Upper); most > scope.MaxCount {
		if at == nil || b.Upper == types.Unbounded {
			at = b.min
		}
		r.errs.Report(source.Limit, at.valPos, "%s allows %d, which is over the limit of %d", at.key, most, scope.MaxCount)
	}
	r.Scope.Classes[class] = b.Range
}

// A defaulted is a pair of keys of which the file lacks one, with the class that it bounds, if any.
type defaulted struct {
	class *types.Class
	bounds
}

// Hints names the Validator's defaults that are a likely cause if there is no
// witness. It leaves out those that c.Scope has since replaced.
func (c *Config) Hints() []string {
	var hints []string
	hint := func(thing, owner string, all []defaulted, cure string) {
		var inForce []string
		for _, d := range all {
			if d.class == nil || c.Scope.Classes[d.class] == d.Range {
				inForce = append(inForce, d.String())
			}
		}
		if len(inForce) > 0 {
			hints = append(hints, fmt.Sprintf("the Model Validator's default of exactly one %s for each %s is in force for %s; set %s to change it",
				thing, owner, strings.Join(inForce, ", "), cure))
		}
	}
	hint("object", "class", c.defaultObjects, "Class_min and Class_max")
	hint("link", "association", c.defaultLinks, "Association_min = 0 and Association_max = -1")
	return hints
}

func (r *reader) associations() {
	for _, a := range r.view.Associations {
		key := r.key(a.Name)
		if r.view.Model.Association(a.Name) == nil { // it stands for a reference
			r.ownKeys[key] = a.Ends[0].Class.Name + "_" + a.Ends[1].Role
		}
		b := r.bounds(key)
		if r.computed(a) { // the Validator bounds no derived association, so there is no default
			if b.min == nil {
				b.Lower = 0
			}
			if b.max == nil {
				b.Upper = types.Unbounded
			}
		} else if b.defaulted() && (a.Class == nil || !a.Class.Abstract) {
			r.defaultLinks = append(r.defaultLinks, defaulted{a.Class, b})
		}
		r.links(a, b)
		switch {
		case a.Class == nil:
			r.countLinks(a, b)
		case !a.Class.Abstract:
			if b.Upper == types.Unbounded && len(a.Qualifiers()) > 0 {
				r.Warnings.Report(source.Suspicious, b.max.valPos, "qualified links need a limit, so %s_max = -1 allows %d for each qualifier and combination of objects", b.key, scope.QualifiedLinks)
			}
			for _, qualifier := range a.Qualifiers() {
				r.Scope.Defined[qualifier] = true
			}
			r.populate(a.Class, b)
		}
	}
}

// computed reports whether an end of a has a derivation.
func (r *reader) computed(a *core.Association) bool {
	return a.Derived && slices.ContainsFunc(r.view.Model.Decl.Associations, func(d *decl.Association) bool {
		return d.Name.Text == a.Name && slices.ContainsFunc(d.Ends, func(end *decl.End) bool { return end.Derive != nil })
	})
}

// countLinks bounds the links of an association that keeps them in references.
func (r *reader) countLinks(a *core.Association, b bounds) {
	if b.Lower == 0 && b.Upper == types.Unbounded {
		return
	}
	f := a.Ends[1].Feature
	for _, route := range r.view.Model.Routes {
		if a.Derived && route.From == a.Ends[0] {
			f = route.Feature
		}
	}
	if len(a.Ends) > 2 || f == nil {
		r.Warnings.Report(source.Unchecked, a.Pos, "the links of the derived association %s cannot be counted, so its bounds are ignored", a.Name)
		return
	}
	r.Shown = append(r.Shown, scope.Entry{Key: a.Name, Values: b.Range.String()})
	all, linked := instances(a.Ends[0].Class), "x."+value.QuoteName(cmp.Or(f.Role, f.Name))
	if f.From != "" {
		linked += "[" + value.QuoteName(f.From) + "]"
	}
	count := fmt.Sprintf("%s->select(x | %s->notEmpty())->size()", all, linked)
	if f.Mult.Many() {
		count = fmt.Sprintf("%s->collect(x | %s->size())->sum()", all, linked)
	}
	switch {
	case b.Lower == 1:
		r.demand(a.Name, b.key+"_min", b.min, fmt.Sprintf("%s->exists(x | %s->notEmpty())", all, linked))
	case b.Lower > 1:
		r.demand(a.Name, b.key+"_min", b.min, fmt.Sprintf("%s >= %d", count, b.Lower))
	}
	switch {
	case b.Upper == 0:
		r.demand(a.Name, b.key+"_max", b.max, fmt.Sprintf("%s->forAll(x | %s->isEmpty())", all, linked))
	case b.Upper > 0:
		r.demand(a.Name, b.key+"_max", b.max, fmt.Sprintf("%s <= %d", count, b.Upper))
	}
}
