package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxArranged is the most different elements whose orders are all tried.
const maxArranged = 9

// Orders decides in which order unordered collections are visited. A computation is repeated, with a call of Next
// between two attempts, until it has had every order. Within one attempt, collections with the same elements have the
// same order. The zero value has only the ascending order, and so does nil.
type Orders struct {
	// Left is how many more attempts Next may begin.
	Left int
	// Met says that some computation has had a choice of order, and Spent that one has had more orders than were tried.
	Met, Spent bool

	every  bool
	path   []turn
	made   int              // how many turns of path this attempt has taken
	places map[string][]int // what it has chosen for each collection
}

// A turn is the option that an attempt takes at one choice.
type turn struct{ taken, count int }

// EveryOrder returns Orders that try them all, with so many further attempts in all computations together.
func EveryOrder(attempts int) *Orders { return &Orders{Left: attempts, every: true} }

// Listens reports whether it still matters that a choice of order is put to o.
func (o *Orders) Listens() bool { return o != nil && (o.every || !o.Met) }

// Chose reports whether this attempt has taken one of several orders. What it has computed must then not be remembered.
func (o *Orders) Chose() bool { return o != nil && o.made > 0 }

// Next begins the next attempt. It returns false if there is none, and a new computation can then begin.
func (o *Orders) Next() bool {
	o.path, o.made, o.places = o.path[:o.made], 0, nil
	for last := len(o.path) - 1; last >= 0; last-- {
		if t := &o.path[last]; t.taken+1 < t.count {
			o.Left--
			if o.Spent = o.Spent || o.Left < 0; o.Spent {
				break
			}
			t.taken, o.path = t.taken+1, o.path[:last+1]
			return true
		}
	}
	o.Reset()
	return false
}

// Reset gives up the other attempts of a computation.
func (o *Orders) Reset() { o.path, o.made, o.places = o.path[:0], 0, nil }

// Arranged returns the elements of an unordered collection, which ascend, in the order of this attempt.
func (o *Orders) Arranged(elems []value.Value) []value.Value {
	return o.leading(nil, elems, len(elems))
}

// leading returns the n of some ascending elements that come first. within is the collection of which they are a part, or nil.
func (o *Orders) leading(within, elems []value.Value, n int) []value.Value {
	if !o.Listens() || len(elems) < 2 || value.Equal(elems[0], elems[len(elems)-1]) {
		return elems[:n]
	}
	if o.Met = true; !o.every {
		return elems[:n]
	}
	key := value.Fingerprint([]value.Value{value.Int(n), &value.Collection{Elems: within}, &value.Collection{Elems: elems}})
	if o.places[key] == nil {
		if o.places == nil {
			o.places = map[string][]int{}
		}
		o.places[key] = o.choosePlaces(elems, n)
	}
	chosen := make([]value.Value, n)
	for i, place := range o.places[key] {
		chosen[i] = elems[place]
	}
	return chosen
}

func (o *Orders) choosePlaces(elems []value.Value, n int) (places []int) {
	var groups [][]int // of the places of equal elements
	for i, v := range elems {
		if i == 0 || !value.Equal(v, elems[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], i)
	}
	o.Spent = o.Spent || min(n, len(groups)) > maxArranged
	for range n {
		if o.made == len(o.path) {
			o.path = append(o.path, turn{count: len(groups)})
		}
		i := min(o.path[o.made].taken, len(groups)-1)
		o.made++
		places, groups[i] = append(places, groups[i][0]), groups[i][1:]
		if len(groups[i]) == 0 {
			groups = slices.Delete(groups, i, i+1)
		}
	}
	return places
}
