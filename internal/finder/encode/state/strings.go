package state

import (
	"math/big"
	"unicode"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The characters of a string, as ranges.
var (
	allChars   = []int32{0, 0xD7FF, 0xE000, unicode.MaxRune}
	plainChars = []int32{' ', '~'}
	// xmlChars leaves out what XML cannot hold.
	xmlChars = []int32{' ', 0xD7FF, 0xE000, 0xFFFC, 0x10000, unicode.MaxRune}
)

func (m Maker) anyString() *sym.Value {
	e := m.sym
	if t := e.NewNumbered(m.origin, m.chosen); t != nil {
		m.prefer(softSmall, e.Smallness(t.Code)...)
		return sym.Of(t)
	}
	m.NoteBound("String.length")
	alphabet := allChars
	if m.Bounds.Magnitude != 0 && m.Bounds.Magnitude <= unicode.MaxASCII {
		alphabet = plainChars
	}
	length, s := m.scope.StringLength(), &sym.Spelling{}
	for i := range length.Upper {
		has := yes
		if i >= length.Lower {
			has = e.Input()
			m.Require(e.Implies(has, s.LongerThan(i-1)))
			m.prefer(softFew, e.Same(has, circuit.Bool(i == 0)))
		}
		char, constraint := e.NewBinary(big.NewInt(int64(alphabet[0])), big.NewInt(int64(alphabet[len(alphabet)-1])))
		m.Require(e.And(constraint, e.InRanges(char, alphabet)))
		m.preferLater(softSmall, func() (soft []lit) {
			for _, ranges := range [][]int32{xmlChars, plainChars, {'0', '9', 'A', 'Z', 'a', 'z'}, {'a', 'z'}, {'a', 'c'}, {'a', 'a'}} {
				soft = append(soft, e.Implies(has, e.InRanges(char, ranges)))
			}
			return soft
		})
		s.Has, s.Chars = append(s.Has, has), append(s.Chars, char)
	}
	return sym.Of(sym.Spelt(s))
}

// StringCapacity returns how many strings the state can store, at most.
func (s *State) StringCapacity() int { return s.stringsIn(s.storedFeatures()) }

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
		for _, home := range s.homes(f.Owner.Concrete) {
			if slots := s.ofClass[home]; len(slots) > 0 {
				total += len(slots) * within(f.Type(), s.scope.ListSize(governing(slots[0], f), f).Upper)
			}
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
	e, all := s.sym, &sym.Collection{Kind: types.Set}
	var gather func(in lit, v *sym.Value)
	gather = func(in lit, v *sym.Value) {
		for _, f := range v.Forms {
			if text, ok := f.Payload.(*sym.Text); ok {
				all.Elems = append(all.Elems, sym.Guarded{When: e.And(in, f.When), Value: sym.Of(text)})
			}
			for _, part := range sym.Inside(f.Payload) {
				gather(e.And(in, f.When, part.When), part.Value)
			}
		}
	}
	for _, f := range s.attributes {
		for _, o := range s.Members(f.Owner) {
			gather(s.existsAs(o, f.Owner), o.cells[f].value)
		}
	}
	s.Require(e.LessOrEqual(e.SizeOf(e.Distinct(all)), e.Const(int64(limit))))
}
