package state

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// This file has the wishes of searches for many snapshots: for plain ones first, or for ones at random.

// eachForm visits the forms of a stored value, and those of all that is in it.
func eachForm(v *sym.Value, visit func(v *sym.Value, f sym.Form)) {
	for _, f := range v.Forms {
		visit(v, f)
		switch p := f.Payload.(type) {
		case *sym.Collection:
			for _, elem := range p.Elems {
				eachForm(elem.Value, visit)
			}
		case *sym.Tuple:
			for _, part := range p.Parts {
				eachForm(part, visit)
			}
		}
	}
}

func (s *State) eachAttribute(slots []*Slot, visit func(v *sym.Value, f sym.Form)) {
	for _, o := range slots {
		for _, f := range o.Object.Class.Features {
			if o.cells[f] != nil && !isLinked(f) {
				eachForm(o.cells[f].value, visit)
			}
		}
	}
}

// The ranges through which a wide number, or a character, leaves the plainest value.
var (
	numberRanges = [][2]int64{{0, 0}, {0, 1}, {0, 3}, {0, 15}, {-128, 127}, {-1 << 15, 1 << 15}, {-1 << 23, 1 << 23}}
	charRanges   = [][]int32{{'a', 'a'}, {'a', 'b'}, {'a', 'c'}, {'a', 'z'}, {'0', '9', 'A', 'Z', 'a', 'z'}, plainChars, xmlChars}
)

// narrowWidth is how many bits a number may have for all its values to be plain.
const narrowWidth = 8

// Plainness returns wishes for few objects and plain values. Given up from the
// last to the first, they let all parts of a snapshot grow at the same pace.
func (s *State) Plainness() []circuit.Lit {
	e, rings := s.sym, make([][]lit, len(numberRanges))
	for _, o := range s.Slots {
		ring := min(o.index, len(rings)-1)
		rings[ring] = append(rings[ring], o.Exists.Not())
	}
	for _, ring := range rings {
		slices.Reverse(ring)
	}
	within := func(x *circuit.Int) {
		for i, r := range numberRanges {
			rings[i] = slices.Insert(rings[i], 0, e.Within(x, r[0], r[1]))
		}
	}
	s.eachAttribute(s.Slots, func(_ *sym.Value, f sym.Form) {
		switch p := f.Payload.(type) {
		case sym.Number:
			if p.Num.Width() > narrowWidth {
				within(p.Num)
			}
		case *sym.Text:
			if p.Code != nil {
				within(p.Code)
			} else if p.Constants == nil {
				for i, ranges := range charRanges {
					rings[i] = slices.Insert(rings[i], 0, s.spelledIn(p.Spelling, ranges), e.And(p.Spelling.LongerThan(i+1).Not(), p.Spelling.LongerThan(0)))
				}
			}
		}
	})
	slices.Reverse(rings)
	return slices.DeleteFunc(append(s.NullFree(), slices.Concat(rings...)...), lit.Constant)
}

func (s *State) spelledIn(word *sym.Spelling, ranges []int32) lit {
	all := make([]lit, len(word.Chars))
	for i, char := range word.Chars {
		all[i] = s.sym.Implies(word.Has[i], s.sym.InRanges(char, ranges))
	}
	return s.sym.And(all...)
}

// RandomLinks returns wishes for random links, other than containment, between the objects of a solution.
func (s *State) RandomLinks(r *rand.Rand, holds func(circuit.Lit) bool) (wishes []circuit.Lit) {
	wishOne := func(links []Link) {
		if links = slices.DeleteFunc(slices.Clone(links), func(l Link) bool { return !holds(l.To.Exists) }); len(links) > 0 {
			wishes = append(wishes, links[r.IntN(len(links))].When)
		}
	}
	for _, i := range r.Perm(len(s.Slots)) {
		o := s.Slots[i]
		if !holds(o.Exists) {
			continue
		}
		for _, f := range o.Object.Class.Features {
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
	e := s.sym
	near := func(x *circuit.Int) { // two wishes, so that one is left if the number is ruled out
		lo, hi := x.Bounds()
		from, to := new(big.Int).Set(lo), new(big.Int).Sub(hi, lo)
		if to.Cmp(big.NewInt(randomSpan)) > 0 {
			from = slices.MinFunc([]*big.Int{slices.MaxFunc([]*big.Int{lo, new(big.Int)}, (*big.Int).Cmp), to.Sub(hi, big.NewInt(randomSpan))}, (*big.Int).Cmp)
			to = big.NewInt(randomSpan)
		}
		k := e.BigConst(new(big.Int).Add(from, big.NewInt(r.Int64N(to.Int64()+1))))
		wishes = append(wishes, e.LessOrEqual(k, x), e.LessOrEqual(x, k))
	}
	wishes = s.NullFree()
	s.eachAttribute(s.present(holds), func(v *sym.Value, f sym.Form) {
		if v.Null != no && !slices.Contains(s.nullElements, v.Null) && r.IntN(3) == 0 {
			wishes = append(wishes, v.Null)
			return
		}
		wishes = append(wishes, f.When)
		switch p := f.Payload.(type) {
		case sym.Truth:
			wishes = append(wishes, []lit{p.True, p.False}[r.IntN(2)])
		case sym.Atoms:
			wishes = append(wishes, p[r.IntN(len(p))].When)
		case sym.Number:
			near(p.Num)
		case *sym.Collection:
			wishes = append(wishes, sym.GuardsOf(p.Elems)[:r.IntN(min(len(p.Elems), 3)+1)]...)
		case *sym.Text:
			switch {
			case p.Constants != nil:
				wishes = append(wishes, p.Constants[r.IntN(len(p.Constants))].When)
			case p.Code != nil:
				near(p.Code)
			case len(p.Spelling.Chars) > 0:
				wishes = append(wishes, e.Equal(p.Spelling.Chars[0], e.Const('a'+r.Int64N(26))))
			}
		}
	})
	return wishes
}
