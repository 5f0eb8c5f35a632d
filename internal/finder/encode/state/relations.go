package state

import (
	"encoding/binary"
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
	r, e := &storedRelation{inputOf: map[string]lit{}, mentions: map[*Slot][]int{}}, s.sym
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

// swappedRelations lists, for the relations with so many columns, the input of each tuple that a swap
// of two slots moves to a later place, with that of the tuple there.
func (s *State) swappedRelations(a, b *Slot, swap func(*Slot) *Slot, wanted func(arity int) bool) (pairs [][2]lit) {
	for _, r := range s.relations {
		places := slices.Concat(r.mentions[a], r.mentions[b])
		if len(places) == 0 || !wanted(len(r.tuples[0])) {
			continue
		}
		slices.Sort(places)
		for _, i := range slices.Compact(places) {
			if len(pairs) >= maxCompared {
				return pairs
			}
			image := slices.Clone(r.tuples[i])
			for k := range image {
				if image[k].slot != nil {
					image[k] = s.atomOf(swap(image[k].slot))
				}
			}
			if other := r.inputOf[s.keyOf(image)]; other > r.inputs[i] {
				pairs = append(pairs, [2]lit{r.inputs[i], other})
			}
		}
	}
	return pairs
}
