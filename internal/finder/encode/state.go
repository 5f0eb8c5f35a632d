package encode

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A State is a snapshot that the solver chooses. A feature gets its inputs when
// an expression first reads it; one that none reads is left empty, or at any
// value, if it may be.
type State struct {
	// Bounded lists the scope's keys for lengths and sizes that cut some input down.
	Bounded []string
	// Start is the snapshot as the first state of a run.
	Start *Heap

	e         *Encoder
	scope     *scope.Scope
	slots     []*slot // by name, which is also their order among the atoms
	ofClass   map[*types.Class][]*slot
	tiers     map[*types.Class]tier
	taken     map[string]bool // names
	given     given
	labelling *Labelling // nil unless Label was called
	tight     Bounds
	spares

	associations  []*association
	linksOf       map[*types.Feature]*association
	ranks         map[end]*circuit.Int // which order the links of ordered references
	attributes    []*types.Feature
	constraints   []lit
	returned      int                   // how many of them Constraints has returned
	contained     int                   // how many associations the containment rules cover
	ordered       map[*types.Class]bool // classes whose symmetry is broken
	culprits      map[*types.Class]bool // classes whose first object Narrow has given a part
	wishes        [wishLevels][]func() []lit
	nullElements  []lit // where an element of a collection is null
	chosenStrings int   // see Layout.Chosen
}

// A slot is a place for an object.
type slot struct {
	id     int32         // among the atoms
	place  int           // among all slots, the spare ones last
	object *value.Object // only its name and class
	index  int           // among the slots of its class
	exists lit
	cells  map[*types.Feature]*cell
}

// A cell is what one feature holds in one slot.
type cell struct {
	value  *Value
	inputs []lit // those that can be swapped with another slot's
}

func newState(e *Encoder, sc *scope.Scope) *State {
	s := &State{
		e: e, scope: sc, ofClass: map[*types.Class][]*slot{},
		linksOf: map[*types.Feature]*association{}, ranks: map[end]*circuit.Int{},
		ordered: map[*types.Class]bool{}, culprits: map[*types.Class]bool{},
	}
	s.taken, s.spares, s.Start = map[string]bool{}, newSpares(), &Heap{s: s}
	for _, names := range sc.Names {
		for _, name := range names {
			s.taken[name] = true
		}
	}
	for _, class := range sc.Model.Classes {
		if !class.Abstract {
			s.addSlots(class)
		}
	}
	slices.SortFunc(s.slots, func(a, b *slot) int { return value.CompareNames(a.object.Name, b.object.Name) })
	for i, o := range s.slots {
		o.id, o.place = int32(i), i
		e.identify(e.atom(o.object))
	}
	s.layOut()
	s.noteGiven()
	for _, group := range sc.Groups {
		counts := make([][]lit, len(group.Classes))
		for i, class := range group.Classes {
			counts[i] = s.existence(class)
		}
		s.require(e.SumWithin(counts, group.Count.Lower, group.Count.Upper))
	}
	return s
}

// addSlots makes the slots of a class. Those that are used come first, which
// loses no snapshot, since renaming them so keeps their order.
func (s *State) addSlots(class *types.Class) {
	count, previous := s.scope.Counts[class], yes
	for i, name := range objectNames(class, count.Upper, s.scope.Names[class], s.taken) {
		s.e.Spend(16)
		o := &slot{object: &value.Object{Name: name, Class: class}, index: i, exists: yes, cells: map[*types.Feature]*cell{}}
		if i >= count.Lower {
			o.exists = s.e.Input()
			s.require(s.e.Implies(o.exists, previous))
			previous = o.exists
		}
		s.slots, s.ofClass[class] = append(s.slots, o), append(s.ofClass[class], o)
	}
}

// existence returns the number of direct instances of a class, in unary.
func (s *State) existence(class *types.Class) []lit {
	exist := make([]lit, len(s.ofClass[class]))
	for i, o := range s.ofClass[class] {
		exist[i] = o.exists
	}
	return exist
}

