package circuit

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// An algebraic circuit has no adders and no comparators. A computed number only remembers its summands, and a comparison
// is a new input that remembers its operands. That over-approximates: give each such input the truth of its comparison, and
// each bit of such a number its true value, and every gate that matters has the value that it has in an ordinary circuit.

// A Summand is the product of two numbers where a literal holds, and 0 elsewhere.
type Summand struct {
	When Lit
	X, Y *Int
}

// A Comparison says that X is equal to Y, or else that it is at most Y.
type Comparison struct {
	X, Y  *Int
	Equal bool
}

type algebra struct {
	sums        map[string]*Int
	inputs      map[string]Lit
	comparisons map[Lit]Comparison
}

// maxSteps is up to how many values an input counts as the sum of its steps, and not as one unknown.
const maxSteps = 8

// Algebraic makes a new circuit algebraic.
func (c *Circuit) Algebraic() {
	c.algebra = &algebra{sums: map[string]*Int{}, inputs: map[string]Lit{}, comparisons: map[Lit]Comparison{}}
}

// IsAlgebraic reports whether the circuit leaves arithmetic uninterpreted.
func (c *Circuit) IsAlgebraic() bool { return c.algebra != nil }

// defined returns the number that is the sum of some summands, which always lies from lo to hi.
func (c *Circuit) defined(lo, hi *big.Int, summands ...Summand) *Int {
	if lo.Cmp(hi) == 0 {
		return c.BigConst(lo)
	}
	var key []byte
	for _, s := range summands {
		key = s.Y.AppendKey(s.X.AppendKey(AppendLits(key, s.When)))
	}
	c.Spend(len(key) / 4)
	if c.algebra.sums[string(key)] == nil {
		c.algebra.sums[string(key)] = &Int{lo: lo, hi: hi, summands: summands, serial: len(c.algebra.sums) + 1}
	}
	return c.algebra.sums[string(key)]
}

func (c *Circuit) definedSum(x, y *Int, sign int64) *Int {
	lo, hi := sumBounds(x, y, sign < 0)
	return c.defined(lo, hi, Summand{True, x, c.Const(1)}, Summand{True, y, c.Const(sign)})
}

// definedChoice returns the value whose guard holds. Where none does it is 0, or lo if that is not from lo to hi.
func (c *Circuit) definedChoice(guards []Lit, values []*Int, lo, hi *big.Int) *Int {
	one, otherwise := c.Const(1), c.Const(0)
	if lo.Sign() > 0 || hi.Sign() < 0 {
		otherwise = c.BigConst(lo)
	}
	summands := []Summand{{True, otherwise, one}}
	for i, guard := range guards {
		summands = append(summands, Summand{guard, values[i], one}, Summand{guard, otherwise, c.Const(-1)})
	}
	return c.defined(lo, hi, summands...)
}

// isOpen reports whether comparing two numbers gives an input. A number that is a few cases is compared with a constant by gates.
func (c *Circuit) isOpen(x, y *Int) bool {
	isCases := func(x, y *Int) bool { return x.cases != nil && !x.unknown && y.Known() != nil }
	return c.algebra != nil && !isCases(x, y) && !isCases(y, x)
}

func (c *Circuit) comparing(x, y *Int, equal bool) Lit {
	key := string(binary.AppendUvarint(y.AppendKey(x.AppendKey(nil)), uint64(Bool(equal))))
	c.Spend(len(key) / 4)
	if c.algebra.inputs[key] == False {
		c.algebra.inputs[key] = c.Input()
		c.algebra.comparisons[c.algebra.inputs[key]] = Comparison{x, y, equal}
	}
	return c.algebra.inputs[key]
}

// ComparisonOf returns the comparison that an input of an algebraic circuit, or its negation, stands for.
func (c *Circuit) ComparisonOf(l Lit) (comparison Comparison, ok bool) {
	comparison, ok = c.algebra.comparisons[l.Variable()]
	return comparison, ok
}

// Summands returns what a number of an algebraic circuit is the sum of. It returns nil for an unknown, of which only the bounds are known.
func (c *Circuit) Summands(x *Int) []Summand {
	one := c.Const(1)
	least := []Summand{{True, c.BigConst(x.lo), one}}
	switch {
	case x.summands != nil, x.unknown:
	case x.terms != nil:
		x.summands = slices.Concat(least, seq.Map(x.terms, func(l Lit) Summand { return Summand{l, one, one} }))
	case x.cases != nil:
		for i, o := range x.cases[1:] {
			if x.above != nil {
				least = append(least, Summand{x.above[i+1], c.Const(o.Value - x.cases[i].Value), one})
			} else {
				least = append(least, Summand{o.When, c.Const(o.Value - x.cases[0].Value), one})
			}
		}
		x.summands = least
	}
	return x.summands
}

// Variable returns the input or gate that l is, or is the negation of.
func (l Lit) Variable() Lit { return l &^ 1 }

// Clauses returns what l says of the operands of its gate: one literal of each list holds. It returns nil for an input.
func (c *Circuit) Clauses(l Lit) (clauses [][]Lit) {
	if c.kinds[l.node()] == input {
		return nil
	}
	args, flip := c.args(l.node()), l&1
	switch k := c.kinds[l.node()]; {
	case k == and && l.negated():
		return [][]Lit{seq.Map(args, Lit.Not)}
	case k == and, k == deferred:
		return seq.Map(args, func(arg Lit) []Lit { return []Lit{arg ^ flip} })
	case k == xor:
		return [][]Lit{{args[0], args[1] ^ flip}, {args[0].Not(), args[1].Not() ^ flip}}
	}
	for _, o := range c.Alternatives(l.Variable()) {
		clauses = append(clauses, []Lit{o.When.Not(), o.Value ^ flip})
	}
	return clauses
}

// Alternatives returns the values among which a gate chooses, with their guards, or nil if it is no choice. No two guards hold together.
func (c *Circuit) Alternatives(gate Lit) (options []Option[Lit]) {
	switch k := c.kinds[gate.node()]; k {
	case ite:
		args := c.args(gate.node())
		return []Option[Lit]{{args[1], args[0]}, {args[2], args[0].Not()}}
	case selector:
		for args := c.args(gate.node()); len(args) > 0; args = args[2:] {
			options = append(options, Option[Lit]{args[1], args[0]})
		}
	}
	return options
}

// Conjuncts returns the operands of a gate if it is a conjunction, and else nil.
func (c *Circuit) Conjuncts(gate Lit) []Lit {
	if c.kinds[gate.node()] != and || gate.negated() {
		return nil
	}
	return c.args(gate.node())
}
