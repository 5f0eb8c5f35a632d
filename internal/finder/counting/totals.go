package counting

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Colour refinement (Weisfeiler and Leman) finds the monomials and the inequalities that play the same part. The sum of the
// inequalities of one colour has the same factor for all monomials of one colour, so it is an inequality between their totals.
// The totals are integers, and they have a rational solution only if the whole system has one (Grohe, Kersting, Mladenov and Selman).

func mix(a, b uint64) uint64 {
	h := (a ^ b*0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
	return h ^ h>>31
}

func hashOf(n value.Number) uint64 {
	if small, ok := n.Int64(); ok {
		return mix(1, uint64(small))
	}
	h := mix(2, uint64(n.Sign()))
	for _, word := range n.Rat().Num().Bits() {
		h = mix(h, uint64(word))
	}
	return h
}

// colours returns a hash for each monomial and each inequality, which is the same for those that cannot be told apart.
func (s *system) colours() (monomials, rows []uint64) {
	monomials, rows = make([]uint64, len(s.monomials)), make([]uint64, len(s.rows))
	monomials[0] = 1
	for before, distinct := 0, map[uint64]bool{}; ; before = len(distinct) {
		next := make([]uint64, len(monomials))
		for i, row := range s.rows {
			s.Spend(len(row))
			rows[i] = 0
			for _, t := range row {
				rows[i] += mix(monomials[t.place], hashOf(t.factor))
			}
			for _, t := range row {
				next[t.place] += mix(rows[i], hashOf(t.factor))
			}
		}
		clear(distinct)
		for _, colour := range monomials {
			distinct[colour] = true
		}
		if len(distinct) <= before {
			return monomials, rows
		}
		for i := range monomials {
			monomials[i] = mix(mix(3, monomials[i]), next[i])
		}
	}
}

// maxTotals bounds the inequalities between totals. More are left only where the objects are not alike.
const maxTotals = 600

// isInfeasible reports whether no integers meet the inequalities between the totals.
func (s *system) isInfeasible() bool {
	monomials, rows := s.colours()
	members := map[uint64]int{}
	for _, colour := range monomials[1:] {
		members[colour]++
	}
	alike, order := map[uint64][]polynomial{}, []uint64{}
	for i, colour := range rows {
		if alike[colour] == nil {
			order = append(order, colour)
		}
		alike[colour] = append(alike[colour], s.rows[i])
	}
	if len(order) > maxTotals {
		return false
	}
	integer := logic.Sort(0)
	f := logic.New(s.Context(), logic.Signature{Integer: integer, Real: logic.Sort(1), True: logic.Sort(2)})
	f.Limit = s.Limit
	totals := map[uint64]*logic.Term{}
	for _, colour := range order {
		var total logic.Sum
		parts, ok := byColour(sum(alike[colour]...), monomials, members)
		for _, t := range parts {
			c := monomials[t.place]
			if totals[c] == nil {
				totals[c], _ = f.Apply(&logic.Symbol{Name: "total", Sorts: integer})
			}
			if t.place == 0 {
				total = total.Plus(logic.Constant(t.factor))
			} else {
				total = total.Plus(logic.Variable(totals[c]).Times(t.factor))
			}
		}
		if ok {
			f.Assert(f.AtMost(total, logic.Sum{}))
		}
	}
	return f.Refute(0) == logic.Refuted
}

// byColour returns one term of p for each colour. ok says that p has all monomials of those colours, each with that term's factor.
// So no verdict rests on the hashes.
func byColour(p polynomial, colours []uint64, members map[uint64]int) (parts polynomial, ok bool) {
	factors, terms := map[uint64]value.Number{}, 0
	for _, t := range p {
		factor, seen := factors[colours[t.place]]
		switch {
		case t.place == 0:
			parts, terms = append(parts, t), terms+1
		case !seen:
			factors[colours[t.place]] = t.factor
			parts, terms = append(parts, t), terms+members[colours[t.place]]
		case factor.Cmp(t.factor) != 0:
			return nil, false
		}
	}
	return parts, terms == len(p)
}
