// Package state has the snapshot that a solver chooses: its slots for objects, their links
// and attributes, symmetry breaking, soft constraints, and the decoding of solutions.
package state

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type lit = circuit.Lit

const yes, no = circuit.True, circuit.False

// A State is a snapshot that the solver chooses. A feature gets its inputs only when an expression first reads it,
// which slices the model. A feature that nothing reads is left empty, or at some legal value, unless its
// multiplicity needs the solver.
type State struct {
	// Slots has a place for each object that the scope allows, in the order of their names.
	Slots []*Slot
	// Spare has the places for objects that runs create. Runs that exclude each other share them.
	Spare []*Slot
	// Bounded lists the scope's keys for the lengths and sizes that have limited some input.
	Bounded []string

	sym       *sym.Encoder
	scope     *scope.Scope
	classes   []*types.Class             // that can have slots: the concrete ones, with the union of each pool in the place of its members
	pools     map[*types.Class]*pool     // by member
	tables    map[*types.Class][][]*Slot // the slots at each end
	ofClass   map[*types.Class][]*Slot
	spareOf   map[int32]*Slot // by the id of its atom
	levels    map[*types.Class]level
	taken     map[string]bool // the names of objects
	given     given
	labelling *Labelling // nil unless Label was called
	tight     Bounds

	associations []*association
	linksOf      map[*types.Feature]*association
	ranks        map[end]*circuit.Int // which order the links of ordered references
	attributes   []*types.Feature     // those that have inputs
	relations    []*storedRelation
	constraints  []lit
	returned     int                               // how many of them Constraints has returned
	contained    int                               // how many associations requireContainment has covered
	broken       map[*types.Class]bool             // the classes whose symmetry is broken
	skolemised   map[*types.Class]int              // how many of the first objects of each class are Skolem constants
	forward      map[*types.Class][]*types.Feature // the references that lead only to later objects of the class
	soft         [softLevels][]func() []lit
	nullElements []lit // where an element of a collection is null
}

// A cell is what one feature holds in one slot.
type cell struct {
	value  *sym.Value
	inputs []lit // those that symmetry breaking may compare with another slot's
}

// New returns the state of a scope. It adds gates.
func New(c *circuit.Circuit, sc *scope.Scope, precision *sym.Precision) *State {
	s := &State{
		scope: sc, ofClass: map[*types.Class][]*Slot{}, spareOf: map[int32]*Slot{}, taken: map[string]bool{},
		pools: map[*types.Class]*pool{}, tables: map[*types.Class][][]*Slot{},
		linksOf: map[*types.Feature]*association{}, ranks: map[end]*circuit.Int{},
		broken: map[*types.Class]bool{}, skolemised: map[*types.Class]int{},
	}
	s.sym = sym.New(c, precision, s)
	for _, names := range sc.Names {
		for _, name := range names {
			s.taken[name] = true
		}
	}
	s.addAllSlots()
	slices.SortFunc(s.Slots, func(a, b *Slot) int { return value.CompareNames(a.Object.Name, b.Object.Name) })
	for i, o := range s.Slots {
		o.id, o.Place = s.sym.AddObject(o.Object), i
	}
	s.assignLevels()
	s.noteGiven()
	s.orderHierarchies()
	for _, group := range sc.Groups {
		s.Require(c.SumWithin(s.existence(group.Classes), group.Count.Lower, group.Count.Upper))
	}
	return s
}

// Require adds a constraint that every solution has to meet.
func (s *State) Require(l lit) {
	if l != yes {
		s.constraints = append(s.constraints, l)
	}
}

// NewIndex returns a new input from 0 to n - 1.
func (s *State) NewIndex(n int) *circuit.Int {
	return s.newBigInt(new(big.Int), big.NewInt(int64(n-1)))
}

// NewChoice is NewIndex with soft constraints that prefer a low number.
func (s *State) NewChoice(n int) *circuit.Int {
	index := s.NewIndex(n)
	s.prefer(softSmall, s.sym.Smallness(index)...)
	return index
}

func (s *State) newBigInt(lo, hi *big.Int) *circuit.Int {
	encode := s.sym.NewInt
	if s.sym.Precision.NoUnary {
		encode = s.sym.NewBinary
	}
	x, constraint := encode(lo, hi)
	s.Require(constraint)
	return x
}

// Read returns what navigating f from a slot gives.
func (s *State) Read(o *Slot, f *types.Feature) *sym.Value {
	if o.cells[f] == nil {
		if bound, isRelation := s.scope.Relations[f]; isRelation {
			o.cells[f] = &cell{value: s.addRelation(bound)}
		} else if isLinked(f) {
			o.cells[f] = &cell{value: s.association(f).navigate(o, f)}
		} else {
			s.addAttribute(f)
		}
	}
	return o.cells[f].value
}

// storedFeatures lists each stored feature that some slot has.
func (s *State) storedFeatures() []*types.Feature {
	return slices.DeleteFunc(s.scope.Model.Stored(), func(f *types.Feature) bool {
		return !slices.ContainsFunc(s.homes(f.Owner.Concrete), func(c *types.Class) bool { return len(s.ofClass[c]) > 0 })
	})
}

// Constraints returns what has to be asserted for the inputs so far to be a snapshot in the scope. It leaves out what
// it has returned before.
func (s *State) Constraints() []circuit.Lit {
	for _, f := range s.storedFeatures() {
		for _, home := range s.homes(f.Owner.Concrete) {
			if len(s.ofClass[home]) == 0 {
				continue
			}
			first := s.ofClass[home][0]
			if class := governing(first, f); s.scope.MinCount(class, f) > 0 && s.anyValue(class, f) == nil || s.sym.Precision.NoSlicing {
				s.Read(first, f)
			}
		}
	}
	s.pin()
	s.limitStrings()
	s.requireContainment()
	constraints := slices.Clone(s.Required()[s.returned:])
	s.returned = len(s.constraints)
	return constraints
}

// Required returns the constraints so far, whether or not Constraints has returned them. The list only grows.
func (s *State) Required() []circuit.Lit {
	s.constraints = append(s.constraints, s.sym.Lemmas()...)
	return s.constraints
}

// Scope returns the scope of the state.
func (s *State) Scope() *scope.Scope { return s.scope }

// Track runs build, and returns the constraints that it has added.
func (s *State) Track(build func()) []circuit.Lit {
	before := len(s.constraints)
	build()
	return slices.Clone(s.constraints[before:])
}

// Values returns the encoder of the values that the state holds.
func (s *State) Values() *sym.Encoder { return s.sym }

// NoteBound adds a key of the scope to Bounded.
func (s *State) NoteBound(key string) { s.Bounded = seq.AppendNew(s.Bounded, key) }

// addAttribute gives every slot that has f its inputs.
func (s *State) addAttribute(f *types.Feature) {
	s.attributes = append(s.attributes, f)
	for _, o := range s.Members(f.Owner) {
		first := len(s.sym.Inputs())
		c := &cell{value: s.stateMaker(governing(o, f), f).within(o)}
		if !types.HoldsObjects(f.Elem) {
			c.inputs = s.sym.Inputs()[first:]
		}
		o.cells[f] = c
	}
	if f.Opposite != nil {
		s.requireOpposite(f)
	}
}
