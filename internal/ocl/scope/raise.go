package scope

import (
	"maps"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// raised says how far the defaults other than counts have been widened. They stay defaults, so a Part can narrow them.
type raised struct {
	sizes   map[*types.Feature]int // under nil: of what runs choose
	length  int
	numbers map[types.Basic]int // as places in widths
	// qualified says how many more values each qualifier is taken to have.
	qualified int
}

// widths lists how many more bits and decimals the default numbers get as they grow. The second is for where 64 bits are too hard.
var widths = []struct{ bits, decimals int }{{0, 0}, {8, 2}, {32, 4}, {96, 16}, {224, 36}}

// nextWidth returns the place in widths that follows another.
func (w Widening) nextWidth(place int) int {
	if place == 0 && !w.FewBits {
		return 2
	}
	return min(place+1, len(widths)-1)
}

func (r raised) clone() raised {
	c := r
	c.sizes, c.numbers = map[*types.Feature]int{}, map[types.Basic]int{}
	maps.Copy(c.sizes, r.sizes)
	maps.Copy(c.numbers, r.numbers)
	return c
}

// size returns the size to which the lists in f have grown, or 0. f may stand for a variable, and then its owner has no name.
func (r raised) size(f *types.Feature) int {
	if f.Owner.Name == "" {
		return r.sizes[nil]
	}
	return r.sizes[f]
}

// raiseGrid returns the default values of type t in f after growth. A range that is narrowed stays so.
func (sc *Scope) raiseGrid(g *Grid, f *types.Feature, t types.Type, narrowed bool) *Grid {
	basic, _ := t.(types.Basic)
	width := widths[sc.raised.numbers[basic]]
	if width.bits == 0 || sc.hasFixedRange(f) {
		return g
	}
	wide := *g
	if !narrowed {
		factor := value.BigInt(new(big.Int).Lsh(big.NewInt(1), uint(width.bits)))
		wide.From, wide.To = g.From.Mul(factor), g.To.Add(value.Int(1)).Mul(factor).Add(value.Int(-1))
	}
	for range width.decimals / 2 {
		if t == types.Real {
			wide.Step = wide.Step.Mul(hundredth)
		}
	}
	return &wide
}

// hasFixedRange reports whether the data type of f, such as EInt, has no values beyond its default.
func (sc *Scope) hasFixedRange(f *types.Feature) bool {
	declared := sc.Model.Declared[f]
	if declared == nil {
		return false
	}
	t, _ := datatype.Named(declared.DataType)
	return t.Date || t.Least != nil && t.Greatest != nil
}

// CountGiven reports whether the user has bounded the instances of a concrete class.
func (s *Spec) CountGiven(class *types.Class) bool {
	r, own := s.Classes[class]
	if !own {
		r, own = s.sharedCount(class)
	}
	return own && r.Upper != types.Unbounded && !slices.Contains(s.assumed, class.Name) || !own && s.Default != nil
}

// CountsGiven reports whether the user has bounded the instances of every class.
func (s *Spec) CountsGiven(m *core.Model) bool {
	return !slices.ContainsFunc(m.Classes, func(class *types.Class) bool {
		return !class.Abstract && !class.Hidden && !s.CountGiven(class)
	})
}

// Grow returns sc with those defaults of some kinds widened that are in the cone, or nil if none of them can grow.
// sc is the cone's scope or has grown from it. gently makes counts and sizes grow by a quarter, where they would double,
// and so the width of numbers if nothing else grows.
func (c *Cone) Grow(sc *Scope, kinds Kind, gently bool, roots []core.Expr) *Scope {
	bounds := slices.DeleteFunc(sc.Bounds(Widening{Factor: 2, Gently: gently, Numbers: true, FewBits: gently && kinds == Values}), func(b Bound) bool {
		return b.Given || b.Kind&kinds == 0 || !c.elastic[b.Key]
	})
	wider := sc.Widen(bounds, roots)
	for class, r := range wider.grown {
		r.Upper = max(sc.grown[class].Upper, min(r.Upper, c.most(class)))
		wider.grown[class] = r
	}
	wider = wider.Refit(wider.Spec, roots)
	wider.Grown = true
	before, after := sc.raised, wider.raised
	if maps.Equal(sc.Counts, wider.Counts) && maps.Equal(before.sizes, after.sizes) && before.length == after.length && maps.Equal(before.numbers, after.numbers) {
		return nil
	}
	return wider
}

// most returns beyond how many instances of a class there is no point in looking.
func (c *Cone) most(class *types.Class) int {
	most := c.needed[class]
	for _, group := range c.scope.Groups {
		if slices.Contains(group.Classes, class) {
			most = min(most, group.Count.Upper)
		}
	}
	return most
}

// Given reports whether the user has set some entry in the cone.
func (c *Cone) Given() bool { return len(c.GivenKeys()) > 0 }

// GivenKeys returns the keys of those entries.
func (c *Cone) GivenKeys() (keys []string) {
	for _, b := range c.scope.Bounds(Widening{}) {
		if b.Given && slices.Contains(c.Keys, b.Key) {
			keys = append(keys, b.Key)
		}
	}
	return keys
}

// Holding returns the part of sc, which has grown from first, that has no more objects than first or a snapshot has.
func (sc *Scope) Holding(s *value.Snapshot, first *Scope, roots []core.Expr) *Scope {
	counts := map[*types.Class]int{}
	for _, o := range s.Objects {
		counts[o.Class]++
	}
	tight := *sc
	tight.grown = maps.Clone(first.grown)
	for class, r := range tight.grown {
		tight.grown[class] = types.Range{Lower: r.Lower, Upper: max(r.Upper, counts[class])}
	}
	return tight.Refit(sc.Spec, roots)
}

// Meet returns the widest scope that is within both sc and other, which have the same entries of the user.
func (sc *Scope) Meet(other *Scope) *Scope {
	met := sc.combined(other, func(a, b int) int { return min(a, b) })
	met.Grown = sc.Grown && other.Grown
	return met
}

// Join returns sc with as much growth as other has had, too.
func (sc *Scope) Join(other *Scope) *Scope {
	joined := sc.combined(other, func(a, b int) int { return max(a, b) })
	joined.Grown = sc.Grown || other.Grown
	return joined
}

// combined returns sc with what pick makes of each of its upper bounds and that of another scope.
func (sc *Scope) combined(other *Scope, pick func(a, b int) int) *Scope {
	counts := func(ours, theirs map[*types.Class]types.Range) map[*types.Class]types.Range {
		both := map[*types.Class]types.Range{}
		for class, r := range ours {
			both[class] = types.Range{Lower: r.Lower, Upper: pick(r.Upper, theirs[class].Upper)}
		}
		return both
	}
	c, a, b := *sc, sc.raised, other.raised
	c.Counts, c.grown = counts(sc.Counts, other.Counts), counts(sc.grown, other.grown)
	c.raised = raised{pickEach(a.sizes, b.sizes, pick), pick(a.length, b.length), pickEach(a.numbers, b.numbers, pick), pick(a.qualified, b.qualified)}
	return &c
}

func pickEach[K comparable](a, b map[K]int, pick func(a, b int) int) map[K]int {
	picked := map[K]int{}
	for _, keyed := range []map[K]int{a, b} {
		for key := range keyed {
			picked[key] = pick(a[key], b[key])
		}
	}
	return picked
}
