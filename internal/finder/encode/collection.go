package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An element is a value that is in a collection where its guard holds. It is never invalid or cut off there.
type element struct {
	in    lit
	value *Value
}

// A collection is a list of guarded elements. In a set no two that are there
// are equal. The order is kept apart from the list, so that it costs nothing
// until an operation reads it.
type collection struct {
	kind     types.Kind
	elems    []element
	order    order
	precedes *precedence // if order is computed
	dense    bool        // order is listed, and no element is there without those before it

	ranks  []*circuit.Int // made by Encoder.shuffled
	packed []element      // made by Encoder.packed
	index  map[int32]lit  // made by Encoder.indexOf; empty if there can be none
}

func (c *collection) shape() shape { return shape{rank: value.RankCollection, kind: int(c.kind)} }

// An order says how the elements that are there follow each other.
type order int

const (
	ascending order = iota // by value, which is how every unordered collection is visited
	listed                 // as in the list
	computed
)

func orderOf(kind types.Kind) order {
	if kind.Ordered() {
		return listed
	}
	return ascending
}

// A precedence is a strict total order on the places of a list, built pair by pair when it is read.
type precedence struct {
	serial int
	decide func(i, j int) lit // whether i comes before j, for i < j
	known  map[[2]int]lit
	place  func(i int) *circuit.Int // see placeOf
}

// arranged returns a collection whose order is decided by before, which is asked only for i < j.
func (e *Encoder) arranged(kind types.Kind, elems []element, before func(i, j int) lit) *collection {
	if !kind.Ordered() || len(elems) < 2 {
		return &collection{kind: kind, elems: elems, order: orderOf(kind)}
	}
	e.orders++
	return &collection{kind: kind, elems: elems, order: computed, precedes: &precedence{e.orders, before, map[[2]int]lit{}, nil}}
}

// before returns whether element i of c comes before element j, where both are there.
func (e *Encoder) before(c *collection, i, j int) lit {
	switch {
	case i > j:
		return e.before(c, j, i).Not()
	case i == j:
		return no
	case c.order == listed:
		return yes
	case c.order == ascending && e.layout.AnyOrder:
		return e.LessOrEqual(e.shuffled(c)[i], e.shuffled(c)[j])
	case c.order == ascending:
		e.layout.Unordered = true
		return e.less(c.elems[j].value, c.elems[i].value).Not()
	}
	result, ok := c.precedes.known[[2]int{i, j}]
	if !ok {
		result = c.precedes.decide(i, j)
		c.precedes.known[[2]int{i, j}] = result
	}
	return result
}

// mapElements returns a collection with one element for each of c's, in the same
// order. It drops those that are never there, but not those that have become equal.
func (e *Encoder) mapElements(c *collection, kind types.Kind, f func(i int, elem element) element) *collection {
	e.Spend(len(c.elems))
	var elems []element
	var from []int
	sameValues, sameGuards := true, true
	for i, old := range c.elems {
		elem := f(i, old)
		if sameGuards = sameGuards && elem.in == old.in; elem.in != no {
			elems, from, sameValues = append(elems, elem), append(from, i), sameValues && elem.value == old.value
		}
	}
	switch {
	case !kind.Ordered(), c.order == ascending && sameValues:
		return &collection{kind: kind, elems: elems}
	case c.order == listed:
		return &collection{kind: kind, elems: elems, order: listed, dense: c.dense && sameGuards}
	}
	result := e.arranged(kind, elems, func(i, j int) lit { return e.before(c, from[i], from[j]) })
	if place := placeOf(c); place != nil && sameGuards {
		return placed(result, func(i int) *circuit.Int { return place(from[i]) })
	}
	return result
}

// filter keeps the elements for which keep holds.
func (e *Encoder) filter(c *collection, keep func(i int, v *Value) lit) *collection {
	return e.mapElements(c, c.kind, func(i int, elem element) element { return element{e.And(elem.in, keep(i, elem.value)), elem.value} })
}

