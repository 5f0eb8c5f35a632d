package encode

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A maker makes the inputs of one feature in the instances of one class.
type maker struct {
	*State
	class   *types.Class
	feature *types.Feature
	bounds  *scope.Scope // of the values
	among   *Heap        // whose objects a value can hold
	chosen  bool         // the value is one that a run chooses
	only    *Range       // unless nil, lists all values that are left
	defined bool         // no collection in the value holds null
}

func (s *State) maker(class *types.Class, f *types.Feature) maker {
	return maker{State: s, class: class, feature: f, bounds: s.scope, among: s.Start, defined: s.scope.Defined[f]}
}

// addAttribute gives every slot that has f its inputs.
func (s *State) addAttribute(f *types.Feature) {
	s.attributes = append(s.attributes, f)
	for _, o := range s.members(f.Owner) {
		first := len(s.e.Inputs())
		c := &cell{value: s.maker(o.object.Class, f).within(o)}
		if !types.HoldsObjects(f.Elem) {
			c.inputs = s.e.Inputs()[first:]
		}
		o.cells[f] = c
	}
	if f.Opposite != nil {
		s.agree(f)
	}
}

// agree demands that a list of objects and its opposite hold each link equally often.
func (s *State) agree(f *types.Feature) {
	e := s.e
	for _, from := range s.members(f.Owner) {
		for _, to := range s.members(f.Target()) {
			back := e.Const(0)
			if fits(f, from, to) {
				back = e.occurrences(the[*collection](s.read(to, f.Opposite)), s.valueOf(from))
			}
			s.require(e.Implies(e.And(from.exists, to.exists), e.Equal(e.occurrences(the[*collection](s.read(from, f)), s.valueOf(to)), back)))
		}
	}
}

// whole returns what the feature holds. Its demands apply where live holds.
func (m maker) whole(live lit) *Value {
	f := m.feature
	switch {
	case f.Mult.Many():
		return m.list(f.Kind, f.Elem, m.scope.Mult(f), f.Nullable, live)
	case !m.scope.Mult(f).Allows(1):
		return m.e.null
	case m.least(m.class, f) > 0:
		return m.one(f.Elem, live)
	}
	return m.optional(f.Elem, live)
}

func (m maker) optional(t types.Type, live lit) *Value {
	there := m.e.Input()
	m.wish(wishEmpty, there.Not())
	return m.e.choose(there, m.one(t, m.e.And(live, there)), m.e.null)
}

// element returns an element of a collection, which may be null if nullable is set.
func (m maker) element(t types.Type, nullable bool, live lit) *Value {
	if !nullable || m.defined || m.bounds.NullFree() {
		return m.one(t, live)
	}
	isNull := m.e.Input()
	m.nullElements = append(m.nullElements, isNull)
	return m.e.choose(isNull, m.e.null, m.one(t, m.e.And(live, isNull.Not())))
}

func (m maker) list(kind types.Kind, elem types.Type, mult types.Multiplicity, nullable bool, live lit) *Value {
	e, size := m.e, m.bounds.ListSize(m.class, m.feature)
	if upper := mult.Hull().Upper; upper == types.Unbounded || upper > size.Upper {
		m.noteBound(scope.Member{Class: m.feature.Owner, Feature: m.feature}.String() + ".size")
	}
	c, previous := &collection{kind: kind, order: orderOf(kind), dense: kind.Ordered()}, yes
	for i := range size.Upper {
		in := yes
		if i >= max(size.Lower, mult.Hull().Lower) {
			in = e.Input()
			m.require(e.Implies(in, previous))
			m.wish(wishEmpty, in.Not())
		}
		c.elems, previous = append(c.elems, element{in, m.element(elem, nullable, e.And(live, in))}), in
	}
	m.require(e.Implies(live, m.allows(mult, e.Unary(0, guardsOf(c.elems)))))
	if kind.Unique() {
		m.require(e.Implies(live, e.allDifferent(c.elems)))
	}
	return of(c)
}

func (s *State) noteBound(key string) {
	if !slices.Contains(s.Bounded, key) {
		s.Bounded = append(s.Bounded, key)
	}
}

// anyOf returns one of some values, each made by a function of where it is chosen.
func (m maker) anyOf(n int, live lit, option func(i int, live lit) *Value) *Value {
	if n == 0 {
		m.require(live.Not())
		return m.e.null
	}
	index := m.newIndex(n)
	m.wish(wishSmall, m.e.Smallness(index)...)
	branches := make([]branch, n)
	for i := range branches {
		when := m.e.Equal(index, m.e.Const(int64(i)))
		branches[i] = branch{when, option(i, m.e.And(live, when))}
	}
	return m.e.merge(branches...)
}

