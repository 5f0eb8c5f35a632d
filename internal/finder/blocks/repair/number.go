package repair

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// provideNumber brings the result of an operation into the span of a wish, by solving for one operand.
func (m *Mender) provideNumber(t term, e *core.Builtin, w wish) bool {
	now, ok := m.eval(t).(value.Number)
	if !ok {
		return false
	}
	span := w.span
	if span == (interval.Interval{}) {
		span = m.spanFor(now, w)
	}
	within := func(i int, span interval.Interval) bool {
		return m.provide(t.arg(i), wish{span: span, distinct: w.distinct})
	}
	switch e.Op.ID {
	case library.Negate:
		return within(0, span.Negated())
	case library.Abs:
		span = span.Meet(interval.Interval{Lo: new(big.Rat)})
		return anyOf(m, []interval.Interval{span, span.Negated()}, func(span interval.Interval) bool { return within(0, span) })
	case library.Floor, library.Round, library.Finite:
		return within(0, span)
	case library.Size:
		return m.resize(t.arg(0), span)
	case library.Sum:
		return m.provideSum(t, now, span)
	case library.Count:
		if span.Hi != nil && span.Hi.Cmp(now.Rat()) < 0 {
			return m.exclude(t.arg(0), m.eval(t.arg(1)))
		}
		return m.include(t.arg(0), exactly(m.eval(t.arg(1))))
	case library.Length, library.Find, library.ToInteger, library.ToReal:
		return m.provideMeasure(t, e.Op.ID, span)
	}
	return len(e.Args) == 2 && anyOf(m, []int{0, 1}, func(i int) bool {
		own, isNumber := m.eval(t.arg(i)).(value.Number)
		other, bothAre := m.eval(t.arg(1 - i)).(value.Number)
		if !isNumber || !bothAre {
			return false
		}
		solved, ok := solve(e.Op.ID, i, span, own, other, now)
		return ok && within(i, solved)
	})
}

// spanFor turns a wish that has no span into one.
func (m *Mender) spanFor(now value.Number, w wish) interval.Interval {
	for _, hint := range m.some(w.hints) {
		if n, ok := hint.(value.Number); ok && w.has(n) {
			return interval.Exactly(n)
		}
	}
	if m.random.OneIn(2) {
		return interval.Interval{Hi: new(big.Rat).Sub(now.Rat(), hair)}
	}
	return interval.Interval{Lo: new(big.Rat).Add(now.Rat(), hair)}
}

// solve returns where one operand of an operation should lie for the result to be in a span.
func solve(id library.ID, operand int, span interval.Interval, own, other, result value.Number) (_ interval.Interval, ok bool) {
	fixed := interval.Exactly(other)
	switch isLeft := operand == 0; {
	case id == library.Add:
		return span.Minus(fixed), true
	case id == library.Subtract && isLeft:
		return span.Plus(fixed), true
	case id == library.Subtract:
		return fixed.Minus(span), true
	case id == library.Multiply:
		return span.Over(fixed), other.Sign() != 0
	case (id == library.Divide || id == library.Div) && isLeft:
		return span.Times(fixed), true
	case id == library.Divide || id == library.Div:
		return fixed.Over(span), !span.Has(value.Int(0))
	case id == library.Mod && isLeft:
		remainders := span.Meet(interval.Interval{Lo: new(big.Rat), Hi: other.Add(value.Int(-1)).Rat()})
		return remainders.Plus(interval.Exactly(own.Add(result.Neg()))), true
	}
	return span, id == library.Max || id == library.Min
}

// provideSum changes one summand by what is missing. If none can take it all, one takes a share.
func (m *Mender) provideSum(t term, sum value.Number, span interval.Interval) bool {
	source, missing := t.arg(0), span.Minus(interval.Exactly(sum))
	elems, _ := m.elements(source)
	change := func(by interval.Interval) bool {
		return anyOf(m, elems, func(v value.Value) bool {
			return m.replace(source, v, wish{span: by.Plus(interval.Exactly(v.(value.Number)))})
		})
	}
	share := interval.Interval{Lo: hair, Hi: missing.Hi}
	if missing.Hi != nil && missing.Hi.Sign() < 0 {
		share = interval.Interval{Lo: missing.Lo, Hi: new(big.Rat).Neg(hair)}
	}
	return m.either(8, func() bool { return change(missing) }, func() bool { return m.include(source, wish{span: missing}) }) ||
		eachOf(m, seq.Filter(elems, func(value.Value) bool { return m.random.OneIn(2) }), func(v value.Value) bool {
			now, ok := m.eval(t).(value.Number)
			return ok && !span.Has(now) && (change(span.Minus(interval.Exactly(now))) ||
				m.replace(source, v, wish{span: share.Plus(interval.Exactly(v.(value.Number)))}))
		}) ||
		anyOf(m, elems, func(v value.Value) bool { return m.exclude(source, v) })
}

// lengths returns the whole numbers from 0 to most that are in a span. Lower is above Upper if there is none.
func lengths(span interval.Interval, most int) types.Range {
	d := scope.Domain{Grid: &scope.Grid{To: value.Int(most), Step: value.Int(1)}}.Within(span)
	if d.Grid == nil {
		return types.Range{Lower: 1}
	}
	lower, _ := d.Grid.From.Int64()
	upper, _ := d.Grid.To.Floor().Int64()
	return types.Range{Lower: int(lower), Upper: int(upper)}
}
