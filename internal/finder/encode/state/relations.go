package state

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A feature that stores a relation has one input for each tuple that the scope allows. Its class has one instance.

// An atom is a slot, or else a constant.
type atom struct {
	slot  *Slot
	value *sym.Value
}

// A storedRelation is the inputs of one such feature.
type storedRelation struct {
	scope.Relation
	tuples   [][]atom
	inputs   []lit
	inputOf  map[string]lit  // by the key of a tuple
	mentions map[*Slot][]int // the places of the tuples that have each slot
}

func (s *State) keyOf(tuple []atom) string {
	var key []byte
	for _, a := range tuple {
		s.sym.IsConstant(a.value) // which gives it its id
		key = binary.AppendUvarint(key, uint64(a.value.ID()))
	}
	return string(key)
}

func (s *State) atomOf(o *Slot) atom { return atom{o, s.ValueOf(o)} }

// candidateTuples lists the tuples of a product.
func (s *State) candidateTuples(product []scope.Column) [][]atom {
	tuples := [][]atom{nil}
	for _, column := range product {
		atoms := seq.Map(s.ofClasses(column.Classes), s.atomOf)
		for _, v := range column.Values {
			atoms = append(atoms, atom{value: s.sym.Constant(v)})
		}
		s.sym.Spend(40 * len(tuples) * len(atoms))
		tuples = seq.Extend(tuples, atoms)
	}
	return tuples
}

// addRelation makes the inputs of a relation, and returns its value.
func (s *State) addRelation(bound scope.Relation) *sym.Value {
	r, e := &storedRelation{Relation: bound, inputOf: map[string]lit{}, mentions: map[*Slot][]int{}}, s.sym
	s.relations = append(s.relations, r)
	var held []sym.GuardedTuple
	var rivals [][]lit // the inputs of tuples that agree in their key
	rivalsOf := map[string]int{}
	for _, tuple := range seq.FlatMap(bound.Products, s.candidateTuples) {
		key := s.keyOf(tuple)
		if _, known := r.inputOf[key]; known {
			continue
		}
		input := e.Input()
		for _, a := range tuple {
			if a.slot != nil {
				s.Require(e.Implies(input, a.slot.Exists))
				r.mentions[a.slot] = append(r.mentions[a.slot], len(r.tuples))
			}
		}
		r.tuples, r.inputs, r.inputOf[key] = append(r.tuples, tuple), append(r.inputs, input), input
		held = append(held, sym.GuardedTuple{When: input, Atoms: seq.Map(tuple, func(a atom) *sym.Value { return a.value })})
		if bound.Key < bound.Arity {
			prefix := s.keyOf(tuple[:bound.Key])
			if _, known := rivalsOf[prefix]; !known {
				rivalsOf[prefix], rivals = len(rivals), append(rivals, nil)
			}
			rivals[rivalsOf[prefix]] = append(rivals[rivalsOf[prefix]], input)
		}
	}
	for _, inputs := range rivals {
		s.Require(e.AtMostOne(inputs))
	}
	s.prefer(softEmpty, seq.Map(r.inputs, lit.Not)...)
	return e.RelationOf(bound.Arity, bound.Key, held)
}

// swappedRelations lists the input of each tuple that a swap of two slots moves to a later place, with that of the tuple there.
func (s *State) swappedRelations(a, b *Slot, swap func(*Slot) *Slot) (pairs [][2]lit) {
	var moved []storedTuple
	for _, r := range s.relations {
		places := slices.Concat(r.mentions[a], r.mentions[b])
		slices.Sort(places)
		for _, i := range slices.Compact(places) {
			moved = append(moved, storedTuple{r, i})
		}
	}
	s.sym.Spend(len(moved))
	compare, most := byRelation, maxComparedByRelation
	if s.sym.Precision.ByOwner {
		compare, most = byOwner, maxCompared
	}
	slices.SortStableFunc(moved, compare)
	for _, t := range moved {
		image := slices.Clone(t.tuples[t.place])
		for k := range image {
			if image[k].slot != nil {
				image[k] = s.atomOf(swap(image[k].slot))
			}
		}
		if other := t.inputOf[s.keyOf(image)]; other > t.inputs[t.place] {
			pairs = append(pairs, [2]lit{t.inputs[t.place], other})
		}
		if len(pairs) == most {
			break
		}
	}
	return pairs
}

// Symmetry breaking can read the tuples in any one order. How much it helps depends on that, and no order suits
// all problems, so there are two. In both, ties are in the order in which the inputs were made.

// A storedTuple is one of the tuples of a relation.
type storedTuple struct {
	*storedRelation
	place int
}

// maxComparedByRelation is short, since longer comparisons make a solution harder to find and seldom rule out more.
const maxComparedByRelation = 40

// byRelation takes the narrow relations first, and among those the functions. So it starts with the Skolem constants.
func byRelation(a, b storedTuple) int {
	return cmp.Or(a.Arity-b.Arity, min(b.Arity-b.Key, 1)-min(a.Arity-a.Key, 1))
}

// byOwner takes the pairs first, and those atom by atom, which sorts the atoms by all their fields together.
func byOwner(a, b storedTuple) int {
	rank := func(t storedTuple) int {
		if owner := t.tuples[t.place][0].slot; t.Arity == 2 && owner != nil {
			return math.MinInt32 + owner.Place
		}
		return t.Arity
	}
	return rank(a) - rank(b)
}
