package scope

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// fewMagnitudes is how many times as wide as a Magnitude a range has to be for that to narrow it.
const fewMagnitudes = 8

// For returns the scope as one search sees it. It lacks the numbers that no snapshot stores in which some constraints
// are true. Its parts go by those and by what else the search reads, which may be much less than the defaults were made for.
func (sc *Scope) For(constraints, reads []core.Expr, sharing Sharing) *Scope {
	narrow, normal := *sc, &rewrite.Normalizer{}
	asked, forms := findNeeds(normal, slices.Concat(constraints, reads))
	narrow.asked, narrow.ranges, narrow.Sharing = asked, interval.Implied(normal, forms[:len(constraints)], sc), sharing
	return &narrow
}

// Stored is Domain for what a snapshot stores, which is less in a scope from For. A
// Magnitude there counts from the number that is nearest to 0 among those that are left.
func (sc *Scope) Stored(class *types.Class, f *types.Feature, t types.Type) (d Domain, bounded, narrowed bool) {
	d, bounded, narrowed = sc.Domain(class, f, t)
	within := sc.ranges.Of(class, f)
	if within == (interval.Interval{}) || !bounded {
		return d, bounded, narrowed
	}
	if !narrowed {
		return d.Within(within), true, false
	}
	whole := *sc
	whole.Magnitude = 0
	d, _, _ = whole.Domain(class, f, t)
	d = d.Within(within)
	g, reach := d.Grid, value.Int(sc.Magnitude)
	if g == nil || g.span().Cmp(reach.Mul(value.Int(fewMagnitudes))) <= 0 {
		return d, true, false
	}
	centre := g.nearestZero()
	return d.Within(interval.Interval{Lo: centre.Add(reach.Neg()).Add(value.Int(-1)).Rat(), Hi: centre.Add(reach).Rat()}), true, true
}

// IsMandatory reports whether a snapshot stores a value in f for each instance of class.
func (sc *Scope) IsMandatory(class *types.Class, f *types.Feature) bool {
	return sc.MinCount(class, f) > 0 || sc.ranges.IsDefined(class, f)
}

func (g *Grid) span() value.Number { return g.To.Add(g.From.Neg()) }

// nearestZero returns 0 if it lies between the ends of the grid, and else the nearer end.
func (g *Grid) nearestZero() value.Number {
	switch {
	case g.From.Sign() > 0:
		return g.From
	case g.To.Sign() < 0:
		return g.To
	}
	return value.Number{}
}

// Within returns the domain without the numbers outside an interval.
func (d Domain) Within(numbers interval.Interval) Domain {
	d.Listed = seq.Filter(d.Listed, func(v value.Value) bool {
		n, isNumber := v.(value.Number)
		return !isNumber || numbers.Has(n)
	})
	if d.Grid == nil {
		return d
	}
	g := *d.Grid
	if numbers.Lo != nil {
		if steps := ceiling(value.Fraction(numbers.Lo, false).Add(g.From.Neg()).Quo(g.Step)); steps.Sign() > 0 {
			g.From = g.From.Add(steps.Mul(g.Step))
		}
	}
	if numbers.Hi != nil && numbers.Hi.Cmp(g.To.Rat()) < 0 {
		g.To = value.Fraction(numbers.Hi, false)
	}
	d.Grid = &g
	if g.From.Cmp(g.To) > 0 {
		d.Grid = nil
	}
	return d
}
