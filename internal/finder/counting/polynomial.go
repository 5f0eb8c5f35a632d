package counting

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A monomial is a product of Boolean variables and at most one unknown number. Equal monomials are the same pointer.
type monomial struct {
	place     int   // among all monomials; that of 1 is 0
	variables []lit // ascending; none of them implies another
	unknown   *unknown
}

// An unknown is a number of which only the bounds are known.
type unknown struct {
	place  int
	lo, hi value.Number
}

// A polynomial has its terms in the order of their monomials, and no factor 0.
type polynomial []term

type term struct {
	*monomial
	factor value.Number
}

// A ring makes the polynomials for the literals and numbers of a circuit, and simplifies them by some facts.
type ring struct {
	*facts
	monomials []*monomial
	byKey     map[string]*monomial
	unknowns  map[string]*unknown
	literals  map[lit]polynomial
	numbers   map[*circuit.Int]polynomial
	// gates lists the gates and comparisons that have become variables.
	gates []lit
}

// A gate or a product of more terms than these is not multiplied out, but is a variable or an unknown itself.
const maxGateTerms, maxProductTerms = 200, 2000

var minusOne = value.Int(-1)

func newRing(f *facts) *ring {
	r := &ring{facts: f, byKey: map[string]*monomial{}, unknowns: map[string]*unknown{}, literals: map[lit]polynomial{}, numbers: map[*circuit.Int]polynomial{}}
	r.monomial(nil, nil)
	return r
}

// reduced returns some variables, ascending, without those that another of them implies.
func (r *ring) reduced(variables []lit) []lit {
	slices.Sort(variables)
	variables = slices.Compact(variables)
	for i := len(variables) - 1; i >= 0; i-- {
		if slices.ContainsFunc(variables, func(other lit) bool { return slices.Contains(r.implies[other], variables[i]) }) {
			variables = slices.Delete(variables, i, i+1)
		}
	}
	return variables
}

func keyOf(variables []lit, x *unknown) string {
	key := circuit.AppendLits(nil, variables...)
	if x != nil {
		key = binary.AppendUvarint(key, uint64(x.place))
	}
	return string(key)
}

// monomial returns the product of some variables, which it may reorder, and of x unless that is nil.
func (r *ring) monomial(variables []lit, x *unknown) *monomial {
	r.Spend(6 + 2*len(variables))
	variables = r.reduced(variables)
	key := keyOf(variables, x)
	if r.byKey[key] == nil {
		r.byKey[key] = &monomial{len(r.monomials), variables, x}
		r.monomials = append(r.monomials, r.byKey[key])
	}
	return r.byKey[key]
}

func (r *ring) unknown(key string, lo, hi value.Number) *unknown {
	if r.unknowns[key] == nil {
		r.unknowns[key] = &unknown{len(r.unknowns), lo, hi}
	}
	return r.unknowns[key]
}

func (m *monomial) polynomial() polynomial { return polynomial{{m, value.Int(1)}} }

func (r *ring) constant(n value.Number) polynomial { return r.monomials[0].polynomial().times(n) }

func (p polynomial) times(n value.Number) polynomial {
	if n.Sign() == 0 {
		return nil
	}
	return seq.Map(p, func(t term) term { return term{t.monomial, t.factor.Mul(n)} })
}

func sum(parts ...polynomial) polynomial {
	all := slices.Concat(parts...)
	slices.SortFunc(all, func(a, b term) int { return a.place - b.place })
	total := all[:0]
	for _, t := range all {
		if last := len(total) - 1; last >= 0 && total[last].monomial == t.monomial {
			t.factor, total = t.factor.Add(total[last].factor), total[:last]
		}
		if t.factor.Sign() != 0 {
			total = append(total, t)
		}
	}
	return total
}

func (p polynomial) minus(q polynomial) polynomial { return sum(p, q.times(minusOne)) }

