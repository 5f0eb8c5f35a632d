package scope

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Defaults, before they grow to fit a query.
const (
	defaultCount = 5
	extraLength  = 8   // beyond the longest literal
	maxLinks     = 128 // of an association that is not binary
)

// A Scope bounds everything that a snapshot stores.
type Scope struct {
	*Spec
	Model *core.Model
	// Counts bounds the direct instances of each concrete class.
	Counts map[*types.Class]types.Range
	Groups []Group
	Part
	Sharing Sharing

	needs *needs
	// asked is what one search reads, and ranges are those in which it keeps the attributes; see [Scope.For].
	asked  *needs
	ranges interval.Ranges
	grown  map[*types.Class]types.Range // the counts before those that constraints imply
	links  []*types.Class               // the objects at their ends bound them

	// Grown says that some default has been widened after a search.
	Grown  bool
	raised raised
}

// A Group bounds the instances of several classes together.
type Group struct {
	Key     string
	Classes []*types.Class
	Count   types.Range

	easiestFirst func() []*types.Class // sorts the Classes when a part first needs that
}

func newGroup(m *core.Model, key string, classes []*types.Class, count types.Range) Group {
	return Group{key, classes, count, sync.OnceValue(func() []*types.Class { return easiestFirst(m, classes) })}
}

// Resolve fills in the fixed defaults, which lists and explorations use, for a query that needs roots to be true.
func (s *Spec) Resolve(m *core.Model, roots []core.Expr) *Scope {
	n, _ := findNeeds(&rewrite.Normalizer{}, roots)
	return s.resolve(m, roots, n)
}

// Fit is Resolve for a search for one witness, whose defaults also fit the constants, the sums of lower
// bounds and the upper bounds that bear on it. steps are those that it runs; roots have their expressions.
func (s *Spec) Fit(m *core.Model, roots []core.Expr, steps []*core.Step) *Scope {
	normal := &rewrite.Normalizer{}
	n, forms := findNeeds(normal, roots)
	n.fit(normal, forms, steps)
	return s.resolve(m, roots, n)
}

func (s *Spec) resolve(m *core.Model, roots []core.Expr, n *needs) *Scope {
	sc := &Scope{Spec: s, Model: m, Counts: map[*types.Class]types.Range{}, needs: n, asked: n}
	sc.makeRoom()
	var visible, open []*types.Class // open: the default bounds them
	for _, class := range m.Classes {
		r, own := s.Classes[class]
		if class.Abstract {
			if own {
				sc.Groups = append(sc.Groups, newGroup(m, class.Name, class.Concrete, r))
			}
			continue
		}
		if !class.Hidden {
			visible = append(visible, class)
		}
		if !own {
			r, own = s.sharedCount(class)
		}
		switch {
		case own && r.Upper == types.Unbounded:
			r.Upper, sc.links = MaxCount, append(sc.links, class)
		case own:
		case class.Hidden:
			r.Upper, sc.links = maxLinks+s.Kept[class], append(sc.links, class)
		case s.Default != nil:
			r = *s.Default
		default:
			r, open = types.Range{Upper: defaultCount + s.Kept[class]}, append(open, class)
		}
		sc.Counts[class] = r
	}
	if s.Total != nil {
		sc.Groups = append(sc.Groups, newGroup(m, "total", visible, *s.Total))
	}
	sc.meetDemands(open)
	sc.grown = sc.Counts
	return sc.Refit(s, roots)
}

// Refit returns the scope with the same defaults for a query with other constraints. It computes again
// the counts that constraints imply, such as those of links, from spec and roots.
func (sc *Scope) Refit(spec *Spec, roots []core.Expr) *Scope {
	fitted := *sc
	fitted.Spec, fitted.Counts = spec, maps.Clone(sc.grown)
	for class, kept := range spec.Kept {
		r := fitted.Counts[class]
		fitted.Counts[class] = types.Range{Lower: max(r.Lower, min(kept, r.Upper)), Upper: r.Upper}
	}
	if spec.Root != nil && slices.Contains(roots, spec.Rooted) {
		fitted.singleRoot()
	}
	fitted.fitLinks(sc.links, roots)
	fitted.fitCombinations()
	return &fitted
}

// singleRoot bounds the classes that no containment can hold. Only the root object can be an instance of one.
func (sc *Scope) singleRoot() {
	containable := map[*types.Class]bool{}
	for _, class := range sc.Model.Classes {
		for _, f := range class.Own {
			if f.Containment {
				for _, part := range f.Target().Concrete {
					containable[part] = true
				}
			}
		}
	}
	for class, r := range sc.Counts {
		if !containable[class] && !class.Hidden {
			most := 0
			if class.Is(sc.Root) {
				most = 1
			}
			sc.Counts[class] = types.Range{Lower: r.Lower, Upper: max(r.Lower, min(r.Upper, most))}
		}
	}
}

// sharedCount returns what the scopes of its abstract superclasses leave to a class.
func (s *Spec) sharedCount(class *types.Class) (r types.Range, ok bool) {
	for _, super := range class.Ancestors {
		if shared, scoped := s.Classes[super]; scoped && super.Abstract && (!ok || shared.Upper < r.Upper) {
			r, ok = types.Range{Upper: shared.Upper}, true
		}
	}
	return r, ok
}

