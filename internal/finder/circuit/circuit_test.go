package circuit_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A trial is a circuit whose inputs are pinned by clauses, so that only the
// solver, and not constant folding, can tell what a literal comes to.
type trial struct {
	*testing.T
	*circuit.Circuit
	random *rand.Rand
	solver solver.Solver
	writer *circuit.Writer
}

func eachTrial(t *testing.T, n int, f func(trial)) {
	for seed := range n {
		c, solver := circuit.New(t.Context()), solver.Factory{}.New()
		f(trial{t, c, rand.New(rand.NewPCG(uint64(seed), 1)), solver, circuit.NewWriter(c, solver)})
		if t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

func (t trial) expect(what string, l circuit.Lit, want bool) {
	t.Helper()
	for _, outcome := range []bool{true, false} {
		got, _ := t.solver.Solve(t.Context(), work.Unlimited, t.writer.Literal(t.Same(l, circuit.Bool(outcome))))
		if (got == solver.Satisfiable) != (outcome == want) {
			t.Errorf("%s: being %v is possible: %v", what, outcome, got == solver.Satisfiable)
		}
	}
}

func (t trial) bit() (circuit.Lit, bool) {
	l, holds := t.Input(), t.random.IntN(2) == 0
	t.writer.Assert(t.Same(l, circuit.Bool(holds)))
	return l, holds
}

// number returns a pinned number in one of the forms, with its value.
func (t trial) number() (*circuit.Int, *big.Int) {
	switch t.random.IntN(5) {
	case 0:
		v := big.NewInt(t.random.Int64N(41) - 20)
		return t.BigConst(v), v
	case 1:
		lits, count := make([]circuit.Lit, 1+t.random.IntN(40)), int64(0)
		for i := range lits {
			var holds bool
			lits[i], holds = t.bit()
			count += int64(circuit.Bool(holds))
		}
		return t.Count(lits), big.NewInt(count)
	}
	span := []int64{1, 8, 60, 3000}[t.random.IntN(4)]
	lo := big.NewInt(t.random.Int64N(2*span) - span - span/2)
	if t.random.IntN(8) == 0 {
		lo.Lsh(lo, 62)
	}
	x, constraint := t.NewInt(lo, new(big.Int).Add(lo, big.NewInt(span)))
	v := new(big.Int).Add(lo, big.NewInt(t.random.Int64N(span+1)))
	t.writer.Assert(t.And(constraint, t.Equal(x, t.BigConst(v))))
	return x, v
}

func (t trial) expectInt(what string, x *circuit.Int, want *big.Int) {
	t.Helper()
	if lo, hi := x.Bounds(); lo.Cmp(want) > 0 || hi.Cmp(want) < 0 {
		t.Errorf("%s: %v is outside %v..%v", what, want, lo, hi)
	}
	t.expect(what, t.Equal(x, t.BigConst(want)), true)
}

func TestArithmeticIsExact(t *testing.T) {
	eachTrial(t, 300, func(t trial) {
		x, a := t.number()
		y, b := t.number()
		cond, holds := t.bit()
		either := map[bool]*big.Int{true: a, false: b}
		t.expectInt("+", t.Add(x, y), new(big.Int).Add(a, b))
		t.expectInt("-", t.Sub(x, y), new(big.Int).Sub(a, b))
		t.expectInt("*", t.Mul(x, y), new(big.Int).Mul(a, b))
		t.expectInt("square", t.Mul(x, x), new(big.Int).Mul(a, a))
		t.expectInt("sum", t.Sum([]*circuit.Int{x, y, t.Masked(cond, x)}), new(big.Int).Add(new(big.Int).Add(a, b), new(big.Int).Mul(a, big.NewInt(int64(circuit.Bool(holds))))))
		t.expectInt("abs", t.Abs(x), new(big.Int).Abs(a))
		t.expectInt("if", t.IfInt(cond, x, y), either[holds])
		t.expectInt("max", t.Extreme(x, y, true), either[a.Cmp(b) > 0])
		t.expectInt("min", t.Extreme(x, y, false), either[a.Cmp(b) < 0])
		t.expect("<", t.Less(x, y), a.Cmp(b) < 0)
		t.expect("<=", t.LessOrEqual(x, y), a.Cmp(b) <= 0)
		t.expect("=", t.Equal(x, y), a.Cmp(b) == 0)
		if b.Sign() != 0 {
			quotient, remainder := t.QuoRem(x, y)
			t.expectInt("div", quotient, new(big.Int).Quo(a, b))
			t.expectInt("mod", remainder, new(big.Int).Rem(a, b))
		}
		if a.Sign() >= 0 && a.BitLen() < 20 {
			t.expectInt("sqrt", t.Sqrt(x), new(big.Int).Sqrt(a))
		}
	})
}

func TestClausesMeanWhatGatesDo(t *testing.T) {
	eachTrial(t, 300, func(t trial) {
		lits, values := []circuit.Lit{circuit.True}, []bool{true}
		pick := func() (circuit.Lit, bool) {
			i := len(lits) - 1 - t.random.IntN(min(len(lits), 8))
			if t.random.IntN(2) == 0 {
				return lits[i].Not(), !values[i]
			}
			return lits[i], values[i]
		}
		for range 40 {
			x, a := pick()
			y, b := pick()
			z, c := pick()
			l, v := t.bit()
			switch t.random.IntN(6) {
			case 0:
				l, v = t.And(x, y), a && b
			case 1:
				l, v = t.Or(x, y, z), a || b || c
			case 2:
				l, v = t.Xor(x, y), a != b
			case 3:
				l, v = t.If(x, y, z), a && b || !a && c
			case 4:
				guards := []circuit.Lit{x, t.And(x.Not(), y), t.And(x.Not(), y.Not())}
				l, v = t.Choose(guards, []circuit.Lit{z, l, z.Not()}), a && c || !a && b && v || !a && !b && !c
			}
			lits, values = append(lits, l), append(values, v)
		}
		for i := len(lits) - 1; i > 0; i -= 5 {
			t.expect("gate", lits[i], values[i])
		}
	})
}

func TestSumWithin(t *testing.T) {
	eachTrial(t, 100, func(t trial) {
		scale := []int{4, 300}[t.random.IntN(2)]
		counts, total := make([][]circuit.Lit, 1+t.random.IntN(5)), 0
		for i := range counts {
			size := t.random.IntN(scale)
			used := t.random.IntN(size + 1)
			for k := range size {
				counts[i] = append(counts[i], t.Input())
				t.writer.Assert(t.Same(counts[i][k], circuit.Bool(k < used)))
			}
			total += used
		}
		lo := max(total+t.random.IntN(4)-2, 0)
		hi := lo + t.random.IntN(2)
		t.expect("sum", t.SumWithin(counts, lo, hi), lo <= total && total <= hi)
	})
}

func TestBuildingStopsAtALimit(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, want := range map[context.Context]error{t.Context(): circuit.ErrTooLarge, ended: context.Canceled} {
		c := circuit.New(ctx)
		c.Limit = 100_000
		if err := circuit.Build(func() {
			for l := c.Input(); ; {
				l = c.Xor(l, c.Input())
			}
		}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
