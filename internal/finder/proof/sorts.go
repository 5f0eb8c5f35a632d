package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The sorts that every model has. Each literal of an enumeration and each concrete class adds one,
// and a class of which a step makes instances adds another for those.
var (
	nullSort, trueSort, falseSort, unlimitedSort = logic.Sort(0), logic.Sort(1), logic.Sort(2), logic.Sort(3)
	invalidSort, missingSort                     = logic.Sort(4), logic.Sort(5)
	integerSort, realSort, stringSort, tupleSort = logic.Sort(6), logic.Sort(7), logic.Sort(8), logic.Sort(9)
	// otherSort has types, and the literals of enumerations that the model does not list.
	otherSort = logic.Sort(10)
	kindSorts = [...]logic.Sorts{
		types.Set: logic.Sort(11), types.OrderedSet: logic.Sort(12), types.Bag: logic.Sort(13), types.Sequence: logic.Sort(14),
		types.AnyKind: logic.Sort(11).With(logic.Sort(12), logic.Sort(13), logic.Sort(14)),
	}

	faultSorts      = invalidSort.With(missingSort)
	booleanSorts    = trueSort.With(falseSort)
	numberSorts     = integerSort.With(realSort)
	collectionSorts = kindSorts[types.AnyKind]
	uniqueSorts     = kindSorts[types.Set].With(kindSorts[types.OrderedSet])
	compoundSorts   = collectionSorts.With(tupleSort)
	// inexactSorts have values that OCL's = finds equal although they can be told apart, such as 1 and 1.0.
	inexactSorts = numberSorts.With(compoundSorts)
)

const fixedSorts = 15

// sorts numbers the sorts of one model.
type sorts struct {
	unlimited  logic.Sorts // empty if * cannot occur
	singletons logic.Sorts
	objects    logic.Sorts
	made       logic.Sorts // of the objects that a step makes
	all        logic.Sorts // but null, invalid and missing
	direct     map[*types.Class]logic.Sorts
	firstOf    map[*types.Enum]int
	known      map[types.Type]logic.Sorts
}

func newSorts(m *core.Model, unlimited bool, created []*types.Class) *sorts {
	s := &sorts{
		singletons: nullSort.With(booleanSorts, unlimitedSort),
		direct:     map[*types.Class]logic.Sorts{}, firstOf: map[*types.Enum]int{}, known: map[types.Type]logic.Sorts{},
	}
	if unlimited {
		s.unlimited = unlimitedSort
	}
	next := fixedSorts
	for _, class := range m.Classes {
		if !class.Abstract {
			s.direct[class] = logic.Sort(next)
			next++
			if slices.Contains(created, class) {
				s.direct[class], s.made = s.direct[class].With(logic.Sort(next)), s.made.With(logic.Sort(next))
				next++
			}
			s.objects = s.objects.With(s.direct[class])
		}
	}
	var literals logic.Sorts
	for _, enum := range m.Enums {
		s.firstOf[enum] = next
		next += len(enum.Literals)
		literals = literals.With(s.of(enum))
	}
	s.singletons = s.singletons.With(literals)
	s.all = inexactSorts.With(booleanSorts, s.unlimited, stringSort, otherSort, s.objects, literals)
	return s
}

func (s *sorts) signature() logic.Signature {
	return logic.Signature{Integer: integerSort, Real: realSort, True: trueSort, Singletons: s.singletons}
}

// of returns the sorts that a value of a type can have, unless it is null or invalid.
func (s *sorts) of(t types.Type) logic.Sorts {
	found, known := s.known[t]
	if known {
		return found
	}
	switch t := t.(type) {
	case *types.Class:
		found = s.ofDirect(t.Concrete)
	case *types.Enum:
		for i := range t.Literals {
			found = found.With(s.ofValue(value.Literal{Enum: t, Index: i}))
		}
	case types.Collection:
		found = kindSorts[t.Kind]
	case *types.Tuple:
		found = tupleSort
	case types.Meta:
		found = otherSort
	case types.Basic:
		found = s.ofBasic(t)
	}
	s.known[t] = found
	return found
}

// first returns the sorts of the instances of a class in the first state.
func (s *sorts) first(class *types.Class) logic.Sorts { return s.of(class).Without(s.made) }

// ofDirect returns the sorts of the direct instances of some classes.
func (s *sorts) ofDirect(classes []*types.Class) (found logic.Sorts) {
	for _, class := range classes {
		found = found.With(s.direct[class])
	}
	return found
}

func (s *sorts) ofBasic(t types.Basic) logic.Sorts {
	switch t {
	case types.Boolean:
		return booleanSorts
	case types.Integer, types.UnlimitedNatural:
		return integerSort.With(s.unlimited)
	case types.Real:
		return numberSorts.With(s.unlimited)
	case types.String:
		return stringSort
	case types.Void, types.Invalid:
		return ""
	}
	return s.all
}

// ofValue returns the sort of a value that has no parts, and is neither invalid nor missing.
func (s *sorts) ofValue(v value.Value) logic.Sorts {
	switch v := v.(type) {
	case value.Special:
		if v == value.Null {
			return nullSort
		}
		return unlimitedSort
	case value.Bool:
		if v {
			return trueSort
		}
		return falseSort
	case value.Number:
		if v.IsReal() {
			return realSort
		}
		return integerSort
	case value.String:
		return stringSort
	case value.Literal:
		if first, listed := s.firstOf[v.Enum]; listed {
			return logic.Sort(first + v.Index)
		}
	}
	return otherSort
}

// decides reports whether the sorts of a value and of its elements tell if it conforms to a type.
func (s *sorts) decides(t types.Type) bool {
	switch t := types.Innermost(t).(type) {
	case *types.Enum:
		_, listed := s.firstOf[t]
		return listed
	case types.Basic:
		return t != types.UnlimitedNatural && t != types.Invalid && t != types.Broken
	}
	return types.Is[*types.Class](types.Innermost(t))
}
