package state

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// spares are the slots for objects that runs create. Runs that exclude each other share them.
type spares struct {
	Spare   []*Slot // by place
	spareOf map[int32]*Slot
}

func newSpares() spares { return spares{spareOf: map[int32]*Slot{}} }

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

func (s *State) AddSpare(class *types.Class) *Slot {
	names := s.NamesOf(class)
	s.sym.Spend(16 + len(names))
	object := &value.Object{Name: objectNames(class, len(names)+1, names, s.taken)[len(names)], Class: class}
	o := &Slot{ID: s.sym.AddObject(object), Place: len(s.Slots) + len(s.Spare), Object: object, index: len(names)}
	s.Spare, s.spareOf[o.ID] = append(s.Spare, o), o
	return o
}

// A Slot is a place for an object.
type Slot struct {
	ID     int32         // among the atoms
	Place  int           // among all slots, the spare ones last
	Object *value.Object // only its name and class
	index  int           // among the slots of its class
	Exists lit
	cells  map[*types.Feature]*cell
}

// addSlots makes the slots of a class. Those that are used come first, which
// loses no snapshot, since renaming them so keeps their order.
func (s *State) addSlots(class *types.Class) {
	count, previous := s.scope.Counts[class], yes
	for i, name := range objectNames(class, count.Upper, s.scope.Names[class], s.taken) {
		s.sym.Spend(16)
		o := &Slot{Object: &value.Object{Name: name, Class: class}, index: i, Exists: yes, cells: map[*types.Feature]*cell{}}
		if i >= count.Lower {
			o.Exists = s.sym.Input()
			s.Require(s.sym.Implies(o.Exists, previous))
			previous = o.Exists
		}
		s.Slots, s.ofClass[class] = append(s.Slots, o), append(s.ofClass[class], o)
	}
}

// existence returns the number of direct instances of a class, in unary.
func (s *State) existence(class *types.Class) []lit {
	exist := make([]lit, len(s.ofClass[class]))
	for i, o := range s.ofClass[class] {
		exist[i] = o.Exists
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

func (s *State) ValueOf(o *Slot) *sym.Value { return s.sym.AtomValue(o.ID) }

// Members returns the slots of a class and its subclasses, by name.
func (s *State) Members(class *types.Class) []*Slot {
	var all []*Slot
	for _, concrete := range class.Concrete {
		all = append(all, s.ofClass[concrete]...)
	}
	slices.SortFunc(all, func(a, b *Slot) int { return int(a.ID - b.ID) })
	return all
}

// SlotOf returns the place of the object that an atom is, or nil.
func (s *State) SlotOf(id int32) *Slot {
	if int(id) < len(s.Slots) {
		return s.Slots[id]
	}
	return s.spareOf[id]
}

// Size returns the number of slots, without the spare ones.
func (s *State) Size() int { return len(s.Slots) }

// This file makes the heap after a statement. An operand that is an object is given as the slots that it can be.

// Targets returns the slots that v can be.
func (s *State) Targets(v *sym.Value) []Link {
	options, _ := sym.As[sym.Atoms](v)
	var links []Link
	for _, option := range options {
		if o := s.SlotOf(option.Value); o != nil {
			links = append(links, Link{o, option.When})
		}
	}
	return links
}

// SlotsOf returns where each slot is among some elements.
func (s *State) SlotsOf(elems []sym.Element) []Link {
	var links []Link
	for _, elem := range elems {
		for _, l := range s.Targets(elem.Value) {
			links = append(links, Link{l.To, s.sym.And(elem.In, l.When)})
		}
	}
	return s.MergeLinks(links)
}

// Exists returns where a slot holds an object.
func (s *State) Exists(o *Slot) lit { return o.Exists }
