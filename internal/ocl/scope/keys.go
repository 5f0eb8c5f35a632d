package scope

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file turns the objects and features of a cone into keys of the scope.

// Keys that no class, feature or type gives its name.
const (
	LengthKey = "String.length"
	// ArgumentSizeKey stands for the size of the collections in arguments and in results.
	ArgumentSizeKey = "arguments.size"
)

// note adds a key. elastic says that it stands for a default which can grow.
func (c *Cone) note(key string, elastic bool) {
	c.Keys = seq.AppendNew(c.Keys, key)
	c.elastic[key] = c.elastic[key] || elastic
}

func (c *Cone) listKeys(q Question) {
	sc := c.scope
	for class, n := range c.needed {
		if c.named && n > 0 {
			c.needed[class] = countless
		}
	}
	if c.named {
		c.count()
	}
	c.noteCounts(slices.ContainsFunc(slices.Concat(q.Invariants, q.Conditions), func(k *core.Constraint) bool { return k.Body == sc.Rooted }))
	for _, f := range sc.Model.Stored() {
		for _, class := range f.Owner.Concrete {
			if c.needed[class] == 0 {
				continue
			}
			// The links that are read from their other end have to fit into a list at this one.
			if c.read[f] || f.Repeats() && f.Opposite != nil {
				c.noteFeature(class, f)
			}
			if sc.DistinctStrings > 0 && holdsString(f.Elem) {
				c.note("String.distinct", false)
			}
		}
	}
	if q.Runs != nil {
		c.noteRuns(q.Runs)
	}
	for _, constraint := range slices.Concat(q.Invariants, q.Conditions) {
		if constraint.OfScope {
			c.note(constraint.ScopeKey, false)
		}
	}
}

// noteCounts adds the classes and groups. hasRoot says that one object has to contain all others.
func (c *Cone) noteCounts(hasRoot bool) {
	sc := c.scope
	pinned := sc.pinnedCounts()
	for _, class := range sc.Model.Classes {
		r, concrete := sc.Counts[class]
		// No wider scope gives more instances of a class that the root leaves no room for.
		rooted := hasRoot && !slices.Contains(sc.links, class) && r.Upper < sc.grown[class].Upper
		if concrete && (c.needed[class] > r.Upper && !rooted || r.Lower+pinned[class] > 0) {
			c.note(class.Name, !sc.CountGiven(class) && !rooted)
		}
	}
	for _, group := range sc.Groups {
		needed := 0
		for _, class := range group.Classes {
			needed = min(needed+c.needed[class], countless)
		}
		if needed > group.Count.Upper || group.Count.Lower > 0 {
			c.note(group.Key, false)
		}
	}
}

// noteFeature adds the keys that bound what f holds in an instance of class.
func (c *Cone) noteFeature(class *types.Class, f *types.Feature) {
	sc := c.scope
	if sc.Defined[f] {
		c.note("not-null", false)
	}
	_, sized := sc.Size(class, f)
	if !sized && sc.cutsList(class, f) {
		c.note(Member{f.Owner, f}.String()+".size", true)
	}
	for _, ancestor := range class.Ancestors {
		m := Member{ancestor, f}
		if _, given := sc.Sizes[m]; given {
			c.note(m.String()+".size", false)
		}
		if _, given := sc.Values[m]; given {
			c.note(sc.keyOf(m), false)
		}
	}
	if _, given := lookup(sc.Values, class, f); given {
		return
	}
	sc.describe(Member{class, f}, func(key, _ string) {
		if key == (Member{f.Owner, f}).String() { // Its default differs from that of its type.
			c.note(key, false)
		}
	})
	c.noteValues(f.Elem, !sc.hasFixedRange(f))
}

// noteValues adds the keys that bound the numbers and strings in a value of type t.
func (c *Cone) noteValues(t types.Type, wider bool) {
	for _, leaf := range leaves(t) {
		basic, isBasic := leaf.(types.Basic)
		_, given := c.scope.Basics[basic]
		switch {
		case !isBasic || basic == types.Boolean:
		case basic == types.Any:
			c.note(basic.String(), false)
			for _, member := range AnyBasics {
				c.noteValues(member, wider)
			}
		case basic != types.String || given:
			c.note(basic.String(), wider && !given)
		case c.spelled:
			c.note(LengthKey, c.scope.Length == nil)
		}
	}
}

func (c *Cone) noteRuns(runs *Runs) {
	for _, v := range runs.Chosen {
		if c.scope.holders[v] != nil {
			c.note(c.scope.VariableKey(v), false)
		} else {
			c.noteValues(v.Type, true)
		}
		if HoldsCollection(v.Type) {
			c.note(ArgumentSizeKey, c.scope.Arguments == nil)
		}
	}
	if runs.Defined {
		c.note(DefinedArguments.Key, false)
	}
}

// Demanded returns the keys whose lower bounds demand an object, and for each the condition that there is one.
func (sc *Scope) Demanded() (keys []string, instances []core.Expr) {
	for _, b := range sc.countBounds(Widening{}) {
		if len(b.Demanded) > 0 {
			keys, instances = append(keys, b.Key), append(instances, core.AnyOf(seq.Map(b.Demanded, core.InstanceOf)...))
		}
	}
	return keys, instances
}

// cutsList reports whether the size of lists keeps f from holding some value that the model allows.
func (sc *Scope) cutsList(class *types.Class, f *types.Feature) bool {
	most := sc.Mult(f).Hull().Upper
	listed := f.Mult.Many() && (f.Target() == nil || f.Repeats())
	return HoldsCollection(f.Elem) || listed && (most == types.Unbounded || most > sc.ListSize(class, f).Upper)
}

// leaves returns the types of the values in a value of type t, with collections and tuples opened.
func leaves(t types.Type) []types.Type {
	tuple, isTuple := types.Innermost(t).(*types.Tuple)
	if !isTuple {
		return []types.Type{types.Innermost(t)}
	}
	return seq.FlatMap(tuple.Parts, func(part types.Part) []types.Type { return leaves(part.Type) })
}

func holdsString(t types.Type) bool {
	return slices.ContainsFunc(leaves(t), func(leaf types.Type) bool { return leaf == types.String || leaf == types.Any })
}

// comparing lists operations that ask of a string no more than whether it equals another.
var comparing = []library.ID{
	library.Equal, library.NotEqual, library.IsUndefined, library.IsDefined, library.IsInvalid, library.AsSingleton,
	library.IsKindOf, library.IsTypeOf, library.AsType, library.Size, library.IsEmpty, library.NotEmpty, library.Includes,
	library.Excludes, library.IncludesAll, library.ExcludesAll, library.Count, library.AsSet, library.AsBag, library.Including,
	library.Excluding, library.Union, library.Intersection, library.ForAll, library.Exists, library.Select, library.Reject,
	library.One, library.IsUnique, library.Collect, library.CollectOnce, library.CollectNested,
}

// maySpell reports whether the node e itself may look inside a string, if only to put it in order.
func maySpell(e core.Expr) bool {
	switch e := e.(type) {
	case *core.Builtin:
		if slices.Contains(comparing, e.Op.ID) {
			return false
		}
	case *core.Loop:
		if slices.Contains(comparing, e.Op.ID) {
			return false
		}
	case *core.Iterate:
	default:
		return false
	}
	return slices.ContainsFunc(core.Children(e), func(operand core.Expr) bool { return holdsString(operand.Type()) })
}
