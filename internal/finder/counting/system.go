package counting

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A system is inequalities, each of which says that a polynomial is at most 0.
type system struct {
	*ring
	rows []polynomial
	seen map[string]bool
}

// maxDefinitions is through how many levels the gates that are variables get their definitions.
const maxDefinitions = 2

func newSystem(f *facts, multiplies bool) *system {
	s := &system{ring: newRing(f), seen: map[string]bool{}}
	comparisons, clauses, gates := 0, 0, 0
	for level := 0; ; level++ {
		for _, c := range f.comparisons[comparisons:] {
			s.compare(c)
		}
		for _, clause := range f.clauses[clauses:] {
			s.cover(clause)
		}
		comparisons, clauses = len(f.comparisons), len(f.clauses)
		if level == maxDefinitions || !multiplies {
			break
		}
		for _, gate := range s.gates[gates:] {
			for _, l := range []lit{gate, gate.Not()} {
				s.define(l)
			}
		}
		gates = len(s.gates)
	}
	if multiplies {
		s.multiply()
	}
	for _, m := range s.occurring() {
		s.bound(m)
	}
	return s
}

// define takes note of what a variable that is a gate or a comparison says where the literal l of it holds.
func (s *system) define(l lit) {
	if _, compares := s.ComparisonOf(l); compares {
		s.open([]lit{l.Not()}, l)
	}
	for _, clause := range s.Clauses(l) {
		s.clauses = append(s.clauses, append([]lit{l.Not()}, clause...))
	}
}

// add adds the inequality p <= 0, unless it says nothing new.
func (s *system) add(p polynomial) {
	var key []byte
	for _, t := range p {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(t.place)), hashOf(t.factor))
	}
	s.Spend(8 + 4*len(p))
	if len(p) > 0 && !s.seen[string(key)] {
		s.seen[string(key)], s.rows = true, append(s.rows, p)
	}
}

// tighten adds p <= 0. If all its terms but the constant vanish where some variable is 0, it adds the product with that instead.
func (s *system) tighten(p polynomial) {
	var common []lit
	if len(p) > 1 && p[0].place == 0 && p[0].factor.Sign() < 0 {
		common = seq.FlatMap(p[1].variables, func(v lit) []lit { return s.implies[v] })
		common = seq.Filter(common, func(v lit) bool {
			return seq.All(p[1:], func(t term) bool { return s.entails(t.variables, v) })
		})
	}
	for _, v := range common {
		s.add(s.product(p, s.literal(v)))
	}
	if len(common) == 0 {
		s.add(p)
	}
}

// entails reports whether v is one of some variables, or is implied by one.
func (r *ring) entails(variables []lit, v lit) bool {
	return slices.ContainsFunc(variables, func(other lit) bool { return other == v || slices.Contains(r.implies[other], v) })
}

func (s *system) compare(c guarded) {
	guard, ok := s.all(seq.Map(c.unless, lit.Not))
	if !ok || len(guard) == 0 {
		return
	}
	comparison, _ := s.ComparisonOf(c.holds)
	excess := s.number(comparison.X).minus(s.number(comparison.Y))
	if c.holds != c.holds.Variable() {
		excess = s.constant(value.Int(1)).minus(excess)
	}
	if len(guard) > 1 && len(guard)*len(excess) > maxProductTerms {
		return
	}
	excess = s.product(guard, excess)
	s.tighten(excess)
	if comparison.Equal {
		s.tighten(excess.times(minusOne))
	}
}

// cover adds that a clause holds: where its few negated literals are all false, the others add up to 1 at least.
func (s *system) cover(clause []lit) {
	guards := seq.Filter(clause, func(l lit) bool { return l != l.Variable() })
	if len(guards) > maxNegated {
		guards = nil
	}
	parts := []polynomial{s.constant(value.Int(1))}
	for _, l := range clause {
		if !slices.Contains(guards, l) {
			parts = append(parts, s.literal(l).times(minusOne))
		}
	}
	lack := sum(parts...)
	if guard, ok := s.all(seq.Map(guards, lit.Not)); ok && len(guard)*len(lack) <= maxProductTerms {
		s.add(s.product(guard, lack))
	}
}
