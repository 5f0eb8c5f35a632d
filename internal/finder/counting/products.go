package counting

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A monomial is an unknown of its own to the simplex method, so it is tied to its factors by products of inequalities.
// A product is added only where several of its monomials occur in sums anyway.

func (s *system) multiply() {
	byVariable, byUnknown, summed := map[lit][]*monomial{}, map[*unknown][]*monomial{}, map[*monomial]bool{}
	for _, row := range s.rows {
		for _, t := range row {
			if summed[t.monomial] || len(t.variables) == 0 || isLocal(row) {
				continue
			}
			summed[t.monomial], byUnknown[t.unknown] = true, append(byUnknown[t.unknown], t.monomial)
			for _, v := range t.variables {
				byVariable[v] = append(byVariable[v], t.monomial)
			}
		}
	}
	for _, row := range s.rows {
		switch i := slices.IndexFunc(row, func(t term) bool { return t.unknown != nil }); {
		case i < 0 && len(row) > 1:
			s.weigh(row, byVariable)
		case i >= 0 && isLocal(row):
			s.guard(row, row[i].monomial, byUnknown[row[i].unknown])
		}
	}
	for _, m := range s.occurring() {
		if m.unknown != nil {
			s.nest(m, byUnknown[m.unknown])
		}
	}
	for _, m := range s.occurring() {
		if m.unknown == nil {
			s.conjoin(m)
		}
	}
}

// isLocal reports whether an inequality is about one object, and no sum: all its terms have the same variables.
func isLocal(row polynomial) bool {
	return seq.All(row, func(t term) bool { return slices.Equal(t.variables, row[0].variables) })
}

// occurring lists the monomials of the inequalities, other than 1.
func (s *system) occurring() []*monomial {
	occurs := make([]bool, len(s.monomials))
	for _, row := range s.rows {
		for _, t := range row {
			occurs[t.place] = true
		}
	}
	return seq.Filter(s.monomials[1:], func(m *monomial) bool { return occurs[m.place] })
}

// condition returns the product of the variables of a monomial.
func (r *ring) condition(m *monomial) polynomial {
	return r.monomial(slices.Clone(m.variables), nil).polynomial()
}

// isStronger reports whether the variables of one monomial imply those of another, and are not the same.
func (r *ring) isStronger(m, other *monomial) bool {
	return !slices.Equal(m.variables, other.variables) && seq.All(other.variables, func(v lit) bool { return r.entails(m.variables, v) })
}

// scale adds p * x <= 0 and its like for a polynomial p <= 0, by the bounds of x. A nil x stands for 1.
func (s *system) scale(p polynomial, x *unknown) {
	if x == nil {
		s.add(p)
		return
	}
	px := s.product(p, s.monomial(nil, x).polynomial())
	s.add(px.minus(p.times(x.lo)))
	s.add(p.times(x.hi).minus(px))
}

// weigh multiplies a count of links by whatever several of those links are multiplied by in some sum. So if each
// posting has one payee, its amounts at all accounts add up to its amount.
func (s *system) weigh(row polynomial, byVariable map[lit][]*monomial) {
	var weights []*monomial
	uses := map[*monomial]int{}
	for _, t := range row {
		if len(t.variables) == 0 {
			continue
		}
		for _, m := range byVariable[t.variables[len(t.variables)-1]] {
			s.Spend(2)
			rest := seq.Filter(m.variables, func(v lit) bool { return !slices.Contains(t.variables, v) })
			if m == t.monomial || len(rest)+len(t.variables) != len(m.variables) {
				continue
			}
			weight := s.monomial(rest, m.unknown)
			uses[weight]++
			if uses[weight] == 2 {
				weights = append(weights, weight)
			}
		}
	}
	for _, weight := range weights {
		s.scale(s.product(row, s.condition(weight)), weight.unknown)
	}
}

// guard multiplies an inequality about one object by the conditions under which a number of that object is added up.
func (s *system) guard(row polynomial, own *monomial, others []*monomial) {
	for _, m := range others {
		s.Spend(1)
		if s.isStronger(m, own) {
			s.add(s.product(row, s.condition(m)))
		}
	}
}

// nest adds that the monomials which have the unknown of m under a stronger condition are parts of m.
func (s *system) nest(m *monomial, others []*monomial) {
	for _, other := range others {
		s.Spend(1)
		if s.isStronger(other, m) {
			s.scale(s.condition(other).minus(s.condition(m)), m.unknown)
		}
	}
}

// conjoin adds that a product of variables is 1 just where each variable and the product of the others are.
func (s *system) conjoin(m *monomial) {
	for i := 0; i < len(m.variables) && len(m.variables) > 1; i++ {
		others := s.monomial(slices.Delete(slices.Clone(m.variables), i, i+1), nil).polynomial()
		s.add(m.polynomial().minus(others))
		s.add(sum(others, s.literal(m.variables[i])).minus(sum(m.polynomial(), s.literal(circuit.True))))
	}
}

// bound adds the envelope of a monomial (McCormick), and the implications of its variables.
func (s *system) bound(m *monomial) {
	when := s.condition(m)
	s.add(when.times(minusOne))
	s.add(when.minus(s.literal(circuit.True)))
	s.scale(when.times(minusOne), m.unknown)
	for _, v := range m.variables {
		for _, implied := range s.implies[v] {
			s.add(s.literal(v).minus(s.literal(implied)))
		}
	}
}