// one returns a value of type t that is not null.
func (m maker) one(t types.Type, live lit) *Value {
	e := m.e
	e.Spend(8)
	switch t := t.(type) {
	case types.Collection:
		if t.Kind == types.AnyKind {
			return m.anyOf(int(types.AnyKind), live, func(i int, live lit) *Value {
				return m.one(types.Collection{Kind: types.Kind(i), Elem: t.Elem}, live)
			})
		}
		return m.list(t.Kind, t.Elem, types.Between(0, types.Unbounded), true, live)
	case *types.Tuple:
		if t.Data != nil {
			return m.anyOf(len(t.Data.Concrete), live, func(i int, live lit) *Value { return m.dataValue(t.Data.Concrete[i], live) })
		}
		result := &tuple{names: t.Names()}
		for _, part := range t.Parts {
			result.parts = append(result.parts, m.optional(part.Type, live))
		}
		return of(result)
	case *types.Class:
		candidates := m.among.members(t)
		return m.anyOf(len(candidates), live, func(i int, live lit) *Value {
			m.require(e.Implies(live, m.among.exists(candidates[i])))
			return m.valueOf(candidates[i])
		})
	}
	if t == types.Any {
		kinds := slices.Clone(scope.AnyBasics)
		for _, enum := range m.scope.Model.Enums {
			kinds = append(kinds, enum)
		}
		for _, class := range m.scope.Model.Classes {
			if len(class.Supers) == 0 && !class.Hidden {
				kinds = append(kinds, class)
			}
		}
		others := m.bounds.OtherValues(m.feature)
		return m.anyOf(len(kinds)+len(others), live, func(i int, live lit) *Value {
			if i < len(kinds) {
				return m.one(kinds[i], live)
			}
			return m.constant(others[i-len(kinds)], live)
		})
	}
	d, bounded := m.domain(t)
	if !bounded {
		return m.anyString()
	}
	if m.only != nil {
		d = scope.Domain{Listed: m.only.listed(t, d.Listed)}
	}
	if values := smallIntegers(d); values != nil && t == types.Integer && !e.layout.NoUnary {
		x, constraint := e.NewListed(values)
		m.require(constraint)
		m.wish(wishSmall, e.Smallness(x)...)
		return e.integer(x)
	}
	options := len(d.Listed)
	if d.Grid != nil {
		options++
	}
	return m.anyOf(options, live, func(i int, _ lit) *Value {
		if first := options - len(d.Listed); i >= first {
			return e.Constant(d.Listed[i-first])
		}
		return m.onGrid(d.Grid, t == types.Real)
	})
}

// dataValue returns a value of exactly the data type t. The parts that it has no attribute for are null.
func (m maker) dataValue(t *types.Tuple, live lit) *Value {
	result := &tuple{names: t.Names(), parts: slices.Repeat([]*Value{m.e.null}, len(t.Parts))}
	result.parts[slices.Index(result.names, types.TagPart)] = m.e.Constant(core.Tag(t))
	for _, attribute := range t.Data.Attributes {
		result.parts[slices.Index(result.names, attribute.Part)] = m.optional(attribute.Type, live)
	}
	return of(result)
}

// constant returns a value of a partial snapshot, whose objects have to be there where live holds.
func (m maker) constant(v value.Value, live lit) *Value {
	return m.e.Constant(value.ReplaceObjects(v, func(o *value.Object) value.Value {
		kept := m.given.named[o.Name]
		if kept == nil { // the scope has no room for it
			m.require(live.Not())
			return value.Null
		}
		m.require(m.e.Implies(live, m.among.exists(kept)))
		return kept.object
	}))
}

// smallIntegers returns, ascending, the values of a domain that only lists Integers of 32 bits.
func smallIntegers(d scope.Domain) []int64 {
	var values []int64
	for _, v := range d.Listed {
		n, isNumber := v.(value.Number)
		whole, fits := n.Int64()
		if !isNumber || !fits || whole != int64(int32(whole)) || d.Grid != nil {
			return nil
		}
		values = append(values, whole)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// domain is the scope's, with the values of the finite types filled in.
func (m maker) domain(t types.Type) (d scope.Domain, bounded bool) {
	d, bounded, _ = m.bounds.Domain(m.class, m.feature, t)
	if enum, isEnum := t.(*types.Enum); isEnum && !bounded {
		for i := range enum.Literals {
			if i > 0 || !m.feature.State { // null is the initial state
				d.Listed = append(d.Listed, value.Literal{Enum: enum, Index: i})
			}
		}
		return d, true
	}
	if t == types.Boolean && !bounded {
		return scope.Domain{Listed: []value.Value{value.False, value.True}}, true
	}
	return d, bounded
}

// onGrid returns offset + k * step for a new input k, which is 0 near the value 0.
func (m maker) onGrid(g *scope.Grid, real bool) *Value {
	e := m.e
	steps := func(n value.Number) *big.Int {
		r := new(big.Rat).Quo(n.Rat(), g.Step.Rat())
		return new(big.Int).Div(r.Num(), r.Denom())
	}
	first := steps(g.From)
	offset := g.From.Add(value.BigInt(first).Mul(g.Step).Neg())
	k := m.newBigInt(first, steps(g.To.Add(offset.Neg())))
	m.wish(wishSmall, e.Smallness(k)...)
	step := e.constantNumber(g.Step)
	sum := the[number](e.additive(number{e.Mul(k, step.num), step.den, no}, e.constantNumber(offset), e.Add))
	return of(number{sum.num, sum.den, circuit.Bool(real)})
}

// unreadString is what an attribute holds that may hold any string.
const unreadString = value.String("a")

// anyValue returns a value that f can hold in an instance of class if nothing
// reads it. It returns nil if that takes a solver.
func (s *State) anyValue(class *types.Class, f *types.Feature) value.Value {
	_, isEnum := f.Elem.(*types.Enum)
	if _, isBasic := f.Elem.(types.Basic); !isBasic && !isEnum || f.Elem == types.Any || f.Mult.Many() {
		return nil
	}
	switch d, bounded := s.maker(class, f).domain(f.Elem); {
	case !bounded:
		return unreadString
	case f.Elem == types.String && s.scope.DistinctStrings > 0:
		return nil
	case d.Grid == nil && len(d.Listed) > 0:
		return d.Listed[0]
	case d.Grid == nil:
		return nil
	case d.Grid.From.Sign() < 0 && d.Grid.To.Sign() >= 0 && new(big.Rat).Quo(d.Grid.From.Rat(), d.Grid.Step.Rat()).IsInt():
		return value.Int(0).AsReal(f.Elem == types.Real)
	default:
		return d.Grid.From.AsReal(f.Elem == types.Real)
	}
}
