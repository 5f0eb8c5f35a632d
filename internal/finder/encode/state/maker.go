package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Objects are the objects that a chosen value can hold: those of the state, or those of a later heap.
type Objects interface {
	Members(class *types.Class) []*Slot
	Exists(o *Slot) lit
}

// A Maker makes the inputs for a value that the solver chooses: that of a feature in the instances of one class, or
// that of a variable. Its methods take a literal live, and constrain their inputs only where it holds.
type Maker struct {
	*State
	// Bounds is the scope that the values come from.
	Bounds *scope.Scope
	// Defined keeps null out of the collections in the value.
	Defined bool

	class   *types.Class
	feature *types.Feature
	origin  sym.Origin // of its strings
	among   Objects
	chosen  bool   // a run chooses the value, and the state does not store it
	only    *Range // unless nil, lists the only values that tight bounds leave
}

func (s *State) stateMaker(class *types.Class, f *types.Feature) Maker {
	return Maker{State: s, class: class, feature: f, origin: f, Bounds: s.scope, among: s, Defined: s.scope.Defined[f]}
}

// FeatureMaker returns a maker of what a run stores in a feature of an instance of class.
func (s *State) FeatureMaker(among Objects, class *types.Class, f *types.Feature, bounds *scope.Scope) Maker {
	return Maker{State: s, class: class, feature: f, origin: f, Bounds: bounds, among: among, chosen: true}
}

// VariableMaker returns a maker of what a run chooses for a variable. It is treated as an optional attribute of no class.
func (s *State) VariableMaker(among Objects, v *core.Var, bounds *scope.Scope) Maker {
	f := bounds.Holder(v)
	return Maker{State: s, class: f.Owner, feature: f, origin: v, Bounds: bounds, among: among, chosen: true}
}

// contents returns any contents of the feature that a multiplicity allows. Unless mandatory is set, a single value may be null.
func (m Maker) contents(mult types.Multiplicity, mandatory bool, live lit) *sym.Value {
	f := m.feature
	switch {
	case f.Mult.Many():
		return m.list(f.Kind, f.Elem, mult, f.Nullable, live)
	case !mult.Allows(1):
		return m.sym.Null
	case mandatory:
		return m.One(f.Elem, live)
	}
	return m.Optional(f.Elem, live)
}

// Optional returns any value of type t, or null.
func (m Maker) Optional(t types.Type, live lit) *sym.Value {
	there := m.sym.Input()
	m.prefer(softEmpty, there.Not())
	return m.sym.IfValue(there, m.One(t, m.sym.And(live, there)), m.sym.Null)
}

// takesNull reports whether null can be an element of a collection whose type allows that if nullable is set.
func (m Maker) takesNull(nullable bool) bool { return nullable && !m.Defined && !m.Bounds.NullFree() }

// element returns an element of a collection, which may be null if nullable is set.
func (m Maker) element(t types.Type, nullable bool, live lit) *sym.Value {
	if !m.takesNull(nullable) {
		return m.One(t, live)
	}
	isNull := m.sym.Input()
	m.nullElements = append(m.nullElements, isNull)
	return m.sym.IfValue(isNull, m.sym.Null, m.One(t, m.sym.And(live, isNull.Not())))
}

func (m Maker) list(kind types.Kind, elem types.Type, mult types.Multiplicity, nullable bool, live lit) *sym.Value {
	e, size := m.sym, m.Bounds.ListSize(m.class, m.feature)
	if upper := mult.Hull().Upper; upper == types.Unbounded || upper > size.Upper {
		m.NoteBound(scope.Member{Class: m.feature.Owner, Feature: m.feature}.String() + ".size")
	}
	if kind == types.Set && size.Upper > 1 && m.scope.Sharing != scope.NoSharing {
		if candidates := m.everyValue(elem, nullable, valuesPerElement*size.Upper); candidates != nil {
			return m.subset(candidates, mult, size, live)
		}
	}
	c, previous := &sym.Collection{Kind: kind, Order: sym.OrderOf(kind), Dense: kind.Ordered()}, yes
	for i := range size.Upper {
		in := yes
		if i >= max(size.Lower, mult.Hull().Lower) {
			in = e.Input()
			m.Require(e.Implies(in, previous))
			m.prefer(softEmpty, in.Not())
		}
		c.Elems, previous = append(c.Elems, sym.Guarded{When: in, Value: m.element(elem, nullable, e.And(live, in))}), in
	}
	m.Require(e.Implies(live, m.Allows(mult, e.Unary(0, sym.GuardsOf(c.Elems)))))
	if kind.Unique() {
		m.Require(e.Implies(live, e.AllDifferent(c.Elems)))
	}
	return sym.Of(c)
}

