package emfvm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A datum is a value as the engine holds it. Its sort is the name of its type.
type datum interface{ sort() string }

type (
	undefined struct{}
	// nothing is Java's null, which a part or an attribute of the module has until it is set. No operation takes it.
	nothing struct{}
	module  struct{}
	boolean bool
	integer int32
	double  float64
	single  float32
	text    string
	literal string // of any enumeration, by its text

	// A boxed is a number of a Java class for which ATL has no operations.
	boxed struct {
		class  string
		number string
	}

	// A named is a type as a value.
	named struct{ types.Type }

	// A collection keeps a Set or a Bag in ascending order, where the engine has the order of a hash table.
	collection struct {
		kind  types.Kind
		items []datum
	}

	tuple struct{ parts map[string]datum }

	dictionary struct{ keys, values []datum }
)

func (undefined) sort() string     { return "OclUndefined" }
func (nothing) sort() string       { return "nothing" }
func (module) sort() string        { return "Module" }
func (boolean) sort() string       { return "Boolean" }
func (integer) sort() string       { return "Integer" }
func (double) sort() string        { return "Real" }
func (single) sort() string        { return "Float" }
func (text) sort() string          { return "String" }
func (literal) sort() string       { return "EnumLiteral" }
func (b boxed) sort() string       { return b.class }
func (named) sort() string         { return "OclType" }
func (c *collection) sort() string { return c.kind.String() }
func (*tuple) sort() string        { return "Tuple" }
func (*dictionary) sort() string   { return "Map" }
func (o *object) sort() string     { return o.class.Name }

func is[T datum](d datum) bool {
	_, ok := d.(T)
	return ok
}

func sequence(items ...datum) *collection { return &collection{types.Sequence, items} }

// collect makes a collection of a kind. It takes items over.
func collect(kind types.Kind, items []datum) *collection {
	if kind.Unique() {
		seen := map[datum]bool{}
		items = slices.DeleteFunc(items, func(d datum) bool {
			key := keyOf(d)
			repeated := seen[key]
			seen[key] = true
			return repeated
		})
	}
	if !kind.Ordered() {
		slices.SortStableFunc(items, ascending)
	}
	return &collection{kind, items}
}

// ascending is the order in which OCL visits the same values.
func ascending(a, b datum) int {
	x, isObject := a.(*object)
	y, alsoObject := b.(*object)
	if isObject && alsoObject {
		return cmp.Compare(x.rank, y.rank)
	}
	return value.Compare(plain(a), plain(b))
}

// A fingerprint stands for a collection, a tuple or a map in a Go map.
type fingerprint string

func (fingerprint) sort() string { return "fingerprint" }

// keyOf returns data that are the same just if Java's equals says so. A Set equals an OrderedSet in any order, and a Bag only itself.
func keyOf(d datum) datum {
	spell := func(d datum) string {
		switch key := keyOf(d).(type) {
		case *object, *collection:
			return fmt.Sprintf("%p", key)
		default:
			return fmt.Sprintf("%s%q", key.sort(), fmt.Sprint(key))
		}
	}
	var parts []string
	switch d := d.(type) {
	case *collection:
		if d.kind == types.Bag {
			return d
		}
		parts = seq.Map(d.items, spell)
		if d.kind == types.Sequence {
			return fingerprint("Sequence " + strings.Join(parts, " "))
		}
		parts = append(parts, "Set")
	case *tuple:
		for name, part := range d.parts {
			parts = append(parts, spell(text(name))+spell(part))
		}
		parts = append(parts, "Tuple")
	case *dictionary:
		for i, key := range d.keys {
			parts = append(parts, spell(key)+spell(d.values[i]))
		}
		parts = append(parts, "Map")
	default:
		return d
	}
	slices.Sort(parts)
	return fingerprint(strings.Join(parts, " "))
}

func same(a, b datum) bool { return keyOf(a) == keyOf(b) }

// indexOf returns the place of d among items, or -1.
func indexOf(items []datum, d datum) int {
	key := keyOf(d)
	return slices.IndexFunc(items, func(item datum) bool { return keyOf(item) == key })
}

// member returns a quick test for being one of items.
func member(items []datum) func(datum) bool {
	keys := map[datum]bool{}
	for _, item := range items {
		keys[keyOf(item)] = true
	}
	return func(d datum) bool { return keys[keyOf(d)] }
}

// leaves returns what is left of d once it is flattened.
func leaves(d datum) []datum {
	if c, ok := d.(*collection); ok {
		return seq.FlatMap(c.items, leaves)
	}
	return []datum{d}
}

// with returns the map with one more entry, or with another value for its key.
func (d *dictionary) with(key, val datum) *dictionary {
	i := indexOf(d.keys, key)
	if i < 0 {
		return &dictionary{append(slices.Clip(d.keys), key), append(slices.Clip(d.values), val)}
	}
	return &dictionary{d.keys, slices.Replace(slices.Clone(d.values), i, i+1, val)}
}