// convert returns the elements of c as a collection of another kind.
func (e *Encoder) convert(c *collection, kind types.Kind) *collection {
	if c.kind == kind {
		return c
	}
	result := e.mapElements(c, kind, func(_ int, elem element) element { return elem })
	if !c.kind.Unique() {
		return e.distinct(result)
	}
	return result
}

// A piece is a collection that counts where its guard holds.
type piece struct {
	in lit
	*collection
}

func single(in lit, v *Value) piece {
	return piece{in, &collection{kind: types.Sequence, elems: []element{{yes, v}}, order: listed}}
}

// join returns the elements of all pieces. first decides whether one piece comes
// before a later one; nil means that it does.
func (e *Encoder) join(kind types.Kind, pieces []piece, first func(i, j int) lit) *collection {
	var elems []element
	var from [][2]int
	plain := first == nil
	for i, p := range pieces {
		e.Spend(len(p.elems))
		plain = plain && (p.order == listed || len(p.elems) < 2)
		for j, elem := range p.elems {
			if in := e.And(p.in, elem.in); in != no {
				elems, from = append(elems, element{in, elem.value}), append(from, [2]int{i, j})
			}
		}
	}
	if plain {
		return e.distinct(&collection{kind: kind, elems: elems, order: orderOf(kind)})
	}
	return e.distinct(e.arranged(kind, elems, func(i, j int) lit {
		switch a, b := from[i], from[j]; {
		case a[0] == b[0]:
			return e.before(pieces[a[0]].collection, a[1], b[1])
		case first == nil:
			return yes
		default:
			return first(a[0], b[0])
		}
	}))
}

// mergeCollections lines the elements up by value if they are all constants, and else by place.
func (e *Encoder) mergeCollections(guards []lit, all []*collection) *collection {
	byValue, allListed, allAscending, allDense := true, true, true, true
	for _, c := range all {
		trivial := len(c.elems) < 2
		allListed, allAscending = allListed && (trivial || c.order == listed), allAscending && (trivial || c.order == ascending)
		allDense = allDense && (trivial || c.dense)
		byValue = byValue && !slices.ContainsFunc(c.elems, func(elem element) bool { return !e.isConstant(elem.value) })
	}
	kind := all[0].kind
	allListed = allListed && kind.Ordered()
	byValue = byValue && (!allListed || kind.Unique())

	// Each list of options says which elements a branch has at which place of the result.
	lists, places := make([][]circuit.Option[int], len(all)), make([]map[int]int, len(all))
	values := map[int][]branch{}
	for b, c := range all {
		places[b] = make(map[int]int, len(c.elems))
		repeats := map[int32]int{}
		for i, elem := range c.elems {
			place := i
			if byValue {
				place = repeats[elem.value.id]<<32 | int(elem.value.id)
				repeats[elem.value.id]++
			}
			places[b][place] = i
			lists[b] = append(lists[b], circuit.Option[int]{Value: place, When: elem.in})
			if !byValue || values[place] == nil {
				values[place] = append(values[place], branch{guards[b], elem.value})
			}
		}
		slices.SortFunc(lists[b], func(x, y circuit.Option[int]) int { return x.Value - y.Value })
	}
	merged := circuit.ChooseOptions(e.Circuit, guards, lists)
	elems := make([]element, len(merged))
	for i, o := range merged {
		elems[i] = element{o.When, e.merge(values[o.Value]...)}
	}
	switch {
	case allListed && !byValue:
		return &collection{kind: kind, elems: elems, order: listed, dense: allDense}
	case allAscending:
		return &collection{kind: kind, elems: elems}
	}
	place := e.mergedPlaces(guards, all, func(b, i int) (int, bool) { x, has := places[b][merged[i].Value]; return x, has })
	return placed(e.arranged(kind, elems, func(i, j int) lit {
		var when, first []lit
		for b, c := range all {
			x, hasX := places[b][merged[i].Value]
			if y, hasY := places[b][merged[j].Value]; hasX && hasY {
				when, first = append(when, guards[b]), append(first, e.before(c, x, y))
			}
		}
		return e.Choose(when, first)
	}), place)
}
