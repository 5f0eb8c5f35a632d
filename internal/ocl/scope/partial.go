package scope

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Keep demands the objects of a partial snapshot, by their names, with the values and links that it
// gives. A feature that it leaves out is open, and the values of a many-valued one are a lower bound.
func (s *Spec) Keep(partial *value.Snapshot) error {
	earlier, slots := s.Names, map[string]Slot{}
	s.Names, s.Kept = map[*types.Class][]string{}, map[*types.Class]int{}
	add := func(name string, class *types.Class) {
		slots[name] = Slot{class, len(s.Names[class])}
		s.Names[class] = append(s.Names[class], name)
	}
	for _, o := range partial.Objects {
		add(o.Name, o.Class)
		s.Kept[o.Class]++
	}
	var errs source.Errors
	for class, names := range earlier {
		for _, name := range names {
			if o := partial.Object(name); o == nil {
				add(name, class)
			} else if o.Class != class {
				errs.Report(source.Conflict, o.Pos, "the scope names %q as an instance of %s", name, class)
			}
		}
	}
	move := func(slot *Slot) {
		if names := earlier[slot.Class]; slot.Index < len(names) {
			*slot = slots[names[slot.Index]]
		}
	}
	for i := range s.Links {
		move(&s.Links[i].From)
		move(&s.Links[i].To)
	}
	for i := range s.Settings {
		move(&s.Settings[i].Slot)
	}
	for _, o := range partial.Objects {
		for _, f := range o.Class.Features {
			n, mentioned := o.Given(f)
			setting := Setting{Slot: slots[o.Name], Feature: f, Value: o.Get(f), Pos: o.Pos}
			values := o.Stored(f)
			setting.AtLeast = f.Mult.Many() || len(values) > 1
			if setting.AtLeast {
				if f.Kind.Ordered() { // the links that only their other end gives have no place in the order
					values = values[:min(n, len(values))]
				}
				setting.Value = &value.Collection{Kind: types.Sequence, Elems: values}
			} else if literal, _ := setting.Value.(value.Literal); n == 0 || f.State && literal.Index == 0 { // null is the initial state
				setting.Value = value.Null
			}
			if mentioned && (n > 0 || !f.Mult.Many()) {
				s.Settings = append(s.Settings, setting)
			}
		}
	}
	return errs.Err()
}

// Name returns the name of a slot that has one.
func (s *Spec) Name(slot Slot) string {
	if names := s.Names[slot.Class]; slot.Index < len(names) {
		return names[slot.Index]
	}
	return slot.Class.Name
}

// makeRoom lets the defaults grow to what the settings hold.
func (sc *Scope) makeRoom() {
	n := sc.needs
	for _, setting := range sc.Settings {
		f, values := setting.Feature, setting.Values()
		n.reads[f] = max(n.reads[f], 1)
		if f.Mult.Many() && (f.Target() == nil || f.Repeats()) {
			n.sizes[f] = max(n.sizes[f], len(values)+1)
		}
		var visit func(t types.Type, v value.Value)
		visit = func(t types.Type, v value.Value) {
			switch v := v.(type) {
			case *value.Collection:
				n.sizes[f] = max(n.sizes[f], len(v.Elems))
				n.nulls = n.nulls || slices.Contains(v.Elems, value.Value(value.Null))
				for _, elem := range v.Elems {
					visit(t, elem)
				}
			case *value.Tuple:
				for _, part := range v.Parts {
					visit(types.Any, part)
				}
			case value.Number:
				if t != types.UnlimitedNatural {
					t = map[bool]types.Type{true: types.Real, false: types.Integer}[v.IsReal() || t == types.Real]
				}
				if d, _, _ := sc.Domain(setting.Slot.Class, f, t); !d.Has(v) {
					n.offGrid[typed{f, t}] = append(n.offGrid[typed{f, t}], v.AsReal(t == types.Real))
				}
			}
			n.literal(v)
		}
		for _, v := range values {
			n.nulls = n.nulls || v == value.Null
			n.compounds(f, f.Elem, v)
			visit(types.Innermost(f.Elem), v)
		}
	}
}

// compounds notes the collections and tuples that v, a value of type t in f, has where the type says OclAny.
func (n *needs) compounds(f *types.Feature, t types.Type, v value.Value) {
	switch t := t.(type) {
	case types.Collection:
		if c, ok := v.(*value.Collection); ok {
			for _, elem := range c.Elems {
				n.compounds(f, t.Elem, elem)
			}
		}
	case *types.Tuple:
		if tuple, ok := v.(*value.Tuple); ok {
			for i, part := range tuple.Parts {
				n.compounds(f, t.Parts[i].Type, part)
			}
		}
	}
	_, isCollection := v.(*value.Collection)
	_, isTuple := v.(*value.Tuple)
	if t == types.Any && (isCollection || isTuple) {
		n.offGrid[typed{f, t}] = append(n.offGrid[typed{f, t}], v)
	}
}

// OtherValues returns what f can hold as an OclAny beside objects, literals and
// the values of AnyBasics: *, and the collections and tuples that settings give it.
func (sc *Scope) OtherValues(f *types.Feature) []value.Value {
	return append([]value.Value{value.Unlimited}, sc.needs.offGrid[typed{f, types.Any}]...)
}

// typed is the values of one type in a feature.
type typed struct {
	feature *types.Feature
	t       types.Type
}

// Has reports whether v is in the domain.
func (d Domain) Has(v value.Value) bool {
	if n, ok := v.(value.Number); ok && d.Grid != nil && n.Cmp(d.Grid.From) >= 0 && n.Cmp(d.Grid.To) <= 0 && d.Grid.meets(n) {
		return true
	}
	return slices.ContainsFunc(d.Listed, func(listed value.Value) bool { return value.Equal(listed, v) })
}

// meets reports whether whole steps lead from the grid's start to n.
func (g *Grid) meets(n value.Number) bool {
	distance := n.Add(g.From.Neg())
	_, whole := distance.Int64() // the usual case needs no big numbers
	return whole && g.Step.Cmp(value.Int(1)) == 0 || new(big.Rat).Quo(distance.Rat(), g.Step.Rat()).IsInt()
}
