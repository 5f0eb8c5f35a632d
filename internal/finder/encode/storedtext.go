package encode

import (
	"math/big"
	"unicode"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The characters of a string, as ranges.
var (
	allChars   = []int32{0, 0xD7FF, 0xE000, unicode.MaxRune}
	plainChars = []int32{' ', '~'}
	// xmlChars leaves out what XML cannot hold.
	xmlChars = []int32{' ', 0xD7FF, 0xE000, 0xFFFC, 0x10000, unicode.MaxRune}
)

func (m maker) anyString() *Value {
	e := m.e
	if !e.layout.Spelled[m.feature] {
		if m.chosen {
			e.reserveCode(&m.chosenStrings)
		}
		code, constraint := e.newCode()
		m.require(constraint)
		m.wish(wishSmall, e.Smallness(code)...)
		return of(&text{code: code, origins: []*types.Feature{m.feature}})
	}
	m.noteBound("String.length")
	alphabet := allChars
	if m.bounds.Magnitude != 0 && m.bounds.Magnitude <= unicode.MaxASCII {
		alphabet = plainChars
	}
	length, s := m.scope.StringLength(), &spelling{}
	for i := range length.Upper {
		has := yes
		if i >= length.Lower {
			has = e.Input()
			m.require(e.Implies(has, s.longerThan(i-1)))
			m.wish(wishFew, e.Same(has, circuit.Bool(i == 0)))
		}
		char, constraint := e.NewBinary(big.NewInt(int64(alphabet[0])), big.NewInt(int64(alphabet[len(alphabet)-1])))
		m.require(e.And(constraint, e.InRanges(char, alphabet)))
		m.wishLater(wishSmall, func() (wishes []lit) {
			for _, ranges := range [][]int32{xmlChars, plainChars, {'0', '9', 'A', 'Z', 'a', 'z'}, {'a', 'z'}, {'a', 'c'}, {'a', 'a'}} {
				wishes = append(wishes, e.Implies(has, e.InRanges(char, ranges)))
			}
			return wishes
		})
		s.has, s.chars = append(s.has, has), append(s.chars, char)
	}
	return of(spelt(s))
}

// stringCapacity returns how many strings the state can store and its runs can choose, at most.
func (s *State) stringCapacity() int { return s.stringsIn(s.stored()) + s.e.layout.Chosen }

func (s *State) stringsIn(features []*types.Feature) int {
	var within func(t types.Type, size int) int
	within = func(t types.Type, size int) int {
		total := 0
		switch t := t.(type) {
		case types.Collection:
			total = size * within(t.Elem, size)
		case *types.Tuple:
			for _, part := range t.Parts {
				total += within(part.Type, size)
			}
		case types.Basic:
			total = int(circuit.Bool(t == types.String || t == types.Any))
		}
		return min(total, circuit.MaxSize)
	}
	total := 0
	for _, f := range features {
		for _, class := range f.Owner.Concrete {
			total += len(s.ofClass[class]) * within(f.Type(), s.scope.ListSize(class, f).Upper)
		}
	}
	return total
}

// limitStrings demands that the state stores no more different strings than the scope
// allows. The attributes that nothing reads repeat one of the others.
func (s *State) limitStrings() {
	limit := s.scope.DistinctStrings
	if limit == 0 || s.stringsIn(s.attributes) <= limit {
		return
	}
	e, all := s.e, &collection{kind: types.Set}
	var gather func(in lit, v *Value)
	gather = func(in lit, v *Value) {
		for _, f := range v.forms {
			switch p := f.payload.(type) {
			case *text:
				all.elems = append(all.elems, element{e.And(in, f.when), of(p)})
			case *collection:
				for _, elem := range p.elems {
					gather(e.And(in, f.when, elem.in), elem.value)
				}
			case *tuple:
				for _, part := range p.parts {
					gather(e.And(in, f.when), part)
				}
			}
		}
	}
	for _, f := range s.attributes {
		for _, o := range s.members(f.Owner) {
			gather(o.exists, o.cells[f].value)
		}
	}
	s.require(e.LessOrEqual(e.size(e.distinct(all)), e.Const(int64(limit))))
}
