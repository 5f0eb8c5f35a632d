package state

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Where the scope bounds the instances of a hierarchy together, its classes share one pool of slots, and the solver
// chooses the class of each. The class of such a slot is their union: it may be any of them, and has the features of all.
// Objects get their names only when a solution is decoded, so nothing may read the order of those names.

// A pool is the slots that the concrete subclasses of a class share.
type pool struct {
	scope.Pool
	union *types.Class
}

func (s *State) choosePools() {
	for _, shared := range s.scope.Pools() {
		p := &pool{shared, s.sym.Precision.Union(shared.Head)}
		for _, class := range shared.Head.Concrete {
			if !s.sym.Precision.OrderRead[p.union] {
				s.pools[class] = p
			}
		}
	}
}

// addPool makes the slots of a pool, and bounds the instances of each of its classes.
func (s *State) addPool(p *pool) {
	for _, o := range s.addSlots(p.union, p.Count) {
		first := len(s.sym.Inputs())
		index := s.NewChoice(len(p.Members))
		if s.sym.IsAlgebraic() {
			index = s.oneOf(len(p.Members))
		}
		o.kindInputs = s.sym.Inputs()[first:]
		for i, class := range p.Members {
			o.kinds = append(o.kinds, sym.Kind{Type: class, When: s.sym.Equal(index, s.sym.Const(int64(i)))})
		}
	}
	for _, class := range p.Members {
		if r := s.scope.Counts[class]; r.Lower > 0 || r.Upper < p.Count.Upper {
			s.Require(s.sym.Within(s.count([]*types.Class{class}), int64(r.Lower), int64(r.Upper)))
		}
	}
}

// oneOf returns a new input from 0 to n - 1 that has an input for each value, which suits counting.
func (s *State) oneOf(n int) *circuit.Int {
	cases := make([]circuit.Option[int64], n)
	for i := range cases {
		cases[i] = circuit.Option[int64]{Value: int64(i), When: s.sym.Input()}
	}
	s.Require(s.sym.Within(s.sym.Count(sym.Whens(cases)), 1, 1))
	return s.sym.FromCases(cases)
}

// homes returns the classes whose slots hold the direct instances of some classes.
func (s *State) homes(classes []*types.Class) []*types.Class {
	if len(s.pools) == 0 {
		return classes
	}
	var unions []*types.Class
	own := seq.Filter(classes, func(class *types.Class) bool {
		if p := s.pools[class]; p != nil {
			unions = seq.AppendNew(unions, p.union)
		}
		return s.pools[class] == nil
	})
	return append(own, unions...)
}

// Kinds returns the classes that the object of an atom can have, or nil if it has just one or is no object.
func (s *State) Kinds(id int32) []sym.Kind {
	if o := s.SlotOf(id); o != nil {
		return o.kinds
	}
	return nil
}

// Where returns where the class of the object in a slot passes a test.
func (s *State) Where(o *Slot, test func(*types.Class) bool) lit {
	if o.kinds == nil {
		return circuit.Bool(test(o.Object.Class))
	}
	return s.sym.WhereKind(o.kinds, func(t types.Type) bool { return test(t.(*types.Class)) })
}

// Is returns where the object in a slot is an instance of a class, if it exists.
func (s *State) Is(o *Slot, class *types.Class) lit {
	return s.Where(o, func(own *types.Class) bool { return own.Is(class) })
}

// existsAs returns where a slot holds an instance of a class.
func (s *State) existsAs(o *Slot, class *types.Class) lit { return s.sym.And(o.Exists, s.Is(o, class)) }

// governing returns the class whose entries in the scope bound a feature in a slot.
func governing(o *Slot, f *types.Feature) *types.Class {
	if o.kinds != nil {
		return f.Owner
	}
	return o.Object.Class
}
