package state

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Slot is a place for an object.
type Slot struct {
	Object *value.Object // only its name and class
	Exists lit           // where the state has the object; false for a spare slot
	Place  int           // among all slots, the spare ones last

	id    int32 // among the atoms
	index int   // among the slots of its class
	cells map[*types.Feature]*cell

	kinds      []sym.Kind // in a pool, the classes that it can have
	kindInputs []lit
	ends       []*Slot // in a table, the slots that it links
}

// byName compares slots that are not spare by the names of their objects.
func byName(a, b *Slot) int { return int(a.id - b.id) }

// addAllSlots makes the slots of all classes: their own, a pool or a table.
func (s *State) addAllSlots() {
	s.choosePools()
	concrete := seq.Filter(s.scope.Model.Classes, func(class *types.Class) bool { return !class.Abstract })
	tabulated := seq.Filter(concrete, s.isTabulated)
	s.classes = s.homes(concrete)
	for _, class := range concrete {
		switch p := s.pools[class]; {
		case p != nil && class == p.Members[0]:
			s.addPool(p)
		case p == nil && !slices.Contains(tabulated, class):
			s.addSlots(class, s.scope.Counts[class])
		}
	}
	for _, class := range tabulated {
		s.addTable(class)
	}
}

// addSlots makes the slots of a class. The used ones have to come first. That loses no snapshot, since moving objects
// to the front keeps their order.
func (s *State) addSlots(class *types.Class, count types.Range) []*Slot {
	previous := yes
	for i, name := range objectNames(class, count.Upper, s.scope.Names[class], s.taken) {
		if o := s.addSlot(class, name); i >= count.Lower {
			o.Exists = s.sym.Input()
			if !s.sym.IsAlgebraic() { // There the slots have to stay alike.
				s.Require(s.sym.Implies(o.Exists, previous))
			}
			previous = o.Exists
		}
	}
	return s.ofClass[class]
}

func (s *State) addSlot(class *types.Class, name string) *Slot {
	s.sym.Spend(16)
	o := &Slot{Object: &value.Object{Name: name, Class: class}, index: len(s.ofClass[class]), Exists: yes, cells: map[*types.Feature]*cell{}}
	s.Slots, s.ofClass[class] = append(s.Slots, o), append(s.ofClass[class], o)
	return o
}

// isNameless reports whether the object in a slot gets its name only when a solution is decoded.
func (o *Slot) isNameless() bool { return o.kinds != nil || o.ends != nil }

// existence returns numbers in unary that add up to that of the direct instances of some classes.
func (s *State) existence(classes []*types.Class) (counts [][]lit) {
	for _, home := range s.homes(classes) {
		var steps []lit
		inOrder := s.tables[home] == nil
		for _, o := range s.ofClass[home] {
			is := s.Where(o, func(class *types.Class) bool { return o.kinds == nil || slices.Contains(classes, class) })
			steps, inOrder = append(steps, s.sym.And(o.Exists, is)), inOrder && is == yes
		}
		if inOrder || steps == nil {
			counts = append(counts, steps)
		} else {
			counts = slices.AppendSeq(counts, slices.Chunk(steps, 1))
		}
	}
	return counts
}

// count returns the number of direct instances of some classes.
func (s *State) count(classes []*types.Class) *circuit.Int {
	counts := s.existence(classes)
	if seq.All(counts, func(steps []lit) bool { return len(steps) <= 1 }) {
		return s.sym.Count(slices.Concat(counts...))
	}
	return s.sym.Sum(seq.Map(counts, func(steps []lit) *circuit.Int { return s.sym.Unary(0, steps) }))
}

// objectNames returns n names that are not taken, and takes them. The given ones come first, and the rest look like book1.
func objectNames(class *types.Class, n int, given []string, taken map[string]bool) []string {
	stem := class.Stem()
	names := slices.Clone(given[:min(n, len(given))])
	for first := len(names); len(names) < n; {
		names = append(names, stem+strconv.Itoa(len(names)+1))
		if taken[names[len(names)-1]] {
			names, stem = names[:first], stem+"_"
		}
	}
	for _, name := range names {
		taken[name] = true
	}
	return names
}

// ValueOf returns the constant for the object in a slot.
func (s *State) ValueOf(o *Slot) *sym.Value { return s.sym.AtomValue(o.id) }

// ofClasses returns the slots for the direct instances of some classes, class by class.
func (s *State) ofClasses(classes []*types.Class) []*Slot {
	return seq.FlatMap(s.homes(classes), func(class *types.Class) []*Slot { return s.ofClass[class] })
}

// Members returns the slots of a class and its subclasses, by name.
func (s *State) Members(class *types.Class) []*Slot {
	all := s.ofClasses(class.Concrete)
	slices.SortFunc(all, byName)
	return all
}

// SlotOf returns the slot of the object that an atom is, or nil if it is no object.
func (s *State) SlotOf(id int32) *Slot {
	if int(id) < len(s.Slots) {
		return s.Slots[id]
	}
	return s.spareOf[id]
}

// Size returns the number of slots, without the spare ones.
func (s *State) Size() int { return len(s.Slots) }

// Targets returns the slots that v can be.
func (s *State) Targets(v *sym.Value) []Link {
	atoms, _ := sym.As[sym.Atoms](v)
	return s.linksTo(atoms)
}

// linksTo returns a link for each of some atoms that is an object.
func (s *State) linksTo(atoms sym.Atoms) (links []Link) {
	for _, option := range atoms {
		if o := s.SlotOf(option.Value); o != nil {
			links = append(links, Link{o, option.When})
		}
	}
	return links
}

// SlotsOf returns where each slot is among some elements.
func (s *State) SlotsOf(elems []sym.Guarded) []Link {
	var links []Link
	for _, elem := range elems {
		for _, l := range s.Targets(elem.Value) {
			links = append(links, Link{l.To, s.sym.And(elem.When, l.When)})
		}
	}
	return s.MergeLinks(links)
}

// Exists returns where a slot holds an object.
func (s *State) Exists(o *Slot) lit { return o.Exists }

// IsSpare reports whether a slot is for an object that a run creates.
func (s *State) IsSpare(o *Slot) bool { return o.Place >= len(s.Slots) }

// NamesOf returns the names of all slots of a class.
func (s *State) NamesOf(class *types.Class) (names []string) {
	for _, o := range slices.Concat(s.ofClass[class], s.Spare) {
		if o.Object.Class == class {
			names = append(names, o.Object.Name)
		}
	}
	return names
}

// AddSpare adds a spare slot, whose name comes after those of its class.
func (s *State) AddSpare(class *types.Class) *Slot {
	names := s.NamesOf(class)
	s.sym.Spend(16 + len(names))
	object := &value.Object{Name: objectNames(class, len(names)+1, names, s.taken)[len(names)], Class: class}
	o := &Slot{id: s.sym.AddObject(object), Place: len(s.Slots) + len(s.Spare), Object: object, index: len(names)}
	s.Spare, s.spareOf[o.id] = append(s.Spare, o), o
	return o
}
