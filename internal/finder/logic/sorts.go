package logic

import (
	"bytes"
	"math/bits"
)

// Sorts is a set of sorts, which are numbered from 0. Every value has exactly one sort. The zero Sorts is empty.
type Sorts string

// Sort returns the set that has just one sort.
func Sort(number int) Sorts {
	set := make([]byte, number/8+1)
	set[number/8] = 1 << (number % 8)
	return Sorts(set)
}

func (s Sorts) byteAt(i int) byte {
	if i < len(s) {
		return s[i]
	}
	return 0
}

func (s Sorts) combine(other Sorts, op func(a, b byte) byte) Sorts {
	set := make([]byte, max(len(s), len(other)))
	for i := range set {
		set[i] = op(s.byteAt(i), other.byteAt(i))
	}
	return Sorts(bytes.TrimRight(set, "\x00"))
}

// With returns the union.
func (s Sorts) With(others ...Sorts) Sorts {
	for _, other := range others {
		if !other.Within(s) {
			s = s.combine(other, func(a, b byte) byte { return a | b })
		}
	}
	return s
}

// Meet returns the intersection.
func (s Sorts) Meet(other Sorts) Sorts {
	if s.Within(other) {
		return s
	}
	return s.combine(other, func(a, b byte) byte { return a & b })
}

// Without returns the difference.
func (s Sorts) Without(other Sorts) Sorts {
	if !s.Overlaps(other) {
		return s
	}
	return s.combine(other, func(a, b byte) byte { return a &^ b })
}

// Within reports whether s is a subset of other.
func (s Sorts) Within(other Sorts) bool {
	for i := range len(s) {
		if s[i]&^other.byteAt(i) != 0 {
			return false
		}
	}
	return true
}

// Overlaps reports whether the sets have a sort in common.
func (s Sorts) Overlaps(other Sorts) bool {
	for i := range min(len(s), len(other)) {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// members lists the numbers of the sorts.
func (s Sorts) members() (numbers []int) {
	for i := range len(s) {
		for b := s[i]; b != 0; b &= b - 1 {
			numbers = append(numbers, 8*i+bits.TrailingZeros8(b))
		}
	}
	return numbers
}
