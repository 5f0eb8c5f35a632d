package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Collection is a list of guarded elements, none of which is invalid or cut off where it is there. In a set, no two
// that are there are equal. The order is kept apart from the list, so that it costs no gates until an operation reads it.
type Collection struct {
	Kind  types.Kind
	Elems []Guarded
	Order Order
	// Dense says that the order is Listed, and that no element is there without those before it.
	Dense bool

	precedes *precedence              // if the order is computed
	position func(i int) *circuit.Int // of each element, from 0; nil if it has to be counted
	ranks    []*circuit.Int           // made by Encoder.freeRanks
	packed   []Guarded                // made by Encoder.packed
	index    map[int32]lit            // made by Encoder.indexOf; empty if there can be none
}

func (c *Collection) shape() shape { return shape{rank: value.RankCollection, kind: int(c.Kind)} }

// An Order says how the elements that are there follow each other.
type Order int

// The orders.
const (
	ascending Order = iota // by value, which is how every unordered collection is visited
	Listed                 // as in the list
	computed               // by a precedence
)

// OrderOf returns the order of a new collection of some kind.
func OrderOf(kind types.Kind) Order {
	if kind.Ordered() {
		return Listed
	}
	return ascending
}

// A precedence is a strict total order on the places of a list, built pair by pair when it is read.
type precedence struct {
	serial int
	decide func(i, j int) lit // whether i comes before j, for i < j
	known  map[[2]int]lit
}

// Arrange returns a collection in the order that before decides. before is called only for i < j, and only when that is needed.
func (e *Encoder) Arrange(kind types.Kind, elems []Guarded, before func(i, j int) lit) *Collection {
	if !kind.Ordered() || len(elems) < 2 {
		return &Collection{Kind: kind, Elems: elems, Order: OrderOf(kind)}
	}
	e.orders++
	return &Collection{Kind: kind, Elems: elems, Order: computed, precedes: &precedence{e.orders, before, map[[2]int]lit{}}}
}

// Precedes returns whether element i of c comes before element j, where both are there.
func (e *Encoder) Precedes(c *Collection, i, j int) lit {
	switch {
	case i > j:
		return e.Precedes(c, j, i).Not()
	case i == j:
		return no
	case c.Order == Listed:
		return yes
	case c.Order == ascending && e.Precision.AnyOrder:
		return e.LessOrEqual(e.freeRanks(c)[i], e.freeRanks(c)[j])
	case c.Order == ascending:
		e.Precision.Unordered = true
		return e.less(c.Elems[j].Value, c.Elems[i].Value).Not()
	}
	result, ok := c.precedes.known[[2]int{i, j}]
	if !ok {
		result = c.precedes.decide(i, j)
		c.precedes.known[[2]int{i, j}] = result
	}
	return result
}

// MapElements returns a collection with f's result for each element of c, in the same order. It drops elements that
// are never there, but keeps those that have become equal.
func (e *Encoder) MapElements(c *Collection, kind types.Kind, f func(i int, elem Guarded) Guarded) *Collection {
	e.Spend(len(c.Elems))
	var elems []Guarded
	var from []int
	sameValues, sameGuards := true, true
	for i, old := range c.Elems {
		elem := f(i, old)
		sameGuards = sameGuards && elem.When == old.When
		if elem.When != no {
			elems, from, sameValues = append(elems, elem), append(from, i), sameValues && elem.Value == old.Value
		}
	}
	switch {
	case !kind.Ordered(), c.Order == ascending && sameValues:
		return &Collection{Kind: kind, Elems: elems}
	case c.Order == Listed:
		return &Collection{Kind: kind, Elems: elems, Order: Listed, Dense: c.Dense && sameGuards}
	}
	result := e.Arrange(kind, elems, func(i, j int) lit { return e.Precedes(c, from[i], from[j]) })
	if place := c.position; place != nil && sameGuards {
		return WithPositions(result, func(i int) *circuit.Int { return place(from[i]) })
	}
	return result
}

// Filter keeps the elements for which keep holds.
func (e *Encoder) Filter(c *Collection, keep func(i int, v *Value) lit) *Collection {
	return e.MapElements(c, c.Kind, func(i int, elem Guarded) Guarded { return Guarded{e.And(elem.When, keep(i, elem.Value)), elem.Value} })
}

// Convert returns the elements of c as a collection of another kind.
func (e *Encoder) Convert(c *Collection, kind types.Kind) *Collection {
	if c.Kind == kind {
		return c
	}
	result := e.MapElements(c, kind, func(_ int, elem Guarded) Guarded { return elem })
	if !c.Kind.Unique() {
		return e.Distinct(result)
	}
	return result
}

