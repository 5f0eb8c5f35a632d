// Package scope bounds the snapshots that a search looks at. A Spec is what the
// user asked for; a Scope is that with the defaults filled in for one query.
package scope

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits on a scope.
const (
	// MaxCount bounds the objects of a class, and any size.
	MaxCount = 100_000
	// MaxLength bounds the length of a string that the solver spells.
	MaxLength = 1000
)

// A Spec is the bounds that were asked for. A later entry replaces an earlier one.
type Spec struct {
	Default *types.Range
	Total   *types.Range
	// Root, unless nil, is the class of which the query wants one instance to contain every other object.
	Root *types.Class
	// Rooted is the condition that says so.
	Rooted core.Expr
	// Classes bounds the direct instances of a concrete class, and all instances of an abstract one.
	// Only the class of an association's links can be unbounded: it gets as many as the objects can have.
	Classes map[*types.Class]types.Range
	Basics  map[types.Basic]Domain
	Values  map[Member]Domain
	Sizes   map[Member]types.Range
	Length  *types.Range // of a string
	// Arguments bounds the size of the collections in arguments and in results.
	Arguments *types.Range
	// DistinctStrings, unless 0, bounds how many different strings a snapshot stores.
	DistinctStrings int
	// Defined lists optional features that have to have a value all the same, with no null in a collection.
	Defined map[*types.Feature]bool
	// Names gives the names of the first objects of a class.
	Names map[*types.Class][]string
	// Links have to be in every snapshot, and so have their objects.
	Links []Link
	// Settings have to hold in every snapshot, and their objects have to be there.
	Settings []Setting
	// Kept says how many of the first objects of a class have to be there, and may not be renamed.
	Kept map[*types.Class]int
	// Loose lists the features whose multiplicities need not be met.
	Loose map[*types.Feature]bool
	// Relations bounds the features that store a relation.
	Relations map[*types.Feature]Relation
	// Stated is nil unless a [Stater] has given the bounds. It has them in the terms of that language.
	Stated []Entry

	// Misread lists the settings in a file of bounds that were not understood. The scope may then not be the one that is meant.
	Misread source.Errors

	// aliased names the alias from which an entry of Values comes, and holders has the members that stand for parameters there.
	// Clones share both, so they are copied before they are changed.
	aliased map[Member]string
	holders map[*core.Var]*types.Feature
	// assumed lists the keys whose entries come from the start of an exploration, and so are defaults.
	assumed []string
}

// AssumeCount gives a class an entry that still counts as a default.
func (s *Spec) AssumeCount(class *types.Class, count types.Range) {
	s.Classes[class], s.assumed = count, append(slices.Clip(s.assumed), class.Name)
}

// CountAssumed reports whether a key is that of a class whose entry comes from [Spec.AssumeCount].
func (sc *Scope) CountAssumed(key string) bool {
	_, isAlias := sc.Model.Decl.Aliases[key]
	return !isAlias && slices.Contains(sc.assumed, key)
}

// NewSpec returns a spec that bounds nothing.
func NewSpec() *Spec {
	return &Spec{
		Classes: map[*types.Class]types.Range{}, Basics: map[types.Basic]Domain{}, Values: map[Member]Domain{},
		Sizes: map[Member]types.Range{}, Defined: map[*types.Feature]bool{}, Names: map[*types.Class][]string{},
	}
}

// Mult returns how many values f may hold. Navigating a loose reference that is single-valued and holds several is invalid.
func (s *Spec) Mult(f *types.Feature) types.Multiplicity {
	switch {
	case !s.Loose[f]:
		return f.Mult
	case f.Mult.Many() || f.Target() != nil:
		return types.Between(0, types.Unbounded)
	}
	return types.Between(0, 1)
}

// A Member is a feature in a class and its subclasses.
type Member struct {
	Class   *types.Class
	Feature *types.Feature
}

func (m Member) String() string { return m.Class.Name + "." + m.Feature.Name }

// governing returns the member for f of the most specific class that class is, among those that have an entry.
func governing[V any](entries map[Member]V, class *types.Class, f *types.Feature) (m Member, ok bool) {
	for _, c := range class.Ancestors {
		if _, has := entries[Member{c, f}]; has && (!ok || c.Is(m.Class)) {
			m, ok = Member{c, f}, true
		}
	}
	return m, ok
}

// lookup returns the entry that governs f in class.
func lookup[V any](entries map[Member]V, class *types.Class, f *types.Feature) (V, bool) {
	m, ok := governing(entries, class, f)
	return entries[m], ok
}

// A Slot is the place of an object among those of its concrete class, from 0.
type Slot struct {
	Class *types.Class
	Index int
}

// A Link says that a reference of one object leads to another.
type Link struct {
	From    Slot
	Feature *types.Feature
	To      Slot
}

// A Setting gives a feature of an object the value that navigating it has to give.
type Setting struct {
	Slot    Slot
	Feature *types.Feature
	Value   value.Value // its objects stand for the kept ones of their names
	// AtLeast says that Value is a collection of some of the feature's values, in their order if it has one.
	AtLeast bool
	Pos     source.Pos
}

// Values returns what the setting says that the feature stores.
func (s Setting) Values() []value.Value {
	if c, ok := s.Value.(*value.Collection); ok && (s.AtLeast || s.Feature.Mult.Many()) {
		return c.Elems
	}
	if s.Value == value.Null {
		return nil
	}
	return []value.Value{s.Value}
}

// A Domain is the values that an attribute can have: those listed and those on the grid.
type Domain struct {
	Listed []value.Value
	Grid   *Grid
}

// A Grid is the numbers From, From + Step, and so on up to To.
type Grid struct{ From, To, Step value.Number }

// Values returns the values as a type t holds them, ascending. ok is false if the grid has more than limit.
func (d Domain) Values(t types.Type, limit int) (values []value.Value, ok bool) {
	values = slices.Clone(d.Listed)
	if g := d.Grid; g != nil {
		if g.From.Add(g.Step.Mul(value.Int(limit))).Cmp(g.To) <= 0 {
			return nil, false
		}
		for n := g.From; n.Cmp(g.To) <= 0; n = n.Add(g.Step) {
			values = append(values, n)
		}
	}
	for i, v := range values {
		values[i] = value.Widen(v, t)
	}
	return value.NewCollection(types.Set, values).Elems, true
}

func (d Domain) String() string {
	var parts []string
	if g := d.Grid; g != nil {
		text := g.From.String() + ".." + g.To.String()
		if g.Step.Cmp(value.Int(1)) != 0 {
			text += " step " + g.Step.String()
		}
		parts = append(parts, text)
	}
	for _, v := range d.Listed {
		if literal, ok := v.(value.Literal); ok {
			parts = append(parts, literal.Name())
		} else {
			parts = append(parts, v.String())
		}
	}
	return strings.Join(parts, ",")
}
