package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A decision is something that the runs where a literal holds leave open. Those of one run are in its order.
type decision struct {
	when    lit
	options []lit // of a Choose or Repeat
	value   *Value
	object  *slot // with feature, that gets the value in a Havoc
	feature *types.Feature
	created *slot
}

// A Reader reads the runs of a solution. Its objects are good only for their names.
type Reader struct {
	d     *decoder
	named map[*types.Class]int // how many of the class's names are used up
}

// Read returns a reader whose objects and strings are those of the snapshot that Decode gives.
func (s *State) Read(holds func(circuit.Lit) bool) *Reader {
	d, start := s.decode(holds)
	r := &Reader{d, map[*types.Class]int{}}
	for _, o := range start.Objects {
		r.named[o.Class]++
	}
	return r
}

// Values returns those of a binding. Any transition that has made their objects must have been read.
func (r *Reader) Values(b Binding) []value.Value {
	values := make([]value.Value, len(b.Values))
	for i, v := range b.Values {
		values[i] = r.d.value(v)
	}
	return values
}

// A Script says how one run goes. Past its end it takes first options and empty values.
type Script struct {
	Step *core.Step
	Args []value.Value

	options []int
	picks   []value.Value
	havocs  map[havocKey][][]value.Value
	names   []string
}

type havocKey struct {
	object  string
	feature *types.Feature
}

// Script returns the run of a transition, or nil if it has no call. Transitions have to be read in their order.
func (r *Reader) Script(t *Transition) *Script {
	d := r.d
	taken := slices.IndexFunc(t.taken, d.holds)
	if taken < 0 {
		return nil
	}
	s := &Script{Step: t.calls[taken].Step, Args: r.Values(t.calls[taken].Binding), havocs: map[havocKey][][]value.Value{}}
	for _, decided := range t.decisions {
		switch {
		case !d.holds(decided.when):
		case decided.created != nil:
			s.names = append(s.names, r.name(decided.created))
		case decided.value == nil:
			s.options = append(s.options, max(slices.IndexFunc(decided.options, d.holds), 0))
		case decided.object == nil:
			s.picks = append(s.picks, d.value(decided.value))
		case d.objects[decided.object.place] != nil:
			key := havocKey{d.objects[decided.object.place].Name, decided.feature}
			s.havocs[key] = append(s.havocs[key], storedValues(decided.feature, d.value(decided.value)))
		}
	}
	return s
}

// name names a new object. It gets the first name of its class that is left, which keeps the order of the slots.
func (r *Reader) name(o *slot) string {
	class, name := o.object.Class, o.object.Name
	if len(r.d.scope.Names[class]) == 0 {
		name = r.d.namesOf(class)[r.named[class]]
		r.named[class]++
	}
	r.d.objects[o.place] = value.NewObject(name, class)
	return name
}

// shift takes the first entry off a list, or returns otherwise.
func shift[T any](list *[]T, otherwise T) T {
	if len(*list) == 0 {
		return otherwise
	}
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}

// Option returns the next option of a Choose or Repeat.
func (s *Script) Option(at core.Stmt) int {
	option := shift(&s.options, 0)
	if _, isChoose := at.(*core.Choose); isChoose {
		return min(option, len(core.Nested(at))-1)
	}
	return option
}

// Pick returns the value of the next Pick.
func (s *Script) Pick(*core.Pick) value.Value { return shift(&s.picks, value.Value(value.Null)) }

// Havoc returns the next values for a feature of an object.
func (s *Script) Havoc(at *core.Havoc, object string) []value.Value {
	key := havocKey{object, at.Feature}
	list := s.havocs[key]
	values := shift(&list, nil)
	s.havocs[key] = list
	return values
}

// Name returns the name of the next new object.
func (s *Script) Name(*types.Class) string { return shift(&s.names, "") }