// anyOf returns one of n values. option makes each, and is told where that one is chosen.
func (m Maker) anyOf(n int, live lit, option func(i int, live lit) *sym.Value) *sym.Value {
	if n == 0 {
		m.Require(live.Not())
		return m.sym.Null
	}
	index := m.NewChoice(n)
	branches := make([]sym.Guarded, n)
	for i := range branches {
		when := m.sym.Equal(index, m.sym.Const(int64(i)))
		branches[i] = sym.Guarded{When: when, Value: option(i, m.sym.And(live, when))}
	}
	return m.sym.Merge(branches...)
}

// One returns any value of type t other than null.
func (m Maker) One(t types.Type, live lit) *sym.Value {
	e := m.sym
	e.Spend(8)
	switch t := t.(type) {
	case types.Collection:
		if t.Kind == types.AnyKind {
			return m.anyOf(int(types.AnyKind), live, func(i int, live lit) *sym.Value {
				return m.One(types.Collection{Kind: types.Kind(i), Elem: t.Elem}, live)
			})
		}
		return m.list(t.Kind, t.Elem, types.Between(0, types.Unbounded), true, live)
	case *types.Tuple:
		if t.Data != nil {
			return m.anyOf(len(t.Data.Concrete), live, func(i int, live lit) *sym.Value { return m.dataValue(t.Data.Concrete[i], live) })
		}
		parts := seq.Map(t.Parts, func(part types.Part) *sym.Value { return m.Optional(part.Type, live) })
		return sym.Of(&sym.Tuple{Names: t.Names(), Parts: parts})
	case *types.Class:
		candidates := m.among.Members(t)
		return m.anyOf(len(candidates), live, func(i int, live lit) *sym.Value {
			m.Require(e.Implies(live, e.And(m.among.Exists(candidates[i]), m.Is(candidates[i], t))))
			return m.ValueOf(candidates[i])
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
		others := m.Bounds.OtherValues(m.feature)
		return m.anyOf(len(kinds)+len(others), live, func(i int, live lit) *sym.Value {
			if i < len(kinds) {
				return m.One(kinds[i], live)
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
	if values := smallIntegers(d); values != nil && t == types.Integer && !e.Precision.NoUnary {
		x, constraint := e.NewListed(values)
		m.Require(constraint)
		m.prefer(softSmall, e.Smallness(x)...)
		return e.Integer(x)
	}
	options := len(d.Listed)
	if d.Grid != nil {
		options++
	}
	return m.anyOf(options, live, func(i int, _ lit) *sym.Value {
		if first := options - len(d.Listed); i >= first {
			return e.Constant(d.Listed[i-first])
		}
		return m.onGrid(d.Grid, t == types.Real)
	})
}

// dataValue returns a value of exactly the data type t. The parts that it has no attribute for are null.
func (m Maker) dataValue(t *types.Tuple, live lit) *sym.Value {
	result := &sym.Tuple{Names: t.Names(), Parts: slices.Repeat([]*sym.Value{m.sym.Null}, len(t.Parts))}
	result.Parts[slices.Index(result.Names, types.TagPart)] = m.sym.Constant(core.Tag(t))
	for _, attribute := range t.Data.Attributes {
		result.Parts[slices.Index(result.Names, attribute.Part)] = m.Optional(attribute.Type, live)
	}
	return sym.Of(result)
}

// constant returns a value of a partial snapshot, whose objects have to be there where live holds.
func (m Maker) constant(v value.Value, live lit) *sym.Value {
	return m.sym.Constant(value.ReplaceObjects(v, func(o *value.Object) value.Value {
		kept := m.given.named[o.Name]
		if kept == nil { // the scope has no room for it
			m.Require(live.Not())
			return value.Null
		}
		m.Require(m.sym.Implies(live, m.among.Exists(kept)))
		return kept.Object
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

// domain returns the scope's values for a type, with those of Boolean and of enumerations filled in.
func (m Maker) domain(t types.Type) (d scope.Domain, bounded bool) {
	values := m.Bounds.Stored
	if m.chosen {
		values = m.Bounds.Domain
	}
	d, bounded, _ = values(m.class, m.feature, t)
	if !bounded {
		return scope.Finite(m.feature, t)
	}
	return d, bounded
}

// onGrid returns offset + k * step for a new input k, which is 0 near the value 0.
func (m Maker) onGrid(g *scope.Grid, real bool) *sym.Value {
	e := m.sym
	first := g.From.Quo(g.Step).Floor()
	offset := g.From.Add(first.Mul(g.Step).Neg())
	last := g.To.Add(offset.Neg()).Quo(g.Step).Floor()
	k := m.newBigInt(first.Rat().Num(), last.Rat().Num())
	m.prefer(softSmall, e.Smallness(k)...)
	step := e.ConstantNumber(g.Step)
	sum := sym.The[sym.Number](e.Additive(sym.Number{Num: e.Mul(k, step.Num), Den: step.Den, Real: no}, e.ConstantNumber(offset), e.Add))
	return sym.Of(sym.Number{Num: sum.Num, Den: sum.Den, Real: circuit.Bool(real)})
}

// unreadString is the value of an attribute that nothing reads and that may hold any string.
const unreadString = value.String("a")

// anyValue returns a legal value of f in an instance of class, for use if nothing reads f. It returns nil if only a
// solver can find one.
func (s *State) anyValue(class *types.Class, f *types.Feature) value.Value {
	if !types.Is[types.Basic](f.Elem) && !types.Is[*types.Enum](f.Elem) || f.Elem == types.Any || f.Mult.Many() {
		return nil
	}
	switch d, bounded := s.stateMaker(class, f).domain(f.Elem); {
	case !bounded:
		return unreadString
	case f.Elem == types.String && s.scope.DistinctStrings > 0:
		return nil
	case d.Grid == nil && len(d.Listed) > 0:
		return d.Listed[0]
	case d.Grid == nil:
		return nil
	case d.Grid.From.Sign() < 0 && d.Grid.To.Sign() >= 0 && d.Grid.From.Quo(d.Grid.Step).Rat().IsInt():
		return value.Int(0).AsReal(f.Elem == types.Real)
	default:
		return d.Grid.From.AsReal(f.Elem == types.Real)
	}
}

// AnyContents returns anything that the declared multiplicity of the feature allows, whatever the scope says of it.
func (m Maker) AnyContents(live lit) *sym.Value {
	f := m.feature
	if !f.Mult.Many() || !isLinked(f) {
		return m.contents(f.Mult, !f.Mult.Allows(0), live)
	}
	var elems []sym.Guarded
	var ranks []*circuit.Int
	members := m.among.Members(f.Target())
	for _, o := range members {
		linked := m.sym.Input()
		m.prefer(softEmpty, linked.Not())
		elems = append(elems, sym.Guarded{When: m.sym.And(linked, m.among.Exists(o)), Value: m.ValueOf(o)})
		if f.Kind.Ordered() {
			ranks = append(ranks, m.NewIndex(len(members)))
		}
	}
	return sym.Of(m.sym.Arrange(f.Kind, elems, func(i, j int) lit { return m.sym.LessOrEqual(ranks[i], ranks[j]) }))
}
