package properties

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/scope"
)

// maxQualified is how many qualified links may join the same objects where the file sets no limit.
const maxQualified = 5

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
	if b.Lower = max(b.Lower, 0); b.Upper != types.Unbounded && b.Upper < b.Lower {
		if b.max != nil {
			r.Warnings.Addf(b.max.valPos, "%s_max is below %s_min, and is raised to %d", key, key, b.Lower)
		}
		b.Upper = b.Lower
	}
	return b
}

func (b bounds) defaulted() bool { return b.min == nil || b.max == nil }

func (b bounds) String() string { return fmt.Sprintf("%s (%s)", b.key, b.Range) }

func (r *reader) classes() {
	var defaulted []string
	taken := map[string]bool{}
	for _, class := range r.view.Classes() {
		key, namesKey := r.key(class.Name), r.key(class.Name)
		links := r.view.AssociationOf(class)
		if links != nil {
			namesKey += "_ac"
		}
		names, _ := r.list(namesKey)
		for _, name := range names {
			if taken[name.text] {
				r.errs.Addf(name.pos, "two objects are named %q", name.text)
			}
			taken[name.text] = true
			r.Scope.Names[class] = append(r.Scope.Names[class], name.text)
		}
		if links != nil && links.Class == class {
			continue // the bounds of its association hold for it
		}
		b := r.bounds(key)
		if class.Abstract {
			if b.min != nil && b.Lower > 0 {
				r.Warnings.Addf(b.min.keyPos, "%s is abstract, so it has no direct instances, and %s_min is ignored", class.Name, key)
			}
			continue
		}
		if b.Upper == types.Unbounded {
			b.Upper = b.Lower
			r.Warnings.Addf(b.max.valPos, "a class needs a limit, so %s_max = -1 means exactly %d", key, b.Lower)
		}
		if r.populate(class, b); b.defaulted() {
			defaulted = append(defaulted, b.String())
		}
	}
	r.hint("object", "class", defaulted, "Class_min and Class_max")
}

func (r *reader) populate(class *types.Class, b bounds) {
	if at := b.max; b.Upper > scope.MaxCount {
		if at == nil {
			at = b.min
		}
		r.errs.Addf(at.valPos, "%s allows %d, which is over the limit of %d", at.key, b.Upper, scope.MaxCount)
	}
	r.Scope.Classes[class] = b.Range
}

func (r *reader) hint(thing, owner string, defaulted []string, cure string) {
	if len(defaulted) > 0 {
		r.Hints = append(r.Hints, fmt.Sprintf("the Model Validator's default of exactly one %s for each %s is in force for %s; set %s to change it",
			thing, owner, strings.Join(defaulted, ", "), cure))
	}
}

func (r *reader) associations() {
	var defaulted []string
	for _, a := range r.view.Associations {
		b := r.bounds(r.key(a.Name))
		if r.computed(a) { // the Validator bounds no derived association, so there is no default
			if b.min == nil {
				b.Lower = 0
			}
			if b.max == nil {
				b.Upper = types.Unbounded
			}
		} else if b.defaulted() && (a.Class == nil || !a.Class.Abstract) {
			defaulted = append(defaulted, b.String())
		}
		listed := r.links(a, b)
		switch {
		case a.Class == nil:
			r.countLinks(a, b)
		case !a.Class.Abstract:
			if b.Upper == types.Unbounded {
				b.Upper = max(r.capacity(a), b.Lower, listed)
				if b.Upper > scope.MaxCount {
					r.errs.Addf(b.max.valPos, "the objects in scope can have more links of %s than the limit of %d", a.Name, scope.MaxCount).
						WithHint("give %s_max a number", b.key)
					continue
				} else if len(a.Qualifiers()) > 0 {
					r.Warnings.Addf(b.max.valPos, "qualified links need a limit, so %s_max = -1 means %d", b.key, b.Upper)
				}
			}
			r.populate(a.Class, b)
		}
	}
	r.hint("link", "association", defaulted, "Association_min = 0 and Association_max = -1")
}

// computed reports whether an end of a has a derivation.
func (r *reader) computed(a *core.Association) bool {
	return a.Derived && slices.ContainsFunc(r.view.Model.Decl.Associations, func(d *decl.Association) bool {
		return d.Name.Text == a.Name && slices.ContainsFunc(d.Ends, func(end *decl.End) bool { return end.Derive != nil })
	})
}

// population returns how many instances a class can have, with those of its subclasses.
func (r *reader) population(class *types.Class) int {
	n := 0
	for _, c := range class.Concrete {
		if bound, known := r.Scope.Classes[c]; known {
			n += bound.Upper
		} else { // an association class whose turn has not come
			upper, _ := strconv.Atoi(r.valueOr(r.key(c.Name)+"_max", "1"))
			lower, _ := strconv.Atoi(r.valueOr(r.key(c.Name)+"_min", "1"))
			if upper == types.Unbounded {
				upper = scope.MaxCount + 1
			}
			n += max(lower, upper)
		}
	}
	return n
}

func (r *reader) valueOr(key, otherwise string) string {
	if s := r.settings[key]; s != nil {
		return s.value
	}
	return otherwise
}

// capacity returns how many links there can be between the objects in scope, or a number over [scope.MaxCount].
func (r *reader) capacity(a *core.Association) int {
	const plenty = scope.MaxCount + 1
	qualified := len(a.Qualifiers()) > 0
	least := plenty
	for _, end := range a.Ends {
		n := r.population(end.Class)
		if upper := end.Mult.Hull().Upper; upper != types.Unbounded && !qualified {
			n = min(n, upper)
		}
		for _, other := range a.Ends {
			if other != end {
				n = min(n*r.population(other.Class), plenty)
			}
		}
		least = min(least, n)
	}
	if qualified {
		return least * maxQualified
	}
	return least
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
		r.Warnings.Addf(a.Pos, "the links of the derived association %s cannot be counted, so its bounds are ignored", a.Name)
		return
	}
	r.Shown = append(r.Shown, Entry{a.Name, b.Range.String()})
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
		r.demand(b.key+"_min", b.min, fmt.Sprintf("%s->exists(x | %s->notEmpty())", all, linked))
	case b.Lower > 1:
		r.demand(b.key+"_min", b.min, fmt.Sprintf("%s >= %d", count, b.Lower))
	}
	switch {
	case b.Upper == 0:
		r.demand(b.key+"_max", b.max, fmt.Sprintf("%s->forAll(x | %s->isEmpty())", all, linked))
	case b.Upper > 0:
		r.demand(b.key+"_max", b.max, fmt.Sprintf("%s <= %d", count, b.Upper))
	}
}
