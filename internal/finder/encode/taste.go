package encode

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// This file has the wishes of searches for many snapshots: for plain ones first, or for ones at random.

// eachForm visits the forms of a stored value, and those of all that is in it.
func eachForm(v *Value, visit func(v *Value, f form)) {
	for _, f := range v.forms {
		visit(v, f)
		switch p := f.payload.(type) {
		case *collection:
			for _, elem := range p.elems {
				eachForm(elem.value, visit)
			}
		case *tuple:
			for _, part := range p.parts {
				eachForm(part, visit)
			}
		}
	}
}

func (s *State) eachAttribute(slots []*slot, visit func(v *Value, f form)) {
	for _, o := range slots {
		for _, f := range o.object.Class.Features {
			if o.cells[f] != nil && !isLinked(f) {
				eachForm(o.cells[f].value, visit)
			}
		}
	}
}

// The ranges through which a wide number, or a character, leaves the plainest value.
var (
	numberRings = [][2]int64{{0, 0}, {0, 1}, {0, 3}, {0, 15}, {-128, 127}, {-1 << 15, 1 << 15}, {-1 << 23, 1 << 23}}
	charRings   = [][]int32{{'a', 'a'}, {'a', 'b'}, {'a', 'c'}, {'a', 'z'}, {'0', '9', 'A', 'Z', 'a', 'z'}, plainChars, xmlChars}
)

// narrowWidth is how many bits a number may have for all its values to be plain.
const narrowWidth = 8

// Plainness returns wishes for few objects and plain values. Given up from the
// last to the first, they let all parts of a snapshot grow at the same pace.
func (s *State) Plainness() []circuit.Lit {
	e, rings := s.e, make([][]lit, len(numberRings))
	for _, o := range s.slots {
		ring := min(o.index, len(rings)-1)
		rings[ring] = append(rings[ring], o.exists.Not())
	}
	for _, ring := range rings {
		slices.Reverse(ring)
	}
	within := func(x *circuit.Int) {
		for i, r := range numberRings {
			rings[i] = slices.Insert(rings[i], 0, e.Within(x, r[0], r[1]))
		}
	}
	s.eachAttribute(s.slots, func(_ *Value, f form) {
		switch p := f.payload.(type) {
		case number:
			if p.num.Width() > narrowWidth {
				within(p.num)
			}
		case *text:
			if p.code != nil {
				within(p.code)
			} else if p.words == nil {
				for i, ranges := range charRings {
					rings[i] = slices.Insert(rings[i], 0, s.spelledIn(p.spelling, ranges), e.And(p.spelling.longerThan(i+1).Not(), p.spelling.longerThan(0)))
				}
			}
		}
	})
	slices.Reverse(rings)
	return slices.DeleteFunc(append(s.NullFree(), slices.Concat(rings...)...), lit.Constant)
}

func (s *State) spelledIn(word *spelling, ranges []int32) lit {
	all := make([]lit, len(word.chars))
	for i, char := range word.chars {
		all[i] = s.e.Implies(word.has[i], s.e.InRanges(char, ranges))
	}
	return s.e.And(all...)
}

// RandomLinks returns wishes for random links, other than containment, between the objects of a solution.
func (s *State) RandomLinks(r *rand.Rand, holds func(circuit.Lit) bool) (wishes []circuit.Lit) {
	wishOne := func(links []link) {
		if links = slices.DeleteFunc(slices.Clone(links), func(l link) bool { return !holds(l.to.exists) }); len(links) > 0 {
			wishes = append(wishes, links[r.IntN(len(links))].when)
		}
	}
	for _, i := range r.Perm(len(s.slots)) {
		o := s.slots[i]
		if !holds(o.exists) {
			continue
		}
		for _, f := range o.object.Class.Features {
			if a := s.linksOf[f]; a != nil && a.feature == f && !f.Containment {
				for n := 0; n == 0 && !f.Mult.Allows(0) || (n == 0 || f.Mult.Many()) && r.IntN(2) == 0; n++ {
					wishOne(a.from(o, f))
				}
			}
		}
	}
	return wishes
}

// randomSpan bounds how far a random number is from the one nearest to 0.
const randomSpan = 100

// RandomValues returns wishes for random, readable values in the objects of a solution.
func (s *State) RandomValues(r *rand.Rand, holds func(circuit.Lit) bool) (wishes []circuit.Lit) {
	e := s.e
	near := func(x *circuit.Int) { // two wishes, so that one is left if the number is ruled out
		lo, hi := x.Bounds()
		from, to := new(big.Int).Set(lo), new(big.Int).Sub(hi, lo)
		if to.Cmp(big.NewInt(randomSpan)) > 0 {
			from = slices.MinFunc([]*big.Int{slices.MaxFunc([]*big.Int{lo, zero}, (*big.Int).Cmp), to.Sub(hi, big.NewInt(randomSpan))}, (*big.Int).Cmp)
			to = big.NewInt(randomSpan)
		}
		k := e.BigConst(new(big.Int).Add(from, big.NewInt(r.Int64N(to.Int64()+1))))
		wishes = append(wishes, e.LessOrEqual(k, x), e.LessOrEqual(x, k))
	}
	wishes = s.NullFree()
	present := slices.DeleteFunc(slices.Clone(s.slots), func(o *slot) bool { return !holds(o.exists) })
	s.eachAttribute(present, func(v *Value, f form) {
		if v.Null != no && !slices.Contains(s.nullElements, v.Null) && r.IntN(3) == 0 {
			wishes = append(wishes, v.Null)
			return
		}
		wishes = append(wishes, f.when)
		switch p := f.payload.(type) {
		case truth:
			wishes = append(wishes, []lit{p.isTrue, p.isFalse}[r.IntN(2)])
		case atoms:
			wishes = append(wishes, p[r.IntN(len(p))].When)
		case number:
			near(p.num)
		case *collection:
			wishes = append(wishes, guardsOf(p.elems)[:r.IntN(min(len(p.elems), 3)+1)]...)
		case *text:
			switch {
			case p.words != nil:
				wishes = append(wishes, p.words[r.IntN(len(p.words))].When)
			case p.code != nil:
				near(p.code)
			case len(p.spelling.chars) > 0:
				wishes = append(wishes, e.Equal(p.spelling.chars[0], e.Const('a'+r.Int64N(26))))
			}
		}
	})
	return wishes
}
