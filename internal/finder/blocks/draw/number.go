package draw

import (
	"math"
	"math/big"
	"time"

	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A ruler counts the steps of a grid from its number that is nearest to 0.
type ruler struct {
	origin, step value.Number
	below, above int64 // how many steps there are on each side, up to maxReach
}

const maxReach = 1 << 61

func rulerOf(g *scope.Grid) ruler {
	steps := func(to value.Number) value.Number { return to.Add(g.From.Neg()).Quo(g.Step).Floor() }
	reach := func(n value.Number) int64 {
		if small, fits := n.Int64(); fits {
			return min(small, maxReach)
		}
		return maxReach
	}
	all, below := steps(g.To), value.Int(0)
	if g.To.Sign() <= 0 {
		below = all
	} else if g.From.Sign() < 0 {
		below = steps(value.Int(0))
	}
	return ruler{g.From.Add(below.Mul(g.Step)), g.Step, reach(below), reach(all.Add(below.Neg()))}
}

func (r ruler) at(steps int64) value.Number { return r.origin.Add(r.step.Mul(value.Int(steps))) }

// maxTries bounds the draws for a value that is not taken.
const maxTries = 24

func (s *Source) number(f *types.Feature, g *scope.Grid) value.Number {
	if s.Plain && !s.distinct[f] {
		return rulerOf(g).at(0)
	}
	r := rulerOf(g)
	var n value.Number
	for try := range maxTries {
		switch {
		case s.Plain && try < maxTries/2:
			s.counted[f]++
			steps := s.counted[f] % (r.below + r.above + 1)
			if steps > r.above {
				steps = r.above - steps
			}
			n = r.at(steps)
		case try < maxTries/2:
			n = s.plausible(f, g, r)
		default:
			n = r.at(s.Int64N(r.below+r.above+1) - r.below)
		}
		if !s.distinct[f] || !s.draft.IsTaken(f, n) {
			break
		}
	}
	return n
}

const (
	// One number in so many is an end that a constraint or the scope has set, and one in rareEnd an end of a default.
	usualEnd, rareEnd = 14, 200
	// Where a range is open, most numbers have up to usualBits, and one in rareBits has any number of them.
	usualBits, rareBits = 13, 25
	// One number in so many is negative where nothing says that it should be.
	rareSign = 6
)

// plausible returns a number from all over a range that has two ends. Where an
// end is only that of a default, small and large numbers are equally likely (log-uniform).
func (s *Source) plausible(f *types.Feature, g *scope.Grid, r ruler) value.Number {
	if dates := s.recentDates(f, g); dates != nil {
		g, r = dates, rulerOf(dates)
	}
	far := value.Int(math.MaxInt32 - 1)
	openBelow, openAbove := g.From.Neg().Cmp(far) > 0, g.To.Cmp(far) > 0 && g.From.Cmp(far) <= 0
	odds := map[bool]int{false: usualEnd, true: rareEnd}
	var steps int64
	switch {
	case s.OneIn(odds[openBelow]):
		return r.at(-r.below)
	case s.OneIn(odds[openAbove]):
		return r.at(r.above)
	case !openBelow && !openAbove:
		steps = s.Int64N(r.below+r.above+1) - r.below
	case r.above == 0 || r.below > 0 && s.OneIn(rareSign):
		steps = -s.magnitude(r.below, r)
	default:
		steps = s.magnitude(r.above, r)
	}
	return s.representable(f, g, r.at(steps))
}

// magnitude returns a number of steps up to most. The further the origin is from 0, the less likely are the numbers just beside it.
func (s *Source) magnitude(most int64, r ruler) int64 {
	step, _ := r.step.Rat().Float64()
	origin, _ := r.origin.Rat().Float64()
	least := math.Log2(max(math.Abs(origin)/64, 8) / step)
	bits := max(usualBits-math.Log2(step), least+2)
	if s.OneIn(rareBits) {
		bits = math.Inf(1)
	}
	bits = max(min(bits, math.Log2(float64(most)+1)), 0)
	least = max(min(least, bits-1), 0)
	return min(s.Int64N(int64(1)<<int(least+1+s.Float64()*(bits-least))), most)
}

// recentDates returns the part of a grid that holds the first decades of this century, if the attribute is a date.
func (s *Source) recentDates(f *types.Feature, g *scope.Grid) *scope.Grid {
	declared := s.draft.Scope.Model.Declared[f]
	if declared == nil {
		return nil
	}
	t, _ := datatype.Named(declared.DataType)
	if !t.Date {
		return nil
	}
	newYear := func(year int) *big.Rat {
		return big.NewRat(time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC).UnixMilli(), t.Unit())
	}
	return scope.Domain{Grid: g}.Within(interval.Interval{Lo: newYear(2000), Hi: newYear(2030)}).Grid
}

// representable moves a number to a quarter nearby if the attribute is an EFloat, which EMF then does not round.
func (s *Source) representable(f *types.Feature, g *scope.Grid, n value.Number) value.Number {
	t, rounds := s.draft.Scope.Model.FloatType(f)
	if !rounds || t.FloatBits() > 32 {
		return n
	}
	x, _ := n.Rat().Float64()
	if quarter := datatype.Exactly(float64(float32(math.Round(4*x) / 4))); (scope.Domain{Grid: g}).Has(quarter) {
		return quarter
	}
	return n
}
