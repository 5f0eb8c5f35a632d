package state

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// Sampling: soft constraints that make a list of snapshots start with the plain ones, or make it random. They only
// choose among solutions.

// eachForm visits the forms of a stored value, and those of all that is in it.
func eachForm(v *sym.Value, visit func(v *sym.Value, f sym.Form)) {
	for _, f := range v.Forms {
		visit(v, f)
		for _, part := range sym.Inside(f.Payload) {
			eachForm(part.Value, visit)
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

// Ever wider ranges around the plainest number and the plainest character.
var (
	numberRanges = [][2]int64{{0, 0}, {0, 1}, {0, 3}, {0, 15}, {-128, 127}, {-1 << 15, 1 << 15}, {-1 << 23, 1 << 23}}
	charRanges   = [][]int32{{'a', 'a'}, {'a', 'b'}, {'a', 'c'}, {'a', 'z'}, {'0', '9', 'A', 'Z', 'a', 'z'}, plainChars, xmlChars}
)

// narrowWidth is the width in bits up to which all values of a number count as plain.
const narrowWidth = 8

// Plainness returns soft constraints for few objects and plain values. If they are given up from the last to the
// first, all parts of a snapshot grow at the same pace.
func (s *State) Plainness() []circuit.Lit {
	e, steps := s.sym, make([][]lit, len(numberRanges))
	for _, o := range s.Slots {
		step := min(o.index, len(steps)-1)
		steps[step] = append(steps[step], o.Exists.Not())
	}
	for _, step := range steps {
		slices.Reverse(step)
	}
	within := func(x *circuit.Int) {
		for i, r := range numberRanges {
			steps[i] = slices.Insert(steps[i], 0, e.Within(x, r[0], r[1]))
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
					steps[i] = slices.Insert(steps[i], 0, s.spelledIn(p.Spelling, ranges), e.And(p.Spelling.LongerThan(i+1).Not(), p.Spelling.LongerThan(0)))
				}
			}
		}
	})
	slices.Reverse(steps)
	return slices.DeleteFunc(append(s.NullFree(), slices.Concat(steps...)...), lit.Constant)
}

func (s *State) spelledIn(text *sym.Spelling, ranges []int32) lit {
	all := make([]lit, len(text.Chars))
	for i, char := range text.Chars {
		all[i] = s.sym.Implies(text.Has[i], s.sym.InRanges(char, ranges))
	}
	return s.sym.And(all...)
}

// RandomLinks returns soft constraints for random links, other than containment, between the objects of a solution.
func (s *State) RandomLinks(r *rand.Rand, holds func(circuit.Lit) bool) (soft []circuit.Lit) {
	preferOne := func(links []Link) {
		links = seq.Filter(links, func(l Link) bool { return holds(l.To.Exists) })
		if len(links) > 0 {
			soft = append(soft, links[r.IntN(len(links))].When)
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
					preferOne(a.from(o, f))
				}
			}
		}
	}
	return soft
}

// randomSpan bounds how far a random number is from the one nearest to 0.
const randomSpan = 100

// RandomValues returns soft constraints for random, readable values in the objects of a solution.
func (s *State) RandomValues(r *rand.Rand, holds func(circuit.Lit) bool) (soft []circuit.Lit) {
	e := s.sym
	near := func(x *circuit.Int) { // two soft constraints, so that one can still hold if that very number is ruled out
		lo, hi := x.Bounds()
		from, to := new(big.Int).Set(lo), new(big.Int).Sub(hi, lo)
		if to.Cmp(big.NewInt(randomSpan)) > 0 {
			from = slices.MinFunc([]*big.Int{slices.MaxFunc([]*big.Int{lo, new(big.Int)}, (*big.Int).Cmp), to.Sub(hi, big.NewInt(randomSpan))}, (*big.Int).Cmp)
			to = big.NewInt(randomSpan)
		}
		k := e.BigConst(new(big.Int).Add(from, big.NewInt(r.Int64N(to.Int64()+1))))
		soft = append(soft, e.LessOrEqual(k, x), e.LessOrEqual(x, k))
	}
	soft = s.NullFree()
	s.eachAttribute(s.present(holds), func(v *sym.Value, f sym.Form) {
		if v.Null != no && !slices.Contains(s.nullElements, v.Null) && r.IntN(3) == 0 {
			soft = append(soft, v.Null)
			return
		}
		soft = append(soft, f.When)
		switch p := f.Payload.(type) {
		case sym.Truth:
			soft = append(soft, []lit{p.True, p.False}[r.IntN(2)])
		case sym.Atoms:
			soft = append(soft, p[r.IntN(len(p))].When)
		case sym.Number:
			near(p.Num)
		case *sym.Collection:
			soft = append(soft, sym.GuardsOf(p.Elems)[:r.IntN(min(len(p.Elems), 3)+1)]...)
		case *sym.Text:
			switch {
			case p.Constants != nil:
				soft = append(soft, p.Constants[r.IntN(len(p.Constants))].When)
			case p.Code != nil:
				near(p.Code)
			case len(p.Spelling.Chars) > 0:
				soft = append(soft, e.Equal(p.Spelling.Chars[0], e.Const('a'+r.Int64N(26))))
			}
		}
	})
	return soft
}