// A Piece is a collection that counts where its guard holds.
type Piece struct {
	When lit
	*Collection
}

// Single returns the piece that has v where a guard holds.
func Single(in lit, v *Value) Piece {
	return Piece{in, &Collection{Kind: types.Sequence, Elems: []Guarded{{yes, v}}, Order: Listed}}
}

// Join returns the elements of all pieces. first decides whether a piece comes before a later one in the list. If it
// is nil, the pieces keep their order.
func (e *Encoder) Join(kind types.Kind, pieces []Piece, first func(i, j int) lit) *Collection {
	var elems []Guarded
	var from [][2]int
	plain := first == nil
	for i, p := range pieces {
		e.Spend(len(p.Elems))
		plain = plain && (p.Order == Listed || len(p.Elems) < 2)
		for j, elem := range p.Elems {
			if in := e.And(p.When, elem.When); in != no {
				elems, from = append(elems, Guarded{in, elem.Value}), append(from, [2]int{i, j})
			}
		}
	}
	if plain {
		return e.Distinct(&Collection{Kind: kind, Elems: elems, Order: OrderOf(kind)})
	}
	return e.Distinct(e.Arrange(kind, elems, func(i, j int) lit {
		switch a, b := from[i], from[j]; {
		case a[0] == b[0]:
			return e.Precedes(pieces[a[0]].Collection, a[1], b[1])
		case first == nil:
			return yes
		default:
			return first(a[0], b[0])
		}
	}))
}

// mergeCollections lines the elements up by value if they are all constants, and else by place.
func (e *Encoder) mergeCollections(guards []lit, all []*Collection) *Collection {
	byValue, allListed, allAscending, allDense := true, true, true, true
	for _, c := range all {
		trivial := len(c.Elems) < 2
		allListed, allAscending = allListed && (trivial || c.Order == Listed), allAscending && (trivial || c.Order == ascending)
		allDense = allDense && (trivial || c.Dense)
		byValue = byValue && seq.All(c.Elems, func(elem Guarded) bool { return e.IsConstant(elem.Value) })
	}
	kind := all[0].Kind
	allListed = allListed && kind.Ordered()
	byValue = byValue && (!allListed || kind.Unique())

	// Each list of options says which elements a branch has at which place of the result.
	lists, places := make([][]circuit.Option[int], len(all)), make([]map[int]int, len(all))
	values := map[int][]Guarded{}
	for b, c := range all {
		places[b] = make(map[int]int, len(c.Elems))
		repeats := map[int32]int{}
		for i, elem := range c.Elems {
			place := i
			if byValue {
				place = repeats[elem.Value.id]<<32 | int(elem.Value.id)
				repeats[elem.Value.id]++
			}
			places[b][place] = i
			lists[b] = append(lists[b], circuit.Option[int]{Value: place, When: elem.When})
			if !byValue || values[place] == nil {
				values[place] = append(values[place], Guarded{guards[b], elem.Value})
			}
		}
		slices.SortFunc(lists[b], func(x, y circuit.Option[int]) int { return x.Value - y.Value })
	}
	merged := circuit.ChooseOptions(e.Circuit, guards, lists)
	elems := seq.Map(merged, func(o circuit.Option[int]) Guarded { return Guarded{o.When, e.Merge(values[o.Value]...)} })
	switch {
	case allListed && !byValue:
		return &Collection{Kind: kind, Elems: elems, Order: Listed, Dense: allDense}
	case allAscending:
		return &Collection{Kind: kind, Elems: elems}
	}
	place := e.mergedPositions(guards, all, func(b, i int) (int, bool) { x, has := places[b][merged[i].Value]; return x, has })
	return WithPositions(e.Arrange(kind, elems, func(i, j int) lit {
		var when, first []lit
		for b, c := range all {
			x, hasX := places[b][merged[i].Value]
			if y, hasY := places[b][merged[j].Value]; hasX && hasY {
				when, first = append(when, guards[b]), append(first, e.Precedes(c, x, y))
			}
		}
		return e.Choose(when, first)
	}), place)
}

// ElementsIn returns the elements of a collection, or any other value by itself.
func (e *Encoder) ElementsIn(v *Value) []Guarded {
	return e.Flatten(&Collection{Kind: types.Bag, Elems: []Guarded{{e.Or(v.Invalid, v.Cut).Not(), e.AssumeValid(v)}}}, types.Bag, false).Elems
}