// objectNames returns n names that are not taken: those given, then as in book1.
func objectNames(class *types.Class, n int, given []string, taken map[string]bool) []string {
	runes := []rune(class.Name[strings.LastIndex(class.Name, ":")+1:])
	for i, r := range runes {
		if !unicode.IsLetter(r) && !unicode.IsMark(r) && (i == 0 || !unicode.IsDigit(r)) {
			runes[i] = '_'
		}
	}
	for i := 0; i < len(runes) && (i == 0 || i+1 == len(runes) || !unicode.IsLower(runes[i+1])) && unicode.IsUpper(runes[i]); i++ {
		runes[i] = unicode.ToLower(runes[i])
	}
	stem := string(runes)
	if stem == "" || unicode.IsDigit(runes[len(runes)-1]) {
		stem += "_"
	}
	names := slices.Clone(given[:min(n, len(given))])
	for first := len(names); len(names) < n; {
		if names = append(names, stem+strconv.Itoa(len(names)+1)); taken[names[len(names)-1]] {
			names, stem = names[:first], stem+"_"
		}
	}
	for _, name := range names {
		taken[name] = true
	}
	return names
}

func (s *State) require(l lit) {
	if l != yes {
		s.constraints = append(s.constraints, l)
	}
}

// newIndex returns a new input from 0 to n - 1.
func (s *State) newIndex(n int) *circuit.Int {
	return s.newBigInt(zero, big.NewInt(int64(n-1)))
}

func (s *State) newBigInt(lo, hi *big.Int) *circuit.Int {
	encode := s.e.NewInt
	if s.e.layout.NoUnary {
		encode = s.e.NewBinary
	}
	x, constraint := encode(lo, hi)
	s.require(constraint)
	return x
}

func (s *State) valueOf(o *slot) *Value { return s.e.atoms[o.id].symbolic }

// members returns the slots of a class and its subclasses, by name.
func (s *State) members(class *types.Class) []*slot {
	var all []*slot
	for _, concrete := range class.Concrete {
		all = append(all, s.ofClass[concrete]...)
	}
	slices.SortFunc(all, func(a, b *slot) int { return int(a.id - b.id) })
	return all
}

func (s *State) allInstances(t types.Type) *Value { return s.Start.allInstances(t) }

// slot returns the place of the object that an atom is, or nil.
func (s *State) slot(id int32) *slot {
	if int(id) < len(s.slots) {
		return s.slots[id]
	}
	return s.spareOf[id]
}

// read returns what navigating f from a slot gives.
func (s *State) read(o *slot, f *types.Feature) *Value {
	if o.cells[f] == nil {
		if isLinked(f) {
			o.cells[f] = &cell{value: s.association(f).navigate(o, f)}
		} else {
			s.addAttribute(f)
		}
	}
	return o.cells[f].value
}

// stored lists each stored feature that some slot has.
func (s *State) stored() []*types.Feature {
	return slices.DeleteFunc(s.scope.Model.Stored(), func(f *types.Feature) bool {
		return !slices.ContainsFunc(f.Owner.Concrete, func(c *types.Class) bool { return len(s.ofClass[c]) > 0 })
	})
}

// least returns how many values f has to have in an instance of class.
func (s *State) least(class *types.Class, f *types.Feature) int {
	least := s.scope.Mult(f).Hull().Lower
	if size, given := s.scope.Size(class, f); given && f.Mult.Many() {
		least = max(least, size.Lower)
	}
	if s.scope.Defined[f] {
		least = max(least, 1)
	}
	return least
}

// Constraints returns what has to be asserted for the inputs so far to be a
// snapshot in the scope, leaving out what it has returned before.
func (s *State) Constraints() []circuit.Lit {
	for _, f := range s.stored() {
		for _, class := range f.Owner.Concrete {
			needed := s.least(class, f) > 0 && s.anyValue(class, f) == nil || s.e.layout.NoSlicing
			if slots := s.ofClass[class]; needed && len(slots) > 0 {
				s.read(slots[0], f)
			}
		}
	}
	s.pin()
	s.limitStrings()
	s.ruleContainment()
	constraints := slices.Clone(s.Required()[s.returned:])
	s.returned = len(s.constraints)
	return constraints
}

// Required returns the constraints so far, whether or not Constraints has returned them. The list only grows.
func (s *State) Required() []circuit.Lit {
	s.constraints = append(s.constraints, s.e.Lemmas()...)
	return s.constraints
}

// Scope returns the scope of the state.
func (s *State) Scope() *scope.Scope { return s.scope }
