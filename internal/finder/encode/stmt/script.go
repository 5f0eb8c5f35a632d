package stmt

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A decision is a choice that is made in the runs where a literal holds. A transition lists its decisions in the order
// in which a run makes them.
type decision struct {
	when    lit
	options []lit // of a Choose or Repeat
	value   *sym.Value
	pick    *core.Pick  // that gets the value
	object  *state.Slot // with feature, that gets the value in a Havoc
	feature *types.Feature
	created *state.Slot
}

// A Reader reads the runs of a solution. Of the objects that it returns, only the names have a meaning.
type Reader struct {
	s     *state.State
	d     *state.Decoder
	named map[*types.Class]int // how many of the class's names are used up
}

// NewReader returns a reader whose objects and strings are those of the snapshot that Decode gives.
func NewReader(s *state.State, holds func(circuit.Lit) bool) *Reader {
	r := &Reader{s, s.NewDecoder(holds), map[*types.Class]int{}}
	for _, o := range r.d.Snapshot().Objects {
		r.named[o.Class]++
	}
	return r
}

// Values returns the values of a binding. Any transition that has created their objects must have been read.
func (r *Reader) Values(b Binding) []value.Value {
	return seq.Map(b.Values, r.d.Values.Value)
}

// A Script lists the choices of one run. When they are used up, it gives first options and empty values.
type Script struct {
	Step *core.Step
	Args []value.Value

	options []int
	picks   []picked
	havocs  map[havocKey][][]value.Value
	names   []string
	strayed bool
}

type picked struct {
	at    *core.Pick
	value value.Value
}

type havocKey struct {
	object  string
	feature *types.Feature
}

// Script returns the run of a transition, or nil if it has no call. Transitions have to be read in their order.
func (r *Reader) Script(t *Transition) *Script {
	d := r.d
	taken := slices.IndexFunc(t.taken, d.Values.Holds)
	if taken < 0 {
		return nil
	}
	s := &Script{Step: t.calls[taken].Step, Args: r.Values(t.calls[taken].Binding), havocs: map[havocKey][][]value.Value{}}
	for _, decided := range t.decisions {
		switch {
		case !d.Values.Holds(decided.when):
		case decided.created != nil:
			s.names = append(s.names, r.name(decided.created))
		case decided.value == nil:
			s.options = append(s.options, max(slices.IndexFunc(decided.options, d.Values.Holds), 0))
		case decided.object == nil:
			s.picks = append(s.picks, picked{decided.pick, d.Values.Value(decided.value)})
		case d.Objects[decided.object.Place] != nil:
			key := havocKey{d.Objects[decided.object.Place].Name, decided.feature}
			s.havocs[key] = append(s.havocs[key], state.StoredValues(decided.feature, d.Values.Value(decided.value)))
		}
	}
	return s
}

// name names a new object. It gets the first name of its class that is left, which keeps the order of the slots.
func (r *Reader) name(o *state.Slot) string {
	class, name := o.Object.Class, o.Object.Name
	if len(r.s.Scope().Names[class]) == 0 {
		name = r.s.NamesOf(class)[r.named[class]]
		r.named[class]++
	}
	r.d.Objects[o.Place] = value.NewObject(name, class)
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
func (s *Script) Pick(at *core.Pick) value.Value {
	next := shift(&s.picks, picked{value: value.Null})
	s.strayed = s.strayed || next.at != at
	return next.value
}

// Havoc returns the next values for a feature of an object.
func (s *Script) Havoc(at *core.Havoc, object string) []value.Value {
	key := havocKey{object, at.Feature}
	list := s.havocs[key]
	s.strayed = s.strayed || len(list) == 0 || !at.Feature.Mult.Allows(len(list[0]))
	values := shift(&list, nil)
	s.havocs[key] = list
	return values
}

// Strayed reports whether a run that has followed the script may have been given a value that it could not choose.
func (s *Script) Strayed() bool { return s.strayed || len(s.names) > 0 && len(s.havocs) > 0 }

// Renamed returns a copy of a script that no run has followed, with another name for each object. One whose new
// name is empty has gone, and is dropped from collections. The result is nil if it is an argument or a pick itself.
func (s *Script) Renamed(name func(old string) string) *Script {
	left := func(values ...value.Value) []value.Value {
		return value.Retain(values, func(o *value.Object) *value.Object {
			if o == nil || name(o.Name) == "" { // A choice after a fault may have had no object to take.
				return nil
			}
			return value.NewObject(name(o.Name), o.Class)
		})
	}
	c := &Script{Step: s.Step, Args: left(s.Args...), options: s.options, havocs: map[havocKey][][]value.Value{}, names: seq.Map(s.names, name)}
	for _, p := range s.picks {
		for _, v := range left(p.value) {
			c.picks = append(c.picks, picked{p.at, v})
		}
	}
	for key, lists := range s.havocs {
		c.havocs[havocKey{name(key.object), key.feature}] = seq.Map(lists, func(values []value.Value) []value.Value { return left(values...) })
	}
	if len(c.Args) < len(s.Args) || len(c.picks) < len(s.picks) {
		return nil
	}
	return c
}

// Name returns the name of the next new object.
func (s *Script) Name(*types.Class) string { return shift(&s.names, "") }