func (r *ring) product(p, q polynomial) polynomial {
	all := make(polynomial, 0, len(p)*len(q))
	for _, a := range p {
		for _, b := range q {
			all = append(all, term{r.monomial(slices.Concat(a.variables, b.variables), r.both(a.unknown, b.unknown)), a.factor.Mul(b.factor)})
		}
	}
	return sum(all)
}

// both returns the unknown that is the product of two, either of which may be nil for 1.
func (r *ring) both(x, y *unknown) *unknown {
	switch {
	case x == nil:
		return y
	case y == nil:
		return x
	}
	corners := []value.Number{x.lo.Mul(y.lo), x.lo.Mul(y.hi), x.hi.Mul(y.lo), x.hi.Mul(y.hi)}
	key := binary.AppendUvarint(binary.AppendUvarint([]byte{'*'}, uint64(min(x.place, y.place))), uint64(max(x.place, y.place)))
	return r.unknown(string(key), slices.MinFunc(corners, value.Number.Cmp), slices.MaxFunc(corners, value.Number.Cmp))
}

// literal returns the polynomial that is 1 where l holds, and 0 elsewhere.
func (r *ring) literal(l lit) polynomial {
	switch {
	case r.holds[l]:
		return r.constant(value.Int(1))
	case r.holds[l.Not()]:
		return nil
	case l != l.Variable():
		return r.literal(circuit.True).minus(r.literal(l.Not()))
	}
	p, known := r.literals[l]
	if !known {
		p = r.gate(l)
		r.literals[l] = p
	}
	return p
}

func (r *ring) gate(l lit) polynomial {
	if older, ok := r.alias[l]; ok {
		return r.literal(older)
	}
	if conjuncts := r.Conjuncts(l); conjuncts != nil {
		if p, ok := r.all(conjuncts); ok {
			return p
		}
	}
	if options := r.Alternatives(l); options != nil {
		var parts []polynomial
		for _, o := range options {
			if p, ok := r.all([]lit{o.When, o.Value}); ok {
				parts = append(parts, p)
			}
		}
		if p := sum(parts...); len(parts) == len(options) && len(p) <= maxGateTerms {
			return p
		}
	}
	if r.Clauses(l) != nil || r.hasComparison(l) {
		r.gates = append(r.gates, l)
	}
	return r.monomial([]lit{l}, nil).polynomial()
}

// maxNegated bounds the negations in a conjunction that is multiplied out, since each doubles its terms.
const maxNegated = 3

// all returns the product of some literals. ok is false if that has too many terms.
func (r *ring) all(lits []lit) (p polynomial, ok bool) {
	if len(seq.Filter(lits, func(l lit) bool { return l != l.Variable() && !r.holds[l] })) > maxNegated {
		return nil, false
	}
	p = r.literal(circuit.True)
	for _, l := range lits {
		if len(p)*len(r.literal(l)) > maxGateTerms {
			return nil, false
		}
		p = r.product(p, r.literal(l))
	}
	return p, true
}

func (r *ring) number(x *circuit.Int) polynomial {
	if n := x.Known(); n != nil {
		return r.constant(value.BigInt(n))
	}
	p, known := r.numbers[x]
	if !known {
		p = r.expand(x)
		r.numbers[x] = p
	}
	return p
}

func (r *ring) expand(x *circuit.Int) polynomial {
	summands := r.Summands(x)
	var parts []polynomial
	for _, s := range summands {
		when, a, b := r.literal(s.When), r.number(s.X), r.number(s.Y)
		if len(when)*len(a)*len(b) > maxProductTerms && len(when)*len(b) > 1 {
			break
		}
		parts = append(parts, r.product(when, r.product(a, b)))
	}
	if summands != nil && len(parts) == len(summands) {
		return sum(parts...)
	}
	lo, hi := x.Bounds()
	return r.monomial(nil, r.unknown(string(x.AppendKey([]byte{'='})), value.BigInt(lo), value.BigInt(hi))).polynomial()
}
