package scope

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	// roomBits is by how many bits a range exceeds the constant that it was widened for.
	roomBits = 3
	// maxDecimals bounds how fine a step gets. The least double has 324.
	maxDecimals = 330
	// partDecimals is how many decimals a part with a Magnitude keeps. With more it takes hundredths.
	partDecimals = 6
	// maxHops is through how many relations a constant is carried, and maxMarks how many a quantity takes so.
	maxHops, maxMarks = 2, 64
	// maxBetween is how many attributes that are compared with each other get a value each between two constants.
	maxBetween = 4
)

// A quantity is a number that a query does not fix: an attribute, a variable, a size, or a result that is not linear.
// Those that are compared with each other are joined, in a union-find structure, and share their marks.
type quantity struct {
	sized  core.Expr // unless nil, the quantity is its size
	summed core.Expr // unless nil, the quantity is how many numbers its sum has

	parent *quantity
	marks  []mark
}

// A mark is a value of a quantity at which some comparison turns.
type mark struct {
	at      value.Number
	spelled bool // the value itself has to be on the grid
	equated bool // it is that of an equation
	sought  bool // it can help to get that far from 0
}

// A relation says that a comparison turns where to = factor * from + offset.
type relation struct {
	from, to       *quantity
	factor, offset value.Number
	equation       bool
	operand        bool // from is a product or the like, which can be large where to is not
}

func (q *quantity) counts() bool { return q.sized != nil || q.summed != nil }

func (q *quantity) find() *quantity {
	for q.parent != nil {
		q.parent = cmp.Or(q.parent.parent, q.parent)
		q = q.parent
	}
	return q
}

func (q *quantity) join(other *quantity) {
	if a, b := q.find(), other.find(); a != b {
		a.marks, b.marks, b.parent = append(a.marks, b.marks...), nil, a
	}
}

func (q *quantity) mark(m mark) { q.find().marks = append(q.find().marks, m) }

// carry takes the marks of quantities along the relations between them.
func carry(relations []relation) {
	for range maxHops {
		before := map[*quantity][]mark{}
		for _, r := range relations {
			before[r.from.find()] = r.from.find().marks
		}
		for _, r := range relations {
			to := r.to.find()
			for _, m := range before[r.from.find()] {
				if to == r.from.find() || len(to.marks) >= maxMarks {
					break
				}
				exact := m.equated && r.equation
				to.mark(mark{m.at.Mul(r.factor).Add(r.offset), exact, exact, m.sought && !r.operand})
			}
		}
	}
}

// A precision is what the default of a number needs beyond 32 bits and hundredths. The zero precision needs nothing.
type precision struct {
	bits     int // without the sign
	decimals int
}

func (p precision) max(other precision) precision {
	return precision{max(p.bits, other.bits), max(p.decimals, other.decimals)}
}

// precisionFor returns what it takes to have values at, between and beyond some marks, for so many attributes.
func precisionFor(marks []mark, attributes int) (p precision) {
	for _, m := range marks {
		if m.sought && absolute(m.at).Cmp(value.Int(math.MaxInt32)) >= 0 {
			p.bits = max(p.bits, absolute(m.at).Floor().Rat().Num().BitLen()+roomBits)
		}
		if _, whole := m.at.Int64(); whole || !m.spelled {
			continue
		}
		if decimals, ends := m.at.Rat().FloatPrec(); ends && decimals > 2 {
			p.decimals = max(p.decimals, min(decimals, maxDecimals))
		}
	}
	points := seq.Map(marks, func(m mark) value.Number { return m.at })
	slices.SortFunc(points, value.Number.Cmp)
	tight := hundredth.Mul(value.Int(min(max(attributes, 1), maxBetween)))
	for i := 1; i < len(points); i++ {
		gap := points[i].Add(points[i-1].Neg())
		if gap.Sign() == 0 || p.decimals == 0 && gap.Cmp(tight) > 0 {
			continue
		}
		for p.decimals < maxDecimals && (p.decimals < 3 || stepOf(p.decimals-1).Cmp(gap) > 0) {
			p.decimals++
		}
	}
	return p
}

func stepOf(decimals int) value.Number {
	return value.Fraction(new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)), true)
}

// hasOwnKey reports whether an entry Class.attribute can bound the numbers in f. Those in arguments, tuples
// and values of OclAny have only the key of their type, and so share one default.
func hasOwnKey(f *types.Feature) bool {
	return f != nil && len(f.Owner.Ancestors) > 0 && types.Conforms(types.Innermost(f.Elem), types.Real)
}

// defaultGrid returns the numbers of type t that f holds unless an entry bounds them. f may be nil. narrowed says that Magnitude has cut them down.
func (sc *Scope) defaultGrid(f *types.Feature, t types.Type) (grid *Grid, narrowed bool) {
	p := sc.needs.shared[t]
	if hasOwnKey(f) {
		p = sc.needs.precisions[f]
	}
	grid = &Grid{value.Int(math.MinInt32), value.Int(math.MaxInt32), value.Int(1)}
	declared, narrowed := sc.declaredGrid(f), sc.Magnitude != 0
	switch {
	case declared != nil:
		grid = declared
	case p.bits > 0: // small numbers would be tried in vain
		limit := value.BigInt(new(big.Int).Lsh(big.NewInt(1), uint(p.bits)))
		grid.From, grid.To, narrowed = limit.Neg(), limit.Add(value.Int(-1)), false
	}
	if narrowed {
		if unsigned := grid.From.Sign() == 0; !unsigned {
			grid.From = value.Int(-sc.Magnitude - 1)
		}
		grid.To = value.Int(sc.Magnitude)
	}
	switch {
	case t == types.UnlimitedNatural:
		grid.From = value.Int(0)
	case t != types.Real:
	case p.decimals == 0 || narrowed && p.decimals > partDecimals:
		grid.Step = hundredth
	default:
		grid.Step = stepOf(p.decimals)
	}
	return sc.raiseGrid(grid, f, t, narrowed), narrowed
}

// hasOwnGrid reports whether the default of f differs from that of its type t.
func (sc *Scope) hasOwnGrid(f *types.Feature, t types.Type) bool {
	own, _ := sc.defaultGrid(f, t)
	common, _ := sc.defaultGrid(nil, t)
	return own.From.Cmp(common.From) != 0 || own.To.Cmp(common.To) != 0 || own.Step.Cmp(common.Step) != 0
}

// The first and last millisecond of the years 1000 to 9999, from 1970.
const firstInstant, lastInstant = -30610224000000, 253402300799999

// declaredGrid returns the values of an attribute whose data type has both bounds, or nil. They are 32 bits at
// least, since an invariant holds the attribute to a narrower type.
func (sc *Scope) declaredGrid(f *types.Feature) *Grid {
	declared := sc.Model.Declared[f]
	if declared == nil {
		return nil
	}
	switch t, _ := datatype.Named(declared.DataType); {
	case t.Date && t.Name != datatype.XMLPrefix+"Date": // that one counts days
		return &Grid{value.Int(int64(firstInstant)), value.Int(int64(lastInstant)), value.Int(1)}
	case t.Least == nil || t.Greatest == nil:
		return nil
	case t.Greatest.BitLen() > 31:
		return &Grid{value.BigInt(t.Least), value.BigInt(t.Greatest), value.Int(1)}
	}
	return &Grid{value.Int(math.MinInt32), value.Int(math.MaxInt32), value.Int(1)}
}