// Most returns how many instances the classes can have together.
func (sc *Scope) Most(classes []*types.Class) int {
	total := 0
	for _, class := range classes {
		total += sc.Counts[class].Upper
	}
	return total
}

// pinnedCounts returns how many instances of each class it takes to have the Pinned slots.
func (s *Spec) pinnedCounts() map[*types.Class]int {
	counts := map[*types.Class]int{}
	for _, slot := range s.Pinned() {
		counts[slot.Class] = max(counts[slot.Class], slot.Index+1)
	}
	return counts
}

// Pins reports whether a link or setting names a slot of class.
func (s *Spec) Pins(class *types.Class) bool { return s.pinnedCounts()[class] > 0 }

// Pinned returns the slots that are kept, or that links and settings name.
func (s *Spec) Pinned() []Slot {
	var slots []Slot
	for _, link := range s.Links {
		slots = append(slots, link.From, link.To)
	}
	for _, setting := range s.Settings {
		slots = append(slots, setting.Slot)
	}
	for _, class := range slices.SortedFunc(maps.Keys(s.Kept), func(a, b *types.Class) int { return cmp.Compare(a.Name, b.Name) }) {
		for i := range s.Kept[class] {
			slots = append(slots, Slot{class, i})
		}
	}
	return slots
}

// Domain returns the values of type t that f can hold in an instance of class.
// bounded is false for a string or a literal that can be any. narrowed says that
// Magnitude has cut the domain down.
func (sc *Scope) Domain(class *types.Class, f *types.Feature, t types.Type) (d Domain, bounded, narrowed bool) {
	if d, ok := lookup(sc.Values, class, f); ok {
		return d, true, false
	}
	basic, isBasic := t.(types.Basic)
	if d, ok := sc.Basics[basic]; ok && isBasic {
		return d, true, false
	}
	if !types.Conforms(t, types.Real) {
		return Domain{}, false, false
	}
	d.Grid, narrowed = sc.defaultGrid(f, t)
	if t == types.UnlimitedNatural {
		d.Listed = []value.Value{value.Unlimited}
	}
	d.Listed = append(d.Listed, sc.needs.offGrid[typed{f, t}]...)
	return d, true, narrowed
}

// ValuesGiven reports whether the user has bounded the values of type t that f stores in class.
func (s *Spec) ValuesGiven(class *types.Class, f *types.Feature, t types.Type) bool {
	if _, own := lookup(s.Values, class, f); own {
		return s.AssumedAlias(class, f) == ""
	}
	basic, isBasic := t.(types.Basic)
	_, ofType := s.Basics[basic]
	return isBasic && ofType
}

// Finite returns all the values of a Boolean or an enumeration that f can store. ok is false for any other type.
func Finite(f *types.Feature, t types.Type) (d Domain, ok bool) {
	if t == types.Boolean {
		return Domain{Listed: []value.Value{value.False, value.True}}, true
	}
	enum, ok := t.(*types.Enum)
	if !ok {
		return d, false
	}
	for i := range enum.Literals {
		if i > 0 || !f.State { // null is the initial state
			d.Listed = append(d.Listed, value.Literal{Enum: enum, Index: i})
		}
	}
	return d, true
}

// Unbounded reports whether some object can hold a number in f that only a default bounds.
func (sc *Scope) Unbounded(f *types.Feature) bool {
	narrow := *sc
	narrow.Magnitude = 1
	return slices.ContainsFunc(f.Owner.Concrete, func(class *types.Class) bool {
		_, _, narrowed := narrow.Domain(class, f, types.Innermost(f.Elem))
		return narrowed && sc.Counts[class].Upper > 0
	})
}

// Size returns the bounds that were given for the number of f's values in an instance of class.
func (sc *Scope) Size(class *types.Class, f *types.Feature) (types.Range, bool) {
	if f.Owner.Name == "" && sc.Arguments != nil { // It stands for a variable.
		return *sc.Arguments, true
	}
	return lookup(sc.Sizes, class, f)
}

// MinCount returns how many values f has to have in an instance of class.
func (sc *Scope) MinCount(class *types.Class, f *types.Feature) int {
	least := sc.Mult(f).Hull().Lower
	if size, given := sc.Size(class, f); given && f.Mult.Many() {
		least = max(least, size.Lower)
	}
	if sc.Defined[f] {
		least = max(least, 1)
	}
	return least
}

// ListSize returns how long a list in f can be: that of a many-valued attribute,
// of a reference that is not unique, or of a collection inside a value.
func (sc *Scope) ListSize(class *types.Class, f *types.Feature) types.Range {
	if r, given := sc.Size(class, f); given {
		return r
	}
	upper := max(defaultCount, f.Mult.Hull().Lower, sc.needs.sizes[f], sc.needs.sizes[nil])
	if most := sc.Mult(f).Hull().Upper; f.Mult.Many() && most != types.Unbounded {
		upper = min(upper, most)
	}
	return types.Range{Upper: max(upper, sc.raised.size(f))}
}

// StringLength returns how long a string can be where the query looks inside it.
func (sc *Scope) StringLength() types.Range {
	r := types.Range{Upper: min(max(sc.needs.longestLiteral+extraLength, sc.needs.length, sc.raised.length), MaxLength)}
	if sc.Length != nil {
		r = *sc.Length
	}
	if sc.Characters != 0 {
		r.Upper = min(r.Upper, max(r.Lower, sc.Characters))
	}
	return r
}
