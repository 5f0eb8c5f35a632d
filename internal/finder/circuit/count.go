package circuit

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// Count returns how many of lits hold. No gate is made until the number is used,
// so that comparing it with a small constant costs only a small counter.
func (c *Circuit) Count(lits []Lit) *Int {
	var certain int64
	var terms []Lit
	for _, l := range lits {
		if l == True {
			certain++
		} else if l != False {
			terms = append(terms, l)
		}
	}
	return c.counted(certain, terms)
}

func (c *Circuit) counted(certain int64, terms []Lit) *Int {
	if len(terms) == 0 {
		return c.Const(certain)
	}
	return &Int{lo: big.NewInt(certain), hi: big.NewInt(certain + int64(len(terms))), terms: terms}
}

// SameCount returns whether as many of a hold as of b. Literals at the same place cancel where both hold, so
// that a solver need not count the parts in which a collection agrees with what it was before a change.
func (c *Circuit) SameCount(a, b []Lit) Lit {
	onlyA, onlyB := slices.Clone(a), slices.Clone(b)
	for i := 0; i < min(len(a), len(b)) && c.algebra == nil; i++ {
		onlyA[i], onlyB[i] = c.And(a[i], b[i].Not()), c.And(b[i], a[i].Not())
	}
	return c.Equal(c.Count(onlyA), c.Count(onlyB))
}

// maxUnary bounds the terms times the threshold of a counter in unary.
const maxUnary = 40_000

// termsAtLeast returns whether k of terms hold, where 0 < k <= len(terms). It
// propagates best when it is asserted if wanted is set, and else when it is denied.
func (c *Circuit) termsAtLeast(terms []Lit, k int, wanted bool) (result Lit, ok bool) {
	if missing := len(terms) - k + 1; missing < k {
		result, ok = c.termsAtLeast(seq.Map(terms, Lit.Not), missing, !wanted)
		return result.Not(), ok
	}
	switch {
	case k == 1:
		return c.Or(terms...), true
	case k == 2 && !wanted:
		return c.atMostOne(terms).Not(), true
	case k > 8 && k*len(terms) > maxUnary:
		return False, false
	}
	return c.totalise(terms, k, wanted)[k-1], true
}

// atMostOne splits terms into groups, of which one at most may be in use.
func (c *Circuit) atMostOne(terms []Lit) Lit {
	const group = 4
	var demands, used []Lit
	if len(terms) > group+1 {
		for part := range slices.Chunk(terms, group) {
			demands, used = append(demands, c.atMostOne(part)), append(used, c.Or(part...))
		}
		return c.And(append(demands, c.atMostOne(used))...)
	}
	for i, a := range terms {
		for _, b := range terms[:i] {
			demands = append(demands, c.And(a, b).Not())
		}
	}
	return c.And(demands...)
}

// totalise returns, for i below limit and len(terms), whether more than i of terms hold.
func (c *Circuit) totalise(terms []Lit, limit int, wanted bool) []Lit {
	return c.sumUnary(slices.Collect(slices.Chunk(terms, 1)), limit, wanted)
}

// addUnary is totalise for two counts that are in unary already.
func (c *Circuit) addUnary(left, right []Lit, limit int, wanted bool) []Lit {
	atLeast := func(side []Lit, n int) Lit {
		if n == 0 || n > len(side) {
			return Bool(n == 0)
		}
		return side[n-1]
	}
	result := make([]Lit, min(limit, len(left)+len(right)))
	var ways []Lit
	for k := 1; k <= len(result); k++ {
		ways = ways[:0]
		if wanted {
			for i := max(0, k-1-len(right)); i < k && i <= len(left); i++ {
				ways = append(ways, c.Or(atLeast(left, i+1), atLeast(right, k-i)))
			}
			result[k-1] = c.And(ways...)
			continue
		}
		for i := max(0, k-len(right)); i <= min(k, len(left)); i++ {
			ways = append(ways, c.And(atLeast(left, i), atLeast(right, k-i)))
		}
		result[k-1] = c.Or(ways...)
	}
	return result
}

// SumWithin returns whether some counts add up to lo at least and hi at most. Each
// count is in unary: each of its literals implies the one before it.
func (c *Circuit) SumWithin(counts [][]Lit, lo, hi int) Lit {
	if c.algebra != nil {
		return c.Within(c.Count(slices.Concat(counts...)), int64(lo), int64(hi))
	}
	numbers, most := make([]*Int, len(counts)), 0
	for i, steps := range counts {
		numbers[i], most = c.Unary(0, steps), most+len(steps)
	}
	atLeast := func(k int, wanted bool) Lit {
		switch {
		case k == 0 || k > most:
			return Bool(k == 0)
		case k*most > 4*maxUnary:
			return c.LessOrEqual(c.Const(int64(k)), c.Sum(numbers))
		}
		return c.sumUnary(counts, k, wanted)[k-1]
	}
	return c.And(atLeast(lo, true), atLeast(hi+1, false).Not())
}

// SumInUnary returns, for i below a limit and below the greatest sum, whether some counts in unary add up to more than i. It suits an upper bound.
func (c *Circuit) SumInUnary(counts [][]Lit, limit int) []Lit {
	return c.sumUnary(counts, limit, false)
}

func (c *Circuit) sumUnary(counts [][]Lit, limit int, wanted bool) []Lit {
	if len(counts) == 1 {
		return counts[0]
	}
	return c.addUnary(c.sumUnary(counts[:len(counts)/2], limit, wanted), c.sumUnary(counts[len(counts)/2:], limit, wanted), limit, wanted)
}

// countInBinary adds terms up with a tree of adders.
func (c *Circuit) countInBinary(terms []Lit) *Int {
	if len(terms) == 1 {
		return &Int{lo: big.NewInt(0), hi: big.NewInt(1), bits: []Lit{terms[0], False}}
	}
	return c.addBinary(c.countInBinary(terms[:len(terms)/2]), c.countInBinary(terms[len(terms)/2:]), false)
}
